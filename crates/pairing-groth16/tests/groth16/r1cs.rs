//! Systems and witnesses that no circuit stands behind.

use crate::circuits::{Mixed, expanded};
use crate::{Groth16, convert, key_of};
use ark_ff::Field;
use ark_snark::{CircuitSpecificSetupSNARK, SNARK};
use bls12_377::{Bls12_377, Fr};
use pairing_groth16::{Error, MOST_VARIABLES, Prover, R1cs, Witness};
use pairing_suite::{back_ends::on_thread_pools, seeded_rng};

type Stock = ark_groth16::Groth16<ark_bls12_377::Bls12_377>;

/// A circuit's system and witness, from arkworks' matrices.
fn rows_of(circuit: Mixed) -> (R1cs<Fr>, Witness<Fr>) {
    let ((matrices, values), inputs) = (expanded(circuit), circuit.inputs());
    let rows = (0..matrices[0].len()).map(|i| [0, 1, 2].map(|side| &matrices[side][i]));
    let private = values[1 + inputs.len()..].to_vec();
    (R1cs::from_rows(inputs.len(), private.len(), rows).unwrap(), Witness::new(inputs, private))
}

#[test]
fn rows_give_the_keys_and_proofs_of_their_circuit() {
    for circuit in [Mixed::new(9), Mixed { outlined: true, ..Mixed::new(4) }] {
        let (of_rows, witness) = rows_of(circuit);
        assert_eq!(Witness::from_circuit(circuit).unwrap(), witness);
        let key = ark_groth16::Groth16::<Bls12_377>::setup(circuit, &mut seeded_rng()).unwrap().0;
        for system in [of_rows, R1cs::from_circuit(circuit).unwrap()] {
            assert!(Groth16::setup_r1cs(&system, &mut seeded_rng()).unwrap().0 == key);
            let proof =
                Prover::new(&key).prove_witness(&system, &witness, &mut seeded_rng()).unwrap();
            assert!(Stock::verify(&convert(&key.vk), witness.inputs(), &convert(&proof)).unwrap());
            assert_eq!(proof, Groth16::prove(&key, circuit, &mut seeded_rng()).unwrap());
        }
    }
}

#[test]
fn threads_share_the_rows_of_a_long_system() {
    // `2 x_i = x_i + i`, with two combinations to a constraint.
    const COUNT: usize = 5000;
    let (one, number) = (Fr::ONE, |i: usize| Fr::from(i as u64));
    let row = |i| [vec![(number(2), i)], vec![(one, 0)], vec![(one, i), (number(i), 0)]];
    let system = R1cs::from_rows(0, COUNT, (1..=COUNT).map(row)).unwrap();
    let values: Vec<_> = (1..=COUNT).map(number).collect();
    let mut spoilt = values.clone();
    spoilt[4500] += one;
    on_thread_pools(&|| {
        system.check(&Witness::new(Vec::new(), values.clone())).unwrap();
        let refusal = system.check(&Witness::new(Vec::new(), spoilt.clone()));
        assert!(matches!(refusal, Err(Error::Unsatisfied { constraint: 4500, .. })));
    });
}

#[test]
fn terms_may_repeat_come_in_any_order_or_be_absent() {
    let row =
        |terms: &[(i8, usize)]| terms.iter().map(|&(k, i)| (Fr::from(k), i)).collect::<Vec<_>>();
    // (2y + 1) y = x, and 0 y = 0.
    let first = [row(&[(3, 2), (1, 0), (-1, 2), (0, 1)]), row(&[(1, 2)]), row(&[(1, 1)])];
    let system = R1cs::from_rows(1, 1, [first, [row(&[]), row(&[(1, 2)]), row(&[])]]).unwrap();
    assert_eq!(
        [system.input_count(), system.private_count(), system.constraint_count()],
        [1, 1, 2]
    );
    let witness = |x: u8| Witness::new(vec![Fr::from(x)], vec![Fr::from(3)]);
    assert!(matches!(system.check(&witness(22)), Err(Error::Unsatisfied { constraint: 0, .. })));
    system.check(&witness(21)).unwrap();

    let rng = &mut seeded_rng();
    let (key, vk) = Groth16::setup_r1cs(&system, rng).unwrap();
    let proof = Prover::new(&key).prove_witness(&system, &witness(21), rng).unwrap();
    assert!(Stock::verify(&convert(&vk), &[Fr::from(21)], &convert(&proof)).unwrap());
}

#[test]
fn bad_rows_and_witnesses_are_named() {
    let rows =
        |variable: usize| [0, variable].map(|i| [[(Fr::ONE, 0)], [(Fr::ONE, 0)], [(Fr::ONE, i)]]);
    let refusal =
        |inputs, variable| R1cs::from_rows(inputs, 1, rows(variable)).unwrap_err().to_string();
    assert_eq!(refusal(1, 3), "constraint 1 names variable 3, and the last is 2");
    for inputs in [MOST_VARIABLES - 1, usize::MAX] {
        assert!(refusal(inputs, 0).contains("beyond the limit of 2^31 variables"));
    }

    let (key, (system, witness)) = (key_of(Mixed::new(3)), rows_of(Mixed::new(3)));
    let refusal = |system: &R1cs<Fr>, witness: &Witness<Fr>| {
        Prover::new(&key).prove_witness(system, witness, &mut seeded_rng()).unwrap_err().to_string()
    };
    // The same number of values, split in another place.
    let shifted = Witness::new(vec![], [witness.inputs(), witness.private()].concat());
    let expected = "the witness has 0 public inputs and 5 private values, not 2 and 3";
    assert_eq!(refusal(&system, &shifted), expected);
    let spoilt = Mixed { spoilt: Some(1), ..Mixed::new(3) };
    assert_eq!(refusal(&system, &rows_of(spoilt).1), "the witness does not satisfy constraint 1");
    assert!(matches!(Witness::from_circuit(spoilt), Err(Error::Unsatisfied { constraint: 1, .. })));
    for other in [Mixed::new(4), Mixed { k: 6, ..Mixed::new(3) }] {
        let (system, witness) = rows_of(other);
        assert!(refusal(&system, &witness).starts_with("the proving key is for another circuit"));
    }
}

#[test]
fn a_witness_prints_no_private_value() {
    let witness = Witness::new(vec![Fr::from(49)], vec![Fr::from(7)]);
    assert_eq!(format!("{witness:?}"), "Witness { inputs: [49], .. }");
}
