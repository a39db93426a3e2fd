//! Residues as unsigned integers, for a multiplier of 52 bits. A normal one is at most
//! `2^W + 2^(W - 8)`, and no other kind is stored.
//!
//! The constants of a prime `m = 2^W - c` are `c`, `2^52 mod m`, and `2^(61 - W) m`, which keeps a sum
//! positive. In a dense basis the second is at most 2^21, so its square fits the multiplier.

mod matrices;

use super::arithmetic::Arithmetic;
use super::program::{CONSTANTS, Last, Matrix, Slot};
use super::{Dot, Limits, Memory, format::Encoding};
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

    fn most_extended(&self) -> usize {
        3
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

/// The constants of one vector of primes.
#[derive(Clone, Copy)]
pub(in crate::arch) struct Primes<R> {
    gap: R,
    radix: R,
    bias: R,
    width: u32,
}

impl<I: Isa> Arithmetic for Integers<I> {
    type Vector = I::Register;
    /// The sums of the high halves and of the low ones.
    type Wide = [I::Register; 2];
    type Primes<'a> = Primes<I::Register>;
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
    fn primes(self, constants: &[u64], width: u32) -> Primes<I::Register> {
        let (gap, radix) = (self.load(&constants[GAP..]), self.load(&constants[RADIX..]));
        Primes { gap, radix, bias: self.load(&constants[BIAS..]), width }
    }

    #[inline(always)]
    fn zero(self, primes: Self::Primes<'_>) -> I::Register {
        primes.bias
    }

    #[inline(always)]
    fn add_multiple(self, sum: I::Register, k: I::Register, x: I::Register) -> I::Register {
        self.0.add(sum, self.0.mul(k, x))
    }

    #[inline(always)]
    fn normal(self, x: I::Register, Primes { gap, width, .. }: Self::Primes<'_>) -> I::Register {
        let (low, high) =
            (self.0.and(x, self.splat((1 << width) - 1)), self.0.shift_right(x, width));
        self.0.mul_add_low(low, high, gap)
    }

    #[inline(always)]
    fn widen(self, x: I::Register, _: Self::Primes<'_>) -> Self::Wide {
        [self.splat(0), x]
    }

    #[inline(always)]
    fn step(self, [high, low]: Self::Wide, x: I::Register, y: &[u64]) -> Self::Wide {
        let y = self.load(y);
        [self.0.mul_add_high(high, x, y), self.0.mul_add_low(low, x, y)]
    }

    #[inline(always)]
    fn finish(self, [high, low]: Self::Wide, primes: Self::Primes<'_>) -> I::Register {
        let top = self.0.mul_add_high(self.splat(0), high, primes.radix);
        let low = self.0.mul_add_low(low, high, primes.radix);
        self.normal(self.0.mul_add_low(low, top, primes.radix), primes)
    }

    #[inline(always)]
    fn apply(self, width: u32, matrices: &[Matrix], slots: &[Slot], memory: &mut Memory) {
        matrices::apply(self, width, matrices, slots, &mut memory.words);
    }
}
