//! Batches of claims, and single equations. The code is the same on every curve, so one runs these.

use super::samples::{G1, G2, outside_points};
use super::seeded_rng;
use ark_ec::AffineRepr;
use ark_ff::CyclotomicMultSubgroup;
use pairing_core::internal::Curve;
use pairing_core::verifier::{Claims, Equation, FalseClaims, PublicInputs, Rejection};
use pairing_core::{Engine, G2Prepared};

/// `e([k] G, H) = e(G, [3] H)`.
fn is_three<C: Curve<TargetField: CyclotomicMultSubgroup>>(k: u8) -> Equation<Engine<C>> {
    let (g, h) = (G1::<C>::generator(), G2::<C>::generator());
    Equation::new().scaled_pair(k.into(), g, h).pair(-g, h * C::Fr::from(3u8))
}

pub fn one_equation_is_judged_exactly<C: Curve<TargetField: CyclotomicMultSubgroup>>() {
    assert_eq!(is_three::<C>(3).verify(), Ok(()));
    assert_eq!(is_three::<C>(1).verify(), Err(Rejection::FalseEquation));
    assert_eq!(Equation::<Engine<C>>::new().verify(), Err(Rejection::EmptyEquation(0)));
}

pub fn each_kind_of_false_claim_is_named<C: Curve<TargetField: CyclotomicMultSubgroup>>() {
    let (inputs, partner) = ([1u8, 2].map(C::Fr::from), G2Prepared::from(G2::<C>::generator()));
    let verdict = |count| {
        let claims = Claims {
            count,
            equations: &|claim| match claim {
                1 => vec![is_three::<C>(2), is_three(4)],
                2 => Vec::new(),
                3 => vec![is_three(2), Equation::new()],
                _ => vec![is_three(2), is_three(3)],
            },
            untested: Some(&|claim| match claim {
                4 => (outside_points()[..1].to_vec(), Vec::new()),
                5 => (Vec::new(), outside_points()[..1].to_vec()),
                _ => (vec![G1::<C>::generator()], vec![G2::<C>::generator()]),
            }),
            inputs: Some(PublicInputs {
                bases: &[G1::<C>::generator()],
                partner: &partner,
                of_claim: &|claim| match claim {
                    6 => &inputs[1..],
                    7 => &inputs[..],
                    _ => &inputs[..1],
                },
            }),
        };
        claims.verify(&mut seeded_rng())
    };
    assert_eq!(verdict(0), Err(FalseClaims::EmptyBatch));
    assert_eq!(verdict(1), Ok(()));
    assert_eq!(verdict(9), Err(FalseClaims::At((1..=7).collect())));
}
