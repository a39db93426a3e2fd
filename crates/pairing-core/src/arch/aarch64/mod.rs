//! All that is particular to AArch64.

#[macro_use]
mod text;
mod kernels;

pub(super) use super::without_lanes::*;

use super::scalar::Kernels;
use super::{Backend, Features};

pub const ASSEMBLY: Backend = Backend::Aarch64;
pub const IS_NARROW: bool = false;

pub(super) fn detect() -> Features {
    Features { aarch64: true, ..Features::default() }
}

/// The assembly kernels, and the portable ones wherever there are none. `tools/arm-kernels` compares
/// the two.
pub const fn assembly<const N: usize>() -> Kernels<N> {
    macro_rules! with {
        ($($name:ident)*) => { Kernels { $($name: kernels::$name,)* ..Kernels::PORTABLE } };
    }
    match N {
        // Two factors of 12 limbs take every register.
        4..=12 => with!(
            add sub add_unreduced mul square mul_wide square_wide set_product set_square mul_add_wide
            quadratic_product reduce reduce_plus reduce_product
            wide_add wide_sub wide_sub_both wide_add_both wide_add_sub
        ),
        _ => Kernels::PORTABLE,
    }
}
