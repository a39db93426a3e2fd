//! Each constant-time function, with every argument secret, against its variable-time namesake.
//!
//! One input is enough: if no branch depends on it, every other takes the same path.

use crate::harness::{Outcome, expect, is_caught, is_constant_time, shows_only};
use crate::memcheck::{secret, secret_bytes};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{Field, PrimeField};
use ark_serialize::{CanonicalSerialize, Compress};
use pairing_core::hashing::{self, Encoder, Hasher, Map};
use pairing_core::secret::subtle::{Choice, ConditionallySelectable, ConstantTimeEq};
use pairing_core::secret::{self as ct, Element, FixedBaseCt};
use pairing_core::{Affine, G1Config, G2Config, Group, PairingEngine, gt};
use std::hint::black_box;

const TAG: &[u8] = b"CONSTANT-TIME";
const MESSAGE: &[u8] = &[0xa7; 150];

fn scalar<F: Field>() -> F {
    F::from(3u8).pow([1000])
}

fn yes() -> Choice {
    secret(Choice::from(1))
}

pub fn check<E: PairingEngine>() -> Outcome
where
    E::TargetField: ConstantTimeEq + ConditionallySelectable,
{
    scalars::<E>()?;
    group::<G1Config<E::Curve>>(&|message| hashing::hash_to_g1_ct::<E>(TAG, message))
        .map_err(|error| format!("G1: {error}"))?;
    group::<G2Config<E::Curve>>(&|message| hashing::hash_to_g2_ct::<E>(TAG, message))
        .map_err(|error| format!("G2: {error}"))?;
    pairings::<E>().map_err(|error| format!("GT: {error}").into())
}

fn scalars<E: PairingEngine>() -> Outcome {
    let (a, b): (E::ScalarField, _) = (scalar(), -scalar::<E::ScalarField>().square());
    let with = |f: fn(&E::ScalarField, &E::ScalarField) -> _| move || f(&secret(a), &secret(b));
    is_constant_time("add_scalars_ct", a + b, &with(ct::add_scalars_ct::<E>))?;
    is_constant_time("sub_scalars_ct", a - b, &with(ct::sub_scalars_ct::<E>))?;
    is_constant_time("mul_scalars_ct", a * b, &with(ct::mul_scalars_ct::<E>))?;
    let inverse = E::ScalarField::ONE / a;
    is_constant_time("invert_scalar_ct", inverse, &|| ct::invert_scalar_ct::<E>(&secret(a)))?;
    let reduced = E::ScalarField::from_be_bytes_mod_order(MESSAGE);
    is_constant_time("scalar_from_wide_bytes_ct", reduced, &|| {
        ct::scalar_from_wide_bytes_ct::<E>(&secret_bytes(MESSAGE))
    })?;
    let hashed = hashing::hash_to_scalar::<E>(TAG, MESSAGE)?;
    shows_only(0, "hash_to_scalar_ct", &|| {
        expect(&mut hashing::hash_to_scalar_ct::<E>(TAG, &secret_bytes(MESSAGE))?, &hashed)
    })?;
    element(a, b, &[Compress::Yes])
}

type Hash<'a, G> = &'a dyn Fn(&[u8]) -> Result<Affine<G>, hashing::Error>;

fn group<G: Group>(default_hash: Hash<G>) -> Outcome {
    let (k, p): (G::ScalarField, _) = (scalar(), Affine::<G>::generator());
    let q = (p * k).into_affine();
    is_constant_time("mul_ct", q, &|| ct::mul_ct(&secret(p), &secret(k)))?;
    is_constant_time("FixedBaseCt", q, &|| FixedBaseCt::new(&secret(p)).mul_ct(&secret(k)))?;
    is_constant_time("add_ct", (p + q).into_affine(), &|| ct::add_ct(&secret(p), &secret(q)))?;
    is_constant_time("neg_ct", -q, &|| ct::neg_ct(&secret(q)))?;
    is_constant_time("msm_ct", (q * k + q).into_affine(), &|| {
        ct::msm_ct(&secret([p, q, Affine::identity()]), &secret([k; 3]))
    })?;
    for map in
        [Map::SwiftEc, Map::Koshelev, Map::Svdw, Map::Elligator2, Map::FouqueTibouchi, Map::Sswu]
    {
        let Ok(hasher) = Hasher::<G>::with_map(TAG, map) else { continue };
        let hashed = hasher.hash(MESSAGE);
        shows_only(0, &format!("the hash by {map:?}"), &|| {
            let message = secret_bytes(MESSAGE);
            let is_default = map == Map::default_for::<G>();
            let mut point =
                if is_default { default_hash(&message)? } else { hasher.hash_ct(&message) };
            expect(&mut point, &hashed)
        })?;
    }
    let encoder = Encoder::<G>::new(TAG)?;
    let encoded = encoder.encode(MESSAGE);
    shows_only(0, "encode_ct", &|| {
        expect(&mut encoder.encode_ct(&secret_bytes(MESSAGE)), &encoded)
    })?;
    traits(p, q)?;
    traits(p.into_group(), q + p)?;
    element(q, p, &[Compress::Yes, Compress::No])
}

