//! One job spread across the eight lanes.
//!
//! A formula is run once on symbols, and the products that it asks for are packed eight to a vector
//! ([`Plan`]). A value holds its flat coefficients in order, eight to a vector.

use super::{LANES, plan::Plan};
use crate::exec::tape::Tape;
use crate::exec::{Executor, Form};
use crate::field::PrimeBase;
use crate::field::octet::Octets;
use crate::field::ring::Flat;
use crate::formulas::Formula;
use crate::support::cache::cached_in_turn;
use alloc::{vec, vec::Vec};
use core::{cell::RefCell, ops::Range};

/// It holds the slots in which plans run.
pub struct Packed<O: Octets>(RefCell<Vec<O::Vector>>);

impl<O: Octets> Default for Packed<O> {
    fn default() -> Self {
        Self(RefCell::new(vec![*O::ONE.vector()]))
    }
}

impl<O: Octets> Packed<O> {
    /// The plan's inputs are `state` and then `operand`; its outputs replace `state`.
    #[inline(never)]
    fn run_plan(&self, plan: &Plan, state: [&mut [O]; 2], operand: &[O]) {
        let mut slots = self.0.borrow_mut();
        if slots.len() < plan.slots {
            slots.resize(plan.slots, *O::ZERO.vector());
        }
        for (value, range) in [&*state[0], &*state[1], operand].into_iter().zip(&plan.inputs) {
            for (slot, vector) in slots[range.clone()].iter_mut().zip(value) {
                *slot = *vector.vector();
            }
        }
        O::execute(&plan.instructions, &mut slots);
        for (value, sources) in state.into_iter().zip(&plan.outputs) {
            for (vector, &slot) in value.iter_mut().zip(sources) {
                *vector = O::from_vector(slots[slot]);
            }
        }
    }
}

impl<P: PrimeBase> Executor<P> for Packed<P::Octet> {
    type Base = P;
    type Value<T: Flat<Base = P>> = Vec<P::Octet>;
    type Word = <P::Octet as Octets>::Lane;
    const FORM: Form = Form::Radix52Packed;
    const JOBS: usize = 1;
    const ZERO_WORD: Self::Word = P::Octet::ZERO_LANE;

    fn load<S: Flat<Base = P>, T: Flat<Base = P>>(
        &self,
        source: impl Fn(usize) -> S,
    ) -> Vec<P::Octet> {
        let value = source(0);
        let vector = |first| Octets::load(value.coefficients().skip(first).take(LANES));
        (0..S::DEGREE).step_by(LANES).map(vector).collect()
    }

    fn store<S: Flat<Base = P>, T: Flat<Base = P>>(&self, value: &Vec<P::Octet>) -> Vec<S> {
        let stored: Vec<_> = value.iter().map(Octets::store).collect();
        vec![S::from_fn(|i| stored.as_flattened()[i])]
    }

    #[inline]
    fn zeros<T: Flat<Base = P>>(&self) -> Vec<P::Octet> {
        (0..T::DEGREE.div_ceil(LANES)).map(|_| Octets::ZERO).collect()
    }

    #[inline]
    fn run<F: Formula>(
        &self,
        shared: &mut Vec<P::Octet>,
        own: &mut Vec<P::Octet>,
        operand: &Vec<P::Octet>,
    ) {
        let plan = cached_in_turn(|| Plan::compile(Tape::run::<F>, P::Octet::LIMBS));
        self.run_plan(plan, [shared, own], operand);
    }

    fn read_job<T>(value: &Vec<P::Octet>, _: usize, first: usize, words: &mut [Self::Word]) {
        (first..).zip(words).for_each(|(i, word)| *word = value[i / LANES].lane(i % LANES));
    }

    fn write_job<T>(value: &mut Vec<P::Octet>, _: usize, first: usize, words: &[Self::Word]) {
        (first..).zip(words).for_each(|(i, word)| value[i / LANES].set_lane(i % LANES, word));
    }

    fn negated(word: &Self::Word) -> Self::Word {
        P::Octet::negated_lane(word)
    }

    fn zero_mask<T>(value: &Vec<P::Octet>, mut coefficients: Range<usize>) -> u8 {
        coefficients.all(|i| value[i / LANES].zero_mask() >> (i % LANES) & 1 == 1).into()
    }
}
