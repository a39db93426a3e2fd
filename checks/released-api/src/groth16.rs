//! The crate `pairing-groth16`, as 20cc3e5 has it. `CHANGELOG.md` says which calls must now name their curve.

use crate::{Auto, same};
use ark_poly_commit::kzg10::UniversalParams;
use ark_relations::gr1cs::{ConstraintSynthesizer, SynthesisError};
use ark_serialize::Compress;
use ark_snark::{CircuitSpecificSetupSNARK, SNARK};
use ark_std::rand::{CryptoRng, RngCore};
use curves::bls12_377::{Bls12_377, Fq, Fr};
use pairing_core::PairingEngine;
use pairing_groth16::recursion::{RecursionCircuit, pack_inputs};
use pairing_groth16::{Claim, Error, Fault, Groth16, Place, Progress, Prover, Step};
use pairing_groth16::{PreparedVerifyingKey, Proof, ProvingKey, VerifyingKey};
use std::fmt::{Debug, Display};
use std::io::{self, Read};

type Made<T> = Result<T, Error>;
type Callback<'a> = &'a (dyn Fn(Progress) + Sync);

implements!([E: PairingEngine] Groth16<E>:
    Copy + Debug + CircuitSpecificSetupSNARK<E::ScalarField> + SNARK<
        E::ScalarField,
        ProvingKey = ProvingKey<E>,
        VerifyingKey = VerifyingKey<E>,
        Proof = Proof<E>,
        ProcessedVerifyingKey = PreparedVerifyingKey<E>,
        Error = Error,
    >
);
implements!([] Prover<'static, Bls12_377>: Debug + Send + Sync);
implements!([] Error: std::error::Error + Send + Sync + From<SynthesisError>);
implements!([] SynthesisError: From<Error>);
implements!([] Fault: Debug + Display + Send + Sync);
implements!([] Place: Auto + Copy + Debug + Display + Eq);
implements!([] Progress: Auto + Copy + Debug + PartialEq);
implements!([] Step: Auto + Copy + Debug + Display + Eq);
implements!([] RecursionCircuit: Clone + Debug + Send + Sync + ConstraintSynthesizer<Fq>);

fn proofs<
    'a,
    E: PairingEngine,
    C: ConstraintSynthesizer<E::ScalarField>,
    R: RngCore + CryptoRng,
>(
    circuit: impl Fn() -> C,
    (key, prepared): (&'a ProvingKey<E>, &PreparedVerifyingKey<E>),
    (claims, progress): (&[Claim<E>], Callback<'a>),
    (rng, any_rng): (&mut R, &mut impl RngCore),
) -> Made<()> {
    same::<Claim<E>, (ark_groth16::Proof<E>, Vec<E::ScalarField>)>();
    same::<
        (ProvingKey<E>, VerifyingKey<E>),
        (ark_groth16::ProvingKey<E>, ark_groth16::VerifyingKey<E>),
    >();
    let _: ark_groth16::PreparedVerifyingKey<E> = pairing_groth16::prepare_verifying_key(&key.vk);
    let _: (ProvingKey<E>, VerifyingKey<E>) =
        Groth16::setup_with_progress(circuit(), rng, progress)?;
    let _: ProvingKey<E> =
        Groth16::<E>::generate_random_parameters_with_reduction(circuit(), any_rng)?;
    let proof: Proof<E> =
        Groth16::<E>::create_random_proof_with_reduction(circuit(), key, any_rng)?;
    let _: bool = Groth16::<E>::verify_proof(prepared, &proof, &claims[0].1[..])?;
    let prover: Prover<'a, E> = Prover::new(key).with_progress(progress).with_matrices(circuit())?;
    let _: Proof<E> = prover.with_prepared_bases(0usize).prove(circuit(), rng)?;
    Groth16::verify_batch(prepared, claims, rng)
}

fn readers<E: PairingEngine, R: Read>(
    reader: impl Fn() -> R,
    compress: Compress,
    progress: Callback<'_>,
) {
    use pairing_groth16::{read_kzg_parameters, read_kzg_parameters_with_progress};
    use pairing_groth16::{read_proving_key, read_proving_key_with_progress};

    let _: Made<ProvingKey<E>> = read_proving_key::<E>(reader(), compress);
    let _: Made<ProvingKey<E>> = read_proving_key_with_progress::<E>(reader(), compress, progress);
    let _: Made<UniversalParams<E>> = read_kzg_parameters::<E>(reader(), compress);
    let _: Made<UniversalParams<E>> =
        read_kzg_parameters_with_progress::<E>(reader(), compress, progress);
}

fn recursion<'a>(inputs: impl IntoIterator<Item = &'a Fr>) -> Vec<Fq> {
    type Key = VerifyingKey<Bls12_377>;
    let _: fn(&Key, usize) -> Made<RecursionCircuit> = RecursionCircuit::blank;
    let _: fn(&Key, &[Claim<Bls12_377>]) -> Made<RecursionCircuit> = RecursionCircuit::new;
    let _: fn(&RecursionCircuit) -> Vec<Fq> = RecursionCircuit::public_inputs;
    pack_inputs(inputs)
}

fn names(place: Place, progress: Progress, cause: io::Error, count: usize) {
    let _: (&'static str, Option<usize>, Step, f64) =
        (place.field, place.index, progress.step, progress.done);
    let _ =
        [Step::Synthesis, Step::Polynomials, Step::G1, Step::G2, Step::Tables, Step::Reading("")];
    let _ = [Fault::NotAPoint, Fault::OutsideSubgroup, Fault::Misplaced, Fault::Io(cause)];
    let _ = [
        Error::Synthesis(SynthesisError::MissingCS),
        Error::UnknownVariable,
        Error::NotR1cs { predicate: String::new() },
        Error::TooLarge { points: count, limit: 0u64 },
        Error::Unsatisfied { constraint: count, trace: None::<String> },
        Error::WrongKey { list: "", found: count, expected: count },
        Error::KeyMismatch,
        Error::WrongCircuit,
        Error::InvalidVerifyingKey,
        Error::InputCount { proof: Some(count), found: count, expected: count },
        Error::EmptyBatch,
        Error::InvalidProofs(vec![count]),
        Error::Read { place, fault: Fault::Cut },
    ];
}
