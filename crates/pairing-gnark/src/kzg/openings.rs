//! Opening commitments, and verifying openings: `e(C - value G + point Q, H) = e(Q, t H)`.

use super::{Srs, VerifyingKey};
use crate::encoding::{Codec, Decoder, Encoder, element_bytes, points};
use crate::error::Refusal;
use crate::{Error, Gnark, GnarkEngine, Place};
use ark_ec::VariableBaseMSM;
use ark_ec::pairing::Pairing;
use ark_ff::{AdditiveGroup, Field, PrimeField, Zero};
use ark_serialize::{Compress, Valid};
use ark_std::rand::{CryptoRng, RngCore};
use pairing_core::verifier::Equation;
use sha2::Digest;
use std::io;
use std::iter::{from_fn, once, successors};

/// The value of one polynomial at a point, with its proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpeningProof<E: GnarkEngine> {
    /// The commitment to the quotient, which gnark calls `H`.
    pub quotient: E::G1Affine,
    /// The claimed value.
    pub value: E::ScalarField,
}

/// The values of several polynomials at one point, with one proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BatchOpeningProof<E: GnarkEngine> {
    /// The commitment to the quotient of their combination.
    pub quotient: E::G1Affine,
    /// The claimed values.
    pub values: Vec<E::ScalarField>,
}

/// A commitment, a point, and the opening there.
pub type Claim<E> = (<E as Pairing>::G1Affine, <E as Pairing>::ScalarField, OpeningProof<E>);

impl<E: GnarkEngine> Srs<E> {
    /// Opens a polynomial at `point`, as gnark-crypto's `Open`.
    ///
    /// # Errors
    /// If the SRS is too short, or is in the Lagrange basis.
    pub fn open(
        &self,
        polynomial: &[E::ScalarField],
        point: E::ScalarField,
    ) -> Result<OpeningProof<E>, Error> {
        self.check_canonical()?;
        self.check_length(polynomial.len())?;
        // Horner's partial sums are the quotient by X - point, and the last is the value.
        let (mut sums, mut value) = (polynomial.to_vec(), E::ScalarField::ZERO);
        for sum in sums.iter_mut().rev() {
            value = value * point + *sum;
            *sum = value;
        }
        Ok(OpeningProof { quotient: self.commit(sums.get(1..).unwrap_or_default())?, value })
    }

    /// Opens several polynomials at one point, as gnark-crypto's `BatchOpenSinglePoint`. The hash
    /// function `H` combines them, from their commitments and values and from `transcript`.
    ///
    /// # Errors
    /// As [`open`](Self::open), and if there is no polynomial, or not one commitment for each.
    pub fn open_batch<H: Digest>(
        &self,
        polynomials: &[impl AsRef<[E::ScalarField]>],
        commitments: &[E::G1Affine],
        point: E::ScalarField,
        transcript: &[u8],
    ) -> Result<BatchOpeningProof<E>, Error> {
        let polynomials = || polynomials.iter().map(AsRef::as_ref);
        let at_point =
            |p: &[E::ScalarField]| p.iter().rfold(E::ScalarField::ZERO, |sum, c| sum * point + c);
        let values: Vec<_> = polynomials().map(at_point).collect();
        let weights = weights::<E, H>(commitments, &values, point, transcript)?;
        let mut combination = vec![Zero::zero(); polynomials().map(<[_]>::len).max().unwrap_or(0)];
        for (polynomial, weight) in polynomials().zip(weights) {
            combination.iter_mut().zip(polynomial).for_each(|(sum, c)| *sum += weight * c);
        }
        Ok(BatchOpeningProof { quotient: self.open(&combination, point)?.quotient, values })
    }
}

/// The powers of gnark-crypto's challenge `gamma`.
fn weights<E: GnarkEngine, H: Digest>(
    commitments: &[E::G1Affine],
    values: &[E::ScalarField],
    point: E::ScalarField,
    transcript: &[u8],
) -> Result<impl Iterator<Item = E::ScalarField> + Clone, Error> {
    if commitments.len() != values.len() {
        return Err(Error::BatchLengths { commitments: commitments.len(), others: values.len() });
    } else if values.is_empty() {
        return Err(Error::EmptyBatch);
    }
    let mut hash = H::new_with_prefix("gamma").chain_update(element_bytes(&point));
    commitments.iter().for_each(|commitment| hash.update(commitment.to_gnark(Compress::No)));
    values.iter().for_each(|value| hash.update(element_bytes(value)));
    let gamma = E::ScalarField::from_be_bytes_mod_order(&hash.chain_update(transcript).finalize());
    Ok(successors(Some(Field::ONE), move |&power| Some(power * gamma)))
}

/// Few enough points at a time that their test or their MSM stays within 16 MiB.
fn blocks<T>(mut items: impl Iterator<Item = T>) -> impl Iterator<Item = Vec<T>> {
    const POINTS: usize = 1 << 13;
    from_fn(move || Some(items.by_ref().take(POINTS).collect()).filter(|b: &Vec<T>| !b.is_empty()))
}

fn all_in_group<'a, E: GnarkEngine>(points: impl Iterator<Item = &'a E::G1Affine>) -> bool {
    blocks(points).all(|block| Valid::batch_check(block.into_iter()).is_ok())
}

/// Each of these takes a commitment or a quotient outside G1 for an invalid opening.
impl<E: GnarkEngine> VerifyingKey<E> {
    /// Verifies that the committed polynomial has the claimed value at `point`.
    ///
    /// # Errors
    /// [`Error::InvalidProof`]. Also if anyone can forge under the key.
    pub fn check_opening(
        &self,
        commitment: E::G1Affine,
        point: E::ScalarField,
        proof: &OpeningProof<E>,
    ) -> Result<(), Error> {
        self.verify(commitment, point, proof)?.then_some(()).ok_or(Error::InvalidProof)
    }

