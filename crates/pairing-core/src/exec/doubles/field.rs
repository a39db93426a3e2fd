//! A prime field in doubles: its constants, and the ways into the lanes and out of them.

use super::graph::{Graph, Op, Term};
use super::plan::Plan;
use crate::arch::doubles::interpreter::{Address, workspace_rows};
use crate::arch::doubles::{Kernels, Modulus, Row, limbs::set_lane};
use crate::field::PrimeBase;
use crate::support::cache::cached;
use alloc::{borrow::Cow, vec, vec::Vec};
use num_bigint::BigUint;

/// The values that follow the kernels' workspace in the scratch memory. Vectors hold Montgomery
/// forms for `S`, where 64-bit limbs use `R`.
#[derive(Clone, Copy)]
pub(super) enum Constant {
    /// `S mod p`.
    One,
    /// `S^2 / R mod p`: a product by it enters the lanes.
    Entering,
    /// `R mod p`: a product by it leaves them.
    Leaving,
}

/// Up to this ratio of `S` to `R`, a multiple enters the lanes for less than a product.
const MOST_SCALED: usize = 5;

pub struct LaneField {
    pub kernels: Kernels,
    pub modulus: Modulus,
    /// The start of the scratch memory.
    reserved: Vec<f64>,
    entering: Plan,
    /// `None` if `S = R`.
    leaving: Option<Plan>,
}

impl LaneField {
    #[inline]
    pub fn of<P: PrimeBase>() -> &'static Self {
        cached(|| Self::new(P::DOUBLES, &P::MODULUS.into()))
    }

    pub(super) fn new(kernels: Kernels, p: &BigUint) -> Self {
        let (limbs, modulus) = (kernels.limbs, Modulus::new(p, kernels.limbs, kernels.width));
        let (s, r) = (limbs * kernels.width as usize, 64 * p.iter_u64_digits().len());
        let mut reserved = vec![0.0; workspace_rows(limbs)];
        for exponent in [s, 2 * s - r, r] {
            let (power, rows) = ((BigUint::from(1u8) << exponent) % p, vec![Row::default(); limbs]);
            let negative = &power << 1 > *p;
            let words = if negative { p - power } else { power }.to_u64_digits();
            set_lane(&rows, 0, &words, kernels.width);
            reserved
                .extend(rows.iter().map(|row| row.get()[0] * if negative { -1.0 } else { 1.0 }));
        }
        let mut field =
            Self { kernels, modulus, reserved, entering: Plan::default(), leaving: None };
        assert!(
            field.rest()[1] + 2.0 < field.modulus.top_limb(),
            "a value at rest is within p of 0"
        );
        let (mut entering, mut leaving) = (Graph::default(), Graph::default());
        let scale = s.checked_sub(r).filter(|&shift| shift <= MOST_SCALED);
        field.conversion(&mut entering, scale, Constant::Entering);
        field.conversion(&mut leaving, None, Constant::Leaving);
        // A residue reaches twice as far from zero as a value at rest.
        let plan = |graph, top| Plan::of(graph, top, &field).expect("a product is exact");
        (field.entering, field.leaving) = (
            plan(&entering, field.modulus.top_limb() + 1.0),
            (s != r).then(|| plan(&leaving, field.rest()[1])),
        );
        field
    }

    /// Multiplies one vector by `2^shift`, or else by `factor`.
    fn conversion(&self, graph: &mut Graph, shift: Option<usize>, factor: Constant) {
        let home = Address { bank: 1, row: 0 };
        let source = graph.push(Op::Given(home));
        let result = match shift {
            Some(shift) => graph.sum(vec![Term { source, multiple: 1 << shift }]),
            None => {
                let factor = graph.push(Op::Given(self.address(factor)));
                let product = graph.push(Op::Product([source, factor]));
                graph.push(Op::Reduce(product))
            }
        };
        graph.outputs.push((home, result));
    }

    pub(super) fn address(&self, constant: Constant) -> Address {
        let limbs = self.kernels.limbs;
        Address { bank: 0, row: (workspace_rows(limbs) + constant as usize * limbs) as u16 }
    }

    pub(super) fn reserved_rows(&self) -> usize {
        self.reserved.len()
    }

    /// The bounds of a value at rest: on its lower limbs, and on the top one. Each allows for the
    /// largest carry.
    pub fn rest(&self) -> [f64; 2] {
        let carry = (1u64 << (54 - self.kernels.width)) as f64;
        let half = (self.modulus.top_limb() as u64 / 2) as f64;
        [(1u64 << (self.kernels.width - 1)) as f64 + carry, half + carry]
    }

    /// Scratch memory as intervals: the constants are known, and nothing else is.
    pub(super) fn scratch_bounds(&self, rows: usize) -> Vec<Row> {
        let bound = |row: usize| self.reserved.get(row).map_or(f64::INFINITY, |limb| limb.abs());
        (0..rows).map(|row| Row::splat(bound(row))).collect()
    }

    #[inline]
    pub fn run(&self, plan: &Plan, scratch: &mut Vec<Row>, [shared, own, operand]: [&[Row]; 3]) {
        if scratch.len() < plan.rows {
            self.grow(scratch, plan.rows);
        }
        self.kernels.run(&plan.program, &[scratch, shared, own, operand], &self.modulus);
    }

    #[cold]
    fn grow(&self, scratch: &mut Vec<Row>, rows: usize) {
        scratch.reserve_exact(rows - scratch.len());
        scratch.extend(self.reserved.iter().skip(scratch.len()).map(|&limb| Row::splat(limb)));
        scratch.resize(rows, Row::default());
    }

    /// Brings residues in Montgomery's form for `R` to rest.
    pub(super) fn enter(&self, scratch: &mut Vec<Row>, value: &[Row]) {
        for vector in value.chunks(self.kernels.limbs) {
            self.run(&self.entering, scratch, [vector, &[], &[]]);
        }
    }

    /// The value in Montgomery's form for `R`.
    pub(super) fn leave<'v>(&self, scratch: &mut Vec<Row>, value: &'v [Row]) -> Cow<'v, [Row]> {
        let Some(plan) = &self.leaving else { return value.into() };
        let value = value.to_vec();
        for vector in value.chunks(self.kernels.limbs) {
            self.run(plan, scratch, [vector, &[], &[]]);
        }
        value.into()
    }
}
