//! The operations that are timed, generic over the curve.

use crate::{Bench, Result, protocols};
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{CyclotomicMultSubgroup, Field, UniformRand};
use ark_serialize::Valid;
use ark_std::rand::{Rng, SeedableRng, rngs::StdRng};
use pairing_core::{PairingEngine, batch::FixedBase, gt, hashing, secret};
use std::time::Duration;

pub(crate) const DOMAIN: &[u8] = b"PAIRING-BENCHES-V01";

/// Every run draws the same inputs.
pub fn rng() -> StdRng {
    StdRng::seed_from_u64(1)
}

/// Inputs that an operation cycles through, so that the branch predictor cannot learn one.
pub(crate) struct Inputs<T>(Vec<T>);

const INPUTS: usize = 16;

impl<T> Inputs<T> {
    pub fn new(make: impl FnMut(usize) -> T) -> Self {
        Self((0..INPUTS).map(make).collect())
    }
}

impl<T: UniformRand> Inputs<T> {
    pub fn random() -> Self {
        Self(random(INPUTS))
    }
}

impl<T> std::ops::Index<usize> for Inputs<T> {
    type Output = T;

    fn index(&self, i: usize) -> &T {
        &self.0[i % INPUTS]
    }
}

/// Random values.
pub fn random<T: UniformRand>(count: usize) -> Vec<T> {
    let mut rng = rng();
    (0..count).map(|_| T::rand(&mut rng)).collect()
}

/// Distinct points of the subgroup from a random walk, which costs one addition for each.
pub fn points<G: CurveGroup>(count: usize) -> Vec<G::Affine> {
    let mut rng = StdRng::seed_from_u64(2);
    let steps: Vec<_> =
        (0..INPUTS).map(|_| G::generator() * G::ScalarField::rand(&mut rng)).collect();
    let mut point = G::ZERO;
    let walk = (0..count).map(|_| {
        point += steps[rng.gen_range(0..INPUTS)];
        point
    });
    G::normalize_batch(&walk.collect::<Vec<_>>())
}

/// Everything that is reported for one curve.
pub fn curve<E: PairingEngine>(bench: &mut Bench, name: &str) -> Result<()> {
    bench.set_subject(name);
    bench.patience = Duration::from_millis(4);
    fields::<E>(bench)?;
    bench.patience = Duration::from_millis(12);
    let in_gt = single_elements::<E>(bench)?;
    beyond_traits::<E>(bench, &in_gt)?;
    protocols::chen_kudla::<E>(bench)?;
    protocols::bls::<E>(bench)?;
    // G2 gets fewer points: on some curves an addition there costs a hundred of G1's.
    many_points::<E::G1>(bench, "g1", 14)?;
    many_points::<E::G2>(bench, "g2", 10)
}

fn fields<E: Pairing>(bench: &mut Bench) -> Result<()> {
    fn field<F: Field>(bench: &mut Bench, name: &str) -> Result<()> {
        let x = Inputs::<F>::random();
        bench.time(&format!("{name}_mul"), |i| x[i] * x[i + 1])?;
        bench.time(&format!("{name}_sqr"), |i| x[i].square())?;
        bench.time(&format!("{name}_inv"), |i| x[i].inverse())
    }
    let x = Inputs::<E::BaseField>::random();
    bench.time("fp_add", |i| x[i] + x[i + 1])?;
    field::<E::BaseField>(bench, "fp")?;
    let squares = Inputs::new(|i| x[i].square());
    bench.time("fp_sqrt", |i| squares[i].sqrt())?;
    field::<<E::G2Affine as AffineRepr>::BaseField>(bench, "twist")?;
    field::<E::TargetField>(bench, "fpk")?;
    let f = Inputs::<E::TargetField>::random();
    bench.time("fpk_frobenius", |i| f[i].frobenius_map(1))
}

/// Pairings and single elements, by calls that any arkworks curve has.
pub fn through_traits<E: Pairing>(bench: &mut Bench) -> Result<()> {
    single_elements::<E>(bench).map(drop)
}

