//! Lays a basis out for a format, and runs plans on it.

use super::interpreter::Call;
use super::program::{CONSTANTS, HEAD, Last, MOST_SUMMED, Matrix, Program, Slot, Tile};
use super::{Basis, Dot, Format, Limits, Memory};
#[cfg(feature = "testing")]
use super::{doubles::Doubles, integers::Integers, interpreter::interpret};
#[cfg(feature = "testing")]
use crate::arch::{floats, radix52};
use crate::arch::{host, state::State};
use alloc::{vec, vec::Vec};
use core::ops::Range;
use num_bigint::BigUint;

/// The arithmetic of one basis in one format.
pub struct Kernels {
    /// How its lanes hold residues.
    pub format: Format,
    /// Its primes.
    pub basis: Basis,
    /// What one of its sums may hold.
    pub limits: Limits,
    /// The words of one set, a multiple of 4. Spare lanes hold 0 modulo some prime.
    pub half: usize,
    tiles: Vec<Tile>,
    reduction: Vec<Matrix>,
}

impl Kernels {
    /// On the smallest basis whose reduction is exact.
    pub fn for_modulus(p: &BigUint, format: Format) -> Self {
        let kernels = Basis::candidates(p).find_map(|basis| Self::new(p, basis, format));
        kernels.expect("narrower primes leave room for the sums")
    }

    /// `None` if a reduction might be inexact.
    pub fn new(p: &BigUint, basis: Basis, format: Format) -> Option<Self> {
        let (encoding, count, width) = (format.encoding(), basis.count(), basis.width);
        let (limits, half) =
            (encoding.limits(width), count.next_multiple_of(4).max(encoding.lanes()));
        let mut kernels = (basis.is_dense()).then_some(Self {
            format,
            basis,
            limits,
            half,
            tiles: Vec::new(),
            reduction: Vec::new(),
        })?;
        let (basis, digits) = (&kernels.basis, vec![kernels.largest(); count]);
        let (second, first) = ([basis.to_second(p, limits.is_signed)], [basis.to_first()]);
        let to_second = kernels.matrix((0, &digits), (1, &second), Last::Target)?;
        let to_first = kernels.matrix((half, &digits), (0, &first), Last::Multiple)?;
        kernels.reduction = vec![to_second, to_first];
        let constant = |word: usize, index: usize| {
            let primes = &kernels.basis.primes[word / half];
            encoding.constants(*primes.get(word % half).unwrap_or(&primes[0]), width)[index]
        };
        kernels.tiles = kernels.tiles(0..2 * half, MOST_SUMMED, (CONSTANTS, 0), &constant);
        Some(kernels)
    }

    /// The largest size of a normal residue.
    pub fn largest(&self) -> u64 {
        self.format.encoding().largest(self.basis.width)
    }

    /// Cuts some words of a value into tiles of even size. `constant(word, index)` gives the `head` that
    /// each vector has, and then its entries for so many digits.
    fn tiles(
        &self,
        words: Range<usize>,
        most: usize,
        (head, digits): (usize, usize),
        constant: &dyn Fn(usize, usize) -> u64,
    ) -> Vec<Tile> {
        let lanes = self.format.encoding().lanes();
        let whole = words.start.next_multiple_of(lanes)..words.end / lanes * lanes;
        let half = [words.start, whole.end]
            .into_iter()
            .find(|first| words.contains(first) && !whole.contains(first));
        let (vectors, count) = (whole.len() / lanes, (whole.len() / lanes).div_ceil(most));
        let tile = |tile: usize| {
            let [start, end] = [tile, tile + 1].map(|i| whole.start + vectors * i / count * lanes);
            let half = half.filter(|_| tile == 0);
            let twice =
                half.into_iter().flat_map(|first| (first..first + lanes / 2).cycle().take(lanes));
            let words: Vec<_> = (start..end).chain(twice).collect();
            let heads =
                words.chunks(lanes).flat_map(|vector| (0..head).map(move |index| (vector, index)));
            let entries = (head..head + digits).map(|index| (&words[..], index));
            let constants = heads
                .chain(entries)
                .flat_map(|(words, index)| words.iter().map(move |&word| constant(word, index)));
            let constants = constants.collect::<Vec<_>>()[..].into();
            Tile { offset: start, vectors: (end - start) / lanes, half, constants }
        };
        (0..count).map(tile).collect()
    }

