//! Real circuits of about 2^17 constraints, beside ark-groth16 and gnark on the same R1CS and witness:
//! warm proofs, and whole processes from the key's file to a proof.

use ark_crypto_primitives::crh::sha256::constraints::Sha256Gadget;
use ark_crypto_primitives::sponge::Absorb;
use ark_ec::pairing::Pairing;
use ark_ff::{FftField, PrimeField};
use ark_poly::{EvaluationDomain, Radix2EvaluationDomain};
use ark_r1cs_std::prelude::*;
use ark_relations::gr1cs::{
    ConstraintSynthesizer, ConstraintSystem, ConstraintSystemRef, Matrix, OptimizationGoal,
    R1CS_PREDICATE_LABEL, SynthesisError,
};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize, Compress};
use ark_snark::SNARK;
use pairing_benches::operations::{random, rng};
use pairing_benches::{Bench, Implementation};
use pairing_core::{Backend, PairingEngine, PrimeBase, backend, fft, set_backend};
use pairing_groth16::{Groth16, Prover, ProvingKey, R1cs, Witness};
use pairing_report::{ARKWORKS, in_workspace};
use pairing_snarks::files::{Existing, write_whole};
use pairing_snarks::merkle::{Membership, Tree};
use sha2::{Digest, Sha256};
use std::process::{Command, ExitCode};
use std::time::Duration;
use std::{env, fs::File, io::BufReader, path::PathBuf};

/// The logarithm of the domain that each circuit nearly fills.
const DOMAIN_BITS: u32 = 17;
const CIRCUITS: [&str; 2] = ["sha256", "poseidon"];
/// With this first argument, the program is one of the processes that it times.
const ONE_PROOF: &str = "one-proof";

#[derive(Clone)]
enum Circuit<F: PrimeField> {
    /// "I know a message of three blocks with this digest." Nearly every value is a bit.
    Preimage(Vec<u8>),
    /// A Poseidon Merkle path, in which nearly every value is as long as the modulus.
    Path(Membership<F>),
}

impl<F: PrimeField + Absorb> Circuit<F> {
    fn named(name: &str) -> Self {
        if name == CIRCUITS[0] {
            return Self::Preimage((0..128).collect());
        }
        let path = |depth| Tree::new(random(2), depth).expect("two leaves fit").membership(1);
        let level = Expanded::of(Self::Path(path(1))).matrices[0].len();
        Self::Path(path((1 << DOMAIN_BITS) / level))
    }
}

impl<F: PrimeField> ConstraintSynthesizer<F> for Circuit<F> {
    fn generate_constraints(self, cs: ConstraintSystemRef<F>) -> Result<(), SynthesisError> {
        match self {
            Self::Path(path) => path.generate_constraints(cs),
            Self::Preimage(message) => {
                let digest = UInt8::new_input_vec(cs.clone(), &Sha256::digest(&message))?;
                Sha256Gadget::digest(&UInt8::new_witness_vec(cs, &message)?)?
                    .0
                    .enforce_equal(&digest)
            }
        }
    }
}

/// A circuit as every prover gets it. `benches/gnark` reads this from a file.
#[derive(CanonicalSerialize)]
struct Expanded<F: PrimeField> {
    /// The public inputs, and one more for the constant.
    instances: usize,
    values: Vec<F>,
    matrices: Vec<Matrix<F>>,
}

impl<F: PrimeField> Expanded<F> {
    fn of(circuit: Circuit<F>) -> Self {
        let cs = ConstraintSystem::new_ref();
        cs.set_optimization_goal(OptimizationGoal::Constraints);
        circuit.generate_constraints(cs.clone()).expect("the circuit has its values");
        cs.finalize();
        let values = [cs.instance_assignment(), cs.witness_assignment()];
        let values = values.map(|list| list.expect("the circuit has its values")).concat();
        let matrices = cs.to_matrices().ok().and_then(|mut all| all.remove(R1CS_PREDICATE_LABEL));
        Self { instances: cs.num_instance_variables(), values, matrices: matrices.expect("R1CS") }
    }
}

