//! Runs the stages of a plan, in any format.

use super::Memory;
use super::arithmetic::{Arithmetic, each_vector, from};
use super::program::{Addend, CONSTANTS, Matrix, Program, Slot, Stage, Tile};
use crate::arch::unroll::filled;

pub(in crate::arch) struct Call<'a> {
    pub(super) width: u32,
    pub(super) memory: &'a mut Memory,
    pub(super) tiles: &'a [Tile],
    pub(super) program: &'a Program,
    /// They are applied to the values that each stage reduces, and at the end to `slots`.
    pub(super) matrices: &'a [Matrix],
    pub(super) slots: &'a [Slot],
}

/// One tile of all the sums of a stage, none of whose slots is past `last_slot`.
#[inline(always)]
fn sums<A: Arithmetic, const T: usize>(
    isa: A,
    width: u32,
    tile: &Tile,
    (stage, last_slot): (&Stage, usize),
    memory: &mut [u64],
) {
    let size = T * A::LANES;
    let memory = &mut memory[tile.offset..][..last_slot + size];
    let value = |slot: Slot| usize::from(slot)..usize::from(slot) + size;
    let mut primes: [_; T] = filled(isa.primes(&tile.constants, width));
    each_vector!(A, v < T, {
        primes[v] = isa.primes(from::<A>(&tile.constants, CONSTANTS * v), width)
    });
    let (mut addends, mut products) = (&stage.addends[..], &stage.products[..]);
    for sum in &stage.sums {
        let mut x: [_; T] = filled(isa.splat(0));
        each_vector!(A, v < T, { x[v] = isa.zero(primes[v]) });
        let these;
        (these, addends) = addends.split_at(sum.addends.into());
        for &Addend { source, multiple } in these {
            // SAFETY: `memory` holds a tile from the last slot of the program on.
            let (k, source) = (isa.splat(multiple), unsafe { memory.get_unchecked(value(source)) });
            each_vector!(A, v < T, {
                x[v] = isa.add_multiple(x[v], k, isa.load(from::<A>(source, v)))
            });
        }
        if sum.products > 0 {
            let these;
            (these, products) = products.split_at(sum.products.into());
            let mut wide: [_; T] = filled(isa.widen(x[0], primes[0]));
            each_vector!(A, v < T, { wide[v] = isa.widen(x[v], primes[v]) });
            for &[a, b] in these {
                // SAFETY: as for an addend.
                let (a, b) =
                    unsafe { (memory.get_unchecked(value(a)), memory.get_unchecked(value(b))) };
                each_vector!(A, v < T, {
                    wide[v] = isa.step(wide[v], isa.load(from::<A>(a, v)), from::<A>(b, v));
                });
            }
            each_vector!(A, v < T, { x[v] = isa.finish(wide[v], primes[v]) });
        } else if sum.is_normal {
            each_vector!(A, v < T, { x[v] = isa.normal(x[v], primes[v]) });
        }
        // SAFETY: as for an addend.
        let target = unsafe { memory.get_unchecked_mut(value(sum.target)) };
        each_vector!(A, v < T, { isa.store(&mut target[v * A::LANES..], x[v]) });
    }
}

/// Calls the kernel for the size of a tile, as a function of its own.
macro_rules! on_tile {
    ($isa:ident, $tile:ident, [$($vectors:literal)*], $kernel:ident $arguments:tt) => {
        match $tile.vectors {
            $($vectors => $isa.outlined(#[inline(always)] || $kernel::<_, $vectors> $arguments),)*
            _ => unreachable!("a tile fits the registers"),
        }
    };
}
pub(super) use on_tile;

pub(in crate::arch) fn interpret<A: Arithmetic>(isa: A, call: Call<'_>) {
    let Call { width, memory, tiles, program, matrices, slots } = call;
    for stage in program.stages() {
        let bounded = (stage, program.last_slot());
        for tile in tiles {
            on_tile!(isa, tile, [2 3 4 5 6], sums(isa, width, tile, bounded, &mut memory.words));
        }
        isa.apply(width, matrices, &stage.reduced, memory);
    }
    if !slots.is_empty() {
        isa.apply(width, matrices, slots, memory);
    }
}
