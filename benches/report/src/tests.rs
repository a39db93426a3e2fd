//! The report on made-up results, whose ratios are easy to work out.

use crate::{Report, Result, Row, format};

const RESULTS: &str = "\
1 X bls24-509 pairing peer:RELIC 0.00782
1 X bls24-509 pairing peer:Slow 0.0391
1 X bls24-509 multi8 peer:RELIC 0.02
1 X bls24-509 pairing mulx 0.9
1 X bls24-509 pairing mulx 0.00391
1 X bls24-509 pairing mulx 0.8
1 X bls24-509 pairing portable 0.00782
1 X bls24-509 multi8 mulx 0.0001
1 X bls24-509 multi8 avx2 0.008
1 X bls24-509 pairing avx2 0.00195
1 X bw19-286 pairing avx2 0.001
2 X bls24-509 multi8 mulx 0.01088
2 X comparison g1_msm14 mulx 3.0
2 X comparison g1_msm14 arkworks 6.0
2 X comparison groth16_verify arkworks 0.030
2 X comparison groth16_batch64 mulx 0.32
2 X comparison g1_msm8 arkworks 0.5
3 X comparison g1_msm8 mulx 0.1
";

fn report(text: &str) -> Result<Report> {
    Report::new(&text.replace(' ', "\t"))
}

#[test]
fn figures_follow_from_the_latest_results_and_ratios_from_one_run() {
    let text = report(RESULTS).unwrap().text();
    for line in [
        "| BW19-286 | 1.00 | – | – | – |\n| BLS24-509 | 1.95 | 3.91 | 1.00 | 1.36 |",
        // The product on MULX/ADX was timed again alone, so it has no ratio here or in the next.
        "on AVX2 / MULX/ADX.",
        "| BLS24-509 | 4.01 / 2.00 | 2.50 / – |\n",
        "| Pairing, AVX2 | Pairing, portable |\n| --- | ---: | ---: |\n| BLS24-509 | 2.00 | 0.50 |\n\n",
        "| G1 MSM, 2^14 | 2.00 |",
        "batch of 64 | 6.00 |",
    ] {
        assert!(text.contains(line), "no {line:?} in:\n{text}");
    }
    assert!(!text.contains("G1 MSM, 2^8"), "{text}");
}

#[test]
fn blst_is_compared_apart_from_the_curves() {
    let text = report("1 X blst g2_sign peer:blst 3\n1 X blst g2_sign avx2 2").unwrap().text();
    assert!(text.contains("| Signing in G2 | 3.00 s | 2.00 s (1.50×) |\n"), "{text}");
    assert!(!text.contains("Against other libraries"), "{text}");
}

#[test]
fn the_data_file_gives_the_spread_between_the_rounds_of_one_run() {
    let rounds = "\
1 X bw6-761 pairing mulx 9
2 X bw6-761 pairing mulx 2.2
2 X bw6-761 pairing mulx 2.5
2 X bw6-761 pairing mulx 2
2 X bw6-761 miller mulx 1";
    let report = report(rounds).unwrap();
    let lines = "X bw6-761 pairing mulx 2.00e0 25.0%\nX bw6-761 miller mulx 1.00e0 -\n";
    assert!(report.data().ends_with(&format!("spread\n{lines}").replace(' ', "\t")));
    assert!(report.text().contains("a median of 25%, and reaches 25%."));
}

#[test]
fn the_rivals_of_bw13_are_compared_within_one_run() {
    let line = |operation: &str, (run, curve, seconds): (u8, &str, u8)| {
        format!("{run} X {curve} {operation} mulx {seconds}\n")
    };
    let rows = [(1, "bn446", 2), (1, "bls24-315", 4), (1, "bls12-446", 3), (1, "bw13-310", 1)];
    let mut text =
        ["bls_sign", "bls_verify"].map(|id| rows.map(|row| line(id, row)).concat()).concat();
    text += &line("bls_verify", (2, "bn446", 5));
    let text = report(&text).unwrap().text();
    assert!(text.contains("| BLS: signing | 1.00 s | 2.00 s | 3.00 s | 4.00 s |\n\n"), "{text}");
    assert!(!text.contains("BLS: verifying"), "{text}");
}

