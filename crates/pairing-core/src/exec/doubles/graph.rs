//! A formula as operations on vectors, each of which makes a value of its own.

use crate::arch::doubles::LANES;
use crate::arch::doubles::interpreter::{self, Address, Carry, Instruction, Program};
use alloc::{collections::BTreeMap, vec, vec::Vec};

/// A multiple of a value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Term {
    pub source: usize,
    pub multiple: i64,
}

#[derive(Clone)]
pub(super) enum Op {
    /// An argument or a constant.
    Given(Address),
    /// It is wide if any term is. A narrow term then stands for its product by `S`.
    Sum(Vec<Term>),
    Product([usize; 2]),
    Reduce(usize),
    Centre(usize),
}

pub(super) struct Node {
    pub op: Op,
    /// Whether it has twice the limbs of an element.
    pub wide: bool,
    /// Whether all its limbs but the top one are about `2^(W - 1)` at most.
    pub carried: bool,
}

/// Each node refers to earlier ones only.
#[derive(Default)]
pub(super) struct Graph {
    pub nodes: Vec<Node>,
    /// Where each result goes.
    pub outputs: Vec<(Address, usize)>,
    sums: BTreeMap<Vec<Term>, usize>,
}

impl Op {
    /// The values that it reads, each once.
    pub fn sources(&self) -> Vec<usize> {
        let mut sources = match self {
            Self::Given(_) => Vec::new(),
            Self::Sum(terms) => terms.iter().map(|term| term.source).collect(),
            Self::Product(factors) => factors.to_vec(),
            Self::Reduce(source) | Self::Centre(source) => vec![*source],
        };
        sources.sort_unstable();
        sources.dedup();
        sources
    }
}

impl Graph {
    pub fn push(&mut self, mut op: Op) -> usize {
        if let Op::Sum(terms) = &mut op {
            terms.shrink_to_fit();
        }
        let (wide, carried) = match &op {
            Op::Sum(terms) => (terms.iter().any(|term| self.nodes[term.source].wide), false),
            Op::Product(_) => (true, false),
            _ => (false, true),
        };
        self.nodes.push(Node { op, wide, carried });
        self.nodes.len() - 1
    }

    /// The value that holds the sum of `terms`.
    pub fn sum(&mut self, terms: Vec<Term>) -> usize {
        if let [Term { source, multiple: 1 }] = terms[..] {
            return source;
        }
        self.sums.get(&terms).copied().unwrap_or_else(|| {
            self.sums.insert(terms.clone(), self.nodes.len());
            self.push(Op::Sum(terms))
        })
    }

    /// The graph without its index of sums, which holds a copy of every term.
    pub fn finished(self) -> Self {
        Self { sums: BTreeMap::new(), ..self }
    }

    /// Roughly, in cycles for each limb of an element. Until it `has_carries`, every sum counts as
    /// carried.
    pub fn cost(&self, limbs: usize, has_carries: bool) -> usize {
        let rows = |node: &Node| 1 + usize::from(node.wide);
        let twice = |node: &Node| match &node.op {
            Op::Given(_) => 0,
            Op::Sum(terms) => {
                terms.iter().map(|term| rows(&self.nodes[term.source])).sum::<usize>()
                    + rows(node) * if has_carries && !node.carried { 2 } else { 4 }
            }
            Op::Product([a, b]) => {
                limbs * if a == b { 3 } else { 5 } / 2 + if node.carried { 10 } else { 4 }
            }
            Op::Reduce(_) => 5 * limbs / 2 + 14,
            Op::Centre(_) => 5,
        };
        self.nodes.iter().map(twice).sum::<usize>() / 2
    }

    /// Appends the instructions of a node, given where each value is.
    pub fn lower(&self, id: usize, limbs: usize, places: &[Address], program: &mut Program) {
        let target = places[id];
        program.instructions.push(match self.nodes[id].op {
            Op::Given(_) => return,
            Op::Sum(ref terms) => return self.lower_sum(id, terms, limbs, places, program),
            Op::Product(factors) => {
                let factors = factors.map(|factor| places[factor]);
                Instruction::Product { target, factors, carry: self.nodes[id].carried }
            }
            Op::Reduce(source) => Instruction::Reduce { target, source: places[source] },
            Op::Centre(source) => Instruction::Centre { target, source: places[source] },
        });
    }

    /// A wide sum takes an instruction for each half.
    fn lower_sum(
        &self,
        id: usize,
        terms: &[Term],
        limbs: usize,
        places: &[Address],
        program: &mut Program,
    ) {
        let Node { wide, carried, .. } = self.nodes[id];
        for upper in [false, true].into_iter().take(1 + usize::from(wide)) {
            let half = |value: usize| Address {
                row: places[value].row
                    + if self.nodes[value].wide && upper { limbs as u16 } else { 0 },
                ..places[value]
            };
            let before = program.terms.len();
            let takes_part = |term: &&Term| upper || self.nodes[term.source].wide == wide;
            program.terms.extend(terms.iter().filter(takes_part).map(|term| {
                let multiple = term.multiple.try_into().expect("a multiple is small");
                interpreter::Term { multiples: [multiple; LANES], source: half(term.source) }
            }));
            let terms = u16::try_from(program.terms.len() - before).expect("a sum is short");
            let carry = match (carried, wide && !upper) {
                (false, _) => Carry::None,
                (true, false) => Carry::Within,
                (true, true) => Carry::Onward,
            };
            program.instructions.push(Instruction::Sum { target: half(id), terms, carry });
        }
    }
}
