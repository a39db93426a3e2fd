//! A formula as sums of values in residues, each of which keeps within the limits of its format.

use super::field::ResidueField;
use crate::arch::residues::{Format, Limits};
use crate::exec::tape::Combination;
use alloc::{vec, vec::Vec};

/// The node of the constant 1. The coefficients of the arguments follow it.
pub(super) const ONE: usize = 0;
/// A larger multiple is taken in steps, if it does not fit a sum.
const STEP: i64 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Given,
    /// A sum whose residues are left as they are.
    Loose,
    Normal,
    /// A normal sum, which is then reduced.
    Reduced,
}

pub(super) struct Node {
    pub kind: Kind,
    pub addends: Combination,
    pub products: Vec<[usize; 2]>,
    /// The bound of its residues, in normal ones.
    size: u64,
    /// The bound of its value.
    bound: u128,
}

impl Node {
    pub fn sources(&self) -> impl Iterator<Item = usize> {
        self.addends.iter().map(|addend| addend.0).chain(self.products.iter().flatten().copied())
    }
}

/// Roughly, in instructions for each vector.
pub(super) struct Costs {
    pub sum: usize,
    pub addend: usize,
    pub product: usize,
    /// Of making a sum of products normal.
    pub finish: usize,
    reduction: usize,
}

impl Costs {
    pub fn of(field: &ResidueField) -> Self {
        let count = field.kernels.basis.count();
        match field.kernels.format {
            Format::Doubles => {
                Self { sum: 4, addend: 2, product: 7, finish: 5, reduction: 4 * count + 16 }
            }
            Format::Integers => {
                Self { sum: 7, addend: 3, product: 4, finish: 4, reduction: 3 * count + 12 }
            }
        }
    }
}

/// Each node refers to earlier ones only.
pub(super) struct Graph<'f> {
    pub field: &'f ResidueField,
    pub nodes: Vec<Node>,
    /// The node of each coefficient of the results.
    pub outputs: Vec<usize>,
}

impl<'f> Graph<'f> {
    /// With so many coefficients in its arguments.
    pub fn new(field: &'f ResidueField, inputs: usize) -> Self {
        let given = |_| Node {
            kind: Kind::Given,
            addends: Vec::new(),
            products: Vec::new(),
            size: 1,
            bound: field.rest,
        };
        Self { field, nodes: (0..=inputs).map(given).collect(), outputs: Vec::new() }
    }

    pub fn cost(&self) -> usize {
        let costs = Costs::of(self.field);
        let of_node = |node: &Node| {
            let terms = costs.addend * node.addends.len() + costs.product * node.products.len();
            match node.kind {
                Kind::Given => 0,
                Kind::Loose => costs.sum + terms,
                Kind::Normal => costs.sum + terms + costs.finish,
                Kind::Reduced => costs.sum + terms + costs.finish + costs.reduction,
            }
        };
        self.nodes.iter().map(of_node).sum()
    }

    fn bound(&self, addends: &Combination, products: &[[usize; 2]]) -> u128 {
        let bound = |node: usize| self.nodes[node].bound;
        let addends =
            addends.iter().map(|&(node, k)| bound(node).saturating_mul(k.unsigned_abs().into()));
        let products = products.iter().map(|&[a, b]| bound(a).saturating_mul(bound(b)));
        addends.chain(products).fold(0, u128::saturating_add)
    }

    /// Makes the largest of these values normal, unless all are.
    fn tighten(&mut self, nodes: impl Iterator<Item = usize>) -> bool {
        let loose = nodes.filter(|&node| self.nodes[node].size > 1);
        let Some(largest) = loose.max_by_key(|&node| self.nodes[node].size) else { return false };
        (self.nodes[largest].kind, self.nodes[largest].size) = (Kind::Normal, 1);
        true
    }

    /// A sum, in as many parts as the limits ask for.
    pub fn sum(
        &mut self,
        mut addends: Combination,
        mut products: Vec<[usize; 2]>,
        kind: Kind,
    ) -> usize {
        let Limits { products: most_products, terms: most_terms, is_signed } =
            self.field.kernels.limits;
        let size = loop {
            let size = |node: usize| self.nodes[node].size;
            let of_products: u64 = products.iter().map(|&[a, b]| size(a) * size(b)).sum();
            let of_addends: u64 =
                addends.iter().map(|&(node, k)| size(node) * k.unsigned_abs()).sum();
            if of_products > most_products {
                if !self.tighten(products.iter().flatten().copied()) {
                    let part = products.drain(..most_products as usize).collect();
                    addends.push((self.sum(Vec::new(), part, Kind::Normal), 1));
                }
            } else if of_addends + products.len() as u64 <= most_terms {
                break of_addends;
            } else if !self.tighten(addends.iter().map(|addend| addend.0)) {
                addends = self.lighter(addends);
            }
        };
        let kind = if kind == Kind::Loose && !(is_signed && products.is_empty()) {
            Kind::Normal
        } else {
            kind
        };
        let bound = self.bound(&addends, &products);
        let bound = if kind == Kind::Reduced { self.field.reduced(bound) } else { bound };
        self.nodes.push(Node {
            kind,
            addends,
            products,
            size: if kind == Kind::Loose { size } else { 1 },
            bound,
        });
        self.nodes.len() - 1
    }

    /// The same sum of normal values, with a part of it made normal.
    fn lighter(&mut self, mut addends: Combination) -> Combination {
        let digits = |digit: fn(i64) -> i64| -> Combination {
            addends
                .iter()
                .map(|&(node, k)| (node, digit(k)))
                .filter(|addend| addend.1 != 0)
                .collect()
        };
        let (factor, part, mut rest) = match addends.iter().any(|addend| addend.1.abs() > STEP) {
            true => (STEP, digits(|k| k / STEP), digits(|k| k % STEP)),
            false => (1, addends.drain(..addends.len().div_ceil(2)).collect(), addends),
        };
        rest.push((self.sum(part, Vec::new(), Kind::Normal), factor));
        rest
    }

    /// The reduction of a sum of products, at rest.
    pub fn reduction(&mut self, addends: Combination, products: Vec<[usize; 2]>) -> usize {
        let reduced = self.sum(addends, products, Kind::Reduced);
        self.at_rest(vec![(reduced, 1)])
    }

    /// A sum of reduced values, at rest. Only a product by 1 makes a value smaller.
    pub fn at_rest(&mut self, addends: Combination) -> usize {
        let is_small = self.bound(&addends, &[]) <= self.field.rest;
        let sum = match addends[..] {
            [(node, 1)] => node,
            _ => self.sum(addends, Vec::new(), if is_small { Kind::Normal } else { Kind::Loose }),
        };
        if is_small { sum } else { self.sum(Vec::new(), vec![[sum, ONE]], Kind::Reduced) }
    }
}
