//! Integers, caches, threads and progress, which know nothing of fields.

pub mod cache;
#[allow(missing_docs, reason = "internal, and documented where a name does not say enough")]
pub mod int;
pub mod limbs;
pub mod progress;
pub mod threads;
pub mod wnaf;
