//! G1 and G2, as arkworks' stock points.

use crate::towers::ROOTS;
use crate::{Fq, Fr};
use ark_ec::short_weierstrass::{Affine, Projective};
use ark_ff::{BigInt, MontFp};

/// The two cube roots of unity modulo `r`, by which `x -> ROOTS[2] x` acts on G1 and on G2.
const LAMBDAS: [Fr; 2] = [
    MontFp!(
        "258664426012969093929703085429980814127835149614277183275038967946009968870203535512256352201271898244626862047231"
    ),
    MontFp!(
        "80949648264912719408558363140637477264845294720710499478137287262712535938301461879813459410945"
    ),
];
/// The entries of arkworks' short bases of the lattices of `a + b LAMBDA = 0`.
const SHORTER: BigInt<6> = BigInt!("293634935485640680722085584138834120315328839056164388863");
const LONGER: BigInt<6> = BigInt!("293634935485640680722085584138834120324914961969255022593");
const THEIR_SUM: BigInt<6> = BigInt!("587269870971281361444171168277668240640243801025419411456");

macro_rules! group {
    (
        $(#[$meta:meta])*
        $module:ident: $affine:ident, $projective:ident, $x:ident, $y:ident, $lambda:expr, $basis:expr
    ) => {
        $(#[$meta])*
        pub mod $module {
            use super::*;
            use bw6_761::$module::Config as Fast;
            pub use bw6_761::$module::{$x, $y};

            /// A point in affine coordinates.
            pub type $affine = Affine<Config>;
            /// A point in Jacobian coordinates.
            pub type $projective = Projective<Config>;

            pairing_patch::group! {
                fast: Fast,
                field: Fq,
                b: Fast::COEFF_B,
                generator: [$x, $y],
                clears_by_chain: false,
                cube_root: ROOTS[2],
                lambda: $lambda,
                basis: [(true, $basis[0]), (false, $basis[1]), (true, $basis[1]), (true, THEIR_SUM)],
            }
        }
    };
}

group! {
    /// The group G1, on `y^2 = x^3 - 1`.
    g1: G1Affine, G1Projective, G1_GENERATOR_X, G1_GENERATOR_Y, LAMBDAS[0], [LONGER, SHORTER]
}

group! {
    /// The group G2, on `y^2 = x^3 + 4`.
    g2: G2Affine, G2Projective, G2_GENERATOR_X, G2_GENERATOR_Y, LAMBDAS[1], [SHORTER, LONGER]
}
