//! Field elements as symbols: running a formula on them records what it computes.

use crate::field::TowerField;
use crate::field::ring::{Base, Flat, Linear, Ring, base_items};
use crate::field::tower::LinearMap;
use crate::formulas::Formula;
use alloc::{collections::BTreeMap, vec, vec::Vec};
use core::cell::{Cell, OnceCell, RefCell};
use num_integer::Integer;

/// A sum of small multiples of atoms, sorted by atom, with no zero multiple.
pub(super) type Combination = Vec<(usize, i64)>;

pub(super) enum Atom {
    One,
    /// A coefficient of one of the formula's arguments.
    Input {
        argument: usize,
        index: usize,
    },
    /// An unreduced product of two combinations.
    Product([Combination; 2]),
    /// A coefficient of an unreduced product of two blocks. The first has the factors' coefficients,
    /// and the others follow it.
    Block(Option<[Vec<Combination>; 2]>),
    /// The reduction of a combination over products, plus a combination over reduced atoms.
    Reduced([Combination; 2]),
}

pub(super) struct Record {
    /// Each atom refers to earlier ones only. The first is the constant 1.
    pub atoms: Vec<Atom>,
    /// The degree of each argument.
    pub inputs: Vec<usize>,
    pub outputs: Vec<Vec<Combination>>,
    combinations: Vec<Combination>,
    products: BTreeMap<[Combination; 2], usize>,
}

/// How a tape records the products of a tower.
#[derive(Clone, Copy)]
pub(super) enum Method {
    /// Levels up to this degree multiply by the schoolbook method, and so do those of prime degree.
    Schoolbook(usize),
    /// A product in the level of this degree is recorded whole. If `eager`, every product counts as
    /// reduced at once, so that a reduction is only a sum.
    Blocks { degree: usize, eager: bool },
    /// The inside of a block. Nothing is reduced, and each sum is an atom, so that it can be shared.
    Sums,
}

/// The record of one formula.
pub struct Tape {
    pub(super) record: RefCell<Record>,
    method: Cell<Method>,
    /// What a product of blocks computes, and what a square does.
    pub(super) block_formulas: OnceCell<[Record; 2]>,
    /// Bit `d` is set if the formula multiplies in a level of degree `d`.
    pub(super) degrees: Cell<u64>,
    /// The highest degree that took the schoolbook method and had a choice, or 0.
    pub(super) highest_schoolbook: Cell<usize>,
}

/// A reduced element or an unreduced sum on a [`Tape`].
#[derive(Clone, Copy)]
pub struct Symbol<'t> {
    tape: &'t Tape,
    combination: usize,
}

