//! Elements of the cyclotomic subgroup as chains use them, on any executor.

use super::compressed::{Shape, Value, repeated_squares, squares_in_lanes};
use crate::curve::Cyclotomic;
use crate::exec::{Arena, Dispatcher, Executor, Form, Serial, Task, Work};
use crate::field::ring::Ring;
use crate::field::tower::orbit_product;
use crate::field::{ConstantTime, Timing, VariableTime};
use crate::formulas::formula;
use crate::formulas::target_field::{CyclotomicOps, TargetField};
use crate::support::wnaf::{Term, cheapest_digits, odd_digits, odd_multiples, walk_by_runs};
use alloc::{rc::Rc, vec::Vec};
use core::{marker::PhantomData, ops::Mul};

/// A computation on cyclotomic elements in any form.
pub trait Chain<F: TargetField> {
    fn apply<G: Cyclotomic<Field = F>>(&self, f: G) -> G;
}

/// Runs `chain` on `f`, in the fastest form that the back end has.
#[inline(never)]
pub fn run<F: TargetField>(chain: &impl Chain<F>, f: &F) -> F {
    struct Applied<'a, K, F>(&'a K, &'a F);

    impl<K: Chain<F>, F: TargetField> Task<F::Prime> for Applied<'_, K, F> {
        const WORK: Work = Work::Powers { degree: F::DEGREE };
        type Output = F;

        fn run<E: Executor<F::Prime>>(&self) -> F {
            run_on::<F, E, VariableTime>(self.0, self.1)
        }
    }

    Dispatcher::current().run(&Applied(chain, f), 1)
}

/// [`run`], with no branch on `f`.
pub fn run_ct<F: TargetField>(chain: &impl Chain<F>, f: &F) -> F {
    run_on::<F, Serial, ConstantTime>(chain, f)
}

#[inline]
fn run_on<F: TargetField, E: Executor<F::Prime>, T: Timing>(chain: &impl Chain<F>, f: &F) -> F {
    let arena = Arena::default();
    chain.apply(Element::<F, E, T>::new(&arena, f)).value()
}

formula! {
    Square<F: TargetField>(f: &mut F::CyclotomicOver<B>) {
        *f = f.cyclotomic_squared();
    }
}

formula! {
    Multiply<F: TargetField>(f: &mut F::CyclotomicOver<B>, other: &F::CyclotomicOver<B>) {
        *f = f.times(other);
    }
}

formula! {
    Invert<F: TargetField>(f: &mut F::CyclotomicOver<B>) {
        *f = f.inverse_by_formula().unwrap_or(*f);
    }
}

struct Element<'a, F: TargetField, E: Executor<F::Prime>, T: Timing> {
    arena: &'a Arena<E, Value<F, E>>,
    index: usize,
    timing: PhantomData<T>,
}

impl<F: TargetField, E: Executor<F::Prime>, T: Timing> Copy for Element<'_, F, E, T> {}

impl<F: TargetField, E: Executor<F::Prime>, T: Timing> Clone for Element<'_, F, E, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<'a, F: TargetField, E: Executor<F::Prime>, T: Timing> Element<'a, F, E, T> {
    #[inline(never)]
    fn new(arena: &'a Arena<E, Value<F, E>>, value: &F) -> Self {
        let index = arena.keep(Rc::new(arena.executor.load(|_| *value)));
        Self { arena, index, timing: PhantomData }
    }

    fn derive(&self, change: impl FnOnce(&E, &mut Value<F, E>)) -> Self {
        Self { index: self.arena.derive(self.index, change), ..*self }
    }

    /// The powers by `2^position`, for increasing positions.
    fn squares(&self, positions: &[usize]) -> Vec<Self> {
        let Self { arena, index, .. } = *self;
        if const { !matches!(E::FORM, Form::Serial) }
            && let Some(squares) =
                squares_in_lanes::<F, E>(&arena.executor, &arena.get(index), positions)
        {
            let kept = |square| Self { index: arena.keep(Rc::new(square)), ..*self };
            return squares.into_iter().map(kept).collect();
        }
        let squares = repeated_squares::<F, T>(&self.value(), positions);
        squares.iter().map(|square| self.in_same_form(square)).collect()
    }

    /// For a sparse exponent, squares in compressed form up to the digit where that pays best.
    fn sparse_power(&self, exponent: &[u64]) -> Option<Self> {
        const MOST_DIGITS: usize = 8;
        // The costs of Karabina's decompression, in units of what one compressed squaring saves.
        const INVERSION: usize = 6;
        const DECOMPRESSION: usize = 4;

        let terms = odd_digits(exponent, 1, true);
        // The digit at position 0 needs no decompression.
        let unsquared = terms.first().filter(|term| term.position == 0).map(|_| *self);
        let cost = |i: usize| INVERSION + DECOMPRESSION * (i + usize::from(unsquared.is_none()));
        let saving = |i: usize| terms[i].position.saturating_sub(cost(i));
        let best = (0..terms.len()).max_by_key(|&i| saving(i));
        let split = best.filter(|&i| terms.len() <= MOST_DIGITS && saving(i) > 0)?;
        let positions: Vec<_> =
            terms[..=split].iter().map(|term| term.position).filter(|&at| at > 0).collect();
        let table: Vec<_> = unsquared.into_iter().chain(self.squares(&positions)).collect();
        let rebased = |(i, term): (usize, &Term)| Term {
            position: term.position.saturating_sub(terms[split].position),
            entry: i.min(split),
            negative: term.negative,
        };
        Some(self.product_of(&terms.iter().enumerate().map(rebased).collect::<Vec<_>>(), &table))
    }
}

