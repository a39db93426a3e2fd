//! Calls each kernel of the portable back end and then of the fastest once, between two calls of
//! `mark`, and prints their names. `tools/arm-kernels` follows it in an emulator.
#![allow(unsafe_code)]

use pairing_core::{Backend, backend, set_backend};
use std::hint::black_box;

const WORDS: usize = 64;

#[unsafe(no_mangle)]
#[inline(never)]
extern "C" fn mark() {
    black_box(());
}

fn main() {
    for choice in [Backend::Portable, backend()] {
        set_backend(choice).expect("both are available");
        for kernel in calling_convention::all() {
            let mut buffers = [[1u64; WORDS]; 5];
            let mut arguments = buffers.each_mut().map(|buffer| buffer.as_mut_ptr() as u64);
            if let Some((position, values)) = kernel.integer {
                arguments[position - 1] = values[0] as u64;
            }
            type Call = extern "C" fn(u64, u64, u64, u64, u64) -> [u64; WORDS];
            // SAFETY: on AArch64 every kernel takes the first of these arguments, and writes no more
            // than this result. The buffers are long enough, and it takes any limbs.
            let call: Call = unsafe { std::mem::transmute(kernel.address) };
            let [a, b, c, d, e] = arguments;
            if cfg!(target_arch = "aarch64") {
                mark();
                let _result = call(a, b, c, d, e);
                mark();
                println!("{choice} {}", kernel.name);
            }
        }
    }
}
