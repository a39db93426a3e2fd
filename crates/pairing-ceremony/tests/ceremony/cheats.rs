//! False transcripts. Each differs from a true one in one thing, and each check has its own [`Cheat`], so
//! the cause shows that this check is the one that refuses.

use crate::*;
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::Field;
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize};
use bls12_377::{G1Config, G2Config};
use pairing_ceremony::{Cause, Cheat, Error, Place};
use pairing_core::{Affine, Group};
use std::ops::Range;

const G1: usize = 96;
const G2: usize = 192;
const PREAMBLE: usize = 8 + 4 + 1 + "BLS12-377".len();
/// The name and the missing beacon of `A` or `B`. The beacon takes two more bytes.
const LABEL: usize = 3;
/// The products in both groups, the multiple and the response.
const SHARE: usize = 2 * G1 + 2 * G2;

/// Where the fields of an honest file of one phase lie.
struct Map {
    /// The position of the count of contributions.
    count: usize,
    shares: usize,
    /// The name, the length and the size of a point.
    lists: &'static [(&'static str, usize, usize)],
}

const FIRST: Map = Map {
    count: PREAMBLE + 8,
    shares: 3 * SHARE - G2,
    lists: &[
        ("tau_g1", 15, G1),
        ("tau_g2", 8, G2),
        ("alpha_tau_g1", 8, G1),
        ("beta_tau_g1", 8, G1),
        ("basis_g1", 8, G1),
        ("basis_g2", 8, G2),
        ("alpha_basis_g1", 8, G1),
        ("beta_basis_g1", 8, G1),
    ],
};

const SECOND: Map = Map {
    count: PREAMBLE + 2 * 64 + 12,
    shares: SHARE,
    lists: &[
        ("alpha_g1", 1, G1),
        ("beta_g1", 1, G1),
        ("beta_g2", 1, G2),
        ("gamma_abc_g1", 2, G1),
        ("a_query", 9, G1),
        ("b_g1_query", 9, G1),
        ("b_g2_query", 9, G2),
        ("h_query", 7, G1),
        ("l_query", 7, G1),
    ],
};

impl Map {
    /// The bytes of a contribution, counted from 1.
    fn record(&self, number: usize) -> Range<usize> {
        let start = self.count + 4 + (number - 1) * (LABEL + self.shares);
        start..start + LABEL + self.shares + 2 * usize::from(number == 3)
    }

    /// The position of a contribution's first share.
    fn shares(&self, number: usize) -> usize {
        self.record(number).end - self.shares
    }

    /// The bytes of a point, in a file with three contributions.
    fn point(&self, list: usize, index: usize) -> Range<usize> {
        let before: usize = self.lists[..list].iter().map(|(_, length, size)| length * size).sum();
        let start = self.record(3).end + before + index * self.lists[list].2;
        start..start + self.lists[list].2
    }

    /// The file with these of its records.
    fn with_records(&self, file: &[u8], numbers: &[usize]) -> Vec<u8> {
        let records: Vec<_> = numbers.iter().map(|&number| &file[self.record(number)]).collect();
        let count = (numbers.len() as u32).to_le_bytes();
        [&file[..self.count], &count, &records.concat(), &file[self.record(3).end..]].concat()
    }
}

#[derive(Clone, Copy)]
enum Edit {
    /// To another point of the subgroup.
    Shift,
    /// By a point whose order is prime to `r`. The pairing of G1 does not see that.
    Stray,
    Zero,
}

fn edited(file: &[u8], bytes: Range<usize>, edit: Edit) -> Vec<u8> {
    fn change<G: Group>(bytes: &mut [u8], edit: Edit) {
        let point = Affine::<G>::deserialize_uncompressed(&*bytes).unwrap();
        let on_curve =
            (2u8..).find_map(|x| Affine::<G>::get_point_from_x_unchecked(x.into(), true));
        let changed = match edit {
            Edit::Shift => (point + Affine::generator()).into_affine(),
            Edit::Stray => {
                (on_curve.unwrap().mul_bigint(G::ScalarField::MODULUS) + point).into_affine()
            }
            Edit::Zero => Affine::identity(),
        };
        assert_ne!(changed, point);
        changed.serialize_uncompressed(bytes).unwrap();
    }

    let mut file = file.to_vec();
    let change = if bytes.len() == G1 { change::<G1Config> } else { change::<G2Config> };
    change(&mut file[bytes], edit);
    file
}

#[track_caller]
fn assert_false<T>(result: Result<T, Error>, file: &str, expected: (usize, Cheat)) {
    match result.err().expect("the cheat passed") {
        Error { file: found, cause: Cause::False { contribution, cheat } } => {
            assert_eq!((found.to_str().unwrap(), (contribution, cheat)), (file, expected));
        }
        other => panic!("{other}"),
    }
}

#[track_caller]
fn false_powers(file: &[u8], contribution: usize, cheat: Cheat) {
    assert_false(powers::<E>(file).verify(SILENT), "tau", (contribution, cheat));
}

