//! The target field: its cyclotomic subgroup, and its products by the lines of a Miller loop.

mod cubic;
pub mod karabina;
mod odd;
mod quartic;
mod sextic;
pub mod torus;

use crate::field::ring::{Base, Flat, Linear, Ring};
use crate::field::tower::Quadratic;
use crate::field::{Extension, Timing, TowerField};
use alloc::vec::Vec;

/// A target field over any base.
pub trait CyclotomicOps: Ring {
    /// The part of a cyclotomic element that a run of squarings needs.
    type Compressed: Flat<Base = Self::Base>;
    /// The field in which decompression divides.
    type Quotient: Ring<Base = Self::Base>;

    /// The square of a cyclotomic element.
    fn cyclotomic_squared(&self) -> Self;
    /// The inverse of a cyclotomic element, where that needs no Frobenius map.
    fn inverse_by_formula(&self) -> Option<Self>;
    /// Three times the compressed form squares with fewer sums, but must be divided again. That pays
    /// outside the lanes, where small multiples are dear and products cheap.
    fn compressed<const TRIPLED: bool>(&self) -> Self::Compressed;
    fn compressed_squared<const TRIPLED: bool>(compressed: &Self::Compressed) -> Self::Compressed;
    /// The numerator and the denominator that decompress a form which is not tripled. The few elements
    /// for which the latter is zero need [`TargetField::decompress`].
    fn begin_decompression(compressed: &Self::Compressed) -> [Self::Quotient; 2];
    fn finish_decompression(compressed: &Self::Compressed, quotient: &Self::Quotient) -> Self;
}

/// A target field over one prime field element.
pub trait TargetField: TowerField + CyclotomicOps + torus::Torus {
    /// The same field over another base.
    type CyclotomicOver<B: Base>: CyclotomicOps<Base = B>;
    /// `CyclotomicOps::Quotient`, as a field.
    type QuotientField: TowerField<Prime = Self::Prime>;
    /// Whether the inverse of a cyclotomic element is a conjugation.
    const HAS_CHEAP_INVERSE: bool;
    /// Whether `CyclotomicOps::inverse_by_formula` gives it.
    const HAS_INVERSE_FORMULA: bool = Self::HAS_CHEAP_INVERSE;
    /// Whether the compressed form is shorter than an element.
    const COMPRESSES: bool = <Self::Compressed as Flat>::DEGREE < Self::DEGREE;

    /// Whether the power by `Phi_k(p)` is 1. No branch.
    fn is_cyclotomic(&self) -> bool;
    /// The inverse of a cyclotomic element.
    fn unitary_inverse(&self) -> Self;
    /// The elements of which these are the tripled compressed forms.
    fn decompress<Time: Timing>(compressed: &[Self::Compressed]) -> Vec<Self>;
}

/// The items of a target field whose compressed form is the element.
macro_rules! uncompressed {
    (CyclotomicOps) => {
        type Compressed = Self;
        type Quotient = Self;

        fn compressed<const TRIPLED: bool>(&self) -> Self {
            *self
        }

        fn compressed_squared<const TRIPLED: bool>(compressed: &Self) -> Self {
            compressed.cyclotomic_squared()
        }

        fn begin_decompression(compressed: &Self) -> [Self; 2] {
            [*compressed, compressed.unit()]
        }

        fn finish_decompression(_: &Self, quotient: &Self) -> Self {
            *quotient
        }
    };
    (TargetField) => {
        type QuotientField = Self;

        fn decompress<Time: $crate::field::Timing>(compressed: &[Self]) -> alloc::vec::Vec<Self> {
            compressed.to_vec()
        }
    };
}
use uncompressed;

/// How the twist maps into the curve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TwistKind {
    /// `(x, y) -> (x w^2, y w^3)`.
    D,
    /// `(x, y) -> (x / w^2, y / w^3)`.
    M,
}

/// A target field `Fq[w] / (w^d - xi)` over the field `Fq` of a twist of degree `d`.
///
/// With `s = w^(d / 2)`, a line is `a + b s + m t`, given as `[a, b, m]`. The monomial `t` is `w`
/// on a sextic D twist, `w^2` on a sextic M twist, and `w^3` on a quartic M twist. On a cubic
/// twist it is `a + b w + m w^2`.
pub trait LineProducts: CyclotomicOps {
    type Block: Ring<Base = Self::Base>;
    /// Its non-residue is `xi`.
    type Xi: Extension;
    const TWIST_DEGREE: usize;

    fn from_line(line: &[Self::Block; 3], kind: TwistKind) -> Self;
    fn times_line(&self, line: &[Self::Block; 3], kind: TwistKind) -> Self;
    /// Twice that, which takes fewer products and more sums on a sextic twist.
    fn twice_times_line(&self, line: &[Self::Block; 3], kind: TwistKind) -> Self {
        self.times_line(line, kind).doubled()
    }
    /// The product by two lines, which for sparse ones is cheaper than by one after the other.
    fn times_lines(&self, [x, y]: [&[Self::Block; 3]; 2], kind: TwistKind) -> Self {
        self.times_line(x, kind).times_line(y, kind)
    }
    /// The product by a line with `m = 1`.
    fn times_monic_line(&self, &[a, b]: &[Self::Block; 2], kind: TwistKind) -> Self {
        self.times_line(&[a, b, a.unit()], kind)
    }
}

type WidePair<Q, X> = Quadratic<<Q as Ring>::Wide, X>;

/// The coefficients of 1, `t` and `t^2` in the product of two lines: six products in `Q`.
#[inline(always)]
fn line_product<Q: Ring, X: Extension>(
    x: &[Q; 3],
    y: &[Q; 3],
) -> (WidePair<Q, X>, WidePair<Q, X>, Q::Wide) {
    let v = [x[0].times_wide(&y[0]), x[1].times_wide(&y[1]), x[2].times_wide(&y[2])];
    let cross = |i: usize, j: usize| {
        x[i].operand_sum(&x[j]).times_wide(&y[i].operand_sum(&y[j])).minus_both(&v[i], &v[j])
    };
    let constant = Quadratic::new(X::NON_RESIDUE.add_to(&v[0], &v[1]), cross(0, 1));
    (constant, Quadratic::new(cross(0, 2), cross(1, 2)), v[2])
}

/// The names of the twists of each degree. The Miller loop gives them their steps.
pub struct CubicTwist;
pub struct QuarticTwist;
pub struct SexticTwist;

/// A [`LineProducts`] field over one prime field element.
pub trait TwistedTarget: TargetField + LineProducts {
    type Twist;
    /// The same field over another base.
    type LinesOver<B: Base>: LineProducts<Base = B>;
}
