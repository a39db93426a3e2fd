//! One computation spread across the eight lanes.
//!
//! A formula is run once on symbols ([`Tape`]), and the products that it asks for are packed eight
//! to a vector ([`Plan`]). So no formula is written a second time for vectors, and the layout
//! adapts to each tower. A packed value holds its flat coefficients in order, eight to a vector.

mod execute;
mod plan;
mod tape;

pub use execute::Instruction;
pub(crate) use execute::execute;
pub use plan::Plan;

use crate::lanes::{LANES, Octets};
use crate::ring::Flat;
use alloc::{vec, vec::Vec};
use core::cell::RefCell;

/// The vectors that a packed `T` takes.
pub const fn vectors<T: Flat>() -> usize {
    T::DEGREE.div_ceil(LANES)
}

/// Vector `index` of the packed form of `value`.
pub fn pack_vector<T: Flat, O: Octets<Prime = T::Base>>(value: &T, index: usize) -> O {
    O::load(value.coefficients().skip(LANES * index).take(LANES))
}

pub fn pack<T: Flat, O: Octets<Prime = T::Base>>(value: &T) -> Vec<O> {
    (0..vectors::<T>()).map(|index| pack_vector(value, index)).collect()
}

pub fn unpack<T: Flat, O: Octets<Prime = T::Base>>(packed: &[O]) -> T {
    let stored: Vec<_> = packed[..vectors::<T>()].iter().map(O::store).collect();
    T::from_fn(|i| stored.as_flattened()[i])
}

/// The working memory in which plans run.
pub struct Machine<O: Octets>(RefCell<Vec<O::Vector>>);

impl<O: Octets> Default for Machine<O> {
    fn default() -> Self {
        Self(RefCell::new(vec![*O::ONE.vector()]))
    }
}

impl<O: Octets> Machine<O> {
    /// The plan's inputs are `state` and then `operands`; its outputs replace `state`.
    #[inline(never)]
    pub fn run(&self, plan: &Plan, state: &mut [&mut [O]], operands: &[&[O]]) {
        let mut slots = self.0.borrow_mut();
        if slots.len() < plan.slots {
            slots.resize(plan.slots, *O::ZERO.vector());
        }
        let inputs = state.iter().map(|value| &**value).chain(operands.iter().copied());
        for (value, range) in inputs.zip(&plan.inputs) {
            for (slot, vector) in slots[range.clone()].iter_mut().zip(value) {
                *slot = *vector.vector();
            }
        }
        O::execute(&plan.instructions, &mut slots);
        for (value, sources) in state.iter_mut().zip(&plan.outputs) {
            for (vector, &slot) in value.iter_mut().zip(sources) {
                *vector = O::from_vector(slots[slot]);
            }
        }
    }
}
