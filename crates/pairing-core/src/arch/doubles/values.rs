//! The kernels on values, in any instruction set for doubles.

use super::interpreter::{self, Banks, Program};
use super::{Isa, Modulus};
use crate::arch::floats::{Column, Constant, Floats, LANES, ROUNDER, Row};

#[derive(Clone, Copy)]
struct Values<F, const W: u32>(F);

impl<F, const W: u32> Values<F, W> {
    const RADIX: f64 = (1u64 << W) as f64;
}

macro_rules! operations {
    ($floats:ident; $(fn $name:ident($($arg:ident: $ty:ty),*) -> $out:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, $($arg: $ty),*) -> $out {
            let $floats = self.0;
            $body
        }
    )*};
}

impl<F: Floats, const W: u32> Isa for Values<F, W> {
    type Register = F::Register;
    const WIDTH: u32 = W;
    const IS_UNROLLED: bool = F::IS_UNROLLED;

    operations! {
        floats;
        fn outlined(kernel: impl FnOnce()) -> () = floats.outlined(kernel);
        // Negative, so that the compiler may leave out a sum with it.
        fn zero() -> F::Register = floats.splat(-0.0);
        fn load(row: &Row) -> F::Register = floats.load(row);
        fn constant(constant: &Constant) -> F::Register = floats.constant(constant);
        fn widen(small: &[i8; LANES]) -> F::Register = floats.widen(small);
        fn store(row: &Row, x: F::Register) -> () = floats.store(row, x);
        fn add(a: F::Register, b: F::Register) -> F::Register = floats.add(a, b);
        fn sub(a: F::Register, b: F::Register) -> F::Register = floats.sub(a, b);
        fn add_multiple(sum: F::Register, k: F::Register, x: F::Register) -> F::Register = floats.add_product(sum, k, x);
        fn sub_multiple(sum: F::Register, k: F::Register, x: F::Register) -> F::Register = floats.sub_product(sum, k, x);
        fn split(x: F::Register) -> [F::Register; 2] =
            floats.divide(x, floats.splat(Self::RADIX), floats.splat(1.0 / Self::RADIX));
        fn divide(x: F::Register, modulus: &Modulus) -> [F::Register; 2] =
            floats.divide(x, floats.constant(&modulus.top), floats.constant(&modulus.top_reciprocal));
        fn empty() -> Column<F::Register> =
            Column { high: floats.splat(ROUNDER * Self::RADIX), low: floats.splat(-0.0) };
        fn step(column: Column<F::Register>, x: F::Register, y: F::Register) -> Column<F::Register> =
            floats.step(column, x, y);
        fn less(column: Column<F::Register>, constant: &Column<Constant>) -> Column<F::Register> = Column {
            high: floats.sub(column.high, floats.constant(&constant.high)),
            low: floats.sub(column.low, floats.constant(&constant.low)),
        };
        fn overflow(column: Column<F::Register>) -> F::Register =
            floats.add_product(floats.splat(-ROUNDER), column.high, floats.splat(1.0 / Self::RADIX));
    }
}

#[inline(always)]
pub(in crate::arch) fn interpret<F: Floats, const L: usize, const W: u32>(
    floats: F,
    program: &Program,
    banks: &Banks<'_>,
    modulus: &Modulus,
) {
    floats.outlined(
        #[inline(always)]
        move || interpreter::interpret::<_, L>(Values::<F, W>(floats), program, banks, modulus),
    );
}
