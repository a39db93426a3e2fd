//! G1 and G2: point types, their arithmetic, and their endomorphisms.

mod affine;
mod config;
mod encoding;
mod endomorphism;
pub mod jacobian;
mod lattice;
mod membership;
mod module;
mod multiply;
mod projective;

pub use affine::Affine;
pub use config::{G1Config, G2Config, Group};
pub(crate) use encoding::Encoded;
pub use endomorphism::{Endomorphism, coordinate_maps};
pub use lattice::Lattice;
pub(crate) use membership::all_in_subgroup;
pub use membership::is_in_subgroup;
pub(crate) use module::module_operators;
pub use module::{Module, Operator};
pub(crate) use multiply::sum_of_multiples;
pub use multiply::{lattice, mul_exact, mul_in_subgroup};
pub use projective::Projective;
