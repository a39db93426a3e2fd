//! A new file, which gets its name only when it is whole.
//!
//! ```toml
//! pairing-files = { git = "<address>" }
//! tempfile = "3"   # only for this example
//! ```
//!
//! ```
//! use pairing_files::{Existing, write_whole};
//! use std::io::ErrorKind;
//!
//! let folder = tempfile::tempdir()?;
//! let path = folder.path().join("proving.key");
//! write_whole(&path, "key-", b"first", Existing::Keep)?;
//! let refusal = write_whole(&path, "key-", b"second", Existing::Keep).unwrap_err();
//! assert_eq!(refusal.kind(), ErrorKind::AlreadyExists);
//! assert_eq!(std::fs::read(&path)?, b"first");
//! # Ok::<(), std::io::Error>(())
//! ```
#![forbid(unsafe_code)]

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use tempfile::{NamedTempFile, TempPath};

/// What becomes of a file that already has the name of a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    /// It stays, and the write fails with `AlreadyExists`. That suits keys, which nobody can make again.
    Keep,
    /// It is replaced, once the new file is whole.
    Replace,
}

/// A file that is being written. It is deleted if it is dropped unfinished.
#[derive(Debug)]
pub struct NewFile<'a> {
    path: &'a Path,
    existing: Existing,
    partial: NamedTempFile,
}

impl<'a> NewFile<'a> {
    /// Starts the file as `<prefix>*.partial`, in the folder of `path`.
    ///
    /// # Errors
    /// If that fails, if `path` is a folder, or if it exists and is to be kept.
    pub fn create(path: &'a Path, prefix: &str, existing: Existing) -> io::Result<Self> {
        let folder = path.parent().filter(|_| !path.is_dir()).ok_or(ErrorKind::IsADirectory)?;
        if existing == Existing::Keep && path.symlink_metadata().is_ok() {
            return Err(io::Error::new(ErrorKind::AlreadyExists, "the file exists"));
        }
        // Tempfile's own files are for their owner alone.
        let mut builder = tempfile::Builder::new();
        let partial = builder
            .prefix(prefix)
            .suffix(".partial")
            .make_in(folder, |name| File::create_new(name))?;
        Ok(Self { path, existing, partial })
    }

    /// The file so far, which can be written, read and sought.
    pub fn file(&self) -> &File {
        self.partial.as_file()
    }

    /// Gives the file its name.
    ///
    /// # Errors
    /// If the disk fails, or if a file that is to be kept has taken the name meanwhile.
    pub fn finish(self) -> io::Result<()> {
        self.file().sync_all()?;
        match self.existing {
            Existing::Keep => self.partial.persist_noclobber(self.path)?,
            Existing::Replace => self.partial.persist(self.path)?,
        };
        Ok(())
    }

    /// Gives two files their names, or neither. Only the death of the process between the two
    /// renamings can leave one new file beside an old one.
    ///
    /// ```
    /// use pairing_files::{Existing, NewFile};
    ///
    /// let folder = tempfile::tempdir()?;
    /// let [old, absent] = ["old", "absent"].map(|name| folder.path().join(name));
    /// std::fs::write(&old, "earlier")?;
    /// for path in [&old, &absent] {
    ///     let taken = path.with_extension("second");
    ///     let first = NewFile::create(path, "new-", Existing::Replace)?;
    ///     let second = NewFile::create(&taken, "new-", Existing::Keep)?;
    ///     std::fs::write(&taken, "in the way")?;
    ///     assert_eq!(first.finish_with(second).unwrap_err().0, taken);
    /// }
    /// assert!(std::fs::read(&old)? == b"earlier" && !absent.exists());
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`finish`](Self::finish), after the path of the file that failed.
    pub fn finish_with(self, second: Self) -> Result<(), (&'a Path, io::Error)> {
        let (first_path, second_path) = (self.path, second.path);
        second.file().sync_all().map_err(|cause| (second_path, cause))?;
        let earlier = self.spare_of_earlier().map_err(|cause| (first_path, cause))?;
        self.finish().map_err(|cause| (first_path, cause))?;
        second.finish().map_err(|cause| {
            // The caller needs the first failure more than one of the undoing.
            match earlier {
                Some(spare) => _ = spare.persist(first_path).map_err(|failed| failed.path.keep()),
                None => _ = fs::remove_file(first_path),
            }
            (second_path, cause)
        })
    }

    /// A second name for the file that this one will replace, if there is any.
    fn spare_of_earlier(&self) -> io::Result<Option<TempPath>> {
        if self.path.symlink_metadata().is_err() {
            return Ok(None);
        }
        let folder = self.path.parent().ok_or(ErrorKind::IsADirectory)?;
        let link_or_copy = |name: &Path| match fs::hard_link(self.path, name) {
            // Some file systems have no links.
            Err(error) if error.kind() != ErrorKind::AlreadyExists => {
                fs::copy(self.path, name).map(drop)
            }
            linked => linked,
        };
        let spare = tempfile::Builder::new().suffix(".earlier").make_in(folder, link_or_copy)?;
        Ok(Some(spare.into_temp_path()))
    }
}

/// The place of an output with every link followed, so that a link stays and its file is replaced.
///
/// # Errors
/// If its folder is missing, or if the name is taken by anything but a regular file.
pub fn resolve(name: &Path) -> io::Result<PathBuf> {
    match fs::metadata(name) {
        Ok(existing) if existing.is_file() => name.canonicalize(),
        Ok(_) => Err(io::Error::other("an output must be a regular file")),
        Err(missing) if missing.kind() == ErrorKind::NotFound => {
            // A path drops a final slash, which would turn a missing folder into a file.
            let is_last = |file: &&std::ffi::OsStr| {
                name.as_os_str().as_encoded_bytes().ends_with(file.as_encoded_bytes())
            };
            let file = name.file_name().filter(is_last).ok_or(missing)?;
            Ok(name.with_file_name(".").canonicalize()?.join(file))
        }
        Err(other) => Err(other),
    }
}

/// Writes `bytes` as a [`NewFile`].
///
/// # Errors
/// As [`NewFile::create`] and [`NewFile::finish`].
pub fn write_whole(path: &Path, prefix: &str, bytes: &[u8], existing: Existing) -> io::Result<()> {
    let new = NewFile::create(path, prefix, existing)?;
    new.file().write_all(bytes)?;
    new.finish()
}
