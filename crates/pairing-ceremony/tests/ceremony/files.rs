//! Damaged files, limits, and what an output may replace.

use crate::keys::assert_proves;
use crate::*;
use pairing_ceremony::{Contribution, Error, Output};
use std::fs;

#[track_caller]
fn assert_refused<T>(result: Result<T, Error>, text: &str) {
    let message = result.err().expect("it was taken").to_string();
    assert!(message.contains(text), "{message}");
}

fn open(bytes: &[u8]) -> Result<Powers<E>, Error> {
    Powers::new("tau", Cursor::new(bytes.to_vec()))
}

/// These files never change: a ceremony must stay verifiable long after it has ended.
#[test]
fn stored_files_of_version_1_give_their_key() {
    let powers = &mut Powers::<E>::open("tests/files/version-1.tau").unwrap();
    let key = &mut Key::<E>::open("tests/files/version-1.key").unwrap();
    assert_eq!([powers.verify(SILENT).unwrap().len(), key.contributions().len()], [3, 3]);
    let key = key.proving_key(&HONEST.system, powers, SILENT).unwrap();
    assert_proves(&key);
}

#[test]
fn a_damaged_file_is_refused_with_the_cause() {
    let file = &HONEST.prepared;
    for length in (8..file.len()).step_by(397).chain([file.len() - 1]) {
        assert_refused(open(&file[..length]), "cut short");
    }
    assert_refused(open(&[&file[..], &[0]].concat()), "surplus");
    assert_refused(open(&[]), "no file of phase 1");
    assert_refused(open(&HONEST.keys[1]), "no file of phase 1");
    assert_refused(Key::<E>::new("key", Cursor::new(file.clone())), "no file of phase 2");
    let edits = [
        (8, 2, "version 2"),
        (21, b'8', "it is on \"BLS12-378\""),
        (22, 0, "from 1 to 28"),
        (22, 29, "from 1 to 28"),
        (22, 28, "tau_g1[87]: the input is cut short"),
        (26, 7, "the size of no domain"),
        (26, 16, "the size of no domain"),
        (29, 255, "more than 2^28 points"),
        (33, 255, "contributions[3]"),
        (35, 255, "not UTF-8"),
    ];
    for (position, byte, text) in edits {
        let mut damaged = file.clone();
        damaged[position] = byte;
        assert_refused(open(&damaged), text);
    }
    let mut damaged = file.clone();
    damaged[file.len() - 20] ^= 1;
    assert_refused(open(&damaged).unwrap().verify(SILENT), "beta_basis_g1[7]: not a point");
}

#[test]
fn arguments_beyond_their_limits_are_refused() {
    let (powers, output) = (&mut powers::<E>(&HONEST.powers[1]), &mut Vec::new());
    for power in [0, 29, u32::MAX] {
        assert_refused(Powers::<E>::start(power, &mut *output, SILENT), "from 1 to 28");
        assert_refused(powers.cut(power, &mut *output, SILENT), "from 1 to 28");
    }
    assert_refused(powers.cut(4, &mut *output, SILENT), "needs the power 4");
    assert_refused(powers.prepare(9, &mut *output, SILENT), "needs the power 4");
    assert_refused(powers.prepare(usize::MAX, &mut *output, SILENT), "2^28");
    let large = R1cs::from_circuit(Steps(7, 1)).unwrap();
    assert_refused(Key::start(&large, powers, &mut *output, SILENT), "needs the power 4");
    let beacon =
        |length, exponent| Contributor::beacon("", Beacon { value: vec![1; length], exponent });
    let contributors = [
        (Contributor::new(&"é".repeat(65)), "64 characters"),
        (beacon(0, 1), "1 to 255 bytes"),
        (beacon(256, 1), "1 to 255 bytes"),
        (beacon(1, 33), "2^32 iterations"),
    ];
    for (contributor, text) in contributors {
        assert_refused(powers.contribute(contributor, &mut *output, SILENT), text);
    }
    assert!(output.is_empty());
}

#[test]
fn an_output_is_whole_and_replaces_only_what_it_may() {
    let folder = tempfile::tempdir().unwrap();
    let [input, link, other, new] =
        ["in", "link", "other", "new"].map(|name| folder.path().join(name));
    // A step on this file fails only at its last point.
    let mut damaged = HONEST.powers[1].clone();
    damaged[HONEST.powers[1].len() - 20] ^= 1;
    fs::write(&input, &damaged).unwrap();
    fs::hard_link(&input, &link).unwrap();
    fs::write(&other, "earlier").unwrap();

    let powers = &mut Powers::<E>::open(&input).unwrap();
    let mut contribute =
        |output: Output<'_>| powers.contribute(Contributor::new(""), output, SILENT);
    assert_refused(contribute(Output::forced(&input)), "also an input");
    assert_refused(contribute(Output::forced(&link)), "also an input");
    assert_refused(contribute((&other).into()), "the file exists");
    assert_refused(contribute(Output::forced(&other)), "beta_tau_g1[7]");
    assert_refused(contribute((&new).into()), "beta_tau_g1[7]");
    assert!(fs::read(&input).unwrap() == damaged && fs::read(&other).unwrap() == b"earlier");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);

    powers.cut(1, Output::forced(&other), SILENT).unwrap();
    assert_eq!(Powers::<E>::open(&other).unwrap().verify(SILENT).unwrap().len(), 1);
}

#[test]
fn a_name_is_shown_as_text() {
    let name = "Lab d'été\n\x1b[2J\u{202e}\"\0".into();
    let shown = Contribution { name, beacon: None, hash: [0xab; 64] }.to_string();
    assert_eq!(shown.lines().next(), Some(r#""Lab d'été\n\u{1b}[2J\u{202e}\"\0""#));
    assert_eq!(
        shown.lines().skip(1).collect::<Vec<_>>(),
        ["    abababab abababab abababab abababab"; 4]
    );
}