/// The coefficients of a product from those of its factors, or of its only factor.
type BlockProduct<'t> = fn(&[Symbol<'t>], Option<&[Symbol<'t>]>) -> Vec<Symbol<'t>>;

/// Divides out the common factor of the multiples, so that the first is positive, and returns it.
pub(super) fn take_content(combination: &mut Combination) -> i64 {
    let Some(&(_, first)) = combination.first() else { return 0 };
    let content = combination.iter().fold(0, |gcd, (_, k)| k.gcd(&gcd)) * first.signum();
    combination.iter_mut().for_each(|(_, k)| *k /= content);
    content
}

pub(super) fn scaled(combination: &Combination, k: i64) -> Combination {
    combination
        .iter()
        .map(|&(atom, multiple)| (atom, multiple * k))
        .filter(|term| term.1 != 0)
        .collect()
}

/// Terms in any order, as a combination.
pub(super) fn collected(mut terms: Combination) -> Combination {
    terms.sort_unstable();
    terms.dedup_by(|term, kept| {
        let same = term.0 == kept.0;
        kept.1 += if same { term.1 } else { 0 };
        same
    });
    terms.retain(|term| term.1 != 0);
    terms
}

impl Record {
    /// The atoms that the outputs need, in order. The first coefficient of a block stands for all.
    pub fn needed(&self) -> impl Iterator<Item = (usize, &Atom)> {
        let mut is_needed = vec![false; self.atoms.len()];
        self.outputs.iter().flatten().flatten().for_each(|term| is_needed[term.0] = true);
        for (id, atom) in self.atoms.iter().enumerate().rev() {
            let sources = match atom {
                _ if !is_needed[id] => continue,
                Atom::Product(sides) | Atom::Reduced(sides) => sides.concat(),
                Atom::Block(Some(sides)) => sides.concat().concat(),
                Atom::Block(None) => vec![(id - 1, 1)],
                Atom::One | Atom::Input { .. } => continue,
            };
            sources.into_iter().for_each(|term| is_needed[term.0] = true);
        }
        self.atoms.iter().enumerate().filter(move |&(id, _)| is_needed[id])
    }

    /// Writes out each sum where it is used, unless it is a factor or saves enough terms to repay
    /// storing it.
    fn with_fewer_sums(mut self) -> Self {
        const PRICE: usize = 4;

        let (mut uses, mut is_factor) =
            (vec![0usize; self.atoms.len()], vec![false; self.atoms.len()]);
        for atom in &self.atoms {
            match atom {
                Atom::Product(sides) => {
                    sides.iter().flatten().for_each(|term| is_factor[term.0] = true)
                }
                Atom::Reduced([sum, _]) => sum.iter().for_each(|term| uses[term.0] += 1),
                _ => {}
            }
        }
        self.outputs.iter().flatten().flatten().for_each(|term| uses[term.0] += 1);
        let mut values: Vec<Combination> = Vec::with_capacity(self.atoms.len());
        let written_out = |values: &[Combination], sum: &Combination| {
            collected(sum.iter().flat_map(|&(atom, k)| scaled(&values[atom], k)).collect())
        };
        for (id, atom) in self.atoms.iter_mut().enumerate() {
            values.push(vec![(id, 1)]);
            if let Atom::Reduced([sum, _]) = atom {
                *sum = written_out(&values, sum);
                if !is_factor[id]
                    && uses[id].saturating_sub(1) * sum.len().saturating_sub(1) <= PRICE
                {
                    values[id] = sum.clone();
                }
            }
        }
        self.outputs.iter_mut().flatten().for_each(|output| *output = written_out(&values, output));
        self
    }

    fn new() -> Self {
        Self {
            atoms: vec![Atom::One],
            inputs: Vec::new(),
            outputs: Vec::new(),
            combinations: Vec::new(),
            products: BTreeMap::new(),
        }
    }

    fn push_atom(&mut self, atom: Atom) -> usize {
        self.atoms.push(atom);
        self.atoms.len() - 1
    }
}

impl Tape {
    pub(super) fn new(method: Method) -> Self {
        let record = RefCell::new(Record::new());
        Self {
            record,
            method: Cell::new(method),
            block_formulas: OnceCell::new(),
            degrees: Cell::new(0),
            highest_schoolbook: Cell::new(0),
        }
    }

    /// Records `F`. Its outputs are its first two arguments.
    pub(super) fn run<F: Formula>(&self) {
        let (mut shared, mut own, operand) = (self.input(), self.input(), self.input());
        F::apply(&mut shared, &mut own, &operand);
        self.output(&shared);
        self.output(&own);
        // These serve only the recording, and are most of its memory.
        let record = &mut *self.record.borrow_mut();
        (record.combinations, record.products) = Default::default();
    }

    /// Records a linear map on the first argument, whose entries are the third.
    pub(super) fn run_map<F: TowerField>(&self, map: &LinearMap<F::Prime>) {
        let (x, _): (F::Over<Symbol<'_>>, _) = (self.input(), self.inputs(0));
        let mut entries = self.inputs(map.entries().count()).into_iter();
        self.output(&map.lifted(|_| entries.next().expect("they were counted")).apply(&x));
    }

    fn input<'t, T: Flat<Base = Symbol<'t>>>(&'t self) -> T {
        let symbols = self.inputs(T::DEGREE);
        T::from_fn(|i| symbols[i])
    }

    fn output<'t, T: Flat<Base = Symbol<'t>>>(&'t self, value: &T) {
        let record = &mut *self.record.borrow_mut();
        record.outputs.push(
            value
                .coefficients()
                .map(|symbol| record.combinations[symbol.combination].clone())
                .collect(),
        );
    }

    fn inputs(&self, count: usize) -> Vec<Symbol<'_>> {
        let argument = self.record.borrow().inputs.len();
        self.record.borrow_mut().inputs.push(count);
        (0..count).map(|index| self.atom(Atom::Input { argument, index })).collect()
    }

    /// Records a product of blocks, and returns its coefficients.
    #[inline(never)]
    fn block<'t>(
        &'t self,
        factors: [Vec<Symbol<'t>>; 2],
        multiply: BlockProduct<'t>,
    ) -> Vec<Symbol<'t>> {
        let degree = factors[0].len();
        // A formula has one tower, so all its blocks are of one field.
        let formula = |square: bool| {
            let outer = self.record.replace(Record::new());
            let method = self.method.replace(Method::Sums);
            let (a, b) = (self.inputs(degree), self.inputs(degree));
            let product = multiply(&a, (!square).then_some(&b));
            self.method.set(method);
            let outputs = vec![product.iter().map(|symbol| symbol.combination(1)).collect()];
            Record { outputs, ..self.record.replace(outer) }.with_fewer_sums()
        };
        self.block_formulas.get_or_init(|| [false, true].map(formula));
        let combinations =
            |factor: Vec<Symbol<'_>>| factor.iter().map(|x| x.combination(1)).collect();
        let mut factors = Some(factors.map(combinations));
        (0..degree).map(|_| self.atom(Atom::Block(factors.take()))).collect()
    }

    fn atom(&self, atom: Atom) -> Symbol<'_> {
        let atom = self.record.borrow_mut().push_atom(atom);
        self.symbol(vec![(atom, 1)])
    }

    fn symbol(&self, combination: Combination) -> Symbol<'_> {
        let combinations = &mut self.record.borrow_mut().combinations;
        combinations.push(combination);
        Symbol { tape: self, combination: combinations.len() - 1 }
    }
}

