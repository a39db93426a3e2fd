//! Macros for the patches of BLS12 and BN curves. Each takes `Fq`, `Fr` and the modules `constants` and
//! `fast` from the root of the calling crate.
#![allow(clippy::crate_in_macro_def, reason = "the items are those of the calling crate")]

mod engine;
mod fast;
mod groups;
mod towers;

pub use towers::small_multiple;
