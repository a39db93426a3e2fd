//! The lanes in software, with every bound asserted.

use super::{Isa, LANES, LIMB_BITS, LIMB_MASK, Row};
use core::array::from_fn;

#[derive(Clone, Copy)]
pub struct Model;

type Register = [i64; LANES];

#[inline(never)]
fn checked(a: Register, b: Register, op: fn(i64, i64) -> Option<i64>) -> Register {
    from_fn(|i| op(a[i], b[i]).expect("a lane overflows"))
}

fn product(a: i64, b: i64) -> u128 {
    assert!((a | b) >> LIMB_BITS == 0, "a multiplier input exceeds 52 bits");
    a as u128 * b as u128
}

#[inline(never)]
fn add_half(sum: Register, a: Register, b: Register, shift: u32) -> Register {
    let half = |i: usize| ((product(a[i], b[i]) >> shift) as u64 & LIMB_MASK) as i64;
    from_fn(|i| sum[i].checked_add(half(i)).expect("a lane overflows"))
}

impl Isa for Model {
    type Register = Register;

    #[inline(never)]
    fn outlined(self, kernel: impl FnOnce()) {
        kernel();
    }

    fn load(self, row: &Row) -> Register {
        row.0.map(|word| word as i64)
    }

    fn store(self, a: Register) -> Row {
        Row(a.map(|word| word as u64))
    }

    fn load_first(self, words: &[u64]) -> Register {
        from_fn(|i| words.get(i).map_or(0, |&word| word as i64))
    }

    fn store_first(self, words: &mut [u64], a: Register) {
        words.iter_mut().zip(a).for_each(|(word, lane)| *word = lane as u64);
    }

    fn load_halves(self, words: [&[u64; LANES / 2]; 2]) -> Register {
        self.load_first(words.map(|half| *half).as_flattened())
    }

    fn store_half(self, words: &mut [u64; LANES / 2], a: Register, is_high: bool) {
        *words = from_fn(|i| a[i + usize::from(is_high) * LANES / 2] as u64);
    }

    fn halves(self, a: Register, b: Register) -> Register {
        from_fn(|i| if i < LANES / 2 { a[i] } else { b[i] })
    }

    fn splat(self, word: u64) -> Register {
        [word as i64; LANES]
    }

    fn add(self, a: Register, b: Register) -> Register {
        checked(a, b, i64::checked_add)
    }

    fn sub(self, a: Register, b: Register) -> Register {
        checked(a, b, i64::checked_sub)
    }

    fn mul(self, a: Register, b: Register) -> Register {
        checked(a, b, i64::checked_mul)
    }

    fn and(self, a: Register, b: Register) -> Register {
        from_fn(|i| a[i] & b[i])
    }

    fn shift_left(self, a: Register, bits: u32) -> Register {
        self.mul(a, self.splat(1 << bits))
    }

    fn shift_right(self, a: Register, bits: u32) -> Register {
        a.map(|word| word >> bits)
    }

    fn mul_add_low(self, sum: Register, a: Register, b: Register) -> Register {
        add_half(sum, a, b, 0)
    }

    fn mul_add_high(self, sum: Register, a: Register, b: Register) -> Register {
        add_half(sum, a, b, LIMB_BITS)
    }

    fn mul_modular(self, a: Register, b: Register) -> Register {
        self.mul_add_low([0; LANES], self.and(a, self.splat(LIMB_MASK)), b)
    }

    #[inline(never)]
    fn pick(self, other: Register, mask: u8, index: Register, a: Register) -> Register {
        from_fn(|i| if mask >> i & 1 == 1 { a[index[i] as usize] } else { other[i] })
    }
}