fn pairings<E: PairingEngine>() -> Outcome
where
    E::TargetField: ConstantTimeEq + ConditionallySelectable,
{
    let (k, p, q) = (scalar(), E::G1Affine::generator(), E::G2Affine::generator());
    let f = E::pairing(p, q);
    let power = gt::pow(&f, &k);
    is_constant_time("pairing_ct", f, &|| ct::pairing_ct::<E>(&secret(p), &secret(q)))?;
    is_constant_time("multi_pairing_ct", f + f, &|| {
        ct::multi_pairing_ct::<E>(&secret([p, Affine::identity(), p]), &secret([q; 3]))
    })?;
    is_constant_time("pow_ct", power, &|| ct::pow_ct(&secret(f), &secret(k)))?;
    is_constant_time("the product", gt::pow(&f, &2u8.into()), &|| secret(f) + secret(f))?;
    traits(f.0, power.0)?;
    element(f, power, &[Compress::Yes])?;
    element(gt::Compressed(f), gt::Compressed(power), &[Compress::Yes])
}

/// For distinct `a` and `b`.
fn traits<T: ConstantTimeEq + ConditionallySelectable + PartialEq>(a: T, b: T) -> Outcome {
    is_constant_time("ct_eq", 0, &|| secret(a).ct_eq(&secret(b)).unwrap_u8())?;
    is_constant_time("conditional_select", b, &|| {
        T::conditional_select(&secret(a), &secret(b), yes())
    })
}

/// For distinct `a` and `b`.
fn element<T: Element + CanonicalSerialize + PartialEq>(a: T, b: T, modes: &[Compress]) -> Outcome {
    is_constant_time("eq_ct", 0, &|| ct::eq_ct(&secret(a), &secret(b)).unwrap_u8())?;
    is_constant_time("select_ct", b, &|| ct::select_ct(&secret(a), &secret(b), yes()))?;
    // Every scalar is valid, so its answer alone would not depend on a secret.
    is_constant_time("is_valid_ct", 1, &|| (ct::is_valid_ct(&secret(a)) & yes()).unwrap_u8())?;
    for &mode in modes {
        let is_short = mode == Compress::Yes;
        let encode = if is_short { ct::encode_ct } else { ct::encode_uncompressed_ct };
        let decode = if is_short { ct::decode_ct::<T> } else { ct::decode_uncompressed_ct };
        let mut bytes = Vec::new();
        a.serialize_with_mode(&mut bytes, mode).map_err(|error| error.to_string())?;
        shows_only(0, "encoding", &|| expect(&mut encode(&secret(a))[..], &bytes[..]))?;
        shows_only(1, "decoding", &|| expect(&mut decode(&secret_bytes(&bytes))?, &a))?;
    }
    Ok(())
}

/// The same harness must catch branches in the library, and a read at a secret index.
pub fn controls<E: PairingEngine>() -> Outcome {
    let (p, q) = (E::G1Affine::generator(), E::G2Affine::generator());
    is_caught("a variable-time multiplication", || p * secret(scalar::<E::ScalarField>()))?;
    is_caught("a variable-time pairing", || E::pairing(secret(p), q))?;
    is_caught("a variable-time hash", || hashing::hash_to_g1::<E>(TAG, &secret_bytes(MESSAGE)))?;
    is_caught("a read at a secret index", || black_box(&[0u8; 256])[usize::from(secret(7u8))])
}
