//! Variable-time recoding of integers into sparse odd digits, and the walk over those digits that
//! every multiple and every power shares.

use super::int::Int;
use super::limbs::{bit_length, window};
use alloc::vec::Vec;

/// Stands for `2^position` times entry `entry` of a table, or its negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub position: usize,
    pub entry: usize,
    pub negative: bool,
}

/// Terms over the table `1, 3, 5, ...` of `entries` odd multiples (a power of two), lowest first:
/// the non-adjacent form if `signed`, sliding windows otherwise.
pub fn odd_digits(limbs: &[u64], entries: usize, signed: bool) -> Vec<Term> {
    let width = entries.ilog2() as usize + 1 + usize::from(signed);
    let bits = bit_length(limbs);
    let mut terms = Vec::with_capacity(bits / width + 2);
    let (mut position, mut carry) = (0, 0);
    while position < bits || carry != 0 {
        let digit = window(limbs, position, width) as usize + carry;
        if digit.is_multiple_of(2) {
            position += 1;
            continue;
        }
        let negative = digit > 2 * entries;
        let magnitude = if negative { (1 << width) - digit } else { digit };
        terms.push(Term { position, entry: magnitude / 2, negative });
        carry = usize::from(negative);
        position += width;
    }
    terms
}

/// The recoding that needs the fewest operations, table included, and the size of its table.
pub fn cheapest_digits(limbs: &[u64], signed: bool) -> (Vec<Term>, usize) {
    let candidates = [(1, false), (1, signed), (2, signed), (4, signed), (8, signed), (16, signed)];
    let recodings = candidates.map(|(entries, signed)| {
        let terms = odd_digits(limbs, entries, signed);
        let used = terms.iter().map(|term| term.entry + 1).max().unwrap_or(0);
        (terms, used)
    });
    // A doubling counts as half an addition.
    let cost = |(terms, used): &(Vec<Term>, usize)| {
        let doublings = terms.last().map_or(0, |top| top.position) + usize::from(*used > 1);
        2 * (terms.len() + used) + doublings
    };
    recodings.into_iter().min_by_key(cost).unwrap_or_default()
}

/// The terms of `sum parts[i] x_i`, lowest first, over a table that lists the `entries` odd
/// multiples of `x_0`, then those of `x_1`, and so on.
pub fn interleaved_digits(parts: &[Int], entries: usize, signed: bool) -> Vec<Term> {
    let parts: Vec<_> = parts.iter().map(|part| (part.magnitude(), part.is_negative())).collect();
    interleave(&parts, entries, signed)
}

/// [`interleaved_digits`] for parts of any length: each a magnitude, and whether it is negative.
pub fn interleave(parts: &[(impl AsRef<[u64]>, bool)], entries: usize, signed: bool) -> Vec<Term> {
    let mut terms = Vec::new();
    for (i, (magnitude, negative)) in parts.iter().enumerate() {
        terms.extend(odd_digits(magnitude.as_ref(), entries, signed).iter().map(|term| Term {
            position: term.position,
            entry: i * entries + term.entry,
            negative: term.negative != *negative,
        }));
    }
    sort_by_position(&mut terms);
    terms
}

/// Compiled once here, and not again for each caller's types.
#[inline(never)]
pub fn sort_by_position(terms: &mut [Term]) {
    terms.sort_unstable_by_key(|term| term.position);
}

/// `x, 3x, 5x, ...`, in additive notation.
pub fn odd_multiples<T>(
    x: T,
    entries: usize,
    double: impl FnOnce(&T) -> T,
    add: impl Fn(&T, &T) -> T,
) -> Vec<T> {
    let mut table = Vec::with_capacity(entries);
    let twice = (entries > 1).then(|| double(&x));
    table.push(x);
    if let Some(twice) = twice {
        for i in 1..entries {
            table.push(add(&table[i - 1], &twice));
        }
    }
    table
}

/// Horner's rule over `terms`, which are listed lowest first. `None` if there are none.
#[inline]
pub fn walk<T>(
    terms: &[Term],
    start: impl FnOnce(&Term) -> T,
    mut double: impl FnMut(&mut T),
    add: impl FnMut(&mut T, &Term),
) -> Option<T> {
    walk_by_runs(terms, start, |sum, count| (0..count).for_each(|_| double(sum)), add)
}

/// [`walk`], where `double` takes a whole run of doublings, which may be empty.
#[inline(always)]
pub fn walk_by_runs<T>(
    terms: &[Term],
    start: impl FnOnce(&Term) -> T,
    mut double: impl FnMut(&mut T, usize),
    mut add: impl FnMut(&mut T, &Term),
) -> Option<T> {
    let (top, rest) = terms.split_last()?;
    let mut sum = start(top);
    let mut position = top.position;
    for term in rest.iter().rev() {
        double(&mut sum, position - term.position);
        position = term.position;
        add(&mut sum, term);
    }
    double(&mut sum, position);
    Some(sum)
}

/// Whether an integer is one for [`long_multiple`]. Its terms would take hundreds of times its size.
pub fn is_long(limbs: &[u64]) -> bool {
    bit_length(limbs) > 1 << 14
}

/// The width of the windows for such an integer.
pub const LONG_WIDTH: usize = 6;

/// `k x` by sliding windows from the top, which stores no digit. `None` for `k = 0`.
#[inline(never)]
pub fn long_multiple<T: Copy>(
    x: T,
    k: &[u64],
    widest: usize,
    double: fn(&T) -> T,
    add: fn(&T, &T) -> T,
) -> Option<T> {
    let table = odd_multiples(x, 1 << (widest - 1), double, add);
    let (mut sum, mut left) = (None, bit_length(k));
    while left > 0 {
        let width = if window(k, left - 1, 1) == 1 { widest.min(left) } else { 1 };
        let bits = window(k, left - width, width);
        // A window ends at its lowest set bit.
        let zeros = if bits == 0 { 0 } else { bits.trailing_zeros() as usize };
        sum = sum.map(|sum| (zeros..width).fold(sum, |sum, _| double(&sum)));
        if bits != 0 {
            let entry = &table[(bits >> zeros) as usize / 2];
            sum = Some(sum.map_or(*entry, |sum| add(&sum, entry)));
        }
        left -= width - zeros;
    }
    sum
}

/// Builds only the table entries that `terms` use, and renumbers the terms to match.
pub fn used_entries<T>(terms: &mut [Term], entry: impl FnMut(usize) -> T) -> Vec<T> {
    let mut used: Vec<_> = terms.iter().map(|term| term.entry).collect();
    used.sort_unstable();
    used.dedup();
    for term in terms {
        term.entry = used.partition_point(|&entry| entry < term.entry);
    }
    used.into_iter().map(entry).collect()
}
