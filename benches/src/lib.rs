//! What the benchmarks share. See `docs/benchmarks.md`.

mod chain;
mod harness;
mod implementation;
pub mod operations;
mod options;
mod protocols;
mod sampling;

pub use chain::Squarings;
pub use harness::Bench;
pub use implementation::Implementation;
pub use pairing_report::Result;
