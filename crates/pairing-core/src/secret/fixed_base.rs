//! Constant-time multiples of one point, from a table that leaves no doubling to do.

use super::affine::{chord_sums, repays_inversion, shorten_runs};
use super::comb::{Arithmetic, first_tables, read};
use super::digits::Shape;
use super::point::Points;
use crate::arch::mask::Mask;
use crate::field::ring::Linear;
use crate::field::select::MaskedTable;
use crate::group::{Affine, Complete, Group};
use crate::support::limbs::window;
use alloc::vec::Vec;
use ark_ff::{BigInteger, PrimeField};
use core::fmt;
use zeroize::Zeroizing;

const WIDTH: usize = 6;

/// A table for many constant-time multiples of one point, each about three times as fast as
/// [`mul_ct`](super::mul_ct).
///
/// It holds 32 points for every 6 bits of a scalar. The point may be secret too: the table is built
/// in constant time, and wiped when dropped.
///
/// ```
/// use ark_ec::AffineRepr;
/// use bls24_509::{Fr, G1Affine, secret::FixedBaseCt};
///
/// let table = FixedBaseCt::new(&G1Affine::generator());
/// assert_eq!(table.mul_ct(&Fr::from(-1)), -G1Affine::generator());
/// ```
#[derive(Clone)]
pub struct FixedBaseCt<G: Group> {
    /// Row `i` has the odd multiples of `2^(i WIDTH)` times the point.
    rows: Vec<MaskedTable<[G::BaseField; 2]>>,
    is_identity: Mask,
}

impl<G: Group> FixedBaseCt<G> {
    const ROWS: usize = (G::ScalarField::MODULUS_BIT_SIZE as usize).div_ceil(WIDTH);
    const SHAPE: Shape = Shape { span: 1, width: WIDTH, tables: 1, columns: 1, signed: true };

    /// Builds the table of `point`, which must lie in the subgroup, as for
    /// [`mul_ct`](super::mul_ct).
    pub fn new(point: &Affine<G>) -> Self {
        let mut shifted = Zeroizing::new(alloc::vec![Complete::from(point).0; Self::ROWS]);
        for i in 1..Self::ROWS {
            shifted[i] = shifted[i - 1];
            (0..WIDTH).for_each(|_| Points::<G>::double(&mut shifted[i]));
        }
        let entries = first_tables::<Points<G>>(&Points::<G>::to_entries(&shifted), &Self::SHAPE);
        let row = |entries: &[_]| MaskedTable::new(entries.len(), &|i| entries[i]);
        let rows = entries.chunks(Self::SHAPE.entries()).map(row).collect();
        Self { rows, is_identity: point.is_identity_ct() }
    }

    /// `[scalar] point`, in constant time.
    pub fn mul_ct(&self, scalar: &G::ScalarField) -> Affine<G> {
        // One of k and r - k is odd, and so can be written with the bits -1 and 1 alone.
        let (k, mut odd) = (Zeroizing::new(scalar.into_bigint()), G::ScalarField::MODULUS);
        let k_is_odd = Mask::from_bit((*k).as_ref()[0]);
        odd.sub_with_borrow(&k);
        k_is_odd.overwrite(odd.as_mut(), (*k).as_ref());
        let odd = Zeroizing::new(odd);
        // Read as -1 and 1, the n bits of h + 2^(n - 1) make 2h + 1.
        let entry = |row: usize, top_bit: u64| {
            let digit = window((*odd).as_ref(), row * WIDTH + 1, WIDTH) | top_bit << (WIDTH - 1);
            read::<Points<G>>(&self.rows[row], digit, &Self::SHAPE)
        };
        let top = Self::ROWS - 1;
        let mut lower = Zeroizing::new((0..top).map(|row| entry(row, 0)).collect::<Vec<_>>());
        // Below the top row, neighbouring stretches add up to, and differ by, a power of two times
        // an odd number below r.
        shorten_runs(&mut lower, top, repays_inversion::<G::BaseField>, chord_sums);

        let start = Complete::<G>::or_identity(&entry(top, 1), Mask::CLEAR);
        let [x, y, z] = lower.iter().fold(start, |sum, entry| sum.plus_affine(entry)).0;
        let sum = [x, k_is_odd.select(&y, &y.negated()), z];
        Complete(self.is_identity.select(&Complete::<G>::IDENTITY.0, &sum)).to_affine()
    }
}

/// Shows nothing of the point.
impl<G: Group> fmt::Debug for FixedBaseCt<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FixedBaseCt").finish_non_exhaustive()
    }
}
