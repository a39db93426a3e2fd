//! Unsigned limb arithmetic for the GCDs. Variable time: only `p` may come here from divsteps.

#[inline(always)]
pub(super) fn widening_mul(x: u64, y: u64) -> u128 {
    u128::from(x) * u128::from(y)
}

/// `1 / odd` modulo 2^64.
#[inline]
pub(super) fn word_inverse(odd: u64) -> u64 {
    // 3x xor 2 is right to 5 bits, and each Newton step doubles that.
    let mut inverse = odd.wrapping_mul(3) ^ 2;
    for _ in 0..4 {
        inverse = inverse.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(inverse)));
    }
    inverse
}

/// `None` for zero.
#[inline]
pub(super) fn trailing_zeros<const N: usize>(x: &[u64; N]) -> Option<u32> {
    x.iter().position(|&limb| limb != 0).map(|i| 64 * i as u32 + x[i].trailing_zeros())
}

#[inline]
pub(super) fn is_less<const N: usize>(x: &[u64; N], y: &[u64; N]) -> bool {
    x.iter().rev().lt(y.iter().rev())
}

/// Returns the carry.
#[inline]
pub(super) fn add_assign<const N: usize>(x: &mut [u64; N], y: &[u64; N]) -> bool {
    let mut carry = false;
    for (x, &y) in x.iter_mut().zip(y) {
        (*x, carry) = x.carrying_add(y, carry);
    }
    carry
}

/// Wraps modulo 2^(64 N).
#[inline]
pub(super) fn sub_assign<const N: usize>(x: &mut [u64; N], y: &[u64; N]) {
    let mut borrow = false;
    for (x, &y) in x.iter_mut().zip(y) {
        (*x, borrow) = x.borrowing_sub(y, borrow);
    }
}

/// The 64 bits of `high * 2^64 + low` that start at bit `offset <= 64`.
#[inline(always)]
pub(super) fn word_at(low: u64, high: u64, offset: u32) -> u64 {
    ((u128::from(high) << 64 | u128::from(low)) >> offset) as u64
}

#[inline]
pub(super) fn shift_right<const N: usize>(x: &[u64; N], bits: u32) -> [u64; N] {
    let limb = |i: usize| x.get(i + bits as usize / 64).copied().unwrap_or(0);
    core::array::from_fn(|i| word_at(limb(i), limb(i + 1), bits % 64))
}

#[inline]
pub(super) fn shift_left<const N: usize>(x: &[u64; N], bits: u32) -> [u64; N] {
    let limb = |i: usize, back: usize| i.checked_sub(back).map_or(0, |i| x[i]);
    let limbs = bits as usize / 64;
    core::array::from_fn(|i| word_at(limb(i, limbs + 1), limb(i, limbs), 64 - bits % 64))
}
