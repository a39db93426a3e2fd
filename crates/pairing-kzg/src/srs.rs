//! The structured reference string.

use crate::{BatchOpeningProof, Error, OpeningProof, Transcript, VerifyingKey, openings};
use ark_ec::{AffineRepr, CurveGroup, PrimeGroup, ScalarMul};
use ark_ff::{Field, UniformRand};
use ark_std::rand::{CryptoRng, RngCore};
use pairing_core::batch::read::{Place, Within, test_points};
use pairing_core::{Affine, Group, PairingEngine};
use zeroize::Zeroizing;

/// What the points of an SRS are multiples of the generator by. No file says which, so an SRS counts
/// as canonical if its first point is a generator: its key's, or the curve's usual one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// The powers of the secret.
    Canonical,
    /// The values at the secret of the Lagrange polynomials of the `2^n`-th roots of unity.
    Lagrange,
}

/// The multiples in G1 that commitments sum over, at least one, with the verifier's key.
#[derive(Clone, Debug)]
pub struct Srs<E: PairingEngine> {
    pub(crate) points: Vec<E::G1Affine>,
    pub(crate) key: VerifyingKey<E>,
}

impl<E: PairingEngine> Srs<E> {
    /// The powers of a random secret, up to `degree`. Whoever learns what this draws from `rng` can
    /// forge openings, so an SRS that others must trust needs a ceremony.
    ///
    /// # Errors
    /// If the powers do not fit in memory, or if `rng` is so broken that the key is forgeable.
    pub fn setup(degree: usize, rng: &mut (impl RngCore + CryptoRng)) -> Result<Self, Error> {
        let (secret, mut powers) =
            (Zeroizing::new(E::ScalarField::rand(rng)), Zeroizing::new(Vec::new()));
        powers
            .try_reserve_exact(degree.saturating_add(1))
            .map_err(|_| Error::OutOfMemory(degree))?;
        let all = std::iter::successors(Some(E::ScalarField::ONE), |&power| Some(power * *secret));
        powers.extend(all.take(degree + 1));
        let (g, h) = (E::G1::generator(), E::G2Affine::generator());
        let key = VerifyingKey::new_unchecked(g.into(), [h, (h * *secret).into_affine()]);
        key.refuse_if_forgeable()?;
        Self::new_unchecked(g.batch_mul(&powers), key)
    }

    /// From its points, the generator of G1, and that of G2 with its multiple by the secret.
    ///
    /// # Errors
    /// If there is no point, or if one is outside its subgroup.
    pub fn new(
        points: Vec<E::G1Affine>,
        g1: E::G1Affine,
        g2: [E::G2Affine; 2],
    ) -> Result<Self, Error> {
        let srs = Self::new_unchecked(points, VerifyingKey::new_unchecked(g1, g2))?;
        srs.check_subgroups().map(|()| srs)
    }

    /// From points that are known to lie in their subgroups.
    ///
    /// # Errors
    /// If there is no point.
    pub fn new_unchecked(points: Vec<E::G1Affine>, key: VerifyingKey<E>) -> Result<Self, Error> {
        Place::of("points")
            .require(!points.is_empty(), "there are no points")
            .map_err(Error::Malformed)?;
        Ok(Self { points, key })
    }

    /// Makes the tests that [`new_unchecked`](Self::new_unchecked) leaves out.
    ///
    /// # Errors
    /// [`Error::Malformed`], with the first point that is outside its subgroup.
    pub fn check_subgroups(&self) -> Result<(), Error> {
        fn test<G: Group>(points: &[Affine<G>], place: fn(usize) -> Place) -> Result<(), Error> {
            test_points(points, Within::Subgroup)
                .map_err(|(index, fault)| Error::Malformed(place(index).refuse(fault)))
        }
        test(&[self.key.g], |_| Place::of("g1"))?;
        test(&self.key.g2(), |index| Place::at("g2", index))?;
        test(&self.points, |index| Place::at("points", index))
    }

    /// Its points in G1.
    pub fn points(&self) -> &[E::G1Affine] {
        &self.points
    }

    /// The verifier's key.
    pub fn key(&self) -> &VerifyingKey<E> {
        &self.key
    }

    /// The highest degree that it can commit to.
    pub fn degree(&self) -> usize {
        self.points.len() - 1
    }

    /// Whether it is canonical or Lagrange. [`check`](Self::check) confirms that.
    pub fn basis(&self) -> Basis {
        let is_canonical = [self.key.g, Affine::generator()].contains(&self.points[0]);
        if is_canonical { Basis::Canonical } else { Basis::Lagrange }
    }

    /// The commitment to a polynomial, given by its coefficients, or in the Lagrange basis by its
    /// values at the powers of the domain's root of unity. Those that are missing count as zeros.
    ///
    /// # Errors
    /// If there are more of them than points.
    pub fn commit(&self, polynomial: &[E::ScalarField]) -> Result<E::G1Affine, Error> {
        openings::commit::<E>(&self.points(), polynomial)
    }

    /// Opens a polynomial at `point`.
    ///
    /// # Errors
    /// If the SRS is too short, or is in the Lagrange basis.
    pub fn open(
        &self,
        polynomial: &[E::ScalarField],
        point: E::ScalarField,
    ) -> Result<OpeningProof<E>, Error> {
        openings::open(&self.powers()?, polynomial, point)
    }

    /// Opens several polynomials at one point, combined by a challenge from `transcript`.
    ///
    /// # Errors
    /// As [`open`](Self::open), and if there is no polynomial, or not one commitment for each.
    pub fn open_batch(
        &self,
        polynomials: &[impl AsRef<[E::ScalarField]>],
        commitments: &[E::G1Affine],
        point: E::ScalarField,
        transcript: impl Transcript<E>,
    ) -> Result<BatchOpeningProof<E>, Error> {
        openings::open_batch(&self.powers()?, polynomials, commitments, point, transcript)
    }

    /// Its points, as the powers of the secret.
    ///
    /// # Errors
    /// If it is in the Lagrange basis.
    pub fn powers(&self) -> Result<&[E::G1Affine], Error> {
        (self.basis() == Basis::Canonical).then_some(self.points()).ok_or(Error::NotCanonical)
    }
}
