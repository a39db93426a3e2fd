//! The constants of a modulus.

use super::{Column, Constant, LANES, limbs::limb};
use alloc::{vec, vec::Vec};
use num_bigint::BigUint;

pub struct Modulus {
    pub(super) p: Vec<Constant>,
    pub(super) top: Constant,
    pub(super) top_reciprocal: Constant,
    /// `-1 / p mod 2^W`.
    pub(super) inverse: Constant,
    /// Row `i` is the limbs of `2^(W (i + 1 - L)) mod p`, or of that less `p` if it is shorter.
    pub(super) table: Vec<Constant>,
    /// For each column of the table, the sum of the products of rows `2k` and `2k + 1`.
    pub(super) pairs: Vec<Column<Constant>>,
}

/// `x mod 2^width`, nearest to zero.
fn centred(x: i128, width: u32) -> i128 {
    x << (128 - width) >> (128 - width)
}

impl Modulus {
    pub fn new(p: &BigUint, limbs: usize, width: u32) -> Self {
        let constant = |limb: i128| Constant([limb as f64; LANES]);
        let limbs_of = |x: &BigUint, sign: i128| -> Vec<_> {
            let words = x.to_u64_digits();
            (0..limbs).map(|j| sign * i128::from(limb(&words, j, width))).collect()
        };
        let p_limbs = limbs_of(p, 1);
        // Each of Newton's steps doubles the bits that are right.
        let newton = |x: i128, _| centred(x * centred(2 - p_limbs[0] * x, width), width);
        let inverse = centred(-(0..6).fold(1, newton), width);

        let (mut power, mut rows) = (BigUint::from(1u8), vec![Vec::new(); limbs - 1]);
        for row in rows.iter_mut().rev() {
            for _ in 0..width {
                power = if power.bit(0) { power + p } else { power } >> 1;
            }
            *row = if &power << 1 < *p { limbs_of(&power, 1) } else { limbs_of(&(p - &power), -1) };
        }
        let pair = |j: usize| {
            let sum = rows.chunks_exact(2).map(|pair| pair[0][j] * pair[1][j]).sum();
            Column { high: constant(sum - centred(sum, width)), low: constant(centred(sum, width)) }
        };
        Self {
            top: constant(p_limbs[limbs - 1]),
            top_reciprocal: Constant([1.0 / p_limbs[limbs - 1] as f64; LANES]),
            inverse: constant(inverse),
            pairs: (0..limbs).map(pair).collect(),
            table: rows.concat().into_iter().map(constant).collect(),
            p: p_limbs.into_iter().map(constant).collect(),
        }
    }

    /// The top limb of `p`.
    pub fn top_limb(&self) -> f64 {
        self.top.0[0]
    }
}
