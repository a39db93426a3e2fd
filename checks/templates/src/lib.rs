//! Arkworks' own test templates, at few iterations, on one curve of each shape.
#![cfg(test)]
#![allow(clippy::all, reason = "the templates' code is arkworks'")]

/// The template for curves. Its tests stand inside one function, which calls those that it wants:
/// those of MSMs draw 1,024 to 11,264 random points, which takes up to minutes. So only the short ones
/// run, in G1, and the suite has its own for the rest.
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

macro_rules! templates {
    ($($curve:ident),*) => {$(
        mod $curve {
            use ::$curve::{Config, Fq, Fr, G1Projective, G2Projective};
            use ark_algebra_test_templates::{test_field, test_pairing};

            type Gt = <pairing_core::Engine<Config> as ark_ec::pairing::Pairing>::TargetField;

            test_field!(10; fq; Fq; mont_prime_field);
            test_field!(10; fr; Fr; mont_prime_field);
            test_field!(1; gt; Gt);
            curve_template!(g1, G1Projective, msm: true);
            curve_template!(g2, G2Projective, msm: false);
            test_pairing!(pairing; pairing_core::Engine<::$curve::Config>);
        }
    )*};
}

templates!(bls12_1150, bls24_509, bw13_310, bw6_761, fm18_768, kss16_766);
