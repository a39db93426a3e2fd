//! Affine doublings of many points, each round of which shares one inversion: 5M + 2S each.

use super::words::{Word, words};
use crate::exec::Executor;
use crate::field::ring::{Linear, Ring};
use crate::field::tower::invert_all;
use crate::formulas::formula;
use crate::group::{Coordinate, Group, Prime};
use alloc::vec::Vec;
use ark_ff::Field;

/// A point, and the product of the earlier points' `y`.
type Doubling<G, B> = [Coordinate<G, B>; 3];

formula! {
    TakeOrdinate<G: Group>(product: &mut Coordinate<G, B>, point: &mut Doubling<G, B>) {
        point[2] = *product;
        *product = product.times(&point[1]);
    }
}

formula! {
    /// `inverse` is half that of the product up to this point.
    FinishDoubling<G: Group>(inverse: &mut Coordinate<G, B>, point: &mut Doubling<G, B>) {
        let [x, y, earlier] = point;
        let rise = G::SMALL_A.add_to(&x.squared().scaled(3), &x.unit());
        let slope = rise.times(inverse).times(earlier);
        *inverse = inverse.times(y);
        let new_x = slope.squared().minus_both(x, x);
        *y = slope.times(&x.minus(&new_x)).minus(y);
        *x = new_x;
    }
}

/// The words of some points of odd order, and then of their multiples by `2^span`, `2^(2 span)`, ...:
/// so many `tables` in all.
#[inline(never)]
pub(super) fn with_multiples<G: Group, E: Executor<Prime<G>>>(
    mut all: Vec<Word<G, E>>,
    tables: usize,
    span: usize,
) -> Vec<Word<G, E>> {
    type Scalar<G, E> = Coordinate<G, <E as Executor<Prime<G>>>::Base>;
    type Shape<G, E> = Doubling<G, <E as Executor<Prime<G>>>::Base>;

    let (executor, size, table) = (E::default(), words::<G, E>(), all.len());
    let value = |points: &[Word<G, E>]| {
        let mut value = executor.zeros::<Shape<G, E>>();
        // Spare jobs repeat the others.
        for (job, point) in (0..E::JOBS).zip(points.chunks_exact(size).cycle()) {
            E::write_job::<Shape<G, E>>(&mut value, job, 0, point);
        }
        value
    };
    let mut values: Vec<_> = all.chunks(E::JOBS * size).map(value).collect();
    let (one, nothing) =
        (executor.load::<_, Scalar<G, E>>(|_| G::BaseField::ONE), executor.zeros());
    all.reserve_exact((tables - 1) * table);
    all.resize(tables * table, E::ZERO_WORD);
    for table in all.chunks_exact_mut(table).skip(1) {
        for _ in 0..span {
            let mut product = one.clone();
            for value in &mut values {
                executor.run::<TakeOrdinate<G>>(&mut product, value, &nothing);
            }
            let mut inverses = executor.store::<G::BaseField, Scalar<G, E>>(&product);
            inverses.iter_mut().for_each(|product| *product = product.doubled());
            invert_all(&mut inverses);
            let mut inverse = executor.load::<_, Scalar<G, E>>(|job| inverses[job]);
            for value in values.iter_mut().rev() {
                executor.run::<FinishDoubling<G>>(&mut inverse, value, &nothing);
            }
        }
        for (i, point) in table.chunks_exact_mut(size).enumerate() {
            E::read_job::<Shape<G, E>>(&values[i / E::JOBS], i % E::JOBS, 0, point);
        }
    }
    all
}
