//! The kernels on intervals about zero: a register holds the largest magnitude that any lane can
//! have. Constants and multiples are the same in every lane. Where an operation might round, the bound
//! becomes infinite, and so does all that follows from it.

use super::interpreter::{self, Banks, Program};
use super::{Column, Constant, Isa, LANES, Modulus, Row};

/// Integers below this are doubles, so their bounds are computed exactly too.
const EXACT: f64 = (1u64 << 53) as f64;
/// Covers the rounding of a bound that is not such an integer.
const UPWARD: f64 = 1.0 + 1.0 / (1u64 << 48) as f64;

#[inline]
fn below(bound: f64, limit: f64) -> f64 {
    if bound < limit { bound } else { f64::INFINITY }
}

#[inline(never)]
fn sum(a: f64, k: f64, b: f64) -> f64 {
    below(a + k * b, EXACT)
}

/// The bounds of the nearest quotient and of its remainder, which a rounded reciprocal moves by
/// less than 1.
#[inline(never)]
fn division(x: f64, divisor: f64) -> [f64; 2] {
    match x < EXACT {
        true => [x / divisor * UPWARD + 0.5, divisor / 2.0 + 1.0].map(|bound| bound as u64 as f64),
        false => [f64::INFINITY; 2],
    }
}

/// `high` bounds the distance from the middle of the range in which doubles are `radix` apart.
#[inline(never)]
fn step(column: Column<f64>, product: f64, radix: f64) -> Column<f64> {
    let error = product.min(radix / 2.0);
    let high = below((column.high + product + error) * UPWARD, radix * EXACT / 4.0);
    Column { high, low: if high.is_finite() { below(column.low + error, EXACT) } else { high } }
}

#[derive(Clone, Copy)]
struct Intervals<const W: u32>;

impl<const W: u32> Intervals<W> {
    const RADIX: f64 = (1u64 << W) as f64;
}

impl<const W: u32> Isa for Intervals<W> {
    type Register = f64;
    const WIDTH: u32 = W;

    #[inline(never)]
    fn outlined(self, kernel: impl FnOnce()) {
        kernel();
    }

    fn zero(self) -> f64 {
        0.0
    }

    fn load(self, row: &Row) -> f64 {
        row.0[0].get()
    }

    fn constant(self, constant: &Constant) -> f64 {
        constant.0[0].abs()
    }

    fn widen(self, small: &[i8; LANES]) -> f64 {
        small[0].unsigned_abs().into()
    }

    fn store(self, row: &Row, x: f64) {
        row.0.iter().for_each(|limb| limb.set(x));
    }

    fn add(self, a: f64, b: f64) -> f64 {
        sum(a, 1.0, b)
    }

    fn sub(self, a: f64, b: f64) -> f64 {
        sum(a, 1.0, b)
    }

    fn add_multiple(self, a: f64, k: f64, x: f64) -> f64 {
        sum(a, k, x)
    }

    fn sub_multiple(self, a: f64, k: f64, x: f64) -> f64 {
        sum(a, k, x)
    }

    fn split(self, x: f64) -> [f64; 2] {
        division(x, Self::RADIX)
    }

    fn divide(self, x: f64, modulus: &Modulus) -> [f64; 2] {
        division(x, modulus.top_limb())
    }

    fn empty(self) -> Column<f64> {
        Column { high: 0.0, low: 0.0 }
    }

    fn step(self, column: Column<f64>, x: f64, y: f64) -> Column<f64> {
        step(column, x * y, Self::RADIX)
    }

    fn less(self, column: Column<f64>, constant: &Column<Constant>) -> Column<f64> {
        let column = step(column, self.constant(&constant.high), Self::RADIX);
        Column { low: self.add(column.low, self.constant(&constant.low)), ..column }
    }

    fn overflow(self, column: Column<f64>) -> f64 {
        division(column.high / Self::RADIX, 1.0)[0]
    }
}

pub(super) fn interpret<const L: usize, const W: u32>(
    program: &Program,
    banks: &Banks<'_>,
    modulus: &Modulus,
) {
    interpreter::interpret::<_, L>(Intervals::<W>, program, banks, modulus);
}
