//! Groth16 and KZG on the chosen curves, and the FFT limits that `docs/proof-systems.md` gives.

use ark_ec::AffineRepr;
use ark_ff::PrimeField;
use ark_poly::{EvaluationDomain, GeneralEvaluationDomain};
use ark_serialize::Compress;
use bls24_509_snark::Bls24_509Snark;
use curves::for_each_curve;
use pairing_benches::Squarings;
use pairing_core::{Affine, Group, PairingEngine};
use pairing_groth16::{Prover, ProvingKey};
use pairing_snarks::{Result, demos, files::Existing, files::store};
use pairing_suite::seeded_rng as rng;
use std::{fs, path::Path, path::PathBuf};

const UNTWISTED: [&str; 2] = ["bw13-310", "bw19-286"];

fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("provers").join(name);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Runs the example on a circuit that needs a domain of so many points. One level of a Merkle path
/// would not fit the smallest domains.
fn groth16<E: PairingEngine>(name: &str, points: usize) -> Result<()> {
    let circuit = Squarings(points - 2);
    demos::groth16_for::<E>(
        &circuit.inputs(),
        circuit,
        &folder(name),
        Existing::Replace,
        &mut rng(),
    )
}

/// A point of the curve whose order is prime to `r`. It is the identity only if the cofactor is 1.
fn stray<G: Group>() -> Affine<G> {
    if G::COFACTOR == [1] {
        return Affine::zero();
    }
    let point = |x: u8| Affine::<G>::get_point_from_x_unchecked(x.into(), true);
    let multiples = (1..).filter_map(point).map(|point| point.mul_bigint(G::ScalarField::MODULUS));
    multiples.map(Affine::from).find(|stray| !stray.is_zero()).expect("an endless search")
}

/// An opened key's strays change no proof, or are refused where no multiple projects.
fn check_strays<E: PairingEngine>(name: &str, mut key: ProvingKey<E>, circuit: Squarings) {
    let proof = Prover::new(&key).prove(circuit, &mut rng()).unwrap();
    let path = folder(name).join("stray.key");
    let opened_proof = |key: &ProvingKey<E>| {
        store(&path, key).unwrap();
        Prover::<E>::open(&path, Compress::Yes)?.prove(circuit, &mut rng())
    };
    for point in [&mut key.a_query[3], &mut key.h_query[1]] {
        *point = (*point + stray()).into();
    }
    assert!(opened_proof(&key).unwrap() == proof, "{name}");
    key.b_g2_query[3] = (key.b_g2_query[3] + stray()).into();
    match opened_proof(&key) {
        Ok(opened) => assert!(opened == proof && !UNTWISTED.contains(&name), "{name}"),
        Err(error) => {
            let is_named = error.to_string().starts_with("b_g2_query[3]: it is outside");
            assert!(is_named && UNTWISTED.contains(&name), "{name}: {error}");
        }
    }
}

fn check_groth16<E: PairingEngine>(name: &str, limit: u64) {
    let size = |points: u64| {
        GeneralEvaluationDomain::<E::ScalarField>::new(points as usize).map(|d| d.size() as u64)
    };
    if limit < u64::MAX {
        assert_eq!((size(limit), size(limit + 1)), (Some(limit), None));
    }
    // KSS16-766's whole limit. It is past the radix-2 limit of the two BW curves of odd degree too.
    groth16::<E>(name, 208).expect(name);
    let circuit = Squarings(20);
    let ours = pairing_groth16::Groth16::<E>::generate_random_parameters_with_reduction(
        circuit,
        &mut rng(),
    );
    let theirs =
        ark_groth16::Groth16::<E>::generate_random_parameters_with_reduction(circuit, &mut rng());
    let key = ours.unwrap();
    assert!(key == theirs.unwrap(), "the keys on {name} are not ark-groth16's");
    check_strays(name, key, circuit);
    if limit < 3000 {
        let error = groth16::<E>(name, limit as usize + 1).unwrap_err().to_string();
        assert!(error.contains(&format!("end at {limit} points")), "{error}");
    }
}

fn fft_limit(curve: &str) -> u64 {
    match curve {
        "afg16-766" => 13u64.pow(8) << 16,
        "bls12-1150" => 1 << 45,
        "bls12-377" => 1 << 47,
        "bls12-381" => 3 << 32,
        "bls12-446" => 1 << 18,
        "bls24-315" => 1 << 22,
        "bls24-505-snark" => 1 << 37,
        "bls24-509" => 19_668_992,
        "bls24-509-snark" => 1 << 39,
        "bls27-426" => 324,
        "bn254" => 9 << 28,
        "bn446" => 288,
        "bw13-310" => 1936,
        "bw19-286" => 2592,
        "bw6-761" => 1 << 46,
        "fm16-765" => u64::MAX,
        "fm18-768" => 9_437_184,
        "kss16-766" => 208,
        "kss18-638" => 1 << 42,
        "sg18-638" => 1 << 48,
        "sg18-704" => u64::MAX,
        _ => panic!("the FFT limit of {curve} is not listed"),
    }
}

#[test]
fn groth16_runs_up_to_the_fft_limit() {
    for_each_curve!(|curve, E| check_groth16::<E>(curve.id, fft_limit(curve.id)));
}

#[test]
fn kzg_opens() {
    for_each_curve!(|curve, E| demos::kzg::<E>(100, &mut rng()).expect(curve.id));
}

#[test]
fn the_merkle_circuit_runs_at_the_192_bit_level() {
    demos::groth16::<Bls24_509Snark>(1, &folder("merkle"), Existing::Replace, &mut rng()).unwrap();
}
