//! The transforms that each operation takes. One task serves them all, so that the passes are compiled
//! once.

use super::lists::{Lists, Side};
use super::pass::Direction;
use super::twiddles::Twiddles;
use super::{Domain, sweep};
use crate::exec::{Executor, Task, Work};
use crate::field::PrimeBase;
use crate::support::progress::{Report, fraction};
use alloc::vec::Vec;

/// The methods of [`Domain`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Operation {
    Evaluate,
    Interpolate,
    Quotient,
    Numerator,
}

pub(super) struct Transforms<'a, P> {
    pub domain: &'a Domain<P>,
    pub operation: Operation,
    pub lists: &'a [&'a [P]],
    pub report: Report<'a>,
}

impl<P: PrimeBase> Task<P> for Transforms<'_, P> {
    const WORK: Work = Work::Transforms;
    type Output = Vec<P>;

    #[inline(never)]
    fn run<E: Executor<P>>(&self) -> Vec<P> {
        let (&Domain { bits, root, shift }, operation) = (self.domain, self.operation);
        let n = self.domain.size() as u64;
        let [back, over_n, over_shift] = [root, P::from(n), shift].map(|x| x.inverse_or_zero());
        // Transforms the first so many lists.
        let transform = |lists: &mut Lists<P, E>, count: usize, direction, shift| {
            let root = if direction == Direction::Split { root } else { back };
            sweep::transform(lists, 0..count, direction, &Twiddles::new(bits, shift, root));
            (0..count).for_each(|_| (self.report)(fraction(1, 6)));
        };

        // Each merging leaves a factor of `n`, which the weights take out at the end.
        let side = if operation == Operation::Evaluate { Side::Coefficients } else { Side::Values };
        let lists = &mut Lists::new(self.lists, side);
        let (side, weights) = match operation {
            Operation::Evaluate => {
                transform(lists, 1, Direction::Split, shift);
                (Side::Values, [P::ONE, P::ZERO])
            }
            Operation::Interpolate => {
                transform(lists, 1, Direction::Merge, over_shift);
                (Side::Coefficients, [over_n, P::ZERO])
            }
            Operation::Numerator => {
                transform(lists, 3, Direction::Merge, P::ONE);
                transform(lists, 3, Direction::Split, shift);
                lists.multiply_first_by_second();
                (Side::Values, [over_n.squared(), over_n])
            }
            // With `p = a b mod (x^n - shift^n)`, which the coset gives, the quotient is
            // `(p - c) / (shift^n - 1)`.
            Operation::Quotient => {
                transform(lists, 3, Direction::Merge, P::ONE);
                transform(lists, 2, Direction::Split, shift);
                lists.multiply_first_by_second();
                transform(lists, 1, Direction::Merge, over_shift);
                let factor = over_n.times(&shift.pow([n]).minus(&P::ONE).inverse_or_zero());
                (Side::Coefficients, [factor.times(&over_n.squared()), factor])
            }
        };
        lists.first_minus_last(weights, side)
    }
}
