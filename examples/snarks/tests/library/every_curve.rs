//! Groth16 and KZG on the chosen curves, and the FFT limits that `docs/proof-systems.md` gives.

use crate::{folder, rng};
use ark_ff::Field;
use ark_poly::{EvaluationDomain, GeneralEvaluationDomain};
use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystemRef, SynthesisError};
use curves::for_each_curve;
use pairing_core::PairingEngine;
use pairing_snarks::{Result, demos, files::Existing};

/// "I know a number that gives the input when squared so many times." One level of a Merkle path
/// would not fit the smallest domains.
#[derive(Clone)]
struct Squarings(usize);

impl<F: Field> ConstraintSynthesizer<F> for Squarings {
    fn generate_constraints(
        self,
        cs: ConstraintSystemRef<F>,
    ) -> std::result::Result<(), SynthesisError> {
        let mut value = F::from(3);
        let mut root = cs.new_witness_variable(|| Ok(value))?;
        for left in (0..self.0).rev() {
            let square = Ok(*value.square_in_place());
            let square = if left == 0 {
                cs.new_input_variable(|| square)
            } else {
                cs.new_witness_variable(|| square)
            }?;
            cs.enforce_r1cs_constraint(|| root.into(), || root.into(), || square.into())?;
            root = square;
        }
        Ok(())
    }
}

/// Runs the example on a circuit that needs a domain of so many points.
fn groth16<E: PairingEngine>(name: &str, points: usize) -> Result<()> {
    let constraints = points - 2;
    let input = (0..constraints).fold(E::ScalarField::from(3), |x, _| x.square());
    let circuit = Squarings(constraints);
    demos::groth16_for::<E>(&[input], circuit, &folder(name), Existing::Replace, &mut rng())
}

fn check_groth16<E: PairingEngine>(name: &str, limit: u64) {
    let size = |points: u64| {
        GeneralEvaluationDomain::<E::ScalarField>::new(points as usize).map(|d| d.size() as u64)
    };
    if limit < u64::MAX {
        assert_eq!((size(limit), size(limit + 1)), (Some(limit), None));
    }
    // KSS16-766's whole limit. It is past the radix-2 limit of the two BW curves of odd degree too.
    groth16::<E>(name, 208).expect(name);
    let circuit = Squarings(20);
    let ours = pairing_groth16::Groth16::<E>::generate_random_parameters_with_reduction(
        circuit.clone(),
        &mut rng(),
    );
    let theirs =
        ark_groth16::Groth16::<E>::generate_random_parameters_with_reduction(circuit, &mut rng());
    assert!(ours.unwrap() == theirs.unwrap(), "the keys on {name} are not ark-groth16's");
    if limit < 3000 {
        let error = groth16::<E>(name, limit as usize + 1).unwrap_err().to_string();
        assert!(error.contains(&format!("end at {limit} points")), "{error}");
    }
}

fn fft_limit(curve: &str) -> u64 {
    match curve {
        "afg16-766" => 13u64.pow(8) << 16,
        "bls12-1150" => 1 << 45,
        "bls12-377" => 1 << 47,
        "bls12-381" => 3 << 32,
        "bls24-505-snark" => 1 << 37,
        "bls24-509" => 19_668_992,
        "bls24-509-snark" => 1 << 39,
        "bls27-426" => 324,
        "bw13-310" => 1936,
        "bw19-286" => 2592,
        "bw6-761" => 1 << 46,
        "fm16-765" => u64::MAX,
        "fm18-768" => 9_437_184,
        "kss16-766" => 208,
        "kss18-638" => 1 << 42,
        "sg18-638" => 1 << 48,
        "sg18-704" => u64::MAX,
        _ => panic!("the FFT limit of {curve} is not listed"),
    }
}

#[test]
fn groth16_runs_up_to_the_fft_limit() {
    for_each_curve!(|curve, E| check_groth16::<E>(curve.id, fft_limit(curve.id)));
}

#[test]
fn kzg_opens() {
    for_each_curve!(|curve, E| demos::kzg::<E>(100, &mut rng()).expect(curve.id));
}

#[test]
#[cfg(feature = "all-curves")]
fn the_merkle_circuit_runs_at_the_192_bit_level() {
    use curves::bls24_509_snark::Bls24_509Snark;

    demos::groth16::<Bls24_509Snark>(1, &folder("merkle"), Existing::Replace, &mut rng()).unwrap();
}
