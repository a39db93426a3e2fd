//! Checks each curve whose feature is on against its stored answers. It uses `std` only to print,
//! so it runs wherever the libraries do. The scripts in `.ci/checks` build and run it.
#![cfg_attr(target_os = "none", no_std, no_main)]

extern crate alloc;

#[allow(dead_code)] // With no curve chosen, nothing calls it.
mod answers;
#[cfg(target_os = "none")]
mod bare_metal;

/// Takes the name of the crate, and fails with that of the first wrong answer.
type Check = fn(&str) -> Result<(), &'static str>;

const CURVES: &[(&str, Check)] =
    &curves::for_each_curve!(|curve, E| (curve.id, answers::check::<E>));

#[cfg(not(target_os = "none"))]
fn main() -> std::process::ExitCode {
    if CURVES.is_empty() {
        eprintln!("{}", curves::NONE_CHOSEN);
        return std::process::ExitCode::FAILURE;
    }
    for argument in std::env::args().skip(1) {
        if argument != "--avoid-assembly" {
            eprintln!("unknown argument {argument}: the only one is --avoid-assembly");
            return std::process::ExitCode::FAILURE;
        }
        pairing_core::internal::avoid_assembly();
    }
    let mut failed = 0;
    for (curve, check) in CURVES {
        match check(curve) {
            Ok(()) => println!("{curve}: ok"),
            Err(answer) => {
                println!("{curve}: WRONG {answer}");
                failed += 1;
            }
        }
    }
    println!("back end: {}", pairing_core::backend());
    println!("{} passed, {failed} failed", CURVES.len() - failed);
    u8::from(failed != 0).into()
}
