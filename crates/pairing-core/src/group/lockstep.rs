//! Multiples of many points, each by its own scalar. The points stay affine and take each step together,
//! so that it costs one inversion for all: 5M + 2S for a doubling, and 5M + S for an addition.

use super::{Affine, Group, image, mul_in_subgroup};
use crate::field::ring::{Linear, Ring, SmallConstant};
use crate::field::{Timing, TowerField, VariableTime};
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
    if items.is_empty() {
        return;
    }
    let mut product = G::BaseField::ONE;
    products.clear();
    for item in items.iter_mut() {
        products.push(product);
        product = product.times(&point(item)[1]);
    }
    // Where `a = 0` the slope is `3 x^2 / 2y`, and one factor of 3 serves for all.
    let has_a = const { !matches!(G::SMALL_A, SmallConstant::ZERO) };
    let mut inverse = T::inverse(&product.doubled());
    inverse = if has_a { inverse } else { inverse.scaled(3) };
    for (item, earlier) in items.iter_mut().zip(products).rev() {
        let point = point(item);
        let [x, y] = &*point;
        let mut rise = x.squared();
        if has_a {
            rise = G::SMALL_A.add_to(&rise.scaled(3), &G::BaseField::ONE);
        }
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

/// Each rise over its run, and then that run, in 4M. `None` if a run is zero.
#[inline(always)]
fn slopes<F: TowerField>(steps: impl ExactSizeIterator<Item = [F; 2]>) -> Option<Vec<[F; 2]>> {
    if steps.len() == 0 {
        return Some(Vec::new());
    }
    let (mut slopes, mut product) = (Vec::with_capacity(steps.len()), F::ONE);
    for [rise, run] in steps {
        slopes.push([rise.times(&product), run]);
        product = product.times(&run);
    }
    if product.is_zero() {
        return None;
    }
    let mut inverse = VariableTime::inverse(&product);
    for [slope, run] in slopes.iter_mut().rev() {
        (*slope, inverse) = (slope.times(&inverse), inverse.times(run));
    }
    Some(slopes)
}

/// Points, each after the index of the sum that it goes into.
type Addends<F> = [(usize, [F; 2])];

/// The slope of each chord, with a spare element.
#[inline(never)]
fn chords<F: TowerField>(sums: &[[F; 2]], addends: &Addends<F>) -> Option<Vec<[F; 2]>> {
    slopes(addends.iter().map(|(i, [x, y])| [y.minus(&sums[*i][1]), x.minus(&sums[*i][0])]))
}

/// `p + q` for each sum `p` that has an addend `q`. `None` if two of them share their `x`.
fn add_all<F: TowerField>(sums: &mut [[F; 2]], addends: &Addends<F>) -> Option<()> {
    for ((i, [x, _]), [slope, _]) in addends.iter().zip(&chords(sums, addends)?) {
        sums[*i] = secant_sum(&sums[*i], x, slope);
    }
    Some(())
}

/// [`add_all`] for `2p + q`, in 9M + 2S. It takes `(p + q) + p`, and skips the first sum's `y`
/// (Eisentraeger, Lauter and Montgomery, CT-RSA 2003).
#[inline(never)]
fn double_and_add_all<F: TowerField>(sums: &mut [[F; 2]], addends: &Addends<F>) -> Option<()> {
    let mut firsts = chords(sums, addends)?;
    let seconds = slopes(addends.iter().zip(&mut firsts).map(|((i, [x2, _]), [slope, x3])| {
        let [x, y] = &sums[*i];
        *x3 = slope.squared().minus_both(x, x2);
        [y.doubled(), x.minus(x3)]
    }))?;
    for ((i, _), ([first, x3], [second, _])) in addends.iter().zip(firsts.iter().zip(&seconds)) {
        sums[*i] = secant_sum(&sums[*i], x3, &second.minus(first));
    }
    Some(())
}

/// Multiplies each point of the subgroup by its scalar. Neighbours with one scalar share its recoding.
#[inline(never)]
pub(crate) fn multiply_each<G: Group>(points: &mut [Affine<G>], scalars: &[G::ScalarField]) {
    let needs_work = |&i: &usize| !points[i].is_zero() && !scalars[i].is_one();
    let jobs: Vec<_> = (0..points.len()).filter(needs_work).collect();
    let mut results = None;
    if jobs.len() >= FEWEST {
        let bases = jobs.iter().map(|&i| [points[i].x, points[i].y]).collect();
        results = multiples::<G>(bases, &jobs.iter().map(|&i| scalars[i]).collect::<Vec<_>>());
    }
    for (job, &i) in jobs.iter().enumerate() {
        points[i] = match &results {
            Some(results) => Affine::new_unchecked(results[job][0], results[job][1]),
            None => mul_in_subgroup(&points[i].into(), &scalars[i]).into(),
        };
    }
}

/// `None` if a scalar is zero, or is one of the few whose sum meets equal or opposite points.
fn multiples<G: Group>(bases: Vec<Point<G>>, scalars: &[G::ScalarField]) -> Option<Vec<Point<G>>> {
    let runs: Vec<_> = scalars.chunk_by(|a, b| a == b).collect();
    let recode = |run: &&[G::ScalarField]| {
        interleaved_digits(&G::LATTICE.split(run[0].into_bigint().as_ref()), ENTRIES, true)
    };
    let recodings: Vec<_> = runs.iter().map(recode).collect();
    let of_each =
        recodings.iter().zip(&runs).flat_map(|(terms, run)| run.iter().map(|_| &terms[..]));
    let mut pending: Vec<&[Term]> = of_each.collect();

    let tables = odd_multiples::<G>(bases)?;
    let summand = |job: usize, term: &Term| {
        let entry = &tables[term.entry % ENTRIES][job];
        let [x, y] = match term.entry / ENTRIES {
            0 => *entry,
            power => image::<G, 2>(entry.each_ref(), power),
        };
        [x, if term.negative { y.negated() } else { y }]
    };
    // Each sum starts as its highest term, and waits until the walk is below that.
    let (mut sums, mut starts) = (Vec::new(), Vec::new());
    for (job, terms) in pending.iter_mut().enumerate() {
        let highest = terms.split_off_last()?;
        sums.push(summand(job, highest));
        starts.push(highest.position);
    }
    let (mut products, mut addends) = (Vec::new(), Vec::new());
    for position in (0..=*starts.iter().max()?).rev() {
        let mut take = |job: usize| {
            pending[job].last().filter(|term| term.position == position)?;
            Some((job, summand(job, pending[job].split_off_last()?)))
        };
        let (mut only_doubled, mut due) = (Vec::with_capacity(sums.len()), Vec::new());
        addends.clear();
        for (job, sum) in sums.iter_mut().enumerate() {
            if starts[job] == position {
                due.push(job);
            } else if starts[job] > position {
                match take(job) {
                    Some(addend) => addends.push(addend),
                    None => only_doubled.push(sum),
                }
            }
        }
        double_all::<G, VariableTime, _>(&mut only_doubled, |sum| sum, &mut products);
        double_and_add_all(&mut sums, &addends)?;
        // Several parts of a scalar may have a term here.
        due.extend(addends.iter().map(|(job, _)| job));
        while !due.is_empty() {
            addends.clear();
            addends.extend(due.drain(..).filter_map(&mut take));
            add_all(&mut sums, &addends)?;
            due.extend(addends.iter().map(|(job, _)| job));
        }
    }
    Some(sums)
}

/// The bases, then their triples, and so on.
fn odd_multiples<G: Group>(bases: Vec<Point<G>>) -> Option<Vec<Vec<Point<G>>>> {
    let mut doubles: Vec<_> = bases.iter().copied().enumerate().collect();
    double_all::<G, VariableTime, _>(&mut doubles, |(_, point)| point, &mut Vec::new());
    let mut tables = alloc::vec![bases];
    for entry in 1..ENTRIES {
        tables.push(tables[entry - 1].clone());
        add_all(&mut tables[entry], &doubles)?;
    }
    Some(tables)
}
