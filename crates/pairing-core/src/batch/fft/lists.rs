//! The three lists of a quotient, from their way into an executor's form to their way out.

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

/// Each list is cut into a part for each job. *Record* `i` holds element `i` of every part, as one
/// vector for each list. The lists lie side by side, so that they share a pass and its twiddles.
pub(super) struct Lists<P: PrimeBase, E: Executor<P>> {
    memory: Vec<E::Word>,
    /// Where the records are in it.
    used: Range<usize>,
}

impl<P: PrimeBase, E: Executor<P>> Lists<P, E> {
    const VECTOR: usize = E::JOBS * E::WORDS;
    /// The words in a record.
    pub const RECORD: usize = 3 * Self::VECTOR;
    /// The records in one task of a thread, where each is treated alone.
    const SHARE: usize = 1024 / E::JOBS;

    /// The words of one list's vector in a record.
    #[inline(always)]
    pub fn vector(list: usize) -> Range<usize> {
        list * Self::VECTOR..(list + 1) * Self::VECTOR
    }

    /// If words of this size allow it, the records begin on a line of the cache, so that no copy of
    /// a register spans two.
    fn zeros(records: usize) -> Self {
        const SPARE: usize = LINE / size_of::<u64>();

        let memory = vec![E::ZERO_WORD; records * Self::RECORD + SPARE];
        let start = memory.as_ptr().align_offset(LINE) % SPARE;
        Self { memory, used: start..start + records * Self::RECORD }
    }

    pub fn words_mut(&mut self) -> &mut [E::Word] {
        &mut self.memory[self.used.clone()]
    }

    pub fn records(&self) -> usize {
        self.used.len() / Self::RECORD
    }

    /// `a`, `b` and their products, in bit-reversed order.
    pub fn with_products(a: &[P], b: &[P]) -> Self {
        let records = a.len() / E::JOBS;
        let mut lists = Self::zeros(records);
        threads::update_chunks(lists.words_mut(), Self::SHARE * Self::RECORD, &|task, words| {
            let executor = E::default();
            let start = |record: usize| reversed(record, records.ilog2()) * E::JOBS;
            for (record, words) in (task * Self::SHARE..).zip(words.chunks_mut(Self::RECORD)) {
                let [mut a, b] = [a, b].map(|list| {
                    prefetch(&list[start(record + 2)..][..E::JOBS]);
                    let jobs = &list[start(record)..];
                    executor.load::<_, E::Base>(|job| jobs[reversed(job, E::JOBS.ilog2())])
                });
                E::read_all_jobs::<E::Base>(&a, 0, &mut words[Self::vector(0)]);
                E::read_all_jobs::<E::Base>(&b, 0, &mut words[Self::vector(1)]);
                executor.combine::<Multiply<P>>(&mut a, &b);
                E::read_all_jobs::<E::Base>(&a, 0, &mut words[Self::vector(2)]);
            }
        });
        lists
    }

    pub fn multiply_first_by_second(&mut self) {
        threads::update_chunks(self.words_mut(), Self::SHARE * Self::RECORD, &|_, words| {
            let executor = E::default();
            let (mut first, mut second) = (executor.zeros(), executor.zeros());
            for words in words.chunks_mut(Self::RECORD) {
                E::write_all_jobs::<E::Base>(&mut first, 0, &words[Self::vector(0)]);
                E::write_all_jobs::<E::Base>(&mut second, 0, &words[Self::vector(1)]);
                executor.combine::<Multiply<P>>(&mut first, &second);
                E::read_all_jobs::<E::Base>(&first, 0, &mut words[Self::vector(0)]);
            }
        });
    }

    /// Each list takes its weight. They are transposed, as merging leaves them.
    pub fn first_minus_last(&self, weights: [P; 2]) -> Vec<P> {
        let (records, share) = (self.records(), Self::SHARE * E::JOBS);
        let mut elements = vec![P::ZERO; records * E::JOBS];
        threads::update_chunks(&mut elements, share, &|task, elements| {
            let executor = E::default();
            let weights = executor.load::<_, [E::Base; 2]>(|_| weights);
            let (mut first, mut last) = (executor.zeros(), executor.zeros());
            for (i, jobs) in elements.chunks_mut(E::JOBS).enumerate() {
                let index = task * share + i * E::JOBS;
                let record = index % records + index / records;
                let words = &self.memory[self.used.start + record * Self::RECORD..];
                E::write_all_jobs::<E::Base>(&mut first, 0, &words[Self::vector(0)]);
                E::write_all_jobs::<E::Base>(&mut last, 0, &words[Self::vector(2)]);
                executor.run::<WeightedDifference<P>>(&mut first, &mut last, &weights);
                jobs.copy_from_slice(&executor.store::<P, E::Base>(&first));
            }
        });
        elements
    }
}
