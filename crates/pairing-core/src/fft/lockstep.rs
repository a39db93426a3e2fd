//! Multiples of many points, each by its own scalar. The points stay affine and take each step together,
//! so that it costs one inversion for all: 5M + 2S for a doubling, and 5M + S for an addition.

use crate::field::ring::{Linear, Ring};
use crate::field::{Timing, TowerField, VariableTime};
use crate::group::{Affine, Group, image, mul_in_subgroup};
use crate::support::wnaf::{Term, interleaved_digits};
use alloc::vec::Vec;
use ark_ec::{AffineRepr, CurveConfig};
use ark_ff::{Field, One, PrimeField};

type Point<G> = [<G as CurveConfig>::BaseField; 2];

/// The odd multiples in each point's table.
const ENTRIES: usize = 8;
/// Fewer points do not repay the inversions.
const FEWEST: usize = 32;

/// Doubles the `point` of each item, with no branch on any. None may have `y = 0`, as no point of odd
/// order has. `products` is working memory.
#[inline(never)]
pub(crate) fn double_all<G: Group, T: Timing, Item>(
    items: &mut [Item],
    point: impl Fn(&mut Item) -> &mut Point<G>,
    products: &mut Vec<G::BaseField>,
) {
    let mut product = G::BaseField::ONE;
    products.clear();
    for item in items.iter_mut() {
        products.push(product);
        product = product.times(&point(item)[1]);
    }
    let mut inverse = T::inverse(&product.doubled());
    for (item, earlier) in items.iter_mut().zip(products).rev() {
        let point = point(item);
        let [x, y] = &*point;
        let rise = G::SMALL_A.add_to(&x.squared().scaled(3), &G::BaseField::ONE);
        let slope = rise.times(earlier).times(&inverse);
        inverse = inverse.times(y);
        *point = secant_sum(point, x, &slope);
    }
}

/// The sum of `(x, y)` and the point with the abscissa `x2` on the line of this slope through it.
#[inline(never)]
pub(crate) fn secant_sum<F: TowerField>([x, y]: &[F; 2], x2: &F, slope: &F) -> [F; 2] {
    let x3 = slope.squared().minus_both(x, x2);
    [x3, slope.times(&x.minus(&x3)).minus(y)]
}

/// Adds each addend to the sum of its index. The two must differ in `x`.
#[inline(never)]
fn add_all<F: TowerField>(sums: &mut [[F; 2]], addends: &[(usize, [F; 2])]) {
    let (mut steps, mut product) = (Vec::with_capacity(addends.len()), F::ONE);
    for (index, [x2, y2]) in addends {
        let [x, y] = &sums[*index];
        let run = x2.minus(x);
        steps.push([y2.minus(y).times(&product), run]);
        product = product.times(&run);
    }
    let mut inverse = VariableTime::inverse(&product);
    for ((index, [x2, _]), [rise, run]) in addends.iter().zip(&steps).rev() {
        sums[*index] = secant_sum(&sums[*index], x2, &rise.times(&inverse));
        inverse = inverse.times(run);
    }
}

/// Multiplies each point of the subgroup by its scalar. Neighbours with one scalar share its recoding.
#[inline(never)]
pub(super) fn multiply_each<G: Group>(points: &mut [Affine<G>], scalars: &[G::ScalarField]) {
    let needs_work = |&i: &usize| !points[i].is_zero() && !scalars[i].is_one();
    let jobs: Vec<_> = (0..points.len()).filter(needs_work).collect();
    let mut results = Vec::new();
    if jobs.len() >= FEWEST {
        let bases = jobs.iter().map(|&i| [points[i].x, points[i].y]).collect();
        results = multiples::<G>(bases, &jobs.iter().map(|&i| scalars[i]).collect::<Vec<_>>());
    }
    for (job, &i) in jobs.iter().enumerate() {
        points[i] = match results.get(job) {
            Some(&Some([x, y])) => Affine::new_unchecked(x, y),
            _ => mul_in_subgroup(&points[i].into(), &scalars[i]).into(),
        };
    }
}

/// The multiples, or `None` where a sum meets equal or opposite points, or has no terms.
fn multiples<G: Group>(bases: Vec<Point<G>>, scalars: &[G::ScalarField]) -> Vec<Option<Point<G>>> {
    let runs: Vec<_> = scalars.chunk_by(|a, b| a == b).collect();
    let recode = |run: &&[G::ScalarField]| {
        interleaved_digits(&G::LATTICE.split(run[0].into_bigint().as_ref()), ENTRIES, true)
    };
    let recodings: Vec<_> = runs.iter().map(recode).collect();
    let of_each =
        recodings.iter().zip(&runs).flat_map(|(terms, run)| run.iter().map(|_| &terms[..]));
    let mut pending: Vec<&[Term]> = of_each.collect();

    let (mut sums, tables) = (bases.clone(), odd_multiples::<G>(bases));
    let summand = |job: usize, term: &Term| {
        let entry = &tables[term.entry % ENTRIES][job];
        let [x, y] = match term.entry / ENTRIES {
            0 => *entry,
            power => image::<G, 2>(entry.each_ref(), power),
        };
        [x, if term.negative { y.negated() } else { y }]
    };
    let top = recodings.iter().filter_map(|terms| terms.last()).map(|term| term.position).max();
    // Until its first term, and after a failure, a sum doubles some other point of the subgroup.
    let mut is_live = alloc::vec![false; sums.len()];
    let (mut products, mut addends) = (Vec::new(), Vec::new());
    for position in (0..=top.unwrap_or(0)).rev() {
        double_all::<G, VariableTime, _>(&mut sums, |sum| sum, &mut products);
        let is_due = |terms: &[Term]| terms.last().is_some_and(|term| term.position == position);
        let mut due: Vec<_> = (0..sums.len()).filter(|&job| is_due(pending[job])).collect();
        while !due.is_empty() {
            addends.clear();
            for &job in &due {
                let Some(term) = pending[job].split_off_last() else { continue };
                let addend = summand(job, term);
                if !is_live[job] {
                    (sums[job], is_live[job]) = (addend, true);
                } else if addend[0] == sums[job][0] {
                    (pending[job], is_live[job]) = (&[], false);
                } else {
                    addends.push((job, addend));
                }
            }
            add_all(&mut sums, &addends);
            due.retain(|&job| is_due(pending[job]));
        }
    }
    sums.into_iter().zip(is_live).map(|(sum, is_live)| is_live.then_some(sum)).collect()
}

/// The bases, then their triples, and so on.
fn odd_multiples<G: Group>(bases: Vec<Point<G>>) -> Vec<Vec<Point<G>>> {
    let mut doubles: Vec<_> = bases.iter().copied().enumerate().collect();
    double_all::<G, VariableTime, _>(&mut doubles, |(_, point)| point, &mut Vec::new());
    let mut tables = alloc::vec![bases];
    for entry in 1..ENTRIES {
        tables.push(tables[entry - 1].clone());
        add_all(&mut tables[entry], &doubles);
    }
    tables
}
