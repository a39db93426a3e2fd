//! Eight field elements side by side, in radix 2^52, for AVX-512 IFMA.

pub(super) mod kernels;
#[cfg(feature = "testing")]
pub(super) mod model;
mod modulus;
pub(super) mod transposes;

pub use kernels::LaneKernels;
pub use modulus::{LaneModulus, TOO_SHORT, limb_at, limbs_for};

use super::{host, state::State};

/// The kernels, whichever back end is chosen. Only a test reaches them without the instructions,
/// and gets their model.
#[inline(always)]
pub fn lane_kernels<const L: usize>() -> &'static LaneKernels<L> {
    let tables = const { &[LaneKernels::FALLBACK, host::ifma()] };
    &tables[usize::from(State::peek().has_ifma())]
}

pub const LANES: usize = 8;
pub(crate) const LIMB_BITS: u32 = 52;
pub(crate) const LIMB_MASK: u64 = (1 << LIMB_BITS) - 1;

/// One word of each lane, as it lies in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub struct Row(pub [u64; LANES]);

impl Row {
    pub const ZERO: Self = Self([0; LANES]);

    /// The words of some rows as one slice, which is copied faster than row by row.
    #[inline(always)]
    pub fn flattened(rows: &[Self]) -> &[u64] {
        // SAFETY: a `Row` is `LANES` words, with no padding.
        unsafe { core::slice::from_raw_parts(rows.as_ptr().cast(), rows.len() * LANES) }
    }

    /// The words of some rows as one slice, to be written.
    #[inline(always)]
    pub fn flattened_mut(rows: &mut [Self]) -> &mut [u64] {
        // SAFETY: a `Row` is `LANES` words, with no padding, and any words make a `Row`.
        unsafe { core::slice::from_raw_parts_mut(rows.as_mut_ptr().cast(), rows.len() * LANES) }
    }
}

/// Eight integers of `L` limbs. As field elements they are below `2p`, with limbs below 2^52.
pub type Vector<const L: usize> = [Row; L];

/// Eight unreduced products: the low limbs and the high ones, each signed and uncarried.
pub type WideVector<const L: usize> = [Vector<L>; 2];

/// The instructions that the vector kernels use. Lanes are signed, and must not overflow.
pub(crate) trait Isa: Copy {
    type Register: Copy;
    /// Whether `each_register!` repeats its body.
    const IS_UNROLLED: bool = false;

    /// Runs `kernel` as a function of its own.
    fn outlined(self, kernel: impl FnOnce());

    fn load(self, row: &Row) -> Self::Register;
    fn store(self, a: Self::Register) -> Row;
    /// The first eight words, or as many as there are and then zeros.
    fn load_first(self, words: &[u64]) -> Self::Register;
    /// The reverse of [`load_first`](Self::load_first).
    fn store_first(self, words: &mut [u64], a: Self::Register);
    /// Four words from each slice.
    fn load_halves(self, words: [&[u64; LANES / 2]; 2]) -> Self::Register;
    /// Stores the low half of `a`, or the high one.
    fn store_half(self, words: &mut [u64; LANES / 2], a: Self::Register, is_high: bool);
    /// The low half of `a`, and the high half of `b`.
    fn halves(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn splat(self, word: u64) -> Self::Register;
    fn add(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn sub(self, a: Self::Register, b: Self::Register) -> Self::Register;
    /// Three operations on Intel processors, where the others are one.
    fn mul(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn and(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn shift_left(self, a: Self::Register, bits: u32) -> Self::Register;
    /// An arithmetic shift.
    fn shift_right(self, a: Self::Register, bits: u32) -> Self::Register;
    /// `sum` plus the low 52 bits of `a b`, where `a` and `b` fit 52 bits.
    fn mul_add_low(
        self,
        sum: Self::Register,
        a: Self::Register,
        b: Self::Register,
    ) -> Self::Register;
    /// `sum` plus the high 52 bits of `a b`, where `a` and `b` fit 52 bits.
    fn mul_add_high(
        self,
        sum: Self::Register,
        a: Self::Register,
        b: Self::Register,
    ) -> Self::Register;
    /// `a b mod 2^52`, for any `a`.
    fn mul_modular(self, a: Self::Register, b: Self::Register) -> Self::Register;
    /// Lane `i` is lane `index[i]` of `a` if bit `i` of `mask` is set, and that of `other` if not.
    fn pick(
        self,
        other: Self::Register,
        mask: u8,
        index: Self::Register,
        a: Self::Register,
    ) -> Self::Register;
}
