//! Whole transposes between eight elements anywhere in a list and the lanes of a vector.

use super::{Isa, LANES, Row, Vector};
use crate::arch::unroll::{each_register, filled};

/// Exchanges lane `j` of register `k` with lane `k` of register `j`, one bit of the indices at a time.
#[inline(always)]
fn transposed<I: Isa>(i: I, mut square: [I::Register; LANES]) -> [I::Register; LANES] {
    /// For each bit: the lanes that have it, and each lane's partner.
    const STAGES: [(u8, Row); 3] = [
        (0xaa, Row([1, 0, 3, 2, 5, 4, 7, 6])),
        (0xcc, Row([2, 3, 0, 1, 6, 7, 4, 5])),
        (0xf0, Row([4, 5, 6, 7, 0, 1, 2, 3])),
    ];

    each_register!(I, stage < STAGES.len(), [0 1 2], {
        let (bit, upper, partners) = (1 << stage, STAGES[stage].0, i.load(&STAGES[stage].1));
        each_register!(I, k < LANES, [0 1 2 3 4 5 6 7], {
            if k & bit == 0 {
                let (low, high) = (square[k], square[k | bit]);
                square[k] = i.pick(low, upper, partners, high);
                square[k | bit] = i.pick(high, !upper, partners, low);
            }
        });
    });
    square
}

/// Lane `k` of `vector` takes element `places[k]`.
#[inline(always)]
pub(crate) fn gather<I: Isa, const L: usize>(
    i: I,
    vector: &mut Vector<L>,
    elements: &[[u64; L]],
    places: &[usize; LANES],
) {
    each_register!(I, block < L.div_ceil(LANES), [0 1 2], {
        let (first, mut square) = (block * LANES, filled(i.splat(0)));
        each_register!(I, k < LANES, [0 1 2 3 4 5 6 7], {
            square[k] = i.load_first(&elements[places[k]][first..]);
        });
        square = transposed(i, square);
        each_register!(I, k < LANES, [0 1 2 3 4 5 6 7], {
            if first + k < L {
                vector[first + k] = i.store(square[k]);
            }
        });
    });
}

/// The reverse of [`gather`].
#[inline(always)]
pub(crate) fn scatter<I: Isa, const L: usize>(
    i: I,
    vector: &Vector<L>,
    elements: &mut [[u64; L]],
    places: &[usize; LANES],
) {
    each_register!(I, block < L.div_ceil(LANES), [0 1 2], {
        let (first, mut square) = (block * LANES, filled(i.splat(0)));
        each_register!(I, k < LANES, [0 1 2 3 4 5 6 7], {
            if first + k < L {
                square[k] = i.load(&vector[first + k]);
            }
        });
        square = transposed(i, square);
        each_register!(I, k < LANES, [0 1 2 3 4 5 6 7], {
            i.store_first(&mut elements[places[k]][first..], square[k]);
        });
    });
}
