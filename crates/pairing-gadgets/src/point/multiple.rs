//! Multiples of a point of the subgroup.
//!
//! Most steps are chords with no guard. They are sound because the two points are multiples of one
//! point of order `r`, by integers whose sum and difference are not 0 and are less than `r` in size.

use super::finite::Finite;
use super::{Group, PointVar};
use crate::element::Element;
use crate::scalar::sum;
use crate::{Result, ScalarVar};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{AdditiveGroup, Zero};
use ark_r1cs_std::GR1CSVar;
use pairing_core::{Affine, Projective};
use std::iter::successors;

/// The bits of a window on a constant base.
const WINDOW: usize = 3;
/// So many windows sum to less than `(9 / 7) 8^83`, which is below `r`. One more could pass it.
const CHORD_WINDOWS: usize = 83;

impl<G: Group> PointVar<G> {
    /// The multiple by `scalar`. It is right for every scalar, and for the identity.
    ///
    /// In G1 a bit costs two constraints if the point is a constant, and otherwise eight.
    pub fn times(&self, scalar: &ScalarVar) -> Result<Self> {
        if self.is_constant() {
            Self::constant_multiple(self.native(), scalar.bits())
        } else {
            self.variable_multiple(scalar.bits())
        }
    }

    /// Window `j` with the digit `d` adds `(d + 2) 8^j` times the base, which is more than all the
    /// windows before it. The last term has the remaining bits, and takes those twos away again.
    fn constant_multiple(base: Affine<G>, bits: &[Element]) -> Result<Self> {
        if base.is_zero() {
            return Ok(Self::zero());
        }
        let (low, high) = bits.split_at(WINDOW * CHORD_WINDOWS.min((bits.len() - 1) / WINDOW));
        let row = |first: Projective<G>, step: Projective<G>, length: usize| {
            successors(Some(first), move |point| Some(*point + step)).take(length)
        };
        let (mut unit, mut excess) = (base.into_group(), Projective::zero());
        let mut tables = Vec::new();
        for _ in low.chunks(WINDOW) {
            tables.extend(row(unit.double(), unit, 1 << WINDOW));
            excess += unit.double();
            unit = (0..WINDOW).fold(unit, |point, _| point.double());
        }
        tables.extend(row(-excess, unit, 1 << high.len()));
        let tables = Projective::normalize_batch(&tables);
        let (tables, last_table) = tables.split_at(tables.len() - (1 << high.len()));

        let mut total: Option<Finite<G::BaseField>> = None;
        for (window, table) in low.chunks(WINDOW).zip(tables.chunks(1 << WINDOW)) {
            let Self { x, y, .. } = Self::look_up(window, table)?;
            let term = Finite { x, y };
            total = Some(total.map_or(Ok(term.clone()), |total| total.plus_distinct(&term))?);
        }
        total.map_or(Self::zero(), Self::from).plus(&Self::look_up(high, last_table)?)
    }

    /// The entry at the index with these bits, from the lowest.
    fn look_up(bits: &[Element], table: &[Affine<G>]) -> Result<Self> {
        let (highest, lower) = bits.split_last().expect("a window has a bit");
        let mut indicators = vec![Element::one()];
        for bit in lower {
            // The indicators sum to 1, so their products with the bit sum to the bit.
            let mut with_bit: Vec<Element> =
                indicators[1..].iter().map(|x| x.times(bit)).collect::<Result<_>>()?;
            with_bit.insert(0, bit - &sum(&with_bit));
            let without_bit = indicators.iter().zip(&with_bit).map(|(x, with_bit)| x - with_bit);
            indicators = without_bit.chain(with_bit.iter().cloned()).collect();
        }
        let (low, high) = table.split_at(indicators.len());
        let [low, high] = [low, high].map(|half| Self::one_of(&indicators, half));
        Self::select(highest, &high, &low)
    }

    /// With bits `b_0` to `b_m`, the scalar is `S + 2^m - (1 - b_0)`, where `S` is the sum of
    /// `(2 b_(j+1) - 1) 2^j` for `j < m`. Before its term `j`, that sum is odd and less than `2^j` in
    /// size, and `2^m < r`.
    fn variable_multiple(&self, bits: &[Element]) -> Result<Self> {
        let base = self.or_generator();
        let (mut power, mut total) = (base.clone(), None::<Finite<G::BaseField>>);
        for bit in &bits[1..] {
            let term =
                Finite { x: power.x.clone(), y: Element::select(bit, &power.y, &-&power.y)? };
            total = Some(total.map_or(Ok(term.clone()), |total| total.plus_distinct(&term))?);
            power = power.double()?;
        }
        let odd = total.map_or(Self::zero(), Self::from).plus(&power.into())?;
        let multiple = odd.minus(&Self::select(&bits[0], &Self::zero(), &base.into())?)?;
        Self::select(&self.identity, &Self::zero(), &multiple)
    }
}
