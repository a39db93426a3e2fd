//! `hash_to_field` (RFC 9380, section 5.2).

use super::expand::Expander;
use super::{Error, Sha256, Sha384, XmdHash};
use crate::field::prime::reduce_bytes;
use ark_ff::field_hashers::HashToField;
use ark_ff::{Field, PrimeField};
use core::{array::from_fn, marker::PhantomData};
use zeroize::Zeroizing;

/// A source of field elements whose bias is below `2^-security_bits`.
#[derive(Clone, Debug)]
pub(super) struct Source {
    expander: Expander,
    security_bits: usize,
}

impl Source {
    pub fn new<H: XmdHash>(domain: &[u8], security_bits: usize) -> Result<Self, Error> {
        let expander = Expander::new::<H>(domain)?;
        let (bits, required) = (expander.digest_bits(), 2 * security_bits);
        if bits < required {
            return Err(Error::WeakHash { bits, required });
        }
        Ok(Self { expander, security_bits })
    }

    /// With the hash function of the named suites: the SHA-2 of twice the security level.
    pub fn standard(domain: &[u8], security_bits: usize) -> Result<Self, Error> {
        if security_bits > 128 {
            Self::new::<Sha384>(domain, security_bits)
        } else {
            Self::new::<Sha256>(domain, security_bits)
        }
    }

    /// The RFC's `L`.
    fn coefficient_bytes<F: Field>(&self) -> usize {
        (F::BasePrimeField::MODULUS_BIT_SIZE as usize + self.security_bits).div_ceil(8)
    }

    fn length<F: Field>(&self, count: usize) -> usize {
        count.saturating_mul(F::extension_degree() as usize * self.coefficient_bytes::<F>())
    }

    /// Whether [`elements`](Self::elements) can give this many.
    pub fn check_count<F: Field>(&self, count: usize) -> Result<(), Error> {
        self.expander.check_length(self.length::<F>(count))
    }

    pub fn elements<F: Field, const N: usize>(&self, message: &[u8]) -> Result<[F; N], Error> {
        self.elements_by(message, reduce)
    }

    /// Constant-time in `message`, if `reduce` is.
    pub fn elements_by<F: Field, const N: usize>(
        &self,
        message: &[u8],
        reduce: fn(&[u8]) -> F::BasePrimeField,
    ) -> Result<[F; N], Error> {
        let bytes = Zeroizing::new(self.expander.expand(message, self.length::<F>(N))?);
        let mut coefficients = bytes.chunks(self.coefficient_bytes::<F>()).map(reduce);
        Ok(from_fn(|_| {
            let next = coefficients.by_ref().take(F::extension_degree() as usize);
            F::from_base_prime_field_elems(next).expect("as many coefficients as the degree")
        }))
    }
}

/// A big-endian integer modulo `p`.
fn reduce<F: PrimeField>(bytes: &[u8]) -> F {
    if F::MODULUS_BIT_SIZE <= 8 {
        return F::from_be_bytes_mod_order(bytes);
    }
    let element = |digit| F::from_bigint(digit).expect("a digit is below the modulus");
    reduce_bytes(bytes, element, |a: &F, b, c| *a * b + c)
}

/// RFC 9380's `hash_to_field` over `expand_message_xmd`, for any arkworks field.
///
/// It replaces arkworks' `DefaultFieldHasher`, which pads with the wrong number of zeros and so
/// departs from the RFC on every curve of this family.
///
/// ```
/// use ark_ff::Field;
/// use bls24_509::hashing::{Error, FieldHasher, Sha384};
///
/// fn challenges<F: Field>(transcript: &[u8]) -> Result<[F; 2], Error> {
///     FieldHasher::<Sha384, 192>::try_new(b"EXAMPLE-V01-CHALLENGE")?.hash(transcript)
/// }
/// ```
#[derive(Clone, Debug)]
pub struct FieldHasher<H, const SECURITY_BITS: usize>(Source, PhantomData<fn() -> H>);

impl<H: XmdHash, const SECURITY_BITS: usize> FieldHasher<H, SECURITY_BITS> {
    /// A hasher with the domain separation tag `domain`.
    ///
    /// # Errors
    /// If `domain` is empty, or the output of `H` is shorter than `2 * SECURITY_BITS`.
    pub fn try_new(domain: &[u8]) -> Result<Self, Error> {
        Ok(Self(Source::new::<H>(domain, SECURITY_BITS)?, PhantomData))
    }

    /// `N` independent elements.
    ///
    /// # Errors
    /// If they take more bytes than `expand_message_xmd` can give.
    pub fn hash<F: Field, const N: usize>(&self, message: &[u8]) -> Result<[F; N], Error> {
        self.0.elements(message)
    }
}

/// The trait has no errors, so these panic where [`FieldHasher::try_new`] and
/// [`FieldHasher::hash`] return one.
impl<F: Field, H: XmdHash, const SECURITY_BITS: usize> HashToField<F>
    for FieldHasher<H, SECURITY_BITS>
{
    fn new(domain: &[u8]) -> Self {
        Self::try_new(domain).unwrap_or_else(|error| panic!("{error}"))
    }

    fn hash_to_field<const N: usize>(&self, message: &[u8]) -> [F; N] {
        self.hash(message).unwrap_or_else(|error| panic!("{error}"))
    }
}
