//! Points of G1 and G2: their allocation, and their exchange with ark-r1cs-std's types.

mod finite;
mod membership;
mod multiple;
mod sum;

#[cfg(test)]
pub use finite::Finite;
pub use membership::{Group, Line};

use crate::element::Element;
use crate::extension::Extension;
use crate::scalar::assignment;
use crate::{Result, System};
use ark_ec::AffineRepr;
use ark_r1cs_std::fields::fp::FpVar;
use ark_r1cs_std::prelude::{
    AllocVar, AllocationMode, Boolean, CondSelectGadget, EqGadget, GR1CSVar,
};
use ark_relations::gr1cs::{Namespace, SynthesisError};
use ark_serialize::Valid;
use bls12_377::{Fq, G1Config, G2Config};
use pairing_core::Affine;
use std::borrow::Borrow;
use std::cell::OnceCell;
use std::rc::Rc;

/// A point of G1.
pub type G1Var = PointVar<G1Config>;
/// A point of G2.
pub type G2Var = PointVar<G2Config>;

/// A point of G1 or G2, the identity included.
///
/// `AllocVar` proves that the point is on its curve and in its subgroup. A constant is tested
/// instead, and gives `SynthesisError::Unsatisfiable` if it is outside. As a public input, a point
/// is its [`coordinates`].
#[derive(Clone, Debug)]
pub struct PointVar<G: Group> {
    /// The identity is `(0, 0)`, which is on neither curve.
    pub(crate) x: Element<G::BaseField>,
    pub(crate) y: Element<G::BaseField>,
    /// 1 for the identity, and otherwise 0.
    pub(crate) identity: Element,
    /// In G2, the point's Miller lines. Its proof of membership and all its pairings share them.
    lines: Rc<OnceCell<Vec<Line>>>,
}

/// A point as elements of `Fq`: the coefficients of `x`, and then those of `y`. Those of the identity
/// are zeros.
pub fn coordinates<G: Group>(point: &Affine<G>) -> Vec<Fq> {
    let (x, y) = point.xy().unwrap_or_default();
    [x.coefficients(), y.coefficients()].concat()
}

impl<G: Group> PointVar<G> {
    fn new(x: Element<G::BaseField>, y: Element<G::BaseField>, identity: Element) -> Self {
        Self { x, y, identity, lines: Rc::default() }
    }

    /// A point that is built into the circuit.
    ///
    /// # Errors
    /// `Unsatisfiable`, if it is outside its subgroup.
    pub fn constant(point: Affine<G>) -> Result<Self> {
        point.check().map_err(|_| SynthesisError::Unsatisfiable)?;
        Ok(Self::constant_unchecked(point))
    }

    fn constant_unchecked(point: Affine<G>) -> Self {
        let (x, y) = point.xy().unwrap_or_default();
        let identity = Element::constant(Fq::from(point.is_zero()));
        Self::new(Element::constant(x), Element::constant(y), identity)
    }

    /// The identity, as a constant.
    pub fn zero() -> Self {
        Self::constant_unchecked(Affine::identity())
    }

    /// Allocates a point, and proves only that it is on its curve and not of order 2.
    ///
    /// Multiples and pairings are sound only in the subgroup, so the caller must know by other means
    /// that the point is there: it may be a public input that the verifier validates.
    pub fn new_variable_without_subgroup_check<T: Borrow<Affine<G>>>(
        cs: impl Into<Namespace<Fq>>,
        value: impl FnOnce() -> Result<T>,
        mode: AllocationMode,
    ) -> Result<Self> {
        let namespace = cs.into();
        let point =
            Self::new_variable_without_curve_or_subgroup_check(namespace.cs(), value, mode)?;
        point.enforce_on_curve()?;
        Ok(point)
    }

    /// Allocates a point, and proves nothing about it.
    ///
    /// No gadget is sound unless the caller knows by other means that the point is in its subgroup.
    pub fn new_variable_without_curve_or_subgroup_check<T: Borrow<Affine<G>>>(
        cs: impl Into<Namespace<Fq>>,
        value: impl FnOnce() -> Result<T>,
        mode: AllocationMode,
    ) -> Result<Self> {
        let namespace = cs.into();
        let cs = namespace.cs();
        let (x, y) = assignment::<Affine<G>, T>(&cs, value, mode)?.xy().unwrap_or_default();
        let (x, y) = {
            section!("hint");
            (Element::allocate(&cs, x, mode)?, Element::allocate(&cs, y, mode)?)
        };
        Self::from_xy(x, y)
    }

    /// In a group of odd order, no point but the identity has `y = 0`.
    fn from_xy(x: Element<G::BaseField>, y: Element<G::BaseField>) -> Result<Self> {
        let identity = y.is_zero()?;
        Ok(Self::new(x, y, identity))
    }

