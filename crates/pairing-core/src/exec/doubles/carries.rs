//! Adds carries to a graph, until the kernels on intervals show that every operation is exact and
//! every result is at rest.

use super::field::LaneField;
use super::graph::{Graph, Op, Term};
use crate::arch::doubles::Row;
use crate::arch::doubles::interpreter::{Address, Program, workspace_rows};
use alloc::{vec, vec::Vec};

/// A larger multiple is taken in steps.
const STEP: i64 = 16;

struct Bounded<'f> {
    field: &'f LaneField,
    graph: Graph,
    /// The bounds of each value's limbs.
    bounds: Vec<Vec<Row>>,
    /// Where the values of the operation that is being measured are.
    places: Vec<Address>,
    /// The form of each value that later operations take.
    smallest: Vec<usize>,
}

/// `graph` with the carries that it needs, if the top limbs of its arguments are at most `top`.
/// `None` if its values grow beyond what a reduction takes.
pub(super) fn with_carries(graph: &Graph, top: f64, field: &LaneField) -> Option<Graph> {
    let mut new = Bounded {
        field,
        graph: Graph::default(),
        bounds: Vec::new(),
        places: Vec::new(),
        smallest: Vec::new(),
    };
    let mut values: Vec<usize> = Vec::with_capacity(graph.nodes.len());
    for node in &graph.nodes {
        values.push(match node.op {
            Op::Given(address) => new.given(address, top),
            Op::Sum(ref terms) => new.sum(
                terms.iter().map(|term| Term { source: values[term.source], ..*term }).collect(),
            )?,
            Op::Product(factors) => new.product(factors.map(|factor| values[factor]))?,
            Op::Reduce(source) => new.settled(Op::Reduce, values[source])?,
            Op::Centre(source) => new.centred(values[source])?,
        });
    }
    let outputs =
        graph.outputs.iter().map(|&(home, value)| Some((home, new.centred(values[value])?)));
    new.graph.outputs = outputs.collect::<Option<_>>()?;
    Some(new.graph)
}

