//! Reading ark-poly-commit's KZG parameters.

use super::fields::{Fields, Wanted};
use super::foreign::from_stream;
use crate::{Error, Fault, Place};
use ark_poly_commit::kzg10::UniversalParams;
use ark_serialize::Compress;
use pairing_core::batch::read::{Arkworks, Input, List, Parsed, PointFormat, Within};
use pairing_core::progress::{Progress, SILENT, Step};
use pairing_core::verifier::check_key_points;
use pairing_core::{Affine, G1Config, Group, PairingEngine};
use std::{collections::BTreeMap, io::Read};

/// [`read_proving_key`](crate::read_proving_key), for ark-poly-commit's KZG parameters.
///
/// # Errors
/// [`Error::Read`], with the list and the index at which they are cut or damaged. A foreign or
/// forgeable file is refused as a proving key is.
pub fn read_kzg_parameters<E: PairingEngine>(
    reader: impl Read,
    compress: Compress,
) -> Result<UniversalParams<E>, Error> {
    read_kzg_parameters_with_progress(reader, compress, SILENT)
}

/// [`read_kzg_parameters`], with a step for each list.
///
/// # Errors
/// As [`read_kzg_parameters`].
pub fn read_kzg_parameters_with_progress<E: PairingEngine>(
    mut reader: impl Read,
    compress: Compress,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<UniversalParams<E>, Error> {
    from_stream::<G1Config<E::Curve>, _>(&mut reader, |input| {
        let fields = &mut Fields { input, compress, progress };
        let powers_of_g = fields.list("powers_of_g", Wanted::All)?.0;
        let powers_of_gamma_g = map(fields, "powers_of_gamma_g")?;
        let (h, beta_h) = (fields.point("h")?, fields.point("beta_h")?);
        check_key_points(&[("h", h), ("beta_h", beta_h)])?;
        Ok(UniversalParams {
            powers_of_g,
            powers_of_gamma_g,
            h,
            beta_h,
            neg_powers_of_h: map(fields, "neg_powers_of_h")?,
            prepared_h: h.into(),
            prepared_beta_h: beta_h.into(),
        })
    })
}

const POWER_SIZE: usize = size_of::<u64>();

/// An entry of a map: a power, and then its point.
struct AfterPower(Arkworks);

impl<G: Group> PointFormat<G> for AfterPower {
    fn size(&self) -> usize {
        POWER_SIZE + PointFormat::<G>::size(&self.0)
    }

    fn parse(&self, entry: &mut [u8]) -> Result<Parsed<G>, Fault> {
        self.0.parse(&mut entry[POWER_SIZE..])
    }

    fn off_curve(&self) -> Fault {
        Fault::NotAPoint
    }
}

/// A reader of a map's entries, which keeps their powers as they pass.
struct Powers<'a, 'b> {
    input: &'a mut Input<'b>,
    entry_size: usize,
    /// The position in the current entry.
    position: usize,
    bytes: Vec<u8>,
}

impl Read for Powers<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let count = self.input.read(buffer)?;
        for &byte in &buffer[..count] {
            if self.position < POWER_SIZE {
                self.bytes.push(byte);
            }
            self.position =
                if self.position + 1 == self.entry_size { 0 } else { self.position + 1 };
        }
        Ok(count)
    }
}

fn map<G: Group>(
    fields: &mut Fields<'_, '_>,
    field: &'static str,
) -> Result<BTreeMap<usize, Affine<G>>, Error> {
    let list = List::whole(field, fields.length(field)?, Within::Subgroup);
    let format = AfterPower(Arkworks(fields.compress));
    let entry_size = PointFormat::<G>::size(&format);
    let mut powers =
        Powers { input: &mut fields.input, entry_size, position: 0, bytes: Vec::new() };
    let points = Step::Reading(field)
        .run(fields.progress, |report| Input::stream(&mut powers).list(&format, list, report))?;
    let mut ascending = Vec::with_capacity(points.len());
    for (index, &bytes) in powers.bytes.as_chunks().0.iter().enumerate() {
        let power = usize::try_from(u64::from_le_bytes(bytes)).ok();
        let power = power.filter(|power| Some(power) > ascending.last());
        ascending.push(power.ok_or(Place::at(field, index).refuse(Fault::Misplaced))?);
    }
    Ok(ascending.into_iter().zip(points).collect())
}
