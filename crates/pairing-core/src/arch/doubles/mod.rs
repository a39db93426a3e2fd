//! Four field elements side by side, as signed limbs held in doubles.
//!
//! An element is `L` limbs in radix `2^W`, in Montgomery's form for `S = 2^(W L)`. A double holds
//! any integer below `2^53` and rounds a larger one silently, so every kernel is written over
//! `Isa`, and also runs on `intervals`, which show whether it is exact on all inputs.

pub mod interpreter;
mod intervals;
pub mod limbs;
mod modulus;
mod product;
mod reduction;
pub(super) mod values;

pub use super::floats::{LANES, Row};
pub use modulus::Modulus;

#[cfg(feature = "testing")]
use super::floats::model;
use super::floats::{Column, Constant};
use super::{host, state::State};
use core::slice::{from_raw_parts, from_raw_parts_mut};
use interpreter::{Banks, Program};

/// Copies the limbs of `rows` at one go, which is faster than cell by cell.
#[inline(always)]
pub fn read_rows(rows: &[Row], limbs: &mut [f64]) {
    // SAFETY: a `Row` is `LANES` cells with no padding, and a cell is laid out as its content. No
    // other thread shares a cell, and this one writes none during the copy.
    limbs.copy_from_slice(unsafe { from_raw_parts(rows.as_ptr().cast(), rows.len() * LANES) });
}

/// The reverse of [`read_rows`].
#[inline(always)]
pub fn write_rows(rows: &mut [Row], limbs: &[f64]) {
    // SAFETY: a `Row` is laid out as `LANES` doubles, and nothing else can reach these.
    let cells = unsafe { from_raw_parts_mut(rows.as_mut_ptr().cast(), rows.len() * LANES) };
    cells.copy_from_slice(limbs);
}

/// Fills each lane of an even number of `rows` from its own start in `limbs`.
#[inline(always)]
pub fn gather(rows: &[Row], limbs: &[f64], starts: [usize; LANES]) {
    #[cfg(feature = "testing")]
    if !State::current().has_avx2() {
        return model::gather(rows, limbs, starts);
    }
    host::transposes::gather(rows, limbs, starts);
}

/// The reverse of [`gather`].
#[inline(always)]
pub fn scatter(rows: &[Row], limbs: &mut [f64], starts: [usize; LANES]) {
    #[cfg(feature = "testing")]
    if !State::current().has_avx2() {
        return model::scatter(rows, limbs, starts);
    }
    host::transposes::scatter(rows, limbs, starts);
}

type Interpreter = fn(&Program, &Banks<'_>, &Modulus);

/// The interpreter for one size of modulus.
pub struct Kernels {
    /// `L`.
    pub limbs: usize,
    /// `W`.
    pub width: u32,
    on_values: Interpreter,
    on_intervals: Interpreter,
    #[cfg(feature = "testing")]
    on_model: Interpreter,
}

impl Kernels {
    /// The least size of `S` for a modulus of `bits` bits. Seven spare bits let sums of products grow
    /// freely. Three take more centring, which pays where it saves one limb of ten or fewer.
    const fn span(bits: usize) -> usize {
        match (bits + 3).next_multiple_of(48) {
            tight @ ..=432 if tight < bits + 7 => tight,
            _ => bits + 7,
        }
    }

    /// The limbs for such a modulus. A column of one product overflows if they are wider than 48 bits,
    /// or than 47 where there are over 16.
    pub const fn limbs_for(bits: usize) -> usize {
        match Self::span(bits).div_ceil(48) {
            limbs @ ..=16 => limbs,
            _ => Self::span(bits).div_ceil(47),
        }
    }

    /// The bits in each of those limbs.
    pub const fn width_for(bits: usize) -> u32 {
        Self::span(bits).div_ceil(Self::limbs_for(bits)) as u32
    }

    /// For `L` limbs of `W` bits.
    pub const fn new<const L: usize, const W: u32>() -> Self {
        let (on_values, on_intervals) = (host::avx2_limbs::<L, W>, intervals::interpret::<L, W>);
        Self {
            limbs: L,
            width: W,
            on_values,
            on_intervals,
            #[cfg(feature = "testing")]
            on_model: |program, banks, modulus| {
                values::interpret::<_, L, W>(model::Model, program, banks, modulus)
            },
        }
    }

    /// Runs a program on values.
    ///
    /// # Panics
    /// If the processor lacks AVX2 or FMA.
    #[inline]
    pub fn run(&self, program: &Program, banks: &Banks<'_>, modulus: &Modulus) {
        #[cfg(feature = "testing")]
        if !State::current().has_avx2() {
            return (self.on_model)(program, banks, modulus);
        }
        assert!(State::current().has_avx2(), "the dispatcher chose lanes that are not there");
        (self.on_values)(program, banks, modulus);
    }

    /// Runs on rows that hold the largest magnitude that each limb can have. A limb that might be
    /// inexact gets a bound that is not finite.
    pub fn bound(&self, program: &Program, banks: &Banks<'_>, modulus: &Modulus) {
        (self.on_intervals)(program, banks, modulus);
    }
}

/// The operations that the kernels use. Each is exact on integers, within the limits that
/// [`intervals`] checks.
trait Isa: Copy {
    type Register: Copy;
    const WIDTH: u32;
    /// Whether `each_register!` repeats its body.
    const IS_UNROLLED: bool = false;

    /// Runs `kernel` as a function of its own.
    fn outlined(self, kernel: impl FnOnce());

    fn zero(self) -> Self::Register;
    fn load(self, row: &Row) -> Self::Register;
    fn constant(self, constant: &Constant) -> Self::Register;
    fn widen(self, small: &[i8; LANES]) -> Self::Register;
    fn store(self, row: &Row, x: Self::Register);

    fn add(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn sub(self, a: Self::Register, b: Self::Register) -> Self::Register;
    /// `sum + k x`.
    fn add_multiple(
        self,
        sum: Self::Register,
        k: Self::Register,
        x: Self::Register,
    ) -> Self::Register;
    /// `sum - k x`.
    fn sub_multiple(
        self,
        sum: Self::Register,
        k: Self::Register,
        x: Self::Register,
    ) -> Self::Register;
    /// The nearest quotient by `2^W`, and the remainder.
    fn split(self, x: Self::Register) -> [Self::Register; 2];
    /// The nearest quotient by the top limb of `p`, or its neighbour in a near tie, and the remainder.
    fn divide(self, x: Self::Register, modulus: &Modulus) -> [Self::Register; 2];

    fn empty(self) -> Column<Self::Register>;
    /// `column + x y`.
    fn step(
        self,
        column: Column<Self::Register>,
        x: Self::Register,
        y: Self::Register,
    ) -> Column<Self::Register>;
    /// `column` less a constant, whose `high` is a plain multiple of `2^W`.
    fn less(
        self,
        column: Column<Self::Register>,
        constant: &Column<Constant>,
    ) -> Column<Self::Register>;
    /// `(high - C) / 2^W`, for `C = 3 * 2^(51 + W)`: what a column gives to the next limb.
    fn overflow(self, column: Column<Self::Register>) -> Self::Register;

    /// The remainder of `x` plus the last carry, which its quotient replaces. So no carry waits for
    /// another.
    #[inline(always)]
    fn carried(self, x: Self::Register, carry: &mut Self::Register) -> Self::Register {
        let [quotient, remainder] = self.split(x);
        self.add(remainder, core::mem::replace(carry, quotient))
    }
}
