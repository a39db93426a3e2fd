//! The five commands on sound files, and on mistaken arguments.

use crate::{CHECK, Folder, PRIMES, PROVE, SECRET, VERIFY, stored};
use serde_json::json;
use std::fs;

#[test]
fn proves_verifies_and_exports_as_snarkjs_does() {
    for folder in PRIMES.map(Folder::of) {
        for name in ["cubic", "factors"] {
            folder.expect(
                &format!("groth16 verify {name}.vk.json {name}.public.json {name}.proof.json"),
                0,
                "OK!",
            );
            folder.expect(&format!("groth16 prove {name}.zkey {name}.wtns a.json b.json"), 0, "");
            assert_eq!(folder.json("b.json"), folder.json(&format!("{name}.public.json")));
            folder.expect(&format!("groth16 verify {name}.vk.json b.json a.json"), 0, "OK!");
            folder.expect(&format!("zkey export verificationkey {name}.zkey c.json"), 0, "c.json");
            assert_eq!(folder.json("c.json"), folder.json(&format!("{name}.vk.json")));
        }
    }
}

#[test]
fn each_proof_is_blinded_anew() {
    let folder = Folder::of("bn128");
    let [first, second] = [(); 2].map(|()| {
        folder.expect(PROVE, 0, "");
        folder.json("proof.json")
    });
    assert!(["pi_a", "pi_b", "pi_c"].iter().all(|point| first[point] != second[point]));
    let x = u128::from(SECRET);
    assert_eq!(folder.json("public.json"), json!([(x * x * x + 10 * x + 7).to_string(), "2"]));
}

#[test]
fn takes_the_short_forms_and_default_names_of_snarkjs() {
    let folder = Folder::of("bn128");
    for (old, new) in
        [("zkey", "circuit_final.zkey"), ("wtns", "witness.wtns"), ("r1cs", "circuit.r1cs")]
    {
        folder.write(new, folder.read(&format!("cubic.{old}")));
    }
    folder.expect("zkev", 0, "circuit_vk.json");
    folder.write("verification_key.json", folder.read("circuit_vk.json"));
    for words in ["g16p", "zpw", "zksnark proof", "proof", "-v Groth16 PROVE", "g16p --verbose"] {
        folder.expect(words, 0, "");
        folder.expect("g16v", 0, "OK!");
        fs::remove_file(folder.path("proof.json")).unwrap();
    }
    folder.expect("verify", 2, "proof.json: ");
    folder.expect("ri", 0, "# of Wires: 6");
    folder.expect("wchk", 0, "correct");
}

#[test]
fn a_command_that_it_lacks_lists_the_others() {
    let folder = Folder::of("bn128");
    for words in [
        "plonk prove",
        "groth16 fullprove a b c",
        "zkey verify init",
        "zkey export solidityverifier",
    ] {
        folder.expect(words, 2, "lacks this command");
        folder.expect(words, 2, "zkey export verificationkey (zkev)");
    }
    folder.expect("", 2, "Usage");
    folder.expect("g16v a b c d", 2, "unexpected argument 'd'");
    folder.expect("--help", 0, "100 to 103 bits");
}

#[test]
fn describes_and_checks_circuits_on_three_curves() {
    for (prime, curve) in
        [("bn128", "BN254 (bn128)"), ("bls12381", "BLS12-381"), ("bls12377", "BLS12-377")]
    {
        let folder = Folder::of(prime);
        let counts = "# of Wires: 6\n# of Constraints: 3\n# of Private Inputs: 1\n# of Public Inputs: 1\n\
                      # of Labels: 6\n# of Outputs: 1\n";
        folder.expect("r1cs info cubic.r1cs", 0, &format!("Curve: {curve}\n{counts}"));
        folder.expect(CHECK, 0, "correct");
    }
}

#[test]
fn a_false_witness_exits_1() {
    // The wires are 1, y, k, x, the square and the cube. The key's matrices lack y and the cube.
    for (wire, constraint) in [(1, 2), (2, 2), (3, 0), (4, 0), (5, 1)] {
        let folder = Folder::of(PRIMES[wire % 2]);
        folder.edit("cubic.wtns", |file| file.get(2)[32 * wire] ^= 1);
        folder.expect(
            CHECK,
            1,
            &format!(
                "cubic.wtns: the witness does not satisfy constraint {constraint} of cubic.r1cs"
            ),
        );
        folder.write("proof.json", "earlier");
        folder.expect(
            PROVE,
            1,
            "cubic.wtns: the witness is false, or is of another circuit than cubic.zkey",
        );
        folder.expect(PROVE, 1, "wtns check");
    }
}

