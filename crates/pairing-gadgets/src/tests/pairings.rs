//! Products of pairings, whose truth follows from the points' logarithms.

use super::*;
use crate::{G1Var, G2Var, enforce_pairing_product};
use ark_relations::gr1cs::SynthesisError;

/// The product for pairs with these logarithms. Bit `2i` of `constants` makes the G1 point of pair `i`
/// a constant, and bit `2i + 1` its G2 point.
fn enforce(cs: &System, pairs: &[(i64, i64)], constants: u32) -> Result<()> {
    let mut points = Vec::new();
    for (i, &(a, b)) in pairs.iter().enumerate() {
        let is_constant = |side: usize| constants >> (2 * i + side) & 1 == 1;
        let p = if is_constant(0) { G1Var::constant(g1(a)) } else { trusted(cs, g1(a)) };
        let q = if is_constant(1) { G2Var::constant(g2(b)) } else { trusted(cs, g2(b)) };
        points.push((p?, q?));
    }
    enforce_pairing_product(&points.iter().map(|(p, q)| (p, q)).collect::<Vec<_>>())
}

#[test]
fn constants_and_variables_mix() {
    for constants in [0b0000, 0b1001, 0b1110, 0b0111] {
        record(|cs| enforce(&cs, &[(6, 5), (-10, 3)], constants)).assert_forced();
        record(|cs| enforce(&cs, &[(6, 5), (10, 3)], constants)).assert_refused_by(PRODUCT);
    }
}

/// With these, the first residue or a running value is the identity of the torus.
#[test]
fn degenerate_products_have_a_witness() {
    let products: [&[(i64, i64)]; 5] =
        [&[(0, 1)], &[(1, 0)], &[(0, 0), (0, 2)], &[(1, 1), (-1, 1)], &[(1, 1), (1, -1)]];
    for pairs in products {
        for constants in [0, 0b1010] {
            record(|cs| enforce(&cs, pairs, constants)).assert_forced();
        }
    }
    // The constant pairs multiply to the identity.
    record(|cs| enforce(&cs, &[(0, 1), (1, 1), (-1, 1)], 0b111110)).assert_forced();
}

#[test]
fn an_identity_hides_no_other_pair() {
    for pairs in [[(0, 1), (1, 1)], [(1, 0), (1, 1)]] {
        record(|cs| enforce(&cs, &pairs, 0b1000)).assert_refused_by(PRODUCT);
    }
}

#[test]
fn constants_alone_are_judged_at_once() {
    let judge = |pairs: &[(i64, i64)]| enforce(&System::None, pairs, u32::MAX);
    assert_eq!([judge(&[]), judge(&[(0, 0)]), judge(&[(6, 5), (-10, 3)])], [Ok(()); 3]);
    assert_eq!(judge(&[(6, 5), (10, 3)]), Err(SynthesisError::Unsatisfiable));
}

#[test]
fn a_sum_in_g2_pairs_too() {
    let circuit = record(|cs| {
        let sum = trusted(&cs, g2(2))?.plus(&trusted(&cs, g2(3))?)?;
        let [p, minus_p] = [g1(1), g1(-1)].map(G1Var::constant);
        enforce_pairing_product(&[(&p?, &sum), (&minus_p?, &G2Var::constant(g2(5))?)])
    });
    circuit.assert_forced();
}
