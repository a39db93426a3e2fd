//! The lines of gnark-crypto's Miller loop, which it stores with a KZG key and verifies by.

use crate::GnarkEngine;
use crate::curves::Coordinate;
use crate::encoding::element_bytes;
use ark_ec::AffineRepr;
use ark_ff::{AdditiveGroup, Field};
use ark_serialize::CanonicalSerialize;
use pairing_core::PrimeBase;

/// How a step reaches `2T + Q`. Its two lines differ, but give the same pairing.
#[derive(Clone, Copy)]
pub(super) enum Order {
    /// `(T + Q) + T`.
    SumFirst,
    /// `(T + T) + Q`, as gnark-crypto 0.13 has it on BLS12-377.
    DoubleFirst,
}

/// The bytes that the lines of one point take.
pub(super) fn size<E: GnarkEngine>() -> usize {
    let zero = Coordinate::<E>::ZERO;
    E::walk([zero; 2]).1.len() * 4 * zero.uncompressed_size()
}

/// The first line of every step, and then the second, with zeros where there is none.
pub(super) fn bytes<E: GnarkEngine>(point: &E::G2Affine, order: Order) -> Vec<u8> {
    let Some((x, y)) = point.xy() else { return vec![0; size::<E>()] };
    let (mut sum, addends) = E::walk([x, y]);
    let step = |addend| {
        let before = sum;
        let (first, second) = match (addend, order) {
            (Some(addend), Order::SumFirst) => (addend, Some(before)),
            _ => (before, addend),
        };
        let first = add(&mut sum, first);
        (first, second.map(|second| add(&mut sum, second)).unwrap_or_default())
    };
    let (firsts, seconds): (Vec<_>, Vec<_>) = addends.into_iter().map(step).unzip();
    firsts.iter().chain(&seconds).flatten().flat_map(coefficient_bytes::<E>).collect()
}

/// Adds to `sum`, and returns the line `Y = slope X - offset` through the two as `[slope, offset]`.
fn add<F: Field>(sum: &mut [F; 2], addend: [F; 2]) -> [F; 2] {
    let ([x, y], [other_x, other_y]) = (*sum, addend);
    let (rise, run) = match *sum == addend {
        true => (x.square() * F::from(3u8), y.double()),
        false => (other_y - y, other_x - x),
    };
    // Only a point outside the subgroup meets a vertical line.
    let slope = rise * run.inverse().unwrap_or_default();
    let (offset, x) = (slope * x - y, slope.square() - x - other_x);
    *sum = [x, offset - slope * x];
    [slope, offset]
}

/// Gnark-crypto's encoder has no case for an extension field, and writes its Montgomery limbs.
fn coefficient_bytes<E: GnarkEngine>(element: &Coordinate<E>) -> Vec<u8> {
    if Coordinate::<E>::extension_degree() == 1 {
        return element_bytes(element);
    }
    let coefficients: Vec<_> = element.to_base_prime_field_elements().collect();
    coefficients.iter().flat_map(PrimeBase::limbs).flat_map(|limb| limb.to_be_bytes()).collect()
}
