//! GLV and GLS: splitting a scalar along an endomorphism, by Babai's rounding.

use crate::support::int::Int;
use crate::support::limbs::add_product;
use alloc::{vec, vec::Vec};
use zeroize::Zeroizing;

/// The limbs of the longest scalar, and one more.
const MOST_FRACTION_LIMBS: usize = 16;

/// A curve's lattices, which `tools/lattices.gp` prints.
#[derive(Clone, Copy)]
pub struct Lattices {
    /// Its parts are centred on zero.
    pub g1: Lattice,
    /// Likewise.
    pub g2: Lattice,
    /// In the `p`-th power. Its parts are non-negative where inverses are dear.
    pub gt: Lattice,
}

/// Polynomials in an endomorphism that vanish on a group, with the basis `X^i g(X)` for a short `g`.
#[derive(Clone, Copy)]
pub struct Lattice {
    /// As many as a scalar has parts.
    pub basis: &'static [BasisVector],
    /// Limbs after the binary point in a multiplier: one more than a scalar has.
    pub fraction_limbs: usize,
    /// Every part is below `2^part_bits` in absolute value.
    pub part_bits: usize,
    /// `(b - 1 - lambda - lambda^2 - ...) / 2 mod r` for `b` = 0 and 1, over all the parts. They
    /// serve to make every part odd.
    pub halves: [&'static [u64]; 2],
}

/// A scalar `k` takes this vector `floor(k multiplier + offset)` times.
pub struct BasisVector {
    /// The non-zero entries, after their positions.
    pub entries: &'static [(usize, Int)],
    /// In fixed point.
    pub multiplier: &'static [u64],
    /// In units of `2^-64`.
    pub offset: i128,
}

impl Lattice {
    /// The number of parts.
    pub const fn dimension(&self) -> usize {
        self.basis.len()
    }

    /// Short `k_i` with `k = sum k_i lambda^i mod r`, for the eigenvalue `lambda` and any `k` with
    /// the limbs of a scalar and at most one bit more. Constant time.
    pub fn split(&self, k: &[u64]) -> Vec<Int> {
        let mut parts = vec![Int::ZERO; self.dimension()];
        self.split_into(k, &mut parts);
        parts
    }

    /// [`split`](Self::split), into `dimension` parts.
    #[inline(never)]
    pub fn split_into(&self, k: &[u64], parts: &mut [Int]) {
        // The parts are short, so everything is computed modulo the width of an `Int`.
        parts.fill(Int::ZERO);
        parts[0].0.iter_mut().zip(k).for_each(|(part, &limb)| *part = limb);
        let mut buffer = Zeroizing::new([0; MOST_FRACTION_LIMBS + Int::LIMBS]);
        let scaled = &mut buffer[..self.fraction_limbs + Int::LIMBS];
        for vector in self.basis {
            let (low, high) = scaled.split_at_mut(self.fraction_limbs - 1);
            low.fill(0);
            high.fill((vector.offset >> 127) as u64);
            (high[0], high[1]) = (vector.offset as u64, (vector.offset >> 64) as u64);
            add_product(scaled, k, vector.multiplier);
            let count = Int(core::array::from_fn(|i| scaled[self.fraction_limbs + i]));
            for &(j, entry) in vector.entries {
                parts[j] = parts[j].minus(count.times(entry));
            }
        }
    }
}
