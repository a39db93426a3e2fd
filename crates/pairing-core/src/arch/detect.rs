//! What the processor offers, from CPUID and XGETBV so that `no_std` builds know it too.

use super::Backend;

#[cfg(all(target_arch = "x86_64", target_feature = "sse2", not(miri), not(target_env = "sgx")))]
#[allow(unused_unsafe)] // CPUID is a safe intrinsic only in recent compilers.
pub(super) fn best_backend() -> Backend {
    use core::arch::x86_64::{__cpuid_count, _xgetbv};

    const BMI2: u32 = 1 << 8;
    const ADX: u32 = 1 << 19;
    const AVX512_F_DQ_IFMA: u32 = 1 << 16 | 1 << 17 | 1 << 21;
    const OSXSAVE: u32 = 1 << 27;
    /// XMM, YMM, mask and both halves of the ZMM registers.
    const AVX512_STATE: u64 = 0b1110_0110;

    // SAFETY: every x86-64 processor has CPUID.
    let leaf = |leaf| unsafe { __cpuid_count(leaf, 0) };
    let extended = if leaf(0).eax >= 7 { leaf(7).ebx } else { 0 };
    let has = |bits| extended & bits == bits;
    if !has(BMI2 | ADX) {
        return Backend::Portable;
    }
    // SAFETY: OSXSAVE says that XGETBV is enabled.
    let saved = leaf(1).ecx & OSXSAVE != 0 && unsafe { _xgetbv(0) } & AVX512_STATE == AVX512_STATE;
    if saved && has(AVX512_F_DQ_IFMA) { Backend::Avx512Ifma } else { Backend::MulxAdx }
}

#[cfg(not(all(
    target_arch = "x86_64",
    target_feature = "sse2",
    not(miri),
    not(target_env = "sgx")
)))]
pub(super) fn best_backend() -> Backend {
    Backend::Portable
}