const PROVERS: &str = "\
4 X bls12-377 groth16_prove peer:gnark 2
4 X bls12-377 groth16_prove arkworks 4
4 X bls12-377 groth16_prove avx2 1
4 X bls12-377 groth16_prepared avx2 0.8
4 X bw6-761 groth16_outer peer:gnark 10
4 X bw6-761 groth16_outer arkworks 20
4 X bw6-761 groth16_outer avx2 3
4 X bw6-761 groth16_outer_synthesis avx2 0.2
4 X bw6-761 groth16_outer_fft avx2 0.2
4 X bw6-761 groth16_outer_g1 avx2 2
4 X bw6-761 groth16_outer_g2 avx2 0.6
5 X bls12-377 groth16_prove mulx 2
5 X bw6-761 groth16_outer mulx 4
6 X bw6-761 groth16_load_on_1 avx2 9
6 X bw6-761 groth16_load_on_2 avx2 5
";

#[test]
fn the_readme_gets_the_two_layers_and_the_fastest_peer() {
    let report = report(&(RESULTS.to_owned() + PROVERS)).unwrap();
    let page = report.update_readme("<!-- report: headline -->\n<!-- end -->").unwrap();
    for line in [
        "| This, on AVX2 | 1.00 s | 3.00 s | 4.00 s | 3.00× | 6.00× |\n",
        "| This, on MULX/ADX | 2.00 s | 4.00 s | 6.00 s | – | – |\n",
        "| gnark | 2.00 s | 10.0 s | 12.0 s | – | – |\n",
        "| BLS24-509 | RELIC | 7.82 ms | 1.95 ms (4.01×) | 3.91 ms (2.00×) |\n\n",
    ] {
        assert!(page.contains(line), "no {line:?} in:\n{page}");
    }
}

