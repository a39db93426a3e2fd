//! The decoders of points, prepared points and vectors of points.
#![no_main]

use ark_ec::{AdditiveGroup, AffineRepr, CurveGroup};
use ark_ff::{BitIteratorBE, Field, Zero};
use ark_serialize::Validate;
use pairing_core::internal::Curve;
use pairing_core::{Affine, G1Config, G2Config, G2Prepared, Group, Projective};
use pairing_fuzz::{Input, encode, fuzz_curves, round_trip};

fuzz_curves!(run);

fn run<C: Curve>(mut input: Input) {
    match input.byte() % 5 {
        0 => point::<G1Config<C>>(input),
        1 => point::<G2Config<C>>(input),
        2 => vector::<G1Config<C>>(input),
        3 => vector::<G2Config<C>>(input),
        _ => prepared::<C>(input),
    }
}

/// The identity and the multiples of the generator, in order.
fn multiples<G: Group>() -> impl Iterator<Item = Projective<G>> {
    std::iter::successors(Some(Projective::ZERO), |&sum| Some(sum + Affine::<G>::generator()))
}

fn sample<G: Group>(index: u8) -> Affine<G> {
    multiples().nth(usize::from(index % 4)).expect("an endless list").into_affine()
}

/// Membership by its definition, with no endomorphism.
fn is_member<G: Group>(point: &Affine<G>) -> bool {
    let Some((x, y)) = point.xy() else { return true };
    y.square() == (x.square() + G::COEFF_A) * x + G::COEFF_B
        && BitIteratorBE::without_leading_zeros(G::ScalarField::characteristic())
            .fold(
                Projective::ZERO,
                |sum: Projective<G>, bit| {
                    if bit { sum.double() + point } else { sum.double() }
                },
            )
            .is_zero()
}

fn point<G: Group>(mut input: Input) {
    let (compress, validate, index) = (input.compress(), input.validate(), input.byte());
    let bytes = input.encoding(|| encode(&sample::<G>(index), compress));
    let unchecked = round_trip::<Affine<G>>(&bytes, compress, Validate::No);
    let expected = unchecked.filter(|point| validate == Validate::No || is_member(point));
    if index < 128 {
        assert_eq!(round_trip::<Affine<G>>(&bytes, compress, validate), expected);
    } else {
        let projective = round_trip::<Projective<G>>(&bytes, compress, validate);
        assert_eq!(projective.map(CurveGroup::into_affine), expected);
    }
}

/// A vector is validated as a batch, which must agree with its points taken one at a time.
/// libFuzzer's limits on memory and time catch a decoder that believes a huge length prefix.
fn vector<G: Group>(mut input: Input) {
    let (compress, validate, len) = (input.compress(), input.validate(), input.byte() % 20);
    let bytes = input.encoding(|| {
        let points: Vec<_> = multiples::<G>().take(len.into()).collect();
        encode(&Projective::normalize_batch(&points), compress)
    });
    let unchecked = round_trip::<Vec<Affine<G>>>(&bytes, compress, Validate::No);
    if validate == Validate::Yes {
        let valid = |point: &Affine<G>| ark_serialize::Valid::check(point).is_ok();
        let expected = unchecked.filter(|points| points.iter().all(valid));
        assert_eq!(round_trip(&bytes, compress, validate), expected);
    }
}

fn prepared<C: Curve>(mut input: Input) {
    let (compress, validate, index) = (input.compress(), input.validate(), input.byte());
    let bytes = input.encoding(|| encode(&sample::<G2Config<C>>(index), compress));
    let point = round_trip::<G2Prepared<C>>(&bytes, compress, validate).map(|q| *q.point());
    assert_eq!(point, round_trip(&bytes, compress, validate));
    // Computing the lines must not panic, even for a point that was not validated.
    point.map(G2Prepared::<C>::new);
}
