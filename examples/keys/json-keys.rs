//! Keys as JSON, through ark-serialize's `serde` feature. The curve crates need no feature for it.
//!
//! `CompressedChecked` writes an element as the unpadded Base64 of `serialize_compressed`, and
//! validates it on reading. Both it and the JSON parser are **variable-time**, and leave copies in
//! memory. Where the loading of a secret can be timed, store the bytes of `secret::encode_ct`.
//!
//! Run it with `cargo run --release -p pairing-keys --example json-keys`.

use ark_ec::AffineRepr;
use ark_ff::UniformRand;
use ark_serialize::CompressedChecked;
use bls24_509::secret::{eq_ct, mul_ct};
use bls24_509::{Fr, G2Affine};
use serde::{Deserialize, Serialize};
use std::error::Error;

#[derive(Serialize, Deserialize)]
struct KeyPair {
    secret: CompressedChecked<Fr>,
    public: CompressedChecked<G2Affine>,
}

impl KeyPair {
    fn of(secret: Fr) -> Self {
        Self { secret: secret.into(), public: mul_ct(&G2Affine::generator(), &secret).into() }
    }

    /// The wrappers hold each element to its group. The rest is the protocol's to check.
    fn from_json(json: &str) -> Result<Self, Box<dyn Error>> {
        let pair: Self = serde_json::from_str(json)?;
        if pair.public.is_zero() {
            return Err("the public key is the identity".into());
        }
        if !bool::from(eq_ct(&*Self::of(*pair.secret).public, &*pair.public)) {
            return Err("the two keys do not belong together".into());
        }
        Ok(pair)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let json = serde_json::to_string(&KeyPair::of(Fr::rand(&mut rand::rngs::OsRng)))?;
    let loaded = KeyPair::from_json(&json)?;
    println!("a key pair takes {} bytes of JSON", json.len());
    println!("its public key is {}", serde_json::to_string(&loaded.public)?);
    Ok(())
}

#[test]
fn runs() {
    main().unwrap();
}

#[test]
fn stored_keys_open_and_bad_ones_are_refused() {
    let load = |secret: u8, public: G2Affine| {
        let pair = KeyPair { secret: Fr::from(secret).into(), public: public.into() };
        let loaded = KeyPair::from_json(&serde_json::to_string(&pair).unwrap());
        loaded.map(|pair| (*pair.secret, *pair.public)).map_err(|error| error.to_string())
    };
    let generator = G2Affine::generator();
    assert_eq!(load(1, generator), Ok((Fr::from(1), generator)));
    assert_eq!(load(2, generator), Err("the two keys do not belong together".into()));
    assert_eq!(load(0, G2Affine::zero()), Err("the public key is the identity".into()));

    let on_curve = |x: u8| G2Affine::get_point_from_x_unchecked(x.into(), false);
    let outside_g2 = (1..100).find_map(on_curve).unwrap();
    assert!(load(1, outside_g2).unwrap_err().contains("invalid data"));

    // 52 bytes, the lowest first, with no padding.
    let one = serde_json::to_string(&KeyPair::of(Fr::from(1)).secret).unwrap();
    assert_eq!(one, format!("\"AQ{}\"", "A".repeat(68)));
}
