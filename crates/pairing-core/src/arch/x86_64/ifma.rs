//! The lanes on AVX-512 IFMA.

use crate::arch::radix52::kernels::lane_table;
use crate::arch::radix52::{Isa, LANES, LaneKernels, Row};
use crate::arch::residues::{integers::Integers, interpreter};
use crate::arch::unroll;
use core::arch::x86_64::*;

/// Made only by the kernels below, which are reached only after AVX-512F, DQ and IFMA were
/// detected.
#[derive(Clone, Copy)]
struct Ifma(());

macro_rules! instructions {
    ($(fn $name:ident($($arg:ident: $ty:ty),*) -> $out:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, $($arg: $ty),*) -> $out {
            // SAFETY: `self` shows that the processor has these instructions, a `Row` has the
            // size and alignment of a register, and four words fill an unaligned half of one. A
            // masked access touches only the words that its slice has.
            unsafe { $body }
        }
    )*};
}

/// The mask of so many lanes, or of all.
#[inline(always)]
fn first_lanes(count: usize) -> u8 {
    if count < LANES { (1 << count) - 1 } else { u8::MAX }
}

#[target_feature(enable = "avx512f,avx512dq,avx512ifma")]
#[inline(never)]
fn ifma_kernel(kernel: impl FnOnce()) {
    kernel();
}

impl Isa for Ifma {
    type Register = __m512i;
    const IS_UNROLLED: bool = unroll::IS_WANTED;

    instructions! {
        fn outlined(kernel: impl FnOnce()) -> () = ifma_kernel(kernel);
        fn load(row: &Row) -> __m512i = _mm512_load_si512(core::ptr::from_ref(row).cast());
        fn store(a: __m512i) -> Row = core::mem::transmute::<__m512i, Row>(a);
        fn load_first(words: &[u64]) -> __m512i = _mm512_maskz_loadu_epi64(first_lanes(words.len()), words.as_ptr().cast());
        fn store_first(words: &mut [u64], a: __m512i) -> () =
            _mm512_mask_storeu_epi64(words.as_mut_ptr().cast(), first_lanes(words.len()), a);
        fn load_halves(words: [&[u64; 4]; 2]) -> __m512i = {
            let (low, high) = (_mm256_loadu_si256(words[0].as_ptr().cast()), _mm256_loadu_si256(words[1].as_ptr().cast()));
            _mm512_inserti64x4::<1>(_mm512_castsi256_si512(low), high)
        };
        fn store_half(words: &mut [u64; 4], a: __m512i, is_high: bool) -> () = {
            let half = if is_high { _mm512_extracti64x4_epi64::<1>(a) } else { _mm512_castsi512_si256(a) };
            _mm256_storeu_si256(words.as_mut_ptr().cast(), half);
        };
        fn halves(a: __m512i, b: __m512i) -> __m512i = _mm512_mask_blend_epi64(0xf0, a, b);
        fn splat(word: u64) -> __m512i = _mm512_set1_epi64(word as i64);
        fn add(a: __m512i, b: __m512i) -> __m512i = _mm512_add_epi64(a, b);
        fn sub(a: __m512i, b: __m512i) -> __m512i = _mm512_sub_epi64(a, b);
        fn mul(a: __m512i, b: __m512i) -> __m512i = _mm512_mullo_epi64(a, b);
        fn and(a: __m512i, b: __m512i) -> __m512i = _mm512_and_si512(a, b);
        fn shift_left(a: __m512i, bits: u32) -> __m512i = _mm512_sllv_epi64(a, _mm512_set1_epi64(bits.into()));
        fn shift_right(a: __m512i, bits: u32) -> __m512i = _mm512_srav_epi64(a, _mm512_set1_epi64(bits.into()));
        fn mul_add_low(sum: __m512i, a: __m512i, b: __m512i) -> __m512i = _mm512_madd52lo_epu64(sum, a, b);
        fn mul_add_high(sum: __m512i, a: __m512i, b: __m512i) -> __m512i = _mm512_madd52hi_epu64(sum, a, b);
        fn mul_modular(a: __m512i, b: __m512i) -> __m512i = _mm512_madd52lo_epu64(_mm512_setzero_si512(), a, b);
        fn pick(other: __m512i, mask: u8, index: __m512i, a: __m512i) -> __m512i =
            _mm512_mask_permutexvar_epi64(other, mask, index, a);
    }
}

/// A kernel compiled with the target features. Everything it calls is inlined into it, or the
/// intrinsics would stay calls.
macro_rules! with_features {
    ($kernel:path, $($arg:ident: $ty:ty),* => $out:ty) => {{
        #[target_feature(enable = "avx512f,avx512dq,avx512ifma")]
        fn ifma_kernel<const L: usize>($($arg: $ty),*) -> $out {
            $kernel(Ifma(()), $($arg),*)
        }
        // SAFETY: only the `unsafe` of the pointer's type changes. `lane_kernels` returns this
        // table only where the features were detected.
        unsafe { core::mem::transmute::<unsafe fn($($ty),*) -> $out, fn($($ty),*) -> $out>(ifma_kernel::<L>) }
    }};
}

pub const fn kernels<const L: usize>() -> LaneKernels<L> {
    lane_table!(with_features)
}

/// `residues::Kernels` calls this, once it has seen that the processor has the instructions.
pub(in crate::arch) fn residues(call: interpreter::Call<'_>) {
    interpreter::interpret(Integers(Ifma(())), call);
}
