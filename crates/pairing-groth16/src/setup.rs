//! Making keys.

use crate::progress::{Callback, Step};
use crate::{Error, ProvingKey, R1cs, VerifyingKey, domain};
use ark_ec::CurveGroup;
use ark_ff::{UniformRand, Zero};
use ark_poly::EvaluationDomain;
use ark_relations::gr1cs::{ConstraintSynthesizer, SynthesisError};
use ark_serialize::Valid;
use ark_std::rand::RngCore;
use pairing_core::PairingEngine;
use pairing_core::internal::{Linear, PrimeBase, Ring, batch_mul};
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

/// `alpha`, `beta`, `gamma` and `delta`, none of which is zero, and the generators of a key.
pub(crate) struct Trapdoor<E: PairingEngine> {
    secrets: Zeroizing<[E::ScalarField; 4]>,
    bases: (E::G1Affine, E::G2Affine),
}

impl<E: PairingEngine> Trapdoor<E> {
    /// It draws from `rng` as ark-groth16 does, so the two make the same keys from the same stream.
    pub fn random(rng: &mut dyn RngCore) -> Result<Self, Error> {
        let secrets = Zeroizing::new([(); 4].map(|()| E::ScalarField::rand(rng)));
        Self::new(secrets, E::G1::rand(rng), E::G2::rand(rng))
    }

    pub fn new(
        secrets: Zeroizing<[E::ScalarField; 4]>,
        g1: E::G1,
        g2: E::G2,
    ) -> Result<Self, Error> {
        if secrets.iter().any(Zero::is_zero) {
            return Err(SynthesisError::DivisionByZero.into());
        }
        if g1.is_zero() || g2.is_zero() || g1.check().is_err() || g2.check().is_err() {
            return Err(Error::InvalidArgument("each generator must generate its group"));
        }
        Ok(Self { secrets, bases: (g1.into_affine(), g2.into_affine()) })
    }

    pub fn over_delta(&self) -> E::ScalarField {
        self.secrets[3].inverse_or_zero()
    }
}

/// Each variable's polynomial at the secret point, for the three sides of the constraints.
pub(crate) type Columns<F> = [Zeroizing<Vec<F>>; 3];

impl<E: PairingEngine> Logarithms<E> {
    /// Those of a random key of the circuit.
    ///
    /// # Errors
    /// If the circuit fails, or is beyond the curve's FFT limit.
    pub fn new(
        circuit: impl ConstraintSynthesizer<E::ScalarField>,
        rng: &mut dyn RngCore,
        progress: Callback<'_>,
    ) -> Result<Self, Error> {
        let system = Step::Synthesis.run(progress, |_| R1cs::from_circuit(circuit))?;
        Self::of_system(&system, &Trapdoor::random(rng)?, rng, progress)
    }

    /// `rng` gives the secret point.
    pub(crate) fn of_system(
        system: &R1cs<E::ScalarField>,
        trapdoor: &Trapdoor<E>,
        mut rng: &mut dyn RngCore,
        progress: Callback<'_>,
    ) -> Result<Self, Error> {
        let domain = domain::with_points(system.points())?;
        let t = Zeroizing::new(domain.sample_element_outside_domain(&mut rng));
        Ok(Step::Polynomials.run(progress, |_| {
            let lagrange = domain::lagrange_values::<E::ScalarField>(&domain, &t);
            let mut columns = [0, 1, 2].map(|side| system.weighted_columns(side, &lagrange));
            let of_instances = &lagrange[system.constraints.len()..system.points()];
            columns[0].iter_mut().zip(of_instances).for_each(|(a, weight)| *a = a.plus(weight));

            let mut power = domain.evaluate_vanishing_polynomial(*t).times(&trapdoor.over_delta());
            let mut of_h = (1..domain.size()).map(|_| {
                let next = power.times(&t);
                std::mem::replace(&mut power, next)
            });
            Self::of_columns(trapdoor, system.instances, &columns, &mut of_h)
        }))
    }

    /// No list grows past its capacity, which would leave a copy behind.
    pub(crate) fn of_columns(
        trapdoor: &Trapdoor<E>,
        instances: usize,
        [a, b, c]: &Columns<E::ScalarField>,
        of_h: &mut dyn ExactSizeIterator<Item = E::ScalarField>,
    ) -> Self {
        let ([alpha, beta, gamma, delta], variables) = (&*trapdoor.secrets, a.len());
        let inverses = Zeroizing::new([gamma.inverse_or_zero(), trapdoor.over_delta()]);
        let combined = (0..variables).map(|i| {
            let sum = beta.times(&a[i]).plus(&alpha.times(&b[i])).plus(&c[i]);
            sum.times(&inverses[usize::from(i >= instances)])
        });
        let mut in_g1 = Zeroizing::new(Vec::with_capacity(3 * variables + 3 + of_h.len()));
        in_g1.extend(a.iter().chain([alpha, beta, delta]).chain(b.iter()));
        in_g1.extend(combined.chain(of_h));
        let mut in_g2 = Zeroizing::new(Vec::with_capacity(variables + 3));
        in_g2.extend(b.iter().chain([beta, gamma, delta]));
        Self { bases: trapdoor.bases, in_g1, in_g2, instances, variables }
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
    Ok(key_of(Logarithms::of_system(system, &Trapdoor::random(rng)?, rng, progress)?, progress))
}

pub(crate) fn key_of<E: PairingEngine>(
    logarithms: Logarithms<E>,
    progress: Callback<'_>,
) -> ProvingKey<E> {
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

fn split_last<T>(list: &mut Vec<T>, count: usize) -> Vec<T> {
    let last = list.split_off(list.len() - count);
    list.shrink_to_fit();
    last
}

fn last_three<T: Copy>(list: &mut Vec<T>) -> [T; 3] {
    let last = split_last(list, 3);
    [last[0], last[1], last[2]]
}
