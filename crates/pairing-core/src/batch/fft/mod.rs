//! Fourier transforms over a prime field, and the quotient that a prover takes by them.
//!
//! To evaluate a polynomial is to *split* its remainder by `x^2h - t^2` into those by `x^h - t` and
//! `x^h + t`, level after level, until each is a value. To interpolate is to *merge* them again. Each
//! remainder is a *block* with one twiddle `t`, and a coset changes only the twiddles, so no pass
//! scales. Values lie in bit-reversed order, which they get as they enter the lanes.

mod butterflies;
mod lists;
mod pass;
mod sweep;
mod twiddles;

use crate::exec::{Dispatcher, Executor, Task, Work};
use crate::field::PrimeBase;
use crate::support::threads::{self, Report};
use alloc::vec::Vec;
use core::ops::Range;
use lists::Lists;
use pass::Direction;
use twiddles::Twiddles;

/// The coefficients of `(a b - c) / (x^n - 1)`, from the values of `a` and `b` at the powers of
/// arkworks' root of unity of order `n`, where `c` takes their products. It takes six transforms.
///
/// # Panics
/// If the lengths differ, or if the field has no domain of radix 2 of that size.
pub fn vanishing_quotient<P: PrimeBase>(a: &[P], b: &[P], report: Report<'_>) -> Vec<P> {
    let fits = a.len().is_power_of_two() && a.len().ilog2() <= P::TWO_ADICITY;
    assert!(fits && a.len() == b.len(), "the lists do not fill a domain");
    Dispatcher::current().run(&Quotient { a, b, report }, a.len())
}

/// The lowest `bits` bits of `index`, in reverse.
fn reversed(index: usize, bits: u32) -> usize {
    index.reverse_bits().unbounded_shr(usize::BITS - bits)
}

struct Quotient<'a, P> {
    a: &'a [P],
    b: &'a [P],
    report: Report<'a>,
}

impl<P: PrimeBase> Task<P> for Quotient<'_, P> {
    const WORK: Work = Work::Transforms;
    type Output = Vec<P>;

    /// With `p = a b mod (x^n - g^n)`, which the coset of `g` gives, it is `(p - c) / (g^n - 1)`.
    #[inline(never)]
    fn run<E: Executor<P>>(&self) -> Vec<P> {
        let (n, bits, g) = (self.a.len() as u64, self.a.len().ilog2(), P::GENERATOR);
        let root = (bits..P::TWO_ADICITY).fold(P::TWO_ADIC_ROOT_OF_UNITY, |root, _| root.squared());
        let [back, over_n, over_g] = [root, P::from(n), g].map(|x| x.inverse_or_zero());
        let transform = |lists: &mut Lists<P, E>, which: Range<usize>, direction, shift, root| {
            sweep::transform(lists, which.clone(), direction, &Twiddles::new(bits, shift, root));
            which.for_each(|_| (self.report)(threads::fraction(1, 6)));
        };

        let mut lists = Lists::with_products(self.a, self.b);
        transform(&mut lists, 0..3, Direction::Merge, P::ONE, back);
        transform(&mut lists, 0..2, Direction::Split, g, root);
        lists.multiply_first_by_second();
        transform(&mut lists, 0..1, Direction::Merge, over_g, back);
        // Merging leaves a factor of `n`: once in `c`, and three times in `p`.
        let factor = over_n.times(&g.pow([n]).minus(&P::ONE).inverse_or_zero());
        lists.first_minus_last([factor.times(&over_n.squared()), factor])
    }
}
