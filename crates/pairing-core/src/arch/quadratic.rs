//! The layout of a quadratic extension. It lies with the back ends, since a kernel returns one.

use core::marker::PhantomData;

/// `c0 + c1 X`, where `X^2` is the non-residue of `C`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Quadratic<F, C> {
    /// The constant coefficient.
    pub c0: F,
    /// The coefficient of `X`.
    pub c1: F,
    config: PhantomData<C>,
}

impl<F, C> Quadratic<F, C> {
    /// The element with these coefficients.
    #[inline(always)]
    pub const fn new(c0: F, c1: F) -> Self {
        Self { c0, c1, config: PhantomData }
    }
}
