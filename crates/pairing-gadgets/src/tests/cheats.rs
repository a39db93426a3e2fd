//! For each guard, witnesses that break it alone: each is refused, and passes with the guard taken out.

use super::verifiers::signatures;
use super::*;
use crate::groth16::key_digest;
use crate::point::Finite;
use crate::{G1Var, coordinates, kzg, new_packed_inputs};
use ark_ff::{AdditiveGroup, BigInteger, Field, PrimeField};
use ark_r1cs_std::fields::fp::FpVar;
use ark_r1cs_std::prelude::{AllocationMode, EqGadget};
use bls12_377::{Fq2, G1Config, G2Config};
use circuit_audit::{HINT, UNNAMED};

/// Declares a test for each guard, and lists the guards.
macro_rules! cheats {
    ($($guard:literal => fn $name:ident($parameter:ident) $body:block)*) => {
        const GUARDS: &[&str] = &[$($guard),*];
        $(
            #[test]
            fn $name() {
                let $parameter: &str = $guard;
                $body
            }
        )*
    };
}

/// A guard can only refuse, where a step gives a variable its value. So a constraint that forces nothing
/// is a guard, and must be in a section that has a cheat.
#[test]
fn every_guard_has_a_cheat() {
    let (trapdoor, inputs) = (Trapdoor::new(1), [Fr::from(9)]);
    let (key, proof) = (trapdoor.key(), trapdoor.proof(&inputs, 17, 19));
    let both_kinds = |cs: &System| {
        let digest = FpVar::new_input(cs.clone(), || Ok(key_digest(&key)))?;
        VerifyingKeyVar::with_digest(cs.clone(), &digest, 1, || Ok(&key))?;
        let point = witness(cs, g1(1))?;
        point.enforce_equal(&G1Var::constant(g1(1))?)?;
        point.enforce_not_equal(&G1Var::zero())?;
        let choices = booleans(cs, &[true, false])?;
        VerifyingKeyVar::one_of(&[key.clone(), Trapdoor::new(0).key()], &choices)
    };
    let circuit = groth16(both_kinds, &proof, &inputs);
    assert!(!circuit.assert_forced().contains(&UNNAMED));
    let mut guards = circuit.guards();
    guards.retain(|name| ![HINT, UNNAMED].contains(name));
    let mut listed = GUARDS.to_vec();
    listed.sort_unstable();
    assert_eq!(guards, listed);
}

/// The hints of a Groth16 circuit with one input under a constant key, in order.
const INPUT_BITS: usize = 0;
const POINT_B: usize = 3;
const RESIDUE: usize = 6;

fn one_proof(trapdoor: &Trapdoor, proof: &Proof, input: Fr) -> Circuit {
    groth16(|_| VerifyingKeyVar::constant(&trapdoor.key()), proof, &[input])
}

/// Changes the public input, and its bits to match.
fn set_input(circuit: &mut Circuit, integer: <Fr as PrimeField>::BigInt) {
    circuit.values[1] = Fq::from_le_bytes_mod_order(&integer.to_bytes_le());
    let bits: Vec<Fq> = (0..253).map(|i| Fq::from(integer.get_bit(i))).collect();
    circuit.set(HINT, INPUT_BITS, &bits);
}

fn variable_key(secrets: [i64; 4]) -> Circuit {
    let key = Trapdoor { secrets, ..Trapdoor::new(0) }.key();
    record(|cs| Ok(VerifyingKeyVar::new_input(cs, 0, || Ok(&key)).map(drop)?))
}

fn variable_kzg_key([g, h, secret_h]: [i64; 3]) -> Circuit {
    record(|cs| {
        let g2 = [trusted(&cs, g2(h))?, trusted(&cs, g2(secret_h))?];
        Ok(kzg::VerifyingKeyVar::from_unbound_points(trusted(&cs, g1(g))?, g2).map(drop)?)
    })
}

fn on_curve_only<G: Group>(x: G::BaseField, y: G::BaseField) -> Circuit {
    let point = || Ok(Affine::<G>::new_unchecked(x, y));
    record(|cs| {
        PointVar::new_variable_without_subgroup_check(cs, point, AllocationMode::Witness).map(drop)
    })
}

