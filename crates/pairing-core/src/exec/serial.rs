//! One job on the 64-bit kernels.

use super::{Executor, Form};
use crate::field::PrimeBase;
use crate::field::ring::Flat;
use crate::formulas::Formula;
use alloc::{vec, vec::Vec};
use core::ops::Range;

/// It takes no branch on data but in [`zero_mask`](Executor::zero_mask).
#[derive(Default)]
pub struct Serial;

/// `source` under another name for its shape.
#[inline]
fn renamed<S: Flat, T: Flat<Base = S::Base>>(source: &S) -> T {
    const { assert!(S::DEGREE == T::DEGREE) };
    T::from_fn(|i| *source.coefficient(i))
}

impl<P: PrimeBase> Executor<P> for Serial {
    type Base = P;
    type Value<T: Flat<Base = P>> = T;
    type Word = P;
    const FORM: Form = Form::Serial;
    const JOBS: usize = 1;
    const ZERO_WORD: P = P::ZERO;

    #[inline]
    fn load<S: Flat<Base = P>, T: Flat<Base = P>>(&self, source: impl Fn(usize) -> S) -> T {
        renamed(&source(0))
    }

    fn store<S: Flat<Base = P>, T: Flat<Base = P>>(&self, value: &T) -> Vec<S> {
        vec![renamed(value)]
    }

    #[inline]
    fn zeros<T: Flat<Base = P>>(&self) -> T {
        T::from_fn(|_| P::ZERO)
    }

    #[inline]
    fn run<F: Formula>(
        &self,
        shared: &mut F::Shared<P>,
        own: &mut F::Own<P>,
        operand: &F::Operand<P>,
    ) {
        F::apply(shared, own, operand);
    }

    #[inline(always)]
    fn read_job<T: Flat<Base = P>>(value: &T, _: usize, first: usize, words: &mut [P]) {
        words.iter_mut().enumerate().for_each(|(i, word)| *word = *value.coefficient(first + i));
    }

    #[inline(always)]
    fn write_job<T: Flat<Base = P>>(value: &mut T, _: usize, first: usize, words: &[P]) {
        words.iter().enumerate().for_each(|(i, word)| *value.coefficient_mut(first + i) = *word);
    }

    #[inline(always)]
    fn negated(word: &P) -> P {
        word.negated()
    }

    fn zero_mask<T: Flat<Base = P>>(value: &T, mut coefficients: Range<usize>) -> u8 {
        coefficients.all(|i| value.coefficient(i).is_zero()).into()
    }
}
