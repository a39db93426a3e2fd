//! Each of ark-groth16's methods beside its namesake, under the default reduction and another.

use crate::circuits::{Mixed, expanded};
use crate::key_of;
use ark_ec::{AffineRepr, PrimeGroup};
use ark_ff::{Field, PrimeField, Zero};
use ark_poly::EvaluationDomain;
use ark_relations::gr1cs::{ConstraintSystemRef, Matrix, SynthesisError};
use ark_snark::{CircuitSpecificSetupSNARK, SNARK};
use bls12_377::{Bls12_377, Fq, Fr, G1Affine, G1Projective, G2Projective};
use pairing_groth16::r1cs_to_qap::{LibsnarkReduction, R1CSToQAP};
use pairing_groth16::{Error, Groth16};
use pairing_suite::seeded_rng;

type Ours<Qap = LibsnarkReduction> = Groth16<Bls12_377, Qap>;
type Theirs<Qap = LibsnarkReduction> = ark_groth16::Groth16<Bls12_377, Qap>;
type Columns<F> = (Vec<F>, Vec<F>, Vec<F>, F, usize, usize);

/// As circom's, it has a point of `h_query` for each of a coset's, and proves without the matrix C.
/// A faulty one gives too few values.
struct OnCoset<const IS_FAULTY: bool = false>;

fn coset<F: PrimeField, D: EvaluationDomain<F>>(size: usize) -> D {
    D::new_coset(size, F::GENERATOR).unwrap()
}

impl<const IS_FAULTY: bool> R1CSToQAP for OnCoset<IS_FAULTY> {
    fn instance_map_with_evaluation<F: PrimeField, D: EvaluationDomain<F>>(
        cs: ConstraintSystemRef<F>,
        t: &F,
    ) -> Result<Columns<F>, SynthesisError> {
        let mut columns = LibsnarkReduction::instance_map_with_evaluation::<F, D>(cs, t)?;
        columns.1.truncate(columns.1.len() - usize::from(IS_FAULTY));
        Ok(columns)
    }

    fn witness_map_from_matrices<F: PrimeField, D: EvaluationDomain<F>>(
        matrices: &[Matrix<F>],
        inputs: usize,
        rows: usize,
        values: &[F],
    ) -> Result<Vec<F>, SynthesisError> {
        let value = |row| pairing_groth16::r1cs_to_qap::evaluate_constraint(row, values);
        let products = matrices[0].iter().zip(&matrices[1]).map(|(a, b)| value(a) * value(b));
        let c = products.map(|product| vec![(product, 0)]).collect();
        let matrices = [matrices[0].clone(), matrices[1].clone(), c];
        let h =
            LibsnarkReduction::witness_map_from_matrices::<F, D>(&matrices, inputs, rows, values)?;
        Ok(coset::<F, D>(h.len()).fft(&h))
    }

    fn h_query_scalars<F: PrimeField, D: EvaluationDomain<F>>(
        max_power: usize,
        t: F,
        vanishing: F,
        over_delta: F,
    ) -> Result<Vec<F>, SynthesisError> {
        let lagrange = coset::<F, D>(max_power + 1).evaluate_all_lagrange_coefficients(t);
        Ok(lagrange.into_iter().map(|value| value * vanishing * over_delta).collect())
    }
}

