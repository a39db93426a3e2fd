//! A prime field in residues: the bounds of its values, and the ways into the lanes and out of them.
//!
//! Both ways take the digits of a number, and sum them with weights that change its Montgomery
//! factor, from the `R` of 64-bit limbs to `M` or back.

use crate::arch::residues::program::{Last, Matrix, Slot};
use crate::arch::residues::{Format, Kernels, Memory, Words};
use crate::field::PrimeBase;
use crate::support::cache::{LazyTable, cached};
use crate::support::limbs::{window, write_limbs};
use alloc::{vec, vec::Vec};
use num_bigint::{BigInt, BigUint};

/// The bound of a value counts so many parts of `p`, and that of a product the squares of those.
pub const PARTS: u128 = 64;

/// So many elements enter at a time.
const BATCH: usize = 8;

/// No format takes a digit of more bits.
const WIDEST_DIGIT: usize = 52;

/// Weights modulo `p`, each as a fraction of `p` over 2^64.
struct Fractions(Vec<u64>);

impl Fractions {
    fn of(weights: &[BigUint], p: &BigUint) -> Self {
        let fraction = |weight: &BigUint| u64::try_from((weight << 64u8) / p);
        Self(weights.iter().map(|weight| fraction(weight).expect("a weight is below p")).collect())
    }

    /// The multiples of `p` in the weighted sum of `digits`, or one fewer.
    #[inline]
    fn multiple(&self, digits: &[u64]) -> u64 {
        (dot(digits, &self.0[..digits.len()]) >> 64) as u64
    }
}

#[inline]
fn dot(digits: &[u64], weights: &[u64]) -> u128 {
    // Given a sum of `u128`, the compiler would take all the products first, and spill them.
    let (mut low, mut high) = (0, 0u64);
    for i in 0..digits.len().min(weights.len()) {
        let upper;
        (low, upper) = digits[i].carrying_mul(weights[i], low);
        high += upper;
    }
    u128::from(high) << 64 | u128::from(low)
}

/// From 64-bit limbs to a value in `[0, 2p)`.
struct Entry {
    /// The bits in a digit. The multiple of `p` follows the digits.
    width: usize,
    fractions: Fractions,
    matrix: Matrix,
}

impl Entry {
    /// For `count` digits with the multiple, and the ratio `M / R`. `None` if those are too wide.
    fn new(kernels: &Kernels, p: &BigUint, ratio: &BigUint, count: usize) -> Option<Self> {
        let width = (p.bits() as usize).div_ceil(count - 1);
        (width <= WIDEST_DIGIT).then_some(())?;
        let mut weights: Vec<_> = (0..count - 1).map(|i| (ratio << (width * i)) % p).collect();
        let (fractions, mut sizes) = (Fractions::of(&weights, p), vec![1 << width; count - 1]);
        sizes.push(fractions.multiple(&sizes));
        // This is `-p` modulo every prime.
        weights.push(kernels.basis.products.iter().product::<BigUint>() - p);
        let sets = [0, 1].map(|set| kernels.basis.dots(set, &weights));
        let matrix =
            kernels.matrix((BATCH * 2 * kernels.half, &sizes), (0, &sets), Last::Multiple)?;
        Some(Self { width, fractions, matrix })
    }
}

pub struct ResidueField {
    pub kernels: Kernels,
    /// The words in a value.
    pub words: usize,
    /// The bound of a value between formulas. It leaves room for the sum of two reductions.
    pub rest: u128,
    /// `M / p` and `N / p`, rounded down.
    room: [u128; 2],
    pub(super) one: Words,
    p: Vec<u64>,
    entry: Entry,
    /// For the digits of the second set and the multiple of `N`.
    leaving: Fractions,
    /// For each limb and one more, a row with that limb of their weights and of `-p`.
    leaving_limbs: Vec<u64>,
}

