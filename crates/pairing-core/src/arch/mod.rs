//! The back ends: word-level kernels and the choice between them. All `unsafe` code is here.
#![allow(unsafe_code, improper_ctypes_definitions)]

/// Defines kernels with the calling convention that the assembly kernels have.
macro_rules! kernels {
    ($($(#[$meta:meta])* $vis:vis fn $name:ident<const $n:ident: usize>($($arg:tt)*) $(-> $out:ty)? $body:block)*) => {$(
        #[cfg(all(target_arch = "x86_64", not(miri)))]
        $(#[$meta])* $vis extern "sysv64" fn $name<const $n: usize>($($arg)*) $(-> $out)? $body
        #[cfg(not(all(target_arch = "x86_64", not(miri))))]
        $(#[$meta])* $vis fn $name<const $n: usize>($($arg)*) $(-> $out)? $body
    )*};
}

#[cfg(all(target_arch = "x86_64", not(miri)))]
mod adx;
#[cfg(feature = "testing")]
pub mod counting;
mod detect;
// A target without SSE must leave the vector registers alone.
#[cfg(all(target_arch = "x86_64", target_feature = "sse2", not(miri)))]
mod ifma;
mod modulus;
mod portable;
mod select;
#[allow(missing_docs, reason = "internal, and documented where a name does not say enough")]
mod table;

pub(crate) use modulus::as_quadratic;
pub use modulus::{MOST_ADDENDS, Modulus, Unreduced, WIDE_BOUND_BITS, Wide};
pub(crate) use portable::{plain_sum, wide_sum};
#[cfg(target_arch = "x86_64")]
pub use select::assume_mulx_adx;
pub use select::{Backend, UnsupportedBackend, avoid_assembly, backend, set_backend};
#[cfg(feature = "testing")]
pub use select::{Mode, set_mode};
pub(crate) use select::{lane_kernels, lanes_enabled};
pub use table::{Kernels, kernels};
