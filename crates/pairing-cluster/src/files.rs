//! Opening one file on every rank.

use crate::{Cluster, Error};
use ark_serialize::Compress;
use pairing_core::internal::Curve;
use pairing_groth16::internal::Share;
use sha2::{Digest, Sha256};
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

/// The error of a file.
pub fn at<E: Into<Box<dyn std::error::Error + Send + Sync>>>(path: &Path) -> impl Fn(E) -> Error {
    move |cause| Error::File { path: path.into(), cause: cause.into() }
}

/// How a call names the curve and the encoding of its file.
pub fn kind<C: Curve>(compress: Compress) -> String {
    format!(
        "{} on {}",
        if compress == Compress::Yes { "compressed" } else { "uncompressed" },
        C::NAME
    )
}

impl Cluster {
    /// Reads this rank's share of a file, once all ranks have shown that they read the same `what`
    /// from copies of one file.
    pub(crate) fn read<T, E: std::error::Error + Send + Sync + 'static>(
        &self,
        what: &str,
        path: &Path,
        read: impl FnOnce(File, Share<'_>) -> Result<T, E>,
    ) -> Result<T, Error> {
        self.begin(format!("loads {what}"))?;
        let opened = File::open(path).and_then(|mut file| Ok((fingerprint(&mut file)?, file)));
        let (fingerprint, file) = self.agree(opened.map_err(at(path)))?;
        self.begin(format!("has a file of {fingerprint}"))?;
        self.agree(
            read(file, &|length| self.transport.share(self.rank(), length)).map_err(at(path)),
        )
    }
}

/// The size of a file, and a hash of blocks that are spread evenly from its start to its end. To
/// read all of it would cost each rank what sharing saves.
fn fingerprint(file: &mut File) -> io::Result<String> {
    const BLOCKS: u64 = 256;
    const BLOCK_BYTES: u64 = 4096;

    if !file.metadata()?.is_file() {
        return Err(io::Error::other(
            "not a regular file, which each rank needs to find its share",
        ));
    }
    let (size, mut blocks) = (file.metadata()?.len(), Vec::new());
    for block in 0..BLOCKS {
        file.seek(SeekFrom::Start(size.saturating_sub(BLOCK_BYTES) * block / (BLOCKS - 1)))?;
        file.take(BLOCK_BYTES).read_to_end(&mut blocks)?;
    }
    file.rewind()?;
    Ok(format!("{size} bytes with the fingerprint {:x}", Sha256::digest(blocks)))
}
