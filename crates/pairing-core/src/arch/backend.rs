//! The public choice of a back end.

use super::state::State;
use core::{cmp::Ordering, fmt};

/// An implementation of the field arithmetic. All give the same results. They are ordered by speed,
/// as [`available`](Self::available) lists them.
///
/// The vector lanes must first compile plans for each kind of work. So a process runs that work on
/// the 64-bit kernels until it has done enough to pay for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backend {
    /// Plain Rust, for any target. In wasm and on 32-bit processors it multiplies 32-bit digits.
    Portable,
    /// x86-64 assembly with MULX, ADCX and ADOX.
    MulxAdx,
    /// AVX-512 IFMA for the operations where it wins, and MULX/ADX for the rest.
    Avx512Ifma,
    /// AVX2 with FMA for the operations where it wins. The rest run on MULX/ADX, or on plain Rust
    /// where the processor lacks ADX.
    Avx2,
    /// AArch64 assembly, which every such processor runs.
    Aarch64,
}

impl Backend {
    const BY_SPEED: [Self; 5] =
        [Self::Portable, Self::Aarch64, Self::MulxAdx, Self::Avx2, Self::Avx512Ifma];

    /// The back ends that this processor can run, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        Self::BY_SPEED.into_iter().filter(|&backend| State::of(backend).is_some())
    }
}

// The variants stand in the order of their release, which keeps `backend as u8` as it was.
impl Ord for Backend {
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |backend| Self::BY_SPEED.iter().position(|listed| listed == backend);
        rank(self).cmp(&rank(other))
    }
}

impl PartialOrd for Backend {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Portable => "portable",
            Self::MulxAdx => "MULX/ADX",
            Self::Aarch64 => "AArch64",
            Self::Avx2 => "AVX2",
            Self::Avx512Ifma => "AVX-512 IFMA",
        })
    }
}

/// The error of [`set_backend`]: the processor or the operating system lacks this back end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnsupportedBackend(Backend);

impl fmt::Display for UnsupportedBackend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "this processor cannot run the {} back end", self.0)
    }
}

impl core::error::Error for UnsupportedBackend {}

/// The back end in use: the fastest that the processor has, unless [`set_backend`] chose another.
pub fn backend() -> Backend {
    State::current().backend()
}

/// Chooses the back end for every curve and every thread of the process. An operation that is
/// running in vector lanes finishes in them.
///
/// # Errors
/// Fails, and changes nothing, if `backend` is not among [`Backend::available`].
pub fn set_backend(backend: Backend) -> Result<(), UnsupportedBackend> {
    State::of(backend).map(State::install).ok_or(UnsupportedBackend(backend))
}

#[cfg(test)]
mod tests {
    use super::Backend::{self, *};

    #[test]
    fn avx2_stands_between_the_released_back_ends() {
        assert_eq!(
            [Portable, MulxAdx, Avx512Ifma, Avx2].map(|backend| backend as u8),
            [0, 1, 2, 3]
        );
        assert!(Portable < MulxAdx && MulxAdx < Avx2 && Avx2 < Avx512Ifma);
        assert!(Backend::available().is_sorted());
    }
}
