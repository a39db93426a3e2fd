//! Which kernels run.

use super::{Backend, Lanes, host};
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// The tables of 64-bit kernels.
pub(super) enum ScalarTable {
    Undetected,
    Portable,
    Assembly,
    #[cfg(feature = "testing")]
    Counting,
}

/// A [`ScalarTable`], the lanes in use, and the lanes that the processor has. It never names what
/// the processor lacks. Values at rest have one form, so it may change at any moment.
#[derive(Clone, Copy)]
pub(super) struct State(u8);

const TABLE: u8 = 3;
const USES_IFMA: u8 = 4;
const USES_AVX2: u8 = 8;
// These stay set when another back end is chosen, so that work in the lanes can finish.
const HAS_IFMA: u8 = 16;
const HAS_AVX2: u8 = 32;
const HALVES_VECTORS: u8 = 64;

static STATE: AtomicU8 = AtomicU8::new(ScalarTable::Undetected as u8);

impl State {
    /// `None` if the processor cannot run `backend`.
    pub fn of(backend: Backend) -> Option<Self> {
        let features = host::detect();
        let best_table = if features.adx || features.aarch64 {
            ScalarTable::Assembly
        } else {
            ScalarTable::Portable
        };
        let choice = match backend {
            Backend::Portable => Some(ScalarTable::Portable as u8),
            Backend::MulxAdx => features.adx.then_some(ScalarTable::Assembly as u8),
            Backend::Aarch64 => features.aarch64.then_some(ScalarTable::Assembly as u8),
            Backend::Avx2 => features.avx2.then_some(best_table as u8 | USES_AVX2),
            Backend::Avx512Ifma => features.ifma.then_some(best_table as u8 | USES_IFMA),
        };
        let has = (HAS_IFMA * u8::from(features.ifma)) | (HAS_AVX2 * u8::from(features.avx2));
        let hints = HALVES_VECTORS * u8::from(features.halves_vectors);
        choice.map(|choice| Self(choice | has | hints))
    }

    /// The state, which may be yet to be detected.
    #[inline(always)]
    pub fn peek() -> Self {
        #[cfg(feature = "testing")]
        if let Some(forced) = forced::state() {
            return forced;
        }
        Self(host::load_state(&STATE))
    }

    #[inline]
    pub fn current() -> Self {
        #[cold]
        fn detect() -> State {
            let best = Backend::available().last().and_then(State::of);
            let best = best.expect("the portable back end is available").0;
            let undetected = ScalarTable::Undetected as u8;
            State(STATE.compare_exchange(undetected, best, Relaxed, Relaxed).err().unwrap_or(best))
        }
        let state = Self::peek();
        if state.table() == ScalarTable::Undetected as usize { detect() } else { state }
    }

    pub fn install(self) {
        STATE.store(self.0, Relaxed);
    }

    /// A [`ScalarTable`].
    #[inline(always)]
    pub fn table(self) -> usize {
        usize::from(self.0 & TABLE)
    }

    /// Whether a test is counting this thread's operations.
    #[inline(always)]
    pub fn is_counting() -> bool {
        #[cfg(feature = "testing")]
        return Self::peek().table() == ScalarTable::Counting as usize;
        #[cfg(not(feature = "testing"))]
        false
    }

    fn with_table(self, table: ScalarTable) -> Self {
        Self(self.0 & !TABLE | table as u8)
    }

    #[inline(always)]
    pub fn has_ifma(self) -> bool {
        self.0 & HAS_IFMA != 0
    }

    #[inline(always)]
    pub fn has_avx2(self) -> bool {
        self.0 & HAS_AVX2 != 0
    }

    #[inline]
    pub fn lanes(self) -> Option<Lanes> {
        match self.0 & (USES_IFMA | USES_AVX2) {
            0 => None,
            USES_AVX2 => Some(Lanes::Avx2),
            _ => Some(Lanes::Ifma),
        }
    }

    pub fn backend(self) -> Backend {
        match self.lanes() {
            Some(Lanes::Avx2) => Backend::Avx2,
            Some(Lanes::Ifma) => Backend::Avx512Ifma,
            None if self.table() == ScalarTable::Assembly as usize => host::ASSEMBLY,
            None => Backend::Portable,
        }
    }
}

/// The lanes of the current back end. Only the dispatcher asks.
#[inline]
pub fn lanes() -> Option<Lanes> {
    #[cfg(feature = "testing")]
    forced::DISPATCHES.set(forced::dispatches() + 1);
    State::current().lanes()
}

/// Whether the processor runs an AVX2 instruction as two of 128 bits.
#[inline]
pub fn halves_vectors() -> bool {
    State::peek().0 & HALVES_VECTORS != 0
}

/// Keeps the vector kernels, and takes the assembly whatever CPUID says. Valgrind needs this: it
/// runs ADX but does not report it.
///
/// # Safety
/// An x86-64 processor, or its emulator, must run MULX, ADCX and ADOX.
pub unsafe fn assume_mulx_adx() {
    State::current().with_table(ScalarTable::Assembly).install();
}

/// Keeps the vector kernels, and puts the portable ones in place of the assembly. The Bochs
/// emulator needs this: version 2.7 has IFMA, but computes ADOX wrongly.
pub fn avoid_assembly() {
    State::current().with_table(ScalarTable::Portable).install();
}

/// A back end for one thread, so that tests which run side by side do not change each other's.
#[cfg(feature = "testing")]
pub mod forced {
    use super::{Backend, HAS_AVX2, HAS_IFMA, ScalarTable, State, USES_AVX2, USES_IFMA, host};
    use core::cell::Cell;

    std::thread_local! {
        static STATE: Cell<Option<State>> = const { Cell::new(None) };
        static MODE: Cell<Option<Mode>> = const { Cell::new(None) };
        pub(super) static DISPATCHES: Cell<usize> = const { Cell::new(0) };
    }

    /// Every kernel's caller asks. At the tests' level of optimisation `LocalKey::get` would be two calls.
    #[inline(never)]
    pub(super) fn state() -> Option<State> {
        STATE.try_with(Cell::get).ok().flatten()
    }

    /// How often this thread has asked for the lanes.
    pub fn dispatches() -> usize {
        DISPATCHES.get()
    }

    /// A back end, or one of the stand-ins that tests use.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Mode {
        Native(Backend),
        /// The IFMA code, on a software model of the lanes that asserts its bounds.
        Model,
        /// The AVX2 code, on a software model of its instructions.
        Avx2Model,
        /// The portable kernels, counted.
        Counting,
    }

    /// The mode that was forced on this thread.
    pub fn mode() -> Option<Mode> {
        MODE.get()
    }

    /// Puts this thread in `mode`, or back on the process's back end.
    ///
    /// # Panics
    /// If the processor lacks the back end.
    pub fn force(mode: Option<Mode>) {
        let native = |backend| State::of(backend).expect("the back end is available");
        let scalar = || State::of(host::ASSEMBLY).unwrap_or_else(|| native(Backend::Portable));
        MODE.set(mode);
        STATE.set(mode.map(|mode| match mode {
            Mode::Native(backend) => native(backend),
            Mode::Model => State(scalar().0 & !HAS_IFMA | USES_IFMA),
            Mode::Avx2Model => State(scalar().0 & !HAS_AVX2 | USES_AVX2),
            Mode::Counting => scalar().with_table(ScalarTable::Counting),
        }));
    }
}
