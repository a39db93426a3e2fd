//! The fixed sequence of doublings, table reads and additions that G1, G2 and GT share.

use super::affine::Pairs;
use super::digits::{Recoding, Shape};
use crate::arch::mask::Mask;
use crate::field::PrimeBase;
use crate::field::ring::Flat;
use crate::field::select::MaskedTable;
use alloc::vec::Vec;
use ark_ff::PrimeField;
use zeroize::{Zeroize, Zeroizing};

/// A group in additive notation, with operations that never branch on an element.
pub trait Arithmetic {
    /// The form of an element in a table.
    type Entry: Flat<Base: PrimeBase> + Zeroize;
    /// The form of a running sum.
    type Sum: Copy + Zeroize;

    fn identity() -> Self::Sum;
    fn to_sum(entry: &Self::Entry) -> Self::Sum;
    /// Where the group has signed digits, this need not work if one of `sums` is the identity.
    fn to_entries(sums: &[Self::Sum]) -> Zeroizing<Vec<Self::Entry>>;
    fn double(sum: &mut Self::Sum);
    fn add(sum: &mut Self::Sum, entry: &Self::Entry);
    /// Whether this many [`pair_sums`](Self::pair_sums) are cheaper than running sums.
    fn prefers_pairs(count: usize) -> bool;
    /// On a curve this need not work for a pair that is equal or opposite, or holds the identity.
    fn pair_sums(count: usize, pair: Pairs<'_, Self::Entry>) -> Zeroizing<Vec<Self::Entry>>;
    /// Used only with signed digits.
    fn negate_if(entry: &mut Self::Entry, mask: Mask);
    /// The image under a power of the endomorphism.
    fn image(entry: &Self::Entry, power: usize) -> Self::Entry;
}

/// `[k] base`, for a `base` of order `r`.
pub fn multiple<A: Arithmetic>(
    base: &A::Entry,
    k: &impl PrimeField,
    recoding: &Recoding,
) -> Zeroizing<A::Sum> {
    let shape = &recoding.shape;
    let digits = recoding.digits(Zeroizing::new(k.into_bigint()).as_ref());
    let first = first_tables::<A>(core::slice::from_ref(base), shape);
    let table = |t: usize| match t {
        0 => MaskedTable::new(first.len(), &|i| first[i]),
        _ => MaskedTable::new(first.len(), &|i| A::image(&first[i], t * shape.span)),
    };
    let tables: Vec<_> = (0..shape.tables).map(table).collect();

    let mut sum = Zeroizing::new(A::identity());
    for (i, &digit) in digits.iter().enumerate() {
        let entry = read::<A>(&tables[i % shape.tables], digit.into(), shape);
        if i == 0 {
            *sum = A::to_sum(&entry);
            continue;
        }
        if i.is_multiple_of(shape.tables) {
            (0..shape.width).for_each(|_| A::double(&mut sum));
        }
        A::add(&mut sum, &entry);
    }
    sum
}

/// The multiple that `digit` stands for.
#[inline]
pub fn read<A: Arithmetic>(table: &MaskedTable<A::Entry>, digit: u64, shape: &Shape) -> A::Entry {
    if !shape.signed {
        return table.read(digit);
    }
    // Flipping every bit negates a digit.
    let negative = Mask::from_bit(!digit >> (shape.digit_bits() - 1));
    let mut entry = table.read(negative.select_word(!digit, digit) & (shape.entries() as u64 - 1));
    A::negate_if(&mut entry, negative);
    entry
}

/// The multiples of each base for all digits, or for those with the top bit set if they are signed.
///
/// No signed entry is the identity, nor equal or opposite to a step that is added to it: their sum
/// and their difference have odd coefficients, and are far shorter than any vector of the lattice.
#[inline(never)]
pub fn first_tables<A: Arithmetic>(bases: &[A::Entry], shape: &Shape) -> Zeroizing<Vec<A::Entry>> {
    // Each bit of the index doubles the tables: the low ones as running sums, the others in pairs.
    let index_bits = shape.entries().ilog2() as usize;
    let low_bits = (0..index_bits).take_while(|bit| !A::prefers_pairs(bases.len() << bit)).count();

    let powers = shape.width + usize::from(shape.signed && shape.span > 1);
    // The capacity is final, so that no copy is left behind by a reallocation.
    let mut sums = Zeroizing::new(Vec::with_capacity(bases.len() * powers.max(1 << low_bits)));
    for base in bases {
        sums.push(A::to_sum(base));
        for j in sums.len()..sums.len() + powers - 1 {
            sums.extend_from_within(j - 1..j);
            A::double(&mut sums[j]);
        }
    }
    let doubles = A::to_entries(&sums);
    // What a bit of a digit weighs, times 2^shift.
    let weight = |base: usize, bit: usize, shift: usize| {
        let multiple = &doubles[base * powers + bit % shape.width + shift];
        if bit < shape.width { *multiple } else { A::image(multiple, bit / shape.width) }
    };
    // A signed bit goes from -1 to 1.
    let step = |base: usize, bit: usize| weight(base, bit, usize::from(shape.signed));

    sums.clear();
    for base in 0..bases.len() {
        let start = sums.len();
        if shape.signed {
            // In the top part, a 1 with -1 in each bit below it makes 1.
            let top_part = (shape.span - 1) * shape.width;
            sums.push(A::to_sum(&weight(base, top_part, 0)));
            for bit in 0..top_part {
                let mut negative = weight(base, bit, 0);
                A::negate_if(&mut negative, Mask::SET);
                A::add(&mut sums[start], &negative);
            }
        } else {
            sums.push(A::identity());
        }
        for bit in 0..low_bits {
            let step = step(base, bit);
            sums.extend_from_within(start..);
            sums[start + (1 << bit)..].iter_mut().for_each(|sum| A::add(sum, &step));
        }
    }
    (low_bits..index_bits).fold(A::to_entries(&sums), |lower, bit| {
        let steps = Zeroizing::new((0..bases.len()).map(|b| step(b, bit)).collect::<Vec<_>>());
        let upper = A::pair_sums(lower.len(), &|i| [&lower[i], &steps[i >> bit]]);
        let mut entries = Zeroizing::new(Vec::with_capacity(2 * lower.len()));
        for (lower, upper) in lower.chunks(1 << bit).zip(upper.chunks(1 << bit)) {
            entries.extend_from_slice(lower);
            entries.extend_from_slice(upper);
        }
        entries
    })
}
