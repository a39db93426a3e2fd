//! `Prover::open`, and keys whose lists stray from their subgroups.

use crate::circuits::Mixed;
use crate::{bytes, claim, fault, key_of};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{AdditiveGroup, Field, PrimeField};
use ark_serialize::{Compress, Valid};
use bls12_377::{Bls12_377, Fq, Fq2, Fr, G1Affine, G2Affine};
use pairing_groth16::{Error, Progress, Prover, ProvingKey, Step, read_proving_key};
use pairing_suite::{back_ends::on_native_back_ends, seeded_rng};
use std::{io::Write, sync::Mutex};
use tempfile::NamedTempFile;

type Key = ProvingKey<Bls12_377>;

fn file_of(bytes: &[u8]) -> NamedTempFile {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(bytes).unwrap();
    file
}

fn open(key: &Key, compress: Compress) -> Result<Prover<'static, Bls12_377>, Error> {
    Prover::open(file_of(&bytes(key, compress)), compress)
}

/// Points of `y^2 = x^3 + 1` of the orders 2, 3 and 6.
fn of_small_order() -> [G1Affine; 3] {
    [(-1, 0), (0, 1), (2, 3)].map(|(x, y)| G1Affine::new_unchecked(Fq::from(x), Fq::from(y)))
}

/// A point of the twist whose order is prime to `r`.
fn stray_in_g2() -> G2Affine {
    let on_twist = |x: u8| G2Affine::get_point_from_x_unchecked(Fq2::from(x), true);
    (1..).find_map(on_twist).unwrap().mul_bigint(Fr::MODULUS).into_affine()
}

fn add_strays<P: AffineRepr>(list: &mut [P], strays: &[P]) {
    for (point, stray) in list.iter_mut().zip(strays.iter().cycle()) {
        *point = (*point + stray).into_affine();
    }
}

#[test]
fn an_opened_key_gives_the_proofs_of_the_key() {
    let circuit = Mixed::new(70);
    let key = key_of(circuit);
    let (proof, _) = claim(&key, circuit);
    for compress in [Compress::Yes, Compress::No] {
        let prover = open(&key, compress).unwrap();
        assert!(*prover.verifying_key() == key.vk);
        assert_eq!(prover.prove(circuit, &mut seeded_rng()).unwrap(), proof);
        let prover = prover.with_matrices(circuit).unwrap().with_prepared_bases(1 << 20);
        assert!(format!("{prover:?}").contains("bases: true"));
        assert_eq!(prover.prove(circuit, &mut seeded_rng()).unwrap(), proof);
    }
}

/// Whether strays of small order cancel in a sum depends on the witness, so several are tried.
#[test]
fn strays_change_no_proof() {
    // The shorter circuit's sums take no buckets.
    for blank in [Mixed::new(1), Mixed::new(40)] {
        let sound = key_of(blank);
        let [two, three, six] = of_small_order();
        for strays in [&[two][..], &[three], &[six, two, G1Affine::zero(), three]] {
            let mut key = sound.clone();
            for list in [&mut key.a_query, &mut key.b_g1_query, &mut key.h_query, &mut key.l_query]
            {
                add_strays(list, strays);
            }
            add_strays(&mut key.b_g2_query, &[stray_in_g2()]);
            assert!(key.a_query[0].check().is_err() && key.b_g2_query[0].check().is_err());
            let refusal =
                read_proving_key::<Bls12_377>(&bytes(&key, Compress::No)[..], Compress::No);
            assert_eq!(fault(refusal), "a_query[0] OutsideSubgroup");

            let plain = open(&key, Compress::No).unwrap();
            let prepared = open(&key, Compress::Yes).unwrap().with_prepared_bases(1 << 20);
            for circuit in (0..4).map(|start| Mixed { start, ..blank }) {
                let (proof, _) = claim(&sound, circuit);
                assert_eq!(prepared.prove(circuit, &mut seeded_rng()).unwrap(), proof);
                on_native_back_ends(|mode| {
                    assert_eq!(plain.prove(circuit, &mut seeded_rng()).unwrap(), proof, "{mode:?}");
                });
            }
        }
    }
}