    /// The point with these [`coordinates`]. Proves that it is on its curve and in its subgroup.
    ///
    /// # Errors
    /// `ArityMismatch`, unless there are two coordinates in G1 or four in G2.
    pub fn from_coordinates(coordinates: &[FpVar<Fq>]) -> Result<Self> {
        let degree = G::BaseField::DEGREE;
        if coordinates.len() != 2 * degree {
            return Err(SynthesisError::ArityMismatch);
        }
        let element = |parts: &[FpVar<Fq>]| parts.iter().map(Into::into).collect();
        let point =
            Self::from_xy(element(&coordinates[..degree]), element(&coordinates[degree..]))?;
        point.enforce_on_curve()?;
        G::enforce_in_subgroup(&point)?;
        Ok(point)
    }

    /// The point's [`coordinates`], to hash or to compare. They cost no constraint.
    pub fn coordinates(&self) -> Result<Vec<FpVar<Fq>>> {
        self.x.parts().iter().chain(self.y.parts()).map(|part| part.to_fp_var()).collect()
    }

    /// Whether this is the identity.
    pub fn is_zero(&self) -> Result<Boolean<Fq>> {
        self.identity.to_boolean()
    }

    /// Enforces that this is not the identity.
    pub fn enforce_nonzero(&self) -> Result<()> {
        section!("not the identity");
        self.identity.enforce_equal(&Element::zero())
    }

    /// The opposite point. It costs no constraint.
    #[must_use]
    pub fn negated(&self) -> Self {
        Self::new(self.x.clone(), -&self.y, self.identity.clone())
    }

    fn select(bit: &Element, if_one: &Self, if_zero: &Self) -> Result<Self> {
        Ok(Self::new(
            Element::select(bit, &if_one.x, &if_zero.x)?,
            Element::select(bit, &if_one.y, &if_zero.y)?,
            Element::select(bit, &if_one.identity, &if_zero.identity)?,
        ))
    }

    /// The point whose indicator is 1, where all the others are 0. It costs no constraint.
    pub(crate) fn one_of(indicators: &[Element], points: &[Affine<G>]) -> Self {
        let xy = points.iter().map(|point| point.xy().unwrap_or_default());
        Self::new(
            Element::weighted_sum(xy.clone().map(|(x, _)| x).zip(indicators)),
            Element::weighted_sum(xy.map(|(_, y)| y).zip(indicators)),
            Element::weighted_sum(points.iter().map(|p| Fq::from(p.is_zero())).zip(indicators)),
        )
    }

    fn native(&self) -> Affine<G> {
        Affine::new_unchecked(self.x.value(), self.y.value())
    }
}

impl<G: Group> AllocVar<Affine<G>, Fq> for PointVar<G> {
    fn new_variable<T: Borrow<Affine<G>>>(
        cs: impl Into<Namespace<Fq>>,
        value: impl FnOnce() -> Result<T>,
        mode: AllocationMode,
    ) -> Result<Self> {
        if mode == AllocationMode::Constant {
            return Self::constant(*value()?.borrow());
        }
        let namespace = cs.into();
        let point = Self::new_variable_without_subgroup_check(namespace.cs(), value, mode)?;
        G::enforce_in_subgroup(&point)?;
        Ok(point)
    }
}

impl<G: Group> GR1CSVar<Fq> for PointVar<G> {
    type Value = Affine<G>;

    fn cs(&self) -> System {
        self.x.cs().or(self.y.cs()).or(self.identity.cs())
    }

    fn value(&self) -> Result<Affine<G>> {
        if self.cs().is_in_setup_mode() {
            return Err(SynthesisError::AssignmentMissing);
        }
        Ok(self.native())
    }
}

impl<G: Group> EqGadget<Fq> for PointVar<G> {
    fn is_eq(&self, other: &Self) -> Result<Boolean<Fq>> {
        (&self.x - &other.x).is_zero()?.times(&(&self.y - &other.y).is_zero()?)?.to_boolean()
    }

    fn conditional_enforce_equal(&self, other: &Self, condition: &Boolean<Fq>) -> Result<()> {
        section!("equal points");
        self.x.enforce_equal_if(&other.x, &condition.into())?;
        self.y.enforce_equal_if(&other.y, &condition.into())
    }

    /// Written out, as `Boolean`'s own comparison of two constants does not heed a condition.
    fn conditional_enforce_not_equal(&self, other: &Self, condition: &Boolean<Fq>) -> Result<()> {
        let equal = Element::from(&self.is_eq(other)?);
        section!("unequal points");
        equal.enforce_equal_if(&Element::zero(), &condition.into())
    }
}

impl<G: Group> CondSelectGadget<Fq> for PointVar<G> {
    fn conditionally_select(
        condition: &Boolean<Fq>,
        if_true: &Self,
        if_false: &Self,
    ) -> Result<Self> {
        Self::select(&condition.into(), if_true, if_false)
    }
}
