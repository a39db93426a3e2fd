//! Naming the files of other provers, which would otherwise be reported as damaged keys.

use crate::{Error, Fault, Place};
use ark_ff::AdditiveGroup;
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize};
use pairing_core::batch::read::Input;
use pairing_core::{Affine, G1Config, G2Config, Group};
use std::fs::File;
use std::io::{self, Read, Seek};

/// Runs `read` on a stream of the curve of `G`. If that refuses a file whose start is of another format,
/// the error names the format.
pub(super) fn from_stream<G: Group, T>(
    reader: &mut dyn Read,
    read: impl FnOnce(Input<'_>) -> Result<T, Error>,
) -> Result<T, Error> {
    let mut recorder = Recorder { reader, head: Vec::new(), size: head_size::<G>() };
    read(Input::stream(&mut recorder)).map_err(|error| named::<G>(error, recorder))
}

/// [`from_stream`] for a regular file, from its start.
pub(super) fn from_file<G: Group, T>(
    mut file: &File,
    read: impl FnOnce(Input<'_>) -> Result<T, Error>,
) -> Result<T, Error> {
    let failed = |cause| Place::of("file").refuse(Fault::Io(cause));
    let size = file.rewind().and_then(|()| file.metadata()).map_err(failed)?.len();
    read(Input::file(&mut file, size)).or_else(|error| {
        file.rewind().map_err(failed)?;
        Err(named::<G>(
            error,
            Recorder { reader: &mut file, head: Vec::new(), size: head_size::<G>() },
        ))
    })
}

/// The bytes that tell a format. They are fewer than any key has, so no byte past a key is read.
fn head_size<G: Group>() -> usize {
    let in_g1 = GNARK_LENGTH + 3 * coordinate_size::<G1Config<G::Curve>>();
    in_g1.max(coordinate_size::<G2Config<G::Curve>>())
}

fn named<G: Group>(error: Error, recorder: Recorder<'_>) -> Error {
    match error {
        Error::Read { ref fault, .. } if !matches!(fault, Fault::Io(_)) => {
            let format = format_of::<G1Config<G::Curve>, G2Config<G::Curve>>(&recorder.into_head());
            format.map_or(error, Error::ForeignFormat)
        }
        _ => error,
    }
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

const MAGIC_NUMBERS: [(&[u8], &str); 7] = [
    (b"zkey", "a .zkey file of snarkjs"),
    (b"ptau", "a .ptau file of snarkjs"),
    (b"r1cs", "a .r1cs file of circom"),
    (b"wtns", "a .wtns file of circom"),
    (b"cerem-p1", "a file of a ceremony's phase 1"),
    (b"cerem-p2", "a ceremony's unfinished key, which `Key::proving_key` finishes"),
    (&0xdead_beef_u64.to_le_bytes(), "a memory dump of a proving key of gnark"),
];

#[cold]
fn format_of<G1: Group, G2: Group>(head: &[u8]) -> Option<&'static str> {
    let two_in_g1 =
        |bytes| after_gnark_point::<G1>(bytes).and_then(after_gnark_point::<G1>).is_some();
    // A proving key starts with the size of its domain, in big-endian order.
    let domain_size = u64::from_be_bytes(*head.first_chunk()?);
    if let Some((_, name)) = MAGIC_NUMBERS.iter().find(|(magic, _)| head.starts_with(magic)) {
        Some(name)
    } else if u32::try_from(domain_size).is_ok_and(u32::is_power_of_two) {
        Some("a proving key of gnark")
    } else if two_in_g1(head) {
        Some("a verifying key of gnark")
    } else if two_in_g1(&head[GNARK_LENGTH..]) || after_gnark_point::<G2>(head).is_some() {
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