#[test]
fn single_points_are_tested_for_their_subgroups_and_all_for_their_curves() {
    let mut sound = key_of(Mixed::new(4));
    // Past one block of the reader.
    sound.h_query = sound.h_query.repeat(600);
    let after = |damage: &dyn Fn(&mut Key)| {
        let mut key = sound.clone();
        damage(&mut key);
        fault(open(&key, Compress::No))
    };
    let stray = |point: &mut G1Affine| *point = (*point + of_small_order()[1]).into_affine();
    assert_eq!(after(&|key| stray(&mut key.vk.alpha_g1)), "vk.alpha_g1 OutsideSubgroup");
    assert_eq!(
        after(&|key| stray(&mut key.vk.gamma_abc_g1[2])),
        "vk.gamma_abc_g1[2] OutsideSubgroup"
    );
    assert_eq!(after(&|key| stray(&mut key.delta_g1)), "delta_g1 OutsideSubgroup");
    assert_eq!(after(&|key| key.vk.delta_g2 = stray_in_g2()), "vk.delta_g2 OutsideSubgroup");

    assert_eq!(after(&|key| key.a_query[1].x += Fq::ONE), "a_query[1] NotAPoint");
    assert_eq!(after(&|key| key.b_g1_query[1].x += Fq::ONE), "b_g1_query[1] NotAPoint");
    assert_eq!(after(&|key| key.b_g2_query[1].x += Fq2::ONE), "b_g2_query[1] NotAPoint");
    assert_eq!(after(&|key| key.h_query[4199].x += Fq::ONE), "h_query[4199] NotAPoint");
    assert_eq!(after(&|key| key.l_query[3].x += Fq::ONE), "l_query[3] NotAPoint");
}

#[test]
fn a_file_that_is_no_sound_key_gets_its_cause() {
    let (circuit, rng) = (Mixed::new(4), &mut seeded_rng());
    let key = key_of(circuit);
    let open_bytes = |bytes: &[u8]| Prover::<Bls12_377>::open(file_of(bytes), Compress::No);
    let whole = bytes(&key, Compress::No);
    assert_eq!(fault(open_bytes(&whole[..whole.len() - 1])), "l_query[3] Cut");
    assert_eq!(fault(open_bytes(&[])), "vk.alpha_g1 Cut");
    let message = open_bytes(&bytes(&key, Compress::Yes)).unwrap_err().to_string();
    assert!(message.ends_with("is of another curve or compression"), "{message}");
    assert!(matches!(open_bytes(b"zkey\x01\0\0\0\x0a\0\0\0"), Err(Error::ForeignFormat(_))));

    let missing = Prover::<Bls12_377>::open("no such.key", Compress::No).unwrap_err();
    assert!(
        matches!(missing, Error::Open { .. }) && missing.to_string().starts_with("no such.key: ")
    );

    let mut forgeable = key.clone();
    forgeable.vk.gamma_g2 = key.vk.delta_g2;
    assert!(matches!(open(&forgeable, Compress::No), Err(Error::ForgeableKey(_))));

    // Damage within the subgroup shows when the proof is verified.
    let mut damaged = key;
    damaged.h_query[0] = damaged.h_query[0].into_group().double().into_affine();
    assert!(matches!(
        open(&damaged, Compress::No).unwrap().prove(circuit, rng),
        Err(Error::KeyMismatch)
    ));
}

#[test]
fn the_callback_hears_of_reading_and_then_of_proving() {
    let (circuit, steps) = (Mixed::new(4), Mutex::new(Vec::new()));
    let file = file_of(&bytes(&key_of(circuit), Compress::No));
    let note = |report: Progress| steps.lock().unwrap().push(report.step);
    let prover = Prover::<Bls12_377>::open_with_progress(file, Compress::No, &note).unwrap();
    assert_eq!(steps.lock().unwrap().last(), Some(&Step::Reading("l_query")));
    prover.prove(circuit, &mut seeded_rng()).unwrap();
    assert_eq!(steps.lock().unwrap().last(), Some(&Step::G2));
}
