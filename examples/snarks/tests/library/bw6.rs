//! Files shared with ark-bw6-761, damaged files, and false claims.

use crate::{folder, rng};
use ark_ec::pairing::Pairing;
use ark_groth16::{Groth16, PreparedVerifyingKey, Proof, ProvingKey, VerifyingKey};
use bw6_761::{BW6_761, Fr};
use pairing_snarks::files::{load, store};
use pairing_snarks::groth16::{batch, is_satisfied, setup, verify};
use pairing_snarks::merkle::{Membership, Tree};
use std::fs;

fn claim() -> Membership<Fr> {
    Tree::new(vec![Fr::from(5), Fr::from(6)], 1).unwrap().membership(1)
}

fn prove<E: Pairing<ScalarField = Fr>>(key: &ProvingKey<E>) -> Proof<E> {
    Groth16::<E>::create_random_proof_with_reduction(claim(), key, &mut rng()).unwrap()
}

/// `Writer` stores keys and a proof. `Reader` verifies the proof, and makes one of its own.
fn exchange<Writer, Reader>(name: &str)
where
    Writer: Pairing<ScalarField = Fr>,
    Reader: Pairing<ScalarField = Fr>,
{
    let [proving, verifying, proof] = ["pk", "vk", "proof"].map(|file| folder(name).join(file));
    let key = setup::<Writer>(claim(), &mut rng()).unwrap();
    store(&proving, &key).unwrap();
    store(&verifying, &key.vk).unwrap();
    store(&proof, &prove(&key)).unwrap();
    let written = fs::read(&proof).unwrap();

    let read = load::<VerifyingKey<Reader>>(&verifying).unwrap().into();
    assert!(verify::<Reader>(&read, &load(&proof).unwrap(), &claim().inputs()).unwrap());
    assert!(!verify::<Reader>(&read, &load(&proof).unwrap(), &[Fr::from(1); 2]).unwrap());
    store(&proof, &prove::<Reader>(&load(&proving).unwrap())).unwrap();
    assert!(verify(&key.vk.into(), &load(&proof).unwrap(), &claim().inputs()).unwrap());
    assert_eq!(fs::read(&proof).unwrap(), written, "the same randomness gives the same proof");
}

#[test]
fn files_of_arkworks_work_here() {
    exchange::<ark_bw6_761::BW6_761, BW6_761>("from-arkworks");
}

#[test]
fn files_from_here_work_in_arkworks() {
    exchange::<BW6_761, ark_bw6_761::BW6_761>("to-arkworks");
}

#[test]
fn damaged_files_are_errors_that_name_the_cause() {
    let path = folder("damaged").join("verifying.key");
    let key = setup::<BW6_761>(claim(), &mut rng()).unwrap().vk;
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

#[test]
fn a_wrong_number_of_inputs_is_an_error() {
    let key = setup::<BW6_761>(claim(), &mut rng()).unwrap();
    let proof = prove(&key);
    let key: PreparedVerifyingKey<_> = key.vk.into();
    for count in [1, 3] {
        let mut inputs = claim().inputs();
        inputs.resize(count, Fr::from(1));
        let cause = format!("the key takes 2 public inputs, not {count}");
        assert_eq!(verify(&key, &proof, &inputs).unwrap_err().to_string(), cause);
        let claims = [(proof.clone(), claim().inputs()), (proof.clone(), inputs)];
        assert_eq!(batch(&key, &claims).unwrap_err().to_string(), format!("proof 1: {cause}"));
    }
    assert!(batch(&key, &[]).unwrap().verify(&mut rng()).is_err());
}

#[test]
fn only_the_right_leaf_satisfies_a_path() {
    let leaves = || (1..=5).map(Fr::from).collect();
    let tree = Tree::new(leaves(), 4).unwrap();
    for index in 0..5 {
        assert_eq!(tree.membership(index).inputs()[1], Fr::from(index as u64 + 1));
        assert!(is_satisfied(tree.membership(index)).unwrap());
        assert!(!is_satisfied(tree.membership(index).with_leaf(Fr::from(9))).unwrap());
    }
    assert!(Tree::new(leaves(), 2).is_err());
}
