//! The matrices A and B of a key. It does not keep C.
//!
//! The section lists their entries. After the circuit's rows come those of `x 0 = 0`, for the constant
//! and each public input `x`. The prover adds these itself, so they are compared and left out.

use super::layout::{COEFFICIENTS, Layout};
use crate::numbers::{SCALAR_SIZE, append_montgomery, from_montgomery, word, words};
use crate::sections::{Sections, until_error};
use crate::{Cause, Constraint, Fault, Place, R1cs};
use pairing_core::batch::read::Input;
use pairing_core::progress::{Callback, Report, Step, fraction};
use pairing_core::{PrimeBase, threads::map_chunks};
use std::iter::once;

/// Its matrix, its row, its wire and its coefficient.
const ENTRY_SIZE: usize = 3 * size_of::<u32>() + SCALAR_SIZE;
/// The entries that are read together, and those that one thread then parses.
const BLOCK: usize = 1 << 14;
const SHARE: usize = 1 << 10;

struct Entry<F> {
    /// 0 for A, and 1 for B.
    matrix: usize,
    row: usize,
    term: (F, usize),
}

/// The bytes of consecutive entries, after the index of the first.
type Block = (usize, Vec<u8>);

pub(super) fn read<F: PrimeBase>(
    sections: &mut Sections,
    layout: &Layout,
    progress: Callback<'_>,
) -> Result<R1cs<F>, Cause> {
    Step::Reading(COEFFICIENTS.1).run(progress, |report| {
        // Snarkjs writes row after row. A first pass confirms that, so that the second keeps no copy.
        let (last_row, is_sorted) = sections.read(COEFFICIENTS, survey)?;
        // An entry beyond the domain is refused in the second pass.
        let rows = last_row.min(layout.domain_size - 1) + 1;
        sections.read(COEFFICIENTS, |input| {
            let shares = blocks(input, report)?.flat_map(|block| match block {
                Ok(block) => parsed_shares(&block, layout),
                Err(cause) => vec![Err(cause)],
            });
            until_error(shares, |shares| {
                if is_sorted {
                    return system(shares, layout, rows);
                }
                let mut sorted: Vec<_> = shares.flatten().collect();
                sorted.sort_unstable_by_key(|entry| entry.row);
                system(&mut once(sorted), layout, rows)
            })
        })
    })
}

/// The section for a circuit with so many public inputs.
pub(super) fn bytes<F: PrimeBase>(rows: &[Constraint<F>], public: usize) -> Vec<u8> {
    let count = rows.iter().map(|[a, b, _]| a.len() + b.len()).sum::<usize>() + 1 + public;
    let (mut bytes, radix) = (words([count]), F::from(2u64).pow([8 * SCALAR_SIZE as u64]));
    bytes.reserve_exact(count * ENTRY_SIZE);
    let mut append = |matrix: usize, row: usize, (coefficient, wire): (F, usize)| {
        bytes.extend(words([matrix, row, wire]));
        append_montgomery(coefficient * radix, &mut bytes);
    };
    for (row, sides) in rows.iter().enumerate() {
        for (matrix, terms) in sides[..2].iter().enumerate() {
            terms.iter().for_each(|&term| append(matrix, row, term));
        }
    }
    (0..=public).for_each(|wire| append(0, rows.len() + wire, (F::ONE, wire)));
    bytes
}

fn blocks(
    input: &mut Input<'_>,
    report: Report<'_>,
) -> Result<impl Iterator<Item = Result<Block, Cause>>, Cause> {
    let count = word(input, Place::of(COEFFICIENTS.1))?;
    input.room_for(count as u64, ENTRY_SIZE)?;
    Ok((0..count).step_by(BLOCK).map(move |first| {
        let length = BLOCK.min(count - first);
        let mut bytes = vec![0; length * ENTRY_SIZE];
        input.fill(Place::at(COEFFICIENTS.1, first), &mut bytes)?;
        report(fraction(length, count));
        Ok((first, bytes))
    }))
}

/// The matrix, the row and the wire.
fn position(entry: &[u8; ENTRY_SIZE]) -> [usize; 3] {
    [0, 1, 2].map(|i| u32::from_le_bytes(entry.as_chunks().0[i]) as usize)
}

/// The last row that has an entry, and whether the rows come in their order.
fn survey(input: &mut Input<'_>) -> Result<(usize, bool), Cause> {
    let (mut last_row, mut is_sorted) = (0, true);
    for block in blocks(input, &|_| ())? {
        for [_, row, _] in block?.1.as_chunks().0.iter().map(position) {
            is_sorted &= row >= last_row;
            last_row = last_row.max(row);
        }
    }
    Ok((last_row, is_sorted))
}

fn parsed_shares<F: PrimeBase>(
    (first, bytes): &Block,
    layout: &Layout,
) -> Vec<Result<Vec<Entry<F>>, Cause>> {
    let numbered: Vec<_> = (*first..).zip(bytes.as_chunks().0).collect();
    map_chunks(&numbered, SHARE, &|share| {
        let mut entries = Vec::with_capacity(share.len());
        for &(index, entry) in share {
            entries.push(parsed(entry, Place::at(COEFFICIENTS.1, index), layout)?);
        }
        Ok(entries)
    })
}

fn parsed<F: PrimeBase>(
    entry: &[u8; ENTRY_SIZE],
    place: Place,
    layout: &Layout,
) -> Result<Entry<F>, Cause> {
    let [matrix, row, wire] = position(entry);
    place.require(matrix < 2, "its matrix is neither A nor B")?;
    place.require(row < layout.domain_size, "its constraint is beyond the domain")?;
    place.require(wire < layout.wires(), "it names a wire that the circuit does not have")?;
    // The coefficient is in Montgomery's form twice over, and `into_bigint` undoes that once.
    let scaled: F = from_montgomery(&entry[ENTRY_SIZE - SCALAR_SIZE..])
        .ok_or_else(|| place.refuse(Fault::NotReduced))?;
    let mut coefficient = F::ZERO;
    coefficient.limbs_mut().copy_from_slice(scaled.into_bigint().as_ref());
    Ok(Entry { matrix, row, term: (coefficient, wire) })
}

/// The system of so many `rows`, whose entries come in their order.
fn system<F: PrimeBase>(
    shares: &mut dyn Iterator<Item = Vec<Entry<F>>>,
    layout: &Layout,
    rows: usize,
) -> Result<R1cs<F>, Cause> {
    let mut entries = shares.flatten().peekable();
    let mut factors_of = |row: usize| {
        let mut factors = [Vec::new(), Vec::new()];
        while let Some(entry) = entries.next_if(|entry| entry.row == row) {
            factors[entry.matrix].push(entry.term);
        }
        factors
    };
    let constraints = rows.saturating_sub(1 + layout.public);
    let system =
        R1cs::from_factors(layout.public, layout.private, (0..constraints).map(&mut factors_of))?;
    let has_row = |wire| factors_of(constraints + wire) == [vec![(F::ONE, wire)], vec![]];
    let why = "the last rows are not those of the public inputs";
    Place::of(COEFFICIENTS.1).require((0..=layout.public).all(has_row), why)?;
    Ok(system)
}
