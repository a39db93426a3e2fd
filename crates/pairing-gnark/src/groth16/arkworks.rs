//! Conversions to and from ark-groth16's types, whose points are tested on the way in.

use super::key::{BASES, G1_FIELDS, G2_FIELDS};
use super::{Proof, VerifyingKey};
use crate::encoding::Codec;
use crate::encoding::points::FLAGGED;
use crate::{Error, GnarkEngine, Place};
use pairing_core::batch::read::{Parsed, Refusal, Scattered, Within};
use pairing_core::{Affine, Group};

fn tested<G: Group>(
    places: impl IntoIterator<Item = Place>,
    points: &[Affine<G>],
) -> Result<Vec<Affine<G>>, Refusal> {
    let mut fields = Scattered::default();
    points.iter().zip(places).for_each(|(&point, place)| fields.push(Parsed::Whole(point), place));
    fields.finish(FLAGGED, Within::Subgroup)
}

fn key_of<E: GnarkEngine>(
    key: &ark_groth16::VerifyingKey<E>,
    [beta, delta]: [E::G1Affine; 2],
) -> Result<VerifyingKey<E>, Error> {
    let convert = || {
        VerifyingKey::new(
            &tested(G1_FIELDS.map(Place::of), &[key.alpha_g1, beta, delta])?,
            &tested(G2_FIELDS.map(Place::of), &[key.beta_g2, key.gamma_g2, key.delta_g2])?,
            tested((0..).map(|index| Place::at(BASES, index)), &key.gamma_abc_g1)?,
            Vec::new(),
        )
    };
    convert().map_err(|refusal| Error::malformed(refusal, VerifyingKey::<E>::NAME, None))
}

/// Gnark's key also holds beta and delta in G1, which no verifier uses. They become the identity.
impl<E: GnarkEngine> TryFrom<&ark_groth16::VerifyingKey<E>> for VerifyingKey<E> {
    type Error = Error;

    fn try_from(key: &ark_groth16::VerifyingKey<E>) -> Result<Self, Error> {
        key_of(key, [Affine::identity(); 2])
    }
}

/// With beta and delta in G1 too.
impl<E: GnarkEngine> TryFrom<&ark_groth16::ProvingKey<E>> for VerifyingKey<E> {
    type Error = Error;

    fn try_from(key: &ark_groth16::ProvingKey<E>) -> Result<Self, Error> {
        key_of(&key.vk, [key.beta_g1, key.delta_g1])
    }
}

impl<E: GnarkEngine> TryFrom<&VerifyingKey<E>> for ark_groth16::VerifyingKey<E> {
    type Error = Error;

    fn try_from(key: &VerifyingKey<E>) -> Result<Self, Error> {
        key.commitments.is_empty().then(|| key.plain.clone()).ok_or(Error::HasCommitments)
    }
}

impl<E: GnarkEngine> TryFrom<&ark_groth16::Proof<E>> for Proof<E> {
    type Error = Error;

    fn try_from(proof: &ark_groth16::Proof<E>) -> Result<Self, Error> {
        let convert = || {
            let g1 = tested(["Ar", "Krs"].map(Place::of), &[proof.a, proof.c])?;
            Self::new(
                &[g1[0], g1[1], Affine::identity()],
                tested([Place::of("Bs")], &[proof.b])?[0],
            )
        };
        convert().map_err(|refusal| Error::malformed(refusal, Self::NAME, None))
    }
}

impl<E: GnarkEngine> TryFrom<&Proof<E>> for ark_groth16::Proof<E> {
    type Error = Error;

    fn try_from(proof: &Proof<E>) -> Result<Self, Error> {
        proof.commitments.is_empty().then(|| proof.plain()).ok_or(Error::HasCommitments)
    }
}
