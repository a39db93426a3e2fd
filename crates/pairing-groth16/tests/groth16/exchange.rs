//! Keys and proofs beside those of ark-groth16.

use crate::circuits::{Mixed, Written};
use crate::{Groth16, convert, key_of};
use ark_relations::gr1cs::ConstraintSynthesizer;
use ark_snark::{CircuitSpecificSetupSNARK, SNARK};
use bls12_377::{Bls12_377, Fr};
use pairing_suite::back_ends::{on_native_back_ends, on_thread_pools};
use pairing_suite::seeded_rng;

type Ark = ark_groth16::Groth16<Bls12_377>;
type Stock = ark_groth16::Groth16<ark_bls12_377::Bls12_377>;

fn exchange(circuit: impl ConstraintSynthesizer<Fr> + Copy, inputs: &[Fr]) {
    let rng = &mut seeded_rng();
    let (key, vk) = Groth16::setup(circuit, &mut seeded_rng()).unwrap();
    assert!(
        key == Ark::setup(circuit, &mut seeded_rng()).unwrap().0,
        "the same stream, the same keys"
    );
    let proof = Groth16::prove(&key, circuit, rng).unwrap();
    assert!(Stock::verify(&convert(&vk), inputs, &convert(&proof)).unwrap());

    let (key, vk) = Stock::setup(circuit, rng).unwrap();
    let proof = convert(&Stock::prove(&key, circuit, rng).unwrap());
    assert!(Groth16::verify(&convert(&vk), inputs, &proof).unwrap());
    let prepared = Groth16::process_vk(&convert(&vk)).unwrap();
    assert!(prepared == Ark::process_vk(&convert(&vk)).unwrap());
    assert!(Groth16::verify_with_processed_vk(&prepared, inputs, &proof).unwrap());
    let proof = Groth16::prove(&convert(&key), circuit, rng).unwrap();
    assert!(Stock::verify(&vk, inputs, &convert(&proof)).unwrap());
}

#[test]
fn either_side_takes_what_the_other_made() {
    // With its three instances, 61 rounds fill a domain.
    for circuit in [1, 61, 62].map(Mixed::new) {
        exchange(circuit, &circuit.inputs());
    }
    exchange(Mixed { outlined: true, ..Mixed::new(4) }, &Mixed::new(4).inputs());
    exchange(Written(|_| Ok(())), &[]);
}

#[test]
fn back_ends_and_threads_give_the_same_keys_and_proofs() {
    let circuit = Mixed::new(1100);
    let key = Ark::setup(circuit, &mut seeded_rng()).unwrap().0;
    let proof = Groth16::prove(&key, circuit, &mut seeded_rng()).unwrap();
    assert!(Ark::verify(&key.vk, &circuit.inputs(), &proof).unwrap());
    let check = || {
        assert!(key_of(circuit) == key);
        assert_eq!(Groth16::prove(&key, circuit, &mut seeded_rng()).unwrap(), proof);
    };
    on_native_back_ends(|_| check());
    on_thread_pools(&check);
}

#[test]
fn every_point_of_a_proof_is_blinded() {
    let (circuit, rng) = (Mixed::new(2), &mut seeded_rng());
    let key = key_of(circuit);
    let plain = Ark::create_proof_with_reduction_no_zk(circuit, &key).unwrap();
    let [first, second] = [(); 2].map(|()| Groth16::prove(&key, circuit, rng).unwrap());
    for (p, q) in [(&first, &second), (&first, &plain)] {
        assert!(p.a != q.a && p.b != q.b && p.c != q.c);
    }
    // Scaling `A` and `B` alone would keep their pairing, which tests a guess of the witness.
    let pairing = |proof: &ark_groth16::Proof<Bls12_377>| {
        <Bls12_377 as ark_ec::pairing::Pairing>::pairing(proof.a, proof.b)
    };
    assert_ne!(pairing(&first), pairing(&plain));
}

#[cfg(target_arch = "x86_64")]
#[test]
fn a_host_that_traps_floating_point_exceptions_gets_the_same_keys_and_proofs() {
    use ark_serialize::Compress;

    let circuit = Mixed::new(100);
    let key = Ark::setup(circuit, &mut seeded_rng()).unwrap().0;
    let (file, proof) = (crate::bytes(&key, Compress::Yes), crate::claim(&key, circuit).0);
    host_float_mode::call_in(host_float_mode::TRAPPING, &mut || {
        assert!(key_of(circuit) == key);
        assert!(pairing_groth16::read_proving_key(&file[..], Compress::Yes).unwrap() == key);
        let prover = pairing_groth16::Prover::new(&key).with_prepared_bases(1 << 20);
        assert_eq!(prover.prove(circuit, &mut seeded_rng()).unwrap(), proof);
    });
}
