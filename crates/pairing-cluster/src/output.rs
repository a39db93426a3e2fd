//! A key's file, which gets its name only when it is whole.

use crate::Error;
use crate::files::at;
use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::Path;
use tempfile::NamedTempFile;

/// What becomes of a file that already has the key's name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Existing {
    Keep,
    Replace,
}

/// A new file beside `path`, which is deleted if it is dropped unfinished.
pub struct Output<'a> {
    path: &'a Path,
    existing: Existing,
    file: NamedTempFile,
}

impl<'a> Output<'a> {
    pub fn create(path: &'a Path, existing: Existing) -> Result<Self, Error> {
        let folder = path.parent().filter(|_| !path.is_dir());
        let folder =
            folder.ok_or(io::Error::from(io::ErrorKind::IsADirectory)).map_err(at(path))?;
        if existing == Existing::Keep && path.symlink_metadata().is_ok() {
            return Err(Error::KeyExists { path: path.into() });
        }
        // A key is public, and tempfile's own files are for their owner alone.
        let file = tempfile::Builder::new()
            .prefix("key-")
            .suffix(".partial")
            .make_in(folder, |name| File::create_new(name));
        Ok(Self { path, existing, file: file.map_err(at(path))? })
    }

    pub fn append(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.file.write_all(bytes).map_err(at(self.path))
    }

    /// Reads from the start of what has been written.
    pub fn read_back<T, E: std::error::Error + Send + Sync + 'static>(
        &self,
        read: impl FnOnce(BufReader<File>) -> Result<T, E>,
    ) -> Result<T, Error> {
        read(BufReader::new(self.file.reopen().map_err(at(self.path))?)).map_err(at(self.path))
    }

    /// Gives the file its name.
    pub fn finish(self) -> Result<(), Error> {
        let Self { path, existing, file } = self;
        file.as_file().sync_all().map_err(at(path))?;
        let named = match existing {
            Existing::Keep => file.persist_noclobber(path),
            Existing::Replace => file.persist(path),
        };
        named.map(drop).map_err(|refusal| match refusal.error.kind() {
            io::ErrorKind::AlreadyExists => Error::KeyExists { path: path.into() },
            _ => at(path)(refusal.error),
        })
    }
}
