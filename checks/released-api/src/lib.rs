//! The API of the releases 91744b4 and 20cc3e5, as a program that compiles only while it is intact.
//! Add the items of a later release, and change none. `.ci/checks/released-api` compiles it.
//!
//! Generic items are named in generic code, so that a tighter bound is a break too.
#![cfg(feature = "check")]
#![allow(dead_code, clippy::all, reason = "nothing runs, and every type is spelled out")]
#![allow(opaque_hidden_inferred_bound, reason = "the opaque types have no callers")]

/// `implements!([GENERICS] Type: BOUNDS)`.
macro_rules! implements {
    ([$($generics:tt)*] $type:ty: $($bounds:tt)*) => {
        const _: () = {
            fn holds<$($generics)*>(value: $type) -> impl $($bounds)* {
                value
            }
        };
    };
}

mod curve_crates;
mod engine;
mod extras;
mod gnark;
mod groth16;
mod later_extras;
mod points;
mod towers;

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::{fmt::Debug, hash::Hash};

/// The auto traits.
trait Auto: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Auto for T {}

/// What a plain value derives.
trait Plain: Copy + Debug + Default + Eq + Hash {}
impl<T: Copy + Debug + Default + Eq + Hash> Plain for T {}

/// `A` and `B` are one type.
fn same<A: Is<B>, B>() {}
trait Is<T> {}
impl<T> Is<T> for T {}