#[test]
fn the_prover_gets_its_steps_and_a_chart_of_their_parts() {
    let report = report(PROVERS).unwrap();
    for line in [
        "| BLS12-377: prove | 2.00 s | 4.00 s (0.50×) | 1.00 s (2.00×) | 2.00 s |\n",
        "| BLS12-377: prove, prepared | – | – | 800 ms (2.50×) | – |\n",
        "| BW6-761: load, compressed | 1.80 |\n",
    ] {
        assert!(report.text().contains(line), "no {line:?} in:\n{}", report.text());
    }
    // Arkworks' 24 s are the full 600, and the G1 sums start 1.4 s into the first bar.
    assert!(report.recursion_chart().contains(r#"x="185.0" y="72.0" width="50.0""#));
}

#[test]
fn real_circuits_stand_beside_gnark_and_the_quotient_beside_ark_poly() {
    let report = report(
        "\
1 X bls12-381 sha256_kept peer:gnark 3
1 X bls12-381 sha256_kept avx2 1.5
1 X bls12-381 sha256_circuit avx2 2
1 X bls12-377 quotient17 arkworks 0.3
1 X bls12-377 quotient17 avx2 0.1",
    );
    let report = report.unwrap();
    let warm = "| BLS12-381: SHA-256, warm | 3.00 s | 1.50 s (2.00×) |\n";
    let running = "| BLS12-381: SHA-256, warm, running the circuit | – | 2.00 s |\n";
    for line in [warm, running, "| BLS12-377 | 300 ms | 100 ms (3.00×) |\n"] {
        assert!(report.text().contains(line), "no {line:?} in:\n{}", report.text());
    }
    let readme = report.update_readme("").unwrap();
    assert!(readme.contains(warm) && !readme.contains(running), "{readme}");
}

#[test]
fn a_batch_of_gnarks_proofs_is_compared_per_proof() {
    let results = "7 X bw6-761 gnark_verify peer:gnark 0.01\n7 X bw6-761 gnark_verify64 avx2 0.08";
    let text = report(results).unwrap().text();
    assert!(text.contains("batch of 64 | 10.0 ms | 1.25 ms (8.00×) |\n"), "{text}");
}

#[test]
fn the_patch_package_gets_a_table_of_what_it_ran() {
    let text = report(&format!("{RESULTS}2 X patch g1_msm14 avx2 1.5")).unwrap().text();
    let (own, patch) = text.split_once("The speed of the patch package").unwrap();
    assert!(own.contains("| G1 MSM, 2^14 | 2.00 |\n"));
    assert!(patch.contains("| AVX2 |\n| --- | ---: |\n| G1 MSM, 2^14 | 4.00 |\n\n"));
}

#[test]
fn only_the_marked_regions_change() {
    let report = report(RESULTS).unwrap();
    let page = "Before\n<!-- report: back-ends -->\nstale\n<!-- end -->\nAfter\n";
    let new = report.update(page).unwrap();
    assert!(
        new.starts_with("Before\n<!-- report: back-ends -->\n\nThe speed")
            && !new.contains("stale")
    );
    assert!(new.contains("<!-- end -->\nAfter\n\n## Machine\n"));
    assert_eq!(report.update(&new).unwrap(), new);
    assert_eq!(report.update(&page.replace('\n', "\r\n")).unwrap(), new);

    let unclosed = "<!-- report: back-ends -->\nProse\n<!-- report: times -->\n<!-- end -->";
    assert!(report.update(unclosed).unwrap_err().contains("has no <!-- end -->"));
    let fewer = self::report(&RESULTS.replace(" mulx ", " ifma ")).unwrap();
    assert!(fewer.update(page).unwrap().contains("back-ends -->\n\nNot measured.\n"));
}

#[test]
fn results_are_read_as_saved_or_refused_with_the_cause() {
    let saved = format!("\u{feff}{}\r\n", RESULTS.replace('\n', "\r\n"));
    assert_eq!(report(&saved).unwrap().text(), report(RESULTS).unwrap().text());
    for (extra, cause) in [
        ("2 Y bw6-761 pairing mulx 1", "mixes results from X and from Y"),
        ("2 X bw6-761 pairing mulz 1", "line 19 "),
        ("2 X bw6-761 pairing mulx inf", "line 19 "),
        ("2 X bw6-761 pairing", "line 19 "),
    ] {
        assert!(report(&format!("{RESULTS}{extra}")).err().unwrap().contains(cause), "{extra}");
    }
    assert!(report("").err().unwrap().contains("no measurements"));
}

#[test]
fn bars_are_in_proportion() {
    let chart = report(RESULTS).unwrap().chart();
    // The peer's 7.82 ms is the full 132.
    assert!(chart.contains("width=\"66.0\" height=\"6.0\" fill=\"#c75d00\""));
    assert!(chart.contains("width=\"32.9\" height=\"6.0\" fill=\"#0b62a4\""));
}

#[test]
fn the_output_of_peers_is_read_or_refused_with_the_line() {
    let read = |text| Row::of_peers("1", "X", text);
    let rows = read("\nbw13-310\tg1_mul\tA fork\t9.5e-05\r\n").unwrap();
    assert_eq!((rows.len(), rows[0].peer(), rows[0].seconds), (1, Some("A fork"), 9.5e-5));
    for text in [
        "bw13\tg1_mul\tA\t1",
        "bw13-310\tmul\tA\t1",
        "bw13-310 g1_mul A 1",
        "bw13-310\tg1_mul\tA\t0",
    ] {
        assert!(read(text).err().unwrap().starts_with("line 1 is not CURVE"), "{text}");
    }
    assert!(read("").is_err());
}

#[test]
fn numbers_keep_three_digits() {
    let times = [9.996e-3, 0.99, 4.2e-8, 61.0].map(format::time);
    assert_eq!(times, ["10.0 ms", "990 ms", "42.0 ns", "61.0 s"]);
    assert_eq!([1.799, 12.39].map(format::ratio), ["1.79", "12.3"]);
}
