//! What a curve crate supplies.

use crate::engine::MillerLoop;
use crate::fp::PrimeBase;
use crate::group::Module;
use crate::ring::Small;
use crate::target::{Cyclotomic, TargetField};
use crate::tower::{Marker, TowerField};
use ark_ff::PrimeField;

/// The curve `y^2 = x^3 + a x + b` of a group, with `a b = 0`. `tools/constants.gp` prints these.
pub struct GroupConstants<F, Fr> {
    pub a: F,
    /// `a` again, in the form that multiplies by additions.
    pub small_a: Small,
    pub b: F,
    pub generator: [F; 2],
    /// The part of the curve's order that is prime to `r`.
    pub cofactor: &'static [u64],
    pub cofactor_inverse: Fr,
}

/// A pairing-friendly curve.
///
/// A *relation* is a chain that applies a polynomial in the group's endomorphism. It must vanish
/// on the subgroup and on no other point: it is the membership test, and it spans the lattice
/// along which scalars are split. Chains run on points outside the subgroup, so their integers
/// are exact.
pub trait Curve: Marker {
    type Fq: PrimeBase;
    type Fr: PrimeField;
    /// The field of G2's coordinates.
    type Twist: TowerField<Prime = Self::Fq>;
    /// The target field. Its top level takes `Self` as its configuration.
    type Gt: TargetField<Prime = Self::Fq>;
    type Loop: MillerLoop<Self>;

    /// The name in the literature, such as `BLS24-509`.
    const NAME: &'static str;
    /// The non-residue of the top level of the tower.
    const TOP_NON_RESIDUE: Small = Small(0, 1);
    const G1: GroupConstants<Self::Fq, Self::Fr>;
    const G2: GroupConstants<Self::Twist, Self::Fr>;
    /// G1's endomorphism is `(BETA x, y)` if `a = 0`, and `(-x, BETA y)` if `b = 0`.
    const BETA: Self::Fq;

    fn g1_relation<M: Module>(p: M) -> M;
    /// In the endomorphism that [`MillerLoop::psi`] gives.
    fn g2_relation<M: Module>(q: M) -> M;

    /// In the `p`-th power, on cyclotomic elements.
    fn gt_relation<M: Module>(f: M) -> M {
        Self::g2_relation(f)
    }

    /// Maps the curve onto G1.
    fn clear_g1<M: Module>(p: M) -> M;
    /// Maps the curve of G2 onto G2.
    fn clear_g2<M: Module>(q: M) -> M;

    /// The power by a fixed multiple of `Phi_k(p) / r`.
    fn hard_part<G: Cyclotomic>(f: G) -> G;
}
