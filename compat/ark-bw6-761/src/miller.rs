//! The Miller function that arkworks computes, from the lines that it prepares:
//! `f_{u+1,Q}(P) f_{u (u^2 - u - 1),Q}(P)^p`. The second loop starts from `[u] Q`, so each of its
//! digits brings in `f_{u,Q}(P)` as well as a line.

use crate::engine::U;
use crate::{Config, Fq};
use ark_ec::bw6::{BW6Config, G1Prepared, G2Prepared};
use ark_ff::{BitIteratorBE, Field};
use bw6_761::Fq6;
use pairing_core::internal::{Factor, foreign_loop};
use pairing_patch::miller::{self, Lines};

type Pair = (G1Prepared<Config>, G2Prepared<Config>);

pub(crate) fn product(
    a: &mut dyn Iterator<Item = G1Prepared<Config>>,
    b: &mut dyn Iterator<Item = G2Prepared<Config>>,
) -> Fq6 {
    miller::product(a, b, |(p, q)| p.is_zero() || q.is_zero(), chunk_product)
}

/// The lines of one of the two lists that each prepared point has.
fn lines(
    pairs: &[Pair],
    list: impl Fn(&G2Prepared<Config>) -> &[(Fq, Fq, Fq)],
) -> Lines<'_, bw6_761::Config, Fq> {
    Lines::new(pairs.iter().map(|(p, q)| ([p.0.x, p.0.y], list(q))))
}

fn chunk_product(pairs: &[Pair]) -> Fq6 {
    let mut first = lines(pairs, |q| &q.ell_coeffs_1);
    let f_u = foreign_loop(pairs.len(), &mut |take| {
        first.walk(BitIteratorBE::without_leading_zeros([U]).skip(1), take);
    });

    let (mut second, conjugate) = (lines(pairs, |q| &q.ell_coeffs_2), f_u.conjugate());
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
