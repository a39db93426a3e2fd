use super::{random_list, tampered};
use crate::Result;
use crate::progress::{expect_accepted, expect_refused, step};
use ark_ec::pairing::Pairing;
use ark_ff::{Field, UniformRand};
use ark_poly::{DenseUVPolynomial, Polynomial, univariate::DensePolynomial};
use ark_poly_commit::kzg10::{KZG10, Powers, Proof, VerifierKey};
use ark_serialize::{CanonicalSerialize, Compress};
use ark_std::rand::rngs::StdRng;
use pairing_core::PairingEngine;
use pairing_groth16::read_kzg_parameters_with_progress;

type Kzg<E> = KZG10<E, DensePolynomial<<E as Pairing>::ScalarField>>;

/// Commits to a random polynomial of this degree, and opens it at a random point.
pub fn kzg<E: PairingEngine>(degree: usize, rng: &mut StdRng) -> Result<()> {
    let mut bytes = Vec::new();
    step(&format!("Setting up for degree {degree}"), |_| {
        Ok(Kzg::<E>::setup(degree, false, rng)?.serialize_compressed(&mut bytes)?)
    })?;
    let parameters = step("Loading and validating the parameters", |progress| {
        Ok(read_kzg_parameters_with_progress::<E>(&bytes[..], Compress::Yes, progress)?)
    })?;
    let hiding_powers: Vec<_> = parameters.powers_of_gamma_g.into_values().collect();
    let key = VerifierKey {
        g: parameters.powers_of_g[0],
        gamma_g: hiding_powers[0],
        h: parameters.h,
        beta_h: parameters.beta_h,
        prepared_h: parameters.prepared_h,
        prepared_beta_h: parameters.prepared_beta_h,
    };
    let powers = Powers {
        powers_of_g: parameters.powers_of_g.into(),
        powers_of_gamma_g: hiding_powers.into(),
    };

    let polynomial = DensePolynomial::from_coefficients_vec(random_list(degree + 1, rng));
    // The commitment stays hiding after one opening.
    let (commitment, blinding) =
        step("Committing", |_| Ok(Kzg::<E>::commit(&powers, &polynomial, Some(1), Some(rng))?))?;
    let point = E::ScalarField::rand(rng);
    let value = polynomial.evaluate(&point);
    let proof = step("Opening", |_| Ok(Kzg::<E>::open(&powers, &polynomial, point, &blinding)?))?;

    let check = |value, proof| {
        let is_valid = Kzg::<E>::check(&key, &commitment, point, value, &proof);
        is_valid.map(|is_valid| is_valid.then_some(()).ok_or(pairing_groth16::Error::InvalidProof))
    };
    expect_accepted("the opening", check(value, proof)?)?;
    expect_refused("a tampered proof", check(value, Proof { w: tampered(proof.w), ..proof })?)?;
    expect_refused("a wrong input", check(value + E::ScalarField::ONE, proof)?)
}
