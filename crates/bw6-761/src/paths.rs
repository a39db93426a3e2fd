//! The module paths of `ark-bw6-761`, so that its users' imports keep working.

/// The base field.
pub mod fq {
    pub use crate::{Fq, FqConfig};
}

/// The scalar field.
pub mod fr {
    pub use crate::{Fr, FrConfig};
}

/// The cubic extension.
pub mod fq3 {
    pub use crate::{Fq3, Fq3Config};
}

/// The target field.
pub mod fq6 {
    pub use crate::{Fq6, Fq6Config};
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
    pub const G2_GENERATOR_X: crate::Fq = crate::constants::G2.generator[0];
    /// The `y` of the generator.
    pub const G2_GENERATOR_Y: crate::Fq = crate::constants::G2.generator[1];
}
