//! One job in residues. Each coefficient fills the lanes by itself, so no lane ever moves.
//!
//! A formula is recorded on a tape and expanded to sums of products (`expansion`), which are cut to the
//! limits of the format (`graph`). The cheapest expansion gets its order and its memory (`layout`), and
//! becomes a `plan`, which is shown exact on intervals (`proof`).

mod expansion;
mod field;
mod frobenius;
mod graph;
mod layout;
mod plan;
mod proof;

#[cfg(feature = "testing")]
pub use field::PARTS;
pub use field::ResidueField;
pub use frobenius::Frobenius;
pub use plan::Plan;

use super::tape::Tape;
use super::{Executor, Form};
use crate::arch::residues::{Format, Memory};
use crate::field::ring::Flat;
use crate::field::{PrimeBase, TowerField};
use crate::formulas::Formula;
use crate::support::cache::{LazyTable, cached, cached_in_turn};
use alloc::{vec, vec::Vec};
use core::{cell::RefCell, ops::Range};

/// It holds the memory in which plans run.
pub struct Residues {
    format: Format,
    memory: RefCell<Memory>,
}

impl Default for Residues {
    fn default() -> Self {
        Self { format: Format::current(), memory: RefCell::default() }
    }
}

/// Coefficients in order, each at rest: its residues are normal, and its value within a bound.
#[derive(Clone)]
pub struct Value {
    format: Format,
    /// They are only ever copied, and aligned memory is slow to allocate.
    words: Vec<u64>,
}

impl Value {
    #[inline(never)]
    fn element<P: PrimeBase>(&self, field: &ResidueField, index: usize) -> P {
        let mut element = P::ZERO;
        field.leave(&self.words[index * field.words..], element.limbs_mut());
        element
    }

    /// Replaces the coefficients from the index `first` up.
    #[inline(never)]
    fn set<P: PrimeBase>(&mut self, first: usize, elements: &[&[u64]], memory: &mut Memory) {
        let field = ResidueField::of::<P>(self.format);
        field.enter(elements, &mut self.words[first * field.words..], memory);
    }
}

/// The plan of `F`.
#[inline]
pub fn plan<P: PrimeBase, F: Formula>(format: Format) -> &'static Plan {
    fn compile<P: PrimeBase, F: Formula>(format: Format) -> Plan {
        #[cfg(feature = "testing")]
        super::audit::note::<P, F, _>(plan::<P, F> as super::audit::InResidues);
        Plan::compile(&Tape::run::<F>, ResidueField::of::<P>(format))
    }

    match format {
        Format::Doubles => cached_in_turn(|| compile::<P, F>(Format::Doubles)),
        Format::Integers => cached_in_turn(|| compile::<P, F>(Format::Integers)),
    }
}

impl<P: PrimeBase> Executor<P> for Residues {
    type Base = P;
    type Value<T: Flat<Base = P>> = Value;
    type Word = P;
    const FORM: Form = Form::Residues;
    const JOBS: usize = 1;
    const ZERO_WORD: P = P::ZERO;

    fn load<S: Flat<Base = P>, T: Flat<Base = P>>(&self, source: impl Fn(usize) -> S) -> Value {
        let (source, mut value) = (source(0), Executor::<P>::zeros::<S>(self));
        let elements: Vec<_> = source.coefficients().map(P::limbs).collect();
        value.set::<P>(0, &elements, &mut self.memory.borrow_mut());
        value
    }

    fn store<S: Flat<Base = P>, T: Flat<Base = P>>(&self, value: &Value) -> Vec<S> {
        let field = ResidueField::of::<P>(value.format);
        vec![S::from_fn(|i| value.element(field, i))]
    }

    #[inline]
    fn zeros<T: Flat<Base = P>>(&self) -> Value {
        let words = match T::DEGREE {
            0 => Vec::new(),
            degree => vec![0; degree * ResidueField::of::<P>(self.format).words],
        };
        Value { format: self.format, words }
    }

    #[inline]
    fn run<F: Formula>(&self, shared: &mut Value, own: &mut Value, operand: &Value) {
        let memory = &mut self.memory.borrow_mut();
        plan::<P, F>(self.format).run(memory, [&mut shared.words, &mut own.words], &operand.words);
    }

    fn repeat<F: Formula>(&self, value: &mut Value, count: usize) {
        if count > 0 {
            let plan = plan::<P, F>(self.format);
            let mirrored =
                cached(|| LazyTable::new(2)).get(self.format as usize, || plan.mirrored());
            Plan::repeat([plan, mirrored], &mut self.memory.borrow_mut(), &mut value.words, count);
        }
    }

    fn frobenius<F: TowerField<Prime = P>, T>(&self, value: &Value, power: usize) -> Value {
        let mut image = value.clone();
        Frobenius::of::<F>(power, self.format)
            .apply(&mut self.memory.borrow_mut(), &mut image.words);
        image
    }

    fn read_job<T>(value: &Value, _: usize, first: usize, words: &mut [P]) {
        let field = ResidueField::of::<P>(value.format);
        (first..).zip(words).for_each(|(i, word)| *word = value.element(field, i));
    }

    fn write_job<T>(value: &mut Value, _: usize, first: usize, words: &[P]) {
        value.set::<P>(
            first,
            &words.iter().map(P::limbs).collect::<Vec<_>>(),
            &mut Memory::default(),
        );
    }

    fn negated(word: &P) -> P {
        word.negated()
    }

    fn zero_mask<T>(value: &Value, mut coefficients: Range<usize>) -> u8 {
        let field = ResidueField::of::<P>(value.format);
        coefficients.all(|i| value.element::<P>(field, i).is_zero()).into()
    }
}
