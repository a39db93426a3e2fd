//! The report on made-up results, whose ratios are easy to work out.

use super::*;
use catalogue::OPERATIONS;

/// Run 1 has a yardstick of 10 ms, and run 2 of 20 ms.
const RESULTS: &str = "\
1 X yardstick pairing arkworks 0.012
1 X yardstick pairing arkworks 0.010
1 X bls24-509 pairing mulx 0.9
1 X bls24-509 pairing mulx 0.00391
1 X bls24-509 pairing mulx 0.8
1 X bls24-509 multi8 mulx 0.0001
1 X bls24-509 pairing ifma 0.00195
1 X bw19-286 pairing ifma 0.001
2 X yardstick pairing arkworks 0.020
2 X bls24-509 multi8 mulx 0.01088
2 X comparison g1_msm14 mulx 3.0
2 X comparison g1_msm14 arkworks 6.0
2 X comparison groth16_verify arkworks 0.030
2 X comparison groth16_batch64 mulx 0.32
";

fn report(text: &str) -> Result<Report> {
    Report::new(&text.replace(' ', "\t"))
}

#[test]
fn figures_follow_from_the_latest_results_and_their_own_yardstick() {
    let text = report(RESULTS).unwrap().text();
    for line in [
        // RELIC takes 0.782 yardsticks for a pairing, and 0.272 for a pair of eight.
        "| BW19-286 | 1.00 | – | – | – |\n| BLS24-509 | 1.95 (4.01×) | 3.91 (2.00×) | 1.36 (4.00×) | RELIC |",
        "| Product of 8, per pair (ms) | 1.36 |",
        "| Operation | BLS24-509 |\n| --- | ---: |\n| Pairing | 2.00 |\n\n",
        "took 10.0 ms to 20.0 ms",
        "| G1 MSM, 2^14 | 6.00 s | 3.00 s (2.00×) |",
        "at most 148 | 150 (missed) |",
        "batch of 64, times arkworks' speed: at least 5 | 6.00 |",
    ] {
        assert!(text.contains(line), "no {line:?} in:\n{text}");
    }
    assert!(!text.contains("least gain"), "only one size was measured");
}

#[test]
fn only_the_marked_regions_change() {
    let report = report(RESULTS).unwrap();
    let page = "Before\n<!-- report: ifma -->\nstale\n<!-- end -->\nAfter\n";
    let new = report.update(page).unwrap();
    assert!(
        new.starts_with("Before\n<!-- report: ifma -->\n\nThe speed") && !new.contains("stale")
    );
    assert!(new.contains("<!-- end -->\nAfter\n\n## Machine\n"));
    assert_eq!(report.update(&new).unwrap(), new);
    assert_eq!(report.update(&page.replace('\n', "\r\n")).unwrap(), new);

    let unclosed = "<!-- report: ifma -->\nProse\n<!-- report: times -->\n<!-- end -->";
    assert!(report.update(unclosed).unwrap_err().contains("has no <!-- end -->"));
    let fewer = self::report(&RESULTS.replace(" ifma ", " portable ")).unwrap();
    assert!(fewer.update(page).unwrap().contains("ifma -->\n\nNot measured.\n"));
}

#[test]
fn results_are_read_as_saved_or_refused_with_the_cause() {
    let saved = format!("\u{feff}{}\r\n", RESULTS.replace('\n', "\r\n"));
    assert_eq!(report(&saved).unwrap().text(), report(RESULTS).unwrap().text());
    for (extra, cause) in [
        ("2 Y bw6-761 pairing mulx 1", "mixes results from X and from Y"),
        ("3 X bw6-761 pairing mulx 1", "run 3 has no yardstick"),
        ("2 X bw6-761 pairing mulx inf", "line 15 "),
        ("2 X bw6-761 pairing", "line 15 "),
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
fn every_cost_of_a_peer_has_its_cell() {
    let lines = include_str!("../../peers.tsv").lines().filter(|line| !line.starts_with('#'));
    let numbers =
        lines.flat_map(|line| line.split('\t')).filter(|cell| cell.parse::<f64>().is_ok());
    let with_peer = CURVES.iter().filter(|curve| curve.peer.is_some());
    let cells = with_peer.flat_map(|curve| OPERATIONS.iter().filter_map(|op| curve.peer_cost(op)));
    assert_eq!(cells.count(), numbers.count());
}

#[test]
fn numbers_keep_three_digits() {
    let times = [9.996e-3, 0.99, 4.2e-8, 61.0].map(format::time);
    assert_eq!(times, ["10.0 ms", "990 ms", "42.0 ns", "61.0 s"]);
    assert_eq!([1.799, 12.39].map(format::ratio), ["1.79", "12.3"]);
}
