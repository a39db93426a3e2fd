//! Keys and proofs in files, in arkworks' compressed encoding.

use crate::Result;
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize, Compress, SerializationError};
use std::fs::{self, File};
use std::path::Path;

/// Writes `value` to `path`.
pub fn store(path: &Path, value: &impl CanonicalSerialize) -> Result<()> {
    let mut bytes = Vec::new();
    value.serialize_compressed(&mut bytes)?;
    fs::write(path, bytes).map_err(|error| at(path, &error.to_string()))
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