impl Symbol<'_> {
    fn combination(&self, k: i64) -> Combination {
        scaled(&self.tape.record.borrow().combinations[self.combination], k)
    }
}

impl Linear for Symbol<'_> {
    fn plus(&self, other: &Self) -> Self {
        self.plus_multiple(1, other)
    }

    fn minus(&self, other: &Self) -> Self {
        self.plus_multiple(-1, other)
    }

    #[inline(never)]
    fn multiple(&self, k: i64) -> Self {
        self.tape.symbol(self.combination(k))
    }

    #[inline(never)]
    fn plus_multiple(&self, k: i64, other: &Self) -> Self {
        let mut terms = other.combination(k);
        terms.extend_from_slice(&self.tape.record.borrow().combinations[self.combination]);
        match self.tape.method.get() {
            Method::Sums => self.tape.atom(Atom::Reduced([collected(terms), Vec::new()])),
            _ => self.tape.symbol(collected(terms)),
        }
    }
}

impl Flat for Symbol<'_> {
    base_items!(Flat);
}

impl Ring for Symbol<'_> {
    type Wide = Self;
    const SLACK: i32 = 0;

    base_items!(Ring);

    /// Products that differ by a small factor or by the order of their operands are one atom.
    #[inline(never)]
    fn times_wide(&self, other: &Self) -> Self {
        let mut factors = [self.combination(1), other.combination(1)];
        if factors[1] == [(0, 1)] && matches!(self.tape.method.get(), Method::Blocks { .. }) {
            return *self;
        }
        let multiple = factors.iter_mut().map(take_content).product();
        factors.sort_unstable();
        let atom = {
            let record = &mut *self.tape.record.borrow_mut();
            let known = record.products.get(&factors).copied();
            known.unwrap_or_else(|| {
                record.products.insert(factors.clone(), record.atoms.len());
                record.push_atom(Atom::Product(factors))
            })
        };
        self.tape.symbol(scaled(&vec![(atom, 1)], multiple))
    }

    fn squared_wide(&self) -> Self {
        self.times_wide(self)
    }

    fn reduce(wide: &Self) -> Self {
        Self::reduce_plus(wide, 0, wide)
    }

    #[inline(never)]
    fn reduce_plus(wide: &Self, k: i64, addend: &Self) -> Self {
        match wide.tape.method.get() {
            Method::Blocks { eager: true, .. } | Method::Sums => wide.plus_multiple(k, addend),
            _ => wide.tape.atom(Atom::Reduced([wide.combination(1), addend.combination(k)])),
        }
    }

    fn plus_unreduced(&self, other: &Self) -> Self {
        self.plus(other)
    }
}

impl Base for Symbol<'_> {
    fn one_like(&self) -> Self {
        self.tape.symbol(vec![(0, 1)])
    }

    fn block_product<T: Ring<Base = Self>>(a: &T, b: Option<&T>) -> Option<T::Wide> {
        if const { T::DEGREE > 4 && !matches!(T::DEGREE, 13 | 19) } {
            return None;
        }
        let (tape, one) = (a.coefficient(0).tape, a.coefficient(0).one_like());
        tape.degrees.update(|degrees| degrees | 1 << T::DEGREE);
        if !matches!(tape.method.get(), Method::Blocks { degree, .. } if degree == T::DEGREE) {
            return None;
        }
        let factors = [a, b.unwrap_or(a)].map(|factor| factor.coefficients().copied().collect());
        let product = tape.block(factors, |a, b| {
            let element = |coefficients: &[Self]| T::from_fn(|i| coefficients[i]);
            let product = b.map_or_else(|| element(a).squared(), |b| element(a).times(&element(b)));
            product.coefficients().copied().collect()
        });
        // A product by 1 changes only the type.
        Some(T::from_fn(|i| product[i]).times_base_wide(&one))
    }

    fn prefers_schoolbook(&self, degree: usize) -> bool {
        let Method::Schoolbook(most) = self.tape.method.get() else { return false };
        // Nested Karatsuba on a prime degree would need far more sums than it saves products.
        if matches!(degree, 13 | 19) {
            return true;
        }
        if degree <= most {
            self.tape.highest_schoolbook.update(|highest| highest.max(degree));
        }
        degree <= most
    }
}
