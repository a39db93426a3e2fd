//! Merges equations under random weights.
//!
//! Write the error of equation `i`, left side minus right, as `e_i` in GT, which has prime order.
//! If some `e_j` with `j > 0` is not zero, then whatever the other weights are, at most one of the
//! 2^128 values of `w_j` makes `sum w_i e_i` vanish. If only `e_0` is not zero, the sum is `e_0`,
//! so the first weight can be 1 (the small-exponent test of Bellare, Garay and Rabin, 1998).

use super::Equation;
use crate::gt;
use crate::pairing::PairingEngine;
use crate::support::threads;
use alloc::collections::BTreeMap;
use alloc::{vec, vec::Vec};
use ark_ec::pairing::PairingOutput;
use ark_ec::{AffineRepr, CurveGroup, VariableBaseMSM};
use ark_ff::{One, Zero};
use ark_std::rand::{CryptoRng, Rng, RngCore};
use core::{fmt, ops::Range};

/// Why a batch was not accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rejection {
    /// The batch has no equations, so it proves nothing.
    EmptyBatch,
    /// The equation with this index has no pairs, so it proves nothing.
    EmptyEquation(usize),
    /// At least one equation is false. [`Accumulator::false_equations`] finds which.
    FalseEquation,
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EmptyBatch => f.write_str("the batch has no equations"),
            Self::EmptyEquation(index) => write!(f, "equation {index} of the batch has no pairs"),
            Self::FalseEquation => f.write_str("an equation of the batch is false"),
        }
    }
}

impl core::error::Error for Rejection {}

/// A batch of pairing equations, which are verified together.
///
/// A batch with a false equation is accepted with probability at most 2^-128, provided that every
/// point and every right side lies in its subgroup. Deserialization with validation checks that;
/// the accumulator does not. A pair that contains the identity contributes 1, so a protocol that
/// forbids the identity, as a public key for instance, must refuse it first.
#[derive(Clone, Debug)]
pub struct Accumulator<E: PairingEngine> {
    g1: Distinct<Coordinates<E::G1Affine>, E::G1Affine>,
    g2: Distinct<Coordinates<E::G2Affine>, E::G2Prepared>,
    targets: Distinct<E::TargetField, PairingOutput<E>>,
    equations: Vec<Indexed<E::ScalarField>>,
}

type Coordinates<A> = Option<(<A as AffineRepr>::BaseField, <A as AffineRepr>::BaseField)>;

/// An equation, as indices into the accumulator's distinct values.
#[derive(Clone, Debug)]
struct Indexed<F> {
    /// The scalar, the G1 point and the G2 point of each pair.
    pairs: Vec<(F, usize, usize)>,
    target: usize,
}

/// Values, each kept once.
#[derive(Clone, Debug)]
struct Distinct<K, V> {
    indices: BTreeMap<K, usize>,
    values: Vec<V>,
}

impl<K: Ord, V> Distinct<K, V> {
    fn new() -> Self {
        Self { indices: BTreeMap::new(), values: Vec::new() }
    }

    fn index_of(&mut self, key: K, value: V) -> usize {
        *self.indices.entry(key).or_insert_with(|| {
            self.values.push(value);
            self.values.len() - 1
        })
    }
}

/// The weighted sum of some equations' errors. It is `None` if a Miller value is zero, which only
/// a point outside its subgroup can cause.
type Error<E> = Option<PairingOutput<E>>;

fn vanishes<E: PairingEngine>(error: &Error<E>) -> bool {
    error.as_ref().is_some_and(Zero::is_zero)
}

impl<E: PairingEngine> Accumulator<E> {
    /// An empty batch, which [`verify`](Self::verify) rejects.
    pub fn new() -> Self {
        let (g1, g2, targets) = (Distinct::new(), Distinct::new(), Distinct::new());
        Self { g1, g2, targets, equations: Vec::new() }
    }

    /// Adds an equation, and returns its index. Indices count from 0.
    pub fn push(&mut self, equation: Equation<E>) -> usize {
        let pairs = equation.pairs.into_iter().map(|(scalar, p, q)| {
            (scalar, self.g1.index_of(p.xy(), p), self.g2.index_of(q.point().xy(), q))
        });
        let pairs = pairs.collect();
        let target = self.targets.index_of(equation.target.0, equation.target);
        self.equations.push(Indexed { pairs, target });
        self.equations.len() - 1
    }

    /// The number of equations.
    pub fn len(&self) -> usize {
        self.equations.len()
    }

    /// Whether there are no equations.
    pub fn is_empty(&self) -> bool {
        self.equations.is_empty()
    }

