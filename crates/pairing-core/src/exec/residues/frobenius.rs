//! Frobenius maps as plans, which spare the way out of the lanes and back.

use super::{Plan, ResidueField};
use crate::arch::residues::{Format, Memory, Words};
use crate::exec::tape::Tape;
use crate::field::{PrimeBase, TowerField};
use crate::support::cache::{LazyTable, cached};
use alloc::vec::Vec;

/// The operand of the plan is the entries of the map's matrix.
pub struct Frobenius {
    plan: Plan,
    entries: Words,
}

impl Frobenius {
    /// The power by `p^power`.
    pub fn of<F: TowerField>(power: usize, format: Format) -> &'static Self {
        let index = 2 * (power % F::DEGREE) + format as usize;
        cached(|| LazyTable::new(2 * F::DEGREE)).get(index, || {
            let (map, field) = (F::frobenius(power), ResidueField::of::<F::Prime>(format));
            let elements: Vec<_> = map.entries().map(PrimeBase::limbs).collect();
            let mut entries = Words::zeros(elements.len() * field.words);
            field.enter(&elements, &mut entries, &mut Memory::default());
            Self { plan: Plan::compile(&|tape: &Tape| tape.run_map::<F>(map), field), entries }
        })
    }

    pub fn apply(&self, memory: &mut Memory, value: &mut [u64]) {
        self.plan.run(memory, [value, &mut []], &self.entries);
    }
}
