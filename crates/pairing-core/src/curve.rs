//! What a curve crate supplies.

use crate::engine::MillerLoop;
use crate::fp::PrimeBase;
use crate::group::{Affine, G1Config, G2Config, Module, Projective};
use crate::ring::Small;
use crate::target::{Cyclotomic, TargetField};
use crate::tower::{Marker, TowerField};
use crate::{Engine, G2Prepared};
use ark_ec::pairing::Pairing;
use ark_ff::{CyclotomicMultSubgroup, PrimeField};

/// The curve `y^2 = x^3 + a x + b` of a group, with `a b = 0`. `tools/constants.gp` prints these.
pub struct GroupConstants<F, Fr> {
    /// The coefficient of `x`.
    pub a: F,
    /// `a` again, in the form that multiplies by additions.
    pub small_a: Small,
    /// The constant term.
    pub b: F,
    /// Its affine coordinates.
    pub generator: [F; 2],
    /// The part of the curve's order that is prime to `r`.
    pub cofactor: &'static [u64],
    /// Modulo `r`.
    pub cofactor_inverse: Fr,
}

/// A pairing-friendly curve.
///
/// A *relation* is a chain that applies a polynomial in the group's endomorphism. It must vanish
/// on the subgroup and on no other point: it is the membership test, and it spans the lattice
/// along which scalars are split. Chains run on points outside the subgroup, so their integers
/// are exact.
pub trait Curve: Marker {
    /// The base field.
    type Fq: PrimeBase;
    /// The scalar field.
    type Fr: PrimeField;
    /// The field of G2's coordinates.
    type Twist: TowerField<Prime = Self::Fq>;
    /// The target field. Its top level takes `Self` as its configuration.
    type Gt: TargetField<Prime = Self::Fq>;
    /// `TwistedLoop` or `UntwistedLoop`.
    type Loop: MillerLoop<Self>;

    /// The name in the literature, such as `BLS24-509`.
    const NAME: &'static str;
    /// The level that hashes are made for: 192 where `r` is long enough for it, and otherwise 128.
    const SECURITY_BITS: usize = if Self::Fr::MODULUS_BIT_SIZE >= 380 { 192 } else { 128 };
    /// The non-residue of the top level of the tower.
    const TOP_NON_RESIDUE: Small = Small(0, 1);
    /// The curve over `Fq`.
    const G1: GroupConstants<Self::Fq, Self::Fr>;
    /// The curve over `Twist`.
    const G2: GroupConstants<Self::Twist, Self::Fr>;
    /// G1's endomorphism is `(BETA x, y)` if `a = 0`, and `(-x, BETA y)` if `b = 0`.
    const BETA: Self::Fq;

    /// In the endomorphism that `BETA` gives.
    fn g1_relation<M: Module>(p: M) -> M;
    /// In the endomorphism that `MillerLoop::psi` gives.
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

/// The pairing of any curve of this family: the bound for code that is generic over the curve and
/// needs more than arkworks' [`Pairing`]. It is sealed.
pub trait PairingEngine:
    sealed::Sealed
    + Pairing<
        BaseField = <<Self as PairingEngine>::Curve as Curve>::Fq,
        ScalarField = <<Self as PairingEngine>::Curve as Curve>::Fr,
        G1 = Projective<G1Config<<Self as PairingEngine>::Curve>>,
        G1Affine = Affine<G1Config<<Self as PairingEngine>::Curve>>,
        G1Prepared = Affine<G1Config<<Self as PairingEngine>::Curve>>,
        G2 = Projective<G2Config<<Self as PairingEngine>::Curve>>,
        G2Affine = Affine<G2Config<<Self as PairingEngine>::Curve>>,
        G2Prepared = G2Prepared<<Self as PairingEngine>::Curve>,
        TargetField = <<Self as PairingEngine>::Curve as Curve>::Gt,
    >
{
    /// The curve crate's `Config`, which names the groups as `G1Config<E::Curve>` and
    /// `G2Config<E::Curve>`.
    type Curve: Curve<Gt: CyclotomicMultSubgroup>;
}

impl<C: Curve<Gt: CyclotomicMultSubgroup>> PairingEngine for Engine<C> {
    type Curve = C;
}

mod sealed {
    pub trait Sealed {}

    impl<C> Sealed for crate::Engine<C> {}
}
