//! The module paths of `ark-bls12-381`, so that its users' imports keep working.

/// The base field.
pub mod fq {
    pub use crate::{Fq, FqConfig};
}

/// The scalar field.
pub mod fr {
    pub use crate::{Fr, FrConfig};
}

/// The field of G2.
pub mod fq2 {
    pub use crate::{Fq2, Fq2Config};
}

/// The extension of degree 6.
pub mod fq6 {
    pub use crate::{Fq6, Fq6Config};
}

/// The target field.
pub mod fq12 {
    pub use crate::{Fq12, Fq12Config};
}

/// The group G1.
pub mod g1 {
    pub use crate::{G1Affine, G1Config as Config, G1Projective};

    /// The `x` of the generator.
    pub const G1_GENERATOR_X: crate::Fq = crate::constants::G1.generator[0];
    /// The `y` of the generator.
    pub const G1_GENERATOR_Y: crate::Fq = crate::constants::G1.generator[1];
}

/// The group G2.
pub mod g2 {
    pub use crate::{G2Affine, G2Config as Config, G2Projective};

    /// The `x` of the generator.
    pub const G2_GENERATOR_X: crate::Fq2 = crate::constants::G2.generator[0];
    /// The `y` of the generator.
    pub const G2_GENERATOR_Y: crate::Fq2 = crate::constants::G2.generator[1];
    /// The first coefficient of its `x`.
    pub const G2_GENERATOR_X_C0: crate::Fq = G2_GENERATOR_X.c0;
    /// The second coefficient of its `x`.
    pub const G2_GENERATOR_X_C1: crate::Fq = G2_GENERATOR_X.c1;
    /// The first coefficient of its `y`.
    pub const G2_GENERATOR_Y_C0: crate::Fq = G2_GENERATOR_Y.c0;
    /// The second coefficient of its `y`.
    pub const G2_GENERATOR_Y_C1: crate::Fq = G2_GENERATOR_Y.c1;
}
