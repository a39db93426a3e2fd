//! All that is particular to AArch64.

#[macro_use]
mod text;
mod kernels;

pub(super) use super::without_lanes::*;

use super::scalar::Kernels;
use super::{Backend, Features};

pub const ASSEMBLY: Backend = Backend::Aarch64;
pub const IS_NARROW: bool = false;
pub const HAS_CARRY_FLAG: bool = true;

pub(super) fn detect() -> Features {
    Features { aarch64: true, ..Features::default() }
}

/// The assembly kernels where they beat the compiler's by a tenth in `tools/arm-kernels`, and
/// elsewhere the portable ones.
pub const fn assembly<const N: usize>() -> Kernels<N> {
    use kernels::*;

    let portable = Kernels::PORTABLE;
    match N {
        4..=12 => Kernels {
            add,
            // Two operands of 12 limbs take every register.
            sub: if N <= 8 { sub } else { portable.sub },
            mul,
            square,
            mul_wide,
            set_product,
            mul_add_wide,
            quadratic_product,
            reduce,
            reduce_product,
            wide_sub,
            wide_sub_both,
            ..portable
        },
        _ => portable,
    }
}
