//! The lists of a transform, from their way into an executor's form to their way out.

use super::reversed;
use crate::arch::{LINE, prefetch};
use crate::batch::roots::Multiply;
use crate::exec::Executor;
use crate::field::PrimeBase;
use crate::formulas::formula;
use crate::support::threads;
use alloc::{vec, vec::Vec};
use core::ops::Range;

formula! {
    /// Each product is reduced alone, since not every scalar field can reduce a sum of them.
    WeightedDifference<P: PrimeBase>(x: &mut B, other: &mut B, weights: &[B; 2]) {
        *x = x.times(&weights[0]).minus(&other.times(&weights[1]));
    }
}

/// What a list holds, which decides where its elements lie.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    /// They lie transposed, as merging leaves them.
    Coefficients,
    /// They lie in bit-reversed order.
    Values,
}

impl Side {
    /// The element that a job holds, counted from the first of a vector's consecutive ones.
    #[inline(always)]
    fn element(self, job: usize, jobs: usize) -> usize {
        if self == Self::Values { reversed(job, jobs.ilog2()) } else { job }
    }

    /// The first of the consecutive elements that a record holds.
    #[inline(always)]
    fn start(self, record: usize, records: usize, jobs: usize) -> usize {
        match self {
            Self::Coefficients => record - record % jobs + record % jobs * records,
            Self::Values => reversed(record, records.ilog2()) * jobs,
        }
    }

    /// The inverse of [`start`](Self::start).
    #[inline(always)]
    fn record(self, start: usize, records: usize, jobs: usize) -> usize {
        match self {
            Self::Coefficients => start % records + start / records,
            Self::Values => reversed(start / jobs, records.ilog2()),
        }
    }
}

/// Each list is cut into a part for each job. *Record* `i` holds element `i` of every part, as one
/// vector for each list. The lists lie side by side, so that they share a pass and its twiddles.
pub(super) struct Lists<P: PrimeBase, E: Executor<P>> {
    memory: Vec<E::Word>,
    /// Where the records are in it.
    used: Range<usize>,
    /// The words in a record.
    pub record: usize,
}

impl<P: PrimeBase, E: Executor<P>> Lists<P, E> {
    const VECTOR: usize = E::JOBS * E::WORDS;
    /// The records in one task of a thread, where each is treated alone.
    const SHARE: usize = 1024 / E::JOBS;

    /// The words of one list's vector in a record.
    #[inline(always)]
    pub fn vector(list: usize) -> Range<usize> {
        list * Self::VECTOR..(list + 1) * Self::VECTOR
    }

    /// If words of this size allow it, the records begin on a line of the cache, so that no copy of
    /// a register spans two.
    fn zeros(records: usize, lists: usize) -> Self {
        const SPARE: usize = LINE / size_of::<u64>();

        let record = lists * Self::VECTOR;
        let memory = vec![E::ZERO_WORD; records * record + SPARE];
        let start = memory.as_ptr().align_offset(LINE) % SPARE;
        Self { memory, used: start..start + records * record, record }
    }

    pub fn words_mut(&mut self) -> &mut [E::Word] {
        &mut self.memory[self.used.clone()]
    }

    pub fn records(&self) -> usize {
        self.used.len() / self.record
    }

    /// One list, or else two and their products.
    pub fn new(given: &[&[P]], side: Side) -> Self {
        let records = given[0].len() / E::JOBS;
        let mut lists = Self::zeros(records, 2 * given.len() - 1);
        let size = lists.record;
        threads::update_chunks(lists.words_mut(), Self::SHARE * size, &|task, words| {
            let executor = E::default();
            let start = |record: usize| side.start(record & (records - 1), records, E::JOBS);
            for (record, words) in (task * Self::SHARE..).zip(words.chunks_mut(size)) {
                let mut enter = |list: usize| {
                    prefetch(&given[list][start(record + 2)..][..E::JOBS]);
                    let jobs = &given[list][start(record)..];
                    let vector =
                        executor.load::<_, E::Base>(|job| jobs[side.element(job, E::JOBS)]);
                    E::read_all_jobs::<E::Base>(&vector, 0, &mut words[Self::vector(list)]);
                    vector
                };
                let mut first = enter(0);
                if given.len() > 1 {
                    executor.combine::<Multiply<P>>(&mut first, &enter(1));
                    E::read_all_jobs::<E::Base>(&first, 0, &mut words[Self::vector(2)]);
                }
            }
        });
        lists
    }

    pub fn multiply_first_by_second(&mut self) {
        let size = self.record;
        threads::update_chunks(self.words_mut(), Self::SHARE * size, &|_, words| {
            let executor = E::default();
            let (mut first, mut second) = (executor.zeros(), executor.zeros());
            for words in words.chunks_mut(size) {
                E::write_all_jobs::<E::Base>(&mut first, 0, &words[Self::vector(0)]);
                E::write_all_jobs::<E::Base>(&mut second, 0, &words[Self::vector(1)]);
                executor.combine::<Multiply<P>>(&mut first, &second);
                E::read_all_jobs::<E::Base>(&first, 0, &mut words[Self::vector(0)]);
            }
        });
    }

    /// The first list times one weight, less the last times the other, in natural order.
    pub fn first_minus_last(&self, weights: [P; 2], side: Side) -> Vec<P> {
        let (records, share) = (self.records(), Self::SHARE * E::JOBS);
        let mut elements = vec![P::ZERO; records * E::JOBS];
        threads::update_chunks(&mut elements, share, &|task, elements| {
            let executor = E::default();
            let weights = executor.load::<_, [E::Base; 2]>(|_| weights);
            let (mut first, mut last) = (executor.zeros(), executor.zeros());
            for (i, jobs) in elements.chunks_mut(E::JOBS).enumerate() {
                let record = side.record(task * share + i * E::JOBS, records, E::JOBS);
                let words = &self.memory[self.used.start + record * self.record..][..self.record];
                E::write_all_jobs::<E::Base>(&mut first, 0, &words[Self::vector(0)]);
                E::write_all_jobs::<E::Base>(&mut last, 0, &words[self.record - Self::VECTOR..]);
                executor.run::<WeightedDifference<P>>(&mut first, &mut last, &weights);
                for (job, element) in executor.store::<P, E::Base>(&first).into_iter().enumerate() {
                    jobs[side.element(job, E::JOBS)] = element;
                }
            }
        });
        elements
    }
}
