//! Keys and proofs in files, in arkworks' compressed encoding.

use crate::Result;
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize, Compress, SerializationError};
use std::fs::{self, File};
use std::io;
use std::path::Path;

pub use pairing_files::Existing;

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
    pairing_files::write_whole(path, "snarks-", bytes, existing)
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
