//! Membership in G1 by two Tate pairings: Koshelev's test, on one Miller function as Dai, He,
//! Koshelev, Peng and Yang arrange it (ePrint 2024/1790).
//!
//! Let `H` be the points whose order divides the cofactor, and `n` the exponent of `H`. As `n`
//! divides `p - 1`, the Tate pairing of order `n` is a perfect pairing of `H` with `E / G1`. If `T`
//! and its image under `phi` generate `H`, then `P` is in G1 exactly when `T` pairs to 1 with both
//! `P` and `phi(P)`: when the Miller function of `T` is an `n`-th power at both.

use super::{Affine, Coordinate, Group, Prime};
use crate::curve::TateTest;
use crate::exec::{Dispatcher, Executor, Task, Work};
use crate::field::TowerField;
use crate::field::ring::{Flat, Ring};
use crate::field::tower::invert_all;
use crate::formulas::affine::{self, Line};
use crate::formulas::formula;
use crate::support::cache::cached;
use crate::support::wnaf::{Term, cheapest_digits, odd_multiples, walk};
use alloc::vec::Vec;
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{Field, PrimeField};
use core::iter::successors;
use num_bigint::BigUint;

/// Whether all of these points of the curve lie in the subgroup, for a group with a [`TateTest`].
#[inline(never)]
pub(super) fn all_pair_to_one<G: Group>(points: &[Affine<G>]) -> bool {
    Dispatcher::current().run(&Pairings(points), points.len())
}

/// The function with the divisor `n (T) - n (O)`, as a product of monic lines.
///
/// Let `f_j` have the divisor `j (T) - ([j] T) - (j - 1) (O)`. The inverse of `f_j^2` times the
/// tangent at `[j] T` is `f_(-2j)`, and that of `f_j` times the chord to `T` is `f_(-j-1)`. These
/// steps need no vertical lines, and lead from `f_1` or `f_(-1)` to `f_(n-1)`.
struct MillerFunction<F> {
    /// The abscissa of `T`.
    x: F,
    starts_negative: bool,
    steps: Vec<Step<F>>,
}

struct Step<F> {
    is_tangent: bool,
    line: Line<F>,
}

impl<F: TowerField> MillerFunction<F> {
    fn new<G: Group<BaseField = F>>(test: TateTest) -> Self {
        let point = Affine::<G>::get_point_from_x_unchecked(test.abscissa.into(), false);
        let point = point.expect("the abscissa of a Tate test is that of a point");
        let t = point.mul_bigint(G::ScalarField::MODULUS).into_affine();
        let earlier = |&j: &i64| (j.abs() > 1).then(|| if j % 2 == 0 { -j / 2 } else { -j - 1 });
        let mut indices: Vec<_> = successors(Some(i64::from(test.order) - 1), earlier).collect();
        let starts_negative = indices.pop() == Some(-1);
        let mut multiple = [[t.x, if starts_negative { t.y.negated() } else { t.y }]];
        let step = |j: &i64| {
            let is_tangent = j % 2 == 0;
            let mut lines = match is_tangent {
                true => affine::double_all(&mut multiple, G::SMALL_A),
                false => affine::add_all(&mut multiple, |_| [t.x, t.y]),
            };
            multiple[0][1] = multiple[0][1].negated();
            Step { is_tangent, line: lines.remove(0) }
        };
        Self { x: t.x, starts_negative, steps: indices.iter().rev().map(step).collect() }
    }

    /// A numerator and a denominator. The lines meet the curve only at multiples of `T`, so one of
    /// the two is zero only at a point outside the subgroup.
    fn at(&self, point: [&F; 2]) -> [F; 2] {
        let [x, y] = point;
        let vertical = x.minus(&self.x);
        let mut fraction = [F::ONE, if self.starts_negative { vertical } else { F::ONE }];
        for Step { is_tangent, line } in &self.steps {
            let value = y.plus(&line.constant).minus(&line.slope.times(x));
            let [above, below] = &fraction;
            fraction = match is_tangent {
                true => [below.squared(), above.squared().times(&value)],
                false => [*below, above.times(&value)],
            };
        }
        [fraction[0].times(&vertical), fraction[1]]
    }
}

struct Tables<F> {
    function: MillerFunction<F>,
    /// The digits of `(p - 1) / n`, and the size of their table.
    exponent: (Vec<Term>, usize),
}

fn tables<G: Group>() -> &'static Tables<G::BaseField> {
    cached(|| {
        let test = G::TATE_TEST.expect("only a group with a Tate test takes it");
        let exponent = (Into::<BigUint>::into(Prime::<G>::MODULUS) - 1u8) / test.order;
        Tables {
            function: MillerFunction::new::<G>(test),
            exponent: cheapest_digits(&exponent.to_u64_digits(), false),
        }
    })
}

/// The Miller function at each point and at its image, with 0 for a zero or a pole.
fn miller_values<G: Group>(points: &[Affine<G>]) -> Vec<[G::BaseField; 2]> {
    let function = &tables::<G>().function;
    let both = points.iter().filter(|point| !point.is_zero()).flat_map(|p| [*p, p.endomorphism(1)]);
    let (numerators, mut denominators): (Vec<_>, Vec<_>) =
        both.map(|point| function.at([&point.x, &point.y]).into()).unzip();
    invert_all::<G::BaseField>(&mut denominators);
    let quotient = |i: usize| denominators[i].times(&numerators[i]);
    (0..numerators.len() / 2).map(|i| [quotient(2 * i), quotient(2 * i + 1)]).collect()
}

// The two powers go in step, so that the processor overlaps their products.
formula! {
    SquareBoth<G: Group>(x: &mut [Coordinate<G, B>; 2]) {
        *x = [x[0].squared(), x[1].squared()];
    }
}

formula! {
    MultiplyBoth<G: Group>(x: &mut [Coordinate<G, B>; 2], other: &[Coordinate<G, B>; 2]) {
        *x = [x[0].times(&other[0]), x[1].times(&other[1])];
    }
}

struct Pairings<'a, G: Group>(&'a [Affine<G>]);

impl<G: Group> Task<Prime<G>> for Pairings<'_, G> {
    const WORK: Work = Work::Membership { degree: G::BaseField::DEGREE };
    type Output = bool;

    fn run<E: Executor<Prime<G>>>(&self) -> bool {
        let (executor, (terms, entries)) = (E::default(), &tables::<G>().exponent);
        let square = |x: &mut _| executor.update::<SquareBoth<G>>(x);
        let multiply = |x: &mut _, other: &_| executor.combine::<MultiplyBoth<G>>(x, other);
        let product = |a: &E::Value<[Coordinate<G, E::Base>; 2]>, b: &_| {
            let mut product = a.clone();
            multiply(&mut product, b);
            product
        };
        miller_values(self.0).chunks(E::JOBS).all(|values| {
            let x = executor.load(|job| values[job % values.len()]);
            let table = odd_multiples(x, *entries, |x| product(x, x), product);
            let first = |term: &Term| table[term.entry].clone();
            let powers = walk(terms, first, square, |x, term| multiply(x, &table[term.entry]));
            let powers = executor.store::<[G::BaseField; 2], _>(&powers.expect("n is below p"));
            powers.iter().all(|pairings| *pairings == [G::BaseField::ONE; 2])
        })
    }
}
