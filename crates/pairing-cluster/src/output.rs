//! A key's file, with the cluster's errors.

use crate::Error;
use crate::files::at;
use pairing_files::{Existing, NewFile};
use std::fs::File;
use std::io::{self, BufReader, Seek, Write};
use std::path::Path;

pub struct Output<'a> {
    path: &'a Path,
    new: NewFile<'a>,
}

fn refusal(path: &Path) -> impl Fn(io::Error) -> Error {
    move |cause| match cause.kind() {
        io::ErrorKind::AlreadyExists => Error::KeyExists { path: path.into() },
        _ => at(path)(cause),
    }
}

impl<'a> Output<'a> {
    pub fn create(path: &'a Path, existing: Existing) -> Result<Self, Error> {
        Ok(Self { path, new: NewFile::create(path, "key-", existing).map_err(refusal(path))? })
    }

    pub fn append(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.new.file().write_all(bytes).map_err(at(self.path))
    }

    /// Reads from the start of what has been written, and then gives the file its name.
    pub fn finish<T, E: std::error::Error + Send + Sync + 'static>(
        self,
        read: impl FnOnce(BufReader<&File>) -> Result<T, E>,
    ) -> Result<T, Error> {
        self.new.file().rewind().map_err(at(self.path))?;
        let value = read(BufReader::new(self.new.file())).map_err(at(self.path))?;
        self.new.finish().map(|()| value).map_err(refusal(self.path))
    }
}
