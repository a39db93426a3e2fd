//! A list of the formulas that have been planned, so that tests can drive each to its bounds.

use super::{Avx2, Plan};
use crate::field::PrimeBase;
use crate::field::ring::Flat;
use crate::formulas::Formula;
use crate::support::cache::cached;
use alloc::vec::Vec;
use std::sync::{Mutex, MutexGuard};

/// A formula that has run in the lanes.
#[derive(Clone)]
pub struct Planned<P> {
    /// The path of its type.
    pub name: &'static str,
    /// The jobs in one vector.
    pub jobs: usize,
    /// The coefficients in each argument.
    pub degrees: [usize; 3],
    pub plan: fn() -> &'static Plan,
    /// The formula on 64-bit limbs.
    pub serial: fn(&mut [Vec<P>; 3]),
}

/// The formulas over `P` that any thread has planned so far.
pub fn planned<P: PrimeBase>() -> MutexGuard<'static, Vec<Planned<P>>> {
    cached(Mutex::default).lock().expect("no holder panics")
}

pub(super) fn note<P: PrimeBase, F: Formula, const JOBS: usize>() {
    planned().push(Planned {
        name: core::any::type_name::<F>(),
        jobs: JOBS,
        degrees: [F::Shared::<P>::DEGREE, F::Own::<P>::DEGREE, F::Operand::<P>::DEGREE],
        plan: Avx2::<JOBS>::plan::<P, F>,
        serial: |[shared, own, operand]| {
            let (mut new_shared, mut new_own) =
                (Flat::from_fn(|i| shared[i]), Flat::from_fn(|i| own[i]));
            F::apply::<P>(&mut new_shared, &mut new_own, &Flat::from_fn(|i| operand[i]));
            shared.iter_mut().enumerate().for_each(|(i, x)| *x = *new_shared.coefficient(i));
            own.iter_mut().enumerate().for_each(|(i, x)| *x = *new_own.coefficient(i));
        },
    });
}
