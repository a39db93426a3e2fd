//! Extension fields. The bounds of their traits are internal, so each curve names its own.

use pairing_core::{Cubic, Polynomial, Quadratic};

const fn constructors<F: Copy, C, const K: usize>(
    x: F,
) -> (Quadratic<F, C>, Cubic<F, C>, Polynomial<F, C, K>) {
    (Quadratic::new(x, x), Cubic::new(x, x, x), Polynomial::new([x; K]))
}

fn coefficients<F, C, const K: usize>(
    (a, b, c): (Quadratic<F, C>, Cubic<F, C>, Polynomial<F, C, K>),
) -> ([F; 5], [F; K]) {
    ([a.c0, a.c1, b.c0, b.c1, b.c2], c.coeffs)
}

/// Holds a level of a tower to its traits.
macro_rules! extension {
    ($field:ty) => {
        const _: () = {
            use std::iter::{Product, Sum};
            use std::ops::*;

            type F = $field;
            // `Field` implies the conversions from integers, the order and the encodings.
            implements!([] F: crate::Auto + ark_ff::Field<BasePrimeField = Fq>);
            implements!([] ark_std::rand::distributions::Standard: ark_std::rand::distributions::Distribution<F>);
            implements!([T: std::borrow::Borrow<F>] F:
                Add<T, Output = F> + Sub<T, Output = F> + Mul<T, Output = F> + Div<T, Output = F>
                + AddAssign<T> + SubAssign<T> + MulAssign<T> + DivAssign<T> + Sum<T> + Product<T>
            );
        };
    };
}
pub(crate) use extension;