fn file(curve: &str, circuit: &str, extension: &str) -> PathBuf {
    in_workspace(&format!("target/circuits/{curve}.{circuit}.{extension}"))
}

fn store(path: PathBuf, value: &impl CanonicalSerialize) {
    let mut bytes = Vec::new();
    value.serialize_uncompressed(&mut bytes).expect("a vector takes any bytes");
    let written = std::fs::create_dir_all(path.parent().expect("it is in a folder"))
        .and_then(|()| write_whole(&path, &bytes, Existing::Replace));
    written.unwrap_or_else(|error| panic!("{}: {error}", path.display()));
}

/// Arkworks' fastest way to read a key, which tests no point.
fn read_unchecked<E: Pairing>(path: &PathBuf) -> ProvingKey<E> {
    let reader = BufReader::new(File::open(path).expect("the key was written"));
    ProvingKey::deserialize_uncompressed_unchecked(reader).expect("a key")
}

/// What is done on each curve.
#[derive(Clone, Copy)]
struct Curve {
    name: &'static str,
    write_files: fn(&str),
    time: fn(&mut Bench, &str) -> Result<(), String>,
    prove_once: fn(&str, &str, &str),
}

impl Curve {
    const ALL: [Self; 2] = [
        Self::new::<bls12_381::Bls12_381, ark_bls12_381::Bls12_381>("bls12-381"),
        Self::new::<bls12_377::Bls12_377, ark_bls12_377::Bls12_377>("bls12-377"),
    ];

