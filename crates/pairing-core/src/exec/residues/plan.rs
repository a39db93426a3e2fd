//! Chooses the cheapest graph of a formula, and gives its sums their order and their memory.

use super::expansion::expand;
use super::field::ResidueField;
use super::graph::{Graph, Kind, ONE};
use super::proof::is_exact;
use crate::arch::residues::Memory;
use crate::arch::residues::program::{Addend, Slot, Stage, Sum};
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
    pub stages: Vec<Stage>,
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
            stages: order.iter().map(stage).collect(),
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
        let (&[result], first) = (&self.outputs[..], self.field.words) else {
            panic!("the results lie together")
        };
        let is_replaced = |input: &Transfer| {
            input.argument <= 1 && input.slot + input.words <= first + result.words
        };
        assert!(
            result.start == 0
                && result.slot == first + result.words
                && self.inputs.iter().all(is_replaced)
        );
        let swapped = |slot: usize| {
            slot.checked_sub(first)
                .filter(|&at| at < 2 * result.words)
                .map_or(slot, |at| first + (at + result.words) % (2 * result.words))
        };
        let mut plan = self.clone();
        for Stage { sums, addends, products, reduced } in &mut plan.stages {
            let slots = sums
                .iter_mut()
                .map(|sum| &mut sum.target)
                .chain(addends.iter_mut().map(|addend| &mut addend.source));
            slots
                .chain(products.as_flattened_mut())
                .chain(reduced)
                .for_each(|slot| *slot = swapped((*slot).into()) as Slot);
        }
        plan.inputs
            .iter_mut()
            .chain(&mut plan.outputs)
            .for_each(|transfer| transfer.slot = swapped(transfer.slot));
        assert!(is_exact(&plan), "it differs only in its places");
        plan
    }

    #[inline(never)]
    pub fn run(&self, memory: &mut Memory, results: [&mut [u64]; 2], operand: &[u64]) {
        self.copy_in(memory, [results[0], results[1], operand]);
        self.field.kernels.run(&self.stages, memory);
        self.copy_out(memory, results);
    }

    /// Runs a plan and its mirror image in turn, so many times in all and at least once.
    #[inline(never)]
    pub(super) fn repeat(plans: [&Self; 2], memory: &mut Memory, value: &mut [u64], count: usize) {
        plans[0].copy_in(memory, [value, &[], &[]]);
        (0..count).for_each(|turn| plans[0].field.kernels.run(&plans[turn % 2].stages, memory));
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

/// The sums of each stage. A reduction comes as early as it can, so that many overlap. Any other sum
/// comes just before its first use, so that few are in the cache at a time.
fn schedule(graph: &Graph<'_>) -> Vec<Vec<usize>> {
    fn visit(graph: &Graph<'_>, node: usize, is_done: &mut [bool], stage: &mut Vec<usize>) {
        if !core::mem::replace(&mut is_done[node], true) {
            graph.nodes[node].sources().for_each(|source| visit(graph, source, is_done, stage));
            stage.push(node);
        }
    }

    // The first stage in which each value can be read.
    let mut ready: Vec<usize> = Vec::with_capacity(graph.nodes.len());
    for node in &graph.nodes {
        let latest = node.sources().map(|source| ready[source]).max().unwrap_or(0);
        ready.push(latest + usize::from(node.kind == Kind::Reduced));
    }
    let mut is_done: Vec<_> = graph.nodes.iter().map(|node| node.kind == Kind::Given).collect();
    let mut stages = vec![Vec::new(); 1 + ready.iter().max().unwrap_or(&0)];
    for (index, stage) in stages.iter_mut().enumerate() {
        let is_reduced_now =
            |&node: &usize| graph.nodes[node].kind == Kind::Reduced && ready[node] == index + 1;
        let results = graph.outputs.iter().copied().filter(|&node| ready[node] == index);
        for node in (0..graph.nodes.len()).filter(is_reduced_now).chain(results) {
            visit(graph, node, &mut is_done, stage);
        }
    }
    stages.retain(|stage| !stage.is_empty());
    stages
}

/// The place of each value, and the count of places. The arguments lie in order, and so do the results.
/// Other values take the place that was freed last, since it is in the cache.
fn allocate(graph: &Graph<'_>, order: &[Vec<usize>]) -> (Vec<usize>, usize) {
    let mut uses = vec![0usize; graph.nodes.len()];
    let sources = graph.nodes.iter().flat_map(|node| node.sources());
    sources.chain(graph.outputs.iter().copied()).for_each(|node| uses[node] += 1);
    // The constant stays for the next turn of a repeated plan.
    uses[ONE] += 1;
    let mut places = vec![None; graph.nodes.len()];
    let (given, mut count) =
        ((0..graph.nodes.len()).filter(|&node| graph.nodes[node].kind == Kind::Given), 0);
    let mut free: Vec<_> = given.clone().filter(|&node| uses[node] == 0).collect();
    let mut fresh = || {
        count += 1;
        count - 1
    };
    for node in given.chain(graph.outputs.iter().copied()) {
        places[node].get_or_insert_with(&mut fresh);
    }
    for &node in order.iter().flatten() {
        for source in graph.nodes[node].sources() {
            uses[source] -= 1;
            free.extend(places[source].filter(|_| uses[source] == 0));
        }
        places[node].get_or_insert_with(|| free.pop().unwrap_or_else(&mut fresh));
    }
    (places.into_iter().map(|place| place.expect("every value is needed")).collect(), count)
}
