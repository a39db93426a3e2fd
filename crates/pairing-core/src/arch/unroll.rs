//! Straight code for the vector kernels, whatever the build's profile.
//!
//! An array stays in registers only if every index into it is a constant. At `opt-level = "s"` the
//! compiler unrolls no loop, and with `lto = "off"` iterators such as `zip` stay calls. Either makes
//! the lanes slower than serial code.

use core::mem::MaybeUninit;

/// Whether to spell out the loops on real registers. An unoptimised build would give each copy its
/// own stack, and the stand-ins for registers are not worth the code.
pub(super) const IS_WANTED: bool = !cfg!(debug_assertions);

/// A loop that is certain to be unrolled. It has at most the turns that are listed.
macro_rules! unroll {
    ($i:ident < $n:expr, [$($k:literal)*], $body:block) => {
        const { assert!($n <= [$($k),*].len()) };
        $(if const { $k < $n } { let $i: usize = $k; $body })*
    };
}
pub(super) use unroll;

/// A loop over an array of the registers of `$isa`, which says whether it is unrolled.
macro_rules! each_register {
    ($isa:ty, $i:ident < $n:expr, $turns:tt, $body:block) => {
        if const { <$isa>::IS_UNROLLED } {
            $crate::arch::unroll::unroll!($i < $n, $turns, $body);
        } else {
            #[allow(clippy::needless_range_loop, reason = "the other branch has only an index")]
            for $i in 0..$n $body
        }
    };
}
pub(super) use each_register;

/// `[x; N]`, which the compiler would fill by a loop, even if each item were listed.
#[inline(always)]
pub(super) fn filled<T: Copy, const N: usize>(x: T) -> [T; N] {
    if const { !IS_WANTED } {
        return [x; N];
    }
    let mut array = MaybeUninit::<[T; N]>::uninit();
    let first = array.as_mut_ptr().cast::<T>();
    unroll!(k < N, [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24], {
        // SAFETY: `k` is below `N`.
        unsafe { first.add(k).write(x) }
    });
    // SAFETY: each of the `N` items was written.
    unsafe { array.assume_init() }
}
