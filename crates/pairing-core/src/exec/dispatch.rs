//! Which executor runs a task. Every threshold between the forms is here.

use super::ledger::Account;
use super::residues::Residues;
use super::{Executor, Serial, doubles, radix52};
use crate::arch::{Lanes, in_default_float_mode, state};
use crate::field::PrimeBase;

/// The most jobs that any executor holds. Work that is shared out comes in multiples of it.
pub const MOST_JOBS: usize = 8;

/// A computation that can run on any executor.
pub trait Task<P: PrimeBase> {
    const WORK: Work;
    type Output;

    fn run<E: Executor<P>>(&self) -> Self::Output;
}

/// A kind of task, with the degree of the field that it computes in. Each says what its size counts.
#[derive(Clone, Copy)]
pub enum Work {
    /// Affine additions that share inversions. Points.
    Buckets { degree: usize },
    /// Square roots in the prime field. Elements.
    Roots,
    /// Fourier transforms over a prime field. The size of their domain.
    Transforms,
    /// Membership tests. Points.
    Membership { degree: usize },
    /// One multiple of a point. Doublings.
    Multiple { degree: usize },
    /// A chain of powers in the cyclotomic subgroup. Always 1.
    Powers { degree: usize },
    /// The lines of one point on a twist. Always 1.
    Lines { degree: usize },
    /// A Miller loop with one accumulator. Pairs.
    MillerLoop { degree: usize },
    /// A Miller loop with an accumulator of this size for each job, and no stored lines. Pairs.
    MillerJobs { degree: usize, bytes: usize },
}

/// An executor, by its format of numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Serial,
    DoubleJobs,
    Radix52Jobs,
    Residues,
}

impl Form {
    /// Whether the back end with these lanes has this form for some work.
    #[inline]
    fn runs_on<P: PrimeBase>(self, lanes: Lanes, work: Work) -> bool {
        let is_supported = matches!(
            (self, lanes),
            (Self::Residues, _)
                | (Self::DoubleJobs, Lanes::Avx2)
                | (Self::Radix52Jobs, Lanes::Ifma)
        );
        is_supported && !serial_wins::<P>(lanes, work)
    }

    /// The size from which this form beats the serial one, or `None` if it never does.
    const fn threshold(self, work: Work) -> Option<usize> {
        use Work::*;
        match (self, work) {
            (Self::DoubleJobs, Buckets { .. }) => Some(0),
            (Self::DoubleJobs, Transforms) => Some(MOST_JOBS * MOST_JOBS),
            (Self::DoubleJobs, Roots | Membership { degree: 1 }) => Some(3),

            // A point over the prime field takes a reduction for nearly every product.
            (Self::Residues, Lines { degree: 2.. }) => Some(1),
            (Self::Residues, Multiple { degree: 2.. }) => Some(4),
            (Self::Residues, MillerLoop { .. } | Powers { .. }) => Some(1),

            (Self::Radix52Jobs, Buckets { .. }) => Some(0),
            (Self::Radix52Jobs, Transforms) => Some(MOST_JOBS * MOST_JOBS),
            // An element of an extension fills the lanes by itself.
            (Self::Radix52Jobs, Roots | Membership { degree: 1 }) => Some(3),
            // Eight of a larger element would overrun the cache and 256 KiB of stack.
            (Self::Radix52Jobs, MillerJobs { degree, bytes: ..=1024 }) if degree % 2 == 0 => {
                Some(0)
            }
            _ => None,
        }
    }

    /// The total size of serial work that takes at least as long as compiling this form's plans for
    /// it. Each is rounded up from the dearest curve, since waiting too long loses little.
    const fn price(self, work: Work) -> usize {
        use Work::*;
        match (self, work) {
            (Self::Serial | Self::Radix52Jobs, _) => 0,

            (Self::DoubleJobs, Transforms) => 1024,
            (Self::DoubleJobs, _) => 64,

            (Self::Residues, Multiple { .. }) => 1024,
            (Self::Residues, MillerLoop { degree }) => {
                degree * if matches!(degree, 13 | 19) { 8 } else { 2 }
            }
            (Self::Residues, Powers { .. }) => 16,
            (Self::Residues, _) => 32,
        }
    }

