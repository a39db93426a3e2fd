//! The loops of a matrix, which takes digits to residues.

use super::{Arithmetic, Column, Doubles, Floats, LANES, Memory, ROUNDER};
use crate::arch::residues::arithmetic::{each_vector, from};
use crate::arch::residues::interpreter::on_tile;
use crate::arch::residues::program::{CONSTANTS, HEAD, LAST, Last, Matrix, Slot, Tile};
use crate::arch::unroll::{each_register, filled};

/// A matrix takes so many pairs of values at a time, whose chains of latencies then overlap.
pub const BATCH: usize = 8;

/// Sums over the digits of two values. Each array of two words has one for each value.
#[derive(Clone, Copy, Default)]
struct Survey {
    /// The high and the low part of what cancels the digits' own part in `two_steps`.
    corrections: [[u64; 2]; 2],
    /// The sum of the digits over `2^W`, rounded.
    multiples: [u64; 2],
}

/// Two values, and what a matrix needs of all their digits.
#[derive(Clone, Copy, Default)]
pub struct Pair {
    /// They may be the same.
    slots: [usize; 2],
    survey: Survey,
}

/// `2^exponent`.
#[inline(always)]
fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((1023 + exponent) as u64) << 52)
}

impl<F: Floats> Doubles<F> {
    /// `sum + x y`, for an `x` of a few bits. The low part holds such a product whole.
    #[inline(always)]
    fn short_step(
        self,
        sum: Column<F::Register>,
        x: F::Register,
        y: &[u64],
    ) -> Column<F::Register> {
        Column { low: self.0.add_product(sum.low, x, self.load(y)), ..sum }
    }

    /// Winograd's `sum + (u + t)(v + s)`: six operations, where `u s + v t` takes eight. The start of the
    /// sum cancels `u v` and `s t`.
    #[inline(always)]
    fn two_steps(
        self,
        sum: Column<F::Register>,
        [u, v]: [F::Register; 2],
        [s, t]: [F::Register; 2],
    ) -> Column<F::Register> {
        let (floats, [high, before]) = (self.0, self.0.twins(sum.high));
        let (x, y) = (floats.add(u, t), floats.add(v, s));
        let high = floats.add_product(high, x, y);
        let error = floats.add_product(floats.sub(before, high), x, y);
        Column { high, low: floats.pinned(floats.add(sum.low, error)) }
    }

    /// The start of a sum, with its correction.
    #[inline(always)]
    fn start(self, start: [F::Register; 2], correction: [F::Register; 2]) -> Column<F::Register> {
        Column {
            high: self.0.add(start[0], correction[0]),
            low: self.0.add(start[1], correction[1]),
        }
    }

    #[inline(always)]
    fn survey(self, [a, b]: [&[u64]; 2], width: u32) -> Survey {
        let (floats, start) = (self.0, self.0.splat(ROUNDER * power_of_two(width as i32)));
        let (mut high, mut low, mut sum) = (start, floats.splat(0.0), floats.splat(0.0));
        let (a, b, mut i) = (a.as_chunks::<LANES>().0, b.as_chunks::<LANES>().0, 0);
        while i < a.len() {
            let [u, v] = floats.unzip(self.load(&a[i]), self.load(&b[i]));
            let next = floats.sub_product(high, u, v);
            (high, low) = (next, floats.add(low, floats.sub_product(floats.sub(high, next), u, v)));
            (sum, i) = (floats.add(sum, floats.add(u, v)), i + 1);
        }
        let ([a, b], scale) = (floats.folded(sum), power_of_two(-(width as i32)));
        let [a, b] = [f64::from_bits(a) * scale + ROUNDER, f64::from_bits(b) * scale + ROUNDER];
        Survey {
            corrections: [floats.folded(floats.sub(high, start)), floats.folded(low)],
            multiples: [(a - ROUNDER).to_bits(), (b - ROUNDER).to_bits()],
        }
    }
}

/// Computes what each pair needs of its digits.
#[inline(always)]
fn survey<F: Floats>(
    isa: Doubles<F>,
    width: u32,
    matrix: &Matrix,
    pairs: &mut [Pair],
    memory: &[u64],
) {
    let (memory, size) = (&memory[matrix.source..], matrix.digits.next_multiple_of(LANES));
    for pair in pairs {
        let digits = [&memory[pair.slots[0]..][..size], &memory[pair.slots[1]..][..size]];
        // Each arm computes only what it keeps.
        match matrix.last {
            Last::Multiple => pair.survey = isa.survey(digits, width),
            Last::Target => pair.survey.corrections = isa.survey(digits, width).corrections,
        }
    }
}

