//! pairing-gnark on the files that gnark wrote for its tests, and on an SRS of 2^16 points.

use ark_ec::{AffineRepr, CurveGroup, ScalarMul};
use ark_ff::{Field, UniformRand};
use ark_serialize::Compress;
use pairing_benches::{Bench, Result, operations::rng};
use pairing_gnark::groth16::{Proof, PublicWitness, VerifyingKey};
use pairing_gnark::kzg::{Format, Srs, SrsReader};
use pairing_gnark::{Gnark, GnarkEngine};
use std::iter::{repeat_with, successors};
use std::process::ExitCode;
use std::time::Duration;

const SRS_POINTS: usize = 1 << 16;

fn main() -> ExitCode {
    Bench::main(|bench| {
        on_curve::<bls12_377::Bls12_377>(bench, "bls12-377")?;
        on_curve::<bw6_761::BW6_761>(bench, "bw6-761")
    })
}

fn on_curve<E: GnarkEngine>(bench: &mut Bench, curve: &str) -> Result<()> {
    bench.set_subject(curve);
    bench.patience = Duration::from_millis(500);
    groth16::<E>(bench, curve)?;
    bench.patience = Duration::from_secs(3);
    kzg::<E>(bench)
}

fn parsed<T: Gnark>(bytes: &[u8]) -> T {
    T::from_gnark(bytes).expect("gnark wrote it")
}

fn groth16<E: GnarkEngine>(bench: &mut Bench, curve: &str) -> Result<()> {
    let folder = format!("{}/../../crates/pairing-gnark/tests/files", env!("CARGO_MANIFEST_DIR"));
    let file = |name: &str| std::fs::read(format!("{folder}/{curve}/{name}")).expect("a test file");
    let public = file("inputs.public");
    let inputs = || parsed::<PublicWitness<E>>(&public).0;
    let verify = |key: &VerifyingKey<E>, proof: &[u8]| {
        assert!(key.verify(&parsed(proof), &inputs()).expect("its key"));
    };
    let (key, proof) = (parsed(&file("range-check.vk")), file("range-check.proof"));
    bench.time("gnark_verify_committed", |_| verify(&key, &proof))?;
    let (key_file, proof) = (file("plain.vk"), file("plain.proof"));
    let key = parsed(&key_file);
    bench.time("gnark_verify", |_| verify(&key, &proof))?;
    bench.time("gnark_verify_with_key", |_| verify(&parsed(&key_file), &proof))?;

    // Equal proofs would share their Miller loops.
    let (ark_key, rng) = ((&key).try_into().expect("no commitment"), &mut rng());
    let ark_proof = (&parsed::<Proof<E>>(&proof)).try_into().expect("no commitment");
    let another = || {
        let proof = ark_groth16::Groth16::<E>::rerandomize_proof(&ark_key, &ark_proof, rng);
        Proof::try_from(&proof).expect("a proof").to_gnark(Compress::Yes)
    };
    let proofs: Vec<_> = repeat_with(another).take(64).collect();
    bench.time("gnark_verify64", |_| {
        let proofs = Proof::many_from_gnark(&proofs).into_iter();
        let claims: Vec<_> = proofs.map(|proof| (proof.expect("a proof"), inputs())).collect();
        key.verify_batch(&claims, rng).expect("valid proofs");
    })
}

fn kzg<E: GnarkEngine>(bench: &mut Bench) -> Result<()> {
    if !bench.wants("kzg_commit16") && !bench.wants("kzg_read16") {
        return Ok(());
    }
    let (g, h, rng) = (E::G1Affine::generator(), E::G2Affine::generator(), &mut rng());
    let secret = E::ScalarField::rand(rng);
    let powers = successors(Some(E::ScalarField::ONE), |&power| Some(power * secret));
    let points = g.into_group().batch_mul(&powers.take(SRS_POINTS).collect::<Vec<_>>());
    let srs = Srs::<E>::new(points, g, [h, (h * secret).into_affine()]).expect("valid points");
    let polynomial: Vec<_> = repeat_with(|| E::ScalarField::rand(rng)).take(SRS_POINTS).collect();
    bench.time("kzg_commit16", |_| srs.commit(&polynomial).expect("it fits"))?;

    let mut file = Vec::new();
    srs.write(&mut file, Format::Compressed).expect("a vector takes any bytes");
    bench.time("kzg_read16", |_| SrsReader::new().read::<E>(&file[..]).expect("an SRS"))
}
