//! The end of a contribution's record: whether it is a beacon, and then its optional fields.

use super::Hash;
use crate::error::inconsistent;
use crate::numbers::{word, words};
use crate::{Beacon, Cause, Contribution, Place};
use pairing_core::batch::read::Input;

/// The tags of the fields, which come in this order.
const NAME: u8 = 1;
const EXPONENT: u8 = 2;
const VALUE: u8 = 3;
/// The most that all three can take.
const LONGEST: usize = 2 * 257 + 2;

pub(crate) fn read(input: &mut Input<'_>, place: Place, hash: Hash) -> Result<Contribution, Cause> {
    let damaged = || inconsistent(place, "its name or its beacon is damaged");
    let (kind, length) = (word(input, place)?, word(input, place)?);
    let mut bytes = vec![0; Some(length).filter(|&length| length <= LONGEST).ok_or_else(damaged)?];
    input.fill(place, &mut bytes)?;

    // A field that is cut stays in `rest`.
    let mut rest = &bytes[..];
    let mut field = |tag: u8| {
        let (field, after) = match *rest {
            [first, ..] if first != tag => None,
            [EXPONENT, ref after @ ..] => after.split_at_checked(1),
            [_, length, ref after @ ..] => after.split_at_checked(length.into()),
            _ => None,
        }?;
        rest = after;
        Some(field)
    };
    let name = String::from_utf8_lossy(field(NAME).unwrap_or_default()).into();
    let beacon = match (kind, field(EXPONENT), field(VALUE)) {
        (0, ..) => None,
        (1, Some(&[exponent]), Some(value)) => Some(Beacon { value: value.into(), exponent }),
        _ => return Err(damaged()),
    };
    if rest.is_empty() { Ok(Contribution { name, beacon, hash }) } else { Err(damaged()) }
}

/// For a new contribution, whose name and beacon are within their limits.
pub(crate) fn bytes(Contribution { name, beacon, .. }: &Contribution) -> Vec<u8> {
    let mut fields = Vec::new();
    if !name.is_empty() {
        fields.extend([NAME, name.len() as u8].into_iter().chain(name.bytes()));
    }
    if let Some(Beacon { value, exponent }) = beacon {
        fields.extend([EXPONENT, *exponent, VALUE, value.len() as u8].iter().chain(value));
    }
    [words([beacon.is_some().into(), fields.len()]), fields].concat()
}
