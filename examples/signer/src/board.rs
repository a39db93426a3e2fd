//! A heap, a clock and a gauge for the stack.
#![allow(unsafe_code, reason = "these need raw memory")]

use cortex_m::peripheral::{SYST, syst::SystClkSource};

pub const HEAP_BYTES: usize = 9 << 10;

#[global_allocator]
static HEAP: embedded_alloc::LlffHeap = embedded_alloc::LlffHeap::empty();

unsafe extern "C" {
    /// The bounds of the stack, from the linker.
    static _stack_end: u32;
    static _stack_start: u32;
}

pub struct Board(SYST);

impl Board {
    pub fn start() -> Self {
        static mut MEMORY: [u8; HEAP_BYTES] = [0; HEAP_BYTES];

        let mut clock = cortex_m::Peripherals::take().expect("the board starts once").SYST;
        // SAFETY: the peripherals are handed out once, so this runs once. Nothing else names the memory.
        unsafe { HEAP.init(&raw mut MEMORY as usize, HEAP_BYTES) };
        clock.set_clock_source(SystClkSource::Core);
        clock.set_reload(SYST_PERIOD - 1);
        clock.enable_counter();
        Self(clock)
    }

    pub fn ticks_of<R>(&mut self, work: impl FnOnce() -> R) -> (R, u32) {
        self.0.clear_current();
        (work(), SYST_PERIOD - SYST::get_current())
    }

    /// The most bytes that the stack has held, or `None` if it has reached its end.
    pub fn stack_used(&self) -> Option<usize> {
        let (end, start) = (&raw const _stack_end, &raw const _stack_start);
        let words = (start.addr() - end.addr()) / size_of::<u32>();
        // SAFETY: these words are the stack, which the start-up code has painted.
        let is_painted = |i: &usize| unsafe { end.wrapping_add(*i).read_volatile() } == cortex_m_rt::STACK_PAINT_VALUE;
        let unused = (0..words).take_while(is_painted).count();
        (unused > 0).then_some((words - unused) * size_of::<u32>())
    }
}

/// The clock counts down from this.
const SYST_PERIOD: u32 = 1 << 24;
