//! The steps of a ceremony, against the files of snarkjs's own.

use crate::{Folder, PRIMES, stored};
use ark_ec::AffineRepr;
use pairing_circom::{PtauFile, SILENT};
use std::fs;

/// The bytes of a record of a `.ptau` that hold the unfinished block of its hash, from the record's end.
/// Snarkjs leaves old bytes in its unused part.
const BLOCK_OF_BEACON: std::ops::Range<usize> = 174..302;

#[test]
fn each_step_without_a_secret_writes_the_bytes_of_snarkjs() {
    for prime in PRIMES {
        let folder = Folder::of(prime);
        let assert_writes = |arguments: &str, name: &str| {
            folder.expect(arguments, 0, "Wrote out");
            assert!(folder.read("out") == folder.read(name), "{arguments} on {prime}");
            fs::remove_file(folder.path("out")).unwrap();
        };
        assert_writes(&format!("powersoftau new {prime} 4 out"), "0.ptau");
        assert_writes("groth16 setup cubic.r1cs powers_03.ptau out", "0.zkey");
        assert_writes("zkey beacon 1.zkey out c0ffee 10 -n=Block", "2.zkey");

        folder.write("copy.ptau", folder.read("powers.ptau"));
        folder.expect("powersoftau truncate copy.ptau", 0, "Wrote copy_01.ptau");
        assert!(folder.read("copy_03.ptau") == folder.read("powers_03.ptau"));

        folder.expect("powersoftau beacon 1.ptau 2.ptau 0xC0FFEE 10 -name=Block", 0, "\"Block\"");
        folder.expect("powersoftau prepare phase2 2.ptau ours.ptau", 0, "");
        for name in ["ours.ptau", "powers.ptau"] {
            folder.edit(name, |sections| {
                let (records, block) = (sections.get(7), BLOCK_OF_BEACON);
                let end = records.len();
                records[end - block.end..end - block.start].fill(0);
            });
        }
        assert!(folder.read("ours.ptau") == folder.read("powers.ptau"));
    }
}

#[test]
fn verifies_the_ceremony_of_snarkjs() {
    for prime in PRIMES {
        let folder = Folder::of(prime);
        folder.expect("ptv 1.ptau", 0, "prepare phase2");
        folder.expect(
            "ptv powers.ptau",
            0,
            "Contribution 2: \"Block\", the beacon c0ffee with 2^10",
        );
        folder.expect("ptv powers_03.ptau", 0, "Contribution 1: \"One\"\n");
        folder.expect("zkey verify r1cs cubic.r1cs powers.ptau 2.zkey", 0, "ZKey Ok!");
        folder.expect("zkv cubic.r1cs powers_03.ptau bellman.zkey", 0, "Contribution 3: \"B2\"");
    }
}

