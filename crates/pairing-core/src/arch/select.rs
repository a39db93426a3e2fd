//! Which back end runs.

use super::detect::best_backend;
use crate::lanes::kernels::LaneKernels;
use core::fmt;
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// An implementation of the field arithmetic. All give the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Backend {
    /// Plain Rust, for any target.
    Portable,
    /// x86-64 assembly with MULX, ADCX and ADOX.
    MulxAdx,
    /// AVX-512 IFMA for the operations where it wins, and MULX/ADX for the rest.
    Avx512Ifma,
}

impl Backend {
    /// The back ends that this processor can run, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let best = best_backend();
        [Self::Portable, Self::MulxAdx, Self::Avx512Ifma].into_iter().filter(move |&b| b <= best)
    }

    fn state(self) -> u8 {
        match self {
            Self::Portable => Table::Portable as u8,
            Self::MulxAdx => Table::Adx as u8,
            Self::Avx512Ifma => Table::Adx as u8 | IFMA,
        }
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Portable => "portable",
            Self::MulxAdx => "MULX/ADX",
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

/// The tables of 64-bit kernels.
pub(super) enum Table {
    Undetected,
    Portable,
    Adx,
    #[cfg(feature = "testing")]
    Counting,
}

const TABLE_MASK: u8 = 3;
const IFMA: u8 = 4;
const MODEL: u8 = 8;

/// A [`Table`] and at most one of `IFMA` and `MODEL`. It never names what the processor lacks.
/// Every back end keeps values in the same form, so it may change at any moment.
static STATE: AtomicU8 = AtomicU8::new(Table::Undetected as u8);

#[inline]
fn state() -> u8 {
    #[cold]
    fn detect() -> u8 {
        let best = best_backend().state();
        STATE
            .compare_exchange(Table::Undetected as u8, best, Relaxed, Relaxed)
            .err()
            .unwrap_or(best)
    }
    let state = STATE.load(Relaxed);
    if state == Table::Undetected as u8 { detect() } else { state }
}

/// The back end in use: the fastest that the processor has, unless [`set_backend`] chose another.
pub fn backend() -> Backend {
    let state = state();
    if state & IFMA != 0 {
        Backend::Avx512Ifma
    } else if state & TABLE_MASK == Table::Adx as u8 {
        Backend::MulxAdx
    } else {
        Backend::Portable
    }
}

/// Chooses the back end for every curve and every thread of the process.
///
/// # Errors
/// Fails, and changes nothing, if `backend` is not among [`Backend::available`].
pub fn set_backend(backend: Backend) -> Result<(), UnsupportedBackend> {
    if backend > best_backend() {
        return Err(UnsupportedBackend(backend));
    }
    STATE.store(backend.state(), Relaxed);
    Ok(())
}

/// Chooses MULX/ADX whatever CPUID says, for valgrind, which runs ADX but does not report it.
///
/// # Safety
/// The processor, or its emulator, must run MULX, ADCX and ADOX.
#[cfg(target_arch = "x86_64")]
pub unsafe fn assume_mulx_adx() {
    STATE.store(Backend::MulxAdx.state(), Relaxed);
}

/// Keeps the vector kernels, and puts the portable ones in place of the assembly. The Bochs
/// emulator needs this: version 2.7 has IFMA, but computes ADOX wrongly.
pub fn avoid_assembly() {
    STATE.store(state() & !TABLE_MASK | Table::Portable as u8, Relaxed);
}

/// A back end, or one of the stand-ins that tests use.
#[cfg(feature = "testing")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Native(Backend),
    /// The vector code, on a software model of the lanes that asserts its bounds.
    Model,
    /// The portable kernels, counted.
    Counting,
}

/// Like [`set_backend`], for any [`Mode`].
#[cfg(feature = "testing")]
pub fn set_mode(mode: Mode) -> Result<(), UnsupportedBackend> {
    match mode {
        Mode::Native(backend) => set_backend(backend)?,
        Mode::Model => STATE.store(best_backend().state() & TABLE_MASK | MODEL, Relaxed),
        Mode::Counting => STATE.store(Table::Counting as u8, Relaxed),
    }
    Ok(())
}

/// A value whose low two bits are the current [`Table`].
#[cfg(all(target_arch = "x86_64", not(miri)))]
#[inline(always)]
pub(super) fn table_index() -> usize {
    let state: usize;
    // SAFETY: a one-byte load is a relaxed atomic load on x86-64. `STATE.load` would do the same,
    // but the optimiser moves no store across it, and so copies every kernel's result.
    unsafe {
        core::arch::asm!(
            "movzx {state:e}, byte ptr [{address}]",
            address = in(reg) STATE.as_ptr(),
            state = lateout(reg) state,
            options(pure, readonly, nostack, preserves_flags),
        );
    }
    state
}

#[cfg(all(feature = "testing", not(all(target_arch = "x86_64", not(miri)))))]
pub(super) fn table_index() -> usize {
    STATE.load(Relaxed).into()
}

/// Whether algorithms should take their vector form.
#[inline]
pub(crate) fn lanes_enabled() -> bool {
    cfg!(any(target_arch = "x86_64", feature = "testing")) && state() & (IFMA | MODEL) != 0
}

/// The vector kernels. The model also finishes a computation during which IFMA was turned off.
#[inline(always)]
pub(crate) fn lane_kernels<const L: usize>() -> &'static LaneKernels<L> {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2", not(miri)))]
    let tables = const { &[LaneKernels::MODEL, super::ifma::kernels()] };
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2", not(miri)))]
    return &tables[usize::from(table_index() as u8 & IFMA != 0)];
    #[cfg(not(all(target_arch = "x86_64", target_feature = "sse2", not(miri))))]
    return &LaneKernels::MODEL;
}