cheats! {
    "on the curve" => fn a_point_off_its_curve(guard) {
        // (4x, 8y) is on y^2 = x^3 + 64, and has order r there. So it passes the test for G1.
        let twisted = |point: G1Affine| [point.x * Fq::from(4), point.y * Fq::from(8)];
        let mut circuit = record(|cs| witness(&cs, g1(crate::seed::U - 1)).map(drop));
        circuit.set(HINT, 0, &twisted(g1(crate::seed::U - 1)));
        circuit.set(HINT, 1, &twisted(g1(1)));
        circuit.complete_without(guard);
        circuit.assert_refused_by(guard);

        // The test for G2 uses b itself, so there the equation is tried alone. With y = 0, a point
        // would be a second form of the identity.
        on_curve_only::<G2Config>(g2(1).x, g2(2).y).assert_refused_by(guard);
        on_curve_only::<G2Config>(Fq2::ONE, Fq2::ZERO).assert_refused_by(guard);
        on_curve_only::<G1Config>(-Fq::ONE, Fq::ZERO).assert_refused_by(guard);
    }

    "in G1" => fn a_point_outside_g1(guard) {
        // A point of order 3 added to A or C leaves the pairings as they were.
        let (trapdoor, input) = (Trapdoor::new(1), Fr::from(9));
        let proof = trapdoor.proof(&[input], 17, 19);
        let shifted = |point: G1Affine| (point + G1Affine::new_unchecked(Fq::ZERO, Fq::ONE)).into_affine();
        for proof in [Proof { a: shifted(proof.a), ..proof }, Proof { c: shifted(proof.c), ..proof }] {
            one_proof(&trapdoor, &proof, input).assert_refused_by(guard);
        }
        // A hint outside G1 does not help: its multiple is only the point's part in G1.
        let mut circuit = record(|cs| witness(&cs, shifted(g1(crate::seed::U - 1))).map(drop));
        circuit.set(HINT, 1, &coordinates(&shifted(g1(1))));
        circuit.complete_without(guard);
        circuit.assert_refused_by(guard);
    }

    "in G2" => fn a_point_outside_g2(guard) {
        // With A at the identity, the pairings hold for any B.
        let (trapdoor, input) = (Trapdoor::new(1), Fr::from(9));
        let mut circuit = one_proof(&trapdoor, &trapdoor.proof(&[input], 0, 1), input);
        circuit.set(HINT, POINT_B, &coordinates::<G2Config>(&outside()));
        circuit.complete_without(guard);
        circuit.assert_refused_by(guard);
    }

    "a chord joins two points" => fn a_slope_of_zero_over_zero(guard) {
        // No point of either curve meets itself in the chains for u and u - 1, so the step is tried alone.
        let mut circuit = record(|cs| {
            let finite = |point: G1Var| Finite { x: point.x, y: point.y };
            let [p, q] = [finite(trusted(&cs, g1(1))?), finite(trusted(&cs, g1(1))?)];
            p.along(&p.guarded_chord_slope(&q)?, &q.x).map(drop)
        });
        // The slope comes after the guard's inverse, and before the sum's x and y.
        let slope = circuit.variables(guard)[0].end;
        let (x, y) = g1(1).xy().unwrap();
        for m in [5, 6].map(Fq::from) {
            let sum_x = m.square() - x.double();
            circuit.values[slope..].copy_from_slice(&[m, sum_x, m * (x - sum_x) - y]);
            circuit.assert_refused_by(guard);
        }
    }

    "zero test" => fn a_false_identity_flag(guard) {
        for (logarithm, flag) in [(0, Fq::ZERO), (1, Fq::ONE)] {
            let mut circuit = record(|cs| trusted(&cs, g1(logarithm)).map(drop));
            for inverse in [Fq::ZERO, Fq::ONE, g1(1).y.inverse().unwrap()] {
                circuit.set(guard, 0, &[flag, inverse]);
                circuit.assert_only_breaks(guard);
            }
        }
    }

    "a bit is 0 or 1" => fn a_bit_of_two(guard) {
        let mut circuit = record(|cs| ScalarVar::new_input(cs, || Ok(Fr::from(2))).map(drop));
        let lowest = circuit.variables(HINT)[0].start;
        circuit.values[lowest..lowest + 2].copy_from_slice(&[Fq::from(2), Fq::ZERO]);
        circuit.complete_without(guard);
        circuit.assert_refused_by(guard);
    }

    "below r" => fn an_input_plus_r(guard) {
        let (trapdoor, input) = (Trapdoor::new(1), Fr::from(9));
        let mut circuit = one_proof(&trapdoor, &trapdoor.proof(&[input], 17, 19), input);
        let mut integer = input.into_bigint();
        integer.add_with_carry(&Fr::MODULUS);
        set_input(&mut circuit, integer);
        circuit.complete_without(guard);
        circuit.assert_refused_by(guard);
    }

    "bits of the integer" => fn bits_of_another_integer(guard) {
        let single = record(|cs| ScalarVar::new_input(cs, || Ok(Fr::from(9))).map(drop));
        let packed = record(|cs| new_packed_inputs(cs, &[Fr::from(9); 2]).map(drop));
        for (mut circuit, input) in [(single, 1), (packed.clone(), 1), (packed, 2)] {
            circuit.values[input] += Fq::from(2).pow([300]);
            circuit.assert_refused_by(guard);
        }
    }

    "lines are taken at the point" => fn the_inputs_sum_replaced_by_the_identity(guard) {
        // The sum is the identity for the input -11. Its proof must not serve for 9.
        let (trapdoor, input) = (Trapdoor { bases: vec![11, 1], ..Trapdoor::new(0) }, Fr::from(-11));
        let mut circuit = one_proof(&trapdoor, &trapdoor.proof(&[input], 17, 19), input);
        set_input(&mut circuit, Fr::from(9).into_bigint());
        circuit.complete_without(guard);
        circuit.assert_only_breaks(guard);
        // With the guard, the sum's lines are forced, and the pairings fail.
        circuit.complete_without(PRODUCT);
        circuit.assert_refused_by(PRODUCT);
    }

    "a Boolean has its value" => fn a_false_boolean(guard) {
        let mut circuit = record(|cs| trusted(&cs, g1(1))?.is_zero().map(drop));
        circuit.set(guard, 0, &[Fq::ONE]);
        circuit.assert_only_breaks(guard);
    }

    "the product of pairings is 1" => fn a_false_proof(guard) {
        let (trapdoor, input) = (Trapdoor::new(1), Fr::from(9));
        let mut circuit = one_proof(&trapdoor, &trapdoor.proof(&[input], 17, 19), Fr::from(10));
        circuit.assert_refused_by(guard);
        // A residue of zeros is the unit w. Its square has no form, so the first step has no solution.
        circuit.set(HINT, RESIDUE, &[Fq::ZERO; 6]);
        circuit.complete_without(guard);
        assert!(circuit.failing().contains(&UNNAMED));
    }

    "not the identity" => fn the_identity_in_a_key(guard) {
        for secrets in [[0, 3, 5, 7], [2, 0, 5, 7], [2, 3, 0, 7], [2, 3, 5, 0]] {
            variable_key(secrets).assert_refused_by(guard);
        }
        for (key, message) in [(0, 5), (3, 0)] {
            signatures(key, message, 0).iter().for_each(|circuit| circuit.assert_refused_by(guard));
        }
        for logarithms in [[0, 1, 5], [1, 0, 5], [1, 1, 0]] {
            variable_kzg_key(logarithms).assert_refused_by(guard);
        }
    }

    "the key's points are unrelated" => fn a_key_under_which_anyone_can_forge(guard) {
        for sign in [1, -1] {
            for secrets in [[2, 3, 3 * sign, 7], [2, 3, 5, 3 * sign], [2, 3, 5, 5 * sign]] {
                variable_key(secrets).assert_refused_by(guard);
            }
            variable_kzg_key([1, 1, sign]).assert_refused_by(guard);
        }
    }

    "the key has its digest" => fn a_key_of_the_provers_own(guard) {
        let [key, own] = [2, 4].map(|alpha| Trapdoor { secrets: [alpha, 3, 5, 7], ..Trapdoor::new(0) }.key());
        let circuit = record(|cs| {
            let digest = FpVar::new_input(cs.clone(), || Ok(key_digest(&key)))?;
            Ok(VerifyingKeyVar::with_digest(cs, &digest, 0, || Ok(&own)).map(drop)?)
        });
        circuit.assert_refused_by(guard);
    }

    "one key is chosen" => fn no_key_or_two(guard) {
        let keys = [Trapdoor::new(0).key(), Trapdoor::new(1).key()];
        for choices in [[false; 2], [true; 2]] {
            let circuit = record(|cs| Ok(VerifyingKeyVar::one_of(&keys, &booleans(&cs, &choices)?).map(drop)?));
            circuit.assert_refused_by(guard);
        }
    }

    "an unused input is zero" => fn an_input_that_the_key_ignores(guard) {
        let keys = [Trapdoor::new(0).key(), Trapdoor::new(1).key()];
        let shorter = |cs: &System| VerifyingKeyVar::one_of(&keys, &booleans(cs, &[true, false])?);
        groth16(shorter, &Trapdoor::new(0).proof(&[], 17, 19), &[Fr::from(9)]).assert_refused_by(guard);
    }

    "equal points" => fn unequal_points_as_equal(guard) {
        let lambda = Fr::from(crate::seed::U).square() - Fr::ONE;
        for other in [-Fr::ONE, lambda] {
            record(|cs| trusted(&cs, g1(1))?.enforce_equal(&trusted(&cs, g1(other))?)).assert_refused_by(guard);
        }
    }

    "unequal points" => fn equal_points_as_unequal(guard) {
        record(|cs| trusted(&cs, g1(1))?.enforce_not_equal(&trusted(&cs, g1(1))?)).assert_refused_by(guard);
    }
}