/// One tile of `K` values of a pair, from the one at `first`.
#[inline(always)]
fn extend<F: Floats, const T: usize, const K: usize>(
    isa: Doubles<F>,
    (matrix, tile): (&Matrix, &Tile),
    (pair, first): (&Pair, usize),
    memory: &mut [u64],
) {
    macro_rules! each_value {
        ($k:ident, $body:block) => {
            each_register!(F, $k < K, [0 1], $body)
        };
    }

    let (vector, size, zeros) = (from::<Doubles<F>>, T * LANES, [isa.splat(0); 2]);
    let (heads, mut entries) = tile.constants.split_at(HEAD * size);
    let mut wide: [[_; T]; K] = filled(filled(isa.start(zeros, zeros)));
    let mut digits: [&[u64]; K] = filled(&[]);
    each_value!(k, {
        let (slot, [high, low]) = (pair.slots[first + k], &pair.survey.corrections);
        let correction = [isa.splat(high[first + k]), isa.splat(low[first + k])];
        each_vector!(F, v < T, {
            let head = vector(heads, HEAD * v + CONSTANTS);
            wide[k][v] = isa.start([isa.load(head), isa.load(vector(head, 1))], correction);
        });
        match matrix.last {
            Last::Target => {
                let target = &memory[slot + tile.offset..][..size];
                each_vector!(F, v < T, {
                    let entry = vector(heads, HEAD * v + LAST);
                    wide[k][v] = isa.step(wide[k][v], isa.load(vector(target, v)), entry);
                });
            }
            Last::Multiple => {
                let multiple = isa.splat(pair.survey.multiples[first + k]);
                each_vector!(F, v < T, {
                    let entry = vector(heads, HEAD * v + LAST);
                    wide[k][v] = isa.short_step(wide[k][v], multiple, entry);
                });
            }
        }
        digits[k] = &memory[slot + matrix.source..][..matrix.digits];
    });
    let mut i = 0;
    while i + 1 < matrix.digits {
        let these;
        (these, entries) = entries.split_at(2 * size);
        each_value!(k, {
            let digits = [isa.splat(digits[k][i]), isa.splat(digits[k][i + 1])];
            each_vector!(F, v < T, {
                let entries = [isa.load(vector(these, v)), isa.load(vector(these, T + v))];
                wide[k][v] = isa.two_steps(wide[k][v], digits, entries);
            });
        });
        i += 2;
    }
    each_value!(k, {
        let target = &mut memory[pair.slots[first + k] + tile.offset..][..size];
        each_vector!(F, v < T, {
            let x = isa.finish(wide[k][v], vector(heads, HEAD * v));
            isa.store(&mut target[v * LANES..], x);
        });
    });
}

/// One tile of every pair.
#[inline(always)]
fn extend_all<F: Floats, const T: usize>(
    isa: Doubles<F>,
    map: (&Matrix, &Tile),
    pairs: &[Pair],
    memory: &mut [u64],
) {
    for pair in pairs {
        // Alone, so short a tile would wait for its own steps.
        if const { T <= 2 } {
            extend::<F, T, 2>(isa, map, (pair, 0), memory);
        } else {
            extend::<F, T, 1>(isa, map, (pair, 0), memory);
            if pair.slots[0] != pair.slots[1] {
                extend::<F, T, 1>(isa, map, (pair, 1), memory);
            }
        }
    }
}

#[inline(never)]
pub(super) fn apply<F: Floats>(
    isa: Doubles<F>,
    width: u32,
    matrices: &[Matrix],
    slots: &[Slot],
    memory: &mut Memory,
) {
    let (pairs, memory) = (&mut memory.pairs, &mut *memory.words);
    for slots in slots.chunks(2 * BATCH) {
        let pairs = &mut pairs[..slots.len().div_ceil(2)];
        for (pair, slots) in pairs.iter_mut().zip(slots.chunks(2)) {
            pair.slots = [slots[0].into(), slots[slots.len() - 1].into()];
        }
        for matrix in matrices {
            isa.outlined(
                #[inline(always)]
                || survey(isa, width, matrix, pairs, memory),
            );
            for tile in &matrix.tiles {
                on_tile!(isa, tile, [1 2 3 4 5], extend_all(isa, (matrix, tile), pairs, memory));
            }
        }
    }
}
