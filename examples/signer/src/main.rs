//! Signs in G1 of BW13-310 with no operating system, and reports what that takes.
#![no_std]
#![no_main]

mod board;

use bw13_310::hashing::{Error, hash_to_g1_ct, hash_to_scalar_ct};
use bw13_310::{Bw13_310, Fr, secret};
use cortex_m_semihosting::{debug, hprint, hprintln};
use panic_semihosting as _;

const KEY_TAG: &[u8] = b"EXAMPLE-V01-KEY";
const SIGNATURE_TAG: &[u8] = b"EXAMPLE-V01-BW13310G1_XMD:SHA-256_SWIFTEC_RO_";

/// A real device draws its seed from a hardware generator. The second case repeats the first.
const CASES: [(&str, &str); 3] = [("one seed", "open"), ("one seed", "open"), ("another!", "shut")];

fn sign(key: &Fr, message: &[u8]) -> Result<[u8; 39], Error> {
    let point = hash_to_g1_ct::<Bw13_310>(SIGNATURE_TAG, message)?;
    let mut signature = [0; 39];
    signature.copy_from_slice(&secret::encode_ct(&secret::mul_ct(&point, key)));
    Ok(signature)
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut board = board::Board::start();
    for (seed, message) in CASES {
        let (signature, ticks) = board.ticks_of(|| {
            sign(&hash_to_scalar_ct::<Bw13_310>(KEY_TAG, seed.as_bytes())?, message.as_bytes())
        });
        hprint!("{}\t{}\t{}\t", seed, message, ticks);
        signature.expect("the tags are not empty").iter().for_each(|byte| hprint!("{:02x}", byte));
        hprintln!();
    }
    let stack = board.stack_used().expect("the stack stays within the memory");
    hprintln!("heap: {} bytes, stack: {} bytes", board::HEAP_BYTES, stack);
    debug::exit(debug::EXIT_SUCCESS);
    unreachable!("the debugger has ended the program")
}
