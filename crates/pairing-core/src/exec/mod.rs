//! The one way into the lanes.
//!
//! A loop is written once, as a [`Task`] over any [`Executor`], and the [`Dispatcher`] picks the
//! executor that it runs on.

mod arena;
#[cfg(feature = "testing")]
pub mod audit;
mod dispatch;
pub mod doubles;
mod ledger;
pub mod radix52;
pub mod residues;
mod serial;
mod tape;

pub use arena::Arena;
pub use dispatch::{Dispatcher, Form, MOST_JOBS, Task, Work};
pub use ledger::use_lanes_at_once;
pub use serial::Serial;

use crate::field::ring::{Base, Flat};
use crate::field::{PrimeBase, TowerField};
use crate::formulas::Formula;
use alloc::vec::Vec;
use core::ops::Range;

/// Where each job begins in a list of words.
pub type Starts = [usize; MOST_JOBS];

/// Runs formulas over the prime field `P`: on one element, with a job in each lane, or with one job
/// across the lanes. It may hold working memory, so each thread makes its own.
pub trait Executor<P: PrimeBase>: Default + 'static {
    /// The base over which the shapes of values are named.
    type Base: Base;
    type Value<T: Flat<Base = Self::Base>>: Clone;
    /// Part of one coefficient of one job, as it rests between formulas.
    type Word: Copy + Send + Sync;
    const FORM: Form;
    /// How many independent jobs a value holds.
    const JOBS: usize;
    /// The words in a coefficient.
    const WORDS: usize = 1;
    const ZERO_WORD: Self::Word;

    /// The value whose job `i` is `source(i)`. `S` and `T` have the same shape.
    fn load<S: Flat<Base = P>, T: Flat<Base = Self::Base>>(
        &self,
        source: impl Fn(usize) -> S,
    ) -> Self::Value<T>;
    /// The jobs of a value.
    fn store<S: Flat<Base = P>, T: Flat<Base = Self::Base>>(
        &self,
        value: &Self::Value<T>,
    ) -> Vec<S>;
    /// The value whose coefficients are all zero.
    fn zeros<T: Flat<Base = Self::Base>>(&self) -> Self::Value<T>;

    fn run<F: Formula>(
        &self,
        shared: &mut Self::Value<F::Shared<Self::Base>>,
        own: &mut Self::Value<F::Own<Self::Base>>,
        operand: &Self::Value<F::Operand<Self::Base>>,
    );

    /// Fills `words` with the coefficients of one job, from the index `first` up.
    fn read_job<T: Flat<Base = Self::Base>>(
        value: &Self::Value<T>,
        job: usize,
        first: usize,
        words: &mut [Self::Word],
    );
    /// The reverse of [`read_job`](Self::read_job).
    fn write_job<T: Flat<Base = Self::Base>>(
        value: &mut Self::Value<T>,
        job: usize,
        first: usize,
        words: &[Self::Word],
    );
    /// [`write_job`](Self::write_job) for every job at once, each from its own start in `words`.
    /// The number of coefficients is even.
    #[inline(always)]
    fn gather<T: Flat<Base = Self::Base>>(
        value: &mut Self::Value<T>,
        coefficients: Range<usize>,
        words: &[Self::Word],
        starts: &Starts,
    ) {
        for (job, &start) in starts[..Self::JOBS].iter().enumerate() {
            let words = &words[start..][..coefficients.len() * Self::WORDS];
            Self::write_job::<T>(value, job, coefficients.start, words);
        }
    }
    /// The reverse of [`gather`](Self::gather).
    #[inline(always)]
    fn scatter<T: Flat<Base = Self::Base>>(
        value: &Self::Value<T>,
        coefficients: Range<usize>,
        words: &mut [Self::Word],
        starts: &Starts,
    ) {
        for (job, &start) in starts[..Self::JOBS].iter().enumerate() {
            let words = &mut words[start..][..coefficients.len() * Self::WORDS];
            Self::read_job::<T>(value, job, coefficients.start, words);
        }
    }
    /// Fills `words` with one coefficient of every job. Their order is whichever is the fastest to
    /// copy, so only [`write_all_jobs`](Self::write_all_jobs) can take them.
    #[inline(always)]
    fn read_all_jobs<T: Flat<Base = Self::Base>>(
        value: &Self::Value<T>,
        coefficient: usize,
        words: &mut [Self::Word],
    ) {
        for (job, words) in words.chunks_exact_mut(Self::WORDS).enumerate() {
            Self::read_job::<T>(value, job, coefficient, words);
        }
    }
    /// The reverse of [`read_all_jobs`](Self::read_all_jobs).
    #[inline(always)]
    fn write_all_jobs<T: Flat<Base = Self::Base>>(
        value: &mut Self::Value<T>,
        coefficient: usize,
        words: &[Self::Word],
    ) {
        for (job, words) in words.chunks_exact(Self::WORDS).enumerate() {
            Self::write_job::<T>(value, job, coefficient, words);
        }
    }
    /// Starts to bring a share of `value` into the cache. The shares of all jobs make up the whole.
    #[inline(always)]
    fn prefetch<T: Flat<Base = Self::Base>>(_value: &Self::Value<T>, _job: usize) {}
    /// What a word becomes when its coefficient is negated.
    fn negated(word: &Self::Word) -> Self::Word;
    /// Bit `i` says whether these coefficients of job `i` are all zero.
    fn zero_mask<T: Flat<Base = Self::Base>>(
        value: &Self::Value<T>,
        coefficients: Range<usize>,
    ) -> u8;

    /// Runs a formula of one argument.
    #[inline]
    fn update<F: Formula>(&self, value: &mut Self::Value<F::Shared<Self::Base>>) {
        const { assert!(F::Operand::<P>::DEGREE == 0) };
        self.combine::<F>(value, &self.zeros());
    }

    /// Runs a formula of one argument so many times. It must compute every coefficient anew.
    #[inline]
    fn repeat<F: Formula>(&self, value: &mut Self::Value<F::Shared<Self::Base>>, count: usize) {
        (0..count).for_each(|_| self.update::<F>(value));
    }

    /// Runs a formula of a value and an operand.
    #[inline]
    fn combine<F: Formula>(
        &self,
        value: &mut Self::Value<F::Shared<Self::Base>>,
        operand: &Self::Value<F::Operand<Self::Base>>,
    ) {
        const { assert!(F::Own::<P>::DEGREE == 0) };
        self.run::<F>(value, &mut self.zeros(), operand);
    }

    /// The power of each job by `p^power`.
    fn frobenius<F: TowerField<Prime = P>, T: Flat<Base = Self::Base>>(
        &self,
        value: &Self::Value<T>,
        power: usize,
    ) -> Self::Value<T> {
        let jobs = self.store::<F, T>(value);
        self.load::<F, T>(|job| jobs[job].frobenius_map(power))
    }

    /// Applies `map` to each job, outside the executor's form.
    fn map<S: Flat<Base = P>, T: Flat<Base = Self::Base>>(
        &self,
        value: &mut Self::Value<T>,
        map: impl Fn(&S) -> S,
    ) {
        let jobs = self.store::<S, T>(value);
        *value = self.load::<S, T>(|job| map(&jobs[job]));
    }
}
