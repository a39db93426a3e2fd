//! Requests to valgrind's memcheck, which reports every branch and every address that depends on
//! undefined memory. Marking a secret as undefined turns that into a test of constant time.
#![allow(unsafe_code)]

const RUNNING_ON_VALGRIND: usize = 0x1001;
const COUNT_ERRORS: usize = 0x1201;
const MAKE_MEM_UNDEFINED: usize = 0x4d43_0001;
const MAKE_MEM_DEFINED: usize = 0x4d43_0002;
const GET_VBITS: usize = 0x4d43_0008;

/// Returns 0 outside valgrind.
#[cfg(target_arch = "x86_64")]
fn request(code: usize, [first, second, third]: [usize; 3]) -> usize {
    let arguments = [code, first, second, third, 0, 0];
    let mut answer = 0;
    // SAFETY: the rotations add up to two turns, so a processor changes only its flags. Valgrind
    // takes them for a request, which writes only to a buffer that the caller owns.
    unsafe {
        core::arch::asm!(
            "rol rdi, 3", "rol rdi, 13", "rol rdi, 61", "rol rdi, 51", "xchg rbx, rbx",
            in("rax") arguments.as_ptr(),
            inout("rdx") answer,
            out("rdi") _,
            options(nostack),
        );
    }
    answer
}

#[cfg(not(target_arch = "x86_64"))]
fn request(_: usize, _: [usize; 3]) -> usize {
    0
}

fn address<T: ?Sized>(value: &mut T) -> usize {
    core::ptr::from_mut(value).expose_provenance()
}

pub fn is_running() -> bool {
    request(RUNNING_ON_VALGRIND, [0; 3]) != 0
}

/// The number of reports so far.
pub fn reports() -> usize {
    request(COUNT_ERRORS, [0; 3])
}

pub fn secret<T>(mut value: T) -> T {
    request(MAKE_MEM_UNDEFINED, [address(&mut value), size_of::<T>(), 0]);
    value
}

pub fn secret_bytes(bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    request(MAKE_MEM_UNDEFINED, [address(&mut bytes[..]), bytes.len(), 0]);
    bytes
}

/// Makes `value` public, and returns the number of its bytes that depended on a secret.
pub fn publish<T: ?Sized>(value: &mut T) -> usize {
    let size = size_of_val(value);
    let mut undefined = vec![0u8; size];
    request(GET_VBITS, [address(value), address(&mut undefined[..]), size]);
    request(MAKE_MEM_DEFINED, [address(value), size, 0]);
    undefined.iter().filter(|&&bits| bits != 0).count()
}

/// Selects the MULX/ADX kernels, which valgrind runs but leaves out of CPUID.
pub fn use_mulx_adx() {
    assert!(is_running());
    // SAFETY: valgrind emulates ADCX and ADOX, and stops the program at what it cannot run.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        pairing_core::internal::assume_mulx_adx();
    }
}