/// Returns its elements of GT, which are dear to make.
fn single_elements<E: Pairing>(bench: &mut Bench) -> Result<Inputs<PairingOutput<E>>> {
    let (p, q) = (Inputs(points::<E::G1>(INPUTS)), Inputs(points::<E::G2>(INPUTS)));
    let miller = Inputs::new(|i| E::miller_loop(p[i], q[i]));
    let prepared = E::G2Prepared::from(q[0]);
    bench.time("miller", |i| E::miller_loop(p[i], q[i]))?;
    bench.time("miller_fixed_q", |i| E::miller_loop(p[i], prepared.clone()))?;
    bench.time("final_exp", |i| E::final_exponentiation(miller[i]))?;
    bench.with_portable(|bench| bench.time("pairing", |i| E::pairing(p[i], q[i])))?;
    bench.time("pairing_fixed_q", |i| E::pairing(p[i], prepared.clone()))?;

    let k = Inputs::<E::ScalarField>::random();
    bench.time("g1_mul", |i| p[i] * k[i])?;
    bench.time("g1_member", |i| p[i].check().expect("a point of G1"))?;
    bench.time("g2_mul", |i| q[i] * k[i])?;
    bench.time("g2_member", |i| q[i].check().expect("a point of G2"))?;

    let f = Inputs::new(|i| E::final_exponentiation(miller[i]).expect("not zero"));
    bench.time("gt_times", |i| f[i] * k[i])?;
    Ok(f)
}

fn beyond_traits<E: PairingEngine>(bench: &mut Bench, f: &Inputs<PairingOutput<E>>) -> Result<()> {
    let (p, q) = (Inputs(points::<E::G1>(INPUTS)), Inputs(points::<E::G2>(INPUTS)));
    let (k, messages) = (Inputs::<E::ScalarField>::random(), Inputs::<[u8; 32]>::random());
    // ark-bw6-761 has this call too, but its value is wrong beyond four pairs.
    let product = |i| E::multi_pairing((i..i + 8).map(|j| p[j]), (i..i + 8).map(|j| q[j]));
    bench.with_portable(|bench| bench.time("multi8", product))?;
    bench.time("g2_prepare", |i| E::G2Prepared::new(q[i]))?;

    let table = FixedBase::new(E::G1Affine::generator());
    bench.time("g1_mul_gen", |i| table.mul(&k[i]))?;
    bench.time("g1_mul_ct", |i| secret::mul_ct(&p[i], &k[i]))?;
    bench.time("g1_hash", |i| hashing::hash_to_g1::<E>(DOMAIN, &messages[i]).expect("a tag"))?;
    bench.time("g2_mul_ct", |i| secret::mul_ct(&q[i], &k[i]))?;
    bench.time("g2_hash", |i| hashing::hash_to_g2::<E>(DOMAIN, &messages[i]).expect("a tag"))?;

    bench.time("gt_sqr", |i| f[i].0.cyclotomic_square())?;
    bench.time("gt_exp", |i| gt::pow(&f[i], &k[i]))?;
    bench.time("gt_exp_ct", |i| secret::pow_ct(&f[i], &k[i]))?;
    bench.time("gt_member", |i| assert!(gt::is_member(&f[i])))
}

/// An MSM and a `batch_check` of `2^log` points.
fn many_points<G: CurveGroup>(bench: &mut Bench, group: &str, log: usize) -> Result<()> {
    msm::<G>(bench, group, log)?;
    check::<G>(bench, group, log)
}

/// A `batch_check` of `2^log` points.
pub fn check<G: CurveGroup>(bench: &mut Bench, group: &str, log: usize) -> Result<()> {
    let operation = format!("{group}_check{log}");
    if bench.wants(&operation) {
        let points = points::<G>(1 << log);
        bench.time(&operation, |_| Valid::batch_check(points.iter()).expect("valid points"))?;
    }
    Ok(())
}

/// An MSM of `2^log` points with uniform scalars, by the one call that stock points can redirect.
pub fn msm<G: CurveGroup>(bench: &mut Bench, group: &str, log: usize) -> Result<()> {
    let operation = format!("{group}_msm{log}");
    if bench.wants(&operation) {
        let (points, scalars) = (points::<G>(1 << log), random(1 << log));
        bench.time(&operation, |_| G::msm(&points, &scalars).expect("equal lengths"))?;
    }
    Ok(())
}
