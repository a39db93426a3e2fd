//! Constant-time products of pairings.

use crate::arch::mask::Mask;
use crate::curve::{Curve, MillerLoop, MillerPair};
use crate::field::ring::{Linear, Ring};
use crate::group::{Affine, G1Config, G2Config};
use crate::pairing::final_exponentiation_ct;
use crate::support::cache::cached;
use alloc::vec::Vec;
use ark_ff::Field;

/// At most this many pairs share their squarings, which bounds the memory.
const CHUNK: usize = 32;

/// The generators, with that of G1 negated if the mask is set.
fn generators<C: Curve>(negated: Mask) -> MillerPair<'static, C> {
    let [x, y] = C::G1.generator;
    MillerPair { p: [x, negated.select(&y.negated(), &y)], q: C::G2.generator, lines: None }
}

/// The Miller loop cannot take the identity. So the pairs that hold one become `(P, Q)` and
/// `(-P, Q)` by turns, for the generators, and a stored value cancels the last if it is left over.
#[inline(never)]
pub fn product<C: Curve>(g1: &[Affine<G1Config<C>>], g2: &[Affine<G2Config<C>>]) -> C::TargetField {
    let mut is_left_over = Mask::CLEAR;
    let mut pair = |(p, q): (&Affine<G1Config<C>>, &Affine<G2Config<C>>)| {
        let is_dropped = p.is_identity_ct() | q.is_identity_ct();
        let stand_in = generators::<C>(is_left_over);
        is_left_over = is_left_over ^ is_dropped;
        let p = is_dropped.select(&stand_in.p, &[p.x, p.y]);
        MillerPair { p, q: is_dropped.select(&stand_in.q, &[q.x, q.y]), lines: None }
    };
    let mut f = C::TargetField::ONE;
    for (g1, g2) in g1.chunks(CHUNK).zip(g2.chunks(CHUNK)) {
        f = f.times(&C::Loop::product_ct(&g1.iter().zip(g2).map(&mut pair).collect::<Vec<_>>()));
    }
    let cancelling = cached(|| C::Loop::product_ct(&[generators::<C>(Mask::SET)]));
    final_exponentiation_ct::<C>(&is_left_over.select(&f.times(cancelling), &f))
}
