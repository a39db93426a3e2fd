//! Checking a whole list by one sum with random weights.
//!
//! With the weights `1, x, x^2, ...`, for a random scalar `x`, a claim on a list becomes an identity of polynomials in `x`. A
//! false one of degree `d` holds at no more than `d` of the `r` scalars. Here `d < 2^30` and
//! `r > 2^250`, so a false list passes with probability below 2^-220.
//!
//! A list that must be a multiple of a right one takes random weights of 129 bits, which shortens its sum.
//! Whatever the other weights are, at most one value of a wrong point's weight hides it.

use super::Domain;
use super::secrets::random_scalars;
use super::sums::SHORT_BITS;
use crate::{Cause, Contributor};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{Field, One, PrimeField, Zero, serial_batch_inversion_and_mul};
use pairing_core::{Affine, Group, PairingEngine, Projective};
use rand::rngs::{OsRng, StdRng};
use rand::{RngCore, SeedableRng};
use std::iter::{repeat_with, successors};

/// Whether the second point of each pair is one and the same multiple of the first.
pub fn have_one_ratio<E: PairingEngine>(g1: [E::G1Affine; 2], g2: [E::G2Affine; 2]) -> bool {
    E::multi_pairing([g1[0], -g1[1]], [g2[1], g2[0]]).is_zero()
}

/// Random scalars from the operating system, which no maker of a file can foresee.
pub struct Probe<E: PairingEngine> {
    x: E::ScalarField,
    /// Its powers weigh several lists against each other.
    y: E::ScalarField,
    /// The generator of the short weights, before any.
    generator: StdRng,
}

impl<E: PairingEngine> Probe<E> {
    /// A new one.
    ///
    /// # Errors
    /// If the system has no random bytes.
    pub fn random() -> Result<Self, Cause> {
        let scalars = random_scalars::<E>(2, &mut Contributor::new(""))?;
        let generator =
            StdRng::from_rng(OsRng).map_err(|error| Cause::Randomness(error.to_string()))?;
        Ok(Self { x: scalars[0], y: scalars[1], generator })
    }

    /// `x^exponent`.
    pub fn power(&self, exponent: usize) -> E::ScalarField {
        self.x.pow([exponent as u64])
    }

    /// The weights `1, x, x^2, ...`.
    pub(crate) fn powers(&self) -> impl Iterator<Item = E::ScalarField> + use<E> {
        powers(One::one(), self.x)
    }

    /// Random weights of 129 bits, which are the same for every list.
    pub(crate) fn short_weights(&self) -> impl Iterator<Item = E::ScalarField> + use<E> {
        let mut generator = self.generator.clone();
        repeat_with(move || {
            let mut integer = <E::ScalarField as PrimeField>::BigInt::default();
            let limbs = [
                generator.next_u64(),
                generator.next_u64(),
                generator.next_u64() >> (192 - SHORT_BITS),
            ];
            integer.as_mut()[..3].copy_from_slice(&limbs);
            E::ScalarField::from_bigint(integer).expect("every modulus is longer")
        })
    }

    /// The scales `1, y, y^2, ...` of several lists.
    pub(crate) fn scales(&self) -> impl Iterator<Item = E::ScalarField> + use<E> {
        powers(One::one(), self.y)
    }

    /// The values of `scale (1 + x t + (x t)^2 + ...)`, with as many terms as the domain has points, at
    /// each `t = shift root^i`. They give a Lagrange basis the sum that `x`'s powers give its powers.
    pub fn values(
        &self,
        Domain { size, root }: Domain<E::ScalarField>,
        shift: E::ScalarField,
        scale: E::ScalarField,
    ) -> impl Iterator<Item = E::ScalarField> + use<E> {
        const INVERTED_TOGETHER: usize = 1024;

        let (first, one) = (self.x * shift, E::ScalarField::ONE);
        let numerator = scale * (one - first.pow([size as u64]));
        let mut denominators = powers(first, root).map(move |term| one - term).take(size);
        (0..size.div_ceil(INVERTED_TOGETHER)).flat_map(move |_| {
            let mut values: Vec<_> = denominators.by_ref().take(INVERTED_TOGETHER).collect();
            serial_batch_inversion_and_mul(&mut values, &numerator);
            values
        })
    }

    /// Two points whose ratio is tau exactly if each list starts at `first`, goes up by tau, and ends at
    /// its last point. `sum` weighs the lists by the [scales](Self::scales) and their points by the
    /// [powers](Self::powers), and `ends` has each one's length and last point.
    ///
    /// Without its first term, such a sum is `x tau` times itself without its last.
    pub(crate) fn shifted<G: Group<ScalarField = E::ScalarField>>(
        &self,
        sum: Projective<G>,
        first: Affine<G>,
        ends: &[(usize, Affine<G>)],
    ) -> [Affine<G>; 2] {
        let (mut without_last, mut scales) = (sum, E::ScalarField::zero());
        for (&(length, last), scale) in ends.iter().zip(self.scales()) {
            without_last -= last * (scale * self.power(length - 1));
            scales += scale;
        }
        [without_last * self.x, sum - first.into_group() * scales].map(CurveGroup::into_affine)
    }
}

fn powers<F: Field>(first: F, ratio: F) -> impl Iterator<Item = F> {
    successors(Some(first), move |&power| Some(power * ratio))
}
