//! The passage between 64-bit words and the signed limbs of one lane. A caller whose lengths and
//! width are constants gets straight code.

use super::{LANES, Row, host};
use crate::arch::floats::ROUNDER;

/// Limb `j` of a number below `S / 2`. It takes the top bit of the limb below as a carry.
#[inline(always)]
pub(super) fn limb(words: &[u64], j: usize, width: u32) -> i64 {
    let word = |index: usize| u128::from(words.get(index).copied().unwrap_or(0));
    let bits = match (j * width as usize).checked_sub(1) {
        Some(from) => ((word(from / 64) | word(from / 64 + 1) << 64) >> (from % 64)) as i64,
        None => (word(0) << 1) as i64,
    };
    (bits << (63 - width) >> (64 - width)) + (bits & 1)
}

/// Sets one lane of a value to a number below `p`.
#[inline(always)]
pub fn set_lane(value: &[Row], lane: usize, words: &[u64], width: u32) {
    for (j, row) in value.iter().enumerate() {
        row.0[lane % LANES].set(limb(words, j, width) as f64);
    }
}

/// Sets `words` to the residue of one lane of a value at rest.
#[inline(always)]
pub fn get_lane(value: &[Row], lane: usize, words: &mut [u64], width: u32, p: &[u64]) {
    let (mut pending, mut bits, mut index) = (0i128, 0, 0);
    for row in value {
        // The sum has the integer in its low bits, which is faster than a cast.
        let limb =
            (row.0[lane % LANES].get() + ROUNDER).to_bits() as i64 - ROUNDER.to_bits() as i64;
        (pending, bits) = (pending + (i128::from(limb) << bits), bits + width);
        if bits >= 64 && index < words.len() {
            (words[index], pending, bits, index) =
                (pending as u64, pending >> 64, bits - 64, index + 1);
        }
    }
    for word in &mut words[index..] {
        (*word, pending) = (pending as u64, pending >> 64);
    }
    // What is left is the sign.
    let mut carry = false;
    for (word, p) in words.iter_mut().zip(p) {
        *word = host::add_carry(*word, p & pending as u64, &mut carry);
    }
}
