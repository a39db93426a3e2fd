//! The decoders of scalars, field elements and GT.
#![no_main]

use ark_ec::pairing::PairingOutput;
use ark_ec::{PrimeGroup, short_weierstrass::SWFlags};
use ark_ff::{BitIteratorBE, CyclotomicMultSubgroup, Field, One};
use ark_serialize::{Compress, Validate};
use pairing_core::internal::Curve;
use pairing_core::{Engine, gt};
use pairing_fuzz::{Input, encode, fuzz_curves, round_trip};

fuzz_curves!(run);

fn run<C: Curve<TargetField: CyclotomicMultSubgroup>>(mut input: Input) {
    match input.byte() % 8 {
        0 => element::<C::Fr>(input),
        1 => element::<C::Fq>(input),
        2 => element::<C::G2Field>(input),
        3 => element::<C::TargetField>(input),
        4 => flagged::<C::Fq>(input),
        5 => flagged::<C::G2Field>(input),
        6 => target::<C>(input),
        _ => compressed_target::<C>(input),
    }
}

/// Every coefficient is `p - 1`, so the smallest edits cross the modulus.
fn largest<F: Field>() -> F {
    let coefficients = (0..F::extension_degree()).map(|_| -F::BasePrimeField::ONE);
    F::from_base_prime_field_elems(coefficients).expect("one for each degree")
}

fn element<F: Field>(mut input: Input) {
    let (compress, validate, as_vector) = (input.compress(), input.validate(), input.flag());
    if as_vector {
        let bytes = input.encoding(|| encode(&vec![largest::<F>(); 2], compress));
        round_trip::<Vec<F>>(&bytes, compress, validate);
    } else {
        let bytes = input.encoding(|| encode(&largest::<F>(), compress));
        round_trip::<F>(&bytes, compress, validate);
    }
}

/// A coordinate with the flags of a point.
fn flagged<F: Field>(input: Input) {
    let bytes = input.encoding(|| encode(&largest::<F>(), Compress::Yes));
    let mut rest = &bytes[..];
    if let Ok((value, flags)) = F::deserialize_with_flags::<_, SWFlags>(&mut rest) {
        let mut again = Vec::new();
        value.serialize_with_flags(&mut again, flags).expect("a vector takes any bytes");
        assert_eq!(again, bytes[..bytes.len() - rest.len()], "a second encoding");
    }
}

type Gt<C> = PairingOutput<Engine<C>>;

fn sample<C: Curve<TargetField: CyclotomicMultSubgroup>>(identity: bool) -> Gt<C> {
    if identity { Gt::<C>::default() } else { Gt::<C>::generator() }
}

/// Membership by its definition, with no Frobenius map.
fn is_member<C: Curve<TargetField: CyclotomicMultSubgroup>>(f: &Gt<C>) -> bool {
    BitIteratorBE::without_leading_zeros(C::Fr::characteristic())
        .fold(
            C::TargetField::ONE,
            |power, bit| if bit { power.square() * f.0 } else { power.square() },
        )
        .is_one()
}

fn target<C: Curve<TargetField: CyclotomicMultSubgroup>>(mut input: Input) {
    let (compress, validate, identity) = (input.compress(), input.validate(), input.flag());
    let bytes = input.encoding(|| encode(&sample::<C>(identity), compress));
    let unchecked = round_trip::<Gt<C>>(&bytes, compress, Validate::No);
    if validate == Validate::Yes {
        let expected = unchecked.filter(is_member::<C>);
        assert_eq!(round_trip(&bytes, compress, validate), expected);
        assert_eq!(unchecked.filter(gt::is_member), expected);
    }
}

fn compressed_target<C: Curve<TargetField: CyclotomicMultSubgroup>>(mut input: Input) {
    let (compress, validate, identity) = (input.compress(), input.validate(), input.flag());
    let bytes = input.encoding(|| encode(&gt::Compressed(sample::<C>(identity)), compress));
    let decode = |validate| round_trip(&bytes, compress, validate).map(|gt::Compressed(f)| f);
    let unchecked: Option<Gt<C>> = decode(Validate::No);
    if validate == Validate::Yes {
        let expected = unchecked.filter(is_member::<C>);
        assert_eq!(decode(validate), expected);
        let whole = bytes.len() == gt::compressed_size::<Engine<C>>();
        assert_eq!(gt::decompress(&bytes).ok(), expected.filter(|_| whole));
    }
}
