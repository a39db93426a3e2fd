//! AVX2's operations in plain Rust, so that tests plan and run every formula on any processor.

use super::interpreter::{self, Banks, Program};
use super::{Column, Constant, Isa, LANES, Modulus, Row};
use core::{array::from_fn, cell::Cell};

type Lanes = [f64; LANES];

/// Adding this to a number below 2^51 rounds it to an integer.
const ROUNDER: f64 = (3u64 << 51) as f64;

/// `a b + c`, rounded once.
#[inline(never)]
fn fused(a: Lanes, b: Lanes, c: Lanes) -> Lanes {
    from_fn(|i| a[i].mul_add(b[i], c[i]))
}

#[inline(never)]
fn difference(a: Lanes, b: Lanes) -> Lanes {
    fused([-1.0; LANES], b, a)
}

#[inline(never)]
fn division(x: Lanes, divisor: Lanes, reciprocal: Lanes) -> [Lanes; 2] {
    let quotient = difference(fused(x, reciprocal, [ROUNDER; LANES]), [ROUNDER; LANES]);
    [quotient, fused(quotient.map(|q| -q), divisor, x)]
}

#[derive(Clone, Copy)]
struct Model<const W: u32>;

impl<const W: u32> Model<W> {
    const RADIX: f64 = (1u64 << W) as f64;
}

impl<const W: u32> Isa for Model<W> {
    type Register = Lanes;
    const WIDTH: u32 = W;

    #[inline(never)]
    fn outlined(self, kernel: impl FnOnce()) {
        kernel();
    }

    fn zero(self) -> Lanes {
        [0.0; LANES]
    }

    fn load(self, row: &Row) -> Lanes {
        row.get()
    }

    fn constant(self, constant: &Constant) -> Lanes {
        constant.0
    }

    fn broadcast(self, limb: &Cell<f64>) -> Lanes {
        [limb.get(); LANES]
    }

    fn widen(self, small: &[i8; LANES]) -> Lanes {
        small.map(f64::from)
    }

    fn store(self, row: &Row, x: Lanes) {
        row.0.iter().zip(x).for_each(|(limb, x)| limb.set(x));
    }

    fn add(self, a: Lanes, b: Lanes) -> Lanes {
        fused([1.0; LANES], b, a)
    }

    fn sub(self, a: Lanes, b: Lanes) -> Lanes {
        difference(a, b)
    }

    fn add_multiple(self, sum: Lanes, k: Lanes, x: Lanes) -> Lanes {
        fused(k, x, sum)
    }

    fn sub_multiple(self, sum: Lanes, k: Lanes, x: Lanes) -> Lanes {
        fused(k.map(|k| -k), x, sum)
    }

    fn split(self, x: Lanes) -> [Lanes; 2] {
        division(x, [Self::RADIX; LANES], [1.0 / Self::RADIX; LANES])
    }

    fn divide(self, x: Lanes, modulus: &Modulus) -> [Lanes; 2] {
        division(x, modulus.top.0, modulus.top_reciprocal.0)
    }

    fn empty(self) -> Column<Lanes> {
        Column { high: [ROUNDER * Self::RADIX; LANES], low: self.zero() }
    }

    fn step(self, column: Column<Lanes>, x: Lanes, y: Lanes) -> Column<Lanes> {
        let high = fused(x, y, column.high);
        Column { high, low: self.add(column.low, fused(x, y, difference(column.high, high))) }
    }

    fn less(self, column: Column<Lanes>, constant: &Column<Constant>) -> Column<Lanes> {
        let high = difference(column.high, constant.high.0);
        Column { high, low: difference(column.low, constant.low.0) }
    }

    fn overflow(self, column: Column<Lanes>) -> Lanes {
        fused(column.high, [1.0 / Self::RADIX; LANES], [-ROUNDER; LANES])
    }
}

pub(super) fn interpret<const L: usize, const W: u32>(
    program: &Program,
    banks: &Banks<'_>,
    modulus: &Modulus,
) {
    interpreter::interpret::<_, L>(Model::<W>, program, banks, modulus);
}

pub(super) fn gather(rows: &[Row], limbs: &[f64], starts: [usize; LANES]) {
    for (j, row) in rows.iter().enumerate() {
        row.0.iter().zip(starts).for_each(|(limb, start)| limb.set(limbs[start + j]));
    }
}

pub(super) fn scatter(rows: &[Row], limbs: &mut [f64], starts: [usize; LANES]) {
    for (j, row) in rows.iter().enumerate() {
        row.0.iter().zip(starts).for_each(|(limb, start)| limbs[start + j] = limb.get());
    }
}
