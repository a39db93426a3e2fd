//! Eight jobs on limbs of 52 bits, one to a lane of AVX-512 IFMA. A formula runs as it is, on [`Octets`].

use crate::arch::prefetch_part;
use crate::exec::{Executor, Form, Starts};
use crate::field::PrimeBase;
use crate::field::octet::{Octets, gather, scatter};
use crate::field::ring::Flat;
use crate::formulas::Formula;
use alloc::vec::Vec;
use core::ops::Range;

pub use crate::arch::radix52::LANES;

#[derive(Default)]
pub struct Jobs;

impl<P: PrimeBase> Executor<P> for Jobs {
    type Base = P::Octet;
    type Value<T: Flat<Base = P::Octet>> = T;
    type Word = <P::Octet as Octets>::Lane;
    const FORM: Form = Form::Radix52Jobs;
    const JOBS: usize = LANES;
    const ZERO_WORD: Self::Word = P::Octet::ZERO_LANE;

    #[inline(never)]
    fn load<S: Flat<Base = P>, T: Flat<Base = P::Octet>>(&self, source: impl Fn(usize) -> S) -> T {
        gather(&(0..LANES).map(source).collect::<Vec<_>>())
    }

    fn store<S: Flat<Base = P>, T: Flat<Base = P::Octet>>(&self, value: &T) -> Vec<S> {
        scatter(value).collect()
    }

    #[inline]
    fn zeros<T: Flat<Base = P::Octet>>(&self) -> T {
        T::from_fn(|_| Octets::ZERO)
    }

    #[inline]
    fn run<F: Formula>(
        &self,
        shared: &mut F::Shared<P::Octet>,
        own: &mut F::Own<P::Octet>,
        operand: &F::Operand<P::Octet>,
    ) {
        F::apply(shared, own, operand);
    }

    #[inline(always)]
    fn read_job<T: Flat<Base = P::Octet>>(
        value: &T,
        job: usize,
        first: usize,
        words: &mut [Self::Word],
    ) {
        for (i, word) in words.iter_mut().enumerate() {
            *word = value.coefficient(first + i).lane(job % LANES);
        }
    }

    #[inline(always)]
    fn write_job<T: Flat<Base = P::Octet>>(
        value: &mut T,
        job: usize,
        first: usize,
        words: &[Self::Word],
    ) {
        for (i, word) in words.iter().enumerate() {
            value.coefficient_mut(first + i).set_lane(job % LANES, word);
        }
    }

    #[inline(always)]
    fn gather<T: Flat<Base = P::Octet>>(
        value: &mut T,
        coefficients: Range<usize>,
        words: &[Self::Word],
        starts: &Starts,
    ) {
        for (offset, i) in coefficients.enumerate() {
            value.coefficient_mut(i).gather(&words[offset..], starts);
        }
    }

    #[inline(always)]
    fn scatter<T: Flat<Base = P::Octet>>(
        value: &T,
        coefficients: Range<usize>,
        words: &mut [Self::Word],
        starts: &Starts,
    ) {
        for (offset, i) in coefficients.enumerate() {
            value.coefficient(i).scatter(&mut words[offset..], starts);
        }
    }

    #[inline(always)]
    fn read_all_jobs<T: Flat<Base = P::Octet>>(
        value: &T,
        coefficient: usize,
        words: &mut [Self::Word],
    ) {
        value.coefficient(coefficient).read_rows(words);
    }

    #[inline(always)]
    fn write_all_jobs<T: Flat<Base = P::Octet>>(
        value: &mut T,
        coefficient: usize,
        words: &[Self::Word],
    ) {
        value.coefficient_mut(coefficient).write_rows(words);
    }

    #[inline(always)]
    fn prefetch<T: Flat<Base = P::Octet>>(value: &T, job: usize) {
        prefetch_part(core::slice::from_ref(value), job, LANES);
    }

    #[inline(always)]
    fn negated(word: &Self::Word) -> Self::Word {
        P::Octet::negated_lane(word)
    }

    fn zero_mask<T: Flat<Base = P::Octet>>(value: &T, coefficients: Range<usize>) -> u8 {
        let narrowed =
            |mask, i| if mask == 0 { 0 } else { mask & value.coefficient(i).zero_mask() };
        coefficients.fold(u8::MAX, narrowed)
    }
}
