//! The doubles of AVX2 with FMA. They must round to nearest, so they run inside
//! `in_default_float_mode`.

use crate::arch::doubles::interpreter::{Banks, Program};
use crate::arch::doubles::{Modulus, values};
use crate::arch::floats::{Constant, Floats, LANES, Row};
use crate::arch::residues::{doubles::Doubles, interpreter};
use crate::arch::unroll;
use core::arch::{asm, x86_64::*};

/// Made only by [`limbs`] and [`residues`], which are called only after AVX2 and FMA were detected.
#[derive(Clone, Copy)]
struct Avx2(());

#[derive(Clone, Copy)]
#[repr(C, packed)]
struct Unaligned(__m256d);

#[target_feature(enable = "avx2,fma")]
#[inline]
fn pinned(mut x: __m256d) -> __m256d {
    // SAFETY: the assembly is empty.
    unsafe { asm!("/* {} */", inout(ymm_reg) x, options(nomem, nostack, preserves_flags)) };
    x
}

#[target_feature(enable = "avx2,fma")]
#[inline]
fn twins(mut x: __m256d) -> [__m256d; 2] {
    let copy;
    // SAFETY: it touches only its registers.
    unsafe {
        asm!("vmovapd {}, {}", out(ymm_reg) copy, inout(ymm_reg) x, options(nomem, nostack, preserves_flags))
    };
    [x, copy]
}

#[target_feature(enable = "avx2,fma")]
#[inline(never)]
fn avx2_kernel(kernel: impl FnOnce()) {
    kernel();
}

macro_rules! instructions {
    ($(fn $name:ident($($arg:ident: $ty:ty),*) -> $out:ty = $body:expr;)*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe, reason = "some need no feature")]
        fn $name(self, $($arg: $ty),*) -> $out {
            // SAFETY: `self` shows that the processor has these instructions. A `Row` and a
            // `Constant` have the size and alignment of a register, and a `Row` is all cells and so
            // may be written. Four words, or four `i8`, fill an unaligned access.
            unsafe { $body }
        }
    )*};
}

impl Floats for Avx2 {
    type Register = __m256d;
    const IS_UNROLLED: bool = unroll::IS_WANTED;

    instructions! {
        fn outlined(kernel: impl FnOnce()) -> () = avx2_kernel(kernel);
        fn splat(x: f64) -> __m256d = _mm256_set1_pd(x);
        fn widen(small: &[i8; LANES]) -> __m256d =
            _mm256_cvtepi32_pd(_mm_cvtepi8_epi32(_mm_loadu_si32(small.as_ptr().cast())));
        fn constant(constant: &Constant) -> __m256d = _mm256_load_pd(constant.0.as_ptr());
        fn load(row: &Row) -> __m256d = _mm256_load_pd(core::ptr::from_ref(row).cast());
        fn store(row: &Row, x: __m256d) -> () = _mm256_store_pd(core::ptr::from_ref(row).cast_mut().cast(), x);
        fn load_bits(words: &[u64]) -> __m256d = _mm256_loadu_pd(words[..LANES].as_ptr().cast());
        fn store_bits(words: &mut [u64], x: __m256d) -> () = _mm256_storeu_pd(words[..LANES].as_mut_ptr().cast(), x);
        fn add(a: __m256d, b: __m256d) -> __m256d = _mm256_add_pd(a, b);
        fn sub(a: __m256d, b: __m256d) -> __m256d = _mm256_sub_pd(a, b);
        fn mul(a: __m256d, b: __m256d) -> __m256d = _mm256_mul_pd(a, b);
        fn add_product(sum: __m256d, a: __m256d, b: __m256d) -> __m256d = _mm256_fmadd_pd(a, b, sum);
        fn sub_product(sum: __m256d, a: __m256d, b: __m256d) -> __m256d = _mm256_fnmadd_pd(a, b, sum);
        fn unzip(a: __m256d, b: __m256d) -> [__m256d; 2] = [_mm256_unpacklo_pd(a, b), _mm256_unpackhi_pd(a, b)];
        fn folded(x: __m256d) -> [u64; 2] =
            core::mem::transmute::<__m128d, [u64; 2]>(_mm_add_pd(_mm256_castpd256_pd128(x), _mm256_extractf128_pd::<1>(x)));
        fn pinned(x: __m256d) -> __m256d = pinned(x);
        fn twins(x: __m256d) -> [__m256d; 2] = twins(x);
        fn reload_bits(words: &[u64]) -> __m256d = words[..LANES].as_ptr().cast::<Unaligned>().read_volatile().0;
    }
}

/// `doubles::Kernels::run` calls this, once it has seen that the processor has the instructions.
pub(in crate::arch) fn limbs<const L: usize, const W: u32>(
    program: &Program,
    banks: &Banks<'_>,
    modulus: &Modulus,
) {
    values::interpret::<_, L, W>(Avx2(()), program, banks, modulus);
}

/// `residues::Kernels` calls this, on the same condition.
pub(in crate::arch) fn residues(call: interpreter::Call<'_>) {
    interpreter::interpret(Doubles(Avx2(())), call);
}
