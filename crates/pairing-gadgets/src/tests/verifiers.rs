//! The verifiers on true and false statements, their sizes, and the keys that they refuse.

use super::*;
use crate::groth16::{key_coordinates, key_digest};
use crate::{G1Var, G2Var, bls, kzg};
use ark_ff::{AdditiveGroup, Field, UniformRand};
use ark_r1cs_std::fields::fp::FpVar;
use ark_r1cs_std::prelude::EqGadget;
use ark_relations::gr1cs::{ConstraintLayer, ConstraintSystem};
use pairing_suite::seeded_rng;
use tracing_subscriber::layer::SubscriberExt;

type Allocate<'a> = &'a dyn Fn(&System) -> Result<VerifyingKeyVar, Error>;

/// The counts of `docs/gadgets.md`.
#[test]
fn groth16_verifies_under_each_kind_of_key() {
    let (trapdoor, inputs) = (Trapdoor::new(1), [Fr::rand(&mut seeded_rng())]);
    let (key, proof) = (trapdoor.key(), trapdoor.proof(&inputs, 17, 19));
    let other = Trapdoor { secrets: [3, 4, 6, 8], ..Trapdoor::new(1) }.key();
    let kinds: [Allocate<'_>; 4] = [
        &|_| VerifyingKeyVar::constant(&key),
        &|cs| {
            VerifyingKeyVar::one_of(&[other.clone(), key.clone()], &booleans(cs, &[false, true])?)
        },
        &|cs| VerifyingKeyVar::new_input(cs.clone(), 1, || Ok(&key)),
        &|cs| {
            let digest = FpVar::new_input(cs.clone(), || Ok(key_digest(&key)))?;
            VerifyingKeyVar::with_digest(cs.clone(), &digest, 1, || Ok(&key))
        },
    ];
    let circuits = kinds.map(|kind| {
        groth16(kind, &proof, &[inputs[0] + Fr::ONE]).assert_only_breaks(PRODUCT);
        let circuit = groth16(kind, &proof, &inputs);
        circuit.assert_forced();
        circuit
    });
    assert_eq!(circuits[2].inputs()[1..], key_coordinates(&key));
    assert_eq!(circuits.map(|circuit| circuit.size()), [5974, 10325, 13561, 16910]);
}

#[test]
fn each_input_has_a_fixed_cost() {
    let sizes = [0, 1, 2].map(|count| {
        let (trapdoor, inputs) = (Trapdoor::new(count), vec![Fr::from(9); count]);
        let (key, proof) = (trapdoor.key(), trapdoor.proof(&inputs, 17, 19));
        let kinds: [Allocate<'_>; 2] = [&|_| VerifyingKeyVar::constant(&key), &|cs| {
            VerifyingKeyVar::new_input(cs.clone(), count, || Ok(&key))
        }];
        kinds.map(|kind| {
            let circuit = groth16(kind, &proof, &inputs);
            assert!(circuit.failing().is_empty());
            circuit.size()
        })
    });
    assert_eq!([0, 1].map(|kind| sizes[2][kind] - sizes[1][kind]), [841, 2656]);
}

#[test]
fn degenerate_proofs_verify_under_a_variable_key() {
    // The last base is the identity, and so are the inputs' sum and B.
    let trapdoor = Trapdoor { bases: vec![11, 1, 0], ..Trapdoor::new(0) };
    let (key, inputs) = (trapdoor.key(), [Fr::from(-11), Fr::from(4)]);
    let variable = |cs: &System| VerifyingKeyVar::new_unbound_witness(cs.clone(), 2, || Ok(&key));
    groth16(variable, &trapdoor.proof(&inputs, 1, 0), &inputs).assert_forced_but_for(&[BELOW_R]);
}

#[test]
fn a_chosen_key_has_its_own_count_of_inputs() {
    let trapdoors = [Trapdoor::new(0), Trapdoor { secrets: [3, 4, 6, 8], ..Trapdoor::new(1) }];
    let keys = trapdoors.each_ref().map(Trapdoor::key);
    for (chosen, input) in [(0, Fr::ZERO), (1, Fr::from(9))] {
        let key = |cs: &System| {
            let key = VerifyingKeyVar::one_of(&keys, &booleans(cs, &[chosen == 0, chosen == 1])?)?;
            FpVar::new_input(cs.clone(), || Ok(Fq::from(chosen)))?
                .enforce_equal(&key.input_count()?)?;
            Ok(key)
        };
        let proof_under = |i: u8| trapdoors[usize::from(i)].proof(&[input], 17, 19);
        groth16(key, &proof_under(chosen), &[input]).assert_forced();
        groth16(key, &proof_under(1 - chosen), &[input]).assert_only_breaks(PRODUCT);
    }
}

