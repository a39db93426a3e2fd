//! A sender encrypts to a name whose owner has no key yet, on BLS24-509.
//!
//! Run it with `cargo run --release -p pairing-protocols --example boneh-franklin`.

use bls24_509::Bls24_509 as E;
use pairing_protocols::boneh_franklin::{Authority, PublicKey, RecipientKey};
use pairing_protocols::{new_secret_key, system_rng};
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let rng = &mut system_rng()?;
    let authority = Authority::<E>::from_bytes(&new_secret_key::<E>(rng))?;
    let public = PublicKey::<E>::from_bytes(&authority.public_key())?;

    let message = b"the gate opens at nine";
    let mut ciphertext = public.encrypt(b"depot-4", message, rng);
    println!("{} bytes become {}", message.len(), ciphertext.len());

    let key = RecipientKey::<E>::from_bytes(&authority.extract(b"depot-4"))?;
    if *key.decrypt(&ciphertext)? != message {
        return Err("the message changed".into());
    }
    println!("depot-4 reads the message");
    ciphertext.pop();
    let refusal = key.decrypt(&ciphertext).err().ok_or("a changed ciphertext passed")?;
    println!("with a byte cut off: {refusal}");
    Ok(())
}

#[test]
fn runs() {
    main().unwrap();
}
