//! Reading keys in ark-serialize's format: whole, for a prover, or a share of each list.

mod fields;
mod foreign;
#[cfg(feature = "kzg")]
mod kzg;

#[cfg(feature = "kzg")]
pub use kzg::{read_kzg_parameters, read_kzg_parameters_with_progress};

use crate::{Error, KeyLengths, ProvingKey};
use ark_serialize::Compress;
use fields::{Fields, Wanted};
use foreign::{from_file, from_stream};
use pairing_core::progress::{Callback, Progress, SILENT};
use pairing_core::{Affine, G1Config, Group, PairingEngine};
use std::{fs::File, io::Read, ops::Range};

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
/// As [`read_proving_key`].
pub fn read_proving_key_with_progress<E: PairingEngine>(
    mut reader: impl Read,
    compress: Compress,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<ProvingKey<E>, Error> {
    from_stream::<G1Config<E::Curve>, _>(&mut reader, |input| {
        Ok(Fields { input, compress, progress }.key(Wanted::All)?.0)
    })
}

/// A key without `b_g1_query`, whose other long lists may stray from their subgroups.
pub(crate) fn read_for_proofs<E: PairingEngine>(
    reader: &mut dyn Read,
    compress: Compress,
    progress: Callback<'_>,
) -> Result<ProvingKey<E>, Error> {
    from_stream::<G1Config<E::Curve>, _>(reader, |input| {
        Ok(Fields { input, compress, progress }.key(Wanted::ForProofs)?.0)
    })
}

/// The positions to keep, in a list of this length.
pub type Share<'a> = &'a dyn Fn(usize) -> Range<usize>;

/// Reads a key's file from its start. It keeps and validates only a share of each list that a proof
/// sums over, and returns the lengths of the whole lists too.
///
/// # Errors
/// If the file is cut anywhere, is damaged in what is kept or is of another format, or if the key is
/// forgeable.
pub fn read_key_share<E: PairingEngine>(
    file: &File,
    compress: Compress,
    share: Share<'_>,
    progress: Callback<'_>,
) -> Result<(ProvingKey<E>, KeyLengths), Error> {
    from_file::<G1Config<E::Curve>, _>(file, |input| {
        Fields { input, compress, progress }.key(Wanted::Share(share))
    })
}

/// A share of the list with which a file starts, and the length of the whole list.
///
/// # Errors
/// If the file is cut anywhere, is damaged in what is kept or is of another format.
pub fn read_list_share<G: Group>(
    file: &File,
    compress: Compress,
    share: Share<'_>,
    progress: Callback<'_>,
) -> Result<(Vec<Affine<G>>, usize), Error> {
    from_file::<G, _>(file, |input| {
        Fields { input, compress, progress }.list("bases", Wanted::Share(share))
    })
}
