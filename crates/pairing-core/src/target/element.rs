//! Elements of the cyclotomic subgroup as chains use them, serial or packed across the lanes.

use super::{Target, TargetField};
use crate::Int;
use crate::executor::{self, Executor, Formula, formula, plan};
use crate::fp::PrimeBase;
use crate::lanes::{self, Octets};
use crate::packed::{Machine, pack_vector, unpack, vectors};
use crate::recode::{Term, cheapest_digits, odd_digits, odd_multiples, walk};
use crate::ring::Ring;
use alloc::vec::Vec;
use ark_ff::Field;
use core::{array::from_fn, ops::Mul};

/// An element of the cyclotomic subgroup. Every operation is variable-time.
pub trait Cyclotomic: Copy + Mul<Output = Self> {
    type Field: TargetField;

    /// `value`, in the form that `self` has.
    fn sibling(&self, value: &Self::Field) -> Self;
    fn value(&self) -> Self::Field;
    fn square_in_place(&mut self);
    fn multiply(&mut self, other: &Self);
    fn inverse(&self) -> Self;

    fn square(&self) -> Self {
        let mut square = *self;
        square.square_in_place();
        square
    }

    /// The power by `p^power`.
    fn frobenius(&self, power: usize) -> Self {
        self.sibling(&self.value().frobenius_map(power))
    }

    fn pow(&self, exponent: impl Into<Int>) -> Self {
        let exponent = exponent.into();
        let power = self.pow_limbs(&exponent.magnitude());
        if exponent.is_negative() { power.inverse() } else { power }
    }

    fn pow_limbs(&self, exponent: &[u64]) -> Self {
        windowed_power(self, exponent)
    }

    /// `self, self^3, self^5, ...`
    fn odd_powers(&self, entries: usize) -> Vec<Self> {
        odd_multiples(*self, entries, Self::square, |a, b| *a * *b)
    }

    /// The product that `terms` describe over `table`; `self` gives the form of an empty one.
    #[inline(never)]
    fn product_of(&self, terms: &[Term], table: &[Self]) -> Self {
        let start = |term: &Term| {
            if term.negative { table[term.entry].inverse() } else { table[term.entry] }
        };
        let multiply = |product: &mut Self, term: &Term| match term.negative {
            true => product.multiply(&table[term.entry].inverse()),
            false => product.multiply(&table[term.entry]),
        };
        walk(terms, start, Self::square_in_place, multiply)
            .unwrap_or_else(|| self.sibling(&Field::ONE))
    }
}

#[inline(never)]
fn windowed_power<G: Cyclotomic>(f: &G, exponent: &[u64]) -> G {
    let (terms, entries) = cheapest_digits(exponent, G::Field::HAS_CHEAP_INVERSE);
    f.product_of(&terms, &f.odd_powers(entries))
}

/// A computation that runs on either form of element.
pub trait Task<F: TargetField> {
    fn run<G: Cyclotomic<Field = F>>(&self, f: G) -> G;
}

/// Runs `task` on `f`, in the fastest form that the back end has.
#[inline(never)]
pub fn run<F: TargetField>(task: &impl Task<F>, f: &F) -> F {
    if lanes::enabled() {
        let machine = Machine::default();
        task.run(Packed::new(&machine, f)).value()
    } else {
        task.run(Serial(*f)).0
    }
}

#[derive(Clone, Copy)]
struct Serial<F>(F);

impl<F: TargetField> Mul for Serial<F> {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self(self.0.times(&other.0))
    }
}

impl<F: TargetField> Cyclotomic for Serial<F> {
    type Field = F;

    fn sibling(&self, value: &F) -> Self {
        Self(*value)
    }

    fn value(&self) -> F {
        self.0
    }

    #[inline]
    fn square_in_place(&mut self) {
        self.0 = self.0.cyclotomic_squared();
    }

    #[inline]
    fn multiply(&mut self, other: &Self) {
        self.0 = self.0.times(&other.0);
    }

    fn inverse(&self) -> Self {
        Self(self.0.unitary_inverse())
    }

    fn pow_limbs(&self, exponent: &[u64]) -> Self {
        sparse_power(self, &executor::Serial, exponent, Costs { inversion: 6, decompression: 4 })
    }
}

/// In units of what one compressed squaring saves.
struct Costs {
    inversion: usize,
    decompression: usize,
}

