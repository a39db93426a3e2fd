//! `expand_message_xmd` (RFC 9380, sections 5.3.1 and 5.3.3).

use super::Error;
use alloc::{vec, vec::Vec};
use sha2::digest::{Digest, Output, core_api::Block, core_api::BlockSizeUser};

/// A hash function that `expand_message_xmd` can use: any of `digest` 0.10 with an input block,
/// such as SHA-2, SHA-3 and BLAKE2.
pub trait XmdHash: Digest + BlockSizeUser {}

impl<H: Digest + BlockSizeUser> XmdHash for H {}

/// `length` uniform bytes from `message`, under the domain separation tag `domain`.
///
/// ```
/// use bls24_509::hashing::{Sha256, expand_message_xmd};
///
/// // RFC 9380, appendix K.1.
/// let bytes = expand_message_xmd::<Sha256>(b"QUUX-V01-CS02-with-expander-SHA256-128", b"abc", 32)?;
/// assert_eq!(bytes[..4], [0xd8, 0xcc, 0xab, 0x23]);
/// # Ok::<(), bls24_509::hashing::Error>(())
/// ```
///
/// # Errors
/// If `domain` is empty, or if `length` exceeds 255 outputs of `H` or 65,535.
pub fn expand_message_xmd<H: XmdHash>(
    domain: &[u8],
    message: &[u8],
    length: usize,
) -> Result<Vec<u8>, Error> {
    Expander::new::<H>(domain)?.expand(message, length)
}

/// A tag and a hash function. The function is a pointer, so that the code above this layer is
/// compiled once for all hash functions.
#[derive(Clone, Debug)]
pub(super) struct Expander {
    /// The RFC's `DST_prime`.
    tag: Vec<u8>,
    digest_bytes: usize,
    fill: fn(&[u8], &[u8], &mut [u8]),
}

impl Expander {
    pub fn new<H: XmdHash>(domain: &[u8]) -> Result<Self, Error> {
        let mut tag = match domain.len() {
            0 => return Err(Error::EmptyDomain),
            1..=255 => domain.to_vec(),
            _ => H::new_with_prefix(b"H2C-OVERSIZE-DST-").chain_update(domain).finalize().to_vec(),
        };
        tag.push(tag.len() as u8);
        Ok(Self { tag, digest_bytes: <H as Digest>::output_size(), fill: fill::<H> })
    }

    pub fn digest_bits(&self) -> usize {
        8 * self.digest_bytes
    }

    pub fn check_length(&self, requested: usize) -> Result<(), Error> {
        let limit = (255 * self.digest_bytes).min(u16::MAX.into());
        if requested > limit { Err(Error::OutputTooLong { requested, limit }) } else { Ok(()) }
    }

    pub fn expand(&self, message: &[u8], length: usize) -> Result<Vec<u8>, Error> {
        self.check_length(length)?;
        let mut bytes = vec![0; length];
        (self.fill)(&self.tag, message, &mut bytes);
        Ok(bytes)
    }
}

fn fill<H: XmdHash>(tag: &[u8], message: &[u8], bytes: &mut [u8]) {
    let seed = H::new_with_prefix(Block::<H>::default())
        .chain_update(message)
        .chain_update((bytes.len() as u16).to_be_bytes())
        .chain_update([0])
        .chain_update(tag)
        .finalize();
    let mut block = Output::<H>::default();
    for (chunk, index) in bytes.chunks_mut(seed.len()).zip(1..=u8::MAX) {
        block.iter_mut().zip(&seed).for_each(|(byte, seed)| *byte ^= seed);
        block = H::new_with_prefix(block).chain_update([index]).chain_update(tag).finalize();
        chunk.copy_from_slice(&block[..chunk.len()]);
    }
}
