//! The fixed sequence of doublings, table reads and additions that G1, G2 and GT share.

use super::digits::{Recoding, Shape};
use crate::field::PrimeBase;
use crate::field::ring::Flat;
use crate::field::select::MaskedTable;
use crate::support::mask::Mask;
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
    let tables = masked_tables::<A>(&first_tables::<A>(core::slice::from_ref(base), shape), shape);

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

/// A first table, and its images for the other parts.
pub fn masked_tables<A: Arithmetic>(
    first: &[A::Entry],
    shape: &Shape,
) -> Vec<MaskedTable<A::Entry>> {
    let table = |t: usize| match t {
        0 => MaskedTable::new(first.len(), &|i| first[i]),
        _ => MaskedTable::new(first.len(), &|i| A::image(&first[i], t * shape.span)),
    };
    (0..shape.tables).map(table).collect()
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
/// No signed entry is the identity: its coefficients are odd, and far shorter than any vector of
/// the lattice.
#[inline(never)]
pub fn first_tables<A: Arithmetic>(bases: &[A::Entry], shape: &Shape) -> Zeroizing<Vec<A::Entry>> {
    let powers = shape.width + usize::from(shape.signed);
    // The capacity is final, so that no copy is left behind by a reallocation.
    let mut sums = Zeroizing::new(Vec::with_capacity(bases.len() * shape.entries().max(powers)));
    for base in bases {
        sums.push(A::to_sum(base));
        for j in sums.len()..sums.len() + powers - 1 {
            sums.extend_from_within(j - 1..j);
            A::double(&mut sums[j]);
        }
    }
    let doubles = A::to_entries(&sums);
    sums.clear();
    doubles.chunks(powers).for_each(|doubles| push_table::<A>(&mut sums, doubles, shape));
    A::to_entries(&sums)
}

/// `doubles` are the multiples of the base by 1, 2, 4, ...
fn push_table<A: Arithmetic>(sums: &mut Vec<A::Sum>, doubles: &[A::Entry], shape: &Shape) {
    // What a bit of a digit weighs, times 2^shift.
    let weight = |bit: usize, shift: usize| match (bit / shape.width, bit % shape.width + shift) {
        (0, j) => doubles[j],
        (part, j) => A::image(&doubles[j], part),
    };
    let (start, index_bits) = (sums.len(), shape.entries().ilog2() as usize);
    if shape.signed {
        sums.push(A::to_sum(&weight(index_bits, 0)));
        for bit in 0..index_bits {
            let mut negative = weight(bit, 0);
            A::negate_if(&mut negative, Mask::SET);
            A::add(&mut sums[start], &negative);
        }
    } else {
        sums.push(A::identity());
    }
    for bit in 0..index_bits {
        // A signed bit goes from -1 to 1.
        let step = weight(bit, usize::from(shape.signed));
        sums.extend_from_within(start..);
        sums[start + (1 << bit)..].iter_mut().for_each(|sum| A::add(sum, &step));
    }
}
