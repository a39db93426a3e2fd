//! Runs of squarings in compressed form.

use crate::exec::Executor;
use crate::field::ring::Ring;
use crate::field::{Timing, TowerField};
use crate::formulas::formula;
use crate::formulas::target_field::{CyclotomicOps, TargetField};
use alloc::vec::Vec;
use ark_ff::Field;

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
    BeginDecompression<F: TargetField>(numerator: &mut Quotient<F, B>, denominator: &mut Quotient<F, B>, compressed: &Compressed<F, B>) {
        [*numerator, *denominator] = F::CyclotomicOver::<B>::begin_decompression(compressed);
    }
}

formula! {
    /// A step of Montgomery's trick. On the way up `running` is the product of the denominators so
    /// far, and on the way down the inverse of that.
    ShareInversion<F: TargetField>(numerator: &mut Quotient<F, B>, running: &mut Quotient<F, B>, denominator: &Quotient<F, B>) {
        (*numerator, *running) = (numerator.times(running), running.times(denominator));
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

/// [`repeated_squares`], of which only one inversion leaves the lanes. `None` if a square has a zero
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
        let (mut numerator, mut denominator) = (executor.zeros(), executor.zeros());
        executor.run::<BeginDecompression<F>>(&mut numerator, &mut denominator, square);
        (numerator, denominator)
    };
    let mut fractions: Vec<_> = squares.iter().map(begin).collect();
    let mut running = fractions.first()?.1.clone();
    for (numerator, denominator) in &mut fractions[1..] {
        executor.run::<ShareInversion<F>>(numerator, &mut running, denominator);
    }
    let inverse =
        executor.store::<F::QuotientField, Quotient<F, E::Base>>(&running)[0].inverse()?;
    running = executor.load(|_| inverse);
    for (numerator, denominator) in fractions.iter_mut().rev() {
        executor.run::<ShareInversion<F>>(numerator, &mut running, denominator);
    }
    let finish = |(square, (quotient, _)): (&mut _, &(_, _))| {
        let mut f = executor.zeros();
        executor.run::<FinishDecompression<F>>(&mut f, square, quotient);
        f
    };
    Some(squares.iter_mut().zip(&fractions).map(finish).collect())
}
