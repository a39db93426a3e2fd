//! The numbers and points of the binary files. All are little-endian, and none is ever reduced.

use crate::{Cause, Fault, Place};
use ark_ff::{Field, PrimeField};
use pairing_ceremony::parts::Encoding;
use pairing_core::batch::read::{Input, Parsed, PointFormat, Refusal};
use pairing_core::{Affine, Group, PrimeBase};

/// The bytes of a scalar, on each of the three curves.
pub(crate) const SCALAR_SIZE: usize = 32;

/// A count or an index.
pub(crate) fn word(input: &mut Input<'_>, place: Place) -> Result<usize, Refusal> {
    input.array(place).map(|bytes| u32::from_le_bytes(bytes) as usize)
}

/// Counts or indices that are known to fit, as [`word`] reads them.
pub(crate) fn words<const N: usize>(words: [usize; N]) -> Vec<u8> {
    words.into_iter().flat_map(|word| (word as u32).to_le_bytes()).collect()
}

/// A modulus, after its length.
pub(crate) fn prime(input: &mut Input<'_>, field: &'static str) -> Result<Vec<u8>, Cause> {
    const LONGEST: usize = 48;

    let place = Place::of(field);
    let size = word(input, place)?;
    if size > LONGEST {
        return Err(Cause::UnknownPrime);
    }
    let mut prime = vec![0; size];
    input.fill(place, &mut prime)?;
    Ok(prime)
}

/// A scalar that is stored as itself.
pub(crate) fn scalar<F: PrimeBase>(input: &mut Input<'_>, place: Place) -> Result<F, Refusal> {
    let bytes: [u8; SCALAR_SIZE] = input.array(place)?;
    F::from_bigint(integer::<F>(&bytes)).ok_or_else(|| place.refuse(Fault::NotReduced))
}

/// An element that is stored in Montgomery's form, which is also its form in memory.
pub(crate) fn from_montgomery<F: PrimeBase>(bytes: &[u8]) -> Option<F> {
    let (integer, mut element) = (integer::<F>(bytes), F::ZERO);
    element.limbs_mut().copy_from_slice(integer.as_ref());
    (integer < F::MODULUS).then_some(element)
}

pub(crate) fn append_montgomery(element: impl PrimeBase, bytes: &mut Vec<u8>) {
    element.limbs().iter().for_each(|limb| bytes.extend(limb.to_le_bytes()));
}

fn integer<F: PrimeField>(bytes: &[u8]) -> F::BigInt {
    let mut integer = F::BigInt::default();
    for (limb, bytes) in integer.as_mut().iter_mut().zip(bytes.as_chunks().0) {
        *limb = u64::from_le_bytes(*bytes);
    }
    integer
}

/// The points of a `.zkey` or a `.ptau`: `x` and then `y` in Montgomery's form, or zeros for the identity.
pub(crate) struct Montgomery;

impl Montgomery {
    pub fn point_size<G: Group>() -> usize {
        2 * G::BaseField::extension_degree() as usize * coefficient_size::<G>()
    }
}

impl Encoding for Montgomery {
    fn format<G: Group>() -> impl PointFormat<G> {
        Self
    }

    fn append<G: Group>(point: &Affine<G>, bytes: &mut Vec<u8>) {
        // On these curves the identity has coordinates of zero in memory too.
        let coefficients =
            [&point.x, &point.y].into_iter().flat_map(Field::to_base_prime_field_elements);
        coefficients.for_each(|coefficient| append_montgomery(coefficient, bytes));
    }
}

fn coefficient_size<G: Group>() -> usize {
    size_of::<<G::BaseField as Field>::BasePrimeField>()
}

impl<G: Group> PointFormat<G> for Montgomery {
    fn size(&self) -> usize {
        Self::point_size::<G>()
    }

    fn parse(&self, entry: &mut [u8]) -> Result<Parsed<G>, Fault> {
        if entry.iter().all(|&byte| byte == 0) {
            return Ok(Parsed::Whole(Affine::identity()));
        }
        // A coefficient that is too large ends the list early, and a short list gives no element.
        let coordinate = |bytes: &[u8]| {
            let coefficients = bytes.chunks(coefficient_size::<G>()).map_while(from_montgomery);
            G::BaseField::from_base_prime_field_elems(coefficients).ok_or(Fault::NotReduced)
        };
        let (x, y) = entry.split_at(entry.len() / 2);
        Ok(Parsed::Whole(Affine::new_unchecked(coordinate(x)?, coordinate(y)?)))
    }
}