    /// Whether a task of this kind needs compiling for this form.
    const fn offers(self, work: Work) -> bool {
        Lanes::ARE_COMPILED && self.threshold(work).is_some()
    }

    /// Whether a long formula runs faster than its parts one after another.
    pub const fn fuses(self) -> bool {
        matches!(self, Self::Residues)
    }

    /// The most terms that an MSM may get by splitting its scalars. A split widens the best window
    /// by a few bits, which matters less as it grows, and is dear beside cheap additions.
    pub const fn most_split_terms(self, degree: usize) -> usize {
        if degree == 1 && !matches!(self, Self::Serial) { 1 << 13 } else { 1 << 16 }
    }
}

/// Whether serial code beats these lanes at any size, by the limbs of the field. It does so for more
/// work where the processor splits each vector in two. Tests take the lanes all the same.
#[inline]
fn serial_wins<P: PrimeBase>(lanes: Lanes, work: Work) -> bool {
    use Work::*;
    !cfg!(feature = "testing")
        && match (work, size_of::<P>() / 8) {
            // Six primes take as many vectors as eight.
            (Multiple { .. } | Lines { .. }, ..=4) => true,
            _ if lanes == Lanes::Ifma => false,
            (Buckets { .. }, ..=4) | (Lines { degree: 2 }, 7) => true,
            (_, ..=4)
            | (Lines { .. }, _)
            | (Buckets { .. }, ..=8)
            | (Multiple { degree: 2 }, ..=7) => state::halves_vectors(),
            // Ten primes leave two lanes of twelve idle.
            (MillerLoop { degree: 12 } | Powers { degree: 12 }, 7) => state::halves_vectors(),
            _ => false,
        }
}

/// The back end as it was when a computation began.
#[derive(Clone, Copy)]
pub struct Dispatcher(Option<Lanes>);

impl Dispatcher {
    #[inline]
    pub fn current() -> Self {
        Self(state::lanes())
    }

    #[inline]
    fn takes<P: PrimeBase>(self, form: Form, work: Work, size: usize) -> bool {
        self.0.is_some_and(|lanes| form.runs_on::<P>(lanes, work))
            && form.threshold(work).is_some_and(|from| size >= from)
    }

    /// [`takes`](Self::takes), once this task and those before it have paid for the plans.
    #[inline]
    fn admits<P: PrimeBase>(self, form: Form, work: Work, size: usize) -> bool {
        self.takes::<P>(form, work, size) && Account::of::<P>(work).pays(size, form.price(work))
    }

    /// The most of `size` pairs that fill every lane, each with a job of its own.
    pub fn whole_jobs<P: PrimeBase>(self, work: Work, size: usize) -> usize {
        if self.takes::<P>(Form::Radix52Jobs, work, size) {
            size - size % radix52::LANES
        } else {
            0
        }
    }

    /// Runs a task of this size in lanes, unless serial code is faster or the plans do not yet pay.
    #[inline]
    pub fn in_lanes<P: PrimeBase, T: Task<P>>(self, task: &T, size: usize) -> Option<T::Output> {
        macro_rules! try_each {
            ($($form:ident => $executor:ty,)*) => {$(
                if const { Form::$form.offers(T::WORK) }
                    && self.admits::<P>(Form::$form, T::WORK, size)
                {
                    return Some(in_default_float_mode(|| task.run::<$executor>()));
                }
            )*};
        }
        try_each! {
            DoubleJobs => doubles::Jobs,
            Radix52Jobs => radix52::Jobs,
            Residues => Residues,
        }
        None
    }

    /// Runs a task of this size on the fastest executor.
    #[inline]
    pub fn run<P: PrimeBase, T: Task<P>>(self, task: &T, size: usize) -> T::Output {
        self.in_lanes(task, size).unwrap_or_else(|| in_default_float_mode(|| task.run::<Serial>()))
    }
}
