//! Merges equations under random weights.
//!
//! Write the error of equation `i`, left side minus right, as `e_i` in GT, which has prime order.
//! If some `e_j` with `j > 0` is not zero, then whatever the other weights are, at most one of the
//! 2^128 values of `w_j` makes `sum w_i e_i` vanish. If only `e_0` is not zero, the sum is `e_0`,
//! so the first weight can be 1 (the small-exponent test of Bellare, Garay and Rabin, 1998).

use super::Equation;
use crate::exec::MOST_JOBS;
use crate::formulas::target_field::TargetField;
use crate::gt;
use crate::pairing::PairingEngine;
use crate::support::threads;
use alloc::collections::BTreeMap;
use alloc::{vec, vec::Vec};
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ec::{AffineRepr, CurveGroup, VariableBaseMSM};
use ark_ff::{One, Zero};
use ark_std::rand::{CryptoRng, Rng, RngCore};
use core::fmt;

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

    fn index_of(&mut self, key: K, value: impl FnOnce() -> V) -> usize {
        *self.indices.entry(key).or_insert_with(|| {
            self.values.push(value());
            self.values.len() - 1
        })
    }
}

/// The weighted sum of some equations' errors. It is `None` if a Miller value is zero or a right
/// side is not cyclotomic, which only a value outside its subgroup can cause.
type Error<E> = Option<PairingOutput<E>>;

/// The index of an equation, and its weight.
pub(super) type Weighted<E> = (usize, <E as Pairing>::ScalarField);

