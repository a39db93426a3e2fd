//! Making keys.

use crate::progress::{Callback, Step};
use crate::{Error, ProvingKey, R1cs, VerifyingKey, domain};
use ark_ec::CurveGroup;
use ark_ff::{UniformRand, Zero};
use ark_poly::EvaluationDomain;
use ark_relations::gr1cs::{ConstraintSynthesizer, SynthesisError};
use ark_std::rand::RngCore;
use pairing_core::PairingEngine;
use pairing_core::internal::{PrimeBase, batch_mul};
use zeroize::Zeroizing;

/// The logarithms of a key's points, which give the trapdoor away.
pub struct Logarithms<E: PairingEngine> {
    /// The points that they are taken to.
    pub bases: (E::G1Affine, E::G2Affine),
    /// For `a_query`, `alpha`, `beta`, `delta`, `b_g1_query`, `gamma_abc_g1`, `l_query`, `h_query`.
    in_g1: Zeroizing<Vec<E::ScalarField>>,
    /// For `b_g2_query`, `beta`, `gamma`, `delta`.
    in_g2: Zeroizing<Vec<E::ScalarField>>,
    instances: usize,
    variables: usize,
}

/// What a field of a key holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Field {
    G1Point,
    G2Point,
    G1List,
    G2List,
}

/// The fields of a key, as its file has them.
pub const FIELDS: [Field; 12] = {
    use Field::*;
    [
        G1Point, G2Point, G2Point, G2Point, G1List, G1Point, G1Point, G1List, G1List, G2List,
        G1List, G1List,
    ]
};

impl<E: PairingEngine> Logarithms<E> {
    /// It draws from `rng` as ark-groth16 does, so the two make the same keys from the same stream.
    ///
    /// # Errors
    /// If the circuit fails, or is beyond the curve's FFT limit.
    pub fn new(
        circuit: impl ConstraintSynthesizer<E::ScalarField>,
        rng: &mut dyn RngCore,
        progress: Callback<'_>,
    ) -> Result<Self, Error> {
        let system = Step::Synthesis.run(progress, |_| R1cs::from_circuit(circuit))?;
        Self::of_system(&system, rng, progress)
    }

    fn of_system(
        system: &R1cs<E::ScalarField>,
        mut rng: &mut dyn RngCore,
        progress: Callback<'_>,
    ) -> Result<Self, Error> {
        let domain = domain::with_points(system.points())?;
        let secrets = Zeroizing::new([(); 4].map(|()| E::ScalarField::rand(rng)));
        let bases = (E::G1::rand(rng).into_affine(), E::G2::rand(rng).into_affine());
        let t = Zeroizing::new(domain.sample_element_outside_domain(&mut rng));
        if secrets.iter().any(Zero::is_zero) {
            return Err(SynthesisError::DivisionByZero.into());
        }
        let (instances, variables) = (system.instances, system.variables);
        let [in_g1, in_g2] =
            Step::Polynomials.run(progress, |_| logarithms(system, &domain, &secrets, &t));
        Ok(Self { bases, in_g1, in_g2, instances, variables })
    }

    /// The logarithms of each of [`FIELDS`].
    pub fn by_field(&self) -> [&[E::ScalarField]; 12] {
        let (a_query, rest) = self.in_g1.split_at(self.variables);
        let (single, rest) = rest.split_at(3);
        let (b_g1_query, rest) = rest.split_at(self.variables);
        let (combined, h_query) = rest.split_at(self.variables);
        let (gamma_abc, l_query) = combined.split_at(self.instances);
        let (b_g2_query, in_g2) = self.in_g2.split_at(self.variables);
        let ([alpha, beta, delta], [beta_g2, gamma_g2, delta_g2]) =
            ([0, 1, 2].map(|i| &single[i..=i]), [0, 1, 2].map(|i| &in_g2[i..=i]));
        [
            alpha, beta_g2, gamma_g2, delta_g2, gamma_abc, beta, delta, a_query, b_g1_query,
            b_g2_query, h_query, l_query,
        ]
    }
}

