//! Making keys.

use crate::progress::{Callback, Step};
use crate::system::{System, synthesize};
use crate::{Error, ProvingKey, VerifyingKey, domain};
use ark_ec::CurveGroup;
use ark_ff::{Field, UniformRand};
use ark_poly::EvaluationDomain;
use ark_relations::gr1cs::{ConstraintSynthesizer, SynthesisError, SynthesisMode};
use ark_std::rand::RngCore;
use pairing_core::PairingEngine;
use pairing_core::internal::{PrimeBase, batch_mul};
use zeroize::Zeroizing;

pub(crate) fn setup<E: PairingEngine>(
    circuit: impl ConstraintSynthesizer<E::ScalarField>,
    rng: &mut dyn RngCore,
    progress: Callback<'_>,
) -> Result<ProvingKey<E>, Error> {
    let system = Step::Synthesis
        .run(progress, |_| System::new(&synthesize(circuit, SynthesisMode::Setup)?))?;
    keys_of(system, rng, progress)
}

/// It draws from `rng` as ark-groth16 does, so the two make the same keys from the same stream.
fn keys_of<E: PairingEngine>(
    system: System<E::ScalarField>,
    mut rng: &mut dyn RngCore,
    progress: Callback<'_>,
) -> Result<ProvingKey<E>, Error> {
    let domain = domain::with_points(system.points())?;
    let secrets = Zeroizing::new([(); 4].map(|()| E::ScalarField::rand(rng)));
    let (g1, g2) = (E::G1::rand(rng).into_affine(), E::G2::rand(rng).into_affine());
    let t = Zeroizing::new(domain.sample_element_outside_domain(&mut rng));
    if secrets.iter().any(|secret| secret.inverse().is_none()) {
        return Err(SynthesisError::DivisionByZero.into());
    }
    let (instances, variables) = (system.instances, system.variables);
    let [in_g1, in_g2] =
        Step::Polynomials.run(progress, |_| logarithms(system, &domain, &secrets, &t));

    // One batch for each group, so that all its lists share a table.
    let mut g1 = Step::G1.run(progress, move |report| batch_mul(&g1, &in_g1, report));
    let h_query = split_last(&mut g1, domain.size() - 1);
    let l_query = split_last(&mut g1, variables - instances);
    let gamma_abc_g1 = split_last(&mut g1, instances);
    let b_g1_query = split_last(&mut g1, variables);
    let [alpha_g1, beta_g1, delta_g1] = last_three(&mut g1);
    let mut g2 = Step::G2.run(progress, move |report| batch_mul(&g2, &in_g2, report));
    let [beta_g2, gamma_g2, delta_g2] = last_three(&mut g2);
    Ok(ProvingKey {
        vk: VerifyingKey { alpha_g1, beta_g2, gamma_g2, delta_g2, gamma_abc_g1 },
        beta_g1,
        delta_g1,
        a_query: g1,
        b_g1_query,
        b_g2_query: g2,
        h_query,
        l_query,
    })
}

/// Those of the key's points in G1 and in G2. No list grows past its capacity, which would leave a
/// copy behind.
fn logarithms<F: PrimeBase>(
    system: System<F>,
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
