//! The transform of a list of points, whose products are multiples.

use super::{Domain, Error, reversed};
use crate::field::PrimeBase;
use crate::field::ring::Ring;
use crate::group::lockstep::multiply_each;
use crate::group::{Affine, Group, Projective};
use crate::support::progress::{Report, fraction};
use crate::support::threads;
use alloc::vec::Vec;
use ark_ec::CurveGroup;
use ark_ff::Field;

/// The butterflies in one task of a thread.
const SHARE: usize = 1024;

/// Takes the multiples of a point by `1, t, t^2, ...` to its multiples by the Lagrange polynomials of
/// the powers of `root`, at `t`. That is their inverse transform. The points must lie in the subgroup.
///
/// For `n` points it takes about `n (log2 n - 2) / 2` multiples, and memory for two more lists.
///
/// ```
/// use ark_ec::AffineRepr;
/// use bls24_509::{Fr, G1Affine, fft};
///
/// let (domain, g) = (fft::Domain::<Fr>::new(4)?, G1Affine::generator());
/// let powers = [1, 3, 9, 27].map(Fr::from);
/// let basis = fft::lagrange_basis(&powers.map(|k| (g * k).into()), domain.root(), &|_| ())?;
/// assert_eq!(basis[1], g * domain.interpolate(&powers)?[1]);
/// # Ok::<(), fft::Error>(())
/// ```
///
/// # Errors
/// Unless the order of `root` is a power of 2, and is the number of points.
pub fn lagrange_basis<G: Group<ScalarField: PrimeBase>>(
    powers: &[Affine<G>],
    root: G::ScalarField,
    report: Report<'_>,
) -> Result<Vec<Affine<G>>, Error> {
    let domain = Domain::with_root(root)?;
    let (bits, size) = (domain.bits, domain.size());
    if powers.len() != size {
        return Err(Error::Length { found: powers.len(), size });
    }
    let mut points: Vec<_> = (0..size).map(|i| powers[reversed(i, bits)]).collect();
    let scale = G::ScalarField::from(size as u64).inverse_or_zero();
    multiply_each(&mut points[..1], &[scale]);
    for level in 0..bits {
        let (half, blocks) = (1 << level, size >> (level + 1));
        let root = root.inverse_or_zero().pow([blocks as u64]);
        // Butterflies are numbered so that those with one twiddle are neighbours.
        let low = |butterfly: usize| butterfly % blocks * 2 * half + butterfly / blocks;
        let results = threads::map((size / 2).div_ceil(SHARE), &|task| {
            let share = task * SHARE..(size / 2).min((task + 1) * SHARE);
            let mut twiddle = root.pow([(share.start / blocks) as u64]);
            let mut twiddles = Vec::with_capacity(share.len());
            for butterfly in share.clone() {
                // The first block's low half is scaled already, so `1 / n` costs no pass of its own.
                twiddles.push(if butterfly % blocks == 0 {
                    twiddle.times(&scale)
                } else {
                    twiddle
                });
                if (butterfly + 1) % blocks == 0 {
                    twiddle = twiddle.times(&root);
                }
            }
            let mut highs: Vec<_> = share.clone().map(|i| points[low(i) + half]).collect();
            multiply_each(&mut highs, &twiddles);
            let both =
                |(i, high): (usize, &Affine<G>)| [points[low(i)] + high, points[low(i)] - high];
            let results: Vec<_> = share.zip(&highs).flat_map(both).collect();
            report(fraction(results.len(), size * bits as usize));
            Projective::normalize_batch(&results)
        });
        for (i, result) in results.into_iter().flatten().enumerate() {
            points[low(i / 2) + i % 2 * half] = result;
        }
    }
    Ok(points)
}
