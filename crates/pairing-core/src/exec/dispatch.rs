//! Which executor runs a task. Every threshold between the forms is here.

use super::ledger::{Account, is_waived};
use super::{Executor, Serial, avx2, ifma};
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

/// An executor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Serial,
    Avx2Jobs,
    Avx2Packed,
    IfmaJobs,
    IfmaPacked,
}

/// The steps of Karabina's compression, in units of what one compressed squaring saves.
pub struct CompressionCosts {
    pub inversion: usize,
    pub decompression: usize,
}

impl Form {
    const fn lanes(self) -> Option<Lanes> {
        match self {
            Self::Serial => None,
            Self::Avx2Jobs | Self::Avx2Packed => Some(Lanes::Avx2),
            Self::IfmaJobs | Self::IfmaPacked => Some(Lanes::Ifma),
        }
    }

    /// The size from which this form beats the serial one, or `None` if it never does.
    const fn threshold(self, work: Work) -> Option<usize> {
        use Work::*;
        match (self, work) {
            (Self::Avx2Jobs, Buckets { .. }) => Some(0),
            (Self::Avx2Jobs, Transforms) => Some(MOST_JOBS * MOST_JOBS),
            (Self::Avx2Jobs, Roots | Membership { degree: 1 }) => Some(3),
            (Self::Avx2Jobs, MillerJobs { .. }) => Some(0),
            (Self::Avx2Packed, Lines { degree: 2.. }) => Some(1),
            (Self::Avx2Packed, Multiple { degree: 2..=9 }) => Some(4),
            // Without a subfield, the moves between lanes cost more than the lanes save.
            (Self::Avx2Packed, MillerLoop { degree } | Powers { degree })
                if degree % 2 == 0 || degree % 3 == 0 =>
            {
                Some(1)
            }

            (Self::IfmaJobs, Buckets { .. }) => Some(0),
            (Self::IfmaJobs, Transforms) => Some(MOST_JOBS * MOST_JOBS),
            // An element of an extension fills the lanes by itself.
            (Self::IfmaJobs, Roots | Membership { degree: 1 }) => Some(3),
            // Eight of a larger element would overrun the cache and 256 KiB of stack.
            (Self::IfmaJobs, MillerJobs { degree, bytes: ..=1024 }) if degree % 2 == 0 => Some(0),
            // A point over the prime field has too few products at a time.
            (Self::IfmaPacked, Multiple { degree: 2.. }) => Some(4),
            (Self::IfmaPacked, Lines { degree: 2.. }) => Some(1),
            // In degree 19, the moves between lanes cost about what the vector products save.
            (Self::IfmaPacked, MillerLoop { degree: 19 }) => Some(2),
            (Self::IfmaPacked, MillerLoop { .. } | Powers { degree: 2.. }) => Some(1),
            _ => None,
        }
    }

    /// The total size of serial work that takes at least as long as compiling this form's plans for
    /// it. Each is rounded up from the dearest curve, since waiting too long loses little.
    const fn price(self, work: Work) -> usize {
        use Work::*;
        match (self, work) {
            (Self::Serial | Self::IfmaJobs, _) => 0,

            (Self::Avx2Jobs, Transforms) => 1024,
            (Self::Avx2Jobs, MillerJobs { degree: degree @ (13 | 19), .. }) => 64 * degree,
            (Self::Avx2Jobs, MillerJobs { degree, .. }) => 8 * degree,
            (Self::Avx2Jobs, _) => 64,
            (Self::Avx2Packed, Multiple { .. }) => 4096,
            (Self::Avx2Packed, MillerLoop { degree }) => 4 * degree,
            (Self::Avx2Packed, Powers { .. }) => 16,
            (Self::Avx2Packed, _) => 128,

            (Self::IfmaPacked, Multiple { .. }) => 512,
            (Self::IfmaPacked, MillerLoop { degree: degree @ (13 | 19) }) => 8 * degree,
            (Self::IfmaPacked, Powers { .. }) => 4,
            (Self::IfmaPacked, _) => 16,
        }
    }

