//! Zcash's encoding of points, from arkworks' and back, with no branch on a byte.
//!
//! Each coordinate has its bytes reversed, and the flags stand in the first byte. An uncompressed
//! point has no sign.

use ark_ec::short_weierstrass::SWFlags;
use ark_serialize::Compress;

const COMPRESSED: u8 = 0x80;
const IDENTITY: u8 = SWFlags::PointAtInfinity as u8;
/// Arkworks has it two bits higher.
const GREATER_ROOT: u8 = 0x20;

fn reverse_coordinates(bytes: &mut [u8], compress: Compress) {
    let size = if compress == Compress::Yes { bytes.len() } else { bytes.len() / 2 };
    bytes.chunks_mut(size).for_each(<[u8]>::reverse);
}

pub fn from_arkworks(bytes: &mut [u8], compress: Compress) {
    let last = bytes.len() - 1;
    let flags = bytes[last] & (GREATER_ROOT << 2 | IDENTITY);
    bytes[last] ^= flags;
    reverse_coordinates(bytes, compress);
    bytes[0] |= flags & IDENTITY;
    if compress == Compress::Yes {
        bytes[0] |= COMPRESSED | flags >> 2 & GREATER_ROOT;
    }
}

/// Whether the flags are those of this compression. Only a compressed point has a sign, and `y` must
/// have no bits where [`to_arkworks`] puts the flags.
pub fn has_flags_of(bytes: &[u8], compress: Compress) -> bool {
    match compress {
        Compress::Yes => bytes[0] & COMPRESSED != 0,
        Compress::No => {
            bytes[0] & (COMPRESSED | GREATER_ROOT) == 0
                && bytes[bytes.len() / 2] & (GREATER_ROOT << 2 | IDENTITY) == 0
        }
    }
}

/// Reorders the bytes and moves the flags, whether or not they are valid.
pub fn to_arkworks(bytes: &mut [u8], compress: Compress) {
    let (flags, last) = (bytes[0], bytes.len() - 1);
    bytes[0] &= !(COMPRESSED | IDENTITY | GREATER_ROOT);
    reverse_coordinates(bytes, compress);
    bytes[last] |= flags & IDENTITY | (flags & GREATER_ROOT) << 2;
}
