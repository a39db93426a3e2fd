//! Vectors of four doubles, as an instruction set. Two number formats are written over it: the limbs
//! of `doubles`, and the residues of `residues::doubles`.

#[cfg(feature = "testing")]
pub(super) mod model;

use core::cell::Cell;

pub const LANES: usize = 4;

/// Adding this to a number below 2^51 rounds it to an integer.
pub(super) const ROUNDER: f64 = (3u64 << 51) as f64;

/// One double of each lane. An instruction may write what it reads, hence the cells.
#[derive(Debug)]
#[repr(C, align(32))]
pub struct Row(pub [Cell<f64>; LANES]);

// These are spelt out, since the methods of arrays stay calls in a build for size.
impl Row {
    #[inline(always)]
    fn new([a, b, c, d]: [f64; LANES]) -> Self {
        Self([Cell::new(a), Cell::new(b), Cell::new(c), Cell::new(d)])
    }

    #[inline(always)]
    pub fn splat(x: f64) -> Self {
        Self::new([x, x, x, x])
    }

    #[inline(always)]
    pub fn get(&self) -> [f64; LANES] {
        let [a, b, c, d] = &self.0;
        [a.get(), b.get(), c.get(), d.get()]
    }
}

impl Clone for Row {
    #[inline(always)]
    fn clone(&self) -> Self {
        Self::new(self.get())
    }
}

impl Default for Row {
    #[inline(always)]
    fn default() -> Self {
        Self::splat(0.0)
    }
}

/// A row that threads can share.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(super) struct Constant(pub [f64; LANES]);

/// A sum of products of integers, worth `high - C + low` for a `C` near `3 * 2^(51 + W)`. Between
/// `2^(52 + W)` and twice that, the doubles are exactly the multiples of `2^W`. So adding a product
/// to `high` rounds it by at most `2^(W - 1)`, and `low` collects those errors.
#[derive(Clone, Copy)]
pub(super) struct Column<R> {
    pub high: R,
    pub low: R,
}

/// The instructions. Each rounds once, to nearest.
pub(super) trait Floats: Copy {
    type Register: Copy;
    /// Whether `each_register!` repeats its body.
    const IS_UNROLLED: bool = false;

    /// Runs `kernel` as a function of its own.
    fn outlined(self, kernel: impl FnOnce());

    fn splat(self, x: f64) -> Self::Register;
    fn widen(self, small: &[i8; LANES]) -> Self::Register;
    fn constant(self, constant: &Constant) -> Self::Register;
    fn load(self, row: &Row) -> Self::Register;
    fn store(self, row: &Row, x: Self::Register);
    /// The doubles whose bits are the first four words.
    fn load_bits(self, words: &[u64]) -> Self::Register;
    fn store_bits(self, words: &mut [u64], x: Self::Register);

    fn add(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn sub(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn mul(self, a: Self::Register, b: Self::Register) -> Self::Register;
    /// `sum + a b`.
    fn add_product(
        self,
        sum: Self::Register,
        a: Self::Register,
        b: Self::Register,
    ) -> Self::Register;
    /// `sum - a b`.
    fn sub_product(
        self,
        sum: Self::Register,
        a: Self::Register,
        b: Self::Register,
    ) -> Self::Register;
    /// `[a0, b0, a2, b2]` and `[a1, b1, a3, b3]`.
    fn unzip(self, a: Self::Register, b: Self::Register) -> [Self::Register; 2];
    /// The bits of `x0 + x2` and of `x1 + x3`.
    fn folded(self, x: Self::Register) -> [u64; 2];
    /// `x`, computed where it is written. The compiler would put a sum off and spill its terms, which
    /// doubles the time of a product.
    fn pinned(self, x: Self::Register) -> Self::Register;

    /// `x` in two registers. Left to itself, the compiler copies a sum twice in each turn of a loop.
    fn twins(self, x: Self::Register) -> [Self::Register; 2];
    /// [`load_bits`](Self::load_bits), never from a register that has them already. A load that is part
    /// of another instruction costs less than one of its own.
    fn reload_bits(self, words: &[u64]) -> Self::Register;

    /// `column + x y`.
    #[inline(always)]
    fn step(
        self,
        column: Column<Self::Register>,
        x: Self::Register,
        y: Self::Register,
    ) -> Column<Self::Register> {
        let high = self.add_product(column.high, x, y);
        let error = self.add_product(self.sub(column.high, high), x, y);
        Column { high, low: self.pinned(self.add(column.low, error)) }
    }

    /// The integer nearest to `x reciprocal`, which is below 2^51, and the remainder that it leaves.
    #[inline(always)]
    fn divide(
        self,
        x: Self::Register,
        divisor: Self::Register,
        reciprocal: Self::Register,
    ) -> [Self::Register; 2] {
        let rounder = self.splat(ROUNDER);
        let quotient = self.sub(self.add_product(rounder, x, reciprocal), rounder);
        [quotient, self.sub_product(x, quotient, divisor)]
    }
}
