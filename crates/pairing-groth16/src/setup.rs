//! Making keys.

use crate::{Error, ProvingKey, R1cs, VerifyingKey, domain};
use ark_ec::CurveGroup;
use ark_ff::{UniformRand, Zero};
use ark_poly::EvaluationDomain;
use ark_relations::gr1cs::{ConstraintSynthesizer, SynthesisError};
use ark_serialize::Valid;
use ark_std::rand::RngCore;
use pairing_core::progress::{Callback, Step};
use pairing_core::{PairingEngine, PrimeBase, batch::batch_mul};
use std::iter::once;
use zeroize::Zeroizing;

/// A field of a key's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeyField {
    /// Its name in ark-groth16, such as `vk.alpha_g1`.
    pub name: &'static str,
    /// Whether its points are in G1, and not in G2.
    pub is_in_g1: bool,
    /// Whether it is a list, which starts with its length, and not one point.
    pub is_list: bool,
}

/// The fields of a key, in the order of its file.
pub const FIELDS: [KeyField; 12] = {
    const fn point(name: &'static str, group: u8) -> KeyField {
        KeyField { name, is_in_g1: group == 1, is_list: false }
    }
    const fn list(name: &'static str, group: u8) -> KeyField {
        KeyField { is_list: true, ..point(name, group) }
    }
    [
        point("vk.alpha_g1", 1),
        point("vk.beta_g2", 2),
        point("vk.gamma_g2", 2),
        point("vk.delta_g2", 2),
        list("vk.gamma_abc_g1", 1),
        point("beta_g1", 1),
        point("delta_g1", 1),
        list("a_query", 1),
        list("b_g1_query", 1),
        list("b_g2_query", 2),
        list("h_query", 1),
        list("l_query", 1),
    ]
};

/// The scalars whose multiples are a key's points. They give the trapdoor away, and are wiped when
/// dropped.
pub struct KeyScalars<E: PairingEngine> {
    generators: (E::G1Affine, E::G2Affine),
    /// The scalars of the fields in G1, one field after another.
    in_g1: Zeroizing<Vec<E::ScalarField>>,
    in_g2: Zeroizing<Vec<E::ScalarField>>,
    /// The number of scalars in each of [`FIELDS`].
    lengths: [usize; 12],
}

/// `alpha`, `beta`, `gamma` and `delta`, none of which is zero, and the generators of a key.
pub(crate) struct Trapdoor<E: PairingEngine> {
    secrets: Zeroizing<[E::ScalarField; 4]>,
    generators: (E::G1Affine, E::G2Affine),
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
        Ok(Self { secrets, generators: (g1.into_affine(), g2.into_affine()) })
    }

    pub fn over_delta(&self) -> E::ScalarField {
        PrimeBase::inverse_or_zero(&self.secrets[3])
    }
}

/// Each variable's polynomial at the secret point, for the three sides of the constraints.
pub(crate) type Columns<F> = [Zeroizing<Vec<F>>; 3];

