//! What the transcripts of a `.ptau` and a `.zkey` share. The arithmetic is `pairing-ceremony`'s.

mod blake2b;
pub(crate) mod hashed;
pub(crate) mod label;
pub(crate) mod stream;

pub(crate) use blake2b::Blake2b;

use crate::numbers::Montgomery;
use crate::{Cause, Place};
use pairing_core::batch::read::{Input, Within};
use pairing_core::{Affine, Group};

pub(crate) type Hash = [u8; 64];

/// A point of a transcript. Its subgroup is tested with its contribution, which then takes the blame.
pub(crate) fn point<G: Group>(input: &mut Input<'_>, place: Place) -> Result<Affine<G>, Cause> {
    Ok(input.point(&Montgomery, place, Within::Curve)?)
}
