//! False witnesses, wrong keys and invalid proofs.

use crate::circuits::{Mixed, Written};
use crate::{Groth16, claim, key_of};
use ark_ec::{AffineRepr, CurveGroup};
use ark_relations::gr1cs::predicate::PredicateConstraintSystem;
use ark_relations::gr1cs::{SynthesisError, Variable};
use bls12_377::{Fq, Fr, G1Affine};
use pairing_groth16::{Error, Proof, VerifyingKey};
use pairing_suite::seeded_rng;

#[test]
fn a_false_witness_names_its_first_failing_constraint() {
    let key = key_of(Mixed::new(9));
    for round in [0, 4, 8] {
        let circuit = Mixed { spoilt: Some(round), ..Mixed::new(9) };
        let error = Groth16::prove(&key, circuit, &mut seeded_rng()).unwrap_err();
        assert_eq!(error.to_string(), format!("the witness does not satisfy constraint {round}"));
    }
}

#[test]
fn a_key_of_another_circuit_is_refused() {
    let (circuit, sound) = (Mixed::new(4), key_of(Mixed::new(4)));
    let error = |key| Groth16::prove(&key, circuit, &mut seeded_rng()).unwrap_err();
    assert_eq!(
        error(key_of(Mixed::new(3))).to_string(),
        "the proving key is for another circuit: its a_query has 6 points, not 7; if the circuit \
         has changed, run the set-up again"
    );
    let same_size = error(key_of(Mixed { k: 6, ..circuit }));
    assert!(matches!(same_size, Error::KeyMismatch));
    assert!(same_size.to_string().ends_with("run the set-up again"));

    let mut keys = [(); 7].map(|()| sound.clone());
    keys[0].vk.gamma_abc_g1.clear();
    keys[1].a_query.clear();
    keys[2].b_g2_query.clear();
    keys[3].h_query.push(G1Affine::generator());
    keys[4].l_query.clear();
    keys[5].h_query.swap(0, 1);
    keys[6].l_query[1] = G1Affine::new_unchecked(Fq::from(1), Fq::from(0));
    let lists = ["vk.gamma_abc_g1", "a_query", "b_g2_query", "h_query", "l_query"];
    for (i, key) in keys.into_iter().enumerate() {
        match error(key) {
            Error::WrongKey { list, .. } => assert_eq!(list, lists[i]),
            other => {
                assert!(matches!(other, Error::KeyMismatch) && i >= lists.len(), "{i}: {other}")
            }
        }
    }
}

#[test]
fn a_faulty_circuit_is_an_error() {
    let error = |circuit| Groth16::setup(Written(circuit), &mut seeded_rng()).unwrap_err();
    let failed = error(|_| Err(SynthesisError::DivisionByZero));
    assert_eq!(SynthesisError::from(failed), SynthesisError::DivisionByZero);

    fn square(
        cs: ark_relations::gr1cs::ConstraintSystemRef<Fr>,
        x: Variable,
    ) -> Result<(), SynthesisError> {
        cs.enforce_r1cs_constraint(|| x.into(), || x.into(), || x.into())
    }
    assert!(matches!(error(|cs| square(cs, Variable::witness(0))), Error::UnknownVariable));
    assert!(matches!(error(|cs| square(cs, Variable::instance(1))), Error::UnknownVariable));
    assert!(matches!(error(|cs| square(cs, Variable::symbolic_lc(1))), Error::UnknownVariable));

    let other_kind = error(|cs| {
        cs.register_predicate("SR1CS", PredicateConstraintSystem::new_sr1cs_predicate()?)?;
        cs.enforce_sr1cs_constraint(|| Variable::One.into(), || Variable::One.into())
    });
    assert!(other_kind.to_string().ends_with("the circuit has some of SR1CS"));
}

