//! Linear maps on public points of a subgroup. Variable-time.

use ark_ec::{AdditiveGroup, CurveGroup, PrimeGroup};
use ark_ff::{BigInteger, Field, PrimeField};
use pairing_core::batch::{Bases, Integer};
use pairing_core::progress::{Callback, Report, Step, fraction, part};
use pairing_core::{Affine, Group, PrimeBase, Projective, fft, threads::update_chunks};

/// The powers of a root of unity, at which a Lagrange basis is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Domain<F> {
    /// The order of the root, which need be no power of 2.
    pub size: usize,
    /// The root.
    pub root: F,
}

/// The bits of a short weight.
pub(super) const SHORT_BITS: u32 = 129;
/// Fewer points do not repay the buckets of three sums.
const FEWEST_IN_PIECES: usize = 32;

/// The sum of the points, each times the next weight.
pub(crate) fn sum<G: Group>(
    points: &[Affine<G>],
    weights: &mut dyn Iterator<Item = G::ScalarField>,
    report: Report<'_>,
) -> Projective<G> {
    let integers: Vec<_> = weights.take(points.len()).map(PrimeField::into_bigint).collect();
    assert_eq!(integers.len(), points.len(), "a point with no weight would go unchecked");
    let whole = |integers: &[Integer<G>], report: Report<'_>| {
        points.sum_of_integers(integers, report).expect("there is a point for each weight")
    };
    if points.len() < FEWEST_IN_PIECES || integers.iter().any(|k| k.num_bits() > SHORT_BITS) {
        return whole(&integers, report);
    }
    // The MSM would split a short weight along the endomorphism, into parts as long as any other's. It
    // leaves a third of one alone.
    let (pieces, bits) = (3, SHORT_BITS / 3);
    (0..pieces).rev().fold(Projective::ZERO, |higher, piece| {
        let cut = |&k: &Integer<G>| ((k >> (piece * bits)).as_ref()[0] % (1 << bits)).into();
        let cuts: Vec<_> = integers.iter().map(cut).collect();
        higher.mul_bigint([1 << bits]) + whole(&cuts, &part(report, 1, pieces as usize))
    })
}

/// [`sum`], as a step of its own.
pub(crate) fn checking_sum<G: Group>(
    points: &[Affine<G>],
    weights: &mut dyn Iterator<Item = G::ScalarField>,
    progress: Callback<'_>,
) -> Projective<G> {
    Step::Checking.run(progress, |report| sum(points, weights, report))
}

/// Takes one point and its coefficient.
type AddTerm<'a, G> = &'a mut dyn FnMut(<G as ark_ec::CurveConfig>::ScalarField, Affine<G>);

/// So many linear combinations. `terms` gives those of each index.
pub(crate) fn combinations<G: Group>(
    count: usize,
    terms: &(dyn Fn(usize, AddTerm<'_, G>) + Sync),
    report: Report<'_>,
) -> Vec<Affine<G>> {
    const SHARE: usize = 128;

    let combination = |index: usize| {
        let (mut total, mut points, mut weights) = (Projective::ZERO, Vec::new(), Vec::new());
        terms(index, &mut |coefficient, point| {
            if coefficient == G::ScalarField::ONE {
                total += point;
            } else if coefficient == -G::ScalarField::ONE {
                total -= point;
            } else {
                points.push(point);
                weights.push(coefficient);
            }
        });
        if points.is_empty() {
            total
        } else {
            total + sum(&points, &mut weights.into_iter(), &|_| ())
        }
    };
    let mut results = vec![Affine::identity(); count];
    update_chunks(&mut results, SHARE, &|task, results| {
        let sums: Vec<_> = (task * SHARE..).take(results.len()).map(combination).collect();
        results.copy_from_slice(&Projective::normalize_batch(&sums));
        report(fraction(results.len(), count));
    });
    results
}

/// The Lagrange basis for as many powers of tau as the order of `root`. Each odd factor of that order
/// splits the list into so many, whose bases are then combined by the definition of the transform.
pub(crate) fn lagrange_basis<G: Group<ScalarField: PrimeBase>>(
    powers: &[Affine<G>],
    root: G::ScalarField,
    report: Report<'_>,
) -> Vec<Affine<G>> {
    let size = powers.len();
    let odd_part = size >> size.trailing_zeros();
    let Some(radix) = (3..=odd_part).find(|&factor| odd_part.is_multiple_of(factor)) else {
        return fft::lagrange_basis(powers, root, report).expect("the root has the list's order");
    };
    let of_part = |first: usize| {
        let strided: Vec<_> = powers[first..].iter().step_by(radix).copied().collect();
        lagrange_basis(&strided, root.pow([radix as u64]), &part(report, 1, 2 * radix))
    };
    let parts: Vec<_> = (0..radix).map(of_part).collect();
    let [scale, inverse] = [(radix as u64).into(), root].map(|x| PrimeBase::inverse_or_zero(&x));
    let terms = |index: usize, add: AddTerm<'_, G>| {
        let (mut weight, step) = (scale, inverse.pow([index as u64]));
        for part in &parts {
            add(weight, part[index % part.len()]);
            weight *= step;
        }
    };
    combinations(size, &terms, &part(report, 1, 2))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::parts::Probe;
    use bls12_377::{Bls12_377, Fr, G1Projective};

    /// A sum that lost some bits of its weights would still pass every honest file.
    #[test]
    fn every_bit_of_a_short_weight_counts() {
        let probe = Probe::<Bls12_377>::random().unwrap();
        let weights: Vec<Fr> = probe.short_weights().take(200).collect();
        let longest = weights.iter().map(|weight| weight.into_bigint().num_bits()).max();
        assert_eq!(longest, Some(129));

        let points: Vec<_> = (1..=200).map(|k| G1Projective::generator().mul_bigint([k])).collect();
        let expected: Fr = (1..).zip(&weights).map(|(k, weight)| Fr::from(k) * weight).sum();
        let found = sum(&Projective::normalize_batch(&points), &mut probe.short_weights(), &|_| ());
        assert_eq!(found, G1Projective::generator() * expected);
    }
}
