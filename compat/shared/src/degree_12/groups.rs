//! G1 and G2, and the curves that hashes reach them through.

/// Declares the modules `g1` and `g2`. The given items go into `g1`.
#[macro_export]
macro_rules! groups {
    ($($in_g1:item)*) => {
        /// The group G1.
        pub mod g1 {
            use crate::fast::{self, constants::G1};
            use crate::{Fq, constants};

            /// A point in affine coordinates.
            pub type G1Affine = $crate::ark_ec::short_weierstrass::Affine<Config>;
            /// A point in Jacobian coordinates.
            pub type G1Projective = $crate::ark_ec::short_weierstrass::Projective<Config>;

            /// The `x` of the generator.
            pub const G1_GENERATOR_X: Fq = G1.generator[0];
            /// The `y` of the generator.
            pub const G1_GENERATOR_Y: Fq = G1.generator[1];

            $crate::group! {
                fast: fast::G1Config,
                field: Fq,
                b: G1.b,
                generator: [G1_GENERATOR_X, G1_GENERATOR_Y],
                clears_by_chain: true,
                cube_root: constants::CUBE_ROOT,
                lambda: constants::LAMBDAS[0],
                basis: constants::BASES[0],
            }

            $($in_g1)*
        }

        /// The group G2.
        pub mod g2 {
            use crate::fast::{self, constants::G2};
            use crate::{Fq, Fq2, constants};

            /// A point in affine coordinates.
            pub type G2Affine = $crate::ark_ec::short_weierstrass::Affine<Config>;
            /// A point in Jacobian coordinates.
            pub type G2Projective = $crate::ark_ec::short_weierstrass::Projective<Config>;

            /// The `x` of the generator.
            pub const G2_GENERATOR_X: Fq2 = Fq2::new(G2_GENERATOR_X_C0, G2_GENERATOR_X_C1);
            /// The `y` of the generator.
            pub const G2_GENERATOR_Y: Fq2 = Fq2::new(G2_GENERATOR_Y_C0, G2_GENERATOR_Y_C1);
            /// The first coefficient of the generator's `x`.
            pub const G2_GENERATOR_X_C0: Fq = G2.generator[0].c0;
            /// The second coefficient of the generator's `x`.
            pub const G2_GENERATOR_X_C1: Fq = G2.generator[0].c1;
            /// The first coefficient of the generator's `y`.
            pub const G2_GENERATOR_Y_C0: Fq = G2.generator[1].c0;
            /// The second coefficient of the generator's `y`.
            pub const G2_GENERATOR_Y_C1: Fq = G2.generator[1].c1;

            $crate::group! {
                fast: fast::G2Config,
                field: Fq2,
                b: Fq2::new(G2.b.c0, G2.b.c1),
                generator: [G2_GENERATOR_X, G2_GENERATOR_Y],
                clears_by_chain: true,
                cube_root: Fq2::new(constants::CUBE_ROOT, $crate::ark_ff::AdditiveGroup::ZERO),
                lambda: constants::LAMBDAS[1],
                basis: constants::BASES[1],
            }
        }

        pub use {
            g1::{G1Affine, G1Projective},
            g2::{G2Affine, G2Projective},
        };
    };
}

/// Implements `WBConfig` for a group, with `$curve` as the curve of the simplified SWU map. The
/// polynomials of the isogeny begin with their constant terms.
#[macro_export]
macro_rules! isogeny {
    (
        $curve:ident over $field:ty => $group:ty,
        a: $a:expr, b: $b:expr, zeta: $zeta:expr, generator: [$x:expr, $y:expr],
        $($polynomial:ident: $coefficients:expr,)*
    ) => {
        #[derive(Clone, Default, PartialEq, Eq)]
        pub struct $curve;

        const _: () = {
            use $crate::ark_ec::CurveConfig;
            use $crate::ark_ec::hashing::curve_maps::{swu::SWUConfig, wb::IsogenyMap, wb::WBConfig};
            use $crate::ark_ec::short_weierstrass::{Affine, SWCurveConfig};

            impl CurveConfig for $curve {
                type BaseField = $field;
                type ScalarField = crate::Fr;
                const COFACTOR: &[u64] = <$group>::COFACTOR;
                const COFACTOR_INV: crate::Fr = <$group>::COFACTOR_INV;
            }

            impl SWCurveConfig for $curve {
                const COEFF_A: $field = $a;
                const COEFF_B: $field = $b;
                const GENERATOR: Affine<Self> = Affine::new_unchecked($x, $y);
                type ZeroFlag = ();
            }

            impl SWUConfig for $curve {
                const ZETA: $field = $zeta;
            }

            impl WBConfig for $group {
                type IsogenousCurve = $curve;
                const ISOGENY_MAP: IsogenyMap<'static, $curve, Self> =
                    IsogenyMap { $($polynomial: $coefficients,)* };
            }
        };
    };
}
