//! The two ways to bring a value to rest: carried, and within about `p / 2` of zero.

use super::{Isa, Modulus, Row};
use crate::arch::unroll::{each_register, filled, unroll};

/// So many columns are summed at a time.
const TILE: usize = 4;
/// Up to this many limbs, all columns are summed before any is finished. Beyond it, keeping them in
/// memory costs more than waiting for the quotients.
const MOST_DEFERRED: usize = 17;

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

    let mut common = isa.empty();
    for k in 0..(L - 1) / 2 {
        let negated = isa.sub(isa.zero(), isa.load(&u[2 * k + 1]));
        common = isa.step(common, isa.load(&u[2 * k]), negated);
    }

    // A large count of pairs is hidden so that their loop stays rolled.
    let count = (L - 1) / 2;
    let count = if L <= 9 { count } else { core::hint::black_box(count).min(count) };
    let tiles = (L - 1).div_ceil(TILE);
    let (mut q, mut k, mut highest) = (isa.zero(), isa.zero(), isa.zero());
    let (mut top, mut sums) = (isa.empty(), filled::<_, L>(common));
    let (mut overflow, mut carry) = (isa.zero(), isa.zero());
    macro_rules! finish_column {
        ($j:ident) => {
            let column = isa.step(sums[$j], q, isa.constant(&p[$j]));
            if $j == 0 {
                overflow = isa.add(isa.split(column.low)[0], isa.overflow(column));
            } else {
                let limb = isa.add(column.low, overflow);
                let limb = isa.sub_multiple(limb, k, isa.constant(&p[$j - 1]));
                isa.store(&out[$j - 1], isa.carried(limb, &mut carry));
                overflow = isa.overflow(column);
            }
        };
    }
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
            sums[j] = match L.is_multiple_of(2) {
                true => isa.step(*column, isa.load(&u[L - 2]), isa.constant(&table[L - 2][j])),
                false => *column,
            };
        });
        if tile == 0 {
            // `q p` clears the lowest column, and `k p` centres the result. Each ends a long chain
            // of latencies, which the sums of the other columns hide.
            let lowest = isa.split(sums[0].low)[1];
            q = isa.step(isa.empty(), lowest, isa.constant(&modulus.inverse)).low;
            // The top column goes without Winograd's identity, under which intervals would not see
            // that it is small.
            top.low = isa.load(upper(L - 1));
            for i in 0..L - 1 {
                top = isa.step(top, isa.load(&u[i]), isa.constant(&table[i][L - 1]));
            }
            top = isa.step(top, q, isa.constant(&p[L - 1]));
            [k, highest] =
                isa.divide(isa.add(isa.overflow(top), isa.load(&t[2 * L - 1])), modulus);
        }
        if const { L > MOST_DEFERRED } {
            each_column!(columns, _column, j in start..end, { finish_column!(j); });
        }
    });
    each_register!(I, j < MOST_DEFERRED - 1, [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15], {
        if const { L <= MOST_DEFERRED } && j < L - 1 {
            finish_column!(j);
        }
    });
    let limb = isa.sub_multiple(isa.add(top.low, overflow), k, isa.constant(&p[L - 2]));
    isa.store(&out[L - 2], isa.carried(limb, &mut carry));
    isa.store(&out[L - 1], isa.add(highest, carry));
}
