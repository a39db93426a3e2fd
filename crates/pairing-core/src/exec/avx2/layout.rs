//! Turns the groups of a formula into operations on vectors.
//!
//! A lane multiplies a whole block, such as an element of the twist's field, so that lanes move only
//! around the products of blocks. A move is a broadcast from memory, times a multiple for each lane.

use super::field::{Constant, LaneField};
use super::graph::{Graph, Op, Term};
use super::schedule::{self, Item, Kind};
use crate::arch::doubles::LANES;
use crate::arch::doubles::interpreter::Address;
use crate::exec::tape::{Atom, Combination, Record, Tape};
use alloc::{collections::BTreeMap, vec, vec::Vec};

/// A value and a lane of it, or `None` if each lane is to take its own.
type Place = (usize, Option<u8>);

struct Layout<'t> {
    graph: Graph,
    /// Where each atom is, once it has been computed.
    places: Vec<Place>,
    block_formulas: Option<&'t [Record; 2]>,
    packed: bool,
    eager: bool,
}

/// The graph of a tape, with `jobs` jobs in a vector. If `eager`, each product is reduced at once.
pub(super) fn lay_out(tape: &Tape, jobs: usize, eager: bool, field: &LaneField) -> Graph {
    let (record, packed, mut graph) = (&*tape.record.borrow(), jobs == 1, Graph::default());
    let per_vector = LANES / jobs;
    let home = |argument: usize, vector: usize| Address {
        bank: argument as u8 + 1,
        row: (vector * field.kernels.limbs) as u16,
    };
    let mut given = BTreeMap::new();
    let place = |atom: &Atom| {
        let (address, lane) = match *atom {
            Atom::Input { argument, index } => {
                (home(argument, index / per_vector), packed.then_some((index % LANES) as u8))
            }
            _ => (field.address(Constant::One), None),
        };
        (*given.entry(address).or_insert_with(|| graph.push(Op::Given(address))), lane)
    };
    let places = record.atoms.iter().map(place).collect();
    let mut layout =
        Layout { graph, places, block_formulas: tape.block_formulas.get(), packed, eager };
    for group in if packed { schedule::in_fours(record) } else { schedule::singly(record) } {
        layout.group(&group);
    }
    for (argument, combinations) in record.outputs.iter().enumerate() {
        for (vector, combinations) in combinations.chunks(per_vector).enumerate() {
            let value = layout.gather(combinations.iter().map(|combination| combination.iter()));
            layout.graph.outputs.push((home(argument, vector), value));
        }
    }
    layout.graph.finished()
}

impl Layout<'_> {
    /// A value with one combination in each lane, or the same one of each job.
    fn gather<'c>(
        &mut self,
        lanes: impl Iterator<Item = impl Iterator<Item = &'c (usize, i64)>>,
    ) -> usize {
        // For each source, the multiple of its lane `from` that the lane `to` takes.
        let mut matrices: BTreeMap<usize, [[i64; LANES]; LANES]> = BTreeMap::new();
        let mut count = 0;
        for (lane, combination) in lanes.enumerate() {
            let targets = if self.packed { lane..lane + 1 } else { 0..LANES };
            count = targets.end;
            for &(atom, k) in combination {
                let (source, from) = self.places[atom];
                let matrix = matrices.entry(source).or_default();
                targets.clone().for_each(|to| matrix[from.map_or(to, usize::from)][to] += k);
            }
        }
        let mut terms = Vec::new();
        for (source, matrix) in matrices {
            let moves = |from: usize| (0..LANES).any(|to| to != from && matrix[from][to] != 0);
            let staying =
                core::array::from_fn(|lane| if moves(lane) { 0 } else { matrix[lane][lane] });
            if staying != [0; LANES] {
                terms.push(Term { source, lane: None, multiples: staying });
            }
            let moved =
                |from: usize| Term { source, lane: Some(from as u8), multiples: matrix[from] };
            terms.extend((0..LANES).filter(|&from| moves(from)).map(moved));
        }
        self.graph.sum(terms, count)
    }

    fn reduced(&mut self, value: usize) -> usize {
        // A sum whose products have all cancelled is only its addend.
        if self.graph.nodes[value].wide { self.graph.push(Op::Reduce(value)) } else { value }
    }

    fn group(&mut self, items: &[Item<'_>]) {
        let results = if items[0].kind == Kind::Reduction {
            let lanes = items.iter().map(|item| item.sides[0][0].iter().chain(&item.sides[1][0]));
            let sum = self.gather(lanes);
            vec![self.reduced(sum)]
        } else {
            let factors = [0, 1].map(|side| {
                let coefficient =
                    |i: usize| self.gather(items.iter().map(|item| item.sides[side][i].iter()));
                (0..items[0].sides[0].len()).map(coefficient).collect::<Vec<_>>()
            });
            let products = self.multiply(&factors);
            products.into_iter().map(|x| if self.eager { self.reduced(x) } else { x }).collect()
        };
        for (lane, item) in items.iter().enumerate() {
            for (i, &result) in results.iter().enumerate() {
                self.places[item.atom + i] = (result, self.packed.then_some(lane as u8));
            }
        }
    }

    /// The coefficients of the product of two blocks in each lane.
    fn multiply(&mut self, factors: &[Vec<usize>; 2]) -> Vec<usize> {
        if let ([a], [b]) = (&factors[0][..], &factors[1][..]) {
            return vec![self.graph.push(Op::Product([*a, *b]))];
        }
        let formulas = self.block_formulas.expect("a tape with blocks has their formulas");
        let formula = &formulas[usize::from(factors[0] == factors[1])];
        let input = |atom: &Atom| match *atom {
            Atom::Input { argument, index } => factors[argument][index],
            _ => usize::MAX,
        };
        let mut values: Vec<_> = formula.atoms.iter().map(input).collect();
        let sum = |graph: &mut Graph, values: &[usize], combination: &Combination| {
            graph.sum(
                combination.iter().map(|&(atom, k)| Term::whole(values[atom], k)).collect(),
                LANES,
            )
        };
        for Item { atom, sides, kind } in schedule::singly(formula).concat() {
            let mut side = |side: usize| sum(&mut self.graph, &values, &sides[side][0]);
            values[atom] = match kind {
                Kind::Reduction => side(0),
                _ => {
                    let factors = [side(0), side(1)];
                    self.graph.push(Op::Product(factors))
                }
            };
        }
        formula.outputs[0].iter().map(|output| sum(&mut self.graph, &values, output)).collect()
    }
}
