//! Reading keys as a stream, and validating their points.

mod for_proofs;
mod foreign;
mod share;

pub(crate) use for_proofs::read_for_proofs;
pub use share::{Share, read_key_share, read_list_share};

use crate::progress::{Callback, Progress, SILENT, Step};
use crate::{Error, Fault, Place, ProvingKey, VerifyingKey, verifying};
use ark_serialize::Compress;
use foreign::naming_formats;
use pairing_core::internal::{decode_points, first_invalid, map_chunks};
use pairing_core::{Affine, Group, PairingEngine};
use std::io::Read;
use std::ops::Range;
#[cfg(feature = "kzg")]
use {
    ark_poly_commit::kzg10::UniversalParams, pairing_core::verifier::check_key_points,
    std::collections::BTreeMap,
};

/// Reads what `ProvingKey::deserialize_with_mode` reads with validation, and no byte more. It reads
/// in large blocks, so `reader` needs no buffer, and it takes memory only for points that are there.
///
/// # Errors
/// [`Error::Read`], with the list and the index at which the key is cut or damaged.
/// [`Error::ForeignFormat`] for a file of snarkjs or gnark, and [`Error::ForgeableKey`] or
/// [`Error::InvalidVerifyingKey`] for a key under which anyone can forge.
pub fn read_proving_key<E: PairingEngine>(
    reader: impl Read,
    compress: Compress,
) -> Result<ProvingKey<E>, Error> {
    read_proving_key_with_progress(reader, compress, SILENT)
}

/// [`read_proving_key`], with a step for each list.
///
/// # Errors
/// The same.
pub fn read_proving_key_with_progress<E: PairingEngine>(
    mut reader: impl Read,
    compress: Compress,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<ProvingKey<E>, Error> {
    naming_formats::<E::Curve, _>(&mut reader, |reader| {
        Stream { reader, compress, progress }.key(&mut AllPoints)
    })
}

/// What is kept of a key's long lists.
trait Lists {
    fn read<G: Group>(
        &mut self,
        stream: &mut Stream<'_>,
        field: &'static str,
    ) -> Result<Vec<Affine<G>>, Error>;
}

struct AllPoints;

impl Lists for AllPoints {
    fn read<G: Group>(
        &mut self,
        stream: &mut Stream<'_>,
        field: &'static str,
    ) -> Result<Vec<Affine<G>>, Error> {
        stream.list(field)
    }
}

/// What each point of a list must lie in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Within {
    Curve,
    Subgroup,
}

const UNUSED_IN_PROOFS: &str = "b_g1_query";

/// [`read_proving_key`], for ark-poly-commit's KZG parameters.
///
/// # Errors
/// [`Error::Read`], with the list and the index at which they are cut or damaged. A foreign or
/// forgeable file is refused as a proving key is.
#[cfg(feature = "kzg")]
pub fn read_kzg_parameters<E: PairingEngine>(
    reader: impl Read,
    compress: Compress,
) -> Result<UniversalParams<E>, Error> {
    read_kzg_parameters_with_progress(reader, compress, SILENT)
}

/// [`read_kzg_parameters`], with a step for each list.
///
/// # Errors
/// The same.
#[cfg(feature = "kzg")]
pub fn read_kzg_parameters_with_progress<E: PairingEngine>(
    mut reader: impl Read,
    compress: Compress,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<UniversalParams<E>, Error> {
    naming_formats::<E::Curve, _>(&mut reader, |reader| {
        Stream { reader, compress, progress }.kzg_parameters()
    })
}

struct Stream<'a> {
    reader: &'a mut dyn Read,
    compress: Compress,
    progress: Callback<'a>,
}

/// A fault, after the index of the entry that has it.
type Located = (usize, Fault);

fn error(field: &'static str, index: Option<usize>, fault: Fault) -> Error {
    Error::Read { place: Place { field, index }, fault }
}

