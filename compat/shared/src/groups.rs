//! The hooks of G1 and G2, as arkworks' stock points.
//!
//! Dependants pass these functions points that nobody has checked, and nodes that run either crate
//! must agree. So multiples and sums hold on the whole curve, not only in the subgroup.

use crate::Mirror;
use ark_ec::scalar_mul::glv::GLVConfig;
use ark_ec::short_weierstrass::{Affine, Projective, SWCurveConfig};
use ark_ec::{CurveGroup, PrimeGroup};
use ark_ff::{Field, PrimeField};
use pairing_core::Group;
use pairing_core::internal::{Summands, msm};

/// An MSM of more terms does not split its scalars, so a test of its points would gain nothing.
const MOST_TESTED: usize = 1 << 15;

/// The stock configuration of the fast group `G`. Both write the identity as `(0, 0)`.
pub trait Stock<G: Group>:
    SWCurveConfig<BaseField: Mirror<G::BaseField>, ScalarField = G::ScalarField, ZeroFlag = ()>
{
}

impl<G: Group, P> Stock<G> for P where
    P: SWCurveConfig<BaseField: Mirror<G::BaseField>, ScalarField = G::ScalarField, ZeroFlag = ()>
{
}

/// The same point of the fast group.
pub fn fast_affine<P: Stock<G>, G: Group>(point: &Affine<P>) -> pairing_core::Affine<G> {
    pairing_core::Affine::new_unchecked(point.x.to_fast(), point.y.to_fast())
}

/// The same point of the stock group.
pub fn stock_affine<P: Stock<G>, G: Group>(point: &pairing_core::Affine<G>) -> Affine<P> {
    Affine::new_unchecked(Mirror::from_fast(&point.x), Mirror::from_fast(&point.y))
}

fn stock<P: Stock<G>, G: Group>(point: &pairing_core::Projective<G>) -> Projective<P> {
    let [x, y, z] = [&point.x, &point.y, &point.z].map(Mirror::from_fast);
    Projective::new_unchecked(x, y, z)
}

/// `[k] point`, for any point and any integer.
pub fn multiple<P: Stock<G>, G: Group>(point: &Projective<P>, k: &[u64]) -> Projective<P> {
    let [x, y, z] = [&point.x, &point.y, &point.z].map(Mirror::to_fast);
    let point = pairing_core::Projective::<G>::new_unchecked(x, y, z);
    // With no cofactor, a point of the curve is in the group, where the endomorphism halves the work.
    if const { G::IS_WHOLE_CURVE }
        && let Some(scalar) = reduced::<G::ScalarField>(k)
        && y.square() == x.square() * x + (z.square() * z).square() * G::COEFF_B
    {
        return stock(&(point * scalar));
    }
    stock(&point.mul_bigint(k))
}

/// The scalar with these limbs, if they are below the modulus.
fn reduced<F: PrimeField>(limbs: &[u64]) -> Option<F> {
    let mut integer = F::BigInt::default();
    integer.as_mut().get_mut(..limbs.len())?.copy_from_slice(limbs);
    F::from_bigint(integer)
}

/// `sum [scalar] base`, for any points.
///
/// # Errors
/// The shorter length, if the lists differ in length.
pub fn sum<P: Stock<G>, G: Group>(
    bases: &[Affine<P>],
    scalars: &[G::ScalarField],
) -> Result<Projective<P>, usize> {
    if bases.len() != scalars.len() {
        return Err(bases.len().min(scalars.len()));
    }
    let summands = Summands {
        count: bases.len(),
        bytes: size_of_val(bases) + size_of_val(scalars),
        term: &|i| (fast_affine(&bases[i]), scalars[i].into_bigint()),
        in_subgroup: G::IS_WHOLE_CURVE
            && bases.len() <= MOST_TESTED
            && bases.iter().all(Affine::is_on_curve),
    };
    Ok(stock(&msm::<G>(summands, &|_| ())))
}

/// `[k1] point + [k2] phi(point)` for arkworks' own split of `k`, which fixes the result outside the
/// subgroup too.
pub fn glv_multiple<P: GLVConfig>(point: Projective<P>, k: P::ScalarField) -> Projective<P> {
    let (first, second) = P::scalar_decomposition(k);
    let point = point.into_affine();
    let terms = [(point, first), (P::endomorphism_affine(&point), second)];
    let bases = terms.map(|(p, (is_positive, _))| if is_positive { p } else { -p });
    P::msm(&bases, &[first.1, second.1]).expect("the lists are equally long")
}