#[test]
fn constant_keys_are_refused_with_the_reason() {
    let reason = |key: VerifyingKey| {
        let error = VerifyingKeyVar::constant(&key).unwrap_err();
        let listed = VerifyingKeyVar::one_of(
            &[Trapdoor::new(1).key(), key],
            &[Boolean::TRUE, Boolean::FALSE],
        );
        assert_eq!(listed.unwrap_err(), error);
        error.to_string()
    };
    let with = |secrets: [i64; 4]| Trapdoor { secrets, ..Trapdoor::new(1) }.key();
    for secrets in [[0, 3, 5, 7], [2, 0, 5, 7], [2, 3, 0, 7], [2, 3, 5, 0]] {
        assert!(reason(with(secrets)).contains("the identity"));
    }
    for (sign, word) in [(1, "are equal"), (-1, "are opposite")] {
        for secrets in [[2, 3, 3 * sign, 7], [2, 3, 5, 3 * sign], [2, 3, 5, 5 * sign]] {
            assert!(reason(with(secrets)).contains(word));
        }
    }
    let key = Trapdoor::new(1).key();
    assert!(reason(VerifyingKey { delta_g2: outside(), ..key.clone() }).contains("subgroup"));
    assert!(
        reason(VerifyingKey { gamma_abc_g1: vec![outside()], ..key.clone() }).contains("subgroup")
    );
    assert!(reason(VerifyingKey { gamma_abc_g1: vec![], ..key }).contains("no point"));

    let reason = |g: G1Affine, h: [G2Affine; 2]| {
        kzg::VerifyingKeyVar::constant(g, h).unwrap_err().to_string()
    };
    for [g, h, secret] in [[0, 1, 5], [1, 0, 5], [1, 1, 0]] {
        assert!(reason(g1(g), [g2(h), g2(secret)]).contains("the identity"));
    }
    assert!(reason(g1(1), [g2(1), g2(-1)]).contains("its g2 and secret_g2 are opposite"));
    assert!(reason(g1(1), [g2(1), outside()]).contains("subgroup"));
}

#[test]
fn wrong_counts_are_named() {
    let (cs, trapdoor) = (ConstraintSystem::new_ref(), Trapdoor::new(1));
    let key = trapdoor.key();
    let proof = ProofVar::new_constant(cs.clone(), trapdoor.proof(&[], 1, 1)).unwrap();
    let errors = [
        VerifyingKeyVar::constant(&key).unwrap().enforce_proof(&proof, &[]).unwrap_err(),
        VerifyingKeyVar::new_input(cs, 2, || Ok(&key)).unwrap_err(),
        VerifyingKeyVar::one_of(&[], &[]).unwrap_err(),
        VerifyingKeyVar::one_of(&[key.clone(), key], &[Boolean::TRUE]).unwrap_err(),
    ];
    let expected = [
        "the key takes 1 public inputs, not 0",
        "the key takes 1 public inputs, not 2",
        "there is no key to choose",
        "a choice among 2 keys takes 2 Booleans, not 1",
    ];
    assert_eq!(errors.map(|error| error.to_string()), expected);
}

/// Opens `f = c0 + c1 X + c2 X^2` at `point`, under the secret 5, and claims a value that is off by `error`.
fn opening(c: [i64; 3], point: i64, error: i64) -> Circuit {
    let f = |x: i64| c[0] + c[1] * x + c[2] * x * x;
    record(|cs| {
        let key = kzg::VerifyingKeyVar::constant(g1(1), [g2(1), g2(5)])?;
        let (commitment, proof) =
            (witness(&cs, g1(f(5)))?, witness(&cs, g1(c[1] + c[2] * (5 + point)))?);
        key.enforce_opening(
            &commitment,
            &scalar(&cs, point)?,
            &scalar(&cs, f(point) + error)?,
            &proof,
        )
    })
}

#[test]
fn kzg_openings_verify() {
    let circuit = opening([1, 2, 3], 4, 0);
    circuit.assert_forced();
    // The zero polynomial, a constant one, and the points zero and the secret.
    for (polynomial, point) in [([0, 0, 0], 4), ([7, 0, 0], 4), ([1, 2, 3], 0), ([1, 2, 3], 5)] {
        assert!(opening(polynomial, point, 0).failing().is_empty());
    }
    opening([1, 2, 3], 4, 1).assert_refused_by(PRODUCT);
    assert_eq!(circuit.size(), 6095);
}

/// The circuits with the signature in G2 and in G1, for these logarithms.
pub fn signatures(key: i64, message: i64, signature: i64) -> [Circuit; 2] {
    [
        record(|cs| {
            let message = G2Var::new_input(cs.clone(), || Ok(g2(message)))?;
            bls::enforce_signature_in_g2(
                &witness(&cs, g1(key))?,
                &message,
                &witness(&cs, g2(signature))?,
            )
        }),
        record(|cs| {
            let message = G1Var::new_input(cs.clone(), || Ok(g1(message)))?;
            bls::enforce_signature_in_g1(
                &witness(&cs, g2(key))?,
                &message,
                &witness(&cs, g1(signature))?,
            )
        }),
    ]
}

#[test]
fn bls_signatures_verify() {
    signatures(3, 5, 16).iter().for_each(|circuit| circuit.assert_refused_by(PRODUCT));
    let sizes = signatures(3, 5, 15).map(|circuit| {
        circuit.assert_forced();
        circuit.size()
    });
    assert_eq!(sizes, [5561, 4363]);
}

#[test]
fn arkworks_names_the_guard_that_fails() {
    // The audit's subscriber comes first: while tracing has only one, other threads may cache their lack of it.
    record(|_| Ok(()));
    let subscriber = tracing_subscriber::registry().with(ConstraintLayer::default());
    let trace = tracing::subscriber::with_default(subscriber, || {
        let cs = ConstraintSystem::new_ref();
        witness::<bls12_377::G2Config>(&cs, outside()).unwrap();
        cs.which_is_unsatisfied().unwrap().unwrap()
    });
    assert!(trace.contains("in G2"), "{trace}");
}
