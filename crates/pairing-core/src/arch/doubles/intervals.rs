//! The kernels on intervals about zero: a register holds the largest magnitude that each lane can
//! have. Where an operation might round, the bound becomes infinite, and so does all that follows
//! from it.

use super::interpreter::{self, Banks, Program};
use super::{Column, Constant, Isa, LANES, Modulus, Row};
use core::{array::from_fn, cell::Cell};

type Bounds = [f64; LANES];

/// Integers below this are doubles, so their bounds are computed exactly too.
const EXACT: f64 = (1u64 << 53) as f64;
/// Covers the rounding of a bound that is not such an integer.
const UPWARD: f64 = 1.0 + 1.0 / (1u64 << 48) as f64;

#[inline]
fn below(bound: f64, limit: f64) -> f64 {
    if bound < limit { bound } else { f64::INFINITY }
}

#[inline(never)]
fn sum(a: &Bounds, k: &Bounds, b: &Bounds) -> Bounds {
    from_fn(|i| below(a[i] + k[i] * b[i], EXACT))
}

/// The bounds of the nearest quotient and of its remainder, which a rounded reciprocal moves by
/// less than 1.
#[inline(never)]
fn division(x: &Bounds, divisor: f64) -> [Bounds; 2] {
    let both = |x: f64| match x < EXACT {
        true => [x / divisor * UPWARD + 0.5, divisor / 2.0 + 1.0].map(|bound| bound as u64 as f64),
        false => [f64::INFINITY; 2],
    };
    [0, 1].map(|part| x.map(|x| both(x)[part]))
}

/// `high` bounds the distance from the middle of the range in which doubles are `radix` apart.
#[inline(never)]
fn step(column: &Column<Bounds>, x: &Bounds, y: &Bounds, radix: f64) -> Column<Bounds> {
    let (mut high, mut low) = (column.high, column.low);
    for i in 0..LANES {
        let (product, error) = (x[i] * y[i], (x[i] * y[i]).min(radix / 2.0));
        high[i] = below((high[i] + product + error) * UPWARD, radix * EXACT / 4.0);
        low[i] = if high[i].is_finite() { below(low[i] + error, EXACT) } else { high[i] };
    }
    Column { high, low }
}

#[derive(Clone, Copy)]
struct Intervals<const W: u32>;

impl<const W: u32> Intervals<W> {
    const RADIX: f64 = (1u64 << W) as f64;
}

impl<const W: u32> Isa for Intervals<W> {
    type Register = Bounds;
    const WIDTH: u32 = W;

    #[inline(never)]
    fn outlined(self, kernel: impl FnOnce()) {
        kernel();
    }

    fn zero(self) -> Bounds {
        [0.0; LANES]
    }

    fn load(self, row: &Row) -> Bounds {
        row.get()
    }

    fn constant(self, constant: &Constant) -> Bounds {
        constant.0.map(f64::abs)
    }

    fn broadcast(self, limb: &Cell<f64>) -> Bounds {
        [limb.get(); LANES]
    }

    fn widen(self, small: &[i8; LANES]) -> Bounds {
        small.map(|k| k.unsigned_abs().into())
    }

    fn store(self, row: &Row, x: Bounds) {
        row.0.iter().zip(x).for_each(|(limb, x)| limb.set(x));
    }

    fn add(self, a: Bounds, b: Bounds) -> Bounds {
        sum(&a, &[1.0; LANES], &b)
    }

    fn sub(self, a: Bounds, b: Bounds) -> Bounds {
        self.add(a, b)
    }

    fn add_multiple(self, a: Bounds, k: Bounds, x: Bounds) -> Bounds {
        sum(&a, &k, &x)
    }

    fn sub_multiple(self, a: Bounds, k: Bounds, x: Bounds) -> Bounds {
        sum(&a, &k, &x)
    }

    fn split(self, x: Bounds) -> [Bounds; 2] {
        division(&x, Self::RADIX)
    }

    fn divide(self, x: Bounds, modulus: &Modulus) -> [Bounds; 2] {
        division(&x, modulus.top.0[0])
    }

    fn empty(self) -> Column<Bounds> {
        Column { high: self.zero(), low: self.zero() }
    }

    fn step(self, column: Column<Bounds>, x: Bounds, y: Bounds) -> Column<Bounds> {
        step(&column, &x, &y, Self::RADIX)
    }

    fn less(self, column: Column<Bounds>, constant: &Column<Constant>) -> Column<Bounds> {
        let column = self.step(column, self.constant(&constant.high), [1.0; LANES]);
        Column { low: self.add(column.low, self.constant(&constant.low)), ..column }
    }

    fn overflow(self, column: Column<Bounds>) -> Bounds {
        division(&column.high.map(|high| high / Self::RADIX), 1.0)[0]
    }
}

pub(super) fn interpret<const L: usize, const W: u32>(
    program: &Program,
    banks: &Banks<'_>,
    modulus: &Modulus,
) {
    interpreter::interpret::<_, L>(Intervals::<W>, program, banks, modulus);
}
