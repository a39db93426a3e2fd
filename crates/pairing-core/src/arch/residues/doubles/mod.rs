//! Residues as signed integers in doubles. A normal one is at most `2^(W - 1) + 2^(W - 8)` in size.
//!
//! The constants of a prime `m = 2^W - c` are `m`, `1 / m`, and `C = 3 * 2^51 m`, from which the high
//! part of a sum starts. So that part over `m` lies between 2^52 and 2^53, where rounding gives an
//! integer. `1 / m` is off by `(c / 2^W)^2`, which in a dense basis moves that quotient by 2^-9 at most.

pub(super) mod matrices;

use super::arithmetic::Arithmetic;
use super::program::{CONSTANTS, Last, Matrix, Slot};
use super::{Dot, Limits, Memory, format::Encoding};
use crate::arch::floats::{Column, Floats, LANES, ROUNDER};

const MODULUS: usize = 0;
const RECIPROCAL: usize = LANES;
const START: usize = 2 * LANES;

/// Doubles hold every integer below this.
const EXACT: i128 = 1 << 53;

/// How far the high part of a sum may move. `C` is a little below the middle of its range.
fn reach(width: u32) -> i128 {
    (1 << (51 + width)) - (1 << (41 + width))
}

/// `x mod m`, nearest to zero.
fn centred(x: i128, m: i128) -> i128 {
    (x + m / 2).rem_euclid(m) - m / 2
}

/// The product of each pair of entries.
fn pair_products(dot: &Dot) -> impl Iterator<Item = i128> {
    let entry = |x: u64| centred(x.into(), dot.modulus.into());
    dot.entries.chunks(2).map(move |pair| entry(pair[0]) * entry(pair[1]))
}

pub(super) struct InDoubles;

impl Encoding for InDoubles {
    fn lanes(&self) -> usize {
        LANES
    }

    fn most_extended(&self) -> usize {
        5
    }

    fn largest(&self, width: u32) -> u64 {
        (1 << (width - 1)) + (1 << (width - 8))
    }

    fn limits(&self, width: u32) -> Limits {
        let largest = i128::from(self.largest(width));
        // The high part lags by the low one. Finishing passes through the low part plus a residue.
        let (products, terms) =
            ((reach(width) - EXACT) / largest.pow(2), (EXACT - 1) / largest - 1);
        Limits { products: products as u64, terms: terms as u64, is_signed: true }
    }

    fn constants(&self, prime: u64, _: u32) -> [u64; CONSTANTS] {
        [prime as f64, 1.0 / prime as f64, ROUNDER * prime as f64].map(f64::to_bits)
    }

    fn entry(&self, x: u64, prime: u64) -> u64 {
        (centred(x.into(), prime.into()) as f64).to_bits()
    }

    fn start(&self, dot: &Dot, width: u32) -> [u64; 2] {
        let start =
            centred(dot.constant.into(), dot.modulus.into()) - pair_products(dot).sum::<i128>();
        let low = centred(start, 1 << width);
        [((3 << 51) * i128::from(dot.modulus) + start - low) as f64, low as f64].map(f64::to_bits)
    }

    /// The sum starts less `u v + s t` for every pair. So on the way, it holds those for the pairs that
    /// are to come, and `u s + v t` for the others.
    fn is_exact(&self, dot: &Dot, digits: &[u64], (kind, last): (Last, u64), width: u32) -> bool {
        let size = |x: u64| centred(x.into(), dot.modulus.into()).abs();
        // The rounding of each step, of each `u v`, and of the start.
        let rounding = (digits.len() as i128 + 2) << (width - 1);
        let of_last = i128::from(last) * size(dot.last);
        let low = rounding + if kind == Last::Multiple { of_last } else { 0 };
        let of_digits = |pair: &[u64]| i128::from(pair[0]) * i128::from(pair[1]);
        let mut known: i128 = pair_products(dot).sum();
        let mut unknown =
            size(dot.constant) + of_last + digits.chunks(2).map(of_digits).sum::<i128>();
        let mut most = unknown + known.abs();
        for ((pair, entries), product) in
            digits.chunks(2).zip(dot.entries.chunks(2)).zip(pair_products(dot))
        {
            let wanted = (0..2).map(|i| i128::from(pair[i]) * size(entries[i])).sum::<i128>();
            (unknown, known) = (unknown + wanted - of_digits(pair), known - product);
            most = most.max(unknown + known.abs());
        }
        most + low < reach(width)
            && low + i128::from(self.largest(width)) < EXACT
            && digits.iter().map(|&digit| i128::from(digit)).sum::<i128>() + (1 << width) < EXACT
    }
}

/// The format on an instruction set.
#[derive(Clone, Copy)]
pub(in crate::arch) struct Doubles<F>(pub F);

impl<F: Floats> Arithmetic for Doubles<F> {
    type Vector = F::Register;
    type Wide = Column<F::Register>;
    type Primes<'a> = &'a [u64];
    const LANES: usize = LANES;
    const IS_UNROLLED: bool = F::IS_UNROLLED;

    #[inline(always)]
    fn outlined(self, kernel: impl FnOnce()) {
        self.0.outlined(kernel);
    }

    #[inline(always)]
    fn splat(self, word: u64) -> F::Register {
        self.0.splat(f64::from_bits(word))
    }

    #[inline(always)]
    fn load(self, words: &[u64]) -> F::Register {
        self.0.load_bits(words)
    }

    #[inline(always)]
    fn store(self, words: &mut [u64], x: F::Register) {
        self.0.store_bits(words, x);
    }

    #[inline(always)]
    fn primes(self, constants: &[u64], _: u32) -> &[u64] {
        &constants[..CONSTANTS * LANES]
    }

    #[inline(always)]
    fn zero(self, _: &[u64]) -> F::Register {
        self.0.splat(0.0)
    }

    #[inline(always)]
    fn add_multiple(self, sum: F::Register, k: F::Register, x: F::Register) -> F::Register {
        self.0.add_product(sum, k, x)
    }

    #[inline(always)]
    fn normal(self, x: F::Register, constants: &[u64]) -> F::Register {
        self.0.divide(x, self.load(&constants[MODULUS..]), self.load(&constants[RECIPROCAL..]))[1]
    }

    #[inline(always)]
    fn widen(self, low: F::Register, constants: &[u64]) -> Self::Wide {
        Column { high: self.load(&constants[START..]), low }
    }

    #[inline(always)]
    fn step(self, sum: Self::Wide, x: F::Register, y: &[u64]) -> Self::Wide {
        let (floats, [high, before]) = (self.0, self.0.twins(sum.high));
        let high = floats.add_product(high, x, floats.reload_bits(y));
        let error = floats.add_product(floats.sub(before, high), x, floats.reload_bits(y));
        Column { high, low: floats.pinned(floats.add(sum.low, error)) }
    }

    #[inline(always)]
    fn finish(self, Column { high, low }: Self::Wide, constants: &[u64]) -> F::Register {
        let (floats, reciprocal) = (self.0, self.load(&constants[RECIPROCAL..]));
        let quotient = floats.add_product(floats.mul(low, reciprocal), high, reciprocal);
        floats.add(floats.sub_product(high, quotient, self.load(&constants[MODULUS..])), low)
    }

    #[inline(always)]
    fn apply(self, width: u32, matrices: &[Matrix], slots: &[Slot], memory: &mut Memory) {
        matrices::apply(self, width, matrices, slots, memory);
    }
}
