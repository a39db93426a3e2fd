//! Arkworks' own test templates, at few iterations.

/// The calling crate depends on the arkworks crates that they name.
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "`Config` is declared in the caller")]
macro_rules! template_tests {
    ($config:ty) => {
        type Config = $config;

        #[allow(clippy::all, reason = "the templates' code is arkworks'")]
        mod templates {
            use $crate::ark_algebra_test_templates;
            use ark_algebra_test_templates::{test_field, test_pairing};
            use $crate::pairing_core::internal::Curve;

            type Fq = <super::Config as Curve>::Fq;
            type Fr = <super::Config as Curve>::Fr;
            type Gt = <super::Config as Curve>::TargetField;
            type G1 = $crate::pairing_core::Projective<$crate::pairing_core::G1Config<super::Config>>;
            type G2 = $crate::pairing_core::Projective<$crate::pairing_core::G2Config<super::Config>>;

            test_field!(10; fq; Fq; mont_prime_field);
            test_field!(10; fr; Fr; mont_prime_field);
            test_field!(1; gt; Gt);
            $crate::curve_template!(g1, G1, msm: true);
            $crate::curve_template!(g2, G2, msm: false);
            test_pairing!(pairing; $crate::pairing_core::Engine<crate::Config>);
        }
    };
}

/// The template for curves. Its tests stand inside one function, which calls those that it wants:
/// those of MSMs draw 1,024 to 11,264 random points, which takes up to minutes. So only the short ones
/// run, in G1, and the suite has its own for the rest.
#[macro_export]
macro_rules! curve_template {
    ($name:ident, $group:ty, msm: $msm:literal) => {
        #[test]
        #[allow(unnameable_test_items, dead_code, unused_imports)]
        fn $name() {
            use ark_ec::{AffineRepr, CurveConfig, CurveGroup, PrimeGroup, ScalarMul};
            use ark_ec::scalar_mul::{wnaf::*, *};
            use ark_ff::*;
            use ark_serialize::*;
            use ark_std::{One, UniformRand, Zero, io::Cursor, rand::Rng, test_rng};
            const ITERATIONS: usize = 2;

            ark_algebra_test_templates::__test_group!($group; curve);
            test_add_properties();
            test_sub_properties();
            test_mul_properties();
            test_serialization();
            test_affine_conversion();
            test_cofactor_ops();
            test_mixed_addition();
            if $msm {
                test_var_base_msm();
                test_chunked_pippenger();
                test_hashmap_pippenger();
            }
        }
    };
}
