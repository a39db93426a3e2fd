//! The recursion circuit, as arkworks' constraint system judges it. `examples/snarks` proves it.

use crate::circuits::{Mixed, Written};
use crate::{Groth16, claim, key_of};
use ark_crypto_primitives::snark::{BooleanInputVar, FromFieldElementsGadget};
use ark_ec::AffineRepr;
use ark_ff::UniformRand;
use ark_relations::gr1cs::{
    ConstraintSynthesizer, ConstraintSystem, ConstraintSystemRef, OptimizationGoal,
};
use ark_serialize::CanonicalSerialize;
use ark_snark::{CircuitSpecificSetupSNARK, SNARK};
use bls12_377::{Fq, Fr, G1Affine, G2Affine};
use pairing_groth16::recursion::{RecursionCircuit, pack_inputs};
use pairing_groth16::{Error, VerifyingKey};
use pairing_suite::seeded_rng;
use sha2::{Digest, Sha256};

fn system(circuit: RecursionCircuit) -> ConstraintSystemRef<Fq> {
    let cs = ConstraintSystem::new_ref();
    cs.set_optimization_goal(OptimizationGoal::Constraints);
    circuit.generate_constraints(cs.clone()).unwrap();
    cs
}

fn digest(cs: &ConstraintSystemRef<Fq>) -> String {
    cs.finalize();
    let mut bytes = Vec::new();
    cs.to_matrices().unwrap().serialize_uncompressed(&mut bytes).unwrap();
    format!("{:x}", Sha256::digest(bytes))
}

#[test]
fn inputs_are_packed_as_arkworks_packs_them() {
    let rng = &mut seeded_rng();
    for count in [0, 1, 2, 3, 376] {
        let inputs: Vec<_> =
            (0..count).map(|i| if i == 1 { -Fr::from(1) } else { Fr::rand(rng) }).collect();
        assert_eq!(pack_inputs(&inputs), BooleanInputVar::<Fr, Fq>::repack_input(&inputs));
    }
}

#[test]
fn valid_proofs_satisfy_it_and_bind_its_inputs() {
    let key = key_of(Mixed::new(2));
    let claims = [0, 7].map(|start| claim(&key, Mixed { start, ..Mixed::new(2) }));
    let circuit = RecursionCircuit::new(&key.vk, &claims).unwrap();
    let inputs = pack_inputs(claims.iter().flat_map(|claim| &claim.1));
    assert_eq!(circuit.public_inputs(), inputs);
    let cs = system(circuit);
    assert_eq!(cs.instance_assignment().unwrap()[1..], inputs);
    assert!(cs.is_satisfied().unwrap());

    let blank = system(RecursionCircuit::blank(&key.vk, 2).unwrap());
    assert!(!blank.is_satisfied().unwrap());
    // Users' outer keys fit this circuit and no other, so it must never change.
    assert_eq!(
        [digest(&cs), digest(&blank)],
        ["a50c7746f34f63999aa2031aa46cfdeb6e811dcf162db86c6ba13d29530ea945"; 2]
    );

    cs.borrow_mut().unwrap().assignments.lc_assignment.clear();
    assert!(cs.is_satisfied().unwrap());
    for i in 1..=inputs.len() {
        cs.borrow_mut().unwrap().assignments.instance_assignment[i] += Fq::from(1);
        assert!(!cs.is_satisfied().unwrap(), "input {i} is free");
        cs.borrow_mut().unwrap().assignments.instance_assignment[i] -= Fq::from(1);
    }
}

#[test]
fn an_inner_circuit_may_have_no_inputs() {
    let (circuit, rng) = (Written(|_| Ok(())), &mut seeded_rng());
    let (key, vk) = Groth16::setup(circuit, rng).unwrap();
    let claims = [(Groth16::prove(&key, circuit, rng).unwrap(), vec![])];
    assert!(system(RecursionCircuit::new(&vk, &claims).unwrap()).is_satisfied().unwrap());
}

#[test]
fn bad_proofs_and_keys_are_named() {
    let key = key_of(Mixed::new(2));
    let mut claims = vec![claim(&key, Mixed::new(2)); 3];
    let error = |claims: &[_]| RecursionCircuit::new(&key.vk, claims).unwrap_err().to_string();
    claims[1].1[0] += Fr::from(1);
    claims[2].0.a = G1Affine::zero();
    assert_eq!(error(&claims), "the proofs at [1, 2] are invalid");
    claims[1].1.pop();
    assert_eq!(error(&claims), "proof 1: the key takes 2 public inputs, not 1");
    assert_eq!(error(&[]), "the batch has no proofs");

    let off_curve = G2Affine::new_unchecked(key.vk.gamma_g2.x, key.vk.delta_g2.y);
    for gamma_g2 in [G2Affine::zero(), off_curve] {
        let blank = RecursionCircuit::blank(&VerifyingKey { gamma_g2, ..key.vk.clone() }, 1);
        assert!(matches!(blank, Err(Error::InvalidVerifyingKey)));
    }
}
