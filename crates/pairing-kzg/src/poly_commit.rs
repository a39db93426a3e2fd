//! Conversions to and from ark-poly-commit's parameters.

use crate::{Error, Srs, VerifyingKey};
use ark_poly_commit::kzg10::UniversalParams;
use pairing_core::{Affine, PairingEngine};
use std::collections::BTreeMap;

/// An SRS has no second generator and no negative powers, so the parameters serve neither for hiding
/// commitments nor for Sonic's degree bounds. That generator becomes the identity, with the two powers
/// that `trim` reads for a hiding bound of 0.
///
/// It fails for an SRS in the Lagrange basis, and for a key with the identity or a secret of 1 or -1.
impl<E: PairingEngine> TryFrom<Srs<E>> for UniversalParams<E> {
    type Error = Error;

    fn try_from(srs: Srs<E>) -> Result<Self, Error> {
        srs.powers()?;
        srs.key.refuse_if_forgeable()?;
        let [h, beta_h] = srs.key.g2();
        Ok(Self {
            powers_of_g: srs.points,
            powers_of_gamma_g: BTreeMap::from([0, 1].map(|power| (power, Affine::identity()))),
            h,
            beta_h,
            neg_powers_of_h: BTreeMap::new(),
            prepared_h: srs.key.h,
            prepared_beta_h: srs.key.secret_h,
        })
    }
}

/// Keeps the powers in G1 and the key. As in arkworks, the points are those that a validating reader
/// gave, and are not tested again. It fails if there are none.
impl<E: PairingEngine> TryFrom<UniversalParams<E>> for Srs<E> {
    type Error = Error;

    fn try_from(
        UniversalParams { powers_of_g, h, beta_h, .. }: UniversalParams<E>,
    ) -> Result<Self, Error> {
        let g = powers_of_g.first().copied().unwrap_or_default();
        Self::new_unchecked(powers_of_g, VerifyingKey::new_unchecked(g, [h, beta_h]))
    }
}
