//! Runs a test on each back end.

use crate::arch::{Mode, set_mode};
use crate::{Backend, backend, lanes};
use std::sync::{Mutex, PoisonError};

/// The back end is the process's, so tests that force one take turns.
static TURN: Mutex<()> = Mutex::new(());

struct Restore;

impl Drop for Restore {
    fn drop(&mut self) {
        let best = Backend::available().last().unwrap_or(Backend::Portable);
        set_mode(Mode::Native(best)).expect("the back end is available");
    }
}

/// Runs `test` in `mode`, and fails if that is not what ran.
pub fn in_mode<R>(mode: Mode, test: impl FnOnce() -> R) -> R {
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let _restore = Restore;
    set_mode(mode).expect("the back end is available");
    let result = test();
    assert_eq!(lanes::enabled(), matches!(mode, Mode::Model | Mode::Native(Backend::Avx512Ifma)));
    if let Mode::Native(forced) = mode {
        assert_eq!(backend(), forced);
    }
    result
}

/// Runs `test` on each back end that the processor has.
pub fn on_native_back_ends(mut test: impl FnMut(Mode)) {
    for mode in Backend::available().map(Mode::Native) {
        in_mode(mode, || test(mode));
    }
}

/// Also runs `test` on the software model of the lanes, which is far slower.
pub fn on_all_back_ends(mut test: impl FnMut(Mode)) {
    on_native_back_ends(&mut test);
    in_mode(Mode::Model, || test(Mode::Model));
}
