//! Turns the record of a formula into a graph.
//!
//! Here a reduction costs as much as eight products or more. So only factors and results are reduced,
//! and any other reduction of the formula joins the sums that use it.

use super::field::ResidueField;
use super::graph::{Costs, Graph, Kind, ONE};
use crate::exec::tape::{Atom, Combination, Record, collected, scaled, take_content};
use alloc::{collections::BTreeMap, vec, vec::Vec};

/// A combination over products, plus one over arguments and factors.
type Unreduced = [Combination; 2];

/// A multiple of one of the combinations that products take.
type Operand = (usize, i64);

/// A multiple of the product of two of those combinations.
type Term = ([usize; 2], i64);

/// A sum of products that is reduced, or that several others share.
#[derive(Default)]
struct Target {
    terms: Vec<Term>,
    /// Multiples of shared sums.
    parts: Combination,
}

/// Which reductions some needed product takes as a factor.
fn factors(record: &Record) -> Vec<bool> {
    let mut is_factor = vec![false; record.atoms.len()];
    for (_, atom) in record.needed() {
        if let Atom::Product(sides) = atom {
            sides.iter().flatten().for_each(|term| is_factor[term.0] = true);
        }
    }
    is_factor
}

/// Writes out the reductions in `sum` that are no factors.
fn unfolded(record: &Record, is_factor: &[bool], [mut wide, sum]: Unreduced) -> Unreduced {
    let mut rest = Vec::new();
    for (atom, k) in sum {
        match &record.atoms[atom] {
            Atom::Reduced(sides) if !is_factor[atom] => {
                let [products, others] =
                    unfolded(record, is_factor, sides.each_ref().map(|side| scaled(side, k)));
                wide.extend(products);
                rest.extend(others);
            }
            _ => rest.push((atom, k)),
        }
    }
    [wide, rest].map(collected)
}

/// The ways to put the multiple of a term into its factors.
fn choices(&([a, b], k): &Term) -> impl Iterator<Item = [Operand; 2]> {
    let divisors = [1, 2, 3, 4, k.abs()].into_iter().filter(move |d| k % d == 0);
    divisors.flat_map(|d| [d, -d]).map(move |d| [(a, d), (b, k / d)])
}

struct Expansion<'f> {
    graph: Graph<'f>,
    costs: Costs,
    /// The node of each atom that has one so far.
    nodes: Vec<usize>,
    /// What products take, with no common factor.
    combinations: Vec<Combination>,
    operands: BTreeMap<Operand, usize>,
    /// How many terms could use each operand.
    demand: BTreeMap<Operand, usize>,
    /// The sums that reductions share, each with its node once it is computed.
    shared: Vec<(Vec<Term>, Option<usize>)>,
}

pub(super) fn expand<'f>(record: &Record, field: &'f ResidueField) -> Graph<'f> {
    let is_factor = factors(record);
    let is_reduced =
        |&atom: &usize| is_factor[atom] && matches!(record.atoms[atom], Atom::Reduced(_));
    let atoms: Vec<_> = (0..record.atoms.len()).filter(is_reduced).collect();
    let of_atom = |&atom: &usize| match &record.atoms[atom] {
        Atom::Reduced(sides) => sides.clone(),
        _ => unreachable!("these are reductions"),
    };
    let of_outputs = record.outputs.iter().flatten().map(|output| [Vec::new(), output.clone()]);
    let sums = atoms.iter().map(of_atom).chain(of_outputs);
    let sums: Vec<_> = sums.map(|sum| unfolded(record, &is_factor, sum)).collect();

    let mut expansion = Expansion {
        graph: Graph::new(field, record.inputs.iter().sum()),
        costs: Costs::of(field),
        // The constant and the arguments are the first atoms, as they are the first nodes.
        nodes: (0..record.atoms.len()).collect(),
        combinations: Vec::new(),
        operands: BTreeMap::new(),
        demand: BTreeMap::new(),
        shared: Vec::new(),
    };
    let targets = expansion.targets(record, &sums);
    for (index, (target, [wide, rest])) in targets.into_iter().zip(&sums).enumerate() {
        let node = match wide.is_empty() {
            true => expansion.graph.at_rest(expansion.over_nodes(rest)),
            false => expansion.reduction(&target),
        };
        match atoms.get(index) {
            Some(&atom) => expansion.nodes[atom] = node,
            None => expansion.graph.outputs.push(node),
        }
    }
    expansion.graph
}

