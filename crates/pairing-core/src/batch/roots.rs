//! Square roots, with their long powers taken together.

use crate::exec::{Dispatcher, Executor, Task, Work};
use crate::field::prime::finish_root;
use crate::field::{PrimeBase, TowerField};
use crate::formulas::formula;
use crate::support::wnaf::{Term, cheapest_digits, odd_multiples, walk};
use alloc::vec::Vec;
use ark_ff::{Field, PrimeField, Zero};

pub(super) fn square_roots<F: TowerField>(squares: &[F]) -> Vec<Option<F>> {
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

impl<F: TowerField> Task<F::Prime> for Roots<'_, F> {
    const WORK: Work = Work::Roots { degree: F::DEGREE };
    type Output = Vec<Option<F>>;

    fn run<E: Executor<F::Prime>>(&self) -> Vec<Option<F>> {
        assert!(F::DEGREE == 1, "an extension takes its roots through its norm");
        let executor = E::default();
        let (terms, entries) = cheapest_digits(F::Prime::TRACE_MINUS_ONE_DIV_TWO.as_ref(), false);
        let square = |x: &mut _| executor.update::<Square<F::Prime>>(x);
        let product = |a: &E::Value<E::Base>, b: &_| {
            let mut product = a.clone();
            executor.combine::<Multiply<F::Prime>>(&mut product, b);
            product
        };
        let roots = |squares: &'_ [F]| -> Vec<_> {
            let x = executor.load::<_, E::Base>(|job| squares[job % squares.len()]);
            let table = odd_multiples(x, entries, |x| product(x, x), product);
            let multiply = |x: &mut _, term: &Term| {
                executor.combine::<Multiply<F::Prime>>(x, &table[term.entry])
            };
            let powers = walk(&terms, |term| table[term.entry].clone(), square, multiply);
            let powers = powers.unwrap_or_else(|| executor.load(|_| F::Prime::ONE));
            let root = |(square, power): (&F, _)| match square.coefficient(0) {
                square if square.is_zero() => Some(F::ZERO),
                square => finish_root(square, &power).map(F::from_base_prime_field),
            };
            squares.iter().zip(executor.store::<F::Prime, E::Base>(&powers)).map(root).collect()
        };
        self.0.chunks(E::JOBS).flat_map(roots).collect()
    }
}