/// For a sparse exponent, squares in compressed form up to the digit where that pays best.
#[inline(never)]
fn sparse_power<G: Cyclotomic, E: Executor<Prime<G::Field>>>(
    f: &G,
    executor: &E,
    exponent: &[u64],
    costs: Costs,
) -> G {
    const MOST_DIGITS: usize = 8;

    let terms = odd_digits(exponent, 1, true);
    // The digit at position 0 needs no decompression.
    let unsquared = terms.first().filter(|term| term.position == 0).map(|_| *f);
    let cost =
        |i: usize| costs.inversion + costs.decompression * (i + usize::from(unsquared.is_none()));
    let saving = |i: usize| terms[i].position.saturating_sub(cost(i));
    let best = (0..terms.len()).max_by_key(|&i| saving(i));
    let Some(split) =
        best.filter(|&i| G::Field::COMPRESSES && terms.len() <= MOST_DIGITS && saving(i) > 0)
    else {
        return windowed_power(f, exponent);
    };
    let positions: Vec<_> =
        terms[..=split].iter().map(|term| term.position).filter(|&at| at > 0).collect();
    let squares = f.value().repeated_squares(executor, &positions);
    let table: Vec<_> =
        unsquared.into_iter().chain(squares.iter().map(|square| f.sibling(square))).collect();
    let rebased = |(i, term): (usize, &Term)| Term {
        position: term.position.saturating_sub(terms[split].position),
        entry: i.min(split),
        negative: term.negative,
    };
    f.product_of(&terms.iter().enumerate().map(rebased).collect::<Vec<_>>(), &table)
}

formula! {
    Square<F: TargetField>(f: F::Lifted<B>, _: [B; 0], _: [B; 0]) {
        *f = f.cyclotomic_squared();
    }
}

formula! {
    Multiply<F: TargetField>(f: F::Lifted<B>, _: [B; 0], other: F::Lifted<B>) {
        *f = f.times(other);
    }
}

formula! {
    Conjugate<F: TargetField>(f: F::Lifted<B>, _: [B; 0], _: [B; 0]) {
        *f = f.cheap_inverse().unwrap_or(*f);
    }
}

type Prime<F> = <F as crate::tower::TowerField>::Prime;
type Octet<F> = <Prime<F> as PrimeBase>::Octet;

/// Enough for the largest embedding degree, 24.
const MOST_VECTORS: usize = 3;

#[derive(Clone, Copy)]
struct Packed<'m, F: TargetField> {
    vectors: [Octet<F>; MOST_VECTORS],
    machine: &'m Machine<Octet<F>>,
}

impl<'m, F: TargetField> Packed<'m, F> {
    #[inline(never)]
    fn new(machine: &'m Machine<Octet<F>>, value: &F) -> Self {
        const { assert!(vectors::<F>() <= MOST_VECTORS) };
        Self {
            vectors: from_fn(
                |i| if i < vectors::<F>() { pack_vector(value, i) } else { Octets::ZERO },
            ),
            machine,
        }
    }

    #[inline]
    fn apply<S: Formula>(&mut self, operand: &[Octet<F>]) {
        self.machine.run(plan::<F::Prime, S>(), &mut [&mut self.vectors, &mut []], &[operand]);
    }
}

impl<F: TargetField> Mul for Packed<'_, F> {
    type Output = Self;

    fn mul(mut self, other: Self) -> Self {
        self.multiply(&other);
        self
    }
}

impl<F: TargetField> Cyclotomic for Packed<'_, F> {
    type Field = F;

    fn sibling(&self, value: &F) -> Self {
        Self::new(self.machine, value)
    }

    #[inline(never)]
    fn value(&self) -> F {
        unpack(&self.vectors)
    }

    fn square_in_place(&mut self) {
        self.apply::<Square<F>>(&[]);
    }

    fn multiply(&mut self, other: &Self) {
        self.apply::<Multiply<F>>(&other.vectors);
    }

    /// Decompression is serial, so it costs more here; and one vector cannot get any shorter.
    fn pow_limbs(&self, exponent: &[u64]) -> Self {
        if vectors::<F>() == 1 {
            return windowed_power(self, exponent);
        }
        sparse_power(self, self.machine, exponent, Costs { inversion: 7, decompression: 8 })
    }

    #[inline(never)]
    fn inverse(&self) -> Self {
        if !F::HAS_CHEAP_INVERSE {
            let map = |x: &Self, power| x.frobenius(power);
            return crate::tower::orbit_product(
                &self.frobenius(1),
                F::DEGREE - 1,
                &map,
                &|a, b| *a * *b,
            );
        }
        let mut inverse = *self;
        inverse.apply::<Conjugate<F>>(&[]);
        inverse
    }
}
