//! A non-uniform suite: a hash function, a map of one element and the cofactor clearing of one group.

use super::field::Source;
use super::{Error, Map, XmdHash};
use crate::curve::Curve;
use crate::field::{ConstantTime, Montgomery};
use crate::group::{Affine, Group};
use alloc::string::String;
use core::marker::PhantomData;

/// RFC 9380's `encode_to_curve` for the group `G`, under one domain separation tag.
///
/// It maps one field element where a [`Hasher`](super::Hasher) maps two, and so is **not a random
/// oracle**. Take it only where a protocol names a suite that ends in `_NU_`.
#[derive(Clone, Debug)]
pub struct Encoder<G> {
    source: Source,
    map: Map,
    group: PhantomData<G>,
}

impl<G: Group> Encoder<G> {
    /// The suite with the map [`Map::default_for_one`].
    ///
    /// # Errors
    /// If `domain` is empty.
    pub fn new(domain: &[u8]) -> Result<Self, Error> {
        Self::with_map(domain, Map::default_for_one::<G>())
    }

    /// The suite with this map, and with SHA-384 at the 192-bit level and SHA-256 otherwise.
    ///
    /// # Errors
    /// If `domain` is empty, or `map` takes two elements or is not defined on the group's curve.
    pub fn with_map(domain: &[u8], map: Map) -> Result<Self, Error> {
        Self::from_parts(Source::standard(domain, G::Curve::SECURITY_BITS)?, map)
    }

    /// The suite with this map and the hash function `H`.
    ///
    /// # Errors
    /// As [`with_map`](Self::with_map), and if the output of `H` is shorter than twice the curve's
    /// security level.
    pub fn with_hash<H: XmdHash>(domain: &[u8], map: Map) -> Result<Self, Error> {
        Self::from_parts(Source::new::<H>(domain, G::Curve::SECURITY_BITS)?, map)
    }

    fn from_parts(source: Source, map: Map) -> Result<Self, Error> {
        map.check_for_one::<G>()?;
        source.check_count::<G::BaseField>(1)?;
        Ok(Self { source, map, group: PhantomData })
    }

    /// The name of the suite that [`with_map`](Self::with_map) gives, such as
    /// `BLS12381G1_XMD:SHA-256_SSWU_NU_`.
    ///
    /// # Errors
    /// If `map` takes two elements, or is not defined on the group's curve.
    pub fn suite_id(map: Map) -> Result<String, Error> {
        map.check_for_one::<G>()?;
        Ok(map.suite_id::<G>("NU"))
    }

    /// The point of the group for `message`. Variable time.
    pub fn encode(&self, message: &[u8]) -> Affine<G> {
        let [element] = self.source.elements(message).expect("the length was checked");
        self.map.cleared_image(&element)
    }

    /// [`encode`](Self::encode) in constant time, on the terms of
    /// [`Hasher::hash_ct`](super::Hasher::hash_ct).
    pub fn encode_ct(&self, message: &[u8]) -> Affine<G> {
        let elements = self.source.elements_by(message, Montgomery::from_wide_bytes_ct);
        let [element] = elements.expect("the length was checked");
        G::clear_hashed(self.map.apply_to_one::<G, ConstantTime>(&element)).to_affine()
    }
}