impl Expansion<'_> {
    /// Products that enter the same sums in the same proportions are added up once, where that pays.
    fn targets(&mut self, record: &Record, sums: &[Unreduced]) -> Vec<Target> {
        let mut known = BTreeMap::new();
        let mut number = |combination: &Combination| {
            known.get(combination).copied().unwrap_or_else(|| {
                known.insert(combination.clone(), self.combinations.len());
                self.combinations.push(combination.clone());
                self.combinations.len() - 1
            })
        };
        let mut uses: BTreeMap<[usize; 2], Combination> = BTreeMap::new();
        for (target, [wide, rest]) in
            sums.iter().enumerate().filter(|(_, [wide, _])| !wide.is_empty())
        {
            for &(atom, k) in wide {
                let Atom::Product(sides) = &record.atoms[atom] else {
                    unreachable!("only products are reduced")
                };
                uses.entry(sides.each_ref().map(&mut number)).or_default().push((target, k));
            }
            // An addend enters as its product by 1. Added later, it would grow from step to step.
            let mut rest = rest.clone();
            let k = take_content(&mut rest);
            if k != 0 {
                uses.entry([number(&vec![(ONE, 1)]), number(&rest)]).or_default().push((target, k));
            }
        }
        let mut groups: BTreeMap<Combination, Vec<Term>> = BTreeMap::new();
        for (factors, uses) in uses {
            let mut uses = collected(uses);
            let k = take_content(&mut uses);
            groups.entry(uses).or_default().push((factors, k));
        }
        let mut targets: Vec<Target> = sums.iter().map(|_| Target::default()).collect();
        for (uses, mut terms) in groups {
            let Costs { sum, addend, product, finish, .. } = self.costs;
            let once = product * terms.len();
            if uses.len() * once <= once + sum + finish + uses.len() * addend {
                for (target, k) in uses {
                    targets[target]
                        .terms
                        .extend(terms.iter().map(|&(factors, own)| (factors, k * own)));
                }
                continue;
            }
            let mut multiples: Combination = terms.iter().map(|term| (0, term.1)).collect();
            let common = take_content(&mut multiples);
            terms.iter_mut().for_each(|term| term.1 /= common);
            uses.iter().for_each(|&(target, k)| {
                targets[target].parts.push((self.shared.len(), k * common))
            });
            self.shared.push((terms, None));
        }
        let terms =
            targets.iter().map(|target| &target.terms).chain(self.shared.iter().map(|sum| &sum.0));
        for term in terms.flatten() {
            let mut operands: Vec<_> = choices(term).flatten().collect();
            operands.sort_unstable();
            operands.dedup();
            operands.into_iter().for_each(|operand| *self.demand.entry(operand).or_default() += 1);
        }
        targets
    }

    fn over_nodes(&self, combination: &Combination) -> Combination {
        combination.iter().map(|&(atom, k)| (self.nodes[atom], k)).collect()
    }

    /// The node of an operand, or the sum that would give it.
    fn definition(&self, (combination, k): Operand) -> Result<usize, Combination> {
        let atoms = &self.combinations[combination];
        match (self.operands.get(&(combination, k)), &atoms[..], k) {
            (Some(&node), ..) => Ok(node),
            (_, &[(atom, 1)], 1) => Ok(self.nodes[atom]),
            _ => Err(match self.operands.get(&(combination, 1)) {
                Some(&node) => vec![(node, k)],
                None => scaled(&self.over_nodes(atoms), k),
            }),
        }
    }

    /// The factors of a term. A new operand costs less the more terms could share it.
    fn factors(&mut self, term: &Term) -> [usize; 2] {
        let cost = |&operand: &Operand| match self.definition(operand) {
            Ok(_) => 0,
            Err(sum) => {
                1000 * (self.costs.sum + self.costs.addend * sum.len()) / self.demand[&operand]
            }
        };
        let best = choices(term).min_by_key(|[a, b]| cost(a) + if a == b { 0 } else { cost(b) });
        best.expect("1 divides any multiple").map(|operand| {
            self.definition(operand).unwrap_or_else(|sum| {
                let node = self.graph.sum(sum, Vec::new(), Kind::Loose);
                self.operands.insert(operand, node);
                node
            })
        })
    }

    fn reduction(&mut self, target: &Target) -> usize {
        let part = |&(part, k): &(usize, i64)| {
            let node = self.shared[part].1.unwrap_or_else(|| {
                let terms = core::mem::take(&mut self.shared[part].0);
                let products = terms.iter().map(|term| self.factors(term)).collect();
                self.graph.sum(Vec::new(), products, Kind::Normal)
            });
            self.shared[part].1 = Some(node);
            (node, k)
        };
        let addends = target.parts.iter().map(part).collect();
        let products = target.terms.iter().map(|term| self.factors(term)).collect();
        self.graph.reduction(addends, products)
    }
}