/// One more pair in each equation, whose points of G1 the accumulator does not keep.
pub(super) struct SharedPair<'a, E: Pairing> {
    /// The weighted sum of those points, for a group of equations.
    pub g1: &'a dyn Fn(&[Weighted<E>]) -> E::G1,
    /// The point of G2, as [`Accumulator::keep`] numbered it.
    pub g2: usize,
}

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
            let q = self.g2.index_of(q.point().xy(), || q.for_one_batch());
            (scalar, self.g1.index_of(p.xy(), || p), q)
        });
        let pairs = pairs.collect();
        let target = self.targets.index_of(equation.target.0, || equation.target);
        self.equations.push(Indexed { pairs, target });
        self.equations.len() - 1
    }

    /// The index of `q` among the distinct points of G2.
    pub(super) fn keep(&mut self, q: &E::G2Prepared) -> usize {
        self.g2.index_of(q.point().xy(), || q.clone().for_one_batch())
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
        self.verify_with(None, rng)
    }

    pub(super) fn verify_with(
        &self,
        shared: Option<&SharedPair<'_, E>>,
        rng: &mut dyn RngCore,
    ) -> Result<(), Rejection> {
        let error = self.error(&self.weighted(rng)?, shared);
        vanishes(&error).then_some(()).ok_or(Rejection::FalseEquation)
    }

    /// The indices of the false equations, in ascending order.
    ///
    /// It tests groups of equations in a random order, and halves each group that fails. Groups
    /// grow while few equations prove false, and shrink to one equation when many do. So if all are
    /// true it costs what [`verify`](Self::verify) does and `log8(n) + 1` final exponentiations, and
    /// if all are false, what checking each alone does. It never names a true equation, and misses
    /// a false one with probability at most `n` 2^-128.
    ///
    /// # Errors
    /// If there is no equation, or if one has no pairs.
    pub fn false_equations(
        &self,
        rng: &mut (impl RngCore + CryptoRng),
    ) -> Result<Vec<usize>, Rejection> {
        self.false_equations_with(None, rng)
    }

    pub(super) fn false_equations_with(
        &self,
        shared: Option<&SharedPair<'_, E>>,
        rng: &mut dyn RngCore,
    ) -> Result<Vec<usize>, Rejection> {
        let mut equations = self.weighted(rng)?;
        // Whoever chose the equations must not know which share a group.
        for i in 1..equations.len() {
            equations.swap(i, (rng.next_u64() % (i as u64 + 1)) as usize);
        }
        let (mut found, mut tested) = (Vec::new(), 0);
        while tested < equations.len() {
            // At the rate seen so far, a group holds half a false equation.
            let size = tested.checked_div(2 * found.len()).unwrap_or(8 * tested);
            let group = &equations[tested..][..size.clamp(1, equations.len() - tested)];
            match group {
                &[(index, _)] => self.bisect(&[(index, One::one())], shared, &mut found),
                _ => self.bisect(group, shared, &mut found),
            }
            tested += group.len();
        }
        found.sort_unstable();
        Ok(found)
    }

    /// A weight in `1..=2^128` for each equation. None is zero, so one equation is judged exactly.
    fn weighted(&self, rng: &mut dyn RngCore) -> Result<Vec<Weighted<E>>, Rejection> {
        if self.is_empty() {
            return Err(Rejection::EmptyBatch);
        }
        if let Some(index) = self.equations.iter().position(|equation| equation.pairs.is_empty()) {
            return Err(Rejection::EmptyEquation(index));
        }
        let draws = (0..self.len()).map(|i| if i == 0 { 0 } else { rng.r#gen::<u128>() });
        Ok(draws
            .map(|draw| E::ScalarField::from(draw) + E::ScalarField::one())
            .enumerate()
            .collect())
    }

    /// Adds the false equations of `group` to `found`.
    fn bisect(
        &self,
        group: &[Weighted<E>],
        shared: Option<&SharedPair<'_, E>>,
        found: &mut Vec<usize>,
    ) {
        let mut suspects = vec![(group, self.error(group, shared))];
        while let Some((group, error)) = suspects.pop() {
            if vanishes(&error) {
                continue;
            }
            if let &[(index, _)] = group {
                found.push(index);
                continue;
            }
            let (first, second) = group.split_at(group.len() / 2);
            let of_first = self.error(first, shared);
            // The weights stay the same, so the other half's error is the difference.
            let of_second = match (error, of_first) {
                (Some(whole), Some(part)) => Some(whole - part),
                _ => self.error(second, shared),
            };
            suspects.extend([(second, of_second), (first, of_first)]);
        }
    }

    #[inline(never)]
    fn error(&self, group: &[Weighted<E>], shared: Option<&SharedPair<'_, E>>) -> Error<E> {
        let mut by_g2 = BTreeMap::<usize, BTreeMap<usize, E::ScalarField>>::new();
        let mut by_target = BTreeMap::<usize, E::ScalarField>::new();
        for (index, weight) in group {
            let equation = &self.equations[*index];
            for &(scalar, p, q) in &equation.pairs {
                *by_g2.entry(q).or_default().entry(p).or_default() += scalar * weight;
            }
            *by_target.entry(equation.target).or_default() += weight;
        }
        if let Some(shared) = shared {
            by_g2.entry(shared.g2).or_default();
        }

        let terms: Vec<_> = by_g2.values().collect();
        let sums = |terms: &[&_]| terms.iter().map(|terms| self.g1_sum(terms)).collect::<Vec<_>>();
        let mut sums = threads::map_chunks(&terms, MOST_JOBS, &sums).concat();
        if let Some(shared) = shared {
            sums[by_g2.range(..shared.g2).count()] += (shared.g1)(group);
        }
        let sums = E::G1::normalize_batch(&sums);
        let g2 = by_g2.keys().map(|&q| self.g2.values[q].for_one_loop());
        let left = E::final_exponentiation(E::multi_miller_loop(sums, g2))?;
        let right = by_target.iter().map(|(&target, weight)| (self.targets.values[target], weight));
        right.filter(|(target, _)| !target.is_zero()).try_fold(left, |error, (target, weight)| {
            let power = || if weight.is_one() { target } else { gt::pow(&target, weight) };
            target.0.is_cyclotomic().then(|| error - power())
        })
    }

    fn g1_sum(&self, terms: &BTreeMap<usize, E::ScalarField>) -> E::G1 {
        let (points, scalars): (Vec<_>, Vec<_>) =
            terms.iter().map(|(&p, &scalar)| (self.g1.values[p], scalar)).unzip();
        match (&points[..], &scalars[..]) {
            (&[point], &[scalar]) if scalar.is_one() => point.into(),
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
