//! bw6-761 and the patch package beside ark-bw6-761 from crates.io, on the same inputs and through
//! the same calls.

use ark_ec::{VariableBaseMSM, pairing::Pairing};
use ark_groth16::{Groth16, PreparedVerifyingKey, ProvingKey, VerifyingKey};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize};
use ark_snark::SNARK;
use bls12_377::Bls12_377;
use bw6_761::{BW6_761, Fr, G1Projective};
use pairing_benches::operations::{self, points, random, rng};
use pairing_benches::{Bench, Implementation, Result};
use pairing_comparison::convert;
use pairing_groth16::{Claim, recursion::RecursionCircuit};
use pairing_snarks::merkle::Tree;
use std::{process::ExitCode, time::Duration};

type Ark = ark_bw6_761::BW6_761;
type Fast<E> = pairing_groth16::Groth16<E>;

/// Makes a call for this crate's engine on each back end, and then for arkworks'.
macro_rules! both {
    ($bench:ident, $engine:ident => $call:expr) => {{
        {
            type $engine = BW6_761;
            $call?;
        }
        type $engine = Ark;
        $bench.with(Implementation::Arkworks, |$bench| $call)
    }};
}

/// Times an operation as `both!` does, and then for the patch package on each back end.
macro_rules! all_three {
    ($bench:ident, $engine:ident => $call:expr) => {{
        both!($bench, $engine => $call)?;
        type $engine = patch::BW6_761;
        as_patch($bench, |$bench| $call)
    }};
}

fn as_patch<R>(bench: &mut Bench, run: impl FnOnce(&mut Bench) -> R) -> R {
    bench.set_subject("patch");
    let result = run(bench);
    bench.set_subject("comparison");
    result
}

/// Whether either side is to run `operation`.
fn wanted(bench: &mut Bench, operation: &str) -> bool {
    bench.implementations.push(Implementation::Arkworks);
    let wanted = bench.wants(operation);
    bench.implementations.pop();
    wanted
}

fn main() -> ExitCode {
    Bench::main(|bench| {
        bench.set_subject("comparison");
        bench.patience = Duration::from_millis(25);
        all_three!(bench, E => bench.with_portable(operations::through_traits::<E>))?;
        verification(bench)?;
        for log in (8..=16).step_by(2) {
            all_three!(bench, E => operations::msm::<<E as Pairing>::G1>(bench, "g1", log))?;
        }
        equal_inputs(bench)?;
        both!(bench, E => operations::check::<<E as Pairing>::G1>(bench, "g1", 12))?;
        both!(bench, E => loading::<E>(bench))?;
        recursion(bench)
    })
}

fn equal_inputs(bench: &mut Bench) -> Result<()> {
    let (points, scalars) = (points::<G1Projective>(1 << 14), random::<Fr>(1 << 14));
    let (one_point, one_scalar) = (vec![points[0]; 1 << 14], vec![scalars[0]; 1 << 14]);
    bench.time("g1_msm14_equal_points", |_| G1Projective::msm_unchecked(&one_point, &scalars))?;
    bench.time("g1_msm14_equal_scalars", |_| G1Projective::msm_unchecked(&points, &one_scalar))
}

/// What loading a proving key consists of.
fn loading<E: Pairing>(bench: &mut Bench) -> Result<()> {
    let mut bytes = Vec::new();
    points::<E::G1>(1 << 12).serialize_compressed(&mut bytes).expect("a vector takes any bytes");
    bench.time("g1_load12", |_| {
        Vec::<E::G1Affine>::deserialize_compressed(&bytes[..]).expect("valid points")
    })
}

fn verification(bench: &mut Bench) -> Result<()> {
    fn single<E: Pairing>(
        bench: &mut Bench,
        key: VerifyingKey<E>,
        claims: Vec<Claim<E>>,
    ) -> Result<()> {
        let key = key.into();
        bench.time("groth16_verify", |i| {
            let (proof, inputs) = &claims[i % claims.len()];
            assert!(Groth16::<E>::verify_proof(&key, proof, inputs).expect("two inputs"));
        })
    }

    if !wanted(bench, "groth16_verify") && !bench.wants("groth16_batch64") {
        return Ok(());
    }
    // Verification depends on the circuit only through its two inputs, so the trees are small.
    let rng = &mut rng();
    let tree = |leaves: &[Fr]| Tree::new(leaves.to_vec(), 1).expect("two leaves");
    let circuits: Vec<_> = random(128).chunks(2).map(|leaves| tree(leaves).membership(0)).collect();
    let (key, _) = Fast::<BW6_761>::setup(circuits[0].clone(), rng).expect("a small circuit");
    let claims = circuits.into_iter().map(|circuit| {
        let inputs = circuit.inputs();
        (Fast::prove(&key, circuit, rng).expect("a small circuit"), inputs)
    });
    let claims: Vec<_> = claims.collect();

    both!(bench, E => single::<E>(bench, convert(&key.vk), convert(&claims)))?;
    let key = PreparedVerifyingKey::from(key.vk);
    bench.time("groth16_batch64", |_| Fast::verify_batch(&key, &claims, rng).expect("valid proofs"))
}

fn recursion(bench: &mut Bench) -> Result<()> {
    fn prove<E: Pairing<ScalarField = Fr>>(
        bench: &mut Bench,
        key: ProvingKey<E>,
        inner: &RecursionCircuit,
    ) -> Result<()> {
        let mut last = None;
        bench.time("recursive_proof", |_| {
            last = Some(Groth16::<E>::create_random_proof_with_reduction(
                inner.clone(),
                &key,
                &mut rng(),
            ));
        })?;
        if let Some(proof) = last {
            let proof = proof.expect("the circuit fits");
            assert!(
                Groth16::<E>::verify(&key.vk, &inner.public_inputs(), &proof).expect("its inputs")
            );
        }
        Ok(())
    }

    // The prover's MSMs bypass the patch's hook and so the lanes: one back end will do for it.
    let patch_on = bench.implementations[0];
    let patch_wants_it =
        bench.with(patch_on, |bench| as_patch(bench, |bench| bench.wants("recursive_proof")));
    if !wanted(bench, "recursive_proof") && !patch_wants_it {
        return Ok(());
    }
    let claim = Tree::new(random(2), 1).expect("two leaves").membership(0);
    let (key, vk) = Fast::<Bls12_377>::setup(claim.clone(), &mut rng()).expect("a small circuit");
    let proof = Fast::prove(&key, claim.clone(), &mut rng()).expect("its key");
    let inner = RecursionCircuit::new(&vk, &[(proof, claim.inputs())]).expect("a valid proof");
    let (key, _) = Fast::<BW6_761>::setup(inner.clone(), &mut rng()).expect("the circuit fits");
    both!(bench, E => prove::<E>(bench, convert(&key), &inner))?;
    bench.with(patch_on, |bench| {
        as_patch(bench, |bench| prove::<patch::BW6_761>(bench, convert(&key), &inner))
    })
}
