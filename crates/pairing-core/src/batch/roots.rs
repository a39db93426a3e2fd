//! Square roots in a prime field, with their long powers taken together.

use crate::exec::{Dispatcher, Executor, Task, Work};
use crate::field::PrimeBase;
use crate::field::prime::finish_root;
use crate::formulas::formula;
use crate::support::wnaf::{Term, cheapest_digits, odd_multiples, walk};
use alloc::vec::Vec;

pub(super) fn square_roots<F: PrimeBase>(squares: &[F]) -> Vec<Option<F>> {
    let in_lanes = Dispatcher::current().in_lanes(&Roots(squares), squares.len());
    in_lanes.unwrap_or_else(|| squares.iter().map(F::square_root).collect())
}

formula! {
    Square<P: PrimeBase>(x: &mut B) {
        *x = x.squared();
    }
}

formula! {
    Multiply<P: PrimeBase>(x: &mut B, other: &B) {
        *x = x.times(other);
    }
}

struct Roots<'a, F>(&'a [F]);

impl<F: PrimeBase> Task<F> for Roots<'_, F> {
    const WORK: Work = Work::Roots;
    type Output = Vec<Option<F>>;

    fn run<E: Executor<F>>(&self) -> Vec<Option<F>> {
        let executor = E::default();
        let (terms, entries) = cheapest_digits(F::TRACE_MINUS_ONE_DIV_TWO.as_ref(), false);
        let square = |x: &mut _| executor.update::<Square<F>>(x);
        let product = |a: &E::Value<E::Base>, b: &_| {
            let mut product = a.clone();
            executor.combine::<Multiply<F>>(&mut product, b);
            product
        };
        let roots = |squares: &'_ [F]| -> Vec<_> {
            let x = executor.load::<_, E::Base>(|job| squares[job % squares.len()]);
            let table = odd_multiples(x, entries, |x| product(x, x), product);
            let multiply =
                |x: &mut _, term: &Term| executor.combine::<Multiply<F>>(x, &table[term.entry]);
            let powers = walk(&terms, |term| table[term.entry].clone(), square, multiply);
            let powers = powers.unwrap_or_else(|| executor.load(|_| F::ONE));
            let root = |(square, power): (&F, _)| match square.is_zero() {
                true => Some(F::ZERO),
                false => finish_root(square, &power),
            };
            squares.iter().zip(executor.store::<F, E::Base>(&powers)).map(root).collect()
        };
        self.0.chunks(E::JOBS).flat_map(roots).collect()
    }
}