impl Bounded<'_> {
    /// The largest bound on a lower limb, and that on the top one.
    fn peaks(&self, id: usize) -> [f64; 2] {
        let peak = |rows: &[Row]| rows.iter().flat_map(Row::get).fold(0.0, f64::max);
        let (lower, top) = self.bounds[id].split_at(self.bounds[id].len() - 1);
        [peak(lower), peak(top)]
    }

    fn is_at_rest(&self, id: usize) -> bool {
        self.peaks(id).iter().zip(self.field.rest()).all(|(&peak, most)| peak <= most)
    }

    /// How many carried limbs a limb can sum.
    fn room(&self) -> f64 {
        (1u64 << (54 - self.field.kernels.width)) as f64
    }

    /// Computes the bounds of a value, and says whether it is exact.
    fn measure(&mut self, id: usize) -> bool {
        let (limbs, node) = (self.field.kernels.limbs, &self.graph.nodes[id]);
        let mut memory = vec![Row::default(); workspace_rows(limbs)];
        for source in node.op.sources() {
            self.places[source].row = u16::try_from(memory.len()).expect("a sum is short");
            memory.extend_from_slice(&self.bounds[source]);
        }
        let (result, mut program) =
            (vec![Row::default(); limbs << u8::from(node.wide)], Program::default());
        self.places[id] = Address { bank: 1, row: 0 };
        self.graph.lower(id, limbs, &self.places, &mut program);
        self.places[id].bank = 0;
        self.field.kernels.bound(&program, &[&memory, &result, &[], &[]], &self.field.modulus);
        self.bounds[id] = result;
        self.bounds[id].iter().flat_map(Row::get).all(f64::is_finite)
    }

    /// Adds an operation, if it is exact and then `accept` holds.
    fn attempt(&mut self, op: Op, accept: impl Fn(&Self, usize) -> bool) -> Option<usize> {
        let id = self.graph.push(op);
        self.bounds.resize(id + 1, Vec::new());
        self.places.resize(id + 1, Address { bank: 0, row: 0 });
        if self.measure(id) && accept(self, id) {
            self.smallest.push(id);
            return Some(id);
        }
        self.graph.nodes.pop();
        None
    }

    fn given(&mut self, address: Address, top: f64) -> usize {
        let id = self.attempt(Op::Given(address), |_, _| true).expect("it computes nothing");
        self.bounds[id].fill(Row::splat(self.field.rest()[0]));
        self.bounds[id][self.field.kernels.limbs - 1] = Row::splat(top);
        id
    }

    /// Has the operation that makes a value carry it, unless it does already.
    fn carry(&mut self, id: usize) -> bool {
        !core::mem::replace(&mut self.graph.nodes[id].carried, true) && self.measure(id)
    }

    /// A reduction or a centring, of `source` carried if need be.
    fn settled(&mut self, op: fn(usize) -> Op, source: usize) -> Option<usize> {
        let result = self.attempt(op(source), Self::is_at_rest);
        result.or_else(|| self.carry(source).then(|| self.attempt(op(source), Self::is_at_rest))?)
    }

    /// A narrow value, at rest.
    fn centred(&mut self, id: usize) -> Option<usize> {
        if !self.is_at_rest(self.smallest[id]) {
            self.smallest[id] = self.settled(Op::Centre, id)?;
        }
        Some(self.smallest[id])
    }

    fn product(&mut self, mut factors: [usize; 2]) -> Option<usize> {
        let (limb, p) = (self.field.rest()[0], self.field.modulus.top_limb());
        // That is 128 products of values at rest, or more where `p` leaves room for more.
        let most = p * (32.0 * p / (1u64 << self.field.kernels.width) as f64).max(0.25);
        loop {
            factors = factors.map(|factor| self.smallest[factor]);
            let uncarried = factors.into_iter().filter(|&factor| !self.graph.nodes[factor].carried);
            let longest = uncarried.max_by_key(|&factor| self.peaks(factor)[0] as u64);
            // Carrying a factor costs half as much as carrying the product, and a small product
            // leaves room for many beside it.
            let accept = |this: &Self, id| {
                let [lower, top] = this.peaks(id);
                top <= most && (longest.is_none() || lower <= limb * this.room() / 4.0)
            };
            if let Some(product) = self.attempt(Op::Product(factors), accept) {
                return Some(product);
            }
            if longest.is_none_or(|factor| !self.carry(factor)) {
                let restless = factors.into_iter().filter(|&factor| !self.is_at_rest(factor));
                self.centred(restless.max_by_key(|&factor| self.peaks(factor)[1] as u64)?)?;
            }
        }
    }

    fn sum(&mut self, mut terms: Vec<Term>) -> Option<usize> {
        // A centring takes off as many multiples of p as the limbs have room for.
        let most = self.field.modulus.top_limb() * self.room() * 0.75;
        let accept =
            |this: &Self, id: usize| this.graph.nodes[id].wide || this.peaks(id)[1] <= most;
        while terms.iter().all(|term| (term.multiple.abs() as f64) < self.room().min(128.0)) {
            terms.iter_mut().for_each(|term| term.source = self.smallest[term.source]);
            let heaviest = |part: usize, is_candidate: &dyn Fn(usize) -> bool| {
                let load = |term: &&Term| {
                    (term.multiple.abs() as f64 * self.peaks(term.source)[part]) as u64
                };
                terms
                    .iter()
                    .filter(|term| is_candidate(term.source))
                    .max_by_key(load)
                    .map(|term| term.source)
            };
            let uncarried = heaviest(0, &|id| !self.graph.nodes[id].carried);
            let restless = heaviest(1, &|id| !self.graph.nodes[id].wide && !self.is_at_rest(id));
            if let Some(sum) = self.attempt(Op::Sum(terms.clone()), accept) {
                return Some(sum);
            }
            match (uncarried, restless) {
                (Some(source), _) => self.carry(source).then_some(())?,
                (None, Some(source)) => _ = self.centred(source)?,
                (None, None) => break,
            }
        }
        self.in_parts(terms)
    }

    /// A sum that is too heavy even with its terms at rest.
    fn in_parts(&mut self, terms: Vec<Term>) -> Option<usize> {
        let part = |digit: fn(i64) -> i64| {
            let terms = terms.iter().map(|term| Term { multiple: digit(term.multiple), ..*term });
            terms.filter(|term| term.multiple != 0).collect::<Vec<_>>()
        };
        let (factor, first, mut rest) = match terms.iter().any(|term| term.multiple.abs() > STEP) {
            true => (STEP, part(|k| k / STEP), part(|k| k % STEP)),
            false if terms.len() > 2 => {
                let (first, rest) = terms.split_at(terms.len().div_ceil(2));
                (1, first.to_vec(), rest.to_vec())
            }
            false => return None,
        };
        rest.insert(0, Term { source: self.sum(first)?, multiple: factor });
        self.sum(rest)
    }
}
