//! The instructions of a plan, and the kernel that runs them.
#![allow(clippy::needless_range_loop)]

use super::kernels::{Limbs, carried, divide_by_radix, each_limb, load, normalized, row, store};
use super::{Isa, LANES, LIMB_BITS, LIMB_MASK, LaneModulus, Vector};
use crate::arch::unroll::{each_register, filled};
use alloc::vec::Vec;
use core::ops::Range;

/// Lanes of one slot, moved into new places. It is kept small, so that long plans fit the cache.
#[derive(Clone, Debug)]
pub struct Pick {
    /// For each lane, the lane of the slot that it takes.
    pub index: [i16; LANES],
    /// For each lane, its signed multiple: zero outside `mask`.
    pub multiple: [i16; LANES],
    pub slot: usize,
    pub mask: u8,
    /// The lanes whose multiple is negative.
    pub negative: u8,
    /// Whether every multiple inside `mask` is 1 or -1.
    pub unit: bool,
}

impl Pick {
    pub fn none(slot: usize) -> Self {
        Self { index: [0; LANES], multiple: [0; LANES], slot, mask: 0, negative: 0, unit: true }
    }
}

/// A product. Each factor is put together from picks with disjoint masks.
#[derive(Clone, Debug)]
pub struct Product {
    /// Picked one limb at a time, in the shadow of the multiplications.
    pub streamed: [Pick; STREAMED_PICKS],
    /// The other factor, among the `picks` of its instruction.
    pub held: Range<usize>,
}

pub const STREAMED_PICKS: usize = 4;

/// A step of a plan. An unreduced value takes two slots: its low limbs, then its high ones.
#[derive(Clone, Debug)]
pub enum Instruction {
    /// Reduced values, moved into new lanes.
    Select { target: usize, terms: Vec<Pick> },
    /// The reduced sum of multiples of reduced values.
    Combine { target: usize, terms: Vec<Pick> },
    /// An unreduced sum of products.
    Multiply { target: usize, products: Vec<Product>, picks: Vec<Pick>, carry: bool },
    /// The reduced sum of multiples of unreduced values, and of reduced `addends`.
    Reduce { target: usize, terms: Vec<Pick>, addends: Vec<Pick> },
}

#[inline(always)]
fn assemble<I: Isa, const L: usize>(i: I, picks: &[Pick], slots: &[Vector<L>]) -> Limbs<I, L> {
    let mut t = filled(i.splat(0));
    for pick in picks {
        let (index, source) = (i.widen(&pick.index), &slots[pick.slot]);
        each_limb!(j < L, {
            t[j] = i.pick(t[j], pick.mask, index, i.load(&source[j]));
        });
    }
    t
}

/// Adds `terms` to `t`.
#[inline(always)]
fn combine<I: Isa, const L: usize>(
    i: I,
    mut t: Limbs<I, L>,
    terms: &[Pick],
    slots: &[Vector<L>],
) -> Limbs<I, L> {
    let zero = i.splat(0);
    for term in terms {
        let (index, source) = (i.widen(&term.index), &slots[term.slot]);
        if term.unit && term.negative == 0 {
            each_limb!(j < L, {
                t[j] = i.add(t[j], i.pick(zero, term.mask, index, i.load(&source[j])));
            });
        } else if term.unit && term.negative == term.mask {
            each_limb!(j < L, {
                t[j] = i.sub(t[j], i.pick(zero, term.mask, index, i.load(&source[j])));
            });
        } else if term.unit {
            each_limb!(j < L, {
                let picked = i.pick(zero, term.mask, index, i.load(&source[j]));
                t[j] = i.add(t[j], i.negate(picked, term.negative));
            });
        } else {
            let multiple = i.widen(&term.multiple);
            each_limb!(j < L, {
                t[j] =
                    i.add(t[j], i.mul(i.pick(zero, u8::MAX, index, i.load(&source[j])), multiple));
            });
        }
    }
    t
}

#[inline(always)]
pub(crate) fn execute<I: Isa, const L: usize>(
    i: I,
    plan: &[Instruction],
    slots: &mut [Vector<L>],
    m: &LaneModulus<L>,
) {
    let zero: Limbs<I, L> = filled(i.splat(0));
    for instruction in plan {
        match instruction {
            Instruction::Select { target, terms } => {
                slots[*target] = store(i, &assemble(i, terms, slots))
            }
            Instruction::Combine { target, terms } => {
                slots[*target] = normalized(i, combine(i, zero, terms, slots), m)
            }
            Instruction::Multiply { target, products, picks, carry } => {
                let (mut low, mut high) = (store(i, &zero), store(i, &zero));
                for Product { streamed, held } in products {
                    let b = assemble(i, &picks[held.clone()], slots);
                    let mut sources = filled::<_, STREAMED_PICKS>(&slots[0]);
                    let mut indices = filled::<_, STREAMED_PICKS>(zero[0]);
                    each_register!(I, k < STREAMED_PICKS, [0 1 2 3], {
                        sources[k] = &slots[streamed[k].slot];
                        indices[k] = i.widen(&streamed[k].index);
                    });
                    let mut window = load(i, &low);
                    for j in 0..L {
                        let mut a = zero[0];
                        each_register!(I, k < STREAMED_PICKS, [0 1 2 3], {
                            a = i.pick(a, streamed[k].mask, indices[k], i.load(&sources[k][j]));
                        });
                        low[j] = i.store(row(i, &mut window, a, &b, i.load(&high[j])));
                    }
                    high = store(i, &window);
                }
                if *carry {
                    let mut t = carried(i, load(i, &low), i.splat(0));
                    high =
                        store(i, &carried(i, load(i, &high), i.shift_right(t[L - 1], LIMB_BITS)));
                    t[L - 1] = i.and(t[L - 1], i.splat(LIMB_MASK));
                    low = store(i, &t);
                }
                (slots[*target], slots[*target + 1]) = (low, high);
            }
            Instruction::Reduce { target, terms, addends } => {
                let high =
                    store(i, &combine(i, combine(i, zero, terms, &slots[1..]), addends, slots));
                let low = combine(i, zero, terms, slots);
                slots[*target] = normalized(i, divide_by_radix(i, low, &high, m), m);
            }
        }
    }
}