pub(crate) fn setup<E: PairingEngine>(
    circuit: impl ConstraintSynthesizer<E::ScalarField>,
    rng: &mut dyn RngCore,
    progress: Callback<'_>,
) -> Result<ProvingKey<E>, Error> {
    Ok(key_of(Logarithms::new(circuit, rng, progress)?, progress))
}

pub(crate) fn setup_r1cs<E: PairingEngine>(
    system: &R1cs<E::ScalarField>,
    rng: &mut dyn RngCore,
    progress: Callback<'_>,
) -> Result<ProvingKey<E>, Error> {
    Ok(key_of(Logarithms::of_system(system, rng, progress)?, progress))
}

fn key_of<E: PairingEngine>(logarithms: Logarithms<E>, progress: Callback<'_>) -> ProvingKey<E> {
    let Logarithms { bases: (g1, g2), in_g1, in_g2, instances, variables } = logarithms;
    let powers = in_g1.len() - 3 * variables - 3;
    // One batch for each group, so that all its lists share a table.
    let mut g1 = Step::G1.run(progress, move |report| batch_mul(&g1, &in_g1, report));
    let h_query = split_last(&mut g1, powers);
    let l_query = split_last(&mut g1, variables - instances);
    let gamma_abc_g1 = split_last(&mut g1, instances);
    let b_g1_query = split_last(&mut g1, variables);
    let [alpha_g1, beta_g1, delta_g1] = last_three(&mut g1);
    let mut g2 = Step::G2.run(progress, move |report| batch_mul(&g2, &in_g2, report));
    let [beta_g2, gamma_g2, delta_g2] = last_three(&mut g2);
    ProvingKey {
        vk: VerifyingKey { alpha_g1, beta_g2, gamma_g2, delta_g2, gamma_abc_g1 },
        beta_g1,
        delta_g1,
        a_query: g1,
        b_g1_query,
        b_g2_query: g2,
        h_query,
        l_query,
    }
}

/// The logarithms of the key's points in G1 and in G2. No list grows past its capacity, which would
/// leave a copy behind.
fn logarithms<F: PrimeBase>(
    system: &R1cs<F>,
    domain: &domain::Domain<F>,
    [alpha, beta, gamma, delta]: &[F; 4],
    t: &F,
) -> [Zeroizing<Vec<F>>; 2] {
    let lagrange = domain::lagrange_values(domain, t);
    let [mut a, b, c] = [0, 1, 2].map(|side| system.weighted_columns(side, &lagrange));
    let of_instances = &lagrange[system.constraints.len()..system.points()];
    a.iter_mut().zip(of_instances).for_each(|(a, weight)| *a = a.plus(weight));

    let inverses = Zeroizing::new([gamma, delta].map(F::inverse_or_zero));
    let combined = (0..system.variables).map(|i| {
        let sum = beta.times(&a[i]).plus(&alpha.times(&b[i])).plus(&c[i]);
        sum.times(&inverses[usize::from(i >= system.instances)])
    });
    let first = domain.evaluate_vanishing_polynomial(*t).times(&inverses[1]);
    let powers = std::iter::successors(Some(first), |power| Some(power.times(t)));

    let mut in_g1 = Zeroizing::new(Vec::with_capacity(3 * system.variables + domain.size() + 2));
    in_g1.extend(a.iter().chain([alpha, beta, delta]).chain(b.iter()));
    in_g1.extend(combined.chain(powers.take(domain.size() - 1)));
    let mut in_g2 = Zeroizing::new(Vec::with_capacity(system.variables + 3));
    in_g2.extend(b.iter().chain([beta, gamma, delta]));
    [in_g1, in_g2]
}

fn split_last<T>(list: &mut Vec<T>, count: usize) -> Vec<T> {
    let last = list.split_off(list.len() - count);
    list.shrink_to_fit();
    last
}

fn last_three<T: Copy>(list: &mut Vec<T>) -> [T; 3] {
    let last = split_last(list, 3);
    [last[0], last[1], last[2]]
}
