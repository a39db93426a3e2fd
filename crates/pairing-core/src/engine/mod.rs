//! Arkworks' `Pairing`, for any [`Curve`].

mod accumulator;
mod affine;
mod lines;
mod prepared;
mod schedule;
mod twisted;
mod untwisted;

pub use prepared::G2Prepared;
pub use schedule::{Addend, Schedule};
pub use twisted::{TwistedCurve, TwistedLoop};
pub use untwisted::{ChainStep, UntwistedCurve, UntwistedLoop};

use crate::executor::{Eightfold, Executor, Serial};
use crate::fp::PrimeBase;
use crate::group::{Affine, Endomorphism, G1Config, G2Config, Module, Projective};
use crate::lanes::{self, LANES};
use crate::packed::Machine;
use crate::target::{self, Cyclotomic, TargetField, Task};
use crate::{Curve, threads};
use alloc::vec::Vec;
use ark_ec::AffineRepr;
use ark_ec::pairing::{MillerLoopOutput, Pairing, PairingOutput};
use ark_ff::CyclotomicMultSubgroup;
use core::marker::PhantomData;

/// A pair of points, neither the identity.
pub struct Pair<'a, C: Curve> {
    pub p: [C::Fq; 2],
    pub q: Affine<G2Config<C>>,
    pub lines: Option<&'a [C::Twist]>,
}

