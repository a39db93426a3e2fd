//! The fields of a key, one after another.

use super::Share;
use crate::shares::FIELDS;
use crate::{Error, KeyLengths, Place, ProvingKey, VerifyingKey, verifying};
use ark_ec::AffineRepr;
use ark_ff::Field;
use ark_serialize::Compress;
use pairing_core::batch::read::{Arkworks, Input, List, Within};
use pairing_core::progress::{Callback, Step};
use pairing_core::{Affine, G1Config, Group, PairingEngine};

/// What is wanted of a list.
#[derive(Clone, Copy)]
pub(super) enum Wanted<'a> {
    /// Every point, in its subgroup.
    All,
    /// Every point, on its curve. That is enough for a prover that projects its sums.
    ForProofs,
    /// Some points, in their subgroup.
    Share(Share<'a>),
}

pub(super) struct Fields<'a, 'b> {
    pub input: Input<'b>,
    pub compress: Compress,
    pub progress: Callback<'a>,
}

impl Fields<'_, '_> {
    /// The key, and the lengths that its lists have in the file.
    pub fn key<E: PairingEngine>(
        &mut self,
        wanted: Wanted<'_>,
    ) -> Result<(ProvingKey<E>, KeyLengths), Error> {
        let [alpha, beta, gamma, delta, gamma_abc, beta_g1, delta_g1, a, b_g1, b_g2, h, l] =
            FIELDS.map(|field| field.name);
        let vk = VerifyingKey {
            alpha_g1: self.point(alpha)?,
            beta_g2: self.point(beta)?,
            gamma_g2: self.point(gamma)?,
            delta_g2: self.point(delta)?,
            gamma_abc_g1: self.list(gamma_abc, Wanted::All)?.0,
        };
        verifying::check_points(&vk)?;
        let (beta_g1, delta_g1) = (self.point(beta_g1)?, self.point(delta_g1)?);
        let (a_query, a_length) = self.list(a, wanted)?;
        // No proof uses this list.
        let b_g1_query = match wanted {
            Wanted::All => self.list(b_g1, wanted)?.0,
            Wanted::ForProofs => {
                self.list::<G1Config<E::Curve>>(b_g1, wanted).map(|_| Vec::new())?
            }
            Wanted::Share(_) => self.list(b_g1, Wanted::Share(&|_| 0..0))?.0,
        };
        // Over the target field the curve has `r^2` points of order `r`, so no multiple projects.
        let is_untwisted = <E::G2Affine as AffineRepr>::BaseField::extension_degree()
            == E::TargetField::extension_degree();
        let (b_g2_query, b_length) = match wanted {
            Wanted::ForProofs if is_untwisted => self.list(b_g2, Wanted::All)?,
            _ => self.list(b_g2, wanted)?,
        };
        let ((h_query, h_length), (l_query, l_length)) =
            (self.list(h, wanted)?, self.list(l, wanted)?);
        Ok((
            ProvingKey { vk, beta_g1, delta_g1, a_query, b_g1_query, b_g2_query, h_query, l_query },
            KeyLengths {
                a_query: a_length,
                b_g2_query: b_length,
                h_query: h_length,
                l_query: l_length,
            },
        ))
    }

    pub fn point<G: Group>(&mut self, field: &'static str) -> Result<Affine<G>, Error> {
        Ok(self.input.point(&Arkworks(self.compress), Place::of(field), Within::Subgroup)?)
    }

    pub fn length(&mut self, field: &'static str) -> Result<usize, Error> {
        let length = u64::from_le_bytes(self.input.array(Place::of(field))?);
        Ok(usize::try_from(length).unwrap_or(usize::MAX))
    }

    /// The points that are wanted, and the length of the whole list.
    pub fn list<G: Group>(
        &mut self,
        field: &'static str,
        wanted: Wanted<'_>,
    ) -> Result<(Vec<Affine<G>>, usize), Error> {
        let length = self.length(field)?;
        let mut list = List::whole(field, length, Within::Subgroup);
        match wanted {
            Wanted::All => {}
            Wanted::ForProofs => list.within = Within::Curve,
            Wanted::Share(share) => list.kept = share(length),
        }
        let points = Step::Reading(field)
            .run(self.progress, |report| self.input.list(&Arkworks(self.compress), list, report))?;
        Ok((points, length))
    }
}
