//! Where a step writes, so that no failure and no slip of the arguments loses a file.

use crate::parts::{Encoding, Writer};
use crate::{Cause, Error};
use pairing_files::{Existing, NewFile};
use std::io::{self, Cursor, ErrorKind};
use std::path::{Path, PathBuf};

/// The place for a step's result. A path converts to one, and so does a `&mut Vec<u8>`, whose bytes are
/// replaced.
///
/// A file gets its name only when it is whole. It never replaces an input of its step, and replaces
/// another file only if it is [forced](Self::forced).
#[derive(Debug)]
pub struct Output<'a>(Target<'a>);

#[derive(Debug)]
enum Target<'a> {
    File(&'a Path, Existing),
    Memory(&'a mut Vec<u8>),
}

impl<'a, P: AsRef<Path> + ?Sized> From<&'a P> for Output<'a> {
    fn from(path: &'a P) -> Self {
        Self(Target::File(path.as_ref(), Existing::Keep))
    }
}

impl<'a> From<&'a mut Vec<u8>> for Output<'a> {
    fn from(bytes: &'a mut Vec<u8>) -> Self {
        Self(Target::Memory(bytes))
    }
}

impl<'a> Output<'a> {
    /// A file that may replace an earlier one.
    pub fn forced(path: &'a (impl AsRef<Path> + ?Sized)) -> Self {
        Self(Target::File(path.as_ref(), Existing::Replace))
    }

    /// Tries the place, and leaves nothing there.
    ///
    /// # Errors
    /// If a step with these inputs could not write there.
    pub fn check(&self, inputs: &[&Path]) -> Result<(), Error> {
        let Target::File(name, existing) = self.0 else { return Ok(()) };
        create(&place(name, inputs)?, existing).map(drop).map_err(|cause| failure(name, cause))
    }

    /// Gives `work` a writer, and keeps what it wrote only if it succeeds.
    ///
    /// # Errors
    /// As [`check`](Self::check), before any work; if the work fails; or if the disk does.
    pub fn write<F: Encoding, T, Failure: From<Error>>(
        self,
        inputs: &[&Path],
        work: impl FnOnce(&mut Writer<'_, F>) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        match self.0 {
            Target::Memory(bytes) => {
                let mut new = Cursor::new(Vec::new());
                let result = work(&mut Writer::new("output".as_ref(), &mut new))?;
                *bytes = new.into_inner();
                Ok(result)
            }
            Target::File(name, existing) => {
                let path = place(name, inputs)?;
                let new = create(&path, existing).map_err(|cause| failure(name, cause))?;
                let result = work(&mut Writer::new(name, &mut new.file()))?;
                new.finish().map_err(|cause| failure(name, cause))?;
                Ok(result)
            }
        }
    }
}

fn place(name: &Path, inputs: &[&Path]) -> Result<PathBuf, Error> {
    let path = pairing_files::resolve(name).map_err(|cause| failure(name, cause))?;
    // A file that does not exist is no input.
    if inputs.iter().any(|input| same_file::is_same_file(&path, input).unwrap_or(false)) {
        return Err(Cause::IsInput.in_file(name));
    }
    Ok(path)
}

fn create(path: &Path, existing: Existing) -> io::Result<NewFile<'_>> {
    NewFile::create(path, "ceremony-", existing)
}

fn failure(name: &Path, cause: io::Error) -> Error {
    if cause.kind() == ErrorKind::AlreadyExists { Cause::Exists } else { cause.into() }
        .in_file(name)
}
