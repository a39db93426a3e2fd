//! What a curve crate supplies, and the notation that it supplies it in.

#[allow(missing_docs, reason = "internal, and documented where a name does not say enough")]
mod cyclotomic;
pub mod families;
mod groups;
mod lattice;
mod limits;
mod loops;
mod module;
mod operator;

pub use cyclotomic::{Additive, Cyclotomic};
pub use groups::{G1Config, G2Config};
pub use lattice::{BasisVector, Lattice, Lattices};
pub use limits::assert_supported;
pub use loops::{Endomorphism, MillerLoop, MillerPair, Psi};
pub use module::Module;
pub(crate) use module::module_operators;
pub use operator::Operator;

use crate::field::ring::SmallConstant;
use crate::field::{Marker, PrimeBase, TowerField};
use crate::formulas::target_field::TargetField;
use ark_ec::short_weierstrass::ZeroFlag;
use ark_ff::PrimeField;

/// The curve `y^2 = x^3 + a x + b` of a group, with `a b = 0`. `tools/constants.gp` prints these.
pub struct GroupConstants<F, Fr> {
    /// The coefficient of `x`.
    pub a: F,
    /// `a` again, in the form that multiplies by additions.
    pub small_a: SmallConstant,
    /// The constant term.
    pub b: F,
    /// The affine coordinates of the subgroup's generator.
    pub generator: [F; 2],
    /// The part of the curve's order that is prime to `r`.
    pub cofactor: &'static [u64],
    /// Modulo `r`.
    pub cofactor_inverse: Fr,
}

/// What tests membership in G1 by Tate pairings, on a curve whose cofactor is short.
#[derive(Clone, Copy)]
pub struct TateTest {
    /// The least number that maps the curve into G1. It must be odd, and divide `p - 1`.
    pub order: u32,
    /// The `x` of a point whose multiple by `r` generates, with its image under the endomorphism, all
    /// the points of that order.
    pub abscissa: u32,
}

/// What the simplified SWU map needs: a curve `y^2 = x^3 + a x + b` with `a b != 0`, and an isogeny
/// from it onto the group's curve. That is Vélu's, followed by `(x / degree^2, y / degree^3)`.
#[derive(Clone, Copy)]
pub struct Isogeny<F: 'static> {
    /// The coefficient of `x`.
    pub a: F,
    /// The constant term.
    pub b: F,
    /// The map's non-square.
    pub z: F,
    /// A prime.
    pub degree: i64,
    /// The monic polynomial that vanishes on the kernel, from its second highest coefficient down.
    pub kernel: &'static [F],
    /// Whether the image is negated too.
    pub is_negated: bool,
}

/// A pairing-friendly curve.
///
/// A *relation* is a chain that applies a polynomial in the group's endomorphism. It must vanish
/// on the subgroup and on no other point, as it is the membership test. Chains run on points outside
/// the subgroup, so their integers are exact.
pub trait Curve: Marker {
    /// The base field.
    type Fq: PrimeBase;
    /// The scalar field.
    type Fr: PrimeBase;
    /// The field of G2's coordinates.
    type G2Field: TowerField<Prime = Self::Fq>;
    /// The target field. Its top level takes `Self` as its configuration.
    type TargetField: TargetField<Prime = Self::Fq>;
    /// `TwistedLoop` or `UntwistedLoop`.
    type Loop: MillerLoop<Self> + Psi<Self>;
    /// `()`, for which `(0, 0)` stands for the identity, unless `b = 0` puts that point on the
    /// curve. Then it is `bool`.
    type ZeroFlag: ZeroFlag<G1Config<Self>> + ZeroFlag<G2Config<Self>>;

    /// The name in the literature, such as `BLS24-509`.
    const NAME: &'static str;
    /// The level that hashes and batch checks are made for, 128 or 192. By default it follows `r`.
    const SECURITY_BITS: usize = if Self::Fr::MODULUS_BIT_SIZE >= 380 { 192 } else { 128 };
    /// The non-residue of the top level of the tower.
    const TOP_NON_RESIDUE: SmallConstant = SmallConstant(0, 1);
    /// The curve over `Fq`.
    const G1: GroupConstants<Self::Fq, Self::Fr>;
    /// The curve over `G2Field`.
    const G2: GroupConstants<Self::G2Field, Self::Fr>;
    /// G1's endomorphism is `(BETA x, y)` if `a = 0`, and `(-x, BETA y)` if `b = 0`. Where there
    /// is no twist, it must be the cube root for which `psi = (BETA x^p, y^p)` is `[u]` on G2.
    const BETA: Self::Fq;
    /// Along which scalars are split.
    const LATTICES: Lattices;
    /// Whether points are encoded as Zcash does it, and not as arkworks does by default.
    const HAS_ZCASH_ENCODING: bool = false;
    /// Whether the default hashes take a map of RFC 9380, as other libraries' do: the simplified SWU
    /// map if there are isogenies, and otherwise Shallue and van de Woestijne's.
    const HASHES_BY_RFC_MAP: bool = false;
    /// Takes the place of `g1_relation` in variable-time membership tests.
    const G1_TATE_TEST: Option<TateTest> = None;
    /// For hashing to G1 by the simplified SWU map.
    const G1_ISOGENY: Option<Isogeny<Self::Fq>> = None;
    /// For hashing to G2 by that map.
    const G2_ISOGENY: Option<Isogeny<Self::G2Field>> = None;

    /// In the endomorphism that `BETA` gives.
    fn g1_relation<M: Module>(p: M) -> M;
    /// In the endomorphism that `Psi::psi` gives.
    fn g2_relation<M: Module>(q: M) -> M;

    /// In the `p`-th power, on cyclotomic elements.
    fn gt_relation<M: Module>(f: M) -> M {
        Self::g2_relation(f)
    }

    /// Maps the curve onto G1.
    fn clear_g1<M: Module>(p: M) -> M;
    /// Maps the curve of G2 onto G2.
    fn clear_g2<M: Module>(q: M) -> M;

    /// What hashing takes for `clear_g2`, where other libraries' hashes and their `clear_cofactor`
    /// differ.
    fn clear_hashed_g2<M: Module>(q: M) -> M {
        Self::clear_g2(q)
    }

    /// The power by a fixed multiple of `Phi_k(p) / r`.
    fn hard_part<G: Cyclotomic>(f: G) -> G;
}
