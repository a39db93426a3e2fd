//! Writing JSON so that no failure and no slip of the arguments loses a file.

use crate::{Result, about};
use pairing_circom::Kind;
use pairing_files::{Existing, NewFile};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// A place that a result may take.
pub struct Output<'a> {
    /// As the user spelled it.
    name: &'a Path,
    /// With every link followed, so that a link stays and its file is replaced.
    path: PathBuf,
}

impl<'a> Output<'a> {
    /// Tries the place before any long work, and leaves nothing there.
    pub fn new(name: &'a Path) -> Result<Self> {
        let output = Self { name, path: resolved(name).map_err(|cause| about(name, cause))? };
        output.holding("")?;
        Ok(output)
    }

    pub fn pair(first: &'a Path, second: &'a Path) -> Result<[Self; 2]> {
        let pair = [Self::new(first)?, Self::new(second)?];
        if pair[0].path == pair[1].path {
            return Err(about(second, format!("it is also the other output, {}", first.display())));
        }
        Ok(pair)
    }

    pub fn write(&self, text: &str) -> Result<()> {
        self.holding(text)?.finish().map_err(|cause| about(self.name, cause))
    }

    /// Writes both files or neither.
    pub fn write_with(&self, text: &str, second: &Self, second_text: &str) -> Result<()> {
        let finished = self.holding(text)?.finish_with(second.holding(second_text)?);
        finished.map_err(|(path, cause)| {
            about(if path == self.path { self.name } else { second.name }, cause)
        })
    }

    fn holding(&self, text: &str) -> Result<NewFile<'_>> {
        let new = NewFile::create(&self.path, "pairing-circom-", Existing::Replace);
        new.and_then(|new| new.file().write_all(text.as_bytes()).map(|()| new))
            .map_err(|cause| about(self.name, cause))
    }
}

fn resolved(name: &Path) -> io::Result<PathBuf> {
    let path = pairing_files::resolve(name)?;
    if path.is_file() {
        require_replaceable(&path)?;
    }
    Ok(path)
}

/// The inputs of a command that writes JSON are all binary files. Judging by contents therefore protects
/// them under any name or link, and other keys too, which nobody can make again.
fn require_replaceable(name: &Path) -> io::Result<()> {
    let mut start = Vec::new();
    File::open(name)?.take(4).read_to_end(&mut start)?;
    match Kind::of_start(&start) {
        kind if kind.is_binary() => Err(io::Error::other(format!(
            "it is {kind}, which an output never replaces; check the order of the arguments"
        ))),
        _ => Ok(()),
    }
}
