//! The conversion to ark-poly-commit's parameters.

use super::Srs;
use crate::{Error, GnarkEngine};
use ark_poly_commit::kzg10::UniversalParams;
use pairing_core::Affine;
use std::collections::BTreeMap;

/// Gnark's SRS has no second generator and no negative powers, so the parameters serve neither for
/// hiding commitments nor for Sonic's degree bounds. That generator becomes the identity, with the
/// two powers that `trim` reads for a hiding bound of 0.
///
/// It fails for an SRS in the Lagrange basis, and for a key with the identity or a secret of 1 or -1.
impl<E: GnarkEngine> TryFrom<Srs<E>> for UniversalParams<E> {
    type Error = Error;

    fn try_from(srs: Srs<E>) -> Result<Self, Error> {
        srs.check_canonical()?;
        srs.key.check()?;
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
