//! Chooses the cheapest graph of a formula, gives its values their rows, and proves the result.

use super::carries::with_carries;
use super::field::LaneField;
use super::graph::{Graph, Op, Term};
use super::layout::lay_out;
use crate::arch::doubles::Row;
use crate::arch::doubles::interpreter::{Address, Program};
use crate::exec::tape::{Method, Tape};
use alloc::{vec, vec::Vec};

/// A compiled formula. It is exact on all arguments at rest, and leaves them at rest.
#[derive(Default)]
pub struct Plan {
    pub program: Program,
    /// The scratch memory that it needs.
    pub(super) rows: usize,
}

impl Plan {
    /// Tries each level of the tower as the block.
    ///
    /// # Panics
    /// If no graph can be shown exact.
    pub(super) fn compile(formula: fn(&Tape), field: &LaneField) -> Self {
        let record = |degree, eager| {
            let tape = Tape::new(Method::Blocks { degree, eager });
            formula(&tape);
            tape
        };
        let (mut graphs, mut degrees) = (Vec::new(), u64::MAX);
        for degree in [19, 13, 4, 3, 2, 1] {
            if degrees >> degree & 1 == 0 {
                continue;
            }
            let lazy = record(degree, false);
            degrees &= lazy.degrees.get() | 1 << 1;
            if degrees >> degree & 1 == 1 {
                graphs.push(lay_out(&lazy, false, field));
                drop(lazy);
                graphs.push(lay_out(&record(degree, true), true, field));
                // Without a subfield, smaller blocks share no sums.
                if degree > 4 {
                    break;
                }
            }
        }
        let (limbs, top) = (field.kernels.limbs, field.rest()[1]);
        graphs.sort_by_cached_key(|graph| graph.cost(limbs, false));
        // Carries take long to find, so they only settle a close race.
        let is_close = 8 * graphs[1].cost(limbs, false) <= 9 * graphs[0].cost(limbs, false);
        let mut others = graphs.into_iter().filter_map(|graph| with_carries(&graph, top, field));
        let mut best: Vec<_> = others.by_ref().take(1 + usize::from(is_close)).collect();
        best.sort_by_key(|graph| graph.cost(limbs, true));
        let plan = best.into_iter().chain(others).find_map(|graph| Self::proven(graph, top, field));
        plan.expect("the multiples in a formula overflow the lanes")
    }

    /// The plan of a graph whose arguments have top limbs of at most `top`.
    pub(super) fn of(graph: &Graph, top: f64, field: &LaneField) -> Option<Self> {
        Self::proven(with_carries(graph, top, field)?, top, field)
    }

    /// The plan of a graph that has its carries, if intervals prove it exact.
    fn proven(mut graph: Graph, top: f64, field: &LaneField) -> Option<Self> {
        let homes = send_home(&mut graph);
        let (places, rows) = allocate(&graph, &homes, field);
        u16::try_from(rows).ok()?;
        let mut program = Program::default();
        for id in 0..graph.nodes.len() {
            graph.lower(id, field.kernels.limbs, &places, &mut program);
        }
        let plan = Self { program, rows };
        plan.is_exact(&homes, top, field).then_some(plan)
    }

    /// Runs the finished instructions on intervals that hold all arguments, so that nothing rests on
    /// how they were made.
    fn is_exact(&self, homes: &[Option<Address>], top: f64, field: &LaneField) -> bool {
        let (limbs, rest) = (field.kernels.limbs, field.rest());
        let bound =
            |row: usize, top: f64| if (row + 1).is_multiple_of(limbs) { top } else { rest[0] };
        let argument = |bank: u8| -> Vec<_> {
            let vectors = homes.iter().flatten().filter(|home| home.bank == bank);
            let rows = vectors.map(|home| home.row as usize + limbs).max().unwrap_or(0);
            (0..rows).map(|row| Row::splat(bound(row, top))).collect()
        };
        let (scratch, [shared, own, operand]) =
            (field.scratch_bounds(self.rows), [1, 2, 3].map(argument));
        field.kernels.bound(&self.program, &[&scratch, &shared, &own, &operand], &field.modulus);
        let is_at_rest =
            |(row, bounds): (usize, &Row)| bounds.get().iter().all(|&x| x <= bound(row, rest[1]));
        shared.iter().enumerate().chain(own.iter().enumerate()).all(is_at_rest)
    }
}

/// The last node that reads each value, or the value's own.
fn last_uses(graph: &Graph) -> Vec<usize> {
    let mut last: Vec<_> = (0..graph.nodes.len()).collect();
    for (id, node) in graph.nodes.iter().enumerate() {
        node.op.sources().into_iter().for_each(|source| last[source] = id);
    }
    last
}

