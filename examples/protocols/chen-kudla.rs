//! A small client and a server agree on a key, on BW13-310.
//!
//! Run it with `cargo run --release -p pairing-protocols --example chen-kudla`.

use pairing_protocols::chen_kudla::{Authority, Client, Server};
use pairing_protocols::{new_secret_key, system_rng};
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let rng = &mut system_rng()?;
    let authority = Authority::from_bytes(&new_secret_key::<bw13_310::Bw13_310>(rng))?;
    let server = Server::from_bytes(&authority.server_key())?;

    let client = Client::from_bytes("sensor-17", &authority.client_key("sensor-17"))?;
    let exchange = client.start(rng);
    let (reply, unconfirmed) = server.respond("sensor-17", exchange.hello(), rng)?;
    println!("{} bytes out, {} back", exchange.hello().len(), reply.len());
    let (confirmation, key) = exchange.finish(&reply)?;
    if unconfirmed.confirm(&confirmation)? != key {
        return Err("the keys differ".into());
    }
    println!("sensor-17 and the server agree on a key");

    let impostor = Client::from_bytes("sensor-17", &authority.client_key("sensor-18"))?;
    let exchange = impostor.start(rng);
    let (reply, _) = server.respond("sensor-17", exchange.hello(), rng)?;
    let refusal = exchange.finish(&reply).err().ok_or("an impostor got the key")?;
    println!("sensor-18 calls itself sensor-17: {refusal}");
    Ok(())
}

#[test]
fn runs() {
    main().unwrap();
}
