//! GLV and GLS: splitting a scalar along an endomorphism, by Babai's rounding.

use super::{Module, Operator};
use crate::support::int::Int;
use crate::support::limbs::{add_product, write_limbs};
use alloc::{vec, vec::Vec};
use ark_ff::{BigInteger, PrimeField, Zero};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Signed;
use zeroize::Zeroizing;

/// The polynomials in an endomorphism that vanish on a group, with the basis `X^i g(X)` for its
/// relation `g`.
pub struct Lattice {
    rows: Vec<BasisVector>,
    /// Limbs after the binary point in the fixed-point numbers of the rows.
    fraction_limbs: usize,
    part_bits: usize,
}

struct BasisVector {
    /// The non-zero entries of a basis vector.
    entries: Vec<(usize, Int)>,
    /// A scalar `k` takes this vector `floor(k multiplier + offset)` times.
    multiplier: Vec<u64>,
    offset: Vec<u64>,
}

/// The `x` with `x basis = target` for each target, as numerators over a common denominator
/// (fraction-free Gauss-Jordan elimination).
fn coordinates(basis: &[Vec<BigInt>], targets: [&[BigInt]; 2]) -> (Vec<Vec<BigInt>>, BigInt) {
    let size = basis.len();
    let equation =
        |j: usize| basis.iter().map(Vec::as_slice).chain(targets).map(|v| v[j].clone()).collect();
    let mut system: Vec<Vec<BigInt>> = (0..size).map(equation).collect();
    let mut denominator = BigInt::from(1);
    for k in 0..size {
        let found = (k..size).find(|&i| !system[i][k].is_zero()).expect("a relation is not zero");
        system.swap(k, found);
        let pivot = system[k].clone();
        for (_, row) in system.iter_mut().enumerate().filter(|(i, _)| *i != k) {
            for j in k + 1..pivot.len() {
                row[j] = (&row[j] * &pivot[k] - &row[k] * &pivot[j]) / &denominator;
            }
        }
        denominator = pivot[k].clone();
    }
    (system.iter_mut().map(|row| row.split_off(size)).collect(), denominator)
}

impl Lattice {
    /// For an endomorphism of this `order`. Parts are centred on zero if `signed`, and are
    /// non-negative otherwise.
    pub fn new<Fr: PrimeField>(
        order: usize,
        relation: fn(Operator) -> Operator,
        signed: bool,
    ) -> Self {
        Self::spanned_by(&relation(Operator::identity(order)), Fr::BigInt::NUM_LIMBS + 1, signed)
    }

    fn spanned_by(relation: &Operator, fraction_limbs: usize, signed: bool) -> Self {
        let size = relation.reduced().len();
        let basis: Vec<_> = (0..size).map(|i| relation.endo(i).reduced()).collect();
        // Each coordinate is rounded to within 1/2 + 2^-63, so part j is within radius[j] of its centre.
        let radius = |j: usize| {
            let column: BigInt = basis.iter().map(|vector| vector[j].abs()).sum();
            (&column >> 1u8) + (&column >> 62u8) + 1u8
        };
        let centre: Vec<_> =
            (0..size).map(|j| if signed { BigInt::ZERO } else { radius(j) }).collect();
        let unit: Vec<_> = (0..size).map(|j| BigInt::from(j == 0)).collect();
        let (numerators, denominator) = coordinates(&basis, [&unit, &centre]);

        let point = 64 * fraction_limbs;
        let fixed = |numerator: &BigInt| (numerator << point).div_floor(&denominator);
        let limbs = |value: BigInt| {
            let mut limbs = vec![0; fraction_limbs + Int::LIMBS];
            write_limbs(&mut limbs, &value);
            limbs
        };
        let row = |(vector, numerators): (&Vec<BigInt>, &Vec<BigInt>)| BasisVector {
            entries: vector
                .iter()
                .map(Int::from)
                .enumerate()
                .filter(|(_, entry)| *entry != Int::ZERO)
                .collect(),
            multiplier: limbs(fixed(&numerators[0])),
            offset: limbs((BigInt::from(1) << (point - 1)) - fixed(&numerators[1])),
        };
        let part_bits =
            (0..size).map(|j| (radius(j) + &centre[j]).bits() as usize).max().unwrap_or(0);
        Self { rows: basis.iter().zip(&numerators).map(row).collect(), fraction_limbs, part_bits }
    }

    pub fn dimension(&self) -> usize {
        self.rows.len()
    }

    /// Every part is below `2^part_bits` in absolute value.
    pub fn part_bits(&self) -> usize {
        self.part_bits
    }

    /// Short `k_i` with `k = sum k_i lambda^i mod r`, for the eigenvalue `lambda` and any `k` with
    /// the limbs of a scalar and at most one bit more. Constant time.
    pub fn split(&self, k: &[u64]) -> Vec<Int> {
        let mut parts = vec![Int::ZERO; self.dimension()];
        self.split_into(k, &mut parts);
        parts
    }

    /// [`split`](Self::split), into `dimension` parts.
    pub fn split_into(&self, k: &[u64], parts: &mut [Int]) {
        // The parts are short, so everything is computed modulo the width of an `Int`.
        parts.fill(Int::ZERO);
        parts[0].0.iter_mut().zip(k).for_each(|(part, &limb)| *part = limb);
        let mut scaled = Zeroizing::new(vec![0; self.fraction_limbs + Int::LIMBS]);
        for row in &self.rows {
            scaled.copy_from_slice(&row.offset);
            add_product(&mut scaled, k, &row.multiplier);
            let count = Int(core::array::from_fn(|i| scaled[self.fraction_limbs + i]));
            for &(j, entry) in &row.entries {
                parts[j] = parts[j].minus(count.times(entry));
            }
        }
    }
}
