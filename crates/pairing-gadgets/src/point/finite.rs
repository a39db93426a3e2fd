//! Chords and tangents: the cheap steps, for points that are not the identity.

use super::{Group, PointVar};
use crate::Result;
use crate::element::Element;
use crate::extension::Extension;

#[derive(Clone, Debug)]
pub struct Finite<F> {
    pub x: Element<F>,
    pub y: Element<F>,
}

impl<G: Group> PointVar<G> {
    /// The point, or the generator in place of the identity. It costs no constraint.
    pub(super) fn or_generator(&self) -> Finite<G::BaseField> {
        let generator = |coordinate| Element::weighted_sum([(coordinate, &self.identity)]);
        Finite { x: &self.x + &generator(G::GENERATOR.x), y: &self.y + &generator(G::GENERATOR.y) }
    }
}

impl<G: Group> From<Finite<G::BaseField>> for PointVar<G> {
    fn from(point: Finite<G::BaseField>) -> Self {
        Self::new(point.x, point.y, Element::zero())
    }
}

impl<F: Extension> Finite<F> {
    /// The sum with the point at `other_x` on the line of this slope.
    pub fn along(&self, slope: &Element<F>, other_x: &Element<F>) -> Result<Self> {
        let x = slope.square_minus(&(&self.x + other_x))?;
        Ok(Self { y: slope.times_minus(&(&self.x - &x), &self.y)?, x })
    }

    /// The slope is free only at `(0, 0)`, which is on neither curve.
    pub fn double(&self) -> Result<Self> {
        let slope = (&self.x.square()? * F::from(3u8)).over(&(&self.y + &self.y))?;
        self.along(&slope, &self.x)
    }

    /// For points that are known to be neither equal nor opposite. Equal ones would leave it free.
    pub fn chord_slope(&self, other: &Self) -> Result<Element<F>> {
        (&other.y - &self.y).over(&(&other.x - &self.x))
    }

    /// For points that a prover chose, and that may have any order.
    pub fn guarded_chord_slope(&self, other: &Self) -> Result<Element<F>> {
        {
            section!("a chord joins two points");
            (&other.x - &self.x).enforce_nonzero()?;
        }
        self.chord_slope(other)
    }

    /// The sum of points that are known to be neither equal nor opposite.
    pub fn plus_distinct(&self, other: &Self) -> Result<Self> {
        self.along(&self.chord_slope(other)?, &other.x)
    }

    pub fn enforce_equal(&self, other: &Self) -> Result<()> {
        self.x.enforce_equal(&other.x)?;
        self.y.enforce_equal(&other.y)
    }
}
