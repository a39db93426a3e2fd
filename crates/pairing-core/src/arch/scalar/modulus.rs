//! The data that the 64-bit kernels work on.

use crate::arch::quadratic::Quadratic;
use ark_ff::{Fp, FpConfig};

/// A reduction takes any `w` with `|w| < (2^WIDE_BOUND_BITS - MOST_ADDENDS) p R`.
pub const WIDE_BOUND_BITS: u32 = 16;
/// The largest multiple of a reduced element that a reduction may add or subtract.
pub const MOST_ADDENDS: u64 = 8;
/// An operand of an unreduced product is a sum of at most `2^MOST_SLACK` reduced elements.
pub const MOST_SLACK: u32 = 10;

/// Fractional bits in the estimate of a quotient by `p`.
pub(in crate::arch) const QUOTIENT_FRACTION_BITS: u32 = 24;

/// An unreduced sum of products, in two's complement on `2N + 1` limbs.
///
/// The extra limb lets sums and differences go uncorrected, however few bits `p` leaves spare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Wide<const N: usize> {
    pub low: [u64; N],
    pub high: [u64; N],
    pub top: u64,
}

impl<const N: usize> Wide<N> {
    pub const ZERO: Self = Self { low: [0; N], high: [0; N], top: 0 };
}

/// A sum of products, as formulas hold it. Without this wrapper the compiler assumes that a kernel
/// keeps the address of its result, and copies it.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Unreduced<const N: usize>(pub Wide<N>);

/// Renames a kernel's two results in one move, which the compiler can leave out.
#[inline(always)]
pub(crate) fn as_quadratic<C, const N: usize>(pair: [Wide<N>; 2]) -> Quadratic<Unreduced<N>, C> {
    // SAFETY: `Quadratic` is `repr(C)` with two fields and a marker, and `Unreduced` is transparent.
    unsafe { core::mem::transmute_copy(&pair) }
}

/// Both coefficients, as a kernel for pairs takes them.
#[inline(always)]
pub(crate) fn as_pair<C, const N: usize>(wide: &Quadratic<Unreduced<N>, C>) -> &[Wide<N>; 2] {
    // SAFETY: as in `as_quadratic`.
    unsafe { &*core::ptr::from_ref(wide).cast() }
}

/// Whether an element of this field is its limbs and nothing else, whatever order Rust gives its fields.
const fn is_limbs<T: FpConfig<N>, const N: usize>() -> bool {
    size_of::<Fp<T, N>>() == size_of::<[u64; N]>() && align_of::<Fp<T, N>>() == align_of::<u64>()
}

/// The limbs of both coefficients.
#[inline(always)]
pub(crate) fn as_limbs<T: FpConfig<N>, C, const N: usize>(
    element: &Quadratic<Fp<T, N>, C>,
) -> &[[u64; N]; 2] {
    const { assert!(is_limbs::<T, N>()) };
    // SAFETY: `Quadratic` is `repr(C)` with two fields and a marker, and each field is its limbs.
    unsafe { &*core::ptr::from_ref(element).cast() }
}

/// The converse of [`as_limbs`], in one move that the compiler can leave out.
#[inline(always)]
pub(crate) fn as_elements<T: FpConfig<N>, C, const N: usize>(
    limbs: [[u64; N]; 2],
) -> Quadratic<Fp<T, N>, C> {
    const { assert!(is_limbs::<T, N>()) };
    // SAFETY: as in `as_limbs`, and any limbs make a valid `Fp`.
    unsafe { core::mem::transmute_copy(&limbs) }
}

/// An odd modulus `p` with its constants for `R = 2^(64 N)`. The assembly relies on the layout.
#[derive(Debug)]
#[repr(C)]
pub struct Modulus<const N: usize> {
    pub(crate) p: [u64; N],
    /// `R - p`.
    pub(in crate::arch) negated: [u64; N],
    /// `p << WIDE_BOUND_BITS`, which makes any value within the bound positive.
    pub(in crate::arch) bias: [u64; N],
    pub(in crate::arch) bias_top: u64,
    /// `-1 / p mod 2^64`.
    pub(in crate::arch) inverse: u64,
    /// `2^(64 + QUOTIENT_FRACTION_BITS) / (top limb of p + 1)`, rounded down.
    pub(in crate::arch) reciprocal: u64,
}

