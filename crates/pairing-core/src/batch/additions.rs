//! A batch of affine additions that share one inversion: 5M + 1S each.

use super::words::{Word, words};
use crate::exec::{Executor, Starts};
use crate::field::ring::{Flat, Linear, Ring};
use crate::field::tower::invert_all;
use crate::formulas::formula;
use crate::group::{Coordinate, Group, Prime};
use alloc::{vec, vec::Vec};
use ark_ff::Field;

/// Two points, the denominator of their slope, and its numerator times all earlier denominators.
type Addition<G, B> = [Coordinate<G, B>; 6];
const OTHER_Y: usize = 3;
const RUN: usize = 4;

formula! {
    /// Each difference starts from the first point, which spares a plan a change of sign.
    FindRun<G: Group>(product: &mut Coordinate<G, B>, addition: &mut Addition<G, B>) {
        addition[RUN] = addition[0].minus(&addition[2]);
        TakeRun::<G>::apply::<B>(product, addition, &[]);
    }
}

formula! {
    NegateOther<G: Group>(addition: &mut Addition<G, B>) {
        addition[OTHER_Y] = addition[OTHER_Y].negated();
    }
}

formula! {
    /// The numerator's product waits for nothing here, so it fills the gaps in the chain of runs.
    TakeRun<G: Group>(product: &mut Coordinate<G, B>, addition: &mut Addition<G, B>) {
        let [_, y1, _, y2, run, rise] = addition;
        *rise = y1.minus(y2).times(product);
        *product = product.times(run);
    }
}

formula! {
    /// Leaves the sum in the first point. `inverse` is that of the runs up to this one.
    Finish<G: Group>(inverse: &mut Coordinate<G, B>, addition: &mut Addition<G, B>) {
        let [x1, y1, x2, _, run, rise] = addition;
        let slope = rise.times(inverse);
        *inverse = inverse.times(run);
        let x = slope.squared().minus_both(x1, x2);
        *y1 = slope.times(&x1.minus(&x)).minus(y1);
        *x1 = x;
    }
}

formula! {
    /// The other `y` and the run that make a chord's slope the tangent's. The run is zero if the
    /// points are opposite.
    Tangent<G: Group>(addition: &mut Addition<G, B>) {
        let [x, y, _, other_y, run, _] = addition;
        *run = y.plus(other_y);
        let one = x.unit();
        *other_y = y.minus(&G::SMALL_A.add_to(&x.squared().scaled(3), &one));
    }
}

type Shape<G, E> = Addition<G, <E as Executor<Prime<G>>>::Base>;
type Scalar<G, E> = Coordinate<G, <E as Executor<Prime<G>>>::Base>;
type Value<G, E, T> = <E as Executor<Prime<G>>>::Value<T>;

pub(super) struct Additions<G: Group, E: Executor<Prime<G>>> {
    executor: E,
    one: Value<G, E, Scalar<G, E>>,
    /// The product of the runs of the values that are full.
    product: Value<G, E, Scalar<G, E>>,
    /// Addition `i` is job `i % JOBS` of value `i / JOBS`.
    values: Vec<Value<G, E, Shape<G, E>>>,
}

impl<G: Group, E: Executor<Prime<G>>> Additions<G, E> {
    const DEGREE: usize = G::BaseField::DEGREE;

    pub fn new() -> Self {
        let executor = E::default();
        let one: Value<G, E, Scalar<G, E>> = executor.load(|_| G::BaseField::ONE);
        Self { product: one.clone(), one, executor, values: Vec::new() }
    }

    /// Sets the points of an addition. Those of a batch are set in order, from 0.
    #[inline(always)]
    pub fn set(&mut self, index: usize, first: &[Word<G, E>], [x, y]: [&[Word<G, E>]; 2]) {
        if index / E::JOBS == self.values.len() {
            self.grow();
        }
        let (value, size) = (&mut self.values[index / E::JOBS], words::<G, E>());
        E::write_job::<Shape<G, E>>(value, index % E::JOBS, 0, &first[..size]);
        E::write_job::<Shape<G, E>>(value, index % E::JOBS, 2 * Self::DEGREE, &x[..size / 2]);
        E::write_job::<Shape<G, E>>(value, index % E::JOBS, 3 * Self::DEGREE, &y[..size / 2]);
        if let Some(next) = self.values.get(index / E::JOBS + 1) {
            E::prefetch::<Shape<G, E>>(next, index % E::JOBS);
        }
        if (index + 1).is_multiple_of(E::JOBS) {
            self.find_run(index / E::JOBS);
        }
    }

