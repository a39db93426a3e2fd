//! What an honest ceremony gives.

use crate::*;
use ark_ec::{AffineRepr, PrimeGroup};
use ark_ff::{Field, UniformRand};
use pairing_ceremony::{Cause, Phase, ProvingKey, domain_size};
use pairing_groth16::{Groth16, Prover, Witness};
use rand::{SeedableRng, rngs::StdRng};

/// Two contributions to each phase, whose secrets multiply to the trapdoor of ark-groth16's set-up.
fn equals_a_plain_setup<E: PairingEngine>(circuit: Steps, points: usize, power: u32) {
    let rng = &mut StdRng::seed_from_u64(3);
    let [alpha, beta, delta, part] = [(); 4].map(|()| E::ScalarField::rand(rng));
    // The set-up draws its tau first.
    let tau = E::ScalarField::rand(&mut rng.clone());
    let (gamma, g1, g2) = (E::ScalarField::ONE, E::G1::generator(), E::G2::generator());
    let expected = ark_groth16::Groth16::<E>::generate_parameters_with_qap(
        circuit, alpha, beta, gamma, delta, g1, g2, rng,
    );

    let system = R1cs::from_circuit(circuit).unwrap();
    assert_eq!(domain_size(&system).unwrap(), points);
    let mut file = written(|output| Powers::<E>::start(power, output, SILENT));
    for secrets in [[part; 3], [tau, alpha, beta].map(|whole| whole / part)] {
        let generator = &mut Chosen::new(&secrets);
        let contributor = Contributor::from_generator("", generator);
        file = written(|output| {
            powers::<E>(&file).with_block(40).contribute(contributor, output, SILENT)
        });
    }
    let powers =
        &mut powers::<E>(&written(|output| powers::<E>(&file).prepare(points, output, SILENT)));
    file = written(|output| Key::start(&system, powers, output, SILENT));
    for secret in [part, delta / part] {
        let generator = &mut Chosen::new(&[secret]);
        let contributor = Contributor::from_generator("", generator);
        file = written(|output| {
            key::<E>(&file).with_block(40).contribute(contributor, output, SILENT)
        });
    }
    assert!(key(&file).proving_key(&system, powers, SILENT).unwrap() == expected.unwrap());
}

#[test]
fn known_secrets_give_the_key_of_a_plain_setup() {
    equals_a_plain_setup::<E>(Steps(25, 1234), 32, 6);
    equals_a_plain_setup::<E>(Steps(0, 1), 1, 1);
}

#[test]
fn so_they_do_on_a_domain_of_mixed_radix() {
    equals_a_plain_setup::<kss16_766::Kss16_766>(Steps(15, 1234), 2 * 13, 5);
}

#[test]
fn the_key_proves_with_or_without_a_stored_basis() {
    let Honest { system, keys, .. } = &*HONEST;
    assert!(first_key(system, &HONEST.powers[3]) == keys[0]);
    let finished =
        key::<E>(&keys[3]).proving_key(system, &mut powers(&HONEST.powers[3]), SILENT).unwrap();
    assert_proves(&finished);
}

pub fn assert_proves(key: &ProvingKey<E>) {
    let proof = Prover::new(key).prove(CIRCUIT, &mut StdRng::seed_from_u64(4)).unwrap();
    Groth16::check_proof(&key.vk, Witness::from_circuit(CIRCUIT).unwrap().inputs(), &proof)
        .unwrap();
}

