//! What tells one file from another.

use ark_std::cfg_into_iter;
use pairing_core::progress::{Callback, Step, fraction};
#[cfg(feature = "parallel")]
use rayon::prelude::*;
use sha2::{Digest, Sha256};
use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;

/// The bytes that a thread hashes at a time.
const BLOCK: u64 = 1 << 20;

/// The size of a file and a hash of all its bytes, in words that the ranks compare.
pub fn fingerprint(file: &File, progress: Callback<'_>) -> io::Result<String> {
    let size = file.metadata()?.len();
    let hashes = Step::Reading("fingerprint").run(progress, |report| {
        let hash = |index: u64| {
            let mut block = vec![0; BLOCK.min(size - index * BLOCK) as usize];
            file.read_exact_at(&mut block, index * BLOCK)?;
            report(fraction(block.len(), size as usize));
            Ok(Sha256::digest(block).into())
        };
        cfg_into_iter!(0..size.div_ceil(BLOCK)).map(hash).collect::<io::Result<Vec<[u8; 32]>>>()
    })?;
    Ok(format!("{size} bytes with the fingerprint {:x}", Sha256::digest(hashes.as_flattened())))
}
