//! The private layers under their own paths, for `pairing-suite`. None of it is stable.

macro_rules! layers {
    ($($layer:ident)*) => {$(
        pub mod $layer {
            pub use crate::$layer::*;
        }
    )*};
}

layers!(support arch field formulas exec curve group cyclotomic pairing);

pub mod batch {
    pub use crate::batch::{
        check::{most_singly, subset_sums},
        msm::{BucketMsm, Summands},
    };
}

pub mod secret {
    pub mod digits {
        pub use crate::secret::digits::*;
    }

    pub mod msm {
        pub use crate::secret::msm::*;
    }

    pub mod point {
        pub use crate::secret::point::*;
    }

    pub mod power {
        pub use crate::secret::power::*;
    }
}

use crate::field::ring::Ring;
use crate::field::{ConstantTime, Extension, VariableTime};
use crate::hashing::Map;
use crate::{Affine, Cubic, Group, Quadratic};

// The private methods of public types.

pub fn endomorphism<G: Group>(point: &Affine<G>, power: usize) -> Affine<G> {
    point.endomorphism(power)
}

pub fn y_squared<G: Group>(x: &G::BaseField) -> G::BaseField {
    Affine::<G>::y_squared(x)
}

pub fn apply_map<G: Group>(map: Map, elements: &[G::BaseField; 2]) -> Affine<G> {
    map.apply::<G, VariableTime>(elements).to_affine()
}

pub fn apply_map_ct<G: Group>(map: Map, elements: &[G::BaseField; 2]) -> Affine<G> {
    map.apply::<G, ConstantTime>(elements).to_affine()
}

pub fn relative_norm<F: Ring, C: Extension>(x: &Quadratic<F, C>) -> F {
    x.relative_norm()
}

pub fn adjugate_and_norm<F: Ring, C: Extension>(x: &Cubic<F, C>) -> (Cubic<F, C>, F) {
    x.adjugate_and_norm()
}
