//! What the curve crates build on. It is not part of the stable interface: they are released together,
//! and depend on one exact version of this crate.

pub use crate::arch::doubles::Kernels as DoubleKernels;
pub use crate::arch::radix52::limbs_for;
pub use crate::arch::scalar::{Kernels, MOST_SLACK, Modulus, Narrow, PairKernels, Wide, kernels};
pub use crate::arch::state::{assume_mulx_adx, avoid_assembly};
pub use crate::batch::msm::{Summands, msm};
pub use crate::curve::families;
pub use crate::curve::{
    Additive, BasisVector, Curve, Cyclotomic, GroupConstants, Isogeny, Lattice, Lattices, Module,
    TateTest, assert_supported,
};
pub use crate::exports::name_entry_points;
pub use crate::field::PrimeBase;
pub use crate::field::octet::Octet;
pub use crate::field::prime::{LaneSizes, Mont, into_bigint, sum_of_products};
pub use crate::field::ring::{Flat, Linear, Ring, SmallConstant};
pub use crate::field::tower::Root;
pub use crate::formulas::target_field::{TargetField, TwistKind};
pub use crate::group::deserialize_lenient;
pub use crate::pairing::{
    Addend, ChainStep, Factor, Schedule, TwistedCurve, TwistedLoop, UntwistedCurve, UntwistedLoop,
    foreign_loop, hard_part, whole_pairs,
};
pub use crate::support::int::Int;
pub use crate::support::limbs::add_product;
pub use {ark_ff, ark_serialize};
