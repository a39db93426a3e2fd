//! `Fq`, `Fq2` and `Fq6`, each as `Fq[z] / (z^n + 5)`.

use ark_ff::{Field, MontFp};
use bls12_377::{Fq, Fq2, Fq6};

/// `z^n`.
pub const NONRESIDUE: Fq = MontFp!("-5");

/// A field whose elements are polynomials in `z` over `Fq`.
pub trait Extension: Field {
    const DEGREE: usize;

    /// The coefficients, from the lowest power.
    fn coefficients(self) -> Vec<Fq>;

    fn from_coefficients(coefficient: impl Fn(usize) -> Fq) -> Self;
}

impl Extension for Fq {
    const DEGREE: usize = 1;

    fn coefficients(self) -> Vec<Fq> {
        vec![self]
    }

    fn from_coefficients(coefficient: impl Fn(usize) -> Fq) -> Self {
        coefficient(0)
    }
}

impl Extension for Fq2 {
    const DEGREE: usize = 2;

    fn coefficients(self) -> Vec<Fq> {
        vec![self.c0, self.c1]
    }

    fn from_coefficients(coefficient: impl Fn(usize) -> Fq) -> Self {
        Self::new(coefficient(0), coefficient(1))
    }
}

/// The tower's `v` is `z`, and its `i` is `z^3`.
impl Extension for Fq6 {
    const DEGREE: usize = 6;

    fn coefficients(self) -> Vec<Fq> {
        vec![self.c0.c0, self.c1.c0, self.c2.c0, self.c0.c1, self.c1.c1, self.c2.c1]
    }

    fn from_coefficients(coefficient: impl Fn(usize) -> Fq) -> Self {
        let [c0, c1, c2] = [0, 1, 2].map(|k| Fq2::new(coefficient(k), coefficient(k + 3)));
        Self::new(c0, c1, c2)
    }
}