impl Stream<'_> {
    fn key<E: PairingEngine>(&mut self, lists: &mut impl Lists) -> Result<ProvingKey<E>, Error> {
        let vk = VerifyingKey {
            alpha_g1: self.point("vk.alpha_g1")?,
            beta_g2: self.point("vk.beta_g2")?,
            gamma_g2: self.point("vk.gamma_g2")?,
            delta_g2: self.point("vk.delta_g2")?,
            gamma_abc_g1: self.list("vk.gamma_abc_g1")?,
        };
        verifying::check_points(&vk)?;
        Ok(ProvingKey {
            vk,
            beta_g1: self.point("beta_g1")?,
            delta_g1: self.point("delta_g1")?,
            a_query: lists.read(self, "a_query")?,
            b_g1_query: lists.read(self, UNUSED_IN_PROOFS)?,
            b_g2_query: lists.read(self, "b_g2_query")?,
            h_query: lists.read(self, "h_query")?,
            l_query: lists.read(self, "l_query")?,
        })
    }

    #[cfg(feature = "kzg")]
    fn kzg_parameters<E: PairingEngine>(&mut self) -> Result<UniversalParams<E>, Error> {
        let powers_of_g = self.list("powers_of_g")?;
        let powers_of_gamma_g = self.map("powers_of_gamma_g")?;
        let (h, beta_h) = (self.point("h")?, self.point("beta_h")?);
        check_key_points(&[("h", h), ("beta_h", beta_h)])?;
        Ok(UniversalParams {
            powers_of_g,
            powers_of_gamma_g,
            h,
            beta_h,
            neg_powers_of_h: self.map("neg_powers_of_h")?,
            prepared_h: h.into(),
            prepared_beta_h: beta_h.into(),
        })
    }

    /// The next `count` entries of `size` bytes.
    fn bytes(&mut self, count: usize, size: usize) -> Result<Vec<u8>, Located> {
        let mut bytes = Vec::with_capacity(count * size);
        match self.reader.take((count * size) as u64).read_to_end(&mut bytes) {
            Ok(length) if length == count * size => Ok(bytes),
            Ok(length) => Err((length / size, Fault::Cut)),
            Err(error) => Err((bytes.len() / size, Fault::Io(error))),
        }
    }

    fn point<G: Group>(&mut self, field: &'static str) -> Result<Affine<G>, Error> {
        let points = self.entries(1, Within::Subgroup, 0, &mut |_| Ok(()), &|_| ());
        points.map(|points| points[0]).map_err(|(_, fault)| error(field, None, fault))
    }

    fn list<G: Group>(&mut self, field: &'static str) -> Result<Vec<Affine<G>>, Error> {
        self.counted(field, 0, &mut |_| Ok(()))
    }

    #[cfg(feature = "kzg")]
    fn map<G: Group>(&mut self, field: &'static str) -> Result<BTreeMap<usize, Affine<G>>, Error> {
        let mut powers = Vec::new();
        let points = self.counted(field, size_of::<u64>(), &mut |bytes| {
            let power = usize::try_from(integer(bytes)).ok().filter(|p| Some(p) > powers.last());
            powers.push(power.ok_or(Fault::Misplaced)?);
            Ok(())
        })?;
        Ok(powers.into_iter().zip(points).collect())
    }

    /// A length, and then so many entries.
    fn counted<G: Group>(
        &mut self,
        field: &'static str,
        prefix: usize,
        take_prefix: &mut dyn FnMut(&[u8]) -> Result<(), Fault>,
    ) -> Result<Vec<Affine<G>>, Error> {
        let count = self.length(field)?;
        self.step(field, 0..count, Within::Subgroup, prefix, take_prefix)
    }

    fn length(&mut self, field: &'static str) -> Result<usize, Error> {
        let length =
            self.bytes(1, size_of::<u64>()).map_err(|(_, fault)| error(field, None, fault))?;
        Ok(usize::try_from(integer(&length)).unwrap_or(usize::MAX))
    }

    /// The next entries, which have these positions in their list.
    fn step<G: Group>(
        &mut self,
        field: &'static str,
        positions: Range<usize>,
        within: Within,
        prefix: usize,
        take_prefix: &mut dyn FnMut(&[u8]) -> Result<(), Fault>,
    ) -> Result<Vec<Affine<G>>, Error> {
        Step::Reading(field)
            .run(self.progress, |report| {
                self.entries(positions.len(), within, prefix, take_prefix, report)
            })
            .map_err(|(index, fault)| error(field, Some(positions.start + index), fault))
    }

    /// Points, each after a `prefix` of bytes.
    fn entries<G: Group>(
        &mut self,
        count: usize,
        within: Within,
        prefix: usize,
        take_prefix: &mut dyn FnMut(&[u8]) -> Result<(), Fault>,
        report: &dyn Fn(f64),
    ) -> Result<Vec<Affine<G>>, Located> {
        /// The points that are decoded together, and the more that are validated together.
        const DECODED: usize = 1 << 12;
        const VALIDATED: usize = 1 << 17;

        let (size, mut points) = (prefix + G::serialized_size(self.compress), Vec::new());
        let mut valid = 0;
        while points.len() < count {
            let (start, length) = (points.len(), DECODED.min(count - points.len()));
            let bytes = self.bytes(length, size).map_err(|(i, fault)| (start + i, fault))?;
            let mut encodings = Vec::with_capacity(length);
            for (entry, index) in bytes.chunks(size).zip(start..) {
                take_prefix(&entry[..prefix]).map_err(|fault| (index, fault))?;
                encodings.push(&entry[prefix..]);
            }
            if points.capacity() < start + length {
                // The length is not trusted: the list doubles as points arrive, and ends exact.
                points.reserve_exact(start.max(length).min(count - start));
            }
            decode_points(&encodings, self.compress, &mut points)
                .map_err(|(index, _)| (index, Fault::NotAPoint))?;
            if within == Within::Curve {
                check_curve(&points[start..]).map_err(|(i, fault)| (start + i, fault))?;
            } else if points.len() == count.min(valid + VALIDATED) {
                validate(&points[valid..]).map_err(|(i, fault)| (valid + i, fault))?;
                valid = points.len();
            }
            report(length as f64 / count as f64);
        }
        Ok(points)
    }
}

fn integer(bytes: &[u8]) -> u64 {
    u64::from_le_bytes(bytes.try_into().expect("eight bytes were read"))
}

fn check_curve<G: Group>(points: &[Affine<G>]) -> Result<(), Located> {
    const SHARE: usize = 512;

    let is_off = |point: &Affine<G>| !point.is_on_curve();
    if !map_chunks(points, SHARE, &|part| part.iter().any(is_off)).contains(&true) {
        return Ok(());
    }
    Err((points.iter().take_while(|point| !is_off(point)).count(), Fault::NotAPoint))
}

fn validate<G: Group>(points: &[Affine<G>]) -> Result<(), Located> {
    match first_invalid(points) {
        None => Ok(()),
        Some(index) if points[index].is_on_curve() => Err((index, Fault::OutsideSubgroup)),
        Some(index) => Err((index, Fault::NotAPoint)),
    }
}
