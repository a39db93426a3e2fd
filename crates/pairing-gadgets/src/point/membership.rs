//! The proofs that a point is on its curve and in its subgroup.

use super::finite::Finite;
use super::{G1Var, G2Var, PointVar};
use crate::Result;
use crate::combination::Combination;
use crate::element::Element;
use crate::extension::Extension;
use crate::seed::{FROBENIUS_OF_W, Step, U, steps};
use ark_ec::short_weierstrass::SWCurveConfig;
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::Field;
use ark_r1cs_std::GR1CSVar;
use bls12_377::{Fq, Fq2, Fr, G1Affine, G1Config, G2Affine, G2Config};
use std::sync::LazyLock;

/// G1 or G2 of BLS12-377.
pub trait Group: pairing_core::Group<BaseField: Extension, ScalarField = Fr> {
    /// For a point that is on its curve.
    #[doc(hidden)]
    fn enforce_in_subgroup(point: &PointVar<Self>) -> Result<()>;
}

impl<G: Group> PointVar<G> {
    /// `y^2 = x^3 + b`, but with no `b` where `y = 0`. That leaves `(0, 0)` as the identity's one form.
    pub(super) fn enforce_on_curve(&self) -> Result<()> {
        let b = Element::weighted_sum([(G::COEFF_B, &self.identity.complement())]);
        let (xx, cube) = (self.x.square()?, self.y.square_minus(&b)?);
        section!("on the curve");
        Element::enforce_product(&xx, &self.x, &cube)
    }
}

impl Group for G1Config {
    /// `u - 1` times any point of the curve is in G1, so the prover gives a point with that multiple.
    /// Chords and tangents keep `y^2 - x^3`, so the hint is on the curve if its multiple is.
    fn enforce_in_subgroup(point: &G1Var) -> Result<()> {
        let (cs, point) = (point.cs(), point.or_generator());
        // A point outside G1 has no such hint, and any will do to fail.
        let value = G1Affine::try_new(point.x.value(), point.y.value());
        let inverse = Fr::from(U - 1).inverse().expect("u - 1 is below r");
        let value = (value.unwrap_or(G1Affine::generator()) * inverse).into_affine();
        let (x, y) = value.xy().unwrap_or_default();
        let preimage = {
            section!("hint");
            Finite { x: Element::witness(&cs, x)?, y: Element::witness(&cs, y)? }
        };
        let multiple = steps(U - 1).try_fold(preimage.clone(), |total, step| match step {
            Step::Double => total.double(),
            Step::Add => total.along(&total.guarded_chord_slope(&preimage)?, &preimage.x),
        })?;
        section!("in G1");
        multiple.enforce_equal(&point)
    }
}

impl Group for G2Config {
    fn enforce_in_subgroup(point: &G2Var) -> Result<()> {
        point.lines().map(drop)
    }
}

/// The line `y = slope * x - offset` of the twist.
#[derive(Clone, Debug)]
pub struct Line {
    pub slope: Element<Fq2>,
    pub offset: Element<Fq2>,
}

impl G2Var {
    /// A line for each step to `[u]Q`, where `Q` is this point or, for the identity, the generator.
    /// The first call also enforces `[u]Q = psi(Q)`, which holds only in G2.
    pub(crate) fn lines(&self) -> Result<&[Line]> {
        if let Some(lines) = self.lines.get() {
            return Ok(lines);
        }
        let base = self.or_generator();
        let (mut total, mut lines) = (base.clone(), Vec::new());
        for step in steps(U) {
            let (line, other) = match step {
                Step::Double => (tangent(&total)?, &total),
                Step::Add => (chord(&total, &base)?, &base),
            };
            total = total.along(&line.slope, &other.x)?;
            lines.push(line);
        }
        section!("in G2");
        total.enforce_equal(&psi(&base))?;
        Ok(self.lines.get_or_init(|| lines))
    }

    /// As [`one_of`](Self::one_of). The lines are chosen too, so they cost no constraint either.
    pub(crate) fn one_of_with_lines(indicators: &[Element], points: &[G2Affine]) -> Result<Self> {
        let constants: Vec<Self> = points.iter().copied().map(Self::constant_unchecked).collect();
        let all: Vec<&[Line]> = constants.iter().map(Self::lines).collect::<Result<_>>()?;
        let choose = |part: &dyn Fn(&[Line]) -> Fq2| {
            Element::weighted_sum(all.iter().map(|lines| part(lines)).zip(indicators))
        };
        let line = |i: usize| Line {
            slope: choose(&|lines| lines[i].slope.value()),
            offset: choose(&|lines| lines[i].offset.value()),
        };
        let point = Self::one_of(indicators, points);
        point.lines.get_or_init(|| (0..steps(U).count()).map(line).collect());
        Ok(point)
    }
}

/// On the twist, a tangent's offset is `(y^2 - 3b) / 2y`, so `y (y - 2 offset) = 3b`. That saves the
/// square of `x`. The slope is forced, as `b` is no square and so no point has `x = 0`.
fn tangent(Finite { x, y }: &Finite<Fq2>) -> Result<Line> {
    static HALF: LazyLock<Fq2> = LazyLock::new(|| Fq2::from(2u8).inverse().expect("p is odd"));
    let quotient = Element::constant(G2Config::COEFF_B * Fq2::from(3u8)).over(y)?;
    let offset = &(y - &quotient) * *HALF;
    Ok(Line { slope: (&offset + y).over(x)?, offset })
}

fn chord(point: &Finite<Fq2>, other: &Finite<Fq2>) -> Result<Line> {
    let slope = point.guarded_chord_slope(other)?;
    Ok(Line { offset: slope.times_minus(&point.x, &point.y)?, slope })
}

/// The Frobenius map of the curve over `Fq12`, as it acts on the twist: `(x w^2, y w^3)` to the power `p`.
fn psi(point: &Finite<Fq2>) -> Finite<Fq2> {
    let map = |coordinate: &Element<Fq2>, power: u64| {
        let factor: Fq = FROBENIUS_OF_W.pow([power]);
        let part = |(part, factor)| Combination::weighted_sum([(factor, part)]);
        coordinate.parts().iter().zip([factor, -factor]).map(part).collect()
    };
    Finite { x: map(&point.x, 2), y: map(&point.y, 3) }
}
