//! Whether an SRS comes from one secret `t`.
//!
//! Link `i` ties point `i` to the next. For powers it is `t P_i = P_(i+1)`. A Lagrange basis has the
//! same `(t / w^i - 1) L_i` for each `i`, where `w` is the domain's root of unity, so its link is
//! `t (L_i / w^i - L_(i+1) / w^(i+1)) = L_i - L_(i+1)`. The links fix all points up to one factor,
//! and the generator fixes that. They are summed under random weights of 128 bits.

use crate::{Basis, Error, Srs};
use ark_ec::VariableBaseMSM;
use ark_ff::{AdditiveGroup, FftField, Field, Zero};
use ark_std::rand::{CryptoRng, Rng, RngCore};
use pairing_core::progress::{Progress, Step, fraction};
use pairing_core::{PairingEngine, verifier::Equation};
use std::ops::Range;

/// The links that are summed together, which bounds the memory of their weights.
const BLOCK: usize = 1 << 17;

impl<E: PairingEngine> Srs<E> {
    /// Tests, with one product of two pairings, that the points are the powers of the secret in the
    /// key, or the Lagrange basis at that secret. It cannot show that nobody knows the secret.
    ///
    /// A false SRS passes with probability at most 2^-128, if whoever made it cannot predict `rng`.
    ///
    /// # Errors
    /// [`Error::NotPowers`], with the first wrong point. Also if the key is forgeable.
    pub fn check(&self, rng: &mut (impl RngCore + CryptoRng)) -> Result<(), Error> {
        self.check_with_report(rng, &|_| ())
    }

    /// [`check`](Self::check), as the step `Checking`.
    ///
    /// # Errors
    /// As [`check`](Self::check).
    pub fn check_with_progress(
        &self,
        rng: &mut (impl RngCore + CryptoRng),
        progress: &(dyn Fn(Progress) + Sync),
    ) -> Result<(), Error> {
        Step::Checking.run(progress, |report| self.check_with_report(rng, report))
    }

    /// [`check`](Self::check), which reports each share that it finishes, on the calling thread.
    ///
    /// # Errors
    /// As [`check`](Self::check).
    pub fn check_with_report(
        &self,
        rng: &mut (impl RngCore + CryptoRng),
        report: &dyn Fn(f64),
    ) -> Result<(), Error> {
        self.key.refuse_if_forgeable()?;
        let links = Links::new(self).ok_or(Error::NotPowers { index: None })?;
        let mut suspects = 0..self.degree();
        if links.hold(suspects.clone(), rng, report) {
            return Ok(());
        }
        while suspects.len() > 1 {
            let middle = suspects.start.midpoint(suspects.end);
            match links.hold(suspects.start..middle, rng, &|_| ()) {
                true => suspects.start = middle,
                false => suspects.end = middle,
            }
        }
        Err(Error::NotPowers { index: Some(suspects.end) })
    }
}

struct Links<'a, E: PairingEngine> {
    srs: &'a Srs<E>,
    /// `1 / w`, for a Lagrange basis.
    inverse_root: Option<E::ScalarField>,
}

impl<'a, E: PairingEngine> Links<'a, E> {
    /// `None` if the points do not agree with the key's generator.
    fn new(srs: &'a Srs<E>) -> Option<Self> {
        let (generator, inverse_root) = match srs.basis() {
            Basis::Canonical => (srs.points[0].into(), None),
            Basis::Lagrange => {
                let size = Some(srs.points.len() as u64).filter(|size| size.is_power_of_two())?;
                let root = E::ScalarField::get_root_of_unity(size)?;
                (srs.points.iter().sum::<E::G1>(), root.inverse())
            }
        };
        (generator == srs.key.g).then_some(Self { srs, inverse_root })
    }

    fn hold(&self, links: Range<usize>, rng: &mut dyn RngCore, report: &dyn Fn(f64)) -> bool {
        let (mut left, mut right) = (E::G1::ZERO, E::G1::ZERO);
        for start in links.clone().step_by(BLOCK) {
            let end = links.end.min(start + BLOCK);
            let weights: Vec<_> = (start..end).map(|_| rng.r#gen::<u128>().into()).collect();
            let sides = self.sides(start, &weights);
            (left, right) = (left + sides.0, right + sides.1);
            report(fraction(end, links.end) - fraction(start, links.end));
        }
        let key = &self.srs.key;
        Equation::<E>::new().pair(left, &key.secret_h).pair(-right, &key.h).verify().is_ok()
    }

    /// The weighted sums of the two sides of the links from `start` on, the left one without `t`.
    fn sides(&self, start: usize, weights: &[E::ScalarField]) -> (E::G1, E::G1) {
        let points = &self.srs.points[start..=start + weights.len()];
        let Some(inverse_root) = self.inverse_root else {
            let sum = |points| E::G1::msm_unchecked(points, weights);
            return (sum(&points[..weights.len()]), sum(&points[1..]));
        };
        let padded = [&[Zero::zero()], weights, &[Zero::zero()]].concat();
        let mut scalars: Vec<_> = padded.windows(2).map(|pair| pair[1] - pair[0]).collect();
        let right = E::G1::msm_unchecked(points, &scalars);
        let mut factor = inverse_root.pow([start as u64]);
        for scalar in &mut scalars {
            *scalar *= factor;
            factor *= inverse_root;
        }
        (E::G1::msm_unchecked(points, &scalars), right)
    }
}
