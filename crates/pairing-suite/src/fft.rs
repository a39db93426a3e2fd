//! The prover's transforms over the scalar field.

use super::back_ends::{on_all_back_ends, on_thread_pools};
use super::samples::random_scalars;
use ark_ff::{FftField, Field};
use pairing_core::internal::{Curve, vanishing_quotient};
use pairing_core::testing::arch::state::forced::Mode;

/// Lagrange's formula, for values at the powers of the root of unity.
fn interpolate<F: FftField>(values: &[F], z: F) -> F {
    let n = values.len() as u64;
    let root = F::get_root_of_unity(n).expect("the field has this domain");
    let points = std::iter::successors(Some(F::ONE), |&point| Some(point * root));
    let sum: F = values.iter().zip(points).map(|(&value, point)| value * point / (z - point)).sum();
    sum * (z.pow([n]) - F::ONE) / F::from(n)
}

pub fn quotients_hold_at_a_random_point<C: Curve>() {
    for bits in
        [0, 1, 2, 3, 4, 5, 6, 7, 11, 13].into_iter().filter(|&bits| bits <= C::Fr::TWO_ADICITY)
    {
        let (n, mut elements) = (1 << bits, random_scalars::<C::Fr>((2 << bits) + 1));
        let z = elements.pop().expect("there is one more");
        (elements[n / 2], elements[n + n / 3]) = (C::Fr::from(0u8), -C::Fr::ONE);
        let (a, b) = elements.split_at(n);
        let c: Vec<_> = a.iter().zip(b).map(|(a, b)| *a * b).collect();
        let difference = interpolate(a, z) * interpolate(b, z) - interpolate(&c, z);
        let expected = difference / (z.pow([n as u64]) - C::Fr::ONE);
        let holds = || {
            let quotient = vanishing_quotient(a, b, &|_| ());
            let value = quotient.iter().rev().fold(C::Fr::from(0u8), |sum, k| sum * z + k);
            quotient.len() == n && value == expected
        };
        on_all_back_ends(|mode| {
            assert!(mode == Mode::Model && bits > 6 || holds(), "2^{bits}, {mode:?}")
        });
        on_thread_pools(&|| assert!(holds(), "2^{bits}"));
    }
}