impl<E: PairingEngine> KeyScalars<E> {
    /// The scalars of a random key of the circuit.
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
        system.require_products()?;
        let domain = domain::with_points(system.points())?;
        let t = Zeroizing::new(domain.sample_element_outside_domain(&mut rng));
        Ok(Step::Polynomials.run(progress, |_| {
            let lagrange = domain::lagrange_values::<E::ScalarField>(&domain, &t);
            let mut columns = [0, 1, 2].map(|side| system.weighted_columns(side, &lagrange));
            let of_instances = &lagrange[system.constraints.len()..system.points()];
            columns[0].iter_mut().zip(of_instances).for_each(|(a, weight)| *a += weight);

            let mut power = domain.evaluate_vanishing_polynomial(*t) * trapdoor.over_delta();
            let mut of_h = (1..domain.size()).map(|_| {
                let next = times(&power, &t);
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
        let inverses = Zeroizing::new([PrimeBase::inverse_or_zero(gamma), trapdoor.over_delta()]);
        let combined = |i: usize| {
            let sum = times(beta, &a[i]) + times(alpha, &b[i]) + c[i];
            times(&sum, &inverses[usize::from(i >= instances)])
        };
        let fields: [&mut dyn ExactSizeIterator<Item = E::ScalarField>; 12] = [
            &mut once(alpha).copied(),
            &mut once(beta).copied(),
            &mut once(gamma).copied(),
            &mut once(delta).copied(),
            &mut (0..instances).map(combined),
            &mut once(beta).copied(),
            &mut once(delta).copied(),
            &mut a.iter().copied(),
            &mut b.iter().copied(),
            &mut b.iter().copied(),
            of_h,
            &mut (instances..variables).map(combined),
        ];
        let lengths = fields.each_ref().map(|field| field.len());
        let [mut in_g1, mut in_g2] = [true, false]
            .map(|is_in_g1| Zeroizing::new(Vec::with_capacity(in_group(&lengths, is_in_g1).sum())));
        for (field, scalars) in FIELDS.iter().zip(fields) {
            if field.is_in_g1 { in_g1.extend(scalars) } else { in_g2.extend(scalars) }
        }
        Self { generators: trapdoor.generators, in_g1, in_g2, lengths }
    }

    /// The points of G1 and G2 that the scalars multiply.
    pub fn generators(&self) -> (E::G1Affine, E::G2Affine) {
        self.generators
    }

    /// The scalars of each of [`FIELDS`].
    pub fn by_field(&self) -> [&[E::ScalarField]; 12] {
        let (mut in_g1, mut in_g2) = (&self.in_g1[..], &self.in_g2[..]);
        std::array::from_fn(|i| {
            let rest = if FIELDS[i].is_in_g1 { &mut in_g1 } else { &mut in_g2 };
            rest.split_off(..self.lengths[i]).expect("the lengths add up")
        })
    }
}

/// The product on the core's kernels, which arkworks' own fields do not have as their operator.
fn times<F: PrimeBase>(a: &F, b: &F) -> F {
    a.times(b)
}

/// The lengths of the fields in one group.
fn in_group(lengths: &[usize; 12], is_in_g1: bool) -> impl DoubleEndedIterator<Item = usize> {
    (0..FIELDS.len()).filter(move |&i| FIELDS[i].is_in_g1 == is_in_g1).map(|i| lengths[i])
}

pub(crate) fn setup<E: PairingEngine>(
    circuit: impl ConstraintSynthesizer<E::ScalarField>,
    rng: &mut dyn RngCore,
    progress: Callback<'_>,
) -> Result<ProvingKey<E>, Error> {
    Ok(key_of(KeyScalars::new(circuit, rng, progress)?, progress))
}

pub(crate) fn setup_r1cs<E: PairingEngine>(
    system: &R1cs<E::ScalarField>,
    rng: &mut dyn RngCore,
    progress: Callback<'_>,
) -> Result<ProvingKey<E>, Error> {
    Ok(key_of(KeyScalars::of_system(system, &Trapdoor::random(rng)?, rng, progress)?, progress))
}

pub(crate) fn key_of<E: PairingEngine>(
    scalars: KeyScalars<E>,
    progress: Callback<'_>,
) -> ProvingKey<E> {
    let KeyScalars { generators: (g1, g2), in_g1, in_g2, lengths } = scalars;
    // One batch for each group, so that all its lists share a table.
    let g1 = Step::G1.run(progress, move |report| batch_mul(&g1, &in_g1, report));
    let [alpha, gamma_abc_g1, beta_g1, delta_g1, a_query, b_g1_query, h_query, l_query] =
        split(g1, in_group(&lengths, true));
    let g2 = Step::G2.run(progress, move |report| batch_mul(&g2, &in_g2, report));
    let [beta, gamma, delta, b_g2_query] = split(g2, in_group(&lengths, false));
    let [beta_g2, gamma_g2, delta_g2] = [beta[0], gamma[0], delta[0]];
    ProvingKey {
        vk: VerifyingKey { alpha_g1: alpha[0], beta_g2, gamma_g2, delta_g2, gamma_abc_g1 },
        beta_g1: beta_g1[0],
        delta_g1: delta_g1[0],
        a_query,
        b_g1_query,
        b_g2_query,
        h_query,
        l_query,
    }
}

/// Cuts a list from its end, so that only one part at a time is in memory twice.
fn split<T, const N: usize>(
    mut list: Vec<T>,
    lengths: impl DoubleEndedIterator<Item = usize>,
) -> [Vec<T>; N] {
    let mut parts = [const { Vec::new() }; N];
    for (part, length) in parts.iter_mut().rev().zip(lengths.rev()) {
        *part = list.split_off(list.len() - length);
        list.shrink_to_fit();
    }
    parts
}