    /// The map from an even number of digits, at the word `source` and up to these sizes, to the sets from
    /// `first` on. `None` if it might be inexact.
    pub fn matrix(
        &self,
        (source, digits): (usize, &[u64]),
        (first, sets): (usize, &[Vec<Dot>]),
        last: Last,
    ) -> Option<Matrix> {
        let (encoding, width) = (self.format.encoding(), self.basis.width);
        let last_size = match last {
            Last::Target => self.largest(),
            Last::Multiple => (digits.iter().sum::<u64>() >> width) + 1,
        };
        if !sets
            .iter()
            .flatten()
            .all(|dot| encoding.is_exact(dot, digits, (last, last_size), width))
        {
            return None;
        }
        // A spare lane gets 0, so it adds nothing to the correction or to the multiple of a value.
        let entries = vec![0; digits.len()];
        let spare = Dot { modulus: sets[0][0].modulus, entries, last: 0, constant: 0 };
        let column = |dot: &Dot| -> Vec<u64> {
            let entries = [&dot.last].into_iter().chain(&dot.entries);
            let head = encoding
                .constants(dot.modulus, width)
                .into_iter()
                .chain(encoding.start(dot, width));
            head.chain(entries.map(|&x| encoding.entry(x, dot.modulus))).collect()
        };
        let lanes =
            sets.iter().flat_map(|dots| (0..self.half).map(|i| dots.get(i).unwrap_or(&spare)));
        let (columns, start): (Vec<_>, _) = (lanes.map(column).collect(), first * self.half);
        let (words, shape) = (start..start + columns.len(), (HEAD, digits.len()));
        let tiles = self.tiles(words, encoding.most_extended(), shape, &|word, index| {
            columns[word - start][index]
        });
        Some(Matrix { source, digits: digits.len(), last, tiles })
    }

    /// Runs the stages of a plan.
    #[inline]
    pub fn run(&self, program: &Program, memory: &mut Memory) {
        self.call(program, &self.reduction, &[], memory);
    }

    /// Applies a matrix to some values.
    #[inline]
    pub fn apply(&self, matrix: &Matrix, slots: &[Slot], memory: &mut Memory) {
        self.call(&Program::default(), core::slice::from_ref(matrix), slots, memory);
    }

    /// # Panics
    /// If the processor lacks the instructions of the format.
    fn call(&self, program: &Program, matrices: &[Matrix], slots: &[Slot], memory: &mut Memory) {
        let (width, tiles) = (self.basis.width, &self.tiles);
        let call = Call { width, memory, tiles, program, matrices, slots };
        match (self.format, State::current()) {
            (Format::Doubles, state) if state.has_avx2() => host::avx2_residues(call),
            (Format::Integers, state) if state.has_ifma() => host::ifma_residues(call),
            #[cfg(feature = "testing")]
            (Format::Doubles, _) => interpret(Doubles(floats::model::Model), call),
            #[cfg(feature = "testing")]
            (Format::Integers, _) => interpret(Integers(radix52::model::Model), call),
            #[cfg(not(feature = "testing"))]
            _ => unreachable!("the dispatcher chose lanes that are not there"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_basis_whose_reduction_might_be_inexact_is_refused() {
        let p = (BigUint::from(1u8) << 521) - 1u8;
        let holds =
            |count, width, format| Kernels::new(&p, Basis::new(&p, count, width), format).is_some();
        for format in [Format::Doubles, Format::Integers] {
            assert!(holds(16, 49, format));
            // The primes lie too far below their power of 2, or their products overflow a sum.
            assert!(!holds(16, 40, format) && !holds(40, 42, format) && !holds(16, 51, format));
        }
        assert!(!holds(16, 50, Format::Doubles) && !holds(30, 49, Format::Doubles));
    }
}
