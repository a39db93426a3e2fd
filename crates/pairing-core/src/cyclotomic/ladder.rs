//! A power that tests membership in GT on the way, with one run of squarings for both.
//!
//! A curve's relation raises an element to the seed, or to something as long, and may raise the
//! result again. Taken from the lowest bit up, those powers pass through every `2^i`-th power of
//! their bases. These span about one part of a split exponent, so if the relation holds, the power
//! is a product of them, which Yao's method gathers in a bucket for each digit and part.

use super::Chain;
use crate::curve::{Additive, Curve, Cyclotomic, Module, Operator, module_operators};
use crate::field::ring::Flat;
use crate::formulas::target_field::TargetField;
use crate::support::cache::cached;
use crate::support::int::Int;
use crate::support::limbs::bit_length;
use crate::support::wnaf::{Term, interleaved_digits, sort_by_position};
use alloc::{vec, vec::Vec};
use ark_ff::{AdditiveGroup, Field, One, PrimeField};
use core::cell::{Cell, RefCell};
use core::marker::PhantomData;
use num_bigint::{BigInt, BigUint, Sign};
use num_integer::Integer;

/// The buckets of each part, for the odd digits below twice as much. Each one in use costs a
/// Frobenius map, so parts of only a few digits have few.
fn width<C: Curve>() -> usize {
    if C::LATTICES.gt.part_bits < 20 { 2 } else { 8 }
}

/// A module whose long multiples are left to a function.
#[derive(Clone, Copy)]
struct Diverted<'a, M>(M, &'a dyn Fn(M, Int) -> M);

module_operators!([M: Module] Diverted<'_, M>);

impl<M: Module> Module for Diverted<'_, M> {
    fn sum(&self, other: &Self) -> Self {
        Self(self.0 + other.0, self.1)
    }

    fn multiple(&self, k: Int) -> Self {
        let is_long = bit_length(&k.magnitude()) > 4;
        Self(if is_long { self.1(self.0, k) } else { self.0 * k }, self.1)
    }

    fn endo(&self, power: usize) -> Self {
        Self(self.0.endo(power), self.1)
    }
}

/// The first long powers of a relation, as far as each raises the result of the one before.
struct Ladder<Fr> {
    /// The exponent of each rung.
    radices: Vec<BigInt>,
    /// In GT, the element is this power of the base of the first rung.
    scale: Fr,
}

fn ladder<C: Curve>() -> &'static Ladder<C::Fr> {
    fn residue<F: PrimeField>(x: &BigInt) -> F {
        let magnitude = F::from(x.magnitude().clone());
        if x.sign() == Sign::Minus { -magnitude } else { magnitude }
    }

    cached(|| {
        let p = C::Fr::from(Into::<BigUint>::into(C::Fq::MODULUS));
        let powers = RefCell::new(Vec::new());
        let record = |base: Operator, k: Int| {
            let horner = |sum, c| sum * p + residue::<C::Fr>(c);
            let logarithm = base.coefficients().iter().rev().fold(C::Fr::ZERO, horner);
            powers.borrow_mut().push((logarithm, BigInt::from(k)));
            base * k
        };
        C::gt_relation(Diverted(Operator::identity(C::TargetField::DEGREE), &record));
        let powers = powers.into_inner();
        let mut runs = powers.chunk_by(|(a, k), (b, _)| *a * residue::<C::Fr>(k) == *b);
        let rungs = runs.next().expect("a relation has a long power");
        let has_signs = C::TargetField::HAS_CHEAP_INVERSE;
        assert!(
            has_signs || rungs.iter().all(|(_, k)| k.sign() == Sign::Plus),
            "a negative power needs a cheap inverse"
        );
        Ladder {
            radices: rungs.iter().map(|(_, k)| k.clone()).collect(),
            scale: rungs[0].0.inverse().expect("a relation does not raise 1"),
        }
    })
}

/// `f^exponent` if the relation holds of `f`, and a mark that it does not otherwise.
pub(super) struct TestedPower<C> {
    /// For each rung, the digits of every part. The entry `part width + i` is for `2i + 1`.
    digits: Vec<Vec<Term>>,
    /// Set by a run on an element that is outside GT, whose result is then of no use.
    pub failed: Cell<bool>,
    curve: PhantomData<C>,
}

impl<C: Curve> TestedPower<C> {
    pub fn new(exponent: C::Fr) -> Self {
        let Ladder { radices, scale } = ladder::<C>();
        let mut parts = C::LATTICES.gt.split((exponent * scale).into_bigint().as_ref());
        let recoded = |parts: &[Int]| digits::<C>(parts, width::<C>());
        let mut digits = Vec::new();
        for radix in &radices[..radices.len() - 1] {
            let remainder = |part: &mut Int| {
                let (quotient, remainder) = BigInt::from(*part).div_rem(radix);
                *part = (&quotient).into();
                Int::from(&remainder)
            };
            digits.push(recoded(&parts.iter_mut().map(remainder).collect::<Vec<_>>()));
        }
        digits.push(recoded(&parts));
        Self { digits, failed: Cell::new(false), curve: PhantomData }
    }

    /// About how many squarings and how many products a run takes.
    pub fn steps(&self) -> (usize, usize) {
        let of_relation = ladder::<C>().radices.iter().map(|k| digits::<C>(&[k.into()], 1).len());
        let products: usize = self.digits.iter().map(Vec::len).chain(of_relation).sum();
        (C::LATTICES.gt.part_bits, products + width::<C>())
    }
}

fn digits<C: Curve>(parts: &[Int], entries: usize) -> Vec<Term> {
    interleaved_digits(parts, entries, C::TargetField::HAS_CHEAP_INVERSE)
}

impl<C: Curve> Chain<C::TargetField> for TestedPower<C> {
    fn apply<G: Cyclotomic<Field = C::TargetField>>(&self, f: G) -> G {
        let one = || f.in_same_form(&C::TargetField::ONE);
        let width = width::<C>();
        // One more bucket gathers the power that the relation asks for.
        let spare = C::LATTICES.gt.dimension() * width;
        let state = RefCell::new((self.digits.iter(), vec![None; spare + 1]));
        let climb = |base: Additive<G>, k: Int| {
            let (rungs, buckets) = &mut *state.borrow_mut();
            let Some(of_exponent) = rungs.next() else { return base * k };
            let mut terms = digits::<C>(&[k], 1);
            terms.iter_mut().for_each(|term| term.entry = spare);
            terms.extend(of_exponent);
            sort_by_position(&mut terms);
            base.0.scatter(&terms, buckets);
            Additive(buckets[spare].take().unwrap_or_else(one))
        };
        let Diverted(Additive(image), _) = C::gt_relation(Diverted(Additive(f), &climb));
        self.failed.set(!image.value().is_one());

        let (_, buckets) = state.into_inner();
        let times = |a: Option<G>, b: Option<G>| a.into_iter().chain(b).reduce(G::mul);
        let of_digit = |i: usize| {
            let parts = buckets[i..spare].iter().step_by(width).enumerate();
            let image = |(part, x): (usize, &Option<G>)| match part {
                0 => *x,
                _ => x.map(|x| x.frobenius(part)),
            };
            parts.filter_map(image).reduce(G::mul)
        };
        // Digit `2i + 1` enters `i` of the running products.
        let (mut running, mut total) = (None, None);
        for i in (1..width).rev() {
            running = times(running, of_digit(i));
            total = times(total, running);
        }
        times(total.map(|x| x.square()), times(running, of_digit(0))).unwrap_or_else(one)
    }
}
