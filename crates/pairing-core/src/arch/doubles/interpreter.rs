//! The instructions of a plan, and the loop that runs them.

use super::product::{carry_wide, product};
use super::reduction::{centre, reduce};
use super::{Isa, LANES, Modulus, Row};
use crate::arch::unroll::{each_register, filled};
use alloc::vec::Vec;

/// Scratch memory, then the three arguments of a formula.
pub type Banks<'a> = [&'a [Row]; 4];

/// The kernels work in this many rows at the start of the scratch memory.
pub const fn workspace_rows(limbs: usize) -> usize {
    2 * limbs + 2
}

/// The first of a value's rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address {
    pub bank: u8,
    pub row: u16,
}

/// A multiple of a value. It is small, since a plan streams thousands through the cache.
#[derive(Clone, Copy)]
pub struct Term {
    /// The same in each lane, which is the fastest to load.
    pub multiples: [i8; LANES],
    pub source: Address,
}

#[derive(Default)]
pub struct Program {
    pub instructions: Vec<Instruction>,
    /// The terms of all the sums, in order.
    pub terms: Vec<Term>,
}

/// What becomes of the limbs of a sum.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Carry {
    None,
    /// The top limb keeps all that it is given.
    Within,
    /// The next instruction is the upper half of the same value, and takes the last carry.
    Onward,
}

pub enum Instruction {
    /// Of `L` rows, and so many terms. The target may be one of the sources.
    Sum { target: Address, terms: u16, carry: Carry },
    /// Into `2L` rows. It is a square if the factors are the same.
    Product { target: Address, factors: [Address; 2], carry: bool },
    /// From `2L` rows, to rest.
    Reduce { target: Address, source: Address },
    /// From `L` rows, to rest. The target may be the source.
    Centre { target: Address, source: Address },
}

/// A sum keeps at most this many rows in registers.
const MOST_ROWS: usize = 14;

#[inline(always)]
fn at<'a>(banks: &Banks<'a>, address: Address, rows: usize) -> &'a [Row] {
    let start = address.row as usize;
    &banks[usize::from(address.bank) % banks.len()][start..start + rows]
}

/// The rows of a sum from `start` to `end`.
#[inline(always)]
fn sum_rows<I: Isa, const L: usize>(
    isa: I,
    banks: &Banks<'_>,
    (target, terms, mode): (&[Row], &[Term], Carry),
    [start, end]: [usize; 2],
    carry: &mut I::Register,
) {
    macro_rules! each_row {
        ($sum:ident = $sums:ident[$j:ident], $body:block) => {
            each_register!(I, index < MOST_ROWS, [0 1 2 3 4 5 6 7 8 9 10 11 12 13], {
                let ($sum, $j) = (&mut $sums[index], start + index);
                if $j < end $body
            })
        };
    }

    let mut sums: [_; MOST_ROWS] = filled(isa.zero());
    for term in terms {
        let (k, rows) = (isa.widen(&term.multiples), at(banks, term.source, L));
        each_row!(sum = sums[j], { *sum = isa.add_multiple(*sum, k, isa.load(&rows[j])) });
    }
    if mode == Carry::None {
        each_row!(sum = sums[j], { isa.store(&target[j], *sum) });
        return;
    }
    each_row!(sum = sums[j], {
        let limb = match j < L - 1 || mode == Carry::Onward {
            true => isa.carried(*sum, carry),
            false => isa.add(*sum, core::mem::replace(carry, isa.zero())),
        };
        isa.store(&target[j], limb);
    });
}

#[inline(always)]
pub(super) fn interpret<I: Isa, const L: usize>(
    isa: I,
    program: &Program,
    banks: &Banks<'_>,
    modulus: &Modulus,
) {
    let (workspace, mut carry) = (&banks[0][..workspace_rows(L)], isa.zero());
    let mut terms = &program.terms[..];
    for instruction in &program.instructions {
        match *instruction {
            Instruction::Sum { target, terms: count, carry: mode } => {
                let (these, rest) = terms.split_at(count.into());
                terms = rest;
                let sum = (at(banks, target, L), these, mode);
                if const { L <= MOST_ROWS } {
                    sum_rows::<I, L>(isa, banks, sum, [0, L], &mut carry);
                } else {
                    sum_rows::<I, L>(isa, banks, sum, [0, L / 2], &mut carry);
                    sum_rows::<I, L>(isa, banks, sum, [L / 2, L], &mut carry);
                }
            }
            Instruction::Product { target, factors: [a, b], carry } => {
                let (out, factors) = (at(banks, target, 2 * L), [at(banks, a, L), at(banks, b, L)]);
                match a == b {
                    true => product::<I, L, true>(isa, out, factors, workspace),
                    false => product::<I, L, false>(isa, out, factors, workspace),
                }
                if carry {
                    carry_wide::<I, L>(isa, out);
                }
            }
            Instruction::Reduce { target, source } => {
                let (out, wide) = (at(banks, target, L), at(banks, source, 2 * L));
                isa.outlined(
                    #[inline(always)]
                    move || reduce::<I, L>(isa, out, wide, modulus, workspace),
                );
            }
            Instruction::Centre { target, source } => {
                centre::<I, L>(isa, at(banks, target, L), at(banks, source, L), modulus);
            }
        }
    }
}
