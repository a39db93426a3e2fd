//! The torus: the units of `Fq12`, up to factors in `Fq6`, which a final exponentiation removes.
//!
//! An element `g + w` is held as `g`, so it is never zero, and the identity has no form. A square or a
//! product is one product in `Fq6`. Its right side is `v` or `h^2 - v`, and `v = w^2` is no square in
//! `Fq6`. So that side is never zero, and each step has at most one solution.

use crate::combination::Combination;
use crate::element::Element;
use crate::seed::FROBENIUS_OF_W;
use crate::{Result, System};
use ark_ff::{AdditiveGroup, Field};
use bls12_377::{Fq, Fq2, Fq6, Fq12};
use std::iter::successors;

const V: Fq6 = Fq6::new(Fq2::ZERO, Fq2::ONE, Fq2::ZERO);

/// The `g` of `x`, unless `x` is the identity.
pub fn compress(x: Fq12) -> Option<Fq6> {
    Some(x.c0 * x.c1.inverse()?)
}

/// An element `h + w` by which the running value is multiplied.
pub struct Factor {
    h: Element<Fq6>,
    h_squared: Element<Fq6>,
}

impl Factor {
    pub fn new(h: Element<Fq6>) -> Result<Self> {
        Ok(Self { h_squared: h.square()?, h })
    }

    pub fn constant(h: Fq6) -> Self {
        Self { h: Element::constant(h), h_squared: Element::constant(h.square()) }
    }

    /// `h = a v + b v^2`, from `[a, b]` and `[a^2, 2ab, b^2]`.
    pub fn sparse([a, b]: [Element<Fq2>; 2], [aa, twice_ab, bb]: [Element<Fq2>; 3]) -> Self {
        let i = Fq2::new(Fq::ZERO, Fq::ONE);
        let h_squared = Element::from_tower([&(&twice_ab * i), &(&bb * i), &aa]);
        Self { h: Element::from_tower([&Element::zero(), &a, &b]), h_squared }
    }

    pub fn cs(&self) -> System {
        self.h.cs()
    }

    pub fn value(&self) -> Fq12 {
        Fq12::new(self.h.value(), Fq6::ONE)
    }

    /// The `g` of the power `p`. With `k = w^p / w`, it takes `v` to `k^2 v` and divides by `k`.
    pub fn frobenius(&self) -> Element<Fq6> {
        let k = *FROBENIUS_OF_W;
        let factors = successors(k.inverse(), |factor| Some(*factor * k.square()));
        factors.zip(self.h.parts()).map(|term| Combination::weighted_sum([term])).collect()
    }
}

/// The value of a Miller loop. Each step takes the value that its result must have.
pub struct Running {
    g: Element<Fq6>,
    /// Whether `g` first stood in the left factor of a product. Keeping it to one side gives it a
    /// point in only one of the two lists of a Groth16 key, which shortens the prover's sums.
    is_left: bool,
}

impl Running {
    pub fn new(start: &Factor) -> Self {
        Self { g: start.h.clone(), is_left: true }
    }

    /// The result `g'` of `(2g' - g) g = v`.
    pub fn square(&self, value: Fq6) -> Result<Self> {
        let result = Self { g: Element::witness(&self.g.cs(), value)?, is_left: true };
        result.enforce_is_square_of(&self.g)?;
        Ok(result)
    }

    pub fn enforce_is_square_of(&self, root: &Element<Fq6>) -> Result<()> {
        Element::enforce_product(&(&(&self.g + &self.g) - root), root, &Element::constant(V))
    }

    /// The result `g'` of `(g + h) (h - g') = h^2 - v`.
    pub fn times(&self, Factor { h, h_squared }: &Factor, value: Fq6) -> Result<Self> {
        let g = Element::witness(&self.g.cs(), value)?;
        let (old, new) = (&self.g + h, h - &g);
        let (left, right) = if self.is_left { (&old, &new) } else { (&new, &old) };
        Element::enforce_product(left, right, &(h_squared - &Element::constant(V)))?;
        Ok(Self { g, is_left: !self.is_left })
    }
}
