//! Turns the record of a formula into operations on vectors.

use super::field::{Constant, LaneField};
use super::graph::{Graph, Op, Term};
use crate::arch::doubles::interpreter::Address;
use crate::exec::tape::{Atom, Combination, Record, Tape, collected};
use alloc::{vec, vec::Vec};

struct Layout<'t> {
    graph: Graph,
    block_formulas: Option<&'t [Record; 2]>,
    eager: bool,
}

/// The graph of a tape. If `eager`, each product is reduced at once.
pub(super) fn lay_out(tape: &Tape, eager: bool, field: &LaneField) -> Graph {
    let (record, mut graph) = (&*tape.record.borrow(), Graph::default());
    let home = |argument: usize, index: usize| Address {
        bank: argument as u8 + 1,
        row: (index * field.kernels.limbs) as u16,
    };
    let given = |atom: &Atom| match *atom {
        Atom::One => graph.push(Op::Given(field.address(Constant::One))),
        Atom::Input { argument, index } => graph.push(Op::Given(home(argument, index))),
        _ => usize::MAX,
    };
    let mut values: Vec<_> = record.atoms.iter().map(given).collect();
    let mut layout = Layout { graph, block_formulas: tape.block_formulas.get(), eager };
    for (id, atom) in record.needed() {
        let results = match atom {
            Atom::Reduced(sides) => {
                let sum = layout.sum(&values, &sides.concat());
                vec![layout.reduced(sum)]
            }
            Atom::Product(sides) => {
                layout.product(&values, sides.each_ref().map(core::slice::from_ref))
            }
            Atom::Block(Some(sides)) => {
                layout.product(&values, sides.each_ref().map(Vec::as_slice))
            }
            _ => continue,
        };
        values[id..][..results.len()].copy_from_slice(&results);
    }
    for (argument, combinations) in record.outputs.iter().enumerate() {
        for (index, combination) in combinations.iter().enumerate() {
            let value = layout.sum(&values, combination);
            layout.graph.outputs.push((home(argument, index), value));
        }
    }
    layout.graph.finished()
}

impl Layout<'_> {
    /// A combination of atoms, which have these values.
    fn sum(&mut self, values: &[usize], combination: &Combination) -> usize {
        let terms = combination.iter().map(|&(atom, multiple)| (values[atom], multiple)).collect();
        let terms = collected(terms).into_iter();
        self.graph.sum(terms.map(|(source, multiple)| Term { source, multiple }).collect())
    }

    fn reduced(&mut self, value: usize) -> usize {
        // A sum whose products have all cancelled is only its addend.
        if self.graph.nodes[value].wide { self.graph.push(Op::Reduce(value)) } else { value }
    }

    /// The coefficients of the product of two blocks.
    fn product(&mut self, values: &[usize], sides: [&[Combination]; 2]) -> Vec<usize> {
        let factors =
            sides.map(|side| side.iter().map(|sum| self.sum(values, sum)).collect::<Vec<_>>());
        let products = match (&factors[0][..], &factors[1][..]) {
            (&[a], &[b]) => vec![self.graph.push(Op::Product([a, b]))],
            _ => self.block(&factors),
        };
        products.into_iter().map(|x| if self.eager { self.reduced(x) } else { x }).collect()
    }

    fn block(&mut self, factors: &[Vec<usize>; 2]) -> Vec<usize> {
        let formulas = self.block_formulas.expect("a tape with blocks has their formulas");
        let formula = &formulas[usize::from(factors[0] == factors[1])];
        let mut values = vec![usize::MAX; formula.atoms.len()];
        for (id, atom) in formula.needed() {
            values[id] = match atom {
                &Atom::Input { argument, index } => factors[argument][index],
                Atom::Reduced([sum, _]) => self.sum(&values, sum),
                Atom::Product(sides) => {
                    let factors = sides.each_ref().map(|side| self.sum(&values, side));
                    self.graph.push(Op::Product(factors))
                }
                _ => unreachable!("a block has no constant and no block in it"),
            };
        }
        formula.outputs[0].iter().map(|output| self.sum(&values, output)).collect()
    }
}
