//! What a `Prover` keeps, and the progress that long steps report.

use crate::circuits::{Mixed, Written};
use crate::{Groth16, bytes, claim, key_of};
use ark_relations::gr1cs::{ConstraintSystemRef, SynthesisError, Variable};
use ark_relations::lc;
use ark_serialize::Compress;
use bls12_377::{Bls12_377, Fr};
use pairing_groth16::{Error, Progress, Prover, Step, read_proving_key_with_progress};
use pairing_suite::{back_ends::on_threads, seeded_rng};
use std::sync::Mutex;

#[test]
fn kept_matrices_and_bases_change_no_proof() {
    for outlined in [false, true] {
        let blank = Mixed { outlined, ..Mixed::new(70) };
        let (key, circuit) = (key_of(blank), Mixed { start: 11, ..blank });
        let provers = [
            Prover::new(&key).with_matrices(blank).unwrap(),
            Prover::new(&key).with_prepared_bases(0),
            Prover::new(&key).with_prepared_bases(100_000),
            Prover::new(&key).with_matrices(blank).unwrap().with_prepared_bases(usize::MAX),
        ];
        for prover in provers {
            assert_eq!(prover.prove(circuit, &mut seeded_rng()).unwrap(), claim(&key, circuit).0);
        }
    }
}

#[test]
fn kept_matrices_refuse_other_witnesses() {
    let (circuit, key) = (Mixed::new(5), key_of(Mixed::new(5)));
    assert!(matches!(Prover::new(&key).with_matrices(Mixed::new(6)), Err(Error::WrongKey { .. })));
    let prover = Prover::new(&key).with_matrices(circuit).unwrap();
    let error = |circuit| prover.prove(circuit, &mut seeded_rng()).unwrap_err();
    assert!(matches!(error(Mixed::new(6)), Error::WrongCircuit));
    assert!(matches!(error(Mixed { k: 1, ..circuit }), Error::WrongCircuit));
    let spoilt = Mixed { spoilt: Some(3), ..circuit };
    assert!(matches!(error(spoilt), Error::Unsatisfied { constraint: 3, .. }));
}

/// The proof of `circuit` under the key and the kept matrices of `kept`.
fn prove_beside(kept: Written, circuit: Written) -> Result<(), Error> {
    let (key, _) = Groth16::setup(kept, &mut seeded_rng())?;
    let proof = Prover::new(&key).with_matrices(kept)?.prove(circuit, &mut seeded_rng())?;
    assert_eq!(Groth16::prove(&key, circuit, &mut seeded_rng()).ok(), Some(proof));
    Ok(())
}

/// The witness is 3 and 9. Each constraint is `(k v_i + v_i) v_j = 18`, for its `(k, i, j)`.
fn products(
    cs: ConstraintSystemRef<Fr>,
    constraints: &[(u8, usize, usize)],
) -> Result<(), SynthesisError> {
    let v = [3, 9].map(|value| cs.new_witness_variable(|| Ok(Fr::from(value))).unwrap());
    constraints.iter().try_for_each(|&(k, i, j)| {
        cs.enforce_r1cs_constraint(
            || lc!() + (Fr::from(k), v[i]) + v[i],
            || v[j].into(),
            || lc!() + (Fr::from(18), Variable::One),
        )
    })
}

#[test]
fn kept_matrices_refuse_a_circuit_with_other_constraints() {
    let kept = Written(|cs| products(cs, &[(1, 0, 0)]));
    prove_beside(kept, kept).unwrap();
    let others = [
        Written(|cs| products(cs, &[])),
        Written(|cs| products(cs, &[(1, 0, 0), (1, 1, 1)])),
        Written(|cs| products(cs, &[(2, 0, 0)])),
        Written(|cs| products(cs, &[(1, 1, 0)])),
        Written(|cs| products(cs, &[(1, 0, 1)])),
    ];
    for (index, other) in others.into_iter().enumerate() {
        assert!(matches!(prove_beside(kept, other), Err(Error::WrongCircuit)), "{index}");
    }
}

#[test]
fn a_circuit_counts_its_constraints_beside_kept_matrices() {
    let padded = Written(|cs| {
        let one = || Variable::One.into();
        for turn in 0..12 {
            assert_eq!(cs.num_constraints(), turn);
            cs.enforce_r1cs_constraint(one, one, one)?;
        }
        Ok(())
    });
    prove_beside(padded, padded).unwrap();
}

#[test]
fn kept_matrices_take_the_same_sums_in_another_arrangement() {
    let circuit = Written(|cs| {
        let x = cs.new_witness_variable(|| Ok(Fr::from(3)))?;
        let mut sum = lc!() + x + Variable::One;
        if !cs.is_in_setup_mode() {
            sum = lc!() + cs.new_lc(|| sum + x)? - x;
        }
        cs.enforce_r1cs_constraint(|| sum, || x.into(), || lc!() + (Fr::from(4), x))
    });
    prove_beside(circuit, circuit).unwrap();
}

/// The steps that `work` reports, each with the most that it reported before its end.
fn steps(work: impl FnOnce(&(dyn Fn(Progress) + Sync))) -> Vec<(Step, f64)> {
    let reports = Mutex::new(Vec::new());
    work(&|progress| reports.lock().unwrap().push(progress));
    let step = |reports: &[Progress]| {
        let done: Vec<_> = reports.iter().map(|report| report.done).collect();
        assert!(done.is_sorted() && done[0] == 0.0 && done.last() == Some(&1.0), "{reports:?}");
        (reports[0].step, done[done.len() - 2].round())
    };
    reports.into_inner().unwrap().chunk_by(|a, b| a.step == b.step).map(step).collect()
}

#[test]
fn each_step_reports_from_zero_to_one() {
    use Step::*;

    on_threads(2, &|| {
        let (circuit, key) = (Mixed::new(200), key_of(Mixed::new(200)));
        let setup = steps(|to| drop(Groth16::setup_with_progress(circuit, &mut seeded_rng(), to)));
        assert_eq!(setup, [(Synthesis, 0.0), (Polynomials, 0.0), (G1, 1.0), (G2, 1.0)]);

        let proof = [(Synthesis, 0.0), (Polynomials, 1.0), (G1, 1.0), (G2, 1.0)];
        let prove = |prover: Prover<'_, _>| drop(prover.prove(circuit, &mut seeded_rng()));
        assert_eq!(steps(|to| prove(Prover::new(&key).with_progress(to))), proof);
        let prepared =
            steps(|to| prove(Prover::new(&key).with_progress(to).with_prepared_bases(1 << 20)));
        assert_eq!(prepared, [&[(Tables, 1.0)], &proof[..]].concat());

        let file = bytes(&key, Compress::No);
        let read = steps(|to| {
            drop(read_proving_key_with_progress::<Bls12_377>(&file[..], Compress::No, to))
        });
        let lists =
            ["vk.gamma_abc_g1", "a_query", "b_g1_query", "b_g2_query", "h_query", "l_query"];
        assert_eq!(read, lists.map(|list| (Reading(list), 1.0)));
    });
}
