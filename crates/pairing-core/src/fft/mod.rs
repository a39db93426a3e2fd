//! Fourier transforms of radix 2 over a prime field, in lanes and threads. Variable-time.
//!
//! ```
//! use bls24_509::{Fr, fft::Domain};
//!
//! let domain = Domain::<Fr>::new(4)?;
//! let values = domain.evaluate(&[1, 2, 3].map(Fr::from))?;
//! assert_eq!(values[0], Fr::from(6));
//! assert_eq!(domain.interpolate(&values)?, [1, 2, 3, 0].map(Fr::from));
//! # Ok::<(), bls24_509::fft::Error>(())
//! ```
//!
//! To evaluate a polynomial is to *split* its remainder by `x^2h - t^2` into those by `x^h - t` and
//! `x^h + t`, level after level, until each is a value. To interpolate is to *merge* them again. Each
//! remainder is a *block* with one twiddle `t`, and a coset changes only the twiddles, so no pass
//! scales. Values lie in bit-reversed order, which they get as they enter the lanes.

mod butterflies;
mod domain;
mod lists;
mod pass;
mod points;
mod sweep;
mod task;
mod twiddles;

pub use domain::{Domain, Error};
pub use points::lagrange_basis;

/// The lowest `bits` bits of `index`, in reverse.
fn reversed(index: usize, bits: u32) -> usize {
    index.reverse_bits().unbounded_shr(usize::BITS - bits)
}
