//! Keys and proofs in files, in arkworks' compressed encoding.

use crate::Result;
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize, Compress, SerializationError};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// What becomes of a file that already has the name of a new one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Existing {
    /// It stays, and the write fails. That suits keys, which nobody can make again.
    Keep,
    /// It is replaced.
    Replace,
}

/// Writes a value that can be made again, such as a proof, in place of any file at `path`.
pub fn store(path: &Path, value: &impl CanonicalSerialize) -> Result<()> {
    store_with(path, value, Existing::Replace)
}

/// Writes `value` to a file that gets the name `path` only when it is whole.
pub fn store_with(path: &Path, value: &impl CanonicalSerialize, existing: Existing) -> Result<()> {
    let mut bytes = Vec::new();
    value.serialize_compressed(&mut bytes)?;
    write_whole(path, &bytes, existing).map_err(|error| at(path, &error.to_string()))
}

/// [`store_with`], for bytes.
pub fn write_whole(path: &Path, bytes: &[u8], existing: Existing) -> io::Result<()> {
    // Tempfile's own files are for their owner alone.
    let mut partial = tempfile::Builder::new()
        .prefix("snarks-")
        .suffix(".partial")
        .make_in(path.parent().unwrap_or(path), |name| File::create_new(name))?;
    partial.write_all(bytes)?;
    partial.as_file().sync_all()?;
    match existing {
        Existing::Keep => partial.persist_noclobber(path)?,
        Existing::Replace => partial.persist(path)?,
    };
    Ok(())
}

/// Reads a value that fills the file, and checks that each of its points is in its subgroup.
pub fn load<T: CanonicalDeserialize>(path: &Path) -> Result<T> {
    let bytes = fs::read(path).map_err(|error| at(path, &error.to_string()))?;
    let mut rest = &bytes[..];
    match T::deserialize_compressed(&mut rest) {
        Ok(value) if rest.is_empty() => Ok(value),
        Ok(_) => Err(at(path, &format!("the file has {} bytes too many", rest.len()))),
        // The second is arkworks' error for a list that claims 2^31 items or more.
        Err(SerializationError::IoError(_) | SerializationError::NotEnoughSpace) => {
            Err(at(path, "the file ends too soon"))
        }
        Err(_) => Err(at(path, "invalid point: the file is damaged, or is for another curve")),
    }
}

/// Reads a file as a stream, with one of pairing-groth16's readers.
pub fn stream<T>(
    path: &Path,
    read: impl FnOnce(File, Compress) -> std::result::Result<T, pairing_groth16::Error>,
) -> Result<T> {
    let file = File::open(path).map_err(|error| at(path, &error.to_string()))?;
    read(file, Compress::Yes).map_err(|error| at(path, &error.to_string()))
}

fn at(path: &Path, cause: &str) -> Box<dyn std::error::Error> {
    format!("{}: {cause}", path.display()).into()
}