#[test]
fn an_invalid_proof_exits_1() {
    for folder in PRIMES.map(Folder::of) {
        folder.expect(
            "g16v cubic.vk.json cubic.public.json factors.proof.json",
            1,
            "Invalid proof",
        );
        let mut inputs = folder.json("cubic.public.json");
        inputs[1] = json!("3");
        folder.write("cubic.public.json", inputs.to_string());
        folder.expect(VERIFY, 1, "cubic.proof.json: Invalid proof");
    }
}

#[test]
fn mistaken_files_are_named() {
    let folder = Folder::of("bn128");
    for name in ["wtns", "proof.json"] {
        fs::copy(stored("bls12381", &format!("cubic.{name}")), folder.path(&format!("bls.{name}")))
            .unwrap();
    }
    folder.write("empty", "");
    folder.write("input.json", format!(r#"{{"x": "{SECRET}"}}"#));
    for (arguments, text) in [
        (
            "g16p cubic.wtns cubic.zkey",
            "cubic.wtns: it is a witness (.wtns), where a proving key (.zkey) is needed",
        ),
        ("g16p cubic.zkey input.json", "input.json: it is JSON, where a witness (.wtns) is needed"),
        ("g16p cubic.zkey empty", "empty: it is an empty file"),
        ("g16p cubic.zkey absent", "absent: "),
        (
            "wchk cubic.wtns cubic.r1cs",
            "cubic.wtns: it is a witness (.wtns), where a circuit (.r1cs) is",
        ),
        ("g16v cubic.zkey", "cubic.zkey: it is a proving key (.zkey), where a verification key is"),
        ("g16v cubic.proof.json", "cubic.proof.json: it is a proof, where a verification key is"),
        (
            "g16v cubic.vk.json cubic.proof.json cubic.public.json",
            "cubic.public.json: it is a list of public inputs, where a proof is",
        ),
        (
            "g16v cubic.vk.json input.json cubic.proof.json",
            "input.json: it is JSON, where a list of public inputs is",
        ),
        (
            "g16p cubic.zkey bls.wtns",
            "bls.wtns: it is on BLS12-381, where BN254 (bn128) is needed by cubic.zkey",
        ),
        (
            "wchk cubic.r1cs bls.wtns",
            "bls.wtns: it is on BLS12-381, where BN254 (bn128) is needed by cubic.r1cs",
        ),
        (
            "g16v cubic.vk.json cubic.public.json bls.proof.json",
            "bls.proof.json: it is on BLS12-381",
        ),
        (
            "g16p cubic.zkey factors.wtns",
            "factors.wtns: it has 3 values, where 6 are needed by cubic.zkey",
        ),
        (
            "wchk factors.r1cs cubic.wtns",
            "cubic.wtns: it has 6 values, where 3 are needed by factors.r1cs",
        ),
        (
            "g16v cubic.vk.json factors.public.json cubic.proof.json",
            "factors.public.json: it has 0 values, where 2 are needed by cubic.vk.json",
        ),
        ("g16p plonk.zkey cubic.wtns", "plonk.zkey: protocol: it is for PLONK"),
        ("zkev fflonk.zkey", "fflonk.zkey: protocol: it is for fflonk"),
        ("g16v plonk.vk.json", "plonk.vk.json: protocol: it is for PLONK"),
        ("ri gates.r1cs", "gates.r1cs: custom gates"),
    ] {
        folder.expect(arguments, 2, text);
    }
}

#[test]
fn a_key_with_no_contribution_is_refused_everywhere() {
    let folder = Folder::of("bn128");
    for (phase, remedy) in
        [(1, "pairing-circom powersoftau contribute"), (2, "pairing-circom zkey contribute")]
    {
        let key = format!("cubic.no-phase-{phase}");
        let text = format!("phase {phase} of its ceremony has had no contribution. Run `{remedy}");
        folder.expect(&format!("g16p {key}.zkey cubic.wtns"), 2, &text);
        folder.expect(&format!("zkev {key}.zkey"), 2, &text);
        folder.expect(&format!("g16v {key}.vk.json cubic.public.json cubic.proof.json"), 2, &text);
    }
}