#[test]
fn a_whole_ceremony_under_the_default_names() {
    let folder = Folder::of("bls12381");
    folder.write("circuit.r1cs", folder.read("cubic.r1cs"));
    folder.expect("ptn BLS12-381 3", 0, "");
    folder.expect("ptc powersOfTau3_0000.ptau a.ptau -e text", 0, "Publish this hash");
    folder.expect("groth16 setup circuit.r1cs a.ptau", 2, "a.ptau: it is not prepared");
    folder.expect("pt2 a.ptau powersoftau.ptau", 0, "");
    folder.expect("ptv powersoftau.ptau", 0, "Ok!");
    folder.expect("zkey new", 0, "Circuit hash");
    folder.expect(
        "zkc circuit_0000.zkey circuit_final.zkey --name \x1b[2Ja\x08",
        0,
        r#""\u{1b}[2Ja\u{8}""#,
    );
    folder.expect("zkey verify", 0, r#"Contribution 1: "\u{1b}[2Ja\u{8}""#);
    folder.expect("g16p circuit_final.zkey cubic.wtns", 0, "");

    // A text does not decide the secret.
    for output in ["first", "second"] {
        folder.expect(&format!("zkc circuit_0000.zkey {output} -e=text"), 0, "");
    }
    assert!(folder.read("first") != folder.read("second"));
}

#[test]
fn beacons_alone_finish_no_phase() {
    let folder = Folder::of("bn128");
    let needs = |phase: u8| format!("phase {phase} needs a contribution that is no beacon");
    folder.expect("ptb 0.ptau beacon.ptau 01 10", 0, "");
    folder.expect("zkb 0.zkey beacon.zkey 01 10", 0, "");
    for name in ["0", "beacon"] {
        folder.expect(&format!("pt2 {name}.ptau prepared.ptau --force"), 0, "");
        folder.expect("ptv prepared.ptau", 1, &needs(1));
        folder.expect("g16s cubic.r1cs prepared.ptau", 2, &needs(1));
        folder.expect("zkv cubic.r1cs prepared.ptau 2.zkey", 1, &needs(1));
        folder.expect(&format!("zkv cubic.r1cs powers.ptau {name}.zkey"), 1, &needs(2));
    }
    folder.expect("groth16 prove beacon.zkey cubic.wtns", 2, &needs(2));
    folder.expect("zkev beacon.zkey", 2, &needs(2));
    folder.expect("zkc beacon.zkey later.zkey", 0, "");
    folder.expect("groth16 prove later.zkey cubic.wtns", 0, "");
}

#[test]
fn an_output_replaces_no_input_and_another_file_only_by_force() {
    let folder = Folder::of("bn128");
    let steps = [
        ("ptc 1.ptau {}", "1.ptau"),
        ("ptb 1.ptau {} 01 10", "./1.ptau"),
        ("pt2 1.ptau {}", "1.ptau"),
        ("g16s cubic.r1cs powers.ptau {}", "cubic.r1cs"),
        ("g16s cubic.r1cs powers.ptau {}", "powers.ptau"),
        ("zkc 1.zkey {}", "1.zkey"),
        ("zkb 1.zkey {} 01 10", "1.zkey"),
    ];
    for (step, input) in steps {
        folder.write("earlier", "earlier");
        folder.expect(&format!("{} --force", step.replace("{}", input)), 2, "also an input");
        folder.expect(&step.replace("{}", "earlier"), 2, "earlier: the file exists; `--force`");
        folder.expect(&format!("{} --force", step.replace("{}", "earlier")), 0, "Wrote earlier");
    }
    folder.expect("ptn bn128 1 earlier", 2, "the file exists");
    // No smaller file is written if a later one is in the way.
    folder.expect("ptt powers.ptau", 2, "powers_03.ptau: the file exists");
}

#[test]
fn what_is_beyond_a_limit_or_does_not_fit_is_refused() {
    let folder = Folder::of("bn128");
    folder.write("other.r1cs", fs::read(stored("bls12381", "cubic.r1cs")).unwrap());
    folder.expect("ptt powers.ptau --force", 0, "");
    let refusals = [
        ("ptn bn128 0", "1..=28"),
        ("ptn bn128 29", "1..=28"),
        ("ptn bls12377 4", "only bn128 and bls12381"),
        ("ptb 1.ptau out 01 33", "10..=32"),
        ("zkb 1.zkey out 012 10", "hexadecimal"),
        ("zkb 1.zkey out 0x 10", "1 to 255 bytes"),
        (&format!("zkb 1.zkey out {} 10", "ab".repeat(256)), "1 to 255 bytes"),
        (&format!("zkc 1.zkey out -n={}", "a".repeat(65)), "64 characters"),
        ("ptc powers_03.ptau out", "it is truncated"),
        ("ptt powers_01.ptau", "no lower one"),
        (
            "g16s cubic.r1cs powers_02.ptau",
            "powers_02.ptau: it has the power 2, and this needs the power 3",
        ),
        (
            "g16s other.r1cs powers.ptau",
            "other.r1cs: it is on BLS12-381, where BN254 (bn128) is needed by powers.ptau",
        ),
        ("g16s powers.ptau cubic.r1cs", "check the order"),
        ("zkc plonk.zkey out", "PLONK"),
    ];
    for (arguments, text) in refusals {
        folder.expect(arguments, 2, text);
    }
}

#[test]
fn a_ptau_gives_a_reference_string() {
    let file = &mut PtauFile::open(stored("bn128", "powers_03.ptau")).unwrap();
    let srs = file.srs::<bn254::Bn254>(14, SILENT).unwrap();
    assert!(srs.degree() == 14 && srs.points()[0] == bn254::G1Affine::generator());
    srs.check(&mut rand::rngs::OsRng).unwrap();
    assert!(file.srs::<bn254::Bn254>(15, SILENT).is_err());
}
