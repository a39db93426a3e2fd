//! Committing and opening, over any bases.

use crate::transcript::weights;
use crate::{Error, Transcript};
use ark_ff::AdditiveGroup;
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize};
use pairing_core::{
    G1Config, PairingEngine,
    batch::{Bases, SumError},
};

/// The value of one polynomial at a point, with its proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, CanonicalSerialize, CanonicalDeserialize)]
pub struct OpeningProof<E: PairingEngine> {
    /// The commitment to the quotient by `X - point`.
    pub quotient: E::G1Affine,
    /// The claimed value.
    pub value: E::ScalarField,
}

/// The values of several polynomials at one point, with one proof.
#[derive(Clone, Debug, PartialEq, Eq, CanonicalSerialize, CanonicalDeserialize)]
pub struct BatchOpeningProof<E: PairingEngine> {
    /// The commitment to the quotient of their combination.
    pub quotient: E::G1Affine,
    /// The claimed values.
    pub values: Vec<E::ScalarField>,
}

fn too_short(coefficients: usize, points: usize) -> Error {
    Error::Degree { wanted: coefficients.saturating_sub(1), most: points.saturating_sub(1) }
}

/// [`Srs::commit`](crate::Srs::commit), over the points of an SRS wherever they are kept.
///
/// # Errors
/// If there are more coefficients than points, or if the bases fail.
pub fn commit<E: PairingEngine>(
    points: &impl Bases<G1Config<E::Curve>>,
    polynomial: &[E::ScalarField],
) -> Result<E::G1Affine, Error> {
    // Only the bases judge the length, since on a cluster every rank must reach the sum.
    points.sum(polynomial).map(Into::into).map_err(|error| match error {
        SumError::TooManyScalars { scalars, bases } => too_short(scalars, bases),
        other => other.into(),
    })
}

/// [`Srs::open`](crate::Srs::open), over the points of a canonical SRS.
///
/// # Errors
/// As [`commit`].
pub fn open<E: PairingEngine>(
    powers: &impl Bases<G1Config<E::Curve>>,
    polynomial: &[E::ScalarField],
    point: E::ScalarField,
) -> Result<OpeningProof<E>, Error> {
    // Horner's partial sums are the quotient by X - point, and the last is the value.
    let (mut sums, mut value) = (polynomial.to_vec(), E::ScalarField::ZERO);
    for sum in sums.iter_mut().rev() {
        value = value * point + *sum;
        *sum = value;
    }
    let quotient = commit::<E>(powers, sums.get(1..).unwrap_or_default());
    if polynomial.len() > powers.count() {
        return Err(too_short(polynomial.len(), powers.count()));
    }
    Ok(OpeningProof { quotient: quotient?, value })
}

/// [`Srs::open_batch`](crate::Srs::open_batch), over the points of a canonical SRS.
///
/// # Errors
/// As [`commit`], and if there is no polynomial, or not one commitment for each.
pub fn open_batch<E: PairingEngine>(
    powers: &impl Bases<G1Config<E::Curve>>,
    polynomials: &[impl AsRef<[E::ScalarField]>],
    commitments: &[E::G1Affine],
    point: E::ScalarField,
    transcript: impl Transcript<E>,
) -> Result<BatchOpeningProof<E>, Error> {
    let (zero, polynomials) = (E::ScalarField::ZERO, || polynomials.iter().map(AsRef::as_ref));
    let at_point = |p: &[E::ScalarField]| p.iter().rfold(zero, |sum, c| sum * point + c);
    let values: Vec<_> = polynomials().map(at_point).collect();
    let mut combination = vec![zero; polynomials().map(<[_]>::len).max().unwrap_or(0)];
    for (polynomial, weight) in polynomials().zip(weights(transcript, commitments, point, &values)?)
    {
        combination.iter_mut().zip(polynomial).for_each(|(sum, c)| *sum += weight * c);
    }
    Ok(BatchOpeningProof { quotient: open::<E>(powers, &combination, point)?.quotient, values })
}
