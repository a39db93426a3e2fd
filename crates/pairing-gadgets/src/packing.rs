//! Many scalars in few public inputs.

use crate::element::Element;
use crate::scalar::{ScalarVar, integer_of};
use crate::{Result, System, scalar};
use ark_ff::{BigInteger, PrimeField};
use ark_r1cs_std::prelude::AllocationMode;
use bls12_377::{Fq, Fr};

/// Each integer of so many bits is below the modulus of `Fq`.
const PACKED_BITS: usize = Fq::MODULUS_BIT_SIZE as usize - 1;

/// The public inputs of an outer proof, from those of all its inner proofs in order.
///
/// Each inner input gives 253 bits, from the highest. Each outer input takes the next 376 as a
/// big-endian integer, and the last takes what is left. This is the packing of arkworks'
/// `BooleanInputVar`.
pub fn pack_inputs<'a>(inner: impl IntoIterator<Item = &'a Fr>) -> Vec<Fq> {
    let integers = inner.into_iter().map(|input| input.into_bigint());
    let bits: Vec<bool> = integers
        .flat_map(|integer| (0..scalar::BITS).rev().map(move |i| integer.get_bit(i)))
        .collect();
    bits.chunks(PACKED_BITS).map(|bits| Fq::new(BigInteger::from_bits_be(bits))).collect()
}

/// Allocates scalars that the circuit's public inputs give as [`pack_inputs`] packs them.
///
/// A set-up reads only the length of `values`.
pub fn new_packed_inputs(cs: System, values: &[Fr]) -> Result<Vec<ScalarVar>> {
    let scalar = |value: &Fr| ScalarVar::witness(&cs, value.into_bigint());
    let scalars: Vec<ScalarVar> = values.iter().map(scalar).collect::<Result<_>>()?;
    let bits: Vec<&Element> =
        scalars.iter().flat_map(|scalar| scalar.bits().iter().rev()).collect();
    for bits in bits.chunks(PACKED_BITS) {
        let packed = integer_of(bits.iter().rev().copied());
        let input = Element::allocate(&cs, packed.value(), AllocationMode::Input)?;
        section!("bits of the integer");
        packed.enforce_equal(&input)?;
    }
    Ok(scalars)
}
