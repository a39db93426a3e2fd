//! The operation counts that each curve's tests pin.

use crate::format::{captioned, table};
use crate::{Report, in_workspace};
use serde_json::Value;

pub fn pairing(report: &Report) -> String {
    let lines = report.curves().into_iter().map(|curve| {
        let path = in_workspace(&format!("crates/{}/tests/counts.json", curve.id));
        let text = std::fs::read_to_string(path).expect("every curve pins its counts");
        (curve.name.into(), cells(&serde_json::from_str(&text).expect("counts are JSON")))
    });
    let headings = [
        "Miller loop",
        "Published",
        "Final exponentiation",
        "Published",
        "Reductions",
        "Additions",
    ];
    let caption = "Operations in the prime field for one pairing. The first four columns are \
                   products, and the last two are for the whole pairing.";
    captioned([(caption.into(), table("Curve", &headings.map(Into::into), lines))])
}

fn cells(pins: &Value) -> Vec<Option<String>> {
    // Each entry lists products, reductions and additions.
    let counted = |part: &str, kind: usize| pins["counted"][part][kind].as_u64();
    let products = |part| [counted(part, 0), pins["published"][part].as_u64()];
    let whole = |kind| Some(counted("miller", kind)? + counted("final_exp", kind)?);
    let cells = [products("miller"), products("final_exp"), [whole(1), whole(2)]].concat();
    cells.into_iter().map(|count| count.map(|count| count.to_string())).collect()
}

#[test]
fn products_stand_beside_the_published_ones_and_the_rest_is_summed() {
    let pins = serde_json::json!({
        "counted": {"miller": [1, 20, 300], "final_exp": [4, 50, 600]},
        "published": {"final_exp": 7},
    });
    let expected = [Some("1"), None, Some("4"), Some("7"), Some("70"), Some("900")];
    assert_eq!(cells(&pins), expected.map(|cell| cell.map(String::from)));
}