/// A way to compute a curve's Miller function.
pub trait MillerLoop<C: Curve>: 'static {
    const PSI_ORDER: usize;
    /// From this many pairs, the loop runs faster in vector lanes than on the 64-bit kernels.
    const LANES_FROM: usize;
    /// Whether eight pairs without stored lines run faster as eight jobs than packed.
    const EIGHTFOLD: bool;
    /// From this many pairs, serial code does best to store the lines of all of them first.
    const STORE_FROM: usize;

    /// G2's endomorphism.
    fn psi() -> Endomorphism<C::Twist>;
    /// A second chain that must vanish on G2, if its relation is not enough.
    fn trace<M: Module>(q: M) -> Option<M>;
    /// The coefficients of the lines of each point. None is the identity.
    fn lines(points: &[Affine<G2Config<C>>]) -> Vec<Vec<C::Twist>>;
    /// The product of the Miller values of `pairs`, which fill whole jobs of the executor.
    fn product<E: Executor<C::Fq>>(executor: &E, pairs: &[Pair<'_, C>]) -> C::Gt;
}

/// The pairing of a curve.
///
/// A pair that contains the identity contributes 1, and so does an empty list: a verifier must not
/// take the product of no pairs for a successful check. Points are assumed to lie in their
/// subgroups; for others the value is unspecified. A Miller value is defined only up to a factor
/// that the final exponentiation removes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Engine<C>(PhantomData<C>);

impl<C: Curve<Gt: CyclotomicMultSubgroup>> Pairing for Engine<C> {
    type BaseField = C::Fq;
    type ScalarField = C::Fr;
    type G1 = Projective<G1Config<C>>;
    type G1Affine = Affine<G1Config<C>>;
    type G1Prepared = Affine<G1Config<C>>;
    type G2 = Projective<G2Config<C>>;
    type G2Affine = Affine<G2Config<C>>;
    type G2Prepared = G2Prepared<C>;
    type TargetField = C::Gt;

    /// # Panics
    /// If the lists differ in length.
    fn multi_miller_loop(
        a: impl IntoIterator<Item = impl Into<Self::G1Prepared>>,
        b: impl IntoIterator<Item = impl Into<Self::G2Prepared>>,
    ) -> MillerLoopOutput<Self> {
        MillerLoopOutput(miller_product::<C>(
            &mut a.into_iter().map(Into::into),
            &mut b.into_iter().map(Into::into),
        ))
    }

    /// `None` for zero.
    fn final_exponentiation(f: MillerLoopOutput<Self>) -> Option<PairingOutput<Self>> {
        final_exponentiation::<C>(&f.0).map(PairingOutput)
    }

    /// # Panics
    /// If the lists differ in length, or if an unvalidated point makes the Miller value zero.
    fn multi_pairing(
        a: impl IntoIterator<Item = impl Into<Self::G1Prepared>>,
        b: impl IntoIterator<Item = impl Into<Self::G2Prepared>>,
    ) -> PairingOutput<Self> {
        Self::final_exponentiation(Self::multi_miller_loop(a, b))
            .expect("the Miller value is zero: a point is not on the curve, or not in its subgroup")
    }
}

struct HardPart<C>(PhantomData<C>);

impl<C: Curve> Task<C::Gt> for HardPart<C> {
    fn run<G: Cyclotomic<Field = C::Gt>>(&self, f: G) -> G {
        C::hard_part(f)
    }
}

#[inline(never)]
pub(crate) fn final_exponentiation<C: Curve>(f: &C::Gt) -> Option<C::Gt> {
    Some(target::run(&HardPart::<C>(PhantomData), &f.easy_part()?))
}

/// Pairs are drawn from the caller this many at a time, which bounds the memory of a long product.
const BATCH: usize = 1024;
/// At most this many pairs share their squarings, so that their state stays in the cache.
const CHUNK: usize = 32;

#[inline(never)]
pub(crate) fn miller_product<C: Curve>(
    a: &mut dyn Iterator<Item = Affine<G1Config<C>>>,
    b: &mut dyn Iterator<Item = G2Prepared<C>>,
) -> C::Gt {
    let mut pairs = core::iter::from_fn(|| match (a.next(), b.next()) {
        (Some(p), Some(q)) => Some((p, q)),
        (None, None) => None,
        _ => panic!("a product of pairings was given lists of G1 and G2 points of unequal length"),
    })
    .filter(|(p, q)| !p.is_zero() && !q.point().is_zero())
    .fuse();
    let batches = core::iter::from_fn(|| {
        Some(pairs.by_ref().take(BATCH).collect::<Vec<_>>()).filter(|b| !b.is_empty())
    });
    product(batches.map(|batch| batch_product(&batch)))
}

fn product<F: TargetField>(factors: impl IntoIterator<Item = F>) -> F {
    factors.into_iter().reduce(|a, b| a.times(&b)).unwrap_or(F::ONE)
}

type Input<C> = (Affine<G1Config<C>>, G2Prepared<C>);

fn batch_product<C: Curve>(batch: &[Input<C>]) -> C::Gt {
    let share = batch.len().div_ceil(threads::count()).next_multiple_of(LANES).min(CHUNK);
    let chunks: Vec<_> = batch.chunks(share).collect();
    product(threads::map(chunks.len(), &|i| chunk_product(chunks[i])))
}

fn chunk_product<C: Curve>(chunk: &[Input<C>]) -> C::Gt {
    let pairs = chunk.iter().map(|(p, q)| Pair {
        p: [p.x, p.y],
        q: *q.point(),
        lines: q.lines_if_reused(),
    });
    let mut pairs: Vec<_> = pairs.collect();
    pairs.sort_by_key(|pair| pair.lines.is_some());
    let live = pairs.partition_point(|pair| pair.lines.is_none());
    if !lanes::enabled() || pairs.len() < C::Loop::LANES_FROM {
        let to_store =
            pairs[..if live >= C::Loop::STORE_FROM { live } else { 0 }].iter().map(|pair| pair.q);
        let lines = C::Loop::lines(&to_store.collect::<Vec<_>>());
        pairs.iter_mut().zip(&lines).for_each(|(pair, lines)| pair.lines = Some(lines));
        return C::Loop::product(&Serial, &pairs);
    }
    let (in_lanes, packed) =
        pairs.split_at(if C::Loop::EIGHTFOLD { live - live % LANES } else { 0 });
    let in_lanes = if C::Loop::EIGHTFOLD && !in_lanes.is_empty() {
        Some(C::Loop::product(&Eightfold, in_lanes))
    } else {
        None
    };
    let machine = Machine::<<C::Fq as PrimeBase>::Octet>::default();
    product(
        in_lanes
            .into_iter()
            .chain((!packed.is_empty()).then(|| C::Loop::product(&machine, packed))),
    )
}
