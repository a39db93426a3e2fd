//! The sum of any two points.

use super::finite::Finite;
use super::{Group, PointVar};
use crate::Result;
use crate::element::Element;
use ark_ff::Field;
use bls12_377::Fq;

impl<G: Group> PointVar<G> {
    /// The sum. It is right for all points of the curve: equal or opposite ones, and the identity.
    pub fn plus(&self, other: &Self) -> Result<Self> {
        for (point, rest) in [(self, other), (other, self)] {
            if point.identity.is_constant() && point.identity.value() == Fq::ONE {
                return Ok(rest.clone());
            }
        }
        let (run, sum_of_y) = (&other.x - &self.x, &self.y + &other.y);
        let same_x = run.is_zero()?;
        let opposite = same_x.times(&sum_of_y.is_zero()?)?;

        // The divisor is never zero: it is a chord's run, or a tangent's 2y, or 1 for opposite points.
        let one_if_opposite = Element::weighted_sum([(G::BaseField::ONE, &opposite)]);
        let divisor = &(&run + &sum_of_y.scaled(&same_x)?) + &one_if_opposite;
        let tangent = &self.x.square()?.scaled(&same_x)? * G::BaseField::from(3u8);
        let slope = (&(&other.y - &self.y) + &tangent).over(&divisor)?;
        let sum = Finite { x: self.x.clone(), y: self.y.clone() }.along(&slope, &other.x)?;

        // The identity is (0, 0), so beside it the sum is that of the coordinates. It is opposite
        // only to itself, so `both` is the overlap of the two special cases.
        let both = self.identity.times(&other.identity)?;
        let either = &(&self.identity + &other.identity) - &both;
        let neither_case = &(&either + &opposite).complement() + &both;
        let choose = |usual: &Element<G::BaseField>, special: &Element<G::BaseField>| {
            Result::<_>::Ok(&usual.scaled(&neither_case)? + &special.scaled(&either)?)
        };
        Ok(Self::new(choose(&sum.x, &(&self.x + &other.x))?, choose(&sum.y, &sum_of_y)?, opposite))
    }

    /// The difference.
    pub fn minus(&self, other: &Self) -> Result<Self> {
        self.plus(&other.negated())
    }
}