/// Declares `Config`, the stock configuration of a fast group on `y^2 = x^3 + b`.
///
/// `clears_by_chain` says whether the fast group's `clear_cofactor` gives arkworks' point. If not, it
/// stays the product by the cofactor.
#[macro_export]
macro_rules! group {
    (
        fast: $fast:ty,
        field: $field:ty,
        b: $b:expr,
        generator: [$x:expr, $y:expr],
        clears_by_chain: $clears_by_chain:literal,
        cube_root: $cube_root:expr,
        lambda: $lambda:expr,
        basis: $basis:expr,
    ) => {
        /// The group's configuration.
        #[derive(Clone, Default, PartialEq, Eq)]
        pub struct Config;

        const _: () = {
            use $crate::ark_ec::scalar_mul::glv::GLVConfig;
            use $crate::ark_ec::short_weierstrass::{Affine, Projective, SWCurveConfig};
            use $crate::ark_ec::{AffineRepr, CurveConfig};
            use $crate::ark_ff::{AdditiveGroup, PrimeField};
            use $crate::ark_serialize::{Compress, Read, SerializationError, Validate, Write};
            use $crate::groups::{self, fast_affine, stock_affine};

            type Scalar = <$fast as CurveConfig>::ScalarField;

            impl CurveConfig for Config {
                type BaseField = $field;
                type ScalarField = Scalar;
                const COFACTOR: &[u64] = <$fast>::COFACTOR;
                const COFACTOR_INV: Scalar = <$fast>::COFACTOR_INV;
            }

            impl SWCurveConfig for Config {
                const COEFF_A: $field = <$field>::ZERO;
                const COEFF_B: $field = $b;
                const GENERATOR: Affine<Self> = Affine::new_unchecked($x, $y);
                type ZeroFlag = ();

                #[inline]
                fn mul_by_a(_: $field) -> $field {
                    <$field>::ZERO
                }

                fn is_in_correct_subgroup_assuming_on_curve(point: &Affine<Self>) -> bool {
                    fast_affine::<_, $fast>(point).is_in_correct_subgroup_assuming_on_curve()
                }

                fn clear_cofactor(point: &Affine<Self>) -> Affine<Self> {
                    match $clears_by_chain {
                        true => stock_affine(&fast_affine::<_, $fast>(point).clear_cofactor()),
                        false => point.mul_by_cofactor(),
                    }
                }

                fn mul_projective(point: &Projective<Self>, k: &[u64]) -> Projective<Self> {
                    groups::multiple::<_, $fast>(point, k)
                }

                fn mul_affine(point: &Affine<Self>, k: &[u64]) -> Projective<Self> {
                    Self::mul_projective(&point.into_group(), k)
                }

                fn msm(
                    bases: &[Affine<Self>],
                    scalars: &[Scalar],
                ) -> Result<Projective<Self>, usize> {
                    groups::sum::<_, $fast>(bases, scalars)
                }

                fn serialize_with_mode<W: Write>(
                    point: &Affine<Self>,
                    writer: W,
                    compress: Compress,
                ) -> Result<(), SerializationError> {
                    $crate::encoding::encode::<_, $fast>(point, writer, compress)
                }

                fn deserialize_with_mode<R: Read>(
                    reader: R,
                    compress: Compress,
                    validate: Validate,
                ) -> Result<Affine<Self>, SerializationError> {
                    $crate::encoding::decode::<_, $fast>(reader, compress, validate)
                }
            }

            impl GLVConfig for Config {
                const ENDO_COEFFS: &[$field] = &[$cube_root];
                const LAMBDA: Scalar = $lambda;
                const SCALAR_DECOMP_COEFFS: [(bool, <Scalar as PrimeField>::BigInt); 4] = $basis;

                fn endomorphism(point: &Projective<Self>) -> Projective<Self> {
                    Projective::new_unchecked(point.x * Self::ENDO_COEFFS[0], point.y, point.z)
                }

                fn endomorphism_affine(point: &Affine<Self>) -> Affine<Self> {
                    Affine::new_unchecked(point.x * Self::ENDO_COEFFS[0], point.y)
                }

                fn glv_mul_projective(point: Projective<Self>, k: Scalar) -> Projective<Self> {
                    groups::glv_multiple(point, k)
                }

                fn glv_mul_affine(point: Affine<Self>, k: Scalar) -> Affine<Self> {
                    Self::glv_mul_projective(point.into(), k).into()
                }
            }
        };
    };
}
