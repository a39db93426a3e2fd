//! A new file, which gets its name only when it is whole.

use std::fs::File;
use std::io;
use std::path::Path;
use tempfile::NamedTempFile;

/// A file beside `path`, which is deleted if it is dropped unfinished.
pub struct Output<'a> {
    path: &'a Path,
    partial: NamedTempFile,
}

impl<'a> Output<'a> {
    /// Fails if `path` exists.
    pub fn create(path: &'a Path) -> io::Result<Self> {
        if path.symlink_metadata().is_ok() {
            return Err(io::Error::new(io::ErrorKind::AlreadyExists, "the file exists"));
        }
        // Tempfile's own files are for their owner alone.
        let partial = tempfile::Builder::new()
            .prefix("srs-")
            .suffix(".partial")
            .make_in(path.parent().unwrap_or(path), |name| File::create_new(name))?;
        Ok(Self { path, partial })
    }

    pub fn file(&self) -> &File {
        self.partial.as_file()
    }

    /// Gives the file its name, unless another has taken it meanwhile.
    pub fn finish(self) -> io::Result<()> {
        self.file().sync_all()?;
        self.partial.persist_noclobber(self.path)?;
        Ok(())
    }
}