#[test]
fn a_wrong_count_of_inputs_or_a_degenerate_key_is_an_error() {
    let key = key_of(Mixed::new(2));
    let (prepared, sound) = (Groth16::process_vk(&key.vk).unwrap(), claim(&key, Mixed::new(2)));
    for count in [0, 1, 3] {
        let (proof, mut inputs) = sound.clone();
        inputs.resize(count, Fr::from(0));
        let cause = format!("the key takes 2 public inputs, not {count}");
        assert_eq!(Groth16::verify(&key.vk, &inputs, &proof).unwrap_err().to_string(), cause);
        assert_eq!(
            Groth16::verify_proof(&prepared, &proof, &inputs).unwrap_err().to_string(),
            cause
        );
        let batch =
            Groth16::verify_batch(&prepared, &[sound.clone(), (proof, inputs)], &mut seeded_rng());
        assert_eq!(batch.unwrap_err().to_string(), format!("proof 1: {cause}"));
    }
    assert!(matches!(
        Groth16::verify_batch(&prepared, &[], &mut seeded_rng()),
        Err(Error::EmptyBatch)
    ));

    // All its pairings are 1, so the equation would hold for a proof of identities.
    let zeros = VerifyingKey { gamma_abc_g1: vec![G1Affine::zero()], ..Default::default() };
    for key in [VerifyingKey::default(), zeros] {
        assert!(matches!(Groth16::process_vk(&key), Err(Error::InvalidVerifyingKey)));
        assert!(matches!(
            Groth16::verify(&key, &[], &Proof::default()),
            Err(Error::InvalidVerifyingKey)
        ));
    }
}

#[test]
fn invalid_proofs_are_refused_and_named() {
    let key = key_of(Mixed::new(2));
    let prepared = Groth16::process_vk(&key.vk).unwrap();
    let mut claims: Vec<_> =
        (0..8).map(|start| claim(&key, Mixed { start, ..Mixed::new(2) })).collect();
    Groth16::verify_batch(&prepared, &claims, &mut seeded_rng()).unwrap();

    // (0, 1) has order 3, so it changes no pairing: only the test of membership refuses it.
    let small = G1Affine::new_unchecked(Fq::from(0), Fq::from(1));
    claims[1].0.c = (claims[1].0.c + small).into_affine();
    assert!(
        ark_groth16::Groth16::<_>::verify_proof(&prepared, &claims[1].0, &claims[1].1).unwrap()
    );
    let only_outside = Groth16::verify_batch(&prepared, &claims[1..2], &mut seeded_rng());
    assert!(matches!(only_outside, Err(Error::InvalidProofs(found)) if found == [0]));

    claims[0].1[1] += Fr::from(1);
    claims[3].0.b.y.c0 += Fq::from(1);
    claims[5].0 = Proof::default();
    claims[7].0.a = -claims[7].0.a;
    let invalid = [0, 1, 3, 5, 7];
    for (i, (proof, inputs)) in claims.iter().enumerate() {
        assert_eq!(Groth16::verify(&key.vk, inputs, proof).unwrap(), !invalid.contains(&i), "{i}");
        assert_eq!(Groth16::verify_proof(&prepared, proof, inputs).unwrap(), !invalid.contains(&i));
    }
    let error = Groth16::verify_batch(&prepared, &claims, &mut seeded_rng()).unwrap_err();
    assert_eq!(error.to_string(), "the proofs at [0, 1, 3, 5, 7] are invalid");
}

#[test]
fn an_invalid_proof_is_an_error() {
    let key = key_of(Mixed::new(2));
    let (proof, inputs) = crate::claim(&key, Mixed::new(2));
    let prepared = Groth16::process_vk(&key.vk).unwrap();
    let verdicts = |inputs: &[Fr]| {
        let of_prepared = Groth16::check_proof_with_processed_vk(&prepared, inputs, &proof);
        [Groth16::check_proof(&key.vk, inputs, &proof), of_prepared]
    };
    assert!(matches!(verdicts(&inputs), [Ok(()), Ok(())]));
    let swapped = verdicts(&[inputs[1], inputs[0]]);
    assert!(matches!(swapped, [Err(Error::InvalidProof), Err(Error::InvalidProof)]));
}
