//! `Debug` and `Display`, in the words of arkworks' extensions where it has the same kind.

use super::{Cubic, Polynomial, Quadratic};
use core::fmt::{Debug, Display, Formatter, Result};

impl<F: Debug, C> Debug for Quadratic<F, C> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.debug_struct("QuadExtField").field("c0", &self.c0).field("c1", &self.c1).finish()
    }
}

impl<F: Display, C> Display for Quadratic<F, C> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        write!(f, "QuadExtField({} + {} * u)", self.c0, self.c1)
    }
}

impl<F: Debug, C> Debug for Cubic<F, C> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let Self { c0, c1, c2, .. } = self;
        f.debug_struct("CubicExtField").field("c0", c0).field("c1", c1).field("c2", c2).finish()
    }
}

impl<F: Display, C> Display for Cubic<F, C> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        write!(f, "CubicExtField({}, {}, {})", self.c0, self.c1, self.c2)
    }
}

impl<F: Debug, C, const K: usize> Debug for Polynomial<F, C, K> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        self.coeffs.fmt(f)
    }
}

impl<F: Debug, C, const K: usize> Display for Polynomial<F, C, K> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        self.coeffs.fmt(f)
    }
}
