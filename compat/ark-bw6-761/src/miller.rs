//! The Miller function that arkworks computes, from the lines that it prepares:
//! `f_{u+1,Q}(P) f_{u (u^2 - u - 1),Q}(P)^p`. The second loop starts from `[u] Q`, so each of its
//! digits brings in `f_{u,Q}(P)` as well as a line.

use crate::engine::U;
use crate::{Config, Fq, G1Affine};
use alloc::vec::Vec;
use ark_ec::bw6::{BW6Config, G1Prepared, G2Prepared};
use ark_ff::Field;
use bw6_761::Fq6;
use pairing_core::internal::{Factor, foreign_loop, whole_pairs};
use pairing_core::threads::map_chunks;

/// Pairs are drawn from the caller this many at a time. Each has 62 KB of lines.
const BATCH: usize = 128;
/// At most this many pairs share their squarings, on one thread.
const CHUNK: usize = 8;

type Pair = (G1Prepared<Config>, G2Prepared<Config>);
type Line = (Fq, Fq, Fq);

pub(crate) fn product(
    a: &mut dyn Iterator<Item = G1Prepared<Config>>,
    b: &mut dyn Iterator<Item = G2Prepared<Config>>,
) -> Fq6 {
    let mut pairs = whole_pairs(a, b).filter(|(p, q)| !p.is_zero() && !q.is_zero());
    let batches = core::iter::repeat_with(|| pairs.by_ref().take(BATCH).collect::<Vec<_>>());
    let batches = batches.take_while(|batch| !batch.is_empty());
    batches.flat_map(|batch| map_chunks(&batch, CHUNK, &chunk_product)).product()
}

/// Each pair's G1 point, with those lines of one of its lists that are yet to be used.
struct Lines<'a>(Vec<(&'a G1Affine, core::slice::Iter<'a, Line>)>);

impl<'a> Lines<'a> {
    fn new(pairs: &'a [Pair], list: impl Fn(&G2Prepared<Config>) -> &[Line]) -> Self {
        Self(pairs.iter().map(|(p, q)| (&p.0, list(q).iter())).collect())
    }

    /// Evaluates the next line of each pair.
    fn step(&mut self, take: &mut dyn FnMut(Factor<'_, bw6_761::Config>)) {
        for (p, lines) in &mut self.0 {
            let (constant, of_x, of_y) = lines.next().expect("a prepared point has too few lines");
            take(Factor::Line([*constant, p.y * of_y, p.x * of_x]));
        }
    }
}

fn chunk_product(pairs: &[Pair]) -> Fq6 {
    let mut first = Lines::new(pairs, |q| &q.ell_coeffs_1);
    let f_u = foreign_loop(pairs.len(), &mut |take| {
        for bit in (0..U.ilog2()).rev() {
            take(Factor::Itself);
            first.step(take);
            if U >> bit & 1 == 1 {
                first.step(take);
            }
        }
    });

    let (mut second, conjugate) = (Lines::new(pairs, |q| &q.ell_coeffs_2), f_u.conjugate());
    let f_long = foreign_loop(pairs.len(), &mut |take| {
        take(Factor::Element(&f_u));
        for &digit in Config::ATE_LOOP_COUNT_2.iter().rev().skip(1) {
            take(Factor::Itself);
            second.step(take);
            if digit != 0 {
                take(Factor::Element(if digit > 0 { &f_u } else { &conjugate }));
                second.step(take);
            }
        }
    });

    // The last line of the first list takes `u` to `u + 1`.
    foreign_loop(pairs.len(), &mut |take| {
        first.step(take);
        take(Factor::Element(&f_u));
        take(Factor::Element(&f_long.frobenius_map(1)));
    })
}
