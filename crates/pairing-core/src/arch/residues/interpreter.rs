//! The instructions of a plan in residues, and the loops that run them in any format.
//!
//! A value is the vectors of its first set and then those of its second. A *tile* is as many of them
//! as the registers hold.

use super::{Memory, Words};
use crate::arch::unroll::{each_register, filled};
use alloc::vec::Vec;

/// The first word of a value in the memory of a plan.
pub type Slot = u16;

/// Sets a value to a sum of multiples and of products, in each lane by itself.
#[derive(Clone, Copy, Debug)]
pub struct Sum {
    pub target: Slot,
    pub addends: u16,
    pub products: u16,
    /// Whether each residue is brought below its prime. With products it always is.
    pub is_normal: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Addend {
    pub source: Slot,
    /// A small integer, in the format.
    pub multiple: u64,
}

/// Some sums, and then the reductions of some values in place.
#[derive(Clone, Debug, Default)]
pub struct Stage {
    pub sums: Vec<Sum>,
    /// The terms of all the sums, in order.
    pub addends: Vec<Addend>,
    pub products: Vec<[Slot; 2]>,
    pub reduced: Vec<Slot>,
}

/// The vectors in a tile of sums, and in a tile of a matrix.
pub(super) const MOST_SUMMED: usize = 6;
pub(super) const MOST_EXTENDED: usize = 5;
/// The vectors of constants that a format has for a vector of primes.
pub(super) const CONSTANTS: usize = 3;
/// In a matrix they are followed by the two parts that a sum starts from, and by the last entry.
pub(super) const HEAD: usize = CONSTANTS + 3;

pub(super) struct Tile {
    /// Its first word in a value.
    pub offset: usize,
    pub vectors: usize,
    /// Those of each vector in turn. In a matrix, the entries for each digit follow them all.
    pub constants: Words,
}

/// What a matrix multiplies its last entries by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Last {
    /// The residue that the result replaces.
    Target,
    /// The sum of the digits over `2^W`, rounded.
    Multiple,
}

/// A linear map from digits to residues.
pub struct Matrix {
    /// The first word of the digits, from the start of a value. Zeros fill their last vector.
    pub(super) source: usize,
    pub(super) digits: usize,
    pub(super) last: Last,
    pub(super) tiles: Vec<Tile>,
}

pub(in crate::arch) struct Call<'a> {
    pub(super) width: u32,
    pub(super) memory: &'a mut Memory,
    pub(super) tiles: &'a [Tile],
    pub(super) stages: &'a [Stage],
    /// They are applied to the values that each stage reduces, and at the end to `slots`.
    pub(super) matrices: &'a [Matrix],
    pub(super) slots: &'a [Slot],
}

/// A format on an instruction set. `constants` are those of one vector of primes.
pub(in crate::arch) trait Arithmetic: Copy {
    type Vector: Copy;
    /// A sum of products.
    type Wide: Copy;
    const LANES: usize;
    /// Whether `each_register!` repeats its body.
    const IS_UNROLLED: bool;

    /// Runs `kernel` as a function of its own.
    fn outlined(self, kernel: impl FnOnce());

    fn splat(self, word: u64) -> Self::Vector;
    fn load(self, words: &[u64]) -> Self::Vector;
    fn store(self, words: &mut [u64], x: Self::Vector);

    /// A multiple of each prime, for a sum to start from.
    fn zero(self, constants: &[u64]) -> Self::Vector;
    /// `sum + k x`.
    fn add_multiple(self, sum: Self::Vector, k: Self::Vector, x: Self::Vector) -> Self::Vector;
    fn normal(self, x: Self::Vector, constants: &[u64], width: u32) -> Self::Vector;

    fn widen(self, x: Self::Vector, constants: &[u64]) -> Self::Wide;
    /// `sum + x y`.
    fn step(self, sum: Self::Wide, x: Self::Vector, y: &[u64]) -> Self::Wide;
    /// The normal residues of a sum.
    fn finish(self, sum: Self::Wide, constants: &[u64], width: u32) -> Self::Vector;

    /// `sum + u s + v t`, plus a part that depends on the digits alone and one that depends on the
    /// entries alone. The compiler knows nothing of `one`.
    fn two_steps(
        self,
        sum: Self::Wide,
        digits: [Self::Vector; 2],
        entries: [Self::Vector; 2],
        one: Self::Vector,
    ) -> Self::Wide;
    fn one(self) -> Self::Vector;
    /// Minus the first of those parts, over all pairs of digits, for each of two values.
    fn corrections(self, digits: [&[u64]; 2], width: u32) -> [[u64; 2]; 2];
    /// The start of a matrix's sum, with its correction.
    fn start(self, start: [Self::Vector; 2], correction: [Self::Vector; 2]) -> Self::Wide;
    /// For each of two values, the sum of its digits over `2^W`, rounded.
    fn multiples(self, digits: [&[u64]; 2], width: u32) -> [u64; 2];
}

/// Runs `body` on each vector of a tile.
macro_rules! each_vector {
    ($v:ident, $body:block) => {
        each_register!(A, $v < T, [0 1 2 3 4 5], $body)
    };
}

/// Vector `index` and all after it.
#[inline(always)]
fn from<A: Arithmetic>(words: &[u64], index: usize) -> &[u64] {
    &words[index * A::LANES..]
}

