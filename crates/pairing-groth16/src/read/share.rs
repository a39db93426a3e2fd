//! Reading a range of each list of a file, and passing over the rest.

use super::{Lists, Stream, UNUSED_IN_PROOFS, Within, error, naming_formats};
use crate::integers::Lengths;
use crate::progress::Callback;
use crate::{Error, Fault, ProvingKey};
use ark_serialize::Compress;
use pairing_core::{Affine, Group, PairingEngine};
use std::fs::File;
use std::io::{Seek, SeekFrom};
use std::ops::Range;

/// The positions to keep, in a list of this length.
pub type Share<'a> = &'a dyn Fn(usize) -> Range<usize>;

/// A key with only a share of each list that a proof sums over, and the lengths of the whole lists.
///
/// # Errors
/// If the file is cut anywhere, is damaged in what is kept or is of another format, or if the key is
/// forgeable.
pub fn read_key_share<E: PairingEngine>(
    file: &File,
    compress: Compress,
    share: Share<'_>,
    progress: Callback<'_>,
) -> Result<(ProvingKey<E>, Lengths), Error> {
    let mut lists = SomePoints { file, share, lengths: Vec::new() };
    let key: ProvingKey<E> = naming_formats::<E::Curve, _>(&mut &*file, |reader| {
        Stream { reader, compress, progress }.key(&mut lists)
    })?;
    let [a_query, _, b_g2_query, h_query, l_query] = lists.lengths[..] else {
        unreachable!("a key has five queries")
    };
    let gamma_abc_g1 = key.vk.gamma_abc_g1.len();
    Ok((key, Lengths { gamma_abc_g1, a_query, b_g2_query, h_query, l_query }))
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
    let mut lists = SomePoints { file, share, lengths: Vec::new() };
    let points = naming_formats::<G::Curve, _>(&mut &*file, |reader| {
        lists.read(&mut Stream { reader, compress, progress }, "bases")
    })?;
    Ok((points, lists.lengths[0]))
}

struct SomePoints<'a> {
    /// The one that the stream reads.
    file: &'a File,
    share: Share<'a>,
    lengths: Vec<usize>,
}

impl Lists for SomePoints<'_> {
    fn read<G: Group>(
        &mut self,
        stream: &mut Stream<'_>,
        field: &'static str,
    ) -> Result<Vec<Affine<G>>, Error> {
        let (count, size) = (stream.length(field)?, G::serialized_size(stream.compress) as u64);
        let failed = |cause| error(field, None, Fault::Io(cause));
        let start = self.file.stream_position().map_err(failed)?;
        let present = self.file.metadata().map_err(failed)?.len().saturating_sub(start) / size;
        if present < count as u64 {
            return Err(error(field, Some(present as usize), Fault::Cut));
        }
        let kept = if field == UNUSED_IN_PROOFS { 0..0 } else { (self.share)(count) };
        let mut go_to = |index: usize| {
            self.file.seek(SeekFrom::Start(start + index as u64 * size)).map_err(failed)
        };
        go_to(kept.start)?;
        let points = stream.step(field, kept, Within::Subgroup, 0, &mut |_| Ok(()))?;
        go_to(count)?;
        self.lengths.push(count);
        Ok(points)
    }
}
