//! The instructions in plain Rust, so that tests plan and run every formula on any processor.

use super::{Constant, Floats, LANES, Row};
use core::array::from_fn;

type Lanes = [f64; LANES];

#[derive(Clone, Copy)]
pub struct Model;

impl Floats for Model {
    type Register = Lanes;

    #[inline(never)]
    fn outlined(self, kernel: impl FnOnce()) {
        kernel();
    }

    fn splat(self, x: f64) -> Lanes {
        [x; LANES]
    }

    fn widen(self, small: &[i8; LANES]) -> Lanes {
        small.map(f64::from)
    }

    fn constant(self, constant: &Constant) -> Lanes {
        constant.0
    }

    fn load(self, row: &Row) -> Lanes {
        row.get()
    }

    fn store(self, row: &Row, x: Lanes) {
        row.0.iter().zip(x).for_each(|(cell, x)| cell.set(x));
    }

    fn load_bits(self, words: &[u64]) -> Lanes {
        from_fn(|i| f64::from_bits(words[i]))
    }

    fn store_bits(self, words: &mut [u64], x: Lanes) {
        words[..LANES].copy_from_slice(&x.map(f64::to_bits));
    }

    fn add(self, a: Lanes, b: Lanes) -> Lanes {
        self.add_product(a, [1.0; LANES], b)
    }

    fn sub(self, a: Lanes, b: Lanes) -> Lanes {
        self.add_product(a, [-1.0; LANES], b)
    }

    fn mul(self, a: Lanes, b: Lanes) -> Lanes {
        self.add_product([-0.0; LANES], a, b)
    }

    fn add_product(self, sum: Lanes, a: Lanes, b: Lanes) -> Lanes {
        from_fn(|i| a[i].mul_add(b[i], sum[i]))
    }

    fn sub_product(self, sum: Lanes, a: Lanes, b: Lanes) -> Lanes {
        self.add_product(sum, a.map(|a| -a), b)
    }

    fn unzip(self, a: Lanes, b: Lanes) -> [Lanes; 2] {
        [[a[0], b[0], a[2], b[2]], [a[1], b[1], a[3], b[3]]]
    }

    fn folded(self, x: Lanes) -> [u64; 2] {
        [x[0] + x[2], x[1] + x[3]].map(f64::to_bits)
    }

    fn pinned(self, x: Lanes) -> Lanes {
        x
    }

    fn twins(self, x: Lanes) -> [Lanes; 2] {
        [x, x]
    }

    fn reload_bits(self, words: &[u64]) -> Lanes {
        self.load_bits(words)
    }
}

pub fn gather(rows: &[Row], limbs: &[f64], starts: [usize; LANES]) {
    for (j, row) in rows.iter().enumerate() {
        row.0.iter().zip(starts).for_each(|(limb, start)| limb.set(limbs[start + j]));
    }
}

pub fn scatter(rows: &[Row], limbs: &mut [f64], starts: [usize; LANES]) {
    for (j, row) in rows.iter().enumerate() {
        row.0.iter().zip(starts).for_each(|(limb, start)| limbs[start + j] = limb.get());
    }
}
