//! A suite: a hash function, a map and the cofactor clearing of one group.

use super::field::Source;
use super::{Error, Map, XmdHash};
use crate::curve::Curve;
use crate::field::{ConstantTime, Montgomery, VariableTime};
use crate::group::{Affine, Group, Projective, clear_hashed};
use alloc::string::String;
use ark_ec::hashing::{HashToCurve, HashToCurveError};
use core::marker::PhantomData;

/// Hashes to the group `G`, a curve crate's `G1Config` or `G2Config`, under one domain separation
/// tag. Every suite behaves as a random oracle onto the group.
///
/// ```
/// use bls24_509::hashing::{Error, Hasher, Map, Sha512};
/// use bls24_509::{G1Affine, G1Config};
///
/// fn by_the_rfc(message: &[u8]) -> Result<G1Affine, Error> {
///     Ok(Hasher::<G1Config>::with_hash::<Sha512>(b"EXAMPLE-V01", Map::Svdw)?.hash(message))
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Hasher<G> {
    source: Source,
    map: Map,
    group: PhantomData<G>,
}

impl<G: Group> Hasher<G> {
    /// The group's default suite.
    ///
    /// # Errors
    /// If `domain` is empty.
    pub fn new(domain: &[u8]) -> Result<Self, Error> {
        Self::with_map(domain, Map::default_for::<G>())
    }

    /// The suite with this map, and with SHA-384 at the 192-bit level and SHA-256 otherwise.
    ///
    /// # Errors
    /// If `domain` is empty, or `map` is not defined on the group's curve.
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
        map.check::<G>()?;
        source.check_count::<G::BaseField>(2)?;
        Ok(Self { source, map, group: PhantomData })
    }

    /// The name of the suite that [`with_map`](Self::with_map) gives, such as
    /// `BLS24509G1_XMD:SHA-384_SWIFTEC_RO_`. RFC 9380 recommends ending a tag with it.
    ///
    /// # Errors
    /// If `map` is not defined on the group's curve.
    pub fn suite_id(map: Map) -> Result<String, Error> {
        map.check::<G>()?;
        Ok(map.suite_id::<G>("RO"))
    }

    /// The point of the group for `message`. Variable time.
    #[inline(never)]
    pub fn hash(&self, message: &[u8]) -> Affine<G> {
        let elements = self.source.elements(message).expect("the length was checked");
        let point = Projective::from_coordinates(self.map.apply::<G, VariableTime>(&elements).0);
        clear_hashed(&point).into()
    }

    /// [`hash`](Self::hash) in constant time: only the length of `message` shows. That holds for
    /// SHA-2, and for another hash function if it is constant-time itself.
    pub fn hash_ct(&self, message: &[u8]) -> Affine<G> {
        let elements = self.source.elements_by(message, Montgomery::from_wide_bytes_ct);
        let elements = elements.expect("the length was checked");
        G::clear_hashed(self.map.apply::<G, ConstantTime>(&elements)).to_affine()
    }
}

impl<G: Group> HashToCurve<Projective<G>> for Hasher<G> {
    fn new(domain: &[u8]) -> Result<Self, HashToCurveError> {
        Ok(Self::new(domain)?)
    }

    fn hash(&self, message: &[u8]) -> Result<Affine<G>, HashToCurveError> {
        Ok(self.hash(message))
    }
}