impl<const N: usize> Modulus<N> {
    pub const fn new(p: [u64; N], inverse: u64) -> Self {
        let (mut negated, mut bias) = ([0; N], [0; N]);
        let mut shifted_out = 0;
        let mut i = 0;
        while i < N {
            negated[i] = !p[i];
            bias[i] = p[i] << WIDE_BOUND_BITS | shifted_out;
            shifted_out = p[i] >> (64 - WIDE_BOUND_BITS);
            i += 1;
        }
        // p is odd, so this increment does not carry.
        negated[0] += 1;
        let reciprocal = ((1 << (64 + QUOTIENT_FRACTION_BITS)) / (p[N - 1] as u128 + 1)) as u64;
        Self { p, negated, bias, bias_top: shifted_out, inverse, reciprocal }
    }

    /// Whether the top limb of `p` is long enough for `reduce` to estimate its quotient within 1.
    pub const fn reduces_wide_sums(&self) -> bool {
        self.p[N - 1] >> QUOTIENT_FRACTION_BITS != 0
    }

    pub fn is_reduced(&self, a: &[u64; N]) -> bool {
        a.iter().rev().lt(self.p.iter().rev())
    }

    /// Whether `-p R <= w < p R`.
    pub fn is_product(&self, w: &Wide<N>) -> bool {
        matches!(w.top, 0 | u64::MAX) && self.is_reduced(&w.high.map(|limb| limb ^ w.top))
    }

    pub fn is_within_bound(&self, w: &Wide<N>) -> bool {
        let leading = i128::from(w.top as i64) << 64 | i128::from(w.high[N - 1]);
        leading.unsigned_abs()
            < u128::from(self.p[N - 1]) * u128::from((1 << WIDE_BOUND_BITS) - MOST_ADDENDS)
    }
}

/// Every assertion of a bound rests on these tests, so each must be able to fail.
#[cfg(test)]
mod tests {
    use super::*;

    const TOP: u64 = 1 << 60;
    /// The inverse plays no part in the bounds.
    const MODULUS: Modulus<2> = Modulus::new([5, TOP], 0);

    #[test]
    fn a_short_top_limb_cannot_reduce_wide_sums() {
        let reduces = |top| Modulus::new([1, top], 0).reduces_wide_sums();
        assert!(reduces(1 << 24) && !reduces((1 << 24) - 1));
    }

    #[test]
    fn reduced_means_below_the_modulus() {
        assert!([[4, TOP], [u64::MAX, TOP - 1]].iter().all(|a| MODULUS.is_reduced(a)));
        assert!(![[5, TOP], [0, TOP + 1]].iter().any(|a| MODULUS.is_reduced(a)));
    }

    #[test]
    fn products_are_bounded_on_both_sides() {
        let is_product = |high, top| MODULUS.is_product(&Wide { low: [0; 2], high, top });
        assert!(is_product([4, TOP], 0) && is_product([!4, !TOP], u64::MAX));
        assert!(!is_product([5, TOP], 0) && !is_product([!5, !TOP], u64::MAX));
        assert!(!is_product([0; 2], 1));
    }

    #[test]
    fn sums_are_bounded_on_both_sides() {
        let within = |leading: i128| {
            let (high, top) = ([0, leading as u64], (leading >> 64) as u64);
            MODULUS.is_within_bound(&Wide { low: [0; 2], high, top })
        };
        let bound = 65_528 * i128::from(TOP);
        assert!(within(0) && within(bound - 1) && within(1 - bound));
        assert!(!within(bound) && !within(-bound));
    }
}