    const fn new<E, Stock>(name: &'static str) -> Self
    where
        E: PairingEngine<ScalarField: Absorb>,
        Stock: Pairing<ScalarField = E::ScalarField>,
    {
        let (time, prove_once) = (time::<E, Stock>, prove_once::<E, Stock>);
        Self { name, write_files: write_files::<E>, time, prove_once }
    }
}

fn main() -> ExitCode {
    if let [_, first, curve, circuit, code] = &env::args().collect::<Vec<_>>()[..]
        && first == ONE_PROOF
    {
        let curve = Curve::ALL.into_iter().find(|known| known.name == curve).expect("a curve");
        (curve.prove_once)(curve.name, circuit, code);
        return ExitCode::SUCCESS;
    }
    Bench::main_after(
        || Curve::ALL.iter().for_each(|curve| (curve.write_files)(curve.name)),
        |bench| {
            bench.patience = Duration::from_secs(2);
            Curve::ALL.iter().try_for_each(|curve| (curve.time)(bench, curve.name))
        },
    )
}

fn write_files<E: PairingEngine<ScalarField: Absorb>>(curve: &str) {
    for name in CIRCUITS {
        let circuit = Circuit::named(name);
        let (key, _) = Groth16::<E>::setup(circuit.clone(), &mut rng()).expect("the circuit fits");
        assert_eq!(key.h_query.len() + 1, 1 << DOMAIN_BITS);
        let expanded = Expanded::of(circuit);
        println!("{curve}: {name} has {} constraints", expanded.matrices[0].len());
        store(file(curve, name, "key"), &key);
        store(file(curve, name, "r1cs"), &expanded);
    }
}

fn prove_once<E, Stock>(curve: &str, name: &str, code: &str)
where
    E: PairingEngine<ScalarField: Absorb>,
    Stock: Pairing<ScalarField = E::ScalarField>,
{
    let (circuit, path, rng) = (Circuit::named(name), file(curve, name, "key"), &mut rng());
    if code == ARKWORKS {
        ark_groth16::Groth16::<Stock>::prove(&read_unchecked(&path), circuit, rng)
            .expect("its key");
        return;
    }
    let chosen = Backend::available().find(|backend| backend.to_string() == code);
    set_backend(chosen.expect("a back end")).expect("it is available");
    let prover = Prover::<E>::open(path, Compress::No).expect("a key");
    prover.prove(circuit, rng).expect("its key");
}

fn time<E, Stock>(bench: &mut Bench, curve: &str) -> Result<(), String>
where
    E: PairingEngine<ScalarField: Absorb>,
    Stock: Pairing<ScalarField = E::ScalarField>,
{
    bench.set_subject(curve);
    time_quotient::<E::ScalarField>(bench)?;
    for name in CIRCUITS {
        let [kept, whole, process] =
            ["kept", "circuit", "process"].map(|row| format!("{name}_{row}"));
        let (circuit, path, rng) = (Circuit::named(name), file(curve, name, "key"), &mut rng());
        let Expanded { instances, values, matrices } = Expanded::of(circuit.clone());
        let (inputs, private, count) =
            (&values[1..instances], &values[instances..], matrices[0].len());
        let rows = (0..count).map(|row| [0, 1, 2].map(|side| &matrices[side][row]));
        let system = R1cs::from_rows(inputs.len(), private.len(), rows).expect("arkworks' rows");
        let witness = Witness::new(inputs.into(), private.into());
        let run = |code: &str| {
            let program = env::current_exe().expect("a program has a path");
            let status = Command::new(program).args([ONE_PROOF, curve, name, code]).status();
            assert!(status.expect("it starts").success());
        };

        let prover = Prover::<E>::open(&path, Compress::No).expect("a key");
        bench.time(&kept, |_| prover.prove_witness(&system, &witness, rng).expect("its key"))?;
        bench.time(&whole, |_| prover.prove(circuit.clone(), rng).expect("its key"))?;
        bench.time(&process, |_| run(&backend().to_string()))?;
        bench.with(Implementation::Arkworks, |bench| {
            let (key, blinding) = (read_unchecked::<Stock>(&path), random(2));
            let (r, s) = (blinding[0], blinding[1]);
            bench.time(&kept, |_| {
                ark_groth16::Groth16::<Stock>::create_proof_with_reduction_and_matrices(
                    &key, r, s, &matrices, instances, count, &values,
                )
                .expect("its key")
            })?;
            bench.time(&process, |_| run(ARKWORKS))
        })?;
    }
    Ok(())
}

fn time_quotient<F: PrimeBase>(bench: &mut Bench) -> Result<(), String> {
    const OPERATION: &str = "quotient17";

    let elements = random::<F>(2 << DOMAIN_BITS);
    let (a, b) = elements.split_at(1 << DOMAIN_BITS);
    let coset = fft::Domain::new(a.len()).and_then(|domain| domain.with_shift(F::GENERATOR));
    let quotient = || coset.and_then(|coset| coset.quotient(a, b, &|_| ()));
    assert!(quotient() == Ok(quotient_by_ark_poly(a, b)));
    bench.time(OPERATION, |_| quotient())?;
    bench.with(Implementation::Arkworks, |bench| {
        bench.time(OPERATION, |_| quotient_by_ark_poly(a, b))
    })
}

/// In seven transforms, as ark-groth16 takes it.
fn quotient_by_ark_poly<F: FftField>(a: &[F], b: &[F]) -> Vec<F> {
    let domain = Radix2EvaluationDomain::<F>::new(a.len()).expect("the field has this domain");
    let coset = domain.get_coset(F::GENERATOR).expect("the generator is not zero");
    let c = domain.mul_polynomials_in_evaluation_domain(a, b);
    let [mut quotient, b, c] = [a.to_vec(), b.to_vec(), c].map(|mut values| {
        domain.ifft_in_place(&mut values);
        coset.fft_in_place(&mut values);
        values
    });
    let factor = domain.evaluate_vanishing_polynomial(F::GENERATOR).inverse().expect("not a root");
    quotient.iter_mut().zip(b).zip(c).for_each(|((a, b), c)| *a = (*a * b - c) * factor);
    coset.ifft_in_place(&mut quotient);
    quotient
}