    /// [`set`](Self::set) for a whole value, from the addition `index` on. Each point has its start in
    /// a list, and the second ones may be negated.
    #[inline(always)]
    pub fn set_value(
        &mut self,
        index: usize,
        points: [(&[Word<G, E>], &Starts); 2],
        negative: bool,
    ) {
        let index = index / E::JOBS;
        if index == self.values.len() {
            self.grow();
        }
        let ([first, second], value) = (points, &mut self.values[index]);
        E::gather::<Shape<G, E>>(value, 0..2 * Self::DEGREE, first.0, first.1);
        E::gather::<Shape<G, E>>(value, 2 * Self::DEGREE..4 * Self::DEGREE, second.0, second.1);
        if negative {
            self.executor.update::<NegateOther<G>>(value);
        }
        if let Some(next) = self.values.get(index + 1) {
            (0..E::JOBS).for_each(|job| E::prefetch::<Shape<G, E>>(next, job));
        }
        self.find_run(index);
    }

    /// Takes a value as soon as it is full: it is then in the nearest cache, and its products hide
    /// the wait for the next points.
    #[inline(never)]
    fn find_run(&mut self, value: usize) {
        let nothing = self.executor.zeros();
        self.executor.run::<FindRun<G>>(&mut self.product, &mut self.values[value], &nothing);
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self) {
        self.values.push(self.executor.zeros());
    }

    /// Reads the first point of an addition: after [`add`](Self::add), its sum.
    #[inline(always)]
    pub fn read(&self, index: usize, point: &mut [Word<G, E>]) {
        let point = &mut point[..words::<G, E>()];
        E::read_job::<Shape<G, E>>(&self.values[index / E::JOBS], index % E::JOBS, 0, point);
    }

    /// [`read`](Self::read) for a whole value, from the addition `index` on, to these starts in `list`.
    #[inline(always)]
    pub fn read_value(&self, index: usize, list: &mut [Word<G, E>], starts: &Starts) {
        E::scatter::<Shape<G, E>>(&self.values[index / E::JOBS], 0..2 * Self::DEGREE, list, starts);
    }

    /// Does the first `count` additions, and returns those whose sum is the identity.
    #[inline(never)]
    pub fn add(&mut self, count: usize) -> Vec<usize> {
        let (last, filled) = (count / E::JOBS, count % E::JOBS);
        if filled > 0 {
            // Spare jobs repeat the first, so that they need no special case unless it does.
            let mut points = vec![E::ZERO_WORD; 2 * words::<G, E>()];
            E::read_job::<Shape<G, E>>(&self.values[last], 0, 0, &mut points);
            for job in filled..E::JOBS {
                E::write_job::<Shape<G, E>>(&mut self.values[last], job, 0, &points);
            }
            self.find_run(last);
        }

        let (executor, values) = (&self.executor, &mut self.values[..count.div_ceil(E::JOBS)]);
        let (product, nothing) = (&mut self.product, executor.zeros());
        let mut cancelled = Vec::new();
        if E::zero_mask::<Scalar<G, E>>(product, 0..Self::DEGREE) != 0 {
            product.clone_from(&self.one);
            for (i, value) in values.iter_mut().enumerate() {
                let opposite = Self::replace_vertical_chords(executor, &self.one, value);
                cancelled.extend(Self::jobs(opposite).map(|job| i * E::JOBS + job));
                executor.run::<TakeRun<G>>(product, value, &nothing);
            }
            cancelled.retain(|&index| index < count);
        }
        // One inversion outside the lanes serves them all.
        let mut products = executor.store::<G::BaseField, Scalar<G, E>>(product);
        product.clone_from(&self.one);
        invert_all(&mut products);
        let mut inverse = executor.load::<_, Scalar<G, E>>(|job| products[job]);
        for value in values.iter_mut().rev() {
            executor.run::<Finish<G>>(&mut inverse, value, &nothing);
        }
        cancelled
    }

    fn jobs(mask: u8) -> impl Iterator<Item = usize> {
        (0..E::JOBS).filter(move |job| mask >> job & 1 == 1)
    }

    /// Where two points share their `x`, puts the tangent in the place of the chord. Returns the
    /// jobs whose points cancel. No run is zero afterwards.
    #[inline(never)]
    fn replace_vertical_chords(
        executor: &E,
        one: &Value<G, E, Scalar<G, E>>,
        value: &mut Value<G, E, Shape<G, E>>,
    ) -> u8 {
        let run = RUN * Self::DEGREE..(RUN + 1) * Self::DEGREE;
        let vertical = E::zero_mask::<Shape<G, E>>(value, run.clone());
        if vertical == 0 {
            return 0;
        }
        let mut tangent = value.clone();
        executor.update::<Tangent<G>>(&mut tangent);
        let opposite = vertical & E::zero_mask::<Shape<G, E>>(&tangent, run);
        let mut both = vec![E::ZERO_WORD; words::<G, E>()];
        for job in Self::jobs(vertical) {
            E::read_job::<Shape<G, E>>(&tangent, job, OTHER_Y * Self::DEGREE, &mut both);
            if opposite >> job & 1 == 1 {
                E::read_job::<Scalar<G, E>>(one, job, 0, &mut both[words::<G, E>() / 2..]);
            }
            E::write_job::<Shape<G, E>>(value, job, OTHER_Y * Self::DEGREE, &both);
        }
        opposite
    }
}
