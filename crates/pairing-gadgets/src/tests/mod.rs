//! Expected points come from arkworks' own curve, or from known logarithms.

mod argument;
mod cheats;
mod groups;
mod hash;
mod pairings;
mod verifiers;

use crate::groth16::{Proof, ProofVar, VerifyingKey, VerifyingKeyVar};
use crate::{Error, Group, PointVar, Result, ScalarVar, System};
use ark_ec::{AffineRepr, CurveGroup};
use ark_r1cs_std::prelude::{AllocVar, Boolean};
use bls12_377::{Fq, Fr, G1Affine, G2Affine};
use circuit_audit::{Circuit, hint, record};
use pairing_core::Affine;

fn multiple<G: Group>(k: impl Into<Fr>) -> Affine<G> {
    (Affine::generator() * k.into()).into_affine()
}

fn g1(k: impl Into<Fr>) -> G1Affine {
    multiple(k)
}

fn g2(k: impl Into<Fr>) -> G2Affine {
    multiple(k)
}

/// A point of the curve, with its cofactor left in.
fn outside<G: Group>() -> Affine<G> {
    let point = (3u8..).find_map(|x| Affine::get_point_from_x_unchecked(x.into(), true)).unwrap();
    assert!(point.is_on_curve() && !point.is_in_correct_subgroup_assuming_on_curve());
    point
}

fn witness<G: Group>(cs: &System, point: Affine<G>) -> Result<PointVar<G>> {
    PointVar::new_witness(cs.clone(), || Ok(point))
}

/// A witness with no proof of membership, which keeps a test of something else small.
fn trusted<G: Group>(cs: &System, point: Affine<G>) -> Result<PointVar<G>> {
    let mode = ark_r1cs_std::prelude::AllocationMode::Witness;
    PointVar::new_variable_without_curve_or_subgroup_check(cs.clone(), || Ok(point), mode)
}

fn scalar(cs: &System, k: impl Into<Fr>) -> Result<ScalarVar> {
    ScalarVar::new_witness(cs.clone(), || Ok(k.into()))
}

fn booleans(cs: &System, values: &[bool]) -> Result<Vec<Boolean<Fq>>> {
    hint(|| Vec::new_witness(cs.clone(), || Ok(values)))
}

/// A Groth16 key by its logarithms, from which any proof follows.
#[derive(Clone)]
struct Trapdoor {
    /// Alpha, beta, gamma and delta.
    secrets: [i64; 4],
    bases: Vec<i64>,
}

impl Trapdoor {
    fn new(inputs: usize) -> Self {
        Self { secrets: [2, 3, 5, 7], bases: (11..).step_by(2).take(inputs + 1).collect() }
    }

    fn key(&self) -> VerifyingKey {
        let [alpha, beta, gamma, delta] = self.secrets;
        VerifyingKey {
            alpha_g1: g1(alpha),
            beta_g2: g2(beta),
            gamma_g2: g2(gamma),
            delta_g2: g2(delta),
            gamma_abc_g1: self.bases.iter().copied().map(g1).collect(),
        }
    }

    /// `alpha beta + gamma L`, where `L` is the inputs' sum.
    fn target(&self, inputs: &[Fr]) -> Fr {
        let [alpha, beta, gamma, _] = self.secrets.map(Fr::from);
        let terms = self.bases[1..].iter().zip(inputs).map(|(&base, x)| Fr::from(base) * x);
        alpha * beta + gamma * (Fr::from(self.bases[0]) + terms.sum::<Fr>())
    }

    /// The valid proof with these logarithms of A and B.
    fn proof(&self, inputs: &[Fr], a: impl Into<Fr>, b: impl Into<Fr>) -> Proof {
        let (a, b): (Fr, Fr) = (a.into(), b.into());
        let c = (a * b - self.target(inputs)) / Fr::from(self.secrets[3]);
        Proof { a: g1(a), b: g2(b), c: g1(c) }
    }
}

/// The circuit for one proof with public inputs, under the key that `key` allocates.
fn groth16(
    key: impl Fn(&System) -> Result<VerifyingKeyVar, Error>,
    proof: &Proof,
    inputs: &[Fr],
) -> Circuit {
    record(|cs| {
        let input = |x: &Fr| ScalarVar::new_input(cs.clone(), || Ok(x));
        let inputs: Vec<ScalarVar> = inputs.iter().map(input).collect::<Result<_>>()?;
        let proof = ProofVar::new_witness(cs.clone(), || Ok(proof))?;
        Ok(key(&cs)?.enforce_proof(&proof, &inputs)?)
    })
}

const PRODUCT: &str = "the product of pairings is 1";
const BELOW_R: &str = "below r";
