//! The constants of a modulus in radix 2^52, derived at compile time.

use super::{LANES, LIMB_BITS, LIMB_MASK, Row, Vector};

/// Bits of `p` in the leading part from which quotients are estimated.
pub(super) const LEADING_BITS: u32 = 30;
/// Normalisation takes any `t` with `|t| < 2^BIAS_BITS p`.
const BIAS_BITS: u32 = 20;
/// The reciprocal is scaled by `2^(LIMB_BITS + RECIPROCAL_SHIFT)`.
pub(super) const RECIPROCAL_SHIFT: u32 = 28;

/// Limbs for a modulus of `bits` bits: `4p` must fit, so that products of values below `2p`
/// reduce to values below `2p`.
pub const fn limbs_for(bits: usize) -> usize {
    (bits + 2).div_ceil(LIMB_BITS as usize)
}

/// Why a modulus that would take fewer limbs than its type has is refused.
pub const TOO_SHORT: &str = "a modulus must not have 193 to 206 bits, nor 321 to 362";

/// Vectors hold Montgomery forms for `S = 2^(52 L)`, where 64-bit limbs use `R`.
pub struct LaneModulus<const L: usize> {
    pub p: [u64; L],
    /// `S - p`.
    pub(super) negated: [u64; L],
    /// `p << BIAS_BITS`, modulo `S`.
    pub(super) bias: [u64; L],
    /// `-1 / p mod 2^52`.
    pub(super) inverse: u64,
    /// The top limb moves left by the first and right by the second, and the next limb right by
    /// the third, to give the leading part.
    pub(super) leading_shifts: [u32; 3],
    /// The leading part of the bias, less a margin for the limbs that were ignored.
    pub(super) leading_bias: u64,
    /// Of the leading part of `p`, plus one.
    pub(super) reciprocal: u64,
    /// `S mod p`.
    pub one: Vector<L>,
    /// `S^2 / R mod p`: a product by it enters the lanes.
    pub entering: Vector<L>,
    /// `R mod p`: a product by it leaves them.
    pub leaving: Vector<L>,
}

/// The 52 bits of `words` from `position` up.
#[inline(always)]
pub const fn limb_at(words: &[u64], position: usize) -> u64 {
    let (index, shift) = (position / 64, position % 64);
    let low = if index < words.len() { words[index] >> shift } else { 0 };
    let high = if shift + LIMB_BITS as usize > 64 && index + 1 < words.len() {
        words[index + 1] << (64 - shift)
    } else {
        0
    };
    (low | high) & LIMB_MASK
}

/// `k a + b` modulo `S`, and whether that wrapped.
const fn scale_and_add<const L: usize>(k: u64, a: &[u64; L], b: &[u64; L]) -> ([u64; L], bool) {
    let (mut sum, mut carry, mut i) = ([0; L], 0u128, 0);
    while i < L {
        carry += k as u128 * a[i] as u128 + b[i] as u128;
        sum[i] = carry as u64 & LIMB_MASK;
        carry >>= LIMB_BITS;
        i += 1;
    }
    (sum, carry != 0)
}

/// `2^exponent mod p` in every lane.
const fn power_of_two<const L: usize>(exponent: usize, negated: &[u64; L]) -> Vector<L> {
    let (mut power, mut i) = ([0; L], 0);
    power[0] = 1;
    while i < exponent {
        power = match scale_and_add(2, &power, negated) {
            (lowered, true) => lowered,
            _ => scale_and_add(2, &power, &[0; L]).0,
        };
        i += 1;
    }
    let (mut vector, mut i) = ([Row::ZERO; L], 0);
    while i < L {
        vector[i] = Row([power[i]; LANES]);
        i += 1;
    }
    vector
}

impl<const L: usize> LaneModulus<L> {
    pub const fn new<const N: usize>(words: &[u64; N], inverse: u64) -> Self {
        const WIDTH: usize = LIMB_BITS as usize;
        let (mut p, mut negated, mut i) = ([0; L], [0; L], 0);
        while i < L {
            p[i] = limb_at(words, WIDTH * i);
            negated[i] = LIMB_MASK - p[i] + (i == 0) as u64;
            i += 1;
        }
        assert!(L == limbs_for(64 * N - words[N - 1].leading_zeros() as usize), "{}", TOO_SHORT);
        let top_bits = 64 - p[L - 1].leading_zeros();
        let bits = WIDTH * (L - 1) + top_bits as usize;
        let leading = limb_at(words, bits - LEADING_BITS as usize) as u128;
        let next_shift = LIMB_BITS + top_bits - LEADING_BITS;
        Self {
            p,
            negated,
            bias: scale_and_add(1 << BIAS_BITS, &p, &[0; L]).0,
            inverse: inverse & LIMB_MASK,
            leading_shifts: [
                LEADING_BITS.saturating_sub(top_bits),
                top_bits.saturating_sub(LEADING_BITS),
                if next_shift < 63 { next_shift } else { 63 },
            ],
            leading_bias: (leading << BIAS_BITS) as u64 - 2,
            reciprocal: ((1 << (LIMB_BITS + RECIPROCAL_SHIFT)) / (leading + 1)) as u64,
            one: power_of_two(WIDTH * L, &negated),
            entering: power_of_two(2 * WIDTH * L - 64 * N, &negated),
            leaving: power_of_two(64 * N, &negated),
        }
    }
}