    /// Whether a task of this kind needs compiling for this form.
    const fn offers(self, work: Work) -> bool {
        matches!(self.lanes(), Some(lanes) if lanes.is_compiled()) && self.threshold(work).is_some()
    }

    /// Whether a long formula runs faster than its parts one after another.
    pub const fn fuses(self) -> bool {
        matches!(self, Self::Avx2Packed | Self::IfmaPacked)
    }

    /// Whether Toom's product by a line is the faster, on a sextic twist over a field of this degree.
    pub const fn takes_toom_line(self, degree: usize) -> bool {
        matches!(
            (self, degree),
            (Self::Serial, 2..) | (Self::Avx2Jobs, 3..) | (Self::Avx2Packed, 3)
        )
    }

    /// Whether Toom's square at imaginary points is the faster, where the twist's field has them.
    pub const fn takes_toom_square(self, degree: usize) -> bool {
        matches!((self, degree), (Self::Avx2Packed, 4))
    }

    /// `None` where compression never pays.
    pub const fn compression_costs(self, degree: usize) -> Option<CompressionCosts> {
        let (inversion, decompression) = match self {
            Self::Serial => (6, 4),
            // One vector cannot get any shorter.
            Self::IfmaPacked if degree <= ifma::LANES => return None,
            // Decompression is serial, so it costs more beside a squaring in lanes.
            _ => (7, 8),
        };
        Some(CompressionCosts { inversion, decompression })
    }

    /// The most terms that an MSM may get by splitting its scalars. A split widens the best window
    /// by a few bits, which matters less as it grows, and is dear beside cheap additions.
    pub const fn most_split_terms(self, degree: usize) -> usize {
        if degree == 1 && self.lanes().is_some() { 1 << 13 } else { 1 << 16 }
    }
}

/// Whether serial code beats the lanes at any size, as it does on the shorter fields where the
/// processor splits each vector in two.
#[inline]
fn lanes_lose<P: PrimeBase>(work: Work) -> bool {
    let most_limbs = match work {
        Work::Roots | Work::Transforms | Work::Membership { .. } => 4,
        Work::Buckets { .. } => 8,
        _ => 12,
    };
    size_of::<P>() <= 8 * most_limbs && state::halves_vectors() && !is_waived()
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
        form.lanes() == self.0
            && !lanes_lose::<P>(work)
            && form.threshold(work).is_some_and(|from| size >= from)
    }

    /// [`takes`](Self::takes), once this task and those before it have paid for the plans.
    #[inline]
    fn admits<P: PrimeBase>(self, form: Form, work: Work, size: usize) -> bool {
        self.takes::<P>(form, work, size) && Account::of::<P>(work).pays(size, form.price(work))
    }

    /// The most of `size` items that fill every lane, each with a job of its own.
    pub fn whole_jobs<P: PrimeBase>(self, work: Work, size: usize) -> usize {
        let forms = [(Form::Avx2Jobs, avx2::LANES), (Form::IfmaJobs, ifma::LANES)];
        let taken = forms.into_iter().find(|&(form, _)| self.takes::<P>(form, work, size));
        taken.map_or(0, |(_, jobs)| size - size % jobs)
    }

    /// Whether one job of this kind is spread across the lanes by now.
    pub fn packs<P: PrimeBase>(self, work: Work) -> bool {
        [Form::Avx2Packed, Form::IfmaPacked].into_iter().any(|form| {
            self.takes::<P>(form, work, 1) && Account::of::<P>(work).has_paid(form.price(work))
        })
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
            Avx2Jobs => avx2::Jobs,
            Avx2Packed => avx2::Packed,
            IfmaJobs => ifma::Jobs,
            IfmaPacked => ifma::Packed<P::Octet>,
        }
        None
    }

    /// Runs a task of this size on the fastest executor.
    #[inline]
    pub fn run<P: PrimeBase, T: Task<P>>(self, task: &T, size: usize) -> T::Output {
        self.in_lanes(task, size).unwrap_or_else(|| in_default_float_mode(|| task.run::<Serial>()))
    }
}
