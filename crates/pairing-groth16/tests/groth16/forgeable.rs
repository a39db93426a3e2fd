//! Keys under which anyone can forge.

use crate::circuits::Mixed;
use crate::{Groth16, bytes, claim, convert, key_of};
use ark_ec::AffineRepr;
use ark_ff::Field;
use ark_serialize::Compress;
use bls12_377::{Bls12_377, G2Affine};
use pairing_groth16::shares::read_key_share;
use pairing_groth16::{
    Claim, Error, PreparedVerifyingKey, Proof, Prover, prepare_verifying_key, read_proving_key,
};
use pairing_suite::seeded_rng;
use std::fs::{self, File};

fn verdicts(
    key: &PreparedVerifyingKey<Bls12_377>,
    claim: &Claim<Bls12_377>,
) -> [Result<(), Error>; 2] {
    [
        Groth16::verify_proof(key, &claim.0, &claim.1).map(drop),
        Groth16::verify_batch(key, std::slice::from_ref(claim), &mut seeded_rng()),
    ]
}

#[test]
fn equal_or_opposite_points_are_refused_wherever_a_key_is_used() {
    const NAMES: [&str; 3] = ["beta", "gamma", "delta"];
    let (circuit, sound) = (Mixed::new(2), key_of(Mixed::new(2)));
    let claim = claim(&sound, circuit);
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/forgeable.key");
    for (from, to) in [(0, 1), (0, 2), (1, 2)] {
        for relation in ["equal", "opposite"] {
            let mut key = sound.clone();
            let points = [&mut key.vk.beta_g2, &mut key.vk.gamma_g2, &mut key.vk.delta_g2];
            *points[to] = if relation == "equal" { *points[from] } else { -*points[from] };
            fs::write(path, bytes(&key, Compress::No)).unwrap();
            let file = || File::open(path).unwrap();
            let results = [
                Groth16::process_vk(&key.vk).map(drop),
                Groth16::verify(&key.vk, &claim.1, &claim.0).map(drop),
                Groth16::prove(&key, circuit, &mut seeded_rng()).map(drop),
                Prover::new(&key).with_matrices(circuit).map(drop),
                read_proving_key::<Bls12_377>(file(), Compress::No).map(drop),
                read_key_share::<Bls12_377>(&file(), Compress::No, &|_| 0..0, &|_| ()).map(drop),
            ];
            let stored = convert(&prepare_verifying_key(&key.vk));
            let cause = format!("its {} and {} are {relation}", NAMES[from], NAMES[to]);
            for (index, result) in results.into_iter().chain(verdicts(&stored, &claim)).enumerate()
            {
                let text = result.unwrap_err().to_string();
                assert!(
                    text.starts_with("anyone can forge") && text.contains(&cause),
                    "{index}: {text}"
                );
            }
        }
    }
}

#[test]
fn the_identity_is_refused_as_any_of_the_three() {
    let sound = key_of(Mixed::new(2));
    for index in 0..3 {
        let mut key = sound.clone();
        *[&mut key.vk.beta_g2, &mut key.vk.gamma_g2, &mut key.vk.delta_g2][index] =
            G2Affine::zero();
        let read = read_proving_key::<Bls12_377>(&bytes(&key, Compress::No)[..], Compress::No);
        assert!(matches!(read, Err(Error::InvalidVerifyingKey)), "{index}");
    }
}

#[test]
fn a_prepared_key_must_agree_with_its_own_points() {
    let vk = key_of(Mixed::new(2)).vk;
    let (sound, inputs) = (prepare_verifying_key(&vk), vec![0.into(); 2]);
    let (alpha, first) = (vk.alpha_g1, vk.gamma_abc_g1[0]);
    let mut keys = [(); 3].map(|()| sound.clone());
    keys[0].gamma_g2_neg_pc = sound.delta_g2_neg_pc.clone();
    keys[1].delta_g2_neg_pc = sound.gamma_g2_neg_pc.clone();
    keys[2].alpha_g1_beta_g2 = Field::ONE;
    let merged = Proof { a: alpha, b: vk.beta_g2, c: -first };
    let forgeries =
        [merged.clone(), merged, Proof { a: first, b: vk.gamma_g2, c: AffineRepr::zero() }];
    for (key, forgery) in keys.iter().zip(forgeries) {
        assert!(ark_groth16::Groth16::<_>::verify_proof(key, &forgery, &inputs).unwrap());
        for verdict in verdicts(key, &(forgery, inputs.clone())) {
            assert!(matches!(verdict, Err(Error::InvalidVerifyingKey)));
        }
    }
}