impl<F: TargetField, E: Executor<F::Prime>, T: Timing> Mul for Element<'_, F, E, T> {
    type Output = Self;

    #[inline(never)]
    fn mul(self, other: Self) -> Self {
        self.derive(|executor, f| executor.combine::<Multiply<F>>(f, &self.arena.get(other.index)))
    }
}

impl<F: TargetField, E: Executor<F::Prime>, T: Timing> Cyclotomic for Element<'_, F, E, T> {
    type Field = F;

    fn in_same_form(&self, value: &F) -> Self {
        Self::new(self.arena, value)
    }

    #[inline(never)]
    fn value(&self) -> F {
        self.arena.executor.store::<F, Shape<F, E>>(&self.arena.get(self.index))[0]
    }

    #[inline(never)]
    fn square(&self) -> Self {
        self.derive(E::update::<Square<F>>)
    }

    #[inline(never)]
    fn frobenius(&self, power: usize) -> Self {
        let image =
            self.arena.executor.frobenius::<F, Shape<F, E>>(&self.arena.get(self.index), power);
        Self { index: self.arena.keep(Rc::new(image)), ..*self }
    }

    #[inline(never)]
    fn inverse(&self) -> Self {
        if const { F::HAS_INVERSE_FORMULA } {
            return self.derive(E::update::<Invert<F>>);
        }
        orbit_product(&self.frobenius(1), F::DEGREE - 1, &Self::frobenius, &|a, b| *a * *b)
    }

    #[inline(never)]
    fn pow_limbs(&self, exponent: &[u64]) -> Self {
        if const { F::COMPRESSES }
            && let Some(power) = self.sparse_power(exponent)
        {
            return power;
        }
        let (terms, entries) = cheapest_digits(exponent, F::HAS_CHEAP_INVERSE);
        self.product_of(&terms, &odd_multiples(*self, entries, Self::square, |a, b| *a * *b))
    }

    #[inline(never)]
    fn product_of(&self, terms: &[Term], table: &[Self]) -> Self {
        let executor = &self.arena.executor;
        let factor = |term: &Term| {
            let mut entry = self.arena.get(table[term.entry].index);
            // Digits are signed only where inverses are cheap.
            if term.negative {
                executor.update::<Invert<F>>(Rc::make_mut(&mut entry));
            }
            entry
        };
        let product = walk_by_runs(
            terms,
            factor,
            |f, count| executor.repeat::<Square<F>>(Rc::make_mut(f), count),
            |f, term| executor.combine::<Multiply<F>>(Rc::make_mut(f), &factor(term)),
        );
        match product {
            Some(product) => Self { index: self.arena.keep(product), ..*self },
            None => self.in_same_form(&F::ONE),
        }
    }

    #[inline(never)]
    fn scatter(&self, terms: &[Term], buckets: &mut [Option<Self>]) {
        let (arena, executor) = (self.arena, &self.arena.executor);
        let mut values: Vec<_> = buckets.iter().map(|x| x.map(|x| arena.get(x.index))).collect();
        let (mut power, mut position, mut negative) = (arena.get(self.index), 0, false);
        for term in terms {
            let f = Rc::make_mut(&mut power);
            executor.repeat::<Square<F>>(f, term.position - position);
            if term.negative != negative {
                executor.update::<Invert<F>>(f);
            }
            (position, negative) = (term.position, term.negative);
            match &mut values[term.entry] {
                Some(value) => executor.combine::<Multiply<F>>(Rc::make_mut(value), f),
                empty => *empty = Some(power.clone()),
            }
        }
        for (bucket, value) in buckets.iter_mut().zip(values) {
            *bucket = value.map(|value| Self { index: arena.keep(value), ..*self });
        }
    }
}