    /// Checks every equation, with one final exponentiation.
    ///
    /// Whoever chose the equations must not be able to predict `rng`: seed it from the operating
    /// system, never from a constant.
    ///
    /// # Errors
    /// If an equation is false, if there is none, or if one has no pairs.
    pub fn verify(&self, rng: &mut (impl RngCore + CryptoRng)) -> Result<(), Rejection> {
        let error = self.error(0..self.len(), &self.weights(rng)?);
        vanishes(&error).then_some(()).ok_or(Rejection::FalseEquation)
    }

    /// The indices of the false equations, in ascending order.
    ///
    /// If all are true, this costs what [`verify`](Self::verify) does. Otherwise it halves the
    /// batch repeatedly: one false equation among `n` costs the Miller loops once more, and
    /// `log2(n)` final exponentiations. It never names a true equation, and misses a false one with
    /// probability at most `n` 2^-128.
    ///
    /// # Errors
    /// If there is no equation, or if one has no pairs.
    pub fn false_equations(
        &self,
        rng: &mut (impl RngCore + CryptoRng),
    ) -> Result<Vec<usize>, Rejection> {
        Ok(self.bisect(&self.weights(rng)?))
    }

    /// A weight in `1..=2^128` for each equation. None is zero, so one equation is judged exactly.
    fn weights(&self, rng: &mut dyn RngCore) -> Result<Vec<E::ScalarField>, Rejection> {
        if self.is_empty() {
            return Err(Rejection::EmptyBatch);
        }
        if let Some(index) = self.equations.iter().position(|equation| equation.pairs.is_empty()) {
            return Err(Rejection::EmptyEquation(index));
        }
        let draws = (0..self.len()).map(|i| if i == 0 { 0 } else { rng.r#gen::<u128>() });
        Ok(draws.map(|draw| E::ScalarField::from(draw) + E::ScalarField::one()).collect())
    }

    fn bisect(&self, weights: &[E::ScalarField]) -> Vec<usize> {
        let mut found = Vec::new();
        let mut suspects = vec![(0..self.len(), self.error(0..self.len(), weights))];
        while let Some((range, error)) = suspects.pop() {
            if vanishes(&error) {
                continue;
            }
            if range.len() == 1 {
                found.push(range.start);
                continue;
            }
            let middle = range.start + range.len() / 2;
            let low = self.error(range.start..middle, weights);
            // The weights stay the same, so the other half's error is the difference.
            let high = match (error, low) {
                (Some(whole), Some(low)) => Some(whole - low),
                _ => self.error(middle..range.end, weights),
            };
            suspects.extend([(middle..range.end, high), (range.start..middle, low)]);
        }
        found
    }

    #[inline(never)]
    fn error(&self, range: Range<usize>, weights: &[E::ScalarField]) -> Error<E> {
        let mut by_g2 = BTreeMap::<usize, BTreeMap<usize, E::ScalarField>>::new();
        let mut by_target = BTreeMap::<usize, E::ScalarField>::new();
        for (equation, weight) in self.equations[range.clone()].iter().zip(&weights[range]) {
            for &(scalar, p, q) in &equation.pairs {
                *by_g2.entry(q).or_default().entry(p).or_default() += scalar * weight;
            }
            *by_target.entry(equation.target).or_default() += weight;
        }

        let terms: Vec<_> = by_g2.values().collect();
        let sums = threads::map(terms.len(), &|i| self.g1_sum(terms[i]));
        let g2 = by_g2.keys().map(|&q| self.g2.values[q].for_one_loop());
        let left = E::final_exponentiation(E::multi_miller_loop(E::G1::normalize_batch(&sums), g2));
        let right = by_target.iter().map(|(&target, weight)| (self.targets.values[target], weight));
        let right = right.filter(|(target, _)| !target.is_zero());
        Some(right.fold(left?, |error, (target, weight)| error - gt::pow(&target, weight)))
    }

    fn g1_sum(&self, terms: &BTreeMap<usize, E::ScalarField>) -> E::G1 {
        let (points, scalars): (Vec<_>, Vec<_>) =
            terms.iter().map(|(&p, &scalar)| (self.g1.values[p], scalar)).unzip();
        match (&points[..], &scalars[..]) {
            (&[point], &[scalar]) => point * scalar,
            _ => E::G1::msm_unchecked(&points, &scalars),
        }
    }
}

impl<E: PairingEngine> Default for Accumulator<E> {
    fn default() -> Self {
        Self::new()
    }
}

impl<E: PairingEngine> Extend<Equation<E>> for Accumulator<E> {
    fn extend<I: IntoIterator<Item = Equation<E>>>(&mut self, equations: I) {
        equations.into_iter().for_each(|equation| _ = self.push(equation));
    }
}

impl<E: PairingEngine> FromIterator<Equation<E>> for Accumulator<E> {
    fn from_iter<I: IntoIterator<Item = Equation<E>>>(equations: I) -> Self {
        let mut batch = Self::new();
        batch.extend(equations);
        batch
    }
}
