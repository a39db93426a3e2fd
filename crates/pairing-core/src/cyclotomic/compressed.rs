//! Runs of squarings in compressed form.

use crate::exec::Executor;
use crate::field::ring::Ring;
use crate::field::tower::invert_all;
use crate::field::{Timing, TowerField};
use crate::formulas::formula;
use crate::formulas::target_field::{CyclotomicOps, TargetField};
use alloc::vec::Vec;
use ark_ff::Zero;

type Prime<F> = <F as TowerField>::Prime;
pub(super) type Shape<F, E> = <F as TargetField>::CyclotomicOver<<E as Executor<Prime<F>>>::Base>;
pub(super) type Value<F, E> = <E as Executor<Prime<F>>>::Value<Shape<F, E>>;
type Compressed<F, B> = <<F as TargetField>::CyclotomicOver<B> as CyclotomicOps>::Compressed;
type Quotient<F, B> = <<F as TargetField>::CyclotomicOver<B> as CyclotomicOps>::Quotient;

formula! {
    Compress<F: TargetField>(compressed: &mut Compressed<F, B>, f: &F::CyclotomicOver<B>) {
        *compressed = f.compressed::<false>();
    }
}

formula! {
    SquareCompressed<F: TargetField>(compressed: &mut Compressed<F, B>) {
        *compressed = F::CyclotomicOver::<B>::compressed_squared::<false>(compressed);
    }
}

formula! {
    BeginDecompression<F: TargetField>(fraction: &mut [Quotient<F, B>; 2], compressed: &Compressed<F, B>) {
        *fraction = F::CyclotomicOver::<B>::begin_decompression(compressed);
    }
}

formula! {
    FinishDecompression<F: TargetField>(f: &mut F::CyclotomicOver<B>, compressed: &mut Compressed<F, B>, quotient: &Quotient<F, B>) {
        *f = F::CyclotomicOver::<B>::finish_decompression(compressed, quotient);
    }
}

/// Squares `value`, and keeps a copy at each of the increasing positions.
fn copies_at<V: Clone>(
    mut value: V,
    positions: &[usize],
    square: impl Fn(&mut V, usize),
) -> Vec<V> {
    let mut reached = 0;
    let advance = |&position: &usize| {
        square(&mut value, position - reached);
        reached = position;
        value.clone()
    };
    positions.iter().map(advance).collect()
}

/// The powers of a cyclotomic element by `2^position`, for increasing positions.
#[inline(never)]
pub fn repeated_squares<F: TargetField, T: Timing>(f: &F, positions: &[usize]) -> Vec<F> {
    let square = |c: &mut _, count| (0..count).for_each(|_| *c = F::compressed_squared::<true>(c));
    F::decompress::<T>(&copies_at(f.compressed::<true>(), positions, square))
}

/// [`repeated_squares`], of which only the division leaves the lanes. `None` if a square has a zero
/// where the usual formula divides.
#[inline(never)]
pub(super) fn squares_in_lanes<F: TargetField, E: Executor<F::Prime>>(
    executor: &E,
    f: &Value<F, E>,
    positions: &[usize],
) -> Option<Vec<Value<F, E>>> {
    let mut compressed = executor.zeros();
    executor.combine::<Compress<F>>(&mut compressed, f);
    let mut squares = copies_at(compressed, positions, |c, count| {
        executor.repeat::<SquareCompressed<F>>(c, count)
    });
    let begin = |square: &_| {
        let mut fraction = executor.zeros();
        executor.combine::<BeginDecompression<F>>(&mut fraction, square);
        executor.store::<[F::QuotientField; 2], [Quotient<F, E::Base>; 2]>(&fraction)[0].into()
    };
    let (numerators, mut denominators): (Vec<F::QuotientField>, Vec<F::QuotientField>) =
        squares.iter().map(begin).unzip();
    if denominators.iter().any(Zero::is_zero) {
        return None;
    }
    invert_all(&mut denominators);
    let finish = |(i, square): (usize, &mut _)| {
        let (mut f, quotient) = (executor.zeros(), numerators[i].times(&denominators[i]));
        executor.run::<FinishDecompression<F>>(&mut f, square, &executor.load(|_| quotient));
        f
    };
    Some(squares.iter_mut().enumerate().map(finish).collect())
}
