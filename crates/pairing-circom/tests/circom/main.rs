//! The library and the command, on files that circom and snarkjs wrote.
//!
//! `checks/circom/write-test-files` writes those again, from the circuits beside it.

mod binary;
mod ceremony;
mod cheats;
mod command;
mod json;
mod library;
mod outputs;

use serde_json::Value;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

const PRIMES: [&str; 2] = ["bn128", "bls12381"];
const PROVE: &str = "groth16 prove cubic.zkey cubic.wtns";
const VERIFY: &str = "groth16 verify cubic.vk.json cubic.public.json cubic.proof.json";
const CHECK: &str = "wtns check cubic.r1cs cubic.wtns";
/// The private input of the circuit `cubic`.
const SECRET: u64 = 31_415_926_535;

fn stored(prime: &str, name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/files").join(prime).join(name)
}

/// A copy of the files of one prime, in which the command runs.
struct Folder(TempDir);

impl Folder {
    fn of(prime: &str) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for entry in fs::read_dir(stored(prime, "")).unwrap().map(Result::unwrap) {
            fs::copy(entry.path(), folder.0.path().join(entry.file_name())).unwrap();
        }
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    fn json(&self, name: &str) -> Value {
        serde_json::from_slice(&self.read(name)).unwrap()
    }

    /// Changes the sections of a binary file.
    fn edit(&self, name: &str, edit: impl FnOnce(&mut Sections)) {
        let file = self.read(name);
        let (mut sections, mut rest) = (Sections(Vec::new()), &file[12..]);
        while !rest.is_empty() {
            let end = 12 + u64::from_le_bytes(rest[4..12].try_into().unwrap()) as usize;
            sections.0.push((rest[0].into(), rest[12..end].into()));
            rest = &rest[end..];
        }
        edit(&mut sections);
        let mut bytes = [&file[..8], &(sections.0.len() as u32).to_le_bytes()].concat();
        for (id, body) in sections.0 {
            bytes.extend(
                [&id.to_le_bytes()[..], &(body.len() as u64).to_le_bytes(), &body].concat(),
            );
        }
        self.write(name, bytes);
    }

    fn contents(&self) -> BTreeMap<OsString, Option<Vec<u8>>> {
        let entries = fs::read_dir(self.0.path()).unwrap().map(Result::unwrap);
        entries.map(|entry| (entry.file_name(), fs::read(entry.path()).ok())).collect()
    }

    /// Runs the command, which must exit with `code` and print `text`. It must never print the secret,
    /// and if it fails it must leave the folder as it was.
    #[track_caller]
    fn expect(&self, arguments: &str, code: i32, text: &str) {
        let before = self.contents();
        let mut command = Command::new(env!("CARGO_BIN_EXE_pairing-circom"));
        let output =
            command.args(arguments.split_whitespace()).current_dir(&self.0).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        let status = output.status;
        assert!(
            status.code() == Some(code) && printed.contains(text),
            "{arguments}: {status}: {printed}"
        );
        assert!(!printed.contains(&SECRET.to_string()), "{printed}");
        assert!(code == 0 || self.contents() == before, "{arguments} changed the folder");
    }
}

/// The number and the bytes of each section.
struct Sections(Vec<(u32, Vec<u8>)>);

impl Sections {
    fn get(&mut self, id: u32) -> &mut Vec<u8> {
        &mut self.0.iter_mut().find(|section| section.0 == id).unwrap().1
    }

    fn overwrite(&mut self, id: u32, offset: usize, bytes: &[u8]) {
        self.get(id)[offset..][..bytes.len()].copy_from_slice(bytes);
    }
}
