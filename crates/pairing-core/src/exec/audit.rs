//! A list of the formulas that have been planned, so that tests can drive each to its bounds.

use super::{doubles, residues};
use crate::arch::residues::Format;
use crate::field::PrimeBase;
use crate::field::ring::Flat;
use crate::formulas::Formula;
use crate::support::cache::cached;
use alloc::vec::Vec;
use std::sync::{Mutex, MutexGuard};

/// How to get a formula's plan for each executor.
pub type InDoubles = fn() -> &'static doubles::Plan;
pub type InResidues = fn(Format) -> &'static residues::Plan;

/// A formula that has run in the lanes.
#[derive(Clone)]
pub struct Planned<P, Plan> {
    /// The path of its type.
    pub name: &'static str,
    /// The coefficients in each argument.
    pub degrees: [usize; 3],
    pub plan: Plan,
    /// The formula on 64-bit limbs.
    pub serial: fn(&mut [Vec<P>; 3]),
}

/// The formulas over `P` that any thread has planned so far.
pub fn planned<P: PrimeBase, Plan: Send + 'static>() -> MutexGuard<'static, Vec<Planned<P, Plan>>> {
    cached(Mutex::default).lock().expect("no holder panics")
}

pub(super) fn note<P: PrimeBase, F: Formula, Plan: Send + 'static>(plan: Plan) {
    let (name, mut planned) = (core::any::type_name::<F>(), planned());
    planned.retain(|formula| formula.name != name);
    planned.push(Planned {
        name,
        degrees: [F::Shared::<P>::DEGREE, F::Own::<P>::DEGREE, F::Operand::<P>::DEGREE],
        plan,
        serial: |[shared, own, operand]| {
            let (mut new_shared, mut new_own) =
                (Flat::from_fn(|i| shared[i]), Flat::from_fn(|i| own[i]));
            F::apply::<P>(&mut new_shared, &mut new_own, &Flat::from_fn(|i| operand[i]));
            shared.iter_mut().enumerate().for_each(|(i, x)| *x = *new_shared.coefficient(i));
            own.iter_mut().enumerate().for_each(|(i, x)| *x = *new_own.coefficient(i));
        },
    });
}
