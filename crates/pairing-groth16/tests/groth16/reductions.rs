//! Keys in a Lagrange basis, and keys whose points are kept elsewhere.

use crate::circuits::{Mixed, expanded};
use crate::{Groth16, convert, key_of};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{FftField, Field, UniformRand};
use ark_snark::SNARK;
use bls12_377::{Bls12_377, Fr, G1Affine, G1Config, G1Projective, G2Affine};
use pairing_core::batch::{Bases, Integer, SumError};
use pairing_core::fft::Domain;
use pairing_core::progress::{Report, SILENT};
use pairing_groth16::{
    Error, KeyBases, Prover, ProvingKey, R1cs, Reduction, VerifyingKey, Witness,
};
use pairing_suite::seeded_rng;

type Stock = ark_groth16::Groth16<ark_bls12_377::Bls12_377>;

const INSTANCES: usize = 3;

/// The Lagrange polynomial of the point `root^index` among `n`, at `t`.
fn lagrange(n: usize, root: Fr, index: usize, t: Fr) -> Fr {
    let point = root.pow([index as u64]);
    (t.pow([n as u64]) - Fr::ONE) * point / (Fr::from(n as u64) * (t - point))
}

/// A key in snarkjs's form, by the textbook. Its `h_query` has the odd Lagrange polynomials of the
/// domain of `2n` points, on `shift`. The numerator vanishes at the even points.
fn lagrange_key(circuit: Mixed, n: usize, shift: Fr) -> ProvingKey<Bls12_377> {
    let rng = &mut seeded_rng();
    let [alpha, beta, gamma, delta, t] = [(); 5].map(|()| Fr::rand(rng));
    let (matrices, values) = expanded(circuit);
    let weight = |row: usize| lagrange(n, shift.square(), row, t);
    let [mut a, b, c] = [0, 1, 2].map(|side| {
        let mut column = vec![Fr::from(0); values.len()];
        for (row, terms) in matrices[side].iter().enumerate() {
            terms.iter().for_each(|&(k, variable)| column[variable] += k * weight(row));
        }
        column
    });
    (0..INSTANCES).for_each(|i| a[i] += weight(matrices[0].len() + i));
    let g1 = |k: Fr| (G1Affine::generator() * k).into_affine();
    let g2 = |k: Fr| (G2Affine::generator() * k).into_affine();
    let combined = |i: usize| beta * a[i] + alpha * b[i] + c[i];
    ProvingKey {
        vk: VerifyingKey {
            alpha_g1: g1(alpha),
            beta_g2: g2(beta),
            gamma_g2: g2(gamma),
            delta_g2: g2(delta),
            gamma_abc_g1: (0..INSTANCES).map(|i| g1(combined(i) / gamma)).collect(),
        },
        beta_g1: g1(beta),
        delta_g1: g1(delta),
        a_query: a.iter().copied().map(g1).collect(),
        b_g1_query: Vec::new(),
        b_g2_query: b.iter().copied().map(g2).collect(),
        h_query: (0..n).map(|i| g1(lagrange(2 * n, shift, 2 * i + 1, t) / delta)).collect(),
        l_query: (INSTANCES..values.len()).map(|i| g1(combined(i) / delta)).collect(),
    }
}

/// A circuit's factors and its witness, which nothing has tested.
fn factors_of(circuit: Mixed) -> (R1cs<Fr>, Witness<Fr>) {
    let (matrices, values) = expanded(circuit);
    let rows = matrices[0].iter().zip(&matrices[1]).map(<[_; 2]>::from);
    let (inputs, private) = values[1..].split_at(INSTANCES - 1);
    let system = R1cs::from_factors(inputs.len(), private.len(), rows).unwrap();
    (system, Witness::new(inputs.into(), private.into()))
}

#[test]
fn a_key_in_a_lagrange_basis_proves_from_the_factors_alone() {
    // The longer domain runs in lanes, and has room to spare.
    for (circuit, n) in [(Mixed::new(5), 8), (Mixed::new(20), 64)] {
        // This is not the root that arkworks takes.
        let shift = Fr::get_root_of_unity(2 * n as u64).unwrap().pow([3]);
        let coset = Domain::with_root(shift.square()).unwrap().with_shift(shift).unwrap();
        let (key, (system, witness)) = (lagrange_key(circuit, n, shift), factors_of(circuit));
        let prover = |coset| Prover::new(&key).with_reduction(Reduction::Lagrange(coset));
        let rng = &mut seeded_rng();
        for proof in
            [prover(coset).prove_witness(&system, &witness, rng), prover(coset).prove(circuit, rng)]
        {
            let proof = convert(&proof.unwrap());
            assert!(Stock::verify(&convert(&key.vk), &circuit.inputs(), &proof).unwrap());
        }

        let spoilt = factors_of(Mixed { spoilt: Some(1), ..circuit }).1;
        assert!(matches!(prover(coset).prove_witness(&system, &spoilt, rng), Err(Error::Unproven)));
        let other_root = Domain::new(n).unwrap().with_shift(shift).unwrap();
        assert!(matches!(prover(other_root).prove(circuit, rng), Err(Error::KeyMismatch)));
        let too_small = prover(Domain::new(4).unwrap()).prove(circuit, rng);
        assert!(matches!(too_small, Err(Error::Reduction(_))));
        let unnamed = Prover::new(&key).prove(circuit, rng);
        assert!(matches!(unnamed, Err(Error::WrongKey { list: "h_query", .. })));
    }
}

#[test]
fn factors_alone_make_no_key_and_pass_no_witness() {
    let (system, witness) = factors_of(Mixed::new(3));
    assert!(matches!(system.check(&witness), Err(Error::InvalidArgument(_))));
    assert!(matches!(
        Groth16::setup_r1cs(&system, &mut seeded_rng()),
        Err(Error::InvalidArgument(_))
    ));
}

/// Sums term by term, unless it is broken.
struct Device {
    points: Vec<G1Affine>,
    is_broken: bool,
}

impl Bases<G1Config> for Device {
    fn count(&self) -> usize {
        self.points.len()
    }

    fn sum_of_integers(
        &self,
        integers: &[Integer<G1Config>],
        _: Report<'_>,
    ) -> Result<G1Projective, SumError> {
        if self.is_broken {
            return Err(SumError::Device("the device is gone".into()));
        }
        Ok(self.points.iter().zip(integers).map(|(point, k)| point.mul_bigint(k)).sum())
    }
}

#[test]
fn a_users_own_bases_give_the_same_proof() {
    let (circuit, key) = (Mixed::new(4), key_of(Mixed::new(4)));
    let proof = |is_broken| {
        let bases = KeyBases {
            vk: &key.vk,
            reduction: Reduction::Powers,
            a: &&key.a_query[..],
            b: &&key.b_g2_query[..],
            l_and_h: &Device { points: [&key.l_query[..], &key.h_query].concat(), is_broken },
            l_length: key.l_query.len(),
            progress: SILENT,
        };
        bases.prove(circuit, &mut seeded_rng())
    };
    assert_eq!(proof(false).unwrap(), Groth16::prove(&key, circuit, &mut seeded_rng()).unwrap());
    assert_eq!(proof(true).unwrap_err().to_string(), "the device is gone");
}
