//! The recursion circuit, judged from its matrices. `examples/snarks` proves it.

use crate::circuits::{Mixed, Written};
use crate::{Groth16, claim, key_of};
use ark_crypto_primitives::snark::{BooleanInputVar, FromFieldElementsGadget};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{AdditiveGroup, BigInteger, Field, PrimeField, UniformRand};
use ark_relations::gr1cs::ConstraintSynthesizer;
use bls12_377::{Bls12_377, Fq, Fr, G1Affine, G2Affine};
use circuit_audit::{Circuit, HINT, record};
use pairing_groth16::recursion::{RecursionCircuit, pack_inputs};
use pairing_groth16::{Claim, Error, Proof, VerifyingKey};
use pairing_suite::seeded_rng;

fn system(circuit: &RecursionCircuit) -> Circuit {
    record(|cs| circuit.clone().generate_constraints(cs))
}

fn multiple<A: AffineRepr<ScalarField = Fr>>(k: impl Into<Fr>) -> A {
    (A::generator() * k.into()).into_affine()
}

/// Its logarithms are alpha 2, beta 3, gamma 5, delta 7, and 11, 13, ... for the inputs.
fn toy_key(inputs: u64) -> VerifyingKey<Bls12_377> {
    let [beta_g2, gamma_g2, delta_g2] = [3, 5, 7].map(multiple);
    let gamma_abc_g1 = (0..=inputs).map(|i| multiple(11 + 2 * i)).collect();
    VerifyingKey { alpha_g1: multiple(2), beta_g2, gamma_g2, delta_g2, gamma_abc_g1 }
}

/// `alpha beta + gamma L` under the toy key for one input.
fn toy_target(input: Fr) -> Fr {
    Fr::from(2 * 3) + Fr::from(5) * (Fr::from(11) + Fr::from(13) * input)
}

/// The circuit for the valid proof with these logarithms of A and B, under that key.
fn toy_system(input: Fr, a: Fr, b: Fr) -> Circuit {
    let c = (a * b - toy_target(input)) / Fr::from(7);
    let claim: Claim<_> = (Proof { a: multiple(a), b: multiple(b), c: multiple(c) }, vec![input]);
    system(&RecursionCircuit::new(&toy_key(1), &[claim]).unwrap())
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
    let recorded = system(&circuit);
    assert_eq!(recorded.inputs(), inputs);
    recorded.assert_forced();
    for i in 1..=inputs.len() {
        let mut changed = recorded.clone();
        changed.values[i] += Fq::ONE;
        changed.assert_only_breaks("bits of the integer");
    }

    let blank = system(&RecursionCircuit::blank(&key.vk, 2).unwrap());
    blank.assert_only_breaks("the product of pairings is 1");
    assert_eq!(blank.digest(), recorded.digest());
}

/// Users' outer keys fit these matrices and no others, so they must never change.
#[test]
fn the_matrices_are_pinned() {
    let pinned = |inputs: u64, proofs: usize| {
        let circuit = system(&RecursionCircuit::blank(&toy_key(inputs), proofs).unwrap());
        (circuit.size(), circuit.digest())
    };
    assert_eq!(
        pinned(1, 1),
        (5974, "8cbba3b62be8bee7ac15072cae0abf4f7a0eee865b5091f7f8456cbba55d15ba".into())
    );
    assert_eq!(
        pinned(2, 2),
        (13629, "ab15fa8f249fd751875fc558acc854fa50e1d9f02e235657a66a9eeaf7f426f1".into())
    );
}

#[test]
fn degenerate_proofs_satisfy_it() {
    let (zero, one, nine) = (Fr::ZERO, Fr::ONE, Fr::from(9));
    let no_sum = -Fr::from(11) / Fr::from(13);
    let no_target = (-Fr::from(6) / Fr::from(5) - Fr::from(11)) / Fr::from(13);
    assert_eq!(toy_target(no_target), zero);
    let cases = [
        ("A", nine, zero, one),
        ("B", nine, one, zero),
        ("C", nine, toy_target(nine), one),
        ("the inputs' sum", no_sum, one, one),
        ("the inputs' sum, A and B", no_sum, zero, zero),
        ("the inputs' sum and C", no_sum, Fr::from(2), Fr::from(3)),
        ("A and C", no_target, zero, one),
        ("A, B and C", no_target, zero, zero),
    ];
    for (identities, input, a, b) in cases {
        assert_eq!(toy_system(input, a, b).failing(), [""; 0], "with {identities} at the identity");
    }
}

/// The hints for one proof with one input are its bits, A and its preimage, B, and so on.
const INPUT_BITS: usize = 0;
const POINT_B: usize = 3;

#[test]
fn b_outside_g2_is_refused() {
    let mut circuit = toy_system(Fr::from(9), Fr::ZERO, Fr::ONE);
    let b = (1u64..).find_map(|x| G2Affine::get_point_from_x_unchecked(x.into(), true)).unwrap();
    assert!(b.is_on_curve() && !b.is_in_correct_subgroup_assuming_on_curve());
    circuit.set(HINT, POINT_B, &[b.x.c0, b.x.c1, b.y.c0, b.y.c1]);
    circuit.complete_without("in G2");
    circuit.assert_refused_by("in G2");
}

#[test]
fn an_input_plus_r_is_refused() {
    let mut circuit = toy_system(Fr::from(9), Fr::from(17), Fr::ONE);
    let mut integer = Fr::from(9).into_bigint();
    integer.add_with_carry(&Fr::MODULUS);
    let bits: Vec<Fq> = (0..253).map(|i| Fq::from(integer.get_bit(i))).collect();
    circuit.set(HINT, INPUT_BITS, &bits);
    circuit.values[1] = Fq::from_le_bytes_mod_order(&integer.to_bytes_le());
    circuit.complete_without("below r");
    circuit.assert_refused_by("below r");
}

#[test]
fn an_inner_circuit_may_have_no_inputs() {
    let (circuit, rng) = (Written(|_| Ok(())), &mut seeded_rng());
    let (key, vk) = Groth16::setup(circuit, rng).unwrap();
    let claims = [(Groth16::prove(&key, circuit, rng).unwrap(), vec![])];
    system(&RecursionCircuit::new(&vk, &claims).unwrap()).assert_forced();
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
    let forgeable = VerifyingKey { gamma_g2: key.vk.delta_g2, ..key.vk.clone() };
    for refusal in
        [RecursionCircuit::blank(&forgeable, 1), RecursionCircuit::new(&forgeable, &claims)]
    {
        assert!(refusal.unwrap_err().to_string().contains("its gamma and delta are equal"));
    }
}
