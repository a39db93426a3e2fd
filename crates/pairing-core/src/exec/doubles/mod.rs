//! Four jobs, one to a lane, on limbs in doubles. Formulas run as plans, compiled at their first use.
//!
//! A formula is recorded on a tape, its products and reductions become vector operations (`layout`),
//! carries are added until intervals show every operation exact (`carries`), and the values get their
//! rows (`plan`).

mod carries;
mod field;
mod graph;
mod layout;
mod plan;

pub use crate::arch::doubles::LANES;
pub use field::LaneField;
pub use plan::Plan;

use super::tape::Tape;
use super::{Executor, Form, Starts};
use crate::arch::doubles::{Row, gather, limbs, read_rows, scatter, write_rows};
use crate::arch::prefetch_part;
use crate::field::PrimeBase;
use crate::field::ring::Flat;
use crate::formulas::Formula;
use crate::support::cache::cached_in_turn;
use alloc::{vec, vec::Vec};
use core::{cell::RefCell, ops::Range};

/// It holds the scratch memory in which plans run.
#[derive(Default)]
pub struct Jobs(RefCell<Vec<Row>>);

#[inline(never)]
fn set_element<P: PrimeBase>(value: &[Row], lane: usize, element: &P) {
    limbs::set_lane(&value[..P::DOUBLES.limbs], lane, element.limbs(), P::DOUBLES.width);
}

#[inline(never)]
fn element<P: PrimeBase>(value: &[Row], lane: usize) -> P {
    let (value, mut element) = (&value[..P::DOUBLES.limbs], P::ZERO);
    limbs::get_lane(value, lane, element.limbs_mut(), P::DOUBLES.width, P::MODULUS.as_ref());
    element
}

/// The plan of `F`.
fn plan<P: PrimeBase, F: Formula>() -> &'static Plan {
    cached_in_turn(|| {
        #[cfg(feature = "testing")]
        super::audit::note::<P, F, _>(plan::<P, F> as super::audit::InDoubles);
        Plan::compile(Tape::run::<F>, LaneField::of::<P>())
    })
}

/// The rows of some coefficients.
#[inline(always)]
fn rows<P: PrimeBase>(value: &[Row], coefficients: Range<usize>) -> &[Row] {
    &value[coefficients.start * P::DOUBLES.limbs..coefficients.end * P::DOUBLES.limbs]
}

/// The rows of one coefficient.
#[inline(always)]
fn rows_of<P: PrimeBase>(value: &[Row], coefficient: usize) -> &[Row] {
    &value[coefficient * P::DOUBLES.limbs..][..P::DOUBLES.limbs]
}

impl<P: PrimeBase> Executor<P> for Jobs {
    type Base = P;
    type Value<T: Flat<Base = P>> = Vec<Row>;
    type Word = f64;
    const FORM: Form = Form::DoubleJobs;
    const JOBS: usize = LANES;
    const WORDS: usize = P::DOUBLES.limbs;
    const ZERO_WORD: f64 = 0.0;

    fn load<S: Flat<Base = P>, T: Flat<Base = P>>(&self, source: impl Fn(usize) -> S) -> Vec<Row> {
        let (field, value) = (LaneField::of::<P>(), Executor::<P>::zeros::<S>(self));
        for job in 0..LANES {
            for (i, coefficient) in source(job).coefficients().enumerate() {
                set_element(rows_of::<P>(&value, i), job, coefficient);
            }
        }
        field.enter(&mut self.0.borrow_mut(), &value);
        value
    }

    fn store<S: Flat<Base = P>, T: Flat<Base = P>>(&self, value: &Vec<Row>) -> Vec<S> {
        let field = LaneField::of::<P>();
        let value = field.leave(&mut self.0.borrow_mut(), value);
        (0..LANES).map(|job| S::from_fn(|i| element(rows_of::<P>(&value, i), job))).collect()
    }

    #[inline]
    fn zeros<T: Flat<Base = P>>(&self) -> Vec<Row> {
        vec![Row::default(); T::DEGREE * P::DOUBLES.limbs]
    }

    #[inline]
    fn run<F: Formula>(&self, shared: &mut Vec<Row>, own: &mut Vec<Row>, operand: &Vec<Row>) {
        let scratch = &mut self.0.borrow_mut();
        LaneField::of::<P>().run(plan::<P, F>(), scratch, [shared, own, operand]);
    }

    #[inline(always)]
    fn read_job<T>(value: &Vec<Row>, job: usize, first: usize, words: &mut [f64]) {
        for (i, words) in (first..).zip(words.chunks_exact_mut(P::DOUBLES.limbs)) {
            let (rows, lane) = (rows_of::<P>(value, i), job % LANES);
            words.iter_mut().zip(rows).for_each(|(word, row)| *word = row.0[lane].get());
        }
    }

    #[inline(always)]
    fn write_job<T>(value: &mut Vec<Row>, job: usize, first: usize, words: &[f64]) {
        for (i, words) in (first..).zip(words.chunks_exact(P::DOUBLES.limbs)) {
            let (rows, lane) = (rows_of::<P>(value, i), job % LANES);
            words.iter().zip(rows).for_each(|(&word, row)| row.0[lane].set(word));
        }
    }

    #[inline(always)]
    fn gather<T>(value: &mut Vec<Row>, coefficients: Range<usize>, words: &[f64], starts: &Starts) {
        let &[a, b, c, d, ..] = starts;
        gather(rows::<P>(value, coefficients), words, [a, b, c, d]);
    }

    #[inline(always)]
    fn scatter<T>(
        value: &Vec<Row>,
        coefficients: Range<usize>,
        words: &mut [f64],
        starts: &Starts,
    ) {
        let &[a, b, c, d, ..] = starts;
        scatter(rows::<P>(value, coefficients), words, [a, b, c, d]);
    }

    #[inline(always)]
    fn read_all_jobs<T>(value: &Vec<Row>, coefficient: usize, words: &mut [f64]) {
        read_rows(rows_of::<P>(value, coefficient), words);
    }

    #[inline(always)]
    fn write_all_jobs<T>(value: &mut Vec<Row>, coefficient: usize, words: &[f64]) {
        let limbs = P::DOUBLES.limbs;
        write_rows(&mut value[coefficient * limbs..][..limbs], words);
    }

    #[inline(always)]
    fn prefetch<T>(value: &Vec<Row>, job: usize) {
        prefetch_part(value, job, LANES);
    }

    #[inline(always)]
    fn negated(word: &f64) -> f64 {
        -word
    }

    /// A value at rest lies strictly between `-p` and `p`, and its limbs below `2^W`. So zero has
    /// one form.
    fn zero_mask<T>(value: &Vec<Row>, coefficients: Range<usize>) -> u8 {
        let is_zero =
            |job: usize, i: usize| rows_of::<P>(value, i).iter().all(|row| row.0[job].get() == 0.0);
        let bit = |job: usize| u8::from(coefficients.clone().all(|i| is_zero(job, i))) << job;
        (0..LANES).map(bit).sum()
    }
}
