//! The target field: its cyclotomic subgroup, and its products by the lines of a Miller loop.

#[allow(missing_docs, reason = "internal, and documented where a name does not say enough")]
mod element;
mod odd;
mod power;
mod quartic;
mod sextic;

pub use element::{Cyclotomic, Task, run};
pub use power::{Additive, cyclotomic_power, gt_lattice, gt_power, is_in_gt};

use crate::executor::Executor;
use crate::ring::{Base, Linear, Ring};
use crate::tower::{Extension, Quadratic, TowerField};
use alloc::vec::Vec;

/// A target field over any base.
pub trait Target: Ring {
    /// The square of a cyclotomic element.
    fn cyclotomic_squared(&self) -> Self;
    /// The inverse of a cyclotomic element, where that is a conjugation.
    fn cheap_inverse(&self) -> Option<Self>;
}

/// A target field over one prime field element.
pub trait TargetField: TowerField + Target + crate::gt::torus::Torus {
    /// The same field over another base.
    type Lifted<B: Base>: Target<Base = B>;
    const HAS_CHEAP_INVERSE: bool;
    /// Whether [`repeated_squares`](Self::repeated_squares) works in a compressed form.
    const COMPRESSES: bool = false;

    /// The power by `(p^k - 1) / Phi_k(p)`, which is cyclotomic. `None` for 0.
    fn easy_part(&self) -> Option<Self>;
    /// Whether the power by `Phi_k(p)` is 1.
    fn is_cyclotomic(&self) -> bool;
    /// The inverse of a cyclotomic element.
    fn unitary_inverse(&self) -> Self;

    /// The powers of a cyclotomic element by `2^position`, for increasing positions.
    fn repeated_squares<E: Executor<Self::Prime>>(&self, _: &E, positions: &[usize]) -> Vec<Self> {
        squares_at(&mut self.clone(), positions, |x| *x = x.cyclotomic_squared(), |x| *x)
    }
}

/// Reads `x` whenever the number of squarings reaches one of the `positions`.
fn squares_at<T, R>(
    x: &mut T,
    positions: &[usize],
    square: impl Fn(&mut T),
    read: impl Fn(&T) -> R,
) -> Vec<R> {
    let mut reached = 0;
    let advance = |&position: &usize| {
        (reached..position).for_each(|_| square(x));
        reached = position;
        read(x)
    };
    positions.iter().map(advance).collect()
}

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
/// on a sextic D twist, `w^2` on a sextic M twist, and `w^3` on a quartic M twist.
pub trait Twisted: Target {
    type Block: Ring<Base = Self::Base>;
    /// Its non-residue is `xi`.
    type Xi: Extension;
    const TWIST_DEGREE: usize;

    fn from_line(line: &[Self::Block; 3], kind: TwistKind) -> Self;
    fn times_line(&self, line: &[Self::Block; 3], kind: TwistKind) -> Self;
    /// The product by two lines, which is cheaper than by one after the other.
    fn times_lines(&self, lines: [&[Self::Block; 3]; 2], kind: TwistKind) -> Self;
    /// The product by a line with `m = 1`.
    fn times_monic_line(&self, line: &[Self::Block; 2], kind: TwistKind) -> Self;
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

/// A [`Twisted`] field over one prime field element.
pub trait TwistedField: TargetField + Twisted {
    /// The same field over another base.
    type Sparse<B: Base>: Twisted<Base = B>;
}

/// The field of the twist, over the base `B`.
pub(crate) type Block<F, B> = <<F as TwistedField>::Sparse<B> as Twisted>::Block;
