//! Writing integers, field elements and points.

use super::points::{COMPRESSED, IDENTITY, LARGER, coordinate_size};
use ark_ec::AffineRepr;
use ark_ff::Field;
use ark_serialize::Compress;
use pairing_core::{Affine, Group};
use std::io::{self, Write};

pub(crate) fn element_bytes(element: &impl Field) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(element.uncompressed_size());
    element.serialize_uncompressed(&mut bytes).expect("a vector takes any bytes");
    bytes.reverse();
    bytes
}

pub struct Encoder<'a> {
    pub(crate) writer: &'a mut dyn Write,
    pub(crate) compress: Compress,
}

impl Encoder<'_> {
    pub(crate) fn bytes(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes)
    }

    pub(crate) fn length(&mut self, length: usize) -> io::Result<()> {
        let too_long = |_| io::Error::other("gnark's lists have fewer than 2^32 entries");
        self.bytes(&u32::try_from(length).map_err(too_long)?.to_be_bytes())
    }

    pub(crate) fn element(&mut self, element: &impl Field) -> io::Result<()> {
        self.bytes(&element_bytes(element))
    }

    pub(crate) fn elements(&mut self, elements: &[impl Field]) -> io::Result<()> {
        self.length(elements.len())?;
        elements.iter().try_for_each(|element| self.element(element))
    }

    pub(crate) fn point<G: Group>(&mut self, point: &Affine<G>) -> io::Result<()> {
        let is_compressed = self.compress == Compress::Yes;
        let (mut bytes, flags) = match point.xy() {
            None => (vec![0; coordinate_size::<G>() << usize::from(!is_compressed)], IDENTITY),
            Some((x, y)) if is_compressed => (element_bytes(&x), if y > -y { LARGER } else { 0 }),
            Some((x, y)) => ([element_bytes(&x), element_bytes(&y)].concat(), 0),
        };
        bytes[0] |= flags | if is_compressed { COMPRESSED } else { 0 };
        self.bytes(&bytes)
    }

    pub(crate) fn points<G: Group>(&mut self, points: &[Affine<G>]) -> io::Result<()> {
        self.length(points.len())?;
        points.iter().try_for_each(|point| self.point(point))
    }
}