#[test]
fn each_contributor_finds_their_hash() {
    let mut file = Vec::new();
    let mine = powers::<E>(&HONEST.powers[1])
        .contribute(Contributor::new("D"), &mut file, SILENT)
        .unwrap();
    let file = next_powers(&file, beacon());
    let all = powers::<E>(&written(|output| powers::<E>(&file).cut(1, output, SILENT)))
        .verify(SILENT)
        .unwrap();
    assert_eq!(all.iter().map(|entry| &entry.name[..]).collect::<Vec<_>>(), ["A", "D", "C"]);
    assert!(all[1] == mine && all[0].hash != mine.hash);
    // The same beacon, after other contributions.
    assert_ne!(all[2].hash, powers::<E>(&HONEST.prepared).verify(SILENT).unwrap()[2].hash);

    let mut file = Vec::new();
    let mine =
        key::<E>(&HONEST.keys[3]).contribute(Contributor::new("D"), &mut file, SILENT).unwrap();
    assert_eq!(
        key::<E>(&file).verify(&HONEST.system, &mut powers(&HONEST.prepared), SILENT).unwrap()[3],
        mine
    );
}

#[test]
fn a_text_is_mixed_in_and_replaces_nothing() {
    let with_text = |text: &str| {
        let generator = &mut Chosen::new(&[Fr::from(5)]);
        next_key(&HONEST.keys[0], Contributor::from_generator("", generator).with_text(text))
    };
    assert!(with_text("a") == with_text("a") && with_text("a") != with_text("b"));
    let from_the_system = || next_key(&HONEST.keys[0], Contributor::new("").with_text("a"));
    assert!(from_the_system() != from_the_system());
}

#[test]
fn phase_1_is_a_reference_string() {
    let (tau, g) = (Fr::from(5), bls12_377::G1Affine::generator());
    let generator = &mut Chosen::new(&[tau, 2.into(), 3.into()]);
    let powers = &mut powers::<E>(&next_powers(
        &HONEST.powers[0],
        Contributor::from_generator("", generator),
    ));
    let srs = powers.srs(14, SILENT).unwrap();
    assert_eq!(srs.points(), (0..15).map(|i| g * tau.pow([i])).collect::<Vec<_>>());
    assert_eq!(srs.key().g2()[1], bls12_377::G2Affine::generator() * tau);
    assert!(matches!(
        powers.srs(15, SILENT).unwrap_err().cause,
        Cause::TooSmall { found: 3, needed: 4 }
    ));
    assert!(matches!(powers.srs(usize::MAX, SILENT).unwrap_err().cause, Cause::TooSmall { .. }));

    let polynomial = [4, 0, 9].map(Fr::from);
    let values = pairing_core::fft::Domain::new(4).unwrap().evaluate(&polynomial).unwrap();
    assert_eq!(
        powers.lagrange_srs(4, SILENT).unwrap().commit(&values).unwrap(),
        g * Fr::from(4 + 9 * 25)
    );
}

#[test]
fn nothing_comes_out_of_a_phase_with_beacons_alone() {
    let Honest { system, .. } = &*HONEST;
    let assert_unfinished = |phase, error: Option<pairing_ceremony::Error>| {
        assert!(matches!(error.unwrap().cause, Cause::Unfinished(found) if found == phase));
    };
    for file in [HONEST.powers[0].clone(), next_powers(&HONEST.powers[0], beacon())] {
        let powers = &mut powers::<E>(&file);
        assert_unfinished(Phase::First, powers.verify(SILENT).err());
        assert_unfinished(Phase::First, powers.srs(1, SILENT).err());
        assert_unfinished(Phase::First, powers.lagrange_srs(2, SILENT).err());
        assert_unfinished(Phase::First, Key::start(system, powers, &mut Vec::new(), SILENT).err());
    }
    for file in [HONEST.keys[0].clone(), next_key(&HONEST.keys[0], beacon())] {
        let (key, powers) = (&mut key::<E>(&file), &mut powers(&HONEST.prepared));
        assert_unfinished(Phase::Second, key.verify(system, powers, SILENT).err());
        assert_unfinished(Phase::Second, key.proving_key(system, powers, SILENT).err());
        let by_a_prover =
            pairing_groth16::read_proving_key::<E>(&file[..], ark_serialize::Compress::No);
        assert!(by_a_prover.unwrap_err().to_string().contains("unfinished key"));
    }
}
