//! G1 and G2, as arkworks' stock points.
//!
//! Dependants pass these functions points that nobody has checked, and nodes that run either crate
//! must agree. So every multiple and sum is arkworks' on the whole curve, not only in the subgroup.

use crate::towers::ROOTS;
use crate::{Fq, Fr};
use ark_ec::scalar_mul::glv::GLVConfig;
use ark_ec::short_weierstrass::{Affine, Projective, SWCurveConfig, SWFlags};
use ark_ec::{AdditiveGroup, AffineRepr, CurveConfig, CurveGroup, PrimeGroup};
use ark_ff::{BigInt, MontFp, PrimeField};
use ark_serialize::{
    CanonicalDeserialize, CanonicalDeserializeWithFlags, Compress, Read, SerializationError, Valid,
    Validate,
};
use pairing_core::Group;
use pairing_core::internal::{Summands, msm};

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

/// Both crates write the identity as (0, 0).
fn fast_affine<G: Group<BaseField = Fq>>(
    point: &Affine<impl SWCurveConfig<BaseField = Fq, ZeroFlag = ()>>,
) -> pairing_core::Affine<G> {
    pairing_core::Affine::new_unchecked(point.x, point.y)
}

fn stock<P: SWCurveConfig<BaseField = Fq>>(
    point: pairing_core::Projective<impl Group<BaseField = Fq>>,
) -> Projective<P> {
    Projective::new_unchecked(point.x, point.y, point.z)
}

/// Takes what arkworks' decoder takes: the identity's flag with any coordinates, either sign flag
/// on an uncompressed point, and zeros.
fn decode<P: SWCurveConfig<BaseField = Fq>, G: Group<BaseField = Fq>>(
    mut reader: impl Read,
    compress: Compress,
    validate: Validate,
) -> Result<Affine<P>, SerializationError> {
    let first = (compress == Compress::No).then(|| Fq::deserialize_uncompressed(&mut reader));
    let first = first.transpose()?;
    let (last, flags) = Fq::deserialize_with_flags::<_, SWFlags>(reader)?;
    let point = match (flags.is_positive(), first) {
        (None, _) => Affine::identity(),
        (Some(_), Some(x)) => Affine::new_unchecked(x, last),
        (Some(smaller), None) => {
            let point = pairing_core::Affine::<G>::get_point_from_x_unchecked(last, !smaller);
            Affine::new_unchecked(last, point.ok_or(SerializationError::InvalidData)?.y)
        }
    };
    if validate == Validate::Yes {
        point.check()?;
    }
    Ok(point)
}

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

            /// The group's configuration.
            #[derive(Clone, Default, PartialEq, Eq)]
            pub struct Config;

            impl CurveConfig for Config {
                type BaseField = Fq;
                type ScalarField = Fr;
                const COFACTOR: &[u64] = Fast::COFACTOR;
                const COFACTOR_INV: Fr = Fast::COFACTOR_INV;
            }

            /// `clear_cofactor` stays the product by the cofactor, which runs on `mul_affine`.
            impl SWCurveConfig for Config {
                const COEFF_A: Fq = Fast::COEFF_A;
                const COEFF_B: Fq = Fast::COEFF_B;
                const GENERATOR: $affine = Affine::new_unchecked($x, $y);
                type ZeroFlag = ();

                #[inline]
                fn mul_by_a(_: Fq) -> Fq {
                    Fq::ZERO
                }

                fn is_in_correct_subgroup_assuming_on_curve(point: &$affine) -> bool {
                    fast_affine::<Fast>(point).is_in_correct_subgroup_assuming_on_curve()
                }

                fn mul_projective(point: &$projective, k: &[u64]) -> $projective {
                    let point = bw6_761::$projective::new_unchecked(point.x, point.y, point.z);
                    stock(point.mul_bigint(k))
                }

                fn mul_affine(point: &$affine, k: &[u64]) -> $projective {
                    stock(fast_affine::<Fast>(point).mul_bigint(k))
                }

                fn msm(bases: &[$affine], scalars: &[Fr]) -> Result<$projective, usize> {
                    if bases.len() != scalars.len() {
                        return Err(bases.len().min(scalars.len()));
                    }
                    let summands = Summands {
                        count: bases.len(),
                        bytes: size_of_val(bases) + size_of_val(scalars),
                        term: &|i| (fast_affine(&bases[i]), scalars[i].into_bigint()),
                        in_subgroup: false,
                    };
                    Ok(stock(msm::<Fast>(summands, &|_| ())))
                }

                fn deserialize_with_mode<R: Read>(
                    reader: R,
                    compress: Compress,
                    validate: Validate,
                ) -> Result<$affine, SerializationError> {
                    decode::<Self, Fast>(reader, compress, validate)
                }
            }

            impl GLVConfig for Config {
                const ENDO_COEFFS: &[Fq] = &[ROOTS[2]];
                const LAMBDA: Fr = $lambda;
                const SCALAR_DECOMP_COEFFS: [(bool, BigInt<6>); 4] =
                    [(true, $basis[0]), (false, $basis[1]), (true, $basis[1]), (true, THEIR_SUM)];

                fn endomorphism(point: &$projective) -> $projective {
                    Projective::new_unchecked(point.x * ROOTS[2], point.y, point.z)
                }

                fn endomorphism_affine(point: &$affine) -> $affine {
                    Affine::new_unchecked(point.x * ROOTS[2], point.y)
                }

                fn glv_mul_projective(point: $projective, k: Fr) -> $projective {
                    let (first, second) = Self::scalar_decomposition(k);
                    let point = point.into_affine();
                    let terms = [(point, first), (Self::endomorphism_affine(&point), second)];
                    let bases = terms.map(|(p, (positive, _))| if positive { p } else { -p });
                    Self::msm(&bases, &[first.1, second.1]).expect("the lists are equally long")
                }

                fn glv_mul_affine(point: $affine, k: Fr) -> $affine {
                    Self::glv_mul_projective(point.into(), k).into()
                }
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
