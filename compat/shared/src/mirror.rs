//! Conversions between arkworks' towers and the fast ones.

use ark_ff::{CubicExtConfig, CubicExtField, Fp, FpConfig, QuadExtConfig, QuadExtField};
use pairing_core::{Cubic, Quadratic};

/// A stock field whose elements have the same coefficients in `Fast`.
pub trait Mirror<Fast> {
    /// The same element of the fast field.
    fn to_fast(&self) -> Fast;
    /// The same element of the stock field.
    fn from_fast(fast: &Fast) -> Self;
}

impl<C: FpConfig<N>, const N: usize> Mirror<Self> for Fp<C, N> {
    #[inline]
    fn to_fast(&self) -> Self {
        *self
    }

    #[inline]
    fn from_fast(fast: &Self) -> Self {
        *fast
    }
}

impl<P: QuadExtConfig<BaseField: Mirror<F>>, F, C> Mirror<Quadratic<F, C>> for QuadExtField<P> {
    #[inline]
    fn to_fast(&self) -> Quadratic<F, C> {
        Quadratic::new(self.c0.to_fast(), self.c1.to_fast())
    }

    #[inline]
    fn from_fast(fast: &Quadratic<F, C>) -> Self {
        Self::new(Mirror::from_fast(&fast.c0), Mirror::from_fast(&fast.c1))
    }
}

impl<P: CubicExtConfig<BaseField: Mirror<F>>, F, C> Mirror<Cubic<F, C>> for CubicExtField<P> {
    #[inline]
    fn to_fast(&self) -> Cubic<F, C> {
        Cubic::new(self.c0.to_fast(), self.c1.to_fast(), self.c2.to_fast())
    }

    #[inline]
    fn from_fast(fast: &Cubic<F, C>) -> Self {
        let [c0, c1, c2] = [&fast.c0, &fast.c1, &fast.c2].map(Mirror::from_fast);
        Self::new(c0, c1, c2)
    }
}
