//! Runs a test on each back end and on threads. A back end is forced on one thread only, so tests
//! that run side by side do not change each other's.

use pairing_core::Backend;
use pairing_core::testing::arch::state::forced::{self, Mode};
use pairing_core::testing::arch::{Lanes, state};

/// Runs `test` on this thread in `mode`, and fails if that is not what ran.
pub fn in_mode<R>(mode: Mode, test: impl FnOnce() -> R) -> R {
    let outer = forced::mode();
    forced::force(Some(mode));
    let result = test();
    match mode {
        Mode::Native(backend) => assert_eq!(pairing_core::backend(), backend),
        Mode::Model => assert_eq!(state::lanes(), Some(Lanes::Ifma)),
        Mode::Avx2Model => assert_eq!(state::lanes(), Some(Lanes::Avx2)),
        Mode::Counting => assert_eq!(state::lanes(), None),
    }
    forced::force(outer);
    result
}

/// Runs `test` on each back end that the processor has.
pub fn on_native_back_ends(mut test: impl FnMut(Mode)) {
    for mode in Backend::available().map(Mode::Native) {
        in_mode(mode, || test(mode));
    }
}

/// Also runs `test` on the software model of the IFMA lanes, which is far slower.
pub fn on_all_back_ends(mut test: impl FnMut(Mode)) {
    on_native_back_ends(&mut test);
    in_mode(Mode::Model, || test(Mode::Model));
}

/// Runs `test` in a pool of so many threads, all in the mode of this one.
pub fn on_threads(threads: usize, test: &(dyn Fn() + Sync)) {
    let mode = forced::mode();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
    let pool = pool.start_handler(move |_| forced::force(mode)).build();
    pool.expect("threads can start").install(test);
}

/// Runs `test` on one, two and three threads.
pub fn on_thread_pools(test: &(dyn Fn() + Sync)) {
    (1..=3).for_each(|threads| on_threads(threads, test));
}