/// It returns arkworks' error, as code that was written for ark-groth16 does.
fn results_agree<Qap: R1CSToQAP>(circuit: Mixed) -> Result<(), SynthesisError> {
    macro_rules! same {
        ($method:ident($($argument:expr),*) $($unwrap:tt)?) => {{
            let ours = Ours::<Qap>::$method($($argument),*) $($unwrap)?;
            assert!(ours == Theirs::<Qap>::$method($($argument),*) $($unwrap)?, stringify!($method));
            ours
        }};
    }

    let [alpha, beta, gamma, delta, r, s] = [2, 3, 5, 7, 11, -13].map(Fr::from);
    let (g1, g2) = (G1Projective::generator() * r, G2Projective::generator() * s);
    same!(generate_parameters_with_qap(
        circuit,
        alpha,
        beta,
        gamma,
        delta,
        g1,
        g2,
        &mut seeded_rng()
    )?);
    // A ceremony starts from such a key.
    same!(generate_parameters_with_qap(
        circuit,
        alpha,
        beta,
        Fr::ONE,
        Fr::ONE,
        g1,
        g2,
        &mut seeded_rng()
    )?);
    same!(generate_random_parameters_with_reduction(circuit, &mut seeded_rng())?);
    let (key, vk) = same!(setup(circuit, &mut seeded_rng())?);

    same!(create_random_proof_with_reduction(circuit, &key, &mut seeded_rng())?);
    same!(create_proof_with_reduction_no_zk(circuit, &key)?);
    same!(create_proof_with_reduction(circuit, &key, r, Fr::zero())?);
    same!(create_proof_with_reduction(circuit, &key, Fr::zero(), s)?);
    let proof = same!(create_proof_with_reduction(circuit, &key, r, s)?);
    let (matrices, values) = expanded(circuit);
    let rows = matrices[0].len();
    same!(create_proof_with_reduction_and_matrices(&key, r, s, &matrices, 3, rows, &values)?);
    let fresh = same!(rerandomize_proof(&vk, &proof, &mut seeded_rng()));

    let (prepared, inputs) = (same!(process_vk(&vk)?), circuit.inputs());
    for (inputs, is_true) in [(&inputs[..], true), (&[inputs[1], inputs[0]], false)] {
        let point = same!(prepare_inputs(&prepared, inputs)?);
        for proof in [&fresh, &Ours::<Qap>::prove(&key, circuit, &mut seeded_rng())?] {
            assert_eq!(
                same!(verify_proof_with_prepared_inputs(&prepared, proof, &point)?),
                is_true
            );
            assert_eq!(same!(verify_proof(&prepared, proof, inputs)?), is_true);
            assert_eq!(same!(verify(&vk, inputs, proof)?), is_true);
        }
    }
    Ok(())
}

#[test]
fn every_method_gives_ark_groth16s_result() -> Result<(), SynthesisError> {
    for circuit in [Mixed::new(9), Mixed { outlined: true, ..Mixed::new(4) }] {
        results_agree::<LibsnarkReduction>(circuit)?;
        results_agree::<OnCoset>(circuit)?;
    }
    Ok(())
}

#[test]
fn every_module_is_there() {
    use pairing_groth16::{data_structures, verifier};
    #[allow(unused_imports, reason = "they have only methods of `Groth16`")]
    use pairing_groth16::{generator, prover};

    let key: data_structures::VerifyingKey<Bls12_377> = key_of(Mixed::new(1)).vk;
    // A released program may leave out the curve.
    assert!(verifier::prepare_verifying_key(&key) == Groth16::process_vk(&key).unwrap());
}

#[test]
fn another_reduction_keeps_the_refusals() {
    let (circuit, rng) = (Mixed::new(9), &mut seeded_rng());
    let (key, _) = Ours::<OnCoset>::setup(circuit, rng).unwrap();
    let mut prove = |key, circuit| Ours::<OnCoset>::prove(key, circuit, rng).unwrap_err();
    let spoilt = Mixed { spoilt: Some(4), ..circuit };
    assert!(matches!(prove(&key, spoilt), Error::Unsatisfied { constraint: 4, .. }));
    assert!(matches!(prove(&key, Mixed::new(8)), Error::WrongKey { list: "a_query", .. }));
    let of_default = key_of(circuit);
    assert!(matches!(prove(&of_default, circuit), Error::KeyMismatch));
    let mut forgeable = key.clone();
    forgeable.vk.gamma_g2 = key.vk.delta_g2;
    assert!(matches!(prove(&forgeable, circuit), Error::ForgeableKey(_)));
    assert!(matches!(
        Groth16::prove(&key, circuit, rng),
        Err(Error::WrongKey { list: "h_query", .. })
    ));
    assert!(matches!(Ours::<OnCoset<true>>::setup(circuit, rng), Err(Error::InvalidArgument(_))));

    let from_a_and_b = |circuit| {
        let ((matrices, values), one) = (expanded(circuit), Fr::ONE);
        let a_and_b = &matrices[..2];
        Ours::<OnCoset>::create_proof_with_reduction_and_matrices(
            &key, one, one, a_and_b, 3, 9, &values,
        )
    };
    Groth16::check_proof(&key.vk, &circuit.inputs(), &from_a_and_b(circuit).unwrap()).unwrap();
    assert!(matches!(from_a_and_b(spoilt), Err(Error::KeyMismatch)));
}

