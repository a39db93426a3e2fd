//! Chooses the cheapest graph of a formula, turns it into stages, and runs those.

use super::expansion::expand;
use super::field::ResidueField;
use super::graph::{Graph, Kind};
use super::layout::{allocate, schedule};
use super::proof::is_exact;
use crate::arch::residues::Memory;
use crate::arch::residues::program::{Addend, Program, Slot, Stage, Sum};
use crate::exec::tape::{Method, Tape};
use alloc::{vec, vec::Vec};

/// Words that are copied between a plan's memory and an argument.
#[derive(Clone, Copy, Debug)]
pub struct Transfer {
    /// The constant 1 counts as the first argument.
    pub argument: usize,
    pub start: usize,
    pub slot: usize,
    pub words: usize,
}

/// A compiled formula. It is exact on all arguments at rest, and leaves them at rest.
#[derive(Clone)]
pub struct Plan {
    pub field: &'static ResidueField,
    pub inputs: Vec<Transfer>,
    pub program: Program,
    pub outputs: Vec<Transfer>,
    /// The memory that it needs.
    pub words: usize,
}

impl Plan {
    /// Begins with the schoolbook method, and gives one more level of the tower to Karatsuba's, from the
    /// top, for as long as that gains.
    ///
    /// # Panics
    /// If no graph can be shown exact.
    pub fn compile(formula: &dyn Fn(&Tape), field: &'static ResidueField) -> Self {
        let (mut best, mut most) = (None::<(usize, Self)>, Some(usize::MAX));
        while let Some(degree) = most {
            let tape = Tape::new(Method::Schoolbook(degree));
            formula(&tape);
            most = tape.highest_schoolbook.get().checked_sub(1).filter(|&below| below > 0);
            let record = tape.record.into_inner();
            let graph = expand(&record, field);
            if best.as_ref().is_some_and(|best| best.0 <= graph.cost()) {
                break;
            }
            let plan = Self::of(&graph, &record.inputs, field).filter(is_exact);
            best = plan.map(|plan| (graph.cost(), plan)).or(best);
        }
        best.expect("the multiples in a formula overflow the residues").1
    }

    /// For arguments of these degrees. `None` if the memory is too large for a [`Slot`].
    fn of(graph: &Graph<'_>, degrees: &[usize], field: &'static ResidueField) -> Option<Self> {
        let (order, size) = (schedule(graph), field.words);
        let (places, count) = allocate(graph, &order);
        Slot::try_from(count * size).ok()?;
        let slot = |node: usize| (places[node] * size) as Slot;
        let stage = |nodes: &Vec<usize>| {
            let mut stage = Stage::default();
            for (id, node) in nodes.iter().map(|&id| (id, &graph.nodes[id])) {
                let addend = |&(source, k): &(usize, i64)| Addend {
                    source: slot(source),
                    multiple: field.kernels.format.word(k),
                };
                stage.addends.extend(node.addends.iter().map(addend));
                stage.products.extend(node.products.iter().map(|factors| factors.map(slot)));
                stage.reduced.extend((node.kind == Kind::Reduced).then(|| slot(id)));
                let [addends, products] =
                    [node.addends.len(), node.products.len()].map(|count| count as u16);
                stage.sums.push(Sum {
                    target: slot(id),
                    addends,
                    products,
                    is_normal: node.kind != Kind::Loose,
                });
            }
            stage.products.shrink_to_fit();
            stage
        };

        // Node `i` begins as coefficient `i` of all the arguments.
        let homes = [1].iter().chain(degrees).enumerate();
        let homes: Vec<_> =
            homes.flat_map(|(argument, &degree)| (0..degree).map(move |i| (argument, i))).collect();
        let transfer = |(home, node): (usize, usize)| {
            let (argument, index) = homes[home];
            Transfer { argument, start: index * size, slot: slot(node).into(), words: size }
        };
        let results = (1..).zip(graph.outputs.iter().copied()).filter(|(home, node)| home != node);
        let mut is_read = vec![false; graph.nodes.len()];
        let sources = graph.nodes.iter().flat_map(|node| node.sources());
        sources.chain(results.clone().map(|result| result.1)).for_each(|node| is_read[node] = true);
        Some(Self {
            field,
            inputs: joined(
                (0..homes.len()).filter(|&node| is_read[node]).map(|node| transfer((node, node))),
            ),
            program: Program::new(order.iter().map(stage).collect()),
            outputs: joined(results.map(transfer)),
            words: count * size,
        })
    }

