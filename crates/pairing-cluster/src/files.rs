//! Opening one file on every rank.

use crate::fingerprint::fingerprint;
use crate::{Cluster, Error};
use ark_serialize::Compress;
use pairing_groth16::shares::Share;
use std::fs::File;
use std::io;
use std::path::Path;
use std::time::SystemTime;

/// The error of a file.
pub fn at<E: Into<Box<dyn std::error::Error + Send + Sync>>>(path: &Path) -> impl Fn(E) -> Error {
    move |cause| Error::File { path: path.into(), cause: cause.into() }
}

/// How a call names the curve and the encoding of its file.
pub fn kind(curve: &str, compress: Compress) -> String {
    format!("{} on {curve}", if compress == Compress::Yes { "compressed" } else { "uncompressed" })
}

impl Cluster {
    /// Reads this rank's share of a file, once all ranks have shown that they read the same `what`
    /// from the same bytes. It returns their fingerprint too, by which later calls name the file.
    pub(crate) fn read<T, E: std::error::Error + Send + Sync + 'static>(
        &self,
        what: &str,
        path: &Path,
        read: impl FnOnce(&File, Share<'_>) -> Result<T, E>,
    ) -> Result<(T, String), Error> {
        self.begin(format!("loads {what}"))?;
        let opened = File::open(path).and_then(|file| Ok((version(&file)?, file)));
        let (first_version, file) = self.agree(opened.map_err(at(path)))?;
        let fingerprint = match self.ranks() {
            // A rank that is alone has no other copy to compare with.
            1 => String::new(),
            _ => self.agree(fingerprint(&file, &self.progress).map_err(at(path)))?,
        };
        self.begin(format!("has a file of {fingerprint}"))?;

        let share = read(&file, &|length| self.transport.share(self.rank(), length));
        let share = match version(&file) {
            Ok(last_version) if last_version == first_version => share.map_err(at(path)),
            Ok(_) => Err(at(path)("the file changed while it was read")),
            Err(error) => Err(at(path)(error)),
        };
        Ok((self.agree(share)?, fingerprint))
    }
}

/// The size of a regular file and the time of its last write, which show a write in place.
fn version(file: &File) -> io::Result<(u64, SystemTime)> {
    let metadata = file.metadata()?;
    if !metadata.is_file() {
        return Err(io::Error::other(
            "not a regular file, which each rank needs to find its share",
        ));
    }
    Ok((metadata.len(), metadata.modified()?))
}