impl ResidueField {
    #[inline]
    pub fn of<P: PrimeBase>(format: Format) -> &'static Self {
        let derive = || Self::new(&P::MODULUS.into(), format);
        cached(|| LazyTable::new(2)).get(format as usize, derive)
    }

    pub fn new(p: &BigUint, format: Format) -> Self {
        let (kernels, limbs) = (Kernels::for_modulus(p, format), p.iter_u64_digits().len());
        let (words, [m, n]) = (2 * kernels.half, &kernels.basis.products);
        let r = (BigUint::from(1u8) << (64 * limbs)) % p;
        let over = |a: &BigUint, b: &BigUint| a * b.modinv(p).expect("p is another prime") % p;
        let (entering, leaving) = (over(m, &r), over(&r, m));
        let entry =
            (2..=words).step_by(2).find_map(|count| Entry::new(&kernels, p, &entering, count));

        let mut weights = kernels.basis.cofactors();
        weights.push(p - n % p);
        weights.iter_mut().for_each(|weight| *weight = &*weight * &leaving % p);
        let mut leaving_limbs = vec![Vec::new(); limbs + 1];
        for weight in weights.iter().cloned().map(BigInt::from).chain([-BigInt::from(p.clone())]) {
            let mut limbs = vec![0; limbs + 1];
            write_limbs(&mut limbs, &weight);
            leaving_limbs.iter_mut().zip(limbs).for_each(|(row, limb)| row.push(limb));
        }
        let mut field = Self {
            words,
            rest: 2 * (Self::least_bound(&kernels) + PARTS),
            room: [m, n].map(|product| u64::try_from(product / p).unwrap_or(u64::MAX).into()),
            one: Words::zeros(words),
            p: p.to_u64_digits(),
            entry: entry.expect("narrower digits leave room for their sum"),
            leaving: Fractions::of(&weights, p),
            leaving_limbs: leaving_limbs.concat(),
            kernels,
        };
        assert!(field.is_readable(field.rest), "a value at rest has exact digits");
        let mut one = Words::zeros(words);
        field.enter(&[&r.to_u64_digits()], &mut one, &mut Memory::default());
        field.one = one;
        field
    }

    /// The bound of `q p / M`. Each digit of `q` is within 33/64 of its prime from the middle.
    fn least_bound(kernels: &Kernels) -> u128 {
        kernels.basis.count() as u128 * (PARTS / 2 + 1)
    }

    /// The bound of the reduction of a sum of products with this bound.
    pub(super) fn reduced(&self, wide: u128) -> u128 {
        Self::least_bound(&self.kernels) + wide.div_ceil(PARTS * self.room[0])
    }

    /// Whether the second set alone determines a value with this bound.
    pub(super) fn is_readable(&self, bound: u128) -> bool {
        bound <= PARTS * self.room[1] / 4
    }

    /// Fills `values` from the limbs of elements.
    pub fn enter(&self, elements: &[&[u64]], values: &mut [u64], memory: &mut Memory) {
        let (Entry { width, fractions, matrix }, words) = (&self.entry, self.words);
        let (count, format) = (fractions.0.len(), self.kernels.format);
        let slots: [_; BATCH] = core::array::from_fn(|i| (i * words) as Slot);
        for (elements, values) in elements.chunks(BATCH).zip(values.chunks_mut(BATCH * words)) {
            let all_digits =
                &mut memory.words(2 * BATCH * words)[BATCH * words..][..elements.len() * words];
            all_digits.fill(0);
            for (limbs, digits) in elements.iter().zip(all_digits.chunks_mut(words)) {
                let digits = &mut digits[..=count];
                (0..count).for_each(|i| digits[i] = window(limbs, i * width, *width));
                digits[count] = fractions.multiple(&digits[..count]);
                digits.iter_mut().for_each(|digit| *digit = format.word(*digit as i64));
            }
            self.kernels.apply(matrix, &slots[..elements.len()], memory);
            let count = elements.len() * words;
            values[..count].copy_from_slice(&memory.words(0)[..count]);
        }
    }

    /// Sets the limbs of an element from a value at rest.
    pub fn leave(&self, value: &[u64], limbs: &mut [u64]) {
        macro_rules! on_digits {
            ($($digits:literal)*) => {
                match self.kernels.basis.count() + 2 {
                    $($digits => self.leave_by::<$digits>(value, limbs),)*
                    _ => unreachable!("no modulus needs more primes"),
                }
            };
        }
        on_digits!(4 6 8 10 12 14 16 18 20 22 24 26 28 30 32);
    }

    /// `DIGITS` counts the primes of a set and two multiples. As a constant it unrolls each sum.
    #[inline(never)]
    fn leave_by<const DIGITS: usize>(&self, value: &[u64], limbs: &mut [u64]) {
        let Kernels { basis, format, half, .. } = &self.kernels;
        let (count, mut digits, mut sum) = (DIGITS - 2, [0; DIGITS], 0);
        let (primes, residues) = (&basis.primes[1][..count], &value[*half..][..count]);
        for i in 0..count {
            // A prime more makes the digit positive, and the multiple takes it off again.
            digits[i] = primes[i].wrapping_add_signed(format.integer(residues[i]));
            sum += digits[i];
        }
        digits[count] = (sum + (1 << (basis.width - 1))) >> basis.width;
        digits[count + 1] = self.leaving.multiple(&digits[..=count]);
        let (rows, mut carry) = (self.leaving_limbs.as_chunks::<DIGITS>().0, 0);
        for (limb, weights) in limbs.iter_mut().zip(rows) {
            let sum = dot(&digits, weights) + carry;
            (*limb, carry) = (sum as u64, sum >> 64);
        }
        let top = (dot(&digits, &rows[limbs.len()]) + carry) as u64;
        if top != 0 || limbs.iter().rev().ge(self.p.iter().rev()) {
            let mut borrow = false;
            for (limb, &p) in limbs.iter_mut().zip(&self.p) {
                (*limb, borrow) = limb.borrowing_sub(p, borrow);
            }
        }
    }
}
