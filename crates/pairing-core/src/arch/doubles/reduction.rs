//! The two ways to bring a value to rest: carried, and within about `p / 2` of zero.

use super::{Isa, Modulus, Row};
use crate::arch::unroll::{each_register, filled, unroll};

/// So many columns are summed at a time.
const TILE: usize = 4;

/// Runs `body` on each column of a tile, with its index `j` in the whole number.
macro_rules! each_column {
    ($columns:ident, $column:ident, $j:ident in $start:ident..$end:ident, $body:block) => {
        each_register!(I, index < TILE, [0 1 2 3], {
            let ($column, $j) = (&mut $columns[index], $start + index);
            if $j < $end $body
        })
    };
}

/// Sets `out` to `x` less the nearest multiple of `p`.
#[inline(always)]
pub(super) fn centre<I: Isa, const L: usize>(isa: I, out: &[Row], x: &[Row], modulus: &Modulus) {
    let (out, x, p) = (&out[..L], &x[..L], &modulus.p[..L]);
    let ([k, top], mut carry) = (isa.divide(isa.load(&x[L - 1]), modulus), isa.zero());
    for j in 0..L - 1 {
        let limb = isa.sub_multiple(isa.load(&x[j]), k, isa.constant(&p[j]));
        isa.store(&out[j], isa.carried(limb, &mut carry));
    }
    isa.store(&out[L - 1], isa.add(top, carry));
}

/// Sets `out` to `t / S mod p`, for the `2L` rows of `t`. It works in `2L` rows of `workspace`.
///
/// Montgomery's quotients would form one long chain of latencies. So all low limbs but one are
/// multiplied by rows of a table, independently, and one quotient clears the last. The rows go in
/// pairs, by Winograd's `u s + v t = (u + t)(v + s) - u v - s t`: six operations for eight.
#[inline(always)]
pub(super) fn reduce<I: Isa, const L: usize>(
    isa: I,
    out: &[Row],
    t: &[Row],
    modulus: &Modulus,
    workspace: &[Row],
) {
    let (out, t, u, p) = (&out[..L], &t[..2 * L], &workspace[..2 * L], &modulus.p[..L]);
    let table = &modulus.table.as_chunks::<L>().0[..L - 1];
    let (pairs, mut carry) = (&modulus.pairs[..L], isa.zero());
    // The widest limbs leave no room beside the middle of a product, so that is carried too.
    let carried = if I::WIDTH < 48 { L - 1 } else { L + L / 3 };
    for i in 0..carried {
        isa.store(&u[i], isa.carried(isa.load(&t[i]), &mut carry));
    }
    isa.store(&u[carried], isa.add(isa.load(&t[carried]), carry));
    let upper = |j: usize| if L - 1 + j <= carried { &u[L - 1 + j] } else { &t[L - 1 + j] };

    // The top column goes without Winograd's identity, under which intervals would not see that it
    // is small.
    let (mut common, mut top) = (isa.empty(), isa.empty());
    for k in 0..(L - 1) / 2 {
        let negated = isa.sub(isa.zero(), isa.load(&u[2 * k + 1]));
        common = isa.step(common, isa.load(&u[2 * k]), negated);
    }
    top.low = isa.load(upper(L - 1));
    for i in 0..L - 1 {
        top = isa.step(top, isa.load(&u[i]), isa.constant(&table[i][L - 1]));
    }

    // A large count of pairs is hidden so that their loop stays rolled.
    let count = (L - 1) / 2;
    let count = if L <= 9 { count } else { core::hint::black_box(count).min(count) };
    let tiles = (L - 1).div_ceil(TILE);
    let (mut q, mut k, mut overflow, mut carry) = (isa.zero(), isa.zero(), isa.zero(), isa.zero());
    let mut highest = isa.zero();
    unroll!(tile < (L - 1).div_ceil(TILE), [0 1 2 3 4 5], {
        let (start, end) = ((L - 1) * tile / tiles, (L - 1) * (tile + 1) / tiles);
        let mut columns: [_; TILE] = filled(common);
        each_column!(columns, column, j in start..end, {
            *column = isa.less(common, &pairs[j]);
            column.low = isa.add(column.low, isa.load(upper(j)));
        });
        for pair in 0..count {
            let (s, t) = (&table[2 * pair], &table[2 * pair + 1]);
            let (u, v) = (isa.load(&u[2 * pair]), isa.load(&u[2 * pair + 1]));
            each_column!(columns, column, j in start..end, {
                let (s, t) = (isa.constant(&s[j]), isa.constant(&t[j]));
                *column = isa.step(*column, isa.add(u, t), isa.add(v, s));
            });
        }
        each_column!(columns, column, j in start..end, {
            let mut column = *column;
            if L.is_multiple_of(2) {
                column = isa.step(column, isa.load(&u[L - 2]), isa.constant(&table[L - 2][j]));
            }
            if j == 0 {
                // This multiple of p clears the lowest column, and the next centres the result.
                q = isa
                    .step(isa.empty(), isa.split(column.low)[1], isa.constant(&modulus.inverse))
                    .low;
                top = isa.step(top, q, isa.constant(&p[L - 1]));
                [k, highest] =
                    isa.divide(isa.add(isa.overflow(top), isa.load(&t[2 * L - 1])), modulus);
            }
            column = isa.step(column, q, isa.constant(&p[j]));
            if j == 0 {
                overflow = isa.split(column.low)[0];
            } else {
                let limb =
                    isa.sub_multiple(isa.add(column.low, overflow), k, isa.constant(&p[j - 1]));
                isa.store(&out[j - 1], isa.carried(limb, &mut carry));
            }
            overflow =
                if j == 0 { isa.add(overflow, isa.overflow(column)) } else { isa.overflow(column) };
        });
    });
    let limb = isa.sub_multiple(isa.add(top.low, overflow), k, isa.constant(&p[L - 2]));
    isa.store(&out[L - 2], isa.carried(limb, &mut carry));
    isa.store(&out[L - 1], isa.add(highest, carry));
}
