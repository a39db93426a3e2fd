//! Files shared with ark-bw6-761, damaged files, and false claims.

use crate::{folder, rng};
use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystem};
use ark_snark::SNARK;
use bw6_761::{BW6_761, Fr};
use pairing_groth16::{Groth16, VerifyingKey};
use pairing_snarks::files::{load, store};
use pairing_snarks::merkle::{Membership, Tree};
use std::fs;

type Stock = ark_groth16::Groth16<ark_bw6_761::BW6_761>;

fn claim() -> Membership<Fr> {
    Tree::new(vec![Fr::from(5), Fr::from(6)], 1).unwrap().membership(1)
}

/// `Writer` stores keys and a proof. `Reader` verifies the proof, and makes one of its own.
fn exchange<Writer: SNARK<Fr>, Reader: SNARK<Fr>>(name: &str) {
    let [proving, verifying, proof] = ["pk", "vk", "proof"].map(|file| folder(name).join(file));
    let (rng, inputs) = (&mut rng(), claim().inputs());
    let (pk, vk) = Writer::circuit_specific_setup(claim(), rng).unwrap();
    store(&proving, &pk).unwrap();
    store(&verifying, &vk).unwrap();
    store(&proof, &Writer::prove(&pk, claim(), rng).unwrap()).unwrap();

    let read = load(&verifying).unwrap();
    assert!(Reader::verify(&read, &inputs, &load(&proof).unwrap()).unwrap());
    assert!(!Reader::verify(&read, &[Fr::from(1); 2], &load(&proof).unwrap()).unwrap());
    store(&proof, &Reader::prove(&load(&proving).unwrap(), claim(), rng).unwrap()).unwrap();
    assert!(Writer::verify(&vk, &inputs, &load(&proof).unwrap()).unwrap());
}

#[test]
fn files_of_arkworks_work_here() {
    exchange::<Stock, Groth16<BW6_761>>("from-arkworks");
}

#[test]
fn files_from_here_work_in_arkworks() {
    exchange::<Groth16<BW6_761>, Stock>("to-arkworks");
}

#[test]
fn ark_groth16_runs_on_this_curve_unmodified() {
    exchange::<ark_groth16::Groth16<BW6_761>, Stock>("unmodified");
}

#[test]
fn damaged_files_are_errors_that_name_the_cause() {
    let path = folder("damaged").join("verifying.key");
    let key = Groth16::<BW6_761>::setup(claim(), &mut rng()).unwrap().1;
    store(&path, &key).unwrap();
    let sound = fs::read(&path).unwrap();
    let error_for = |bytes: &[u8]| {
        fs::write(&path, bytes).unwrap();
        load::<VerifyingKey<BW6_761>>(&path).unwrap_err().to_string()
    };
    assert!(error_for(&[]).ends_with("verifying.key: the file ends too soon"));
    assert!(error_for(&sound[..sound.len() - 1]).contains("ends too soon"));
    assert!(error_for(&[&sound[..], b"\r\n"].concat()).contains("2 bytes too many"));
    // Four points, then the length of the list, then its points.
    let (length, list) = (4 * 96, 4 * 96 + 8);
    for position in [0, list, sound.len() - 96] {
        let mut flipped = sound.clone();
        flipped[position] ^= 1;
        assert!(error_for(&flipped).contains("invalid point"));
    }
    let mut endless = sound.clone();
    endless[length..list].fill(0x7f);
    assert!(error_for(&endless).contains("ends too soon"));
}

fn is_satisfied(circuit: Membership<Fr>) -> bool {
    let cs = ConstraintSystem::new_ref();
    circuit.generate_constraints(cs.clone()).unwrap();
    cs.is_satisfied().unwrap()
}

#[test]
fn only_the_right_leaf_satisfies_a_path() {
    let leaves = || (1..=5).map(Fr::from).collect();
    let tree = Tree::new(leaves(), 4).unwrap();
    for index in 0..5 {
        assert_eq!(tree.membership(index).inputs()[1], Fr::from(index as u64 + 1));
        assert!(is_satisfied(tree.membership(index)));
        assert!(!is_satisfied(tree.membership(index).with_leaf(Fr::from(9))));
    }
    assert!(Tree::new(leaves(), 2).is_err());
}
