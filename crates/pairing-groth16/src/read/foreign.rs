//! Naming the files of other provers, which would otherwise be reported as damaged keys.

use crate::{Error, Fault};
use ark_ff::AdditiveGroup;
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize};
use pairing_core::internal::Curve;
use pairing_core::{Affine, G1Config, G2Config, Group};
use std::io::{self, Read};

/// Runs `read`. If that refuses a file whose start is of another format, the error names the format.
pub(super) fn naming_formats<C: Curve, T>(
    reader: &mut dyn Read,
    read: impl FnOnce(&mut dyn Read) -> Result<T, Error>,
) -> Result<T, Error> {
    // Less than any key on this curve, so no byte past a key is read.
    let size =
        (GNARK_LENGTH + 3 * coordinate_size::<G1Config<C>>()).max(coordinate_size::<G2Config<C>>());
    let mut recorder = Recorder { reader, head: Vec::new(), size };
    read(&mut recorder).map_err(|error| match error {
        Error::Read { ref fault, .. } if !matches!(fault, Fault::Io(_)) => {
            format_of::<C>(&recorder.into_head()).map_or(error, Error::ForeignFormat)
        }
        _ => error,
    })
}

/// A reader that keeps its first `size` bytes.
struct Recorder<'a> {
    reader: &'a mut dyn Read,
    head: Vec<u8>,
    size: usize,
}

impl Read for Recorder<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(buffer)?;
        self.head.extend(buffer[..count].iter().take(self.size - self.head.len()));
        Ok(count)
    }
}

impl Recorder<'_> {
    fn into_head(mut self) -> Vec<u8> {
        // The file is refused already, so a failure here costs only the name of its format.
        _ = self.reader.take((self.size - self.head.len()) as u64).read_to_end(&mut self.head);
        self.head
    }
}

/// The bytes of a list's length in gnark's files.
const GNARK_LENGTH: usize = 4;
/// Gnark's flags, in the first byte of a point.
const GNARK_FLAGS: u8 = 0xe0;
const GNARK_COMPRESSED: u8 = 0x80;

const MAGIC_NUMBERS: [(&[u8], &str); 5] = [
    (b"zkey", "a .zkey file of snarkjs"),
    (b"ptau", "a .ptau file of snarkjs"),
    (b"r1cs", "a .r1cs file of circom"),
    (b"wtns", "a .wtns file of circom"),
    (&0xdead_beef_u64.to_le_bytes(), "a memory dump of a proving key of gnark"),
];

#[cold]
fn format_of<C: Curve>(head: &[u8]) -> Option<&'static str> {
    let two_in_g1 = |bytes| {
        after_gnark_point::<G1Config<C>>(bytes).and_then(after_gnark_point::<G1Config<C>>).is_some()
    };
    // A proving key starts with the size of its domain, in big-endian order.
    let domain_size = u64::from_be_bytes(*head.first_chunk()?);
    if let Some((_, name)) = MAGIC_NUMBERS.iter().find(|(magic, _)| head.starts_with(magic)) {
        Some(name)
    } else if u32::try_from(domain_size).is_ok_and(u32::is_power_of_two) {
        Some("a proving key of gnark")
    } else if two_in_g1(head) {
        Some("a verifying key of gnark")
    } else if two_in_g1(&head[GNARK_LENGTH..]) || after_gnark_point::<G2Config<C>>(head).is_some() {
        Some("an SRS of gnark")
    } else {
        None
    }
}

fn coordinate_size<G: Group>() -> usize {
    G::BaseField::ZERO.uncompressed_size()
}

/// The bytes that follow a point of the subgroup in gnark's encoding, judged by its `x` alone. That
/// is arkworks' encoding backwards.
fn after_gnark_point<G: Group>(bytes: &[u8]) -> Option<&[u8]> {
    let size = coordinate_size::<G>();
    let mut x = bytes.get(..size)?.to_vec();
    x[0] &= !GNARK_FLAGS;
    x.reverse();
    let x = G::BaseField::deserialize_uncompressed(&x[..]).ok()?;
    let point = Affine::<G>::get_point_from_x_unchecked(x, false)?;
    let end = if bytes[0] & GNARK_COMPRESSED == 0 { 2 * size } else { size };
    point.is_in_correct_subgroup_assuming_on_curve().then(|| bytes.get(end..).unwrap_or_default())
}
