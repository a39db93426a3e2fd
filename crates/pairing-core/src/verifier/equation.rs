//! One pairing equation.

use super::Rejection;
use alloc::vec::Vec;
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ff::{One, Zero};

/// The claim that a product of pairings equals an element of GT, by default the identity.
///
/// A G2 argument is a point in either form, or a clone of a prepared point, whose lines are then
/// reused. Nothing is computed until the equation is verified, alone or in an
/// [`Accumulator`](super::Accumulator).
#[derive(Clone, Debug)]
#[must_use]
pub struct Equation<E: Pairing> {
    pub(super) pairs: Vec<(E::ScalarField, E::G1Affine, E::G2Prepared)>,
    pub(super) target: PairingOutput<E>,
}

impl<E: Pairing> Equation<E> {
    /// An equation with no pairs yet. An accumulator rejects it if it stays so.
    pub fn new() -> Self {
        Self { pairs: Vec::new(), target: PairingOutput::zero() }
    }

    /// Multiplies the left side by `e(p, q)`.
    pub fn pair(self, p: impl Into<E::G1Affine>, q: impl Into<E::G2Prepared>) -> Self {
        self.scaled_pair(One::one(), p, q)
    }

    /// Multiplies the left side by `e([scalar] p, q)`.
    ///
    /// This is cheaper than multiplying `p` first: the scalars of all pairs with the same `q` go
    /// into one multi-scalar multiplication, and those with the same `p` too are simply added.
    pub fn scaled_pair(
        mut self,
        scalar: E::ScalarField,
        p: impl Into<E::G1Affine>,
        q: impl Into<E::G2Prepared>,
    ) -> Self {
        self.pairs.push((scalar, p.into(), q.into()));
        self
    }

    /// Sets the right side. Each distinct value in a batch costs one power in GT.
    pub fn equals(mut self, target: PairingOutput<E>) -> Self {
        self.target = target;
        self
    }

    /// Checks this equation alone, exactly. Its points are assumed to lie in their subgroups.
    ///
    /// # Errors
    /// If it is false, or has no pairs.
    pub fn verify(self) -> Result<(), Rejection> {
        if self.pairs.is_empty() {
            return Err(Rejection::EmptyEquation(0));
        }
        let scaled = |(scalar, p, q): (E::ScalarField, E::G1Affine, _)| {
            (if scalar.is_one() { p } else { (p * scalar).into() }, q)
        };
        let (g1, g2): (Vec<_>, Vec<_>) = self.pairs.into_iter().map(scaled).unzip();
        let product = E::final_exponentiation(E::multi_miller_loop(g1, g2));
        (product == Some(self.target)).then_some(()).ok_or(Rejection::FalseEquation)
    }
}

impl<E: Pairing> Default for Equation<E> {
    fn default() -> Self {
        Self::new()
    }
}
