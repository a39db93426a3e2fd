//! Integers as slices of 64-bit limbs, from the lowest.

use num_bigint::{BigInt, Sign};

#[inline]
pub fn bit_length(limbs: &[u64]) -> usize {
    let top = limbs.iter().rposition(|&limb| limb != 0);
    top.map_or(0, |top| 64 * (top + 1) - limbs[top].leading_zeros() as usize)
}

/// The `width < 64` bits of `limbs` from `position` up.
#[inline]
pub fn window(limbs: &[u64], position: usize, width: usize) -> u64 {
    let limb = |i: usize| u128::from(limbs.get(i).copied().unwrap_or(0));
    let pair = limb(position / 64 + 1) << 64 | limb(position / 64);
    (pair >> (position % 64)) as u64 & ((1 << width) - 1)
}

/// Adds `a b` to `sum`, modulo the width of `sum`.
pub const fn add_product(sum: &mut [u64], a: &[u64], b: &[u64]) {
    let mut i = 0;
    while i < a.len() {
        let mut carry = 0u128;
        let mut j = 0;
        while i + j < sum.len() {
            let product = if j < b.len() { (a[i] as u128).wrapping_mul(b[j] as u128) } else { 0 };
            carry = carry.wrapping_add(product).wrapping_add(sum[i + j] as u128);
            sum[i + j] = carry as u64;
            carry >>= 64;
            j += 1;
        }
        i += 1;
    }
}

/// Fills `limbs` with the two's complement of `value`.
pub(crate) fn write_limbs(limbs: &mut [u64], value: &BigInt) {
    let negative = value.sign() == Sign::Minus;
    let (flip, magnitude) = if negative { (u64::MAX, !value) } else { (0, value.clone()) };
    let mut digits = magnitude.iter_u64_digits();
    limbs.fill_with(|| digits.next().unwrap_or(0) ^ flip);
}
