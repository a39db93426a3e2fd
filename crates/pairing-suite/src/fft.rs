//! The transforms over the scalar field.

use super::back_ends::{on_all_back_ends, on_thread_pools};
use super::samples::random_scalars;
use ark_ff::{FftField, Field, batch_inversion};
use pairing_core::PrimeBase;
use pairing_core::fft::{Domain, Error};
use pairing_core::internal::Curve;
use pairing_core::testing::arch::state::forced::Mode;
use std::iter::successors;

fn horner<F: Field>(coefficients: &[F], z: F) -> F {
    coefficients.iter().rev().fold(F::ZERO, |sum, k| sum * z + k)
}

/// Lagrange's formula at `z`, for values at the `n` powers of `root`.
fn interpolator<F: Field>(n: usize, root: F, z: F) -> impl Fn(&[F]) -> F {
    // `w^i / (z - w^i)`.
    let back = root.inverse().expect("a root of unity");
    let quotients = successors(Some(z), |&quotient| Some(quotient * back));
    let mut weights: Vec<_> = quotients.take(n).map(|quotient| quotient - F::ONE).collect();
    batch_inversion(&mut weights);
    let factor = (z.pow([n as u64]) - F::ONE) / F::from(n as u64);
    move |values| factor * values.iter().zip(&weights).map(|(&v, weight)| v * weight).sum::<F>()
}

fn products<F: Field>(a: &[F], b: &[F]) -> Vec<F> {
    a.iter().zip(b).map(|(a, b)| *a * b).collect()
}

/// Sizes in bits: each short one, and two that take more than one sweep.
fn sizes<F: FftField>() -> impl Iterator<Item = u32> {
    [0, 1, 2, 3, 4, 5, 6, 7, 11, 13].into_iter().filter(|&bits| bits <= F::TWO_ADICITY)
}

pub fn quotients_hold_at_a_random_point<C: Curve>() {
    for bits in sizes::<C::Fr>() {
        let (n, mut elements) = (1 << bits, random_scalars::<C::Fr>((2 << bits) + 1));
        let z = elements.pop().expect("there is one more");
        (elements[n / 2], elements[n + n / 3]) = (C::Fr::from(0u8), -C::Fr::ONE);
        let (a, b) = elements.split_at(n);
        let root = C::Fr::get_root_of_unity(n as u64).expect("the field has this domain");
        let at_z = interpolator(n, root, z);
        let expected =
            (at_z(a) * at_z(b) - at_z(&products(a, b))) / (z.pow([n as u64]) - C::Fr::ONE);
        let coset = Domain::new(n).and_then(|domain| domain.with_shift(C::Fr::GENERATOR));
        let holds = || {
            let quotient = coset.and_then(|coset| coset.quotient(a, b, &|_| ()));
            quotient.is_ok_and(|quotient| quotient.len() == n && horner(&quotient, z) == expected)
        };
        on_all_back_ends(|mode| {
            assert!(mode == Mode::Model && bits > 6 || holds(), "2^{bits}, {mode:?}")
        });
        on_thread_pools(&|| assert!(holds(), "2^{bits}"));
    }
}

/// On a coset of another root of unity than arkworks'.
pub fn transforms_agree_with_horner<C: Curve>() {
    for bits in sizes::<C::Fr>().filter(|&bits| bits < 13) {
        let (n, mut elements) = (1 << bits, random_scalars::<C::Fr>((2 << bits) + 2));
        let [z, shift] = [(); 2].map(|()| elements.pop().expect("there are two more"));
        let (a, b) = elements.split_at(n);
        let root = C::Fr::get_root_of_unity(n as u64).expect("the field has this domain").pow([3]);
        let domain = Domain::with_root(root).and_then(|domain| domain.with_shift(shift)).unwrap();
        let (on_coset, at_z) = (interpolator(n, root, z / shift), interpolator(n, root, z));
        let short = &a[..n - n / 4];
        // The numerator has twice the degree, so it is compared at some of the points.
        let numerators = [0, n / 3, n - 1].map(|i| {
            let at = interpolator(n, root, shift * root.pow([i as u64]));
            (i, at(a) * at(b) - at(&products(a, b)))
        });
        let plain = Domain::with_root(root).unwrap();
        assert_eq!(horner(&plain.interpolate(b).unwrap(), z), at_z(b), "2^{bits}");
        let best = Mode::Native(pairing_core::backend());
        on_all_back_ends(|mode| {
            if bits > 6 && mode != best {
                return;
            }
            let case = format!("2^{bits}, {mode:?}");
            assert_eq!(on_coset(&domain.evaluate(short).unwrap()), horner(short, z), "{case}");
            assert_eq!(horner(&domain.interpolate(b).unwrap(), z), on_coset(b), "{case}");
            let values = domain.numerator(a, b, &|_| ()).unwrap();
            assert!(numerators.iter().all(|&(i, value)| values[i] == value), "{case}");
        });
    }
}

pub fn misfits_are_refused<F: PrimeBase>() {
    for points in [(1 << F::TWO_ADICITY) + 1, usize::MAX] {
        assert_eq!(Domain::<F>::new(points), Err(Error::TooLarge { points }));
    }
    for root in [F::ZERO, F::GENERATOR] {
        assert_eq!(Domain::with_root(root), Err(Error::NotARoot));
    }
    let (domain, ones) = (Domain::<F>::new(3).unwrap(), [F::ONE; 5]);
    assert_eq!(domain.with_shift(F::ZERO), Err(Error::ZeroShift));
    assert_eq!(domain.evaluate(&ones), Err(Error::Length { found: 5, size: 4 }));
    let too_short = Err(Error::Length { found: 3, size: 4 });
    assert_eq!(domain.interpolate(&ones[..3]), too_short);
    assert_eq!(domain.numerator(&ones[..4], &ones[..3], &|_| ()), too_short);
    let unshifted = domain.with_shift(domain.root()).unwrap();
    assert_eq!(unshifted.quotient(&ones[..4], &ones[..4], &|_| ()), Err(Error::NotACoset));
}