/// Gives each result its place among the arguments. It is made there if the old value is no longer
/// needed, and copied there at the end if not.
fn send_home(graph: &mut Graph) -> Vec<Option<Address>> {
    let given = |graph: &Graph, id: usize| match graph.nodes[id].op {
        Op::Given(address) => Some(address),
        _ => None,
    };
    let copy = |graph: &mut Graph, source| graph.push(Op::Sum(vec![Term { source, multiple: 1 }]));
    let mut outputs = core::mem::take(&mut graph.outputs);
    outputs.retain(|&(home, value)| given(graph, value) != Some(home));
    // An argument that moves is saved first, if its own place is written too.
    let written: Vec<_> = outputs.iter().map(|&(home, _)| Some(home)).collect();
    for (_, value) in &mut outputs {
        if written.contains(&given(graph, *value)) {
            *value = copy(graph, *value);
        }
    }
    let last = last_uses(graph);
    let mut homes: Vec<_> = (0..graph.nodes.len()).map(|id| given(graph, id)).collect();
    for (home, value) in outputs {
        let old = homes.iter().position(|&place| place == Some(home));
        if homes[value].is_none() && old.is_none_or(|old| last[old] <= value) {
            homes[value] = Some(home);
        } else {
            copy(graph, value);
            homes.push(Some(home));
        }
    }
    homes
}

/// The place of each value, and the rows of scratch memory. The rows freed last are taken first,
/// since they are in the cache.
fn allocate(graph: &Graph, homes: &[Option<Address>], field: &LaneField) -> (Vec<Address>, usize) {
    let (last, mut rows) = (last_uses(graph), field.reserved_rows());
    let (mut places, mut free) = (Vec::with_capacity(last.len()), [Vec::new(), Vec::new()]);
    for (id, node) in graph.nodes.iter().enumerate() {
        places.push(homes[id].or_else(|| free[usize::from(node.wide)].pop()).unwrap_or_else(
            || {
                let place = Address { bank: 0, row: rows as u16 };
                rows += field.kernels.limbs << u8::from(node.wide);
                place
            },
        ));
        for value in node
            .op
            .sources()
            .into_iter()
            .chain([id])
            .filter(|&value| last[value] == id && homes[value].is_none())
        {
            free[usize::from(graph.nodes[value].wide)].push(places[value]);
        }
    }
    (places, rows)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arch::doubles::Kernels;
    use crate::arch::doubles::interpreter::{Carry, Instruction};
    use ark_ff::PrimeField;

    const HOME: Address = Address { bank: 1, row: 0 };

    fn field() -> LaneField {
        LaneField::new(Kernels::new::<8, 48>(), &ark_bls12_377::Fq::MODULUS.into())
    }

    /// The plan of `(k x)^2`.
    fn square_of_multiple(k: i64, field: &LaneField) -> Plan {
        let mut graph = Graph::default();
        let x = graph.push(Op::Given(HOME));
        let multiple = graph.push(Op::Sum(vec![Term { source: x, multiple: k }]));
        let square = graph.push(Op::Product([multiple; 2]));
        let reduced = graph.push(Op::Reduce(square));
        graph.outputs.push((HOME, reduced));
        Plan::of(&graph, field.rest()[1], field).expect("carries make it exact")
    }

    #[test]
    fn the_proof_finds_planted_faults() {
        let field = field();
        let holds = |plan: &Plan| plan.is_exact(&[Some(HOME)], field.rest()[1], &field);
        let faults: [fn(&mut Program); 4] = [
            // A sum passes 2^53.
            |program| program.terms[0].multiples = [127; 4],
            // A sum is exact but not carried, so a column of the product overflows.
            |program| {
                program.terms[0].multiples = [31; 4];
                let Instruction::Sum { carry, .. } = &mut program.instructions[0] else { panic!() };
                *carry = Carry::None;
            },
            // The result is read from rows that nothing wrote.
            |program| program.instructions.retain(|i| !matches!(i, Instruction::Product { .. })),
            // The result is left as a sum, which is exact but not at rest.
            |program| {
                program.instructions.truncate(1);
                let Instruction::Sum { target, .. } = &mut program.instructions[0] else {
                    panic!()
                };
                *target = HOME;
            },
        ];
        for (index, fault) in faults.iter().enumerate() {
            let mut plan = square_of_multiple(2, &field);
            assert!(holds(&plan));
            fault(&mut plan.program);
            assert!(!holds(&plan), "fault {index}");
        }
        assert!(holds(&square_of_multiple(1000, &field)));
    }
}
