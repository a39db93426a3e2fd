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
    const ARGUMENTS: &str = "--avoid-assembly, --avx2 or, on x86-64, --trapping-floats";

    if CURVES.is_empty() {
        eprintln!("{}", curves::NONE_CHOSEN);
        return std::process::ExitCode::FAILURE;
    }
    #[allow(unused_mut, reason = "only x86-64 has another way")]
    let mut run: fn(Check, &str) -> _ = |check, curve| check(curve);
    for argument in std::env::args().skip(1) {
        match argument.as_str() {
            "--avoid-assembly" => pairing_core::internal::avoid_assembly(),
            "--avx2" => {
                if let Err(error) = pairing_core::set_backend(pairing_core::Backend::Avx2) {
                    eprintln!("{error}");
                    return std::process::ExitCode::FAILURE;
                }
            }
            #[cfg(target_arch = "x86_64")]
            "--trapping-floats" => run = with_trapping_floats,
            _ => {
                eprintln!("unknown argument {argument}: use {ARGUMENTS}");
                return std::process::ExitCode::FAILURE;
            }
        }
    }
    pairing_core::use_lanes_at_once();
    let mut failed = 0;
    for &(curve, check) in CURVES {
        match run(check, curve) {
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

/// Runs a check as a host program would that rounds toward zero and unmasks every exception.
#[cfg(all(target_arch = "x86_64", not(target_os = "none")))]
fn with_trapping_floats(check: Check, curve: &str) -> Result<(), &'static str> {
    let mut verdict = Ok(());
    host_float_mode::call_in(host_float_mode::TRAPPING, &mut || verdict = check(curve));
    verdict
}