#[track_caller]
fn false_key(file: &[u8], contribution: usize, cheat: Cheat) {
    let result = key::<E>(file).proving_key(&HONEST.system, &mut powers(&HONEST.prepared), SILENT);
    assert_false(result, "key", (contribution, cheat));
}

type Phase = (&'static Map, &'static [u8], fn(&[u8], usize, Cheat), &'static str);

/// Each phase's last file, with its first secret.
fn phases() -> [Phase; 2] {
    [
        (&FIRST, &HONEST.prepared, false_powers, "tau"),
        (&SECOND, &HONEST.keys[3], false_key, "delta"),
    ]
}

#[test]
fn the_files_have_the_fields_of_the_manual() {
    for (map, file, ..) in phases() {
        let last = map.lists.len() - 1;
        assert_eq!(map.point(last, map.lists[last].1).start, file.len());
        assert!(map.with_records(file, &[1, 2, 3]) == file);
    }
}

#[test]
fn one_wrong_point_at_the_start_the_middle_or_the_end_of_phase_1() {
    for (list, &(name, length, _)) in FIRST.lists.iter().enumerate() {
        for index in [0, 1, length / 2, length - 1] {
            let cheat = match (list, index) {
                (0 | 1, 1) | (2 | 3, 0) => Cheat::Unlisted(Place::at(name, index)),
                (..4, _) => Cheat::WrongPower(name),
                _ => Cheat::WrongBasis(name),
            };
            false_powers(
                &edited(&HONEST.prepared, FIRST.point(list, index), Edit::Shift),
                3,
                cheat,
            );
        }
    }
}

#[test]
fn what_is_taken_from_phase_1_is_verified() {
    let start =
        |file: &[u8]| Key::<E>::start(&HONEST.system, &mut powers(file), &mut Vec::new(), SILENT);
    let wrong = |file: &[u8], list, index| edited(file, FIRST.point(list, index), Edit::Shift);
    for (list, &(name, ..)) in FIRST.lists[..4].iter().enumerate() {
        assert_false(
            start(&wrong(&HONEST.powers[3], list, 3)),
            "tau",
            (3, Cheat::WrongPower(name)),
        );
        let cheat = Cheat::WrongBasis(FIRST.lists[4 + list].0);
        assert_false(start(&wrong(&HONEST.prepared, 4 + list, 3)), "tau", (3, cheat));
    }
    // With a stored basis these enter only `h_query`.
    for index in [3, 8, 11, 14] {
        let (file, cheat) = (wrong(&HONEST.prepared, 0, index), (3, Cheat::WrongPower("tau_g1")));
        assert_false(start(&file), "tau", cheat);
        assert_false(powers::<E>(&file).srs(14, SILENT), "tau", cheat);
    }
    let basis = powers::<E>(&wrong(&HONEST.prepared, 4, 3)).lagrange_srs(8, SILENT);
    assert_false(basis, "tau", (3, Cheat::WrongBasis("basis_g1")));
}

#[test]
fn a_point_outside_its_subgroup_is_refused_before_a_secret_touches_it() {
    for (list, &(name, ..)) in FIRST.lists.iter().enumerate() {
        let file = edited(&HONEST.prepared, FIRST.point(list, 6), Edit::Stray);
        let cheat = Cheat::OutsideSubgroup(Place::at(name, 6));
        false_powers(&file, 3, cheat);
        if list < 4 {
            let result =
                powers::<E>(&file).contribute(Contributor::new(""), &mut Vec::new(), SILENT);
            assert_false(result, "tau", (3, cheat));
        }
    }
    let contribute =
        |file: &[u8]| key::<E>(file).contribute(Contributor::new(""), &mut Vec::new(), SILENT);
    for list in [7, 8] {
        let file = edited(&HONEST.keys[3], SECOND.point(list, 6), Edit::Stray);
        let cheat = Cheat::OutsideSubgroup(Place::at(SECOND.lists[list].0, 6));
        false_key(&file, 3, cheat);
        assert_false(contribute(&file), "key", (3, cheat));
    }
    let share = SECOND.shares(3);
    for product in [share..share + G1, share + G1..share + G1 + G2] {
        let file = edited(&HONEST.keys[3], product, Edit::Stray);
        assert_false(contribute(&file), "key", (3, Cheat::OutsideSubgroup(Place::of("delta"))));
    }
}

/// The points of a share that has a product in G2.
fn points_of_share(start: usize) -> [Range<usize>; 4] {
    [(0, G1), (G1, G2), (G1 + G2, G1), (2 * G1 + G2, G2)]
        .map(|(at, size)| start + at..start + at + size)
}

#[test]
fn one_wrong_point_in_a_contribution() {
    for (map, file, assert_refused, secret) in phases() {
        let cheats = [Cheat::Unlinked, Cheat::GroupsDiffer, Cheat::Unproven, Cheat::Unproven];
        for (point, cheat) in points_of_share(map.shares(2)).into_iter().zip(cheats) {
            assert_refused(&edited(file, point.clone(), Edit::Shift), 2, cheat(secret));
            assert_refused(
                &edited(file, point, Edit::Stray),
                2,
                Cheat::OutsideSubgroup(Place::of(secret)),
            );
        }
    }
    for (secret, start) in [("alpha", SHARE), ("beta", 2 * SHARE - G2)] {
        let product = FIRST.shares(1) + start;
        false_powers(
            &edited(&HONEST.prepared, product..product + G1, Edit::Shift),
            1,
            Cheat::Unlinked(secret),
        );
    }
}

#[test]
fn a_secret_of_zero() {
    for (map, file, assert_refused, secret) in phases() {
        // Every equation holds between identities.
        let zeroed = |file: Vec<u8>, point| edited(&file, point, Edit::Zero);
        let file = points_of_share(map.shares(3)).into_iter().fold(file.to_vec(), zeroed);
        assert_refused(&file, 3, Cheat::Zero(secret));
    }
    for broken in [0, 1] {
        let generator = &mut Chosen::new(&[Fr::from(broken)]);
        let contributor = Contributor::from_generator("", generator);
        let refusal = key::<E>(&HONEST.keys[0]).contribute(contributor, &mut Vec::new(), SILENT);
        assert!(matches!(refusal.unwrap_err().cause, Cause::Randomness(_)));
    }
}

#[test]
fn secrets_that_cancel() {
    let next = |file: Vec<u8>, secret| {
        next_key(&file, Contributor::from_generator("", &mut Chosen::new(&[secret])))
    };
    let secrets = [Fr::from(5), -Fr::from(5).inverse().unwrap()];
    false_key(
        &secrets.into_iter().fold(HONEST.keys[0].clone(), next),
        2,
        Cheat::Guessable("delta"),
    );
}

#[test]
fn a_replayed_dropped_reordered_or_renamed_contribution() {
    for (map, file, assert_refused, secret) in phases() {
        for (numbers, culprit) in [(&[1, 1, 3][..], 2), (&[2, 3], 1), (&[1, 3], 2), (&[2, 1, 3], 1)]
        {
            assert_refused(&map.with_records(file, numbers), culprit, Cheat::Unproven(secret));
        }
        let mut renamed = file.to_vec();
        renamed[map.record(2).start + 1] = b'Z';
        assert_refused(&renamed, 2, Cheat::Unproven(secret));
    }
    let without_last = |map: &Map, file| map.with_records(file, &[1, 2]);
    false_powers(
        &without_last(&FIRST, &HONEST.prepared),
        2,
        Cheat::Unlisted(Place::at("tau_g1", 1)),
    );
    false_key(&without_last(&SECOND, &HONEST.keys[3]), 2, Cheat::Undivided("l_query"));
}

#[test]
fn a_proof_that_is_replayed_with_its_own_secret() {
    // The second contribution does multiply by that secret, so only the proof's binding can refuse it.
    let next = |file: &[u8]| {
        next_key(file, Contributor::from_generator("A", &mut Chosen::new(&[Fr::from(5)])))
    };
    let mut file = next(&next(&HONEST.keys[0]));
    key::<E>(&file).verify(&HONEST.system, &mut powers(&HONEST.prepared), SILENT).unwrap();
    let proof = |number| SECOND.shares(number) + G1 + G2..SECOND.record(number).end;
    file.copy_within(proof(1), proof(2).start);
    false_key(&file, 2, Cheat::Unproven("delta"));
}

#[test]
fn a_changed_point_in_each_list_of_the_key() {
    for (list, &(name, length, _)) in SECOND.lists.iter().enumerate() {
        for index in std::collections::BTreeSet::from([0, length - 1]) {
            let cheat = if list < 7 {
                Cheat::Changed(Place::at(name, index))
            } else {
                Cheat::Undivided(name)
            };
            false_key(&edited(&HONEST.keys[3], SECOND.point(list, index), Edit::Shift), 3, cheat);
        }
    }
}

#[test]
fn a_key_of_another_circuit_or_another_phase_1() {
    let finished = |system, tau| next_key(&first_key(system, tau), Contributor::new("A"));
    let other_system = R1cs::from_circuit(Steps(CIRCUIT.0, 4321)).unwrap();
    let cases = [
        (finished(&other_system, &HONEST.prepared), Cheat::OtherCircuit),
        (finished(&HONEST.system, &HONEST.powers[2]), Cheat::OtherPowers),
    ];
    for (mut file, cheat) in cases {
        false_key(&file, 0, cheat);
        // Its contribution is bound to its own header.
        file[..SECOND.count].copy_from_slice(&HONEST.keys[0][..SECOND.count]);
        false_key(&file, 1, Cheat::Unproven("delta"));
    }
}
