//! The loops of a matrix, which takes digits to residues.

use super::{Arithmetic, Integers, Isa, LANES};
use crate::arch::residues::arithmetic::from;
use crate::arch::residues::program::{CONSTANTS, HEAD, LAST, Last, Matrix, Slot, Tile};
use crate::arch::unroll::{each_register, filled};

const WITHIN: &str = "a value lies within the memory";

/// One tile of `K` values, an even number. If `SHARED`, its last vector is a half, and two values share a
/// register for it: the first has the low lanes.
#[inline(always)]
fn extend<I: Isa, const T: usize, const SHARED: bool, const K: usize>(
    isa: Integers<I>,
    width: u32,
    (matrix, tile): (&Matrix, &Tile),
    slots: [usize; K],
    memory: &mut [u64],
) {
    let is_half = |v: usize| SHARED && v == T - 1;
    /// Runs `body` for each register of sums.
    macro_rules! each_sum {
        ($k:ident, $v:ident, $body:block) => {
            each_register!(I, $v < T, [0 1 2 3], {
                each_register!(I, $k < K, [0 1 2 3], {
                    if !is_half($v) || $k % 2 == 0 $body
                })
            })
        };
    }
    /// A register that has one word for each value, as sum `[k][v]` takes it.
    macro_rules! spread {
        ($words:ident, $k:ident, $v:ident) => {
            if is_half($v) { isa.0.halves($words[$k], $words[$k | 1]) } else { $words[$k] }
        };
    }

    let (vector, zero, count) = (from::<Integers<I>>, isa.splat(0), matrix.digits);
    let (heads, entries) = tile.constants.split_at(HEAD * T * LANES);
    let entries = &entries.as_chunks::<LANES>().0.as_chunks::<T>().0[..count];
    let mut wide: [[_; T]; K] = filled(filled([zero; 2]));
    each_sum!(k, v, { wide[k][v][1] = isa.load(vector(heads, HEAD * v + CONSTANTS + 1)) });
    let mut digits: [&[u64]; K] = filled(&[]);
    each_register!(I, k < K, [0 1 2 3], { digits[k] = &memory[slots[k] + matrix.source..][..count] });
    let mut totals: [_; K] = filled(isa.splat(1 << (width - 1)));
    let mut i = 0;
    while i < count {
        let mut words: [_; K] = filled(zero);
        each_register!(I, k < K, [0 1 2 3], {
            words[k] = isa.splat(digits[k][i]);
            totals[k] = isa.0.add(totals[k], words[k]);
        });
        each_sum!(k, v, {
            wide[k][v] = isa.step(wide[k][v], spread!(words, k, v), &entries[i][v])
        });
        i += 1;
    }

    let half = tile.half.unwrap_or(0);
    each_sum!(k, v, {
        let x = match matrix.last {
            Last::Multiple => isa.0.shift_right(spread!(totals, k, v), width),
            Last::Target if is_half(v) => {
                let half = |k: usize| memory[slots[k] + half..].first_chunk().expect(WITHIN);
                isa.0.load_halves([half(k), half(k | 1)])
            }
            Last::Target => isa.load(&memory[slots[k] + tile.offset + v * LANES..]),
        };
        wide[k][v] = isa.step(wide[k][v], x, vector(heads, HEAD * v + LAST));
    });
    each_sum!(k, v, {
        let x = isa.finish(wide[k][v], isa.primes(vector(heads, HEAD * v), width));
        if is_half(v) {
            isa.0.store_half(memory[slots[k] + half..].first_chunk_mut().expect(WITHIN), x, false);
            isa.0.store_half(
                memory[slots[k | 1] + half..].first_chunk_mut().expect(WITHIN),
                x,
                true,
            );
        } else {
            isa.store(&mut memory[slots[k] + tile.offset + v * LANES..], x);
        }
    });
}

/// One tile of every value. An odd one out takes both places of its pair.
#[inline(always)]
fn extend_all<I: Isa, const T: usize, const SHARED: bool>(
    isa: Integers<I>,
    width: u32,
    map: (&Matrix, &Tile),
    mut slots: &[Slot],
    memory: &mut [u64],
) {
    // The multiplier is busy only with eight sums under way, or more.
    if const { T - SHARED as usize == 1 } {
        while let &[a, b, c, d, ref rest @ ..] = slots {
            let four = [a.into(), b.into(), c.into(), d.into()];
            extend::<I, T, SHARED, 4>(isa, width, map, four, memory);
            slots = rest;
        }
    }
    while let &([a, b, ..] | [a @ b]) = slots {
        extend::<I, T, SHARED, 2>(isa, width, map, [a.into(), b.into()], memory);
        slots = &slots[slots.len().min(2)..];
    }
}

#[inline(never)]
pub(super) fn apply<I: Isa>(
    isa: Integers<I>,
    width: u32,
    matrices: &[Matrix],
    slots: &[Slot],
    memory: &mut [u64],
) {
    for matrix in matrices {
        for tile in &matrix.tiles {
            macro_rules! on_shape {
                ($(($vectors:literal, $shared:literal))*) => {
                    match (tile.vectors + usize::from(tile.half.is_some()), tile.half.is_some()) {
                        $(($vectors, $shared) => isa.outlined(#[inline(always)] || {
                            extend_all::<I, $vectors, $shared>(isa, width, (matrix, tile), slots, memory)
                        }),)*
                        _ => unreachable!("a tile fits the registers"),
                    }
                };
            }
            on_shape!((1, false)(2, false)(3, false)(2, true)(3, true)(4, true));
        }
    }
}
