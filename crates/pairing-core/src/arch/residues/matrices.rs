//! The loops of a matrix, which takes digits to residues.

use super::arithmetic::{Arithmetic, Survey, each_vector, from};
use super::program::{CONSTANTS, HEAD, LAST, Last, Matrix, Tile};
use crate::arch::unroll::{each_register, filled};

/// A matrix takes so many pairs of values at a time, whose chains of latencies then overlap.
pub(super) const BATCH: usize = 8;

/// Two values, and what a matrix needs of all their digits.
#[derive(Clone, Copy, Default)]
pub(super) struct Pair {
    /// They may be the same.
    pub slots: [usize; 2],
    survey: Survey,
}

/// Computes what each pair needs of its digits.
#[inline(always)]
pub(super) fn survey<A: Arithmetic>(
    isa: A,
    width: u32,
    matrix: &Matrix,
    pairs: &mut [Pair],
    memory: &[u64],
) {
    let (memory, size) = (&memory[matrix.source..], matrix.digits.next_multiple_of(A::LANES));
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
fn extend<A: Arithmetic, const T: usize, const K: usize>(
    isa: A,
    width: u32,
    (matrix, tile): (&Matrix, &Tile),
    (pair, first): (&Pair, usize),
    memory: &mut [u64],
) {
    macro_rules! each_value {
        ($k:ident, $body:block) => {
            each_register!(A, $k < K, [0 1], $body)
        };
    }

    let (size, zeros) = (T * A::LANES, [isa.splat(0); 2]);
    let (heads, mut entries) = tile.constants.split_at(HEAD * size);
    let mut wide: [[_; T]; K] = filled(filled(isa.start(zeros, zeros)));
    let mut digits: [&[u64]; K] = filled(&[]);
    each_value!(k, {
        let (slot, [high, low]) = (pair.slots[first + k], &pair.survey.corrections);
        let correction = [isa.splat(high[first + k]), isa.splat(low[first + k])];
        each_vector!(v, {
            let head = from::<A>(heads, HEAD * v + CONSTANTS);
            wide[k][v] = isa.start([isa.load(head), isa.load(from::<A>(head, 1))], correction);
        });
        match matrix.last {
            Last::Target => {
                let target = &memory[slot + tile.offset..][..size];
                each_vector!(v, {
                    let entry = from::<A>(heads, HEAD * v + LAST);
                    wide[k][v] = isa.step(wide[k][v], isa.load(from::<A>(target, v)), entry);
                });
            }
            Last::Multiple => {
                let multiple = isa.splat(pair.survey.multiples[first + k]);
                each_vector!(v, {
                    let entry = from::<A>(heads, HEAD * v + LAST);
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
            each_vector!(v, {
                let entries = [isa.load(from::<A>(these, v)), isa.load(from::<A>(these, T + v))];
                wide[k][v] = isa.two_steps(wide[k][v], digits, entries);
            });
        });
        i += 2;
    }
    each_value!(k, {
        let target = &mut memory[pair.slots[first + k] + tile.offset..][..size];
        each_vector!(v, {
            let x = isa.finish(wide[k][v], from::<A>(heads, HEAD * v), width);
            isa.store(&mut target[v * A::LANES..], x);
        });
    });
}

/// One tile of every pair.
#[inline(always)]
pub(super) fn extend_all<A: Arithmetic, const T: usize>(
    isa: A,
    width: u32,
    map: (&Matrix, &Tile),
    pairs: &[Pair],
    memory: &mut [u64],
) {
    for pair in pairs {
        // Alone, so short a tile would wait for its own steps.
        if const { T <= 2 } {
            extend::<A, T, 2>(isa, width, map, (pair, 0), memory);
        } else {
            extend::<A, T, 1>(isa, width, map, (pair, 0), memory);
            if pair.slots[0] != pair.slots[1] {
                extend::<A, T, 1>(isa, width, map, (pair, 1), memory);
            }
        }
    }
}
