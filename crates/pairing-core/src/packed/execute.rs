//! The instructions of a plan, and the kernel that runs them.
#![allow(clippy::needless_range_loop)]

use crate::lanes::kernels::{
    LaneModulus, Limbs, carried, divide_by_radix, load, normalized, row, store,
};
use crate::lanes::{LIMB_BITS, LIMB_MASK, Lanes, Row, Vector};
use alloc::vec::Vec;

/// Lanes of one slot, moved into new places.
#[derive(Clone, Debug)]
pub struct Pick {
    /// For each lane, the lane of the slot that it takes.
    pub index: Row,
    /// For each lane, its signed multiple: zero outside `mask`.
    pub multiple: Row,
    pub slot: usize,
    pub mask: u8,
}

/// A step of a plan. An unreduced value takes two slots: its low limbs, then its high ones.
#[derive(Clone, Debug)]
pub enum Instruction {
    /// The reduced sum of multiples of reduced values.
    Combine { target: usize, terms: Vec<Pick> },
    /// An unreduced sum of products. Each factor is put together from picks with disjoint masks.
    Multiply { target: usize, products: Vec<[Vec<Pick>; 2]>, carry: bool },
    /// The reduced sum of multiples of unreduced values.
    Reduce { target: usize, terms: Vec<Pick> },
}

#[inline(always)]
fn assemble<I: Lanes, const L: usize>(i: I, picks: &[Pick], slots: &[Vector<L>]) -> Limbs<I, L> {
    let mut t = [i.splat(0); L];
    for pick in picks {
        let (index, source) = (i.load(&pick.index), &slots[pick.slot]);
        for j in 0..L {
            t[j] = i.pick(t[j], pick.mask, index, i.load(&source[j]));
        }
    }
    t
}

#[inline(always)]
fn combine<I: Lanes, const L: usize>(i: I, terms: &[Pick], slots: &[Vector<L>]) -> Limbs<I, L> {
    let zero = i.splat(0);
    let mut t = [zero; L];
    for term in terms {
        let (index, multiple, source) =
            (i.load(&term.index), i.load(&term.multiple), &slots[term.slot]);
        for j in 0..L {
            t[j] = i.add(t[j], i.mul(i.pick(zero, u8::MAX, index, i.load(&source[j])), multiple));
        }
    }
    t
}

#[inline(always)]
pub(crate) fn execute<I: Lanes, const L: usize>(
    i: I,
    plan: &[Instruction],
    slots: &mut [Vector<L>],
    m: &LaneModulus<L>,
) {
    for instruction in plan {
        match instruction {
            Instruction::Combine { target, terms } => {
                slots[*target] = normalized(i, combine(i, terms, slots), m)
            }
            Instruction::Multiply { target, products, carry } => {
                let (mut low, mut high) = ([Row::ZERO; L], [Row::ZERO; L]);
                for [a, b] in products {
                    let a = store(i, &assemble(i, a, slots));
                    let b = assemble(i, b, slots);
                    let mut window = load(i, &low);
                    for j in 0..L {
                        low[j] = i.store(row(i, &mut window, i.load(&a[j]), &b, i.load(&high[j])));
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
            Instruction::Reduce { target, terms } => {
                let high = store(i, &combine(i, terms, &slots[1..]));
                slots[*target] =
                    normalized(i, divide_by_radix(i, combine(i, terms, slots), &high, m), m);
            }
        }
    }
}
