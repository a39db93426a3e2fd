//! Residues as unsigned integers, for a multiplier of 52 bits. A normal one is at most
//! `2^W + 2^(W - 8)`, and no other kind is stored.
//!
//! The constants of a prime `m = 2^W - c` are `c`, `2^52 mod m`, and `2^(61 - W) m`, which keeps a sum
//! positive. In a dense basis the second is at most 2^21, so its square fits the multiplier.

use super::arithmetic::{Arithmetic, Survey};
use super::program::{CONSTANTS, Last};
use super::{Dot, Limits, format::Encoding};
use crate::arch::radix52::{Isa, LANES, LIMB_BITS};

const GAP: usize = 0;
const RADIX: usize = LANES;
const BIAS: usize = 2 * LANES;

/// The low halves of so many products fit a lane, beside twice the bias.
const MOST_PRODUCTS: u64 = 1000;

fn bias(prime: u64, width: u32) -> u64 {
    prime << (61 - width)
}

pub(super) struct InIntegers;

impl Encoding for InIntegers {
    fn lanes(&self) -> usize {
        LANES
    }

    fn largest(&self, width: u32) -> u64 {
        (1 << width) + (1 << (width - 8))
    }

    fn limits(&self, width: u32) -> Limits {
        let (largest, least_prime) = (self.largest(width), (1 << width) - (1 << (width - 31)));
        // The high halves are multiplied again, so their sum must fit the multiplier.
        let products = ((1 << (2 * LIMB_BITS)) - 1) / u128::from(largest).pow(2);
        let terms = bias(least_prime, width) / largest;
        Limits { products: MOST_PRODUCTS.min(products as u64), terms, is_signed: false }
    }

    fn constants(&self, prime: u64, width: u32) -> [u64; CONSTANTS] {
        [(1 << width) - prime, (1 << LIMB_BITS) % prime, bias(prime, width)]
    }

    fn entry(&self, x: u64, _: u64) -> u64 {
        x
    }

    fn start(&self, dot: &Dot, _: u32) -> [u64; 2] {
        [0, dot.constant]
    }

    fn is_exact(&self, dot: &Dot, digits: &[u64], (_, last): (Last, u64), _: u32) -> bool {
        let terms = digits.iter().zip(&dot.entries).chain([(&last, &dot.last)]);
        let sum: u128 = terms.map(|(&digit, &entry)| u128::from(digit) * u128::from(entry)).sum();
        (digits.len() as u64) < MOST_PRODUCTS
            && digits.iter().all(|digit| digit >> LIMB_BITS == 0)
            && sum >> (2 * LIMB_BITS) == 0
    }
}

/// The format on an instruction set.
#[derive(Clone, Copy)]
pub(in crate::arch) struct Integers<I>(pub I);

impl<I: Isa> Integers<I> {
    #[inline(always)]
    fn add_product(
        self,
        [high, low]: [I::Register; 2],
        x: I::Register,
        y: I::Register,
    ) -> [I::Register; 2] {
        [self.0.mul_add_high(high, x, y), self.0.mul_add_low(low, x, y)]
    }
}

impl<I: Isa> Arithmetic for Integers<I> {
    type Vector = I::Register;
    /// The sums of the high halves and of the low ones.
    type Wide = [I::Register; 2];
    const LANES: usize = LANES;
    const IS_UNROLLED: bool = I::IS_UNROLLED;

    #[inline(always)]
    fn outlined(self, kernel: impl FnOnce()) {
        self.0.outlined(kernel);
    }

    #[inline(always)]
    fn splat(self, word: u64) -> I::Register {
        self.0.splat(word)
    }

    #[inline(always)]
    fn load(self, words: &[u64]) -> I::Register {
        self.0.load_first(&words[..LANES])
    }

    #[inline(always)]
    fn store(self, words: &mut [u64], x: I::Register) {
        self.0.store_first(&mut words[..LANES], x);
    }

    #[inline(always)]
    fn zero(self, constants: &[u64]) -> I::Register {
        self.load(&constants[BIAS..])
    }

    #[inline(always)]
    fn add_multiple(self, sum: I::Register, k: I::Register, x: I::Register) -> I::Register {
        self.0.add(sum, self.0.mul(k, x))
    }

    #[inline(always)]
    fn normal(self, x: I::Register, constants: &[u64], width: u32) -> I::Register {
        let (low, high) =
            (self.0.and(x, self.splat((1 << width) - 1)), self.0.shift_right(x, width));
        self.0.mul_add_low(low, high, self.load(&constants[GAP..]))
    }

    #[inline(always)]
    fn widen(self, x: I::Register, _: &[u64]) -> Self::Wide {
        [self.splat(0), x]
    }

    #[inline(always)]
    fn step(self, [high, low]: Self::Wide, x: I::Register, y: &[u64]) -> Self::Wide {
        self.add_product([high, low], x, self.load(y))
    }

    #[inline(always)]
    fn short_step(self, sum: Self::Wide, x: I::Register, y: &[u64]) -> Self::Wide {
        self.step(sum, x, y)
    }

    #[inline(always)]
    fn finish(self, [high, low]: Self::Wide, constants: &[u64], width: u32) -> I::Register {
        let radix = self.load(&constants[RADIX..]);
        let [top, low] = self.add_product([self.splat(0), low], high, radix);
        self.normal(self.0.mul_add_low(low, top, radix), constants, width)
    }

    /// A product costs what a sum does, so Winograd's identity would save nothing.
    #[inline(always)]
    fn two_steps(
        self,
        sum: Self::Wide,
        [u, v]: [I::Register; 2],
        [s, t]: [I::Register; 2],
    ) -> Self::Wide {
        self.add_product(self.add_product(sum, u, s), v, t)
    }

    #[inline(always)]
    fn start(self, start: [I::Register; 2], _: [I::Register; 2]) -> Self::Wide {
        start
    }

    #[inline(always)]
    fn survey(self, [a, b]: [&[u64]; 2], width: u32) -> Survey {
        let (mut sums, mut i) = ([1 << (width - 1); 2], 0);
        while i < a.len() {
            (sums, i) = ([sums[0] + a[i], sums[1] + b[i]], i + 1);
        }
        Survey { corrections: [[0; 2]; 2], multiples: [sums[0] >> width, sums[1] >> width] }
    }
}
