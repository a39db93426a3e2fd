//! The hash of a key before any contribution, to which its contributions are bound.
//!
//! It takes the points H as `tau^i (tau^n - 1)`, for `i < n - 1`. From `n = 2^15` up snarkjs hashes one
//! more. If the `.ptau` ends before that power, it reads the bytes that follow, which are no point and
//! are not even reduced. Its keys verify only if that is repeated bit for bit.

use crate::ceremony::{Blake2b, Hash};
use crate::numbers::Montgomery;
use crate::ptau::Prepared;
use crate::{Error, SnarkjsEngine};
use ark_ec::CurveGroup;
use num_bigint::BigUint;
use pairing_ceremony::parts::{Encoding, G1};
use pairing_core::{Affine, Group, PrimeBase};
use pairing_groth16::ProvingKey;

const LEAST_WITH_SURPLUS: usize = 1 << 15;

pub(super) fn circuit_hash<E: SnarkjsEngine>(
    key: &ProvingKey<E>,
    ptau: &mut Prepared<'_, E>,
) -> Result<Hash, Error> {
    fn with_list<G: Group>(state: Blake2b, list: &[Affine<G>]) -> Blake2b {
        state.with(&(list.len() as u32).to_be_bytes()).with_points(list)
    }

    let state = Blake2b::new().with_points(&[key.vk.alpha_g1, key.beta_g1]);
    let state = state.with_points(&[key.vk.beta_g2, key.vk.gamma_g2]);
    let state = state.with_points(&[key.delta_g1]).with_points(&[key.vk.delta_g2]);
    let state = with_list(with_list(state, &key.vk.gamma_abc_g1), &key.h_query);
    let state = state.with_points(surplus(key.h_query.len() + 1, ptau)?.as_slice());
    let state = [&key.l_query, &key.a_query, &key.b_g1_query]
        .into_iter()
        .fold(state, |state, list| with_list(state, list));
    Ok(with_list(state, &key.b_g2_query).finish())
}

fn surplus<E: SnarkjsEngine>(
    size: usize,
    ptau: &mut Prepared<'_, E>,
) -> Result<Option<E::G1Affine>, Error> {
    if size < LEAST_WITH_SURPLUS {
        return Ok(None);
    }
    let (reader, list, index) = (&mut ptau.powers.reader, ptau.tau_g1, 2 * size - 1);
    let low = reader.point::<G1<E>>(list, size - 1)?;
    if index < list.length {
        return Ok(Some((reader.point::<G1<E>>(list, index)? - low).into_affine()));
    }
    let [start, end] =
        [index, index + 1].map(|index| list.start + Montgomery::size_of::<G1<E>>(index));
    let mut stray = reader.bytes(start..end)?;
    stray.resize((end - start) as usize, 0);
    let [x, y] = unreduced_sum(&stray, [low.x, -low.y]);
    Ok(Some(Affine::new_unchecked(x, y)))
}

/// The sum by the formulas `mmadd-2007-bl` of the Explicit-Formulas Database, on Montgomery's limbs. Each
/// operation corrects its result by the modulus at most once, and wraps around at the radix.
fn unreduced_sum<F: PrimeBase>(first: &[u8], second: [F; 2]) -> [F; 2] {
    let (p, radix): (BigUint, _) = (F::MODULUS.into(), BigUint::from(1u8) << (4 * first.len()));
    let inverse = p.modinv(&radix).expect("the modulus is odd");
    let corrected = |x: BigUint| if x >= p { x - &p } else { x } % &radix;
    let add = |a: &BigUint, b: &BigUint| corrected(a + b);
    let sub =
        |a: &BigUint, b: &BigUint| if a >= b { a - b } else { (a + &p + &radix - b) % &radix };
    let mul = |a: &BigUint, b: &BigUint| {
        let multiple = (&radix - a * b % &radix) * &inverse % &radix;
        corrected((a * b + multiple * &p) / &radix)
    };
    let twice = |a: &BigUint| add(a, a);

    let (x1, y1) = first.split_at(first.len() / 2);
    let [x1, y1] = [x1, y1].map(BigUint::from_bytes_le);
    let [x2, y2] = second.map(|c| Into::<BigUint>::into(c) * &radix % &p);
    let (h, r) = (sub(&x2, &x1), twice(&sub(&y2, &y1)));
    let i = twice(&twice(&mul(&h, &h)));
    let (j, v) = (mul(&h, &i), mul(&x1, &i));
    let x3 = sub(&sub(&mul(&r, &r), &j), &twice(&v));
    let y3 = sub(&mul(&sub(&v, &x3), &r), &twice(&mul(&y1, &j)));

    let unit = F::from(radix.clone()).inverse_or_zero();
    let [x, y, z] = [x3, y3, twice(&h)].map(|limbs| F::from(limbs) * unit);
    let scale = z.inverse_or_zero();
    [x * scale.square(), y * scale.square() * scale]
}

#[cfg(test)]
mod tests {
    use super::*;
    use ark_ec::AffineRepr;
    use pairing_ceremony::parts::G2;

    /// What follows `tauG1` at the power 15, less twice the generator.
    fn stray_difference<E: SnarkjsEngine>() -> [String; 2] {
        let size = Montgomery::size_of::<G2<E>>(1 << 15);
        let mut bytes = [&3u32.to_le_bytes()[..], &size.to_le_bytes()].concat();
        Montgomery::append::<G2<E>>(&Affine::generator(), &mut bytes);
        let low = (E::G1Affine::generator() + E::G1Affine::generator()).into_affine();
        let stray = &bytes[..Montgomery::point_size::<G1<E>>()];
        unreduced_sum(stray, [low.x, -low.y]).map(|coordinate| coordinate.to_string())
    }

    /// The values are those of `G1.sub` in ffjavascript, snarkjs's arithmetic.
    #[test]
    fn bytes_that_are_no_point_give_the_difference_of_snarkjs() {
        let on_bn254 = [
            "1544474098189914525409211468819253402238196828368855175938639766916575194144",
            "9150273671088341215698817288927422653743179181847772092061610782187735921922",
        ];
        assert_eq!(stray_difference::<bn254::Bn254>(), on_bn254);
        let on_bls12_381 = [
            "214374000223410205510754532894104537308046492566644149336764550541055726347965672626826318772685841134357037623407",
            "814971826297089762396893492025475470251535609122848209231848397499474606351951997719673428597298264992396585675495",
        ];
        assert_eq!(stray_difference::<bls12_381::Bls12_381>(), on_bls12_381);
    }
}
