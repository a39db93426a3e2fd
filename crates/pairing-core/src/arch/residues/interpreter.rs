//! Runs the stages of a plan, in any format.

use super::Memory;
use super::arithmetic::{Arithmetic, each_vector, from};
use super::matrices::{BATCH, extend_all, survey};
use super::program::{Addend, CONSTANTS, Matrix, Slot, Stage, Tile};
use crate::arch::unroll::filled;

pub(in crate::arch) struct Call<'a> {
    pub(super) width: u32,
    pub(super) memory: &'a mut Memory,
    pub(super) tiles: &'a [Tile],
    pub(super) stages: &'a [Stage],
    /// They are applied to the values that each stage reduces, and at the end to `slots`.
    pub(super) matrices: &'a [Matrix],
    pub(super) slots: &'a [Slot],
}

/// One tile of all the sums of a stage.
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
        let these;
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
        let target = &mut memory[sum.target.into()..sum.target as usize + size];
        each_vector!(v, { isa.store(&mut target[v * A::LANES..], x[v]) });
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
