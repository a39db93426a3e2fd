//! The names of a curve's two groups.

use core::marker::PhantomData;

/// The configuration of a curve's G1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct G1Config<C>(PhantomData<C>);

/// The configuration of a curve's G2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct G2Config<C>(PhantomData<C>);
