//! The regular recoding of a secret scalar: a fixed number of digits, each of which selects an entry
//! of a table.
//!
//! The scalar is split along the endomorphism. Where negation is cheap every part is made odd, and
//! so can be written with the bits -1 and 1 alone; a table then needs only the entries whose top bit
//! is 1. Elsewhere the parts are non-negative, with the bits 0 and 1. A digit gathers `width` bits
//! from each of `span` neighbouring parts.

use crate::arch::mask::Mask;
use crate::curve::Lattice;
use crate::field::select::MOST_ENTRIES;
use crate::support::int::Int;
use crate::support::limbs::window;
use alloc::{vec, vec::Vec};
use zeroize::Zeroizing;

/// What the steps of a multiplication cost, in thousandths of one addition.
pub struct Costs {
    pub doubling: usize,
    /// Each bit of a part's digit, in preparing the first table.
    pub width: usize,
    /// Computing one entry of the first table.
    pub entry: usize,
    /// Mapping one entry by the endomorphism.
    pub image: usize,
    /// Adding an entry of a table after the first.
    pub further_table: usize,
}

/// How the parts of a scalar are cut into digits.
#[derive(Clone, Copy)]
pub struct Shape {
    /// The parts that share a table.
    pub span: usize,
    /// The bits of each part in a digit.
    pub width: usize,
    pub tables: usize,
    /// The digits for each table.
    pub columns: usize,
    pub signed: bool,
}

impl Shape {
    const fn cheapest(lattice: &Lattice, signed: bool, costs: &Costs) -> Self {
        let (parts, bits) = (lattice.dimension(), lattice.part_bits + signed as usize);
        let most_bits = MOST_ENTRIES.ilog2() as usize + signed as usize;
        let mut best = Self { span: 1, width: 1, tables: parts, columns: bits, signed };
        let (mut span, mut width) = (1, 1);
        while span <= most_bits {
            let (tables, columns) = (parts / span, bits.div_ceil(width));
            let shape = Self { span, width, tables, columns, signed };
            if parts.is_multiple_of(span) && shape.cost(costs) < best.cost(costs) {
                best = shape;
            }
            (span, width) =
                if width < most_bits / span { (span, width + 1) } else { (span + 1, 1) };
        }
        best
    }

    const fn cost(&self, costs: &Costs) -> usize {
        /// Passing over one entry in a masked read.
        const SCAN: usize = 4;
        self.entries() * (costs.entry + (self.tables - 1) * costs.image)
            + self.width * costs.width
            + self.columns * (1000 + (self.tables - 1) * costs.further_table)
            + self.columns * self.tables * self.entries() * SCAN
            + self.columns * self.width * costs.doubling
    }

    pub const fn digit_bits(&self) -> usize {
        self.span * self.width
    }

    pub const fn entries(&self) -> usize {
        1 << (self.digit_bits() - self.signed as usize)
    }
}

/// The public data with which one group recodes its scalars.
pub struct Recoding {
    pub shape: Shape,
    lattice: Lattice,
}

impl Recoding {
    pub const fn new(lattice: Lattice, signed: bool, costs: &Costs) -> Self {
        Self { shape: Shape::cheapest(&lattice, signed, costs), lattice }
    }

    /// The digits of the scalar with the limbs `k`: one for each table, column by column from the
    /// top. Bit `i width + j` of a digit is bit `j` of the column in the table's part `i`.
    #[inline(never)]
    pub fn digits(&self, k: &[u64]) -> Zeroizing<Vec<u8>> {
        let Shape { span, width, tables, columns, signed } = self.shape;
        let mut parts = Zeroizing::new(vec![Int::ZERO; self.lattice.dimension()]);
        if signed {
            // Read as -1 and 1, the n bits of h + 2^(n - 1) make 2h + 1.
            self.lattice.split_into(&self.halved(k), &mut parts);
            parts.iter_mut().for_each(|part| *part = part.plus(Int::bit(columns * width - 1)));
        } else {
            self.lattice.split_into(k, &mut parts);
        }
        let mut digits = Zeroizing::new(Vec::with_capacity(tables * columns));
        for column in (0..columns).rev() {
            let bits = |part: &Int| window(&part.0, column * width, width) as u8;
            let digit = |parts: &[Int]| parts.iter().rfold(0, |high, p| high << width | bits(p));
            digits.extend(parts.chunks(span).map(digit));
        }
        digits
    }

    /// An integer below `3r / 2` whose parts `h` give `k` the odd parts `2h + 1`. It is not computed
    /// in the scalar field, which may be another crate's and variable-time.
    fn halved(&self, k: &[u64]) -> Zeroizing<Vec<u64>> {
        let odd = Mask::from_bit(k[0]);
        let mut half = Zeroizing::new(vec![0; k.len() + 1]);
        let mut sum = 0u128;
        for (i, limb) in half.iter_mut().enumerate() {
            let read = |limbs: &[u64], i: usize| limbs.get(i).copied().unwrap_or(0);
            let offset =
                odd.select_word(read(self.lattice.halves[1], i), read(self.lattice.halves[0], i));
            let shifted = read(k, i) >> 1 | read(k, i + 1) << 63;
            sum = (sum >> 64).wrapping_add(offset.into()).wrapping_add(shifted.into());
            *limb = sum as u64;
        }
        half
    }
}