#[inline(always)]
fn sums<A: Arithmetic, const T: usize>(
    isa: A,
    width: u32,
    tile: &Tile,
    stage: &Stage,
    memory: &mut [u64],
) {
    let (memory, size) = (&mut memory[tile.offset..], T * A::LANES);
    let constants = &tile.constants[..CONSTANTS * size];
    let (mut addends, mut products) = (&stage.addends[..], &stage.products[..]);
    for sum in &stage.sums {
        let (these, target);
        (these, addends) = addends.split_at(sum.addends.into());
        let mut x: [_; T] = filled(isa.splat(0));
        each_vector!(v, { x[v] = isa.zero(from::<A>(constants, CONSTANTS * v)) });
        for &Addend { source, multiple } in these {
            let (k, source) = (isa.splat(multiple), &memory[source.into()..source as usize + size]);
            each_vector!(v, { x[v] = isa.add_multiple(x[v], k, isa.load(from::<A>(source, v))) });
        }
        if sum.products > 0 {
            let these;
            (these, products) = products.split_at(sum.products.into());
            let mut wide: [_; T] = filled(isa.widen(x[0], constants));
            each_vector!(v, { wide[v] = isa.widen(x[v], from::<A>(constants, CONSTANTS * v)) });
            for &[a, b] in these {
                let (a, b) = (usize::from(a), usize::from(b));
                let (a, b) = (&memory[a..a + size], &memory[b..b + size]);
                each_vector!(v, {
                    wide[v] = isa.step(wide[v], isa.load(from::<A>(a, v)), from::<A>(b, v));
                });
            }
            each_vector!(v, {
                x[v] = isa.finish(wide[v], from::<A>(constants, CONSTANTS * v), width);
            });
        } else if sum.is_normal {
            each_vector!(v, {
                x[v] = isa.normal(x[v], from::<A>(constants, CONSTANTS * v), width);
            });
        }
        target = &mut memory[sum.target.into()..sum.target as usize + size];
        each_vector!(v, { isa.store(&mut target[v * A::LANES..], x[v]) });
    }
}

/// A matrix takes so many pairs of values at a time, whose chains of latencies then overlap.
pub(super) const BATCH: usize = 8;

/// Two values, and what a matrix needs of all their digits.
#[derive(Clone, Copy, Default)]
pub(super) struct Pair {
    /// They may be the same.
    slots: [usize; 2],
    /// The high parts, and the low ones.
    corrections: [[u64; 2]; 2],
    multiples: [u64; 2],
}

#[inline(always)]
fn survey<A: Arithmetic>(isa: A, width: u32, matrix: &Matrix, pairs: &mut [Pair], memory: &[u64]) {
    let (memory, size) = (&memory[matrix.source..], matrix.digits.next_multiple_of(A::LANES));
    for pair in pairs {
        let digits = [&memory[pair.slots[0]..][..size], &memory[pair.slots[1]..][..size]];
        pair.corrections = isa.corrections(digits, width);
        if matrix.last == Last::Multiple {
            pair.multiples = isa.multiples(digits, width);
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

    let (size, one) = (T * A::LANES, isa.one());
    let (heads, mut entries) = tile.constants.split_at(HEAD * size);
    let mut wide: [[_; T]; K] = filled(filled(isa.start([one; 2], [one; 2])));
    let mut digits: [&[u64]; K] = filled(&[]);
    each_value!(k, {
        let (slot, [high, low]) = (pair.slots[first + k], &pair.corrections);
        let mut last: [_; T] = filled(isa.splat(pair.multiples[first + k]));
        if matrix.last == Last::Target {
            let target = &memory[slot + tile.offset..][..size];
            each_vector!(v, { last[v] = isa.load(from::<A>(target, v)) });
        }
        let correction = [isa.splat(high[first + k]), isa.splat(low[first + k])];
        each_vector!(v, {
            let head = from::<A>(heads, HEAD * v + CONSTANTS);
            let start = isa.start([isa.load(head), isa.load(from::<A>(head, 1))], correction);
            wide[k][v] = isa.step(start, last[v], from::<A>(head, 2));
        });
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
                wide[k][v] = isa.two_steps(wide[k][v], digits, entries, one);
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

#[inline(always)]
fn extend_all<A: Arithmetic, const T: usize>(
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

/// Calls the kernel for the size of a tile, as a function of its own.
macro_rules! on_tile {
    ($isa:ident, $tile:ident, [$($vectors:literal)*], $kernel:ident $arguments:tt) => {
        match $tile.vectors {
            $($vectors => $isa.outlined(#[inline(always)] || $kernel::<A, $vectors> $arguments),)*
            _ => unreachable!("a tile fits the registers"),
        }
    };
}

#[inline(never)]
fn apply<A: Arithmetic>(
    isa: A,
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
                on_tile!(isa, tile, [1 2 3 4 5], extend_all(isa, width, (matrix, tile), pairs, memory));
            }
        }
    }
}

pub(in crate::arch) fn interpret<A: Arithmetic>(isa: A, call: Call<'_>) {
    let Call { width, memory, tiles, stages, matrices, slots } = call;
    for stage in stages {
        for tile in tiles {
            on_tile!(isa, tile, [2 4 5 6], sums(isa, width, tile, stage, &mut memory.words));
        }
        apply(isa, width, matrices, &stage.reduced, memory);
    }
    apply(isa, width, matrices, slots, memory);
}
