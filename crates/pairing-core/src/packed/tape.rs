//! Field elements as symbols: running a formula on them records what it computes.

use crate::lanes::LANES;
use crate::ring::{Base, Flat, Linear, Ring, base_items};
use alloc::{collections::BTreeMap, vec, vec::Vec};
use core::{cell::RefCell, ops::Range};
use num_integer::Integer;

/// A sum of small multiples of atoms, sorted by atom, with no zero multiple.
pub(super) type Form = Vec<(usize, i64)>;

pub(super) enum Atom {
    Input {
        slot: usize,
        lane: usize,
    },
    /// An unreduced product of two forms.
    Product([Form; 2]),
    /// The reduction of a form over products, plus a form over reduced atoms.
    Reduced([Form; 2]),
}

pub(super) struct Record {
    /// Each atom refers to earlier ones only. The first is the constant 1, in slot 0.
    pub atoms: Vec<Atom>,
    pub inputs: Vec<Range<usize>>,
    pub outputs: Vec<Vec<Form>>,
    forms: Vec<Form>,
    products: BTreeMap<[Form; 2], usize>,
}

/// The record of one formula.
pub struct Tape {
    pub(super) record: RefCell<Record>,
    schoolbook_degree: usize,
}

/// A reduced element or an unreduced sum on a [`Tape`].
#[derive(Clone, Copy)]
pub struct Symbol<'t> {
    tape: &'t Tape,
    form: usize,
}

/// Divides out the common factor of the multiples, so that the first is positive, and returns it.
pub(super) fn take_content(form: &mut Form) -> i64 {
    let Some(&(_, first)) = form.first() else { return 0 };
    let content = form.iter().fold(0, |gcd, (_, k)| k.gcd(&gcd)) * first.signum();
    form.iter_mut().for_each(|(_, k)| *k /= content);
    content
}

pub(super) fn scaled(form: &Form, k: i64) -> Form {
    form.iter().map(|&(atom, multiple)| (atom, multiple * k)).filter(|term| term.1 != 0).collect()
}

impl Record {
    fn push_atom(&mut self, atom: Atom) -> usize {
        self.atoms.push(atom);
        self.atoms.len() - 1
    }
}

impl Tape {
    /// Tower levels up to `schoolbook_degree` multiply by the schoolbook method.
    pub(super) fn new(schoolbook_degree: usize) -> Self {
        let record = Record {
            atoms: vec![Atom::Input { slot: 0, lane: 0 }],
            inputs: Vec::new(),
            outputs: Vec::new(),
            forms: Vec::new(),
            products: BTreeMap::new(),
        };
        Self { record: RefCell::new(record), schoolbook_degree }
    }

    /// The next input of the plan.
    pub fn input<'t, T: Flat<Base = Symbol<'t>>>(&'t self) -> T {
        let symbols = self.inputs(T::DEGREE);
        T::from_fn(|i| symbols[i])
    }

    /// Makes `value` the next output of the plan.
    pub fn output<'t, T: Flat<Base = Symbol<'t>>>(&'t self, value: &T) {
        let record = &mut *self.record.borrow_mut();
        record
            .outputs
            .push(value.coefficients().map(|symbol| record.forms[symbol.form].clone()).collect());
    }

    fn inputs(&self, count: usize) -> Vec<Symbol<'_>> {
        let first = self.record.borrow().inputs.last().map_or(1, |range| range.end);
        self.record.borrow_mut().inputs.push(first..first + count.div_ceil(LANES));
        (0..count)
            .map(|i| self.atom(Atom::Input { slot: first + i / LANES, lane: i % LANES }))
            .collect()
    }

    fn atom(&self, atom: Atom) -> Symbol<'_> {
        let atom = self.record.borrow_mut().push_atom(atom);
        self.symbol(vec![(atom, 1)])
    }

    fn symbol(&self, form: Form) -> Symbol<'_> {
        let forms = &mut self.record.borrow_mut().forms;
        forms.push(form);
        Symbol { tape: self, form: forms.len() - 1 }
    }
}

impl Symbol<'_> {
    fn form(&self, k: i64) -> Form {
        scaled(&self.tape.record.borrow().forms[self.form], k)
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
        self.tape.symbol(self.form(k))
    }

    #[inline(never)]
    fn plus_multiple(&self, k: i64, other: &Self) -> Self {
        let mut terms = other.form(k);
        terms.extend_from_slice(&self.tape.record.borrow().forms[self.form]);
        terms.sort_unstable();
        terms.dedup_by(|term, kept| {
            let same = term.0 == kept.0;
            kept.1 += if same { term.1 } else { 0 };
            same
        });
        terms.retain(|term| term.1 != 0);
        self.tape.symbol(terms)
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
        let mut factors = [self.form(1), other.form(1)];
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

    #[inline(never)]
    fn reduce(wide: &Self) -> Self {
        wide.tape.atom(Atom::Reduced([wide.form(1), Form::new()]))
    }

    #[inline(never)]
    fn reduce_plus(wide: &Self, k: i64, addend: &Self) -> Self {
        wide.tape.atom(Atom::Reduced([wide.form(1), addend.form(k)]))
    }

    fn plus_unreduced(&self, other: &Self) -> Self {
        self.plus(other)
    }
}

impl Base for Symbol<'_> {
    fn one_like(&self) -> Self {
        self.tape.symbol(vec![(0, 1)])
    }

    fn prefers_schoolbook(&self, degree: usize) -> bool {
        // Nested Karatsuba on a prime degree would need far more moves than it saves products.
        degree <= self.tape.schoolbook_degree || matches!(degree, 13 | 19)
    }
}
