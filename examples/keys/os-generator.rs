//! Three ways to draw a scalar from the operating system's generator.
//!
//! Arkworks 0.6 takes the traits of rand 0.8. A generator from a later rand has other traits of the
//! same names, so the compiler says that it lacks `RngCore` or `Rng`. Depend on `rand = "0.8"`, or
//! pass bytes between the two versions.
//!
//! Run it with `cargo run --release -p pairing-keys --example os-generator`.

use ark_ff::UniformRand;
use bls24_509::secret::{eq_ct, scalar_from_wide_bytes_ct};
use bls24_509::{Bls24_509, Fr};
use rand::rngs::{OsRng, StdRng};
use rand::{RngCore, SeedableRng};
use std::error::Error;
use zeroize::Zeroizing;

/// `OsRng` of rand 0.8 fits every arkworks function. `Fr::rand` is variable-time.
fn by_arkworks() -> Fr {
    Fr::rand(&mut OsRng)
}

/// A program that is on a later rand seeds one of 0.8's generators from it. `ark_std::rand` has
/// `StdRng` too, so this needs no second `rand` in the manifest.
fn from_a_later_rand() -> Fr {
    Fr::rand(&mut StdRng::from_seed(rand_latest::random()))
}

/// A secret key, in constant time. The bytes may come from any cryptographic generator.
fn in_constant_time() -> Result<Zeroizing<Fr>, rand::Error> {
    let mut bytes = Zeroizing::new([0; 128]);
    OsRng.try_fill_bytes(&mut *bytes)?;
    Ok(Zeroizing::new(scalar_from_wide_bytes_ct::<Bls24_509>(&*bytes)))
}

fn main() -> Result<(), Box<dyn Error>> {
    let key = || in_constant_time().map_err(|error| error.to_string());
    for (way, first, second) in [
        ("OsRng of rand 0.8", by_arkworks(), by_arkworks()),
        ("seeded by a later rand", from_a_later_rand(), from_a_later_rand()),
        ("from wide bytes", *key()?, *key()?),
    ] {
        if eq_ct(&first, &second).into() {
            return Err(format!("{way}: the same scalar came twice").into());
        }
        println!("{way}: two draws differ");
    }
    Ok(())
}

#[test]
fn runs() {
    main().unwrap();
}