    /// Verifies what [`Srs::open_batch`] made, as gnark-crypto's `BatchVerifySinglePoint`.
    ///
    /// # Errors
    /// [`Error::InvalidProof`]. Also if the key is forgeable, or if there is no value, or not one
    /// commitment for each.
    pub fn check_batch_opening<H: Digest>(
        &self,
        commitments: &[E::G1Affine],
        point: E::ScalarField,
        proof: &BatchOpeningProof<E>,
        transcript: &[u8],
    ) -> Result<(), Error> {
        let is_valid = self.verify_batch::<H>(commitments, point, proof, transcript)?;
        is_valid.then_some(()).ok_or(Error::InvalidProof)
    }

    /// [`check_opening`](Self::check_opening), where an invalid opening gives `Ok(false)`.
    ///
    /// # Errors
    /// If anyone can forge under the key: it has the identity, or its secret is 1 or -1.
    pub fn verify(
        &self,
        commitment: E::G1Affine,
        point: E::ScalarField,
        proof: &OpeningProof<E>,
    ) -> Result<bool, Error> {
        self.verify_sum(&[commitment], once(Field::ONE), point, proof)
    }

    /// [`check_batch_opening`](Self::check_batch_opening), where an invalid opening gives `Ok(false)`.
    ///
    /// # Errors
    /// If the key is forgeable, or if there is no value, or not one commitment for each.
    pub fn verify_batch<H: Digest>(
        &self,
        commitments: &[E::G1Affine],
        point: E::ScalarField,
        proof: &BatchOpeningProof<E>,
        transcript: &[u8],
    ) -> Result<bool, Error> {
        let weights = weights::<E, H>(commitments, &proof.values, point, transcript)?;
        let value = weights.clone().zip(&proof.values).map(|(weight, value)| weight * value).sum();
        self.verify_sum(
            commitments,
            weights,
            point,
            &OpeningProof { quotient: proof.quotient, value },
        )
    }

    /// Verifies openings at any points, as gnark-crypto's `BatchVerifyMultiPoints`, in at most 16 MiB
    /// beside the claims. Hundreds of them share two pairings. Whoever made them must not be able to
    /// predict `rng`.
    ///
    /// # Errors
    /// [`Error::InvalidProofs`] names the invalid ones. Also if there are none, or if the key is
    /// forgeable.
    pub fn verify_many(
        &self,
        claims: &[Claim<E>],
        rng: &mut (impl RngCore + CryptoRng),
    ) -> Result<(), Error> {
        fn points_of<E: GnarkEngine>(claim: &Claim<E>) -> impl Iterator<Item = &E::G1Affine> {
            [&claim.0, &claim.2.quotient].into_iter()
        }

        self.check()?;
        let none_is_outside = all_in_group::<E>(claims.iter().flat_map(points_of));
        let equations = |index: usize| {
            let claim @ (commitment, point, proof) = &claims[index];
            let equation = Equation::<E>::new()
                .pair(*commitment, &self.h)
                .scaled_pair(-proof.value, self.g, &self.h)
                .scaled_pair(*point, proof.quotient, &self.h)
                .pair(-proof.quotient, &self.secret_h);
            (none_is_outside || all_in_group::<E>(points_of(claim))).then(|| vec![equation])
        };
        crate::batch::verify(claims.len(), &equations, None, rng)
    }

    fn verify_sum(
        &self,
        commitments: &[E::G1Affine],
        weights: impl Iterator<Item = E::ScalarField>,
        point: E::ScalarField,
        &OpeningProof { quotient, value }: &OpeningProof<E>,
    ) -> Result<bool, Error> {
        self.check()?;
        if !all_in_group::<E>(commitments.iter().chain([&quotient])) {
            return Ok(false);
        }
        let terms = commitments.iter().copied().zip(weights);
        let msm = |terms: Vec<_>| {
            let (points, scalars): (Vec<_>, Vec<_>) = terms.into_iter().unzip();
            E::G1::msm_unchecked(&points, &scalars)
        };
        let sum: E::G1 = blocks(terms.chain([(self.g, -value), (quotient, point)])).map(msm).sum();
        let miller = E::multi_miller_loop([sum.into(), -quotient], [&self.h, &self.secret_h]);
        Ok(E::final_exponentiation(miller).is_some_and(|product| product.is_zero()))
    }
}

impl<E: GnarkEngine> Codec for OpeningProof<E> {
    const NAME: &str = "opening proof";

    fn decode(decoder: &mut Decoder<'_>) -> Result<Self, Refusal> {
        let quotient = points::point(decoder, "H")?;
        Ok(Self { quotient, value: decoder.element(Place::of("ClaimedValue"))? })
    }

    fn encode(&self, encoder: &mut Encoder<'_>) -> io::Result<()> {
        encoder.point(&self.quotient)?;
        encoder.element(&self.value)
    }
}

impl<E: GnarkEngine> Codec for BatchOpeningProof<E> {
    const NAME: &str = "batch opening proof";

    fn decode(decoder: &mut Decoder<'_>) -> Result<Self, Refusal> {
        let quotient = points::point(decoder, "H")?;
        Ok(Self { quotient, values: decoder.elements("ClaimedValues")? })
    }

    fn encode(&self, encoder: &mut Encoder<'_>) -> io::Result<()> {
        encoder.point(&self.quotient)?;
        encoder.elements(&self.values)
    }
}