    /// The same plan with its argument and its result in each other's places, so that the two can take
    /// turns with no copy.
    ///
    /// # Panics
    /// Unless the formula has one argument, and replaces all of it by values of their own.
    pub(super) fn mirrored(&self) -> Self {
        // The constant 1 comes first, then the argument, and then the result.
        let (first, words) = (self.field.words, self.outputs[0].words);
        let is_given = |input: &Transfer| input.argument <= 1 && input.slot < first + words;
        let is_whole =
            matches!(self.outputs[..], [Transfer { start: 0, slot, .. }] if slot == first + words);
        assert!(
            is_whole && self.inputs.iter().all(is_given),
            "a repeated formula replaces its argument"
        );
        let swapped = |slot: usize| match slot.checked_sub(first).map(|offset| offset / words) {
            Some(0) => slot + words,
            Some(1) => slot - words,
            _ => slot,
        };
        let (mut plan, mut stages) = (self.clone(), self.program.stages().to_vec());
        for Stage { sums, addends, products, reduced } in &mut stages {
            let targets = sums.iter_mut().map(|sum| &mut sum.target).chain(reduced);
            let sources = addends.iter_mut().map(|addend| &mut addend.source);
            for slot in targets.chain(sources).chain(products.as_flattened_mut()) {
                *slot = swapped((*slot).into()) as Slot;
            }
        }
        plan.program = Program::new(stages);
        for transfer in plan.inputs.iter_mut().chain(&mut plan.outputs) {
            transfer.slot = swapped(transfer.slot);
        }
        assert!(is_exact(&plan), "it differs only in its places");
        plan
    }

    #[inline(never)]
    pub fn run(&self, memory: &mut Memory, results: [&mut [u64]; 2], operand: &[u64]) {
        self.copy_in(memory, [results[0], results[1], operand]);
        self.field.kernels.run(&self.program, memory);
        self.copy_out(memory, results);
    }

    /// Runs a plan and its mirror image in turn, so many times in all and at least once.
    #[inline(never)]
    pub(super) fn repeat(plans: [&Self; 2], memory: &mut Memory, value: &mut [u64], count: usize) {
        plans[0].copy_in(memory, [value, &[], &[]]);
        (0..count).for_each(|turn| plans[0].field.kernels.run(&plans[turn % 2].program, memory));
        plans[(count - 1) % 2].copy_out(memory, [value, &mut []]);
    }

    #[inline]
    fn copy_in(&self, memory: &mut Memory, [shared, own, operand]: [&[u64]; 3]) {
        let (memory, arguments) =
            (memory.words(self.words), [&self.field.one, shared, own, operand]);
        for &Transfer { argument, start, slot, words } in &self.inputs {
            memory[slot..][..words].copy_from_slice(&arguments[argument][start..][..words]);
        }
    }

    #[inline]
    fn copy_out(&self, memory: &mut Memory, results: [&mut [u64]; 2]) {
        let memory = memory.words(self.words);
        for &Transfer { argument, start, slot, words } in &self.outputs {
            results[argument - 1][start..][..words].copy_from_slice(&memory[slot..][..words]);
        }
    }
}

/// The same transfers, with neighbours as one.
fn joined(transfers: impl Iterator<Item = Transfer>) -> Vec<Transfer> {
    let mut transfers: Vec<_> = transfers.collect();
    transfers.dedup_by(|next, last| {
        let follows = (next.argument, next.start, next.slot)
            == (last.argument, last.start + last.words, last.slot + last.words);
        last.words += if follows { next.words } else { 0 };
        follows
    });
    transfers
}
