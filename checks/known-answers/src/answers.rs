//! The checks of one curve. Every expected value is stored, or follows from a stored one by
//! square-and-multiply or double-and-add.

use alloc::vec::Vec;
use ark_ec::pairing::Pairing;
use ark_ec::{AdditiveGroup, AffineRepr, CurveGroup, VariableBaseMSM};
use ark_ff::{BitIteratorBE, Field, PrimeField};
use ark_serialize::CanonicalDeserialize;
use core::iter::successors;

/// Fills the eight lanes once, and leaves some pairs for residues.
const PAIRS: usize = 11;
/// Enough for the MSM to use the lanes, and no multiple of their number.
const POINTS: usize = 300;

/// The decimal coordinates of a field element.
type Element = &'static [&'static str];

/// `p = [a]G`, `q = [b]H` and their pairing `e`, as the oracle computed them.
struct Known {
    curve: &'static str,
    a: &'static str,
    b: &'static str,
    p: [Element; 2],
    q: [Element; 2],
    e: Element,
}

const KNOWN: &[Known] = include!(concat!(env!("OUT_DIR"), "/known.rs"));

pub fn check<E: Pairing>(curve: &str) -> Result<(), &'static str> {
    let known = KNOWN.iter().find(|known| known.curve == curve).ok_or("or missing vectors.json")?;
    let (a, b) = (element::<E::ScalarField>(&[known.a]), element(&[known.b]));
    let p = multiple::<E::G1Affine>(a, known.p).ok_or("multiple in G1")?;
    let q = multiple::<E::G2Affine>(b, known.q).ok_or("multiple in G2")?;
    let e = element::<E::TargetField>(known.e);
    require(reads_back(p) && reads_back(q), "encoding")?;
    require(E::pairing(p, q).0 == e, "pairing")?;

    // Pair i is ([i]p, [i]q). A clone shares its lines, so the last pair runs on stored ones.
    let ps = multiples(p, POINTS);
    let qs: Vec<E::G2Prepared> = multiples(q, PAIRS).into_iter().map(Into::into).collect();
    let _stored = qs[PAIRS - 1].clone();
    let exponent: u64 = (1..=PAIRS as u64).map(|i| i * i).sum();
    require(E::multi_pairing(ps[..PAIRS].iter().copied(), qs).0 == e.pow([exponent]), "product")?;

    let scalars: Vec<_> = successors(Some(a), |k| Some(k.square() + b)).take(POINTS).collect();
    let sum: E::ScalarField =
        scalars.iter().zip(1u64..).map(|(k, i)| *k * E::ScalarField::from(i)).sum();
    require(E::G1::msm(&ps, &scalars) == Ok(double_and_add(p, sum)), "MSM")
}

fn require(holds: bool, answer: &'static str) -> Result<(), &'static str> {
    holds.then_some(()).ok_or(answer)
}

fn element<F: Field>(coordinates: &[&str]) -> F {
    let parsed = coordinates.iter().map(|digits| digits.parse().ok().expect("a decimal number"));
    F::from_base_prime_field_elems(parsed).expect("one number for each coordinate")
}

/// `[k]` of the generator, if it has these coordinates.
fn multiple<A: AffineRepr>(k: A::ScalarField, [x, y]: [Element; 2]) -> Option<A> {
    let point = (A::generator() * k).into_affine();
    (point.xy() == Some((element(x), element(y)))).then_some(point)
}

/// Decompression takes a square root and tests membership.
fn reads_back<A: AffineRepr>(point: A) -> bool {
    let mut bytes = Vec::new();
    point.serialize_compressed(&mut bytes).is_ok()
        && <A as CanonicalDeserialize>::deserialize_compressed(&bytes[..]).ok() == Some(point)
}

/// `[1]point` to `[count]point`.
fn multiples<A: AffineRepr>(point: A, count: usize) -> Vec<A> {
    let sums = successors(Some(point.into_group()), |&sum| Some(sum + point));
    A::Group::normalize_batch(&sums.take(count).collect::<Vec<_>>())
}

fn double_and_add<A: AffineRepr>(point: A, k: A::ScalarField) -> A::Group {
    BitIteratorBE::new(k.into_bigint())
        .fold(A::Group::ZERO, |sum, bit| if bit { sum.double() + point } else { sum.double() })
}
