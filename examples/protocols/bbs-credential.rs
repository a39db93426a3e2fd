//! A holder shows two attributes of a credential, and hides the others.
//!
//! Run it with `cargo run --release -p pairing-protocols --example bbs-credential`.

use pairing_core::PairingEngine;
use pairing_protocols::bbs::{Credential, Issuer, PublicKey};
use pairing_protocols::{new_secret_key, system_rng};
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    run::<bls24_509::Bls24_509>("BLS24-509")?;
    run::<bw13_310::Bw13_310>("BW13-310")
}

fn run<E: PairingEngine>(curve: &str) -> Result<(), Box<dyn Error>> {
    let rng = &mut system_rng()?;
    let issuer = Issuer::<E>::from_bytes(&new_secret_key::<E>(rng))?;
    let public = PublicKey::<E>::from_bytes(&issuer.public_key())?;

    let attributes: [&[u8]; 4] = [b"serial 4417", b"class B", b"born 1990", b"expires 2031"];
    let signature = issuer.issue(&attributes);
    let credential = Credential::from_bytes(&public, &attributes, &signature)?;
    let shown = credential.present(&[1, 3], b"nonce 82", rng)?;
    println!("{curve}: a signature of {} bytes, shown in {}", signature.len(), shown.len());

    public.verify(4, &[(1, b"class B"), (3, b"expires 2031")], b"nonce 82", &shown)?;
    println!("  class B, expires 2031: verified");
    let lie = public.verify(4, &[(1, b"class C"), (3, b"expires 2031")], b"nonce 82", &shown);
    println!("  class C, expires 2031: {}", lie.err().ok_or("a false attribute passed")?);
    Ok(())
}

#[test]
fn runs() {
    main().unwrap();
}