#[test]
fn arguments_on_which_ark_groth16_panics_or_errs_silently_are_refused() {
    let (circuit, one, rng) = (Mixed::new(9), Fr::ONE, &mut seeded_rng());
    let (key, (matrices, values)) = (key_of(circuit), expanded(circuit));
    let refusal = |matrices: &[Matrix<Fr>], inputs, rows, values: &[Fr]| {
        <Ours>::create_proof_with_reduction_and_matrices(
            &key, one, one, matrices, inputs, rows, values,
        )
        .unwrap_err()
        .to_string()
    };
    for (message, cause) in [
        (refusal(&matrices[..2], 3, 9, &values), "three matrices"),
        (refusal(&matrices, 3, 10, &values), "a row for each constraint"),
        (refusal(&matrices, 0, 9, &values), "count the 1"),
        (refusal(&matrices, 99, 9, &values), "among the values"),
        (refusal(&matrices, 2, 9, &values), "vk.gamma_abc_g1 has 3 points, not 2"),
        (refusal(&matrices, 3, 9, &values[1..]), "the constant 1"),
        (
            refusal(&matrices, 3, 9, &expanded(Mixed { spoilt: Some(2), ..circuit }).1),
            "constraint 2",
        ),
    ] {
        assert!(message.contains(cause), "{message}");
    }

    let mut cut = key.clone();
    cut.b_g1_query.pop();
    let refusal = <Ours>::create_proof_with_reduction(circuit, &cut, one, one);
    assert!(matches!(refusal, Err(Error::WrongKey { list: "b_g1_query", .. })));

    let (g1, g2) = (G1Projective::generator(), G2Projective::generator());
    let stray = G1Affine::new_unchecked(Fq::from(0), Fq::from(1));
    let mut set_up = |delta, g1, g2| {
        <Ours>::generate_parameters_with_qap(circuit, one, one, one, delta, g1, g2, rng)
            .unwrap_err()
    };
    assert!(matches!(set_up(Fr::zero(), g1, g2), Error::Synthesis(SynthesisError::DivisionByZero)));
    assert!(matches!(set_up(one, g1 + stray, g2), Error::InvalidArgument(_)));
    assert!(matches!(set_up(one, g1, Zero::zero()), Error::InvalidArgument(_)));

    let (prepared, inputs) = (Groth16::process_vk(&key.vk).unwrap(), circuit.inputs());
    assert!(matches!(
        <Ours>::prepare_inputs(&prepared, &inputs[1..]),
        Err(Error::InputCount { .. })
    ));
    let proof = Groth16::prove(&key, circuit, rng).unwrap();
    let point = <Ours>::prepare_inputs(&prepared, &inputs).unwrap() + stray;
    assert!(!<Ours>::verify_proof_with_prepared_inputs(&prepared, &proof, &point).unwrap());
}

#[test]
fn rerandomising_hides_an_a_that_vanishes() {
    let key = crate::blinding::key_with_plain_proof(0, 4);
    let plain = <Ours>::create_proof_with_reduction_no_zk(crate::blinding::CIRCUIT, &key).unwrap();
    let fresh = <Ours>::rerandomize_proof(&key.vk, &plain, &mut seeded_rng());
    assert!(plain.a.is_zero() && !fresh.a.is_zero());
    assert!(<Theirs>::verify(&key.vk, &[], &fresh).unwrap());
}
