//! What a `Prover` keeps, and the progress that long steps report.

use crate::circuits::Mixed;
use crate::{Groth16, bytes, claim, key_of};
use ark_serialize::Compress;
use bls12_377::Bls12_377;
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
    assert!(matches!(error(Mixed { k: 1, ..circuit }), Error::Unsatisfied { constraint: 0, .. }));
    let spoilt = Mixed { spoilt: Some(3), ..circuit };
    assert!(matches!(error(spoilt), Error::Unsatisfied { constraint: 3, .. }));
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
