//! A small client and a server agree on a key, on BW13-310.
//!
//! Run it with `cargo run --release -p pairing-protocols --example chen-kudla`.

use pairing_protocols::chen_kudla::Authority;
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let rng = &mut pairing_protocols::system_rng()?;
    let authority = Authority::generate(rng);
    let server = authority.server();

    for (name, honest) in [("sensor-17", true), ("sensor-18", false)] {
        let client = authority.client(name);
        let exchange = client.start(rng);
        let (reply, server_key) = server.respond("sensor-17", exchange.hello(), rng)?;
        let sizes = format!("{} bytes out, {} back", exchange.hello().len(), reply.len());
        let agreed = exchange.finish(&reply)? == server_key;
        let verdict = if agreed { "the keys agree" } else { "the keys differ" };
        println!("{name} calls itself sensor-17 ({sizes}): {verdict}");
        if agreed != honest {
            return Err("only the honest client should share the server's key".into());
        }
    }
    Ok(())
}

#[test]
fn runs() {
    main().unwrap();
}
