//! The prover beside gnark and arkworks.

use crate::catalogue::{BACK_ENDS, BackEnd};
use crate::chart::{header, rect, text};
use crate::format::{self, captioned, ratio, time, with_speed};
use crate::results::Row;
use crate::{ARKWORKS, Report};

pub const GNARK: &str = "peer:gnark";
pub const INNER: (&str, &str) = ("bls12-377", "BLS12-377");
pub const OUTER: (&str, &str) = ("bw6-761", "BW6-761");
const PROVE: &str = "groth16_prove";
const PREPARED: &str = "groth16_prepared";

pub const STEPS: [(&str, &str); 7] = [
    ("groth16_setup", "set-up"),
    ("groth16_load", "load, compressed"),
    (PROVE, "prove"),
    (PREPARED, "prove, prepared"),
    ("groth16_prepare", "prepare"),
    ("groth16_verify", "verify"),
    ("groth16_outer", "prove the recursion circuit"),
];

/// The curve and the operation of each layer, and its colour in the chart.
const LAYERS: [(&str, &str, &str); 2] =
    [(INNER.0, PROVE, "#0b62a4"), (OUTER.0, STEPS[6].0, "#c75d00")];
/// The parts of a proof, and the opacity of each.
const PARTS: [(&str, &str, f64); 4] = [
    ("synthesis", "synthesis", 0.15),
    ("fft", "FFTs", 0.35),
    ("g1", "G1 sums", 1.0),
    ("g2", "G2 sum", 0.65),
];

pub fn with_back_ends(first: &[&str]) -> Vec<String> {
    let names = BACK_ENDS.iter().map(|back_end| back_end.name);
    first.iter().copied().chain(names).map(Into::into).collect()
}

/// The cells of gnark, arkworks and each back end, with speeds as multiples of that of `gnark`.
pub fn beside_gnark(
    report: &Report,
    curve: &str,
    id: &str,
    gnark: Option<&Row>,
) -> Vec<Option<String>> {
    let find = |code| report.results.find(curve, id, code);
    let cell = |row: &Row| with_speed(row.seconds, gnark.and_then(|gnark| row.speed_over(gnark)));
    let others = [ARKWORKS].into_iter().chain(BACK_ENDS.map(|back_end| back_end.id));
    let others = others.map(|code| find(code).map(cell));
    [find(GNARK).map(|row| time(row.seconds))].into_iter().chain(others).collect()
}

pub fn tables(report: &Report) -> String {
    let lines = |steps: &'static [(&str, &str)]| {
        [INNER, OUTER].into_iter().flat_map(move |(curve, name)| {
            steps.iter().map(move |&(id, label)| (curve, id, format!("{name}: {label}")))
        })
    };
    let beside = lines(&STEPS).map(|(curve, id, label)| {
        // Gnark has one way to prove.
        let gnark = report.results.find(curve, if id == PREPARED { PROVE } else { id }, GNARK);
        (label, beside_gnark(report, curve, id, gnark))
    });
    let threads = lines(&STEPS[..3]).map(|(curve, id, label)| {
        let gain = |back_end: BackEnd| {
            let on =
                |threads| report.results.find(curve, &format!("{id}_on_{threads}"), back_end.id);
            on(2)?.speed_over(on(1)?).map(ratio)
        };
        (label, BACK_ENDS.map(gain).into())
    });
    captioned([
        (
            "Times, and in brackets the speed as a multiple of gnark's.".into(),
            format::table("Step", &with_back_ends(&["gnark", "arkworks"]), beside),
        ),
        (
            "The speed on two threads as a multiple of that on one.".into(),
            format::table("Step", &with_back_ends(&[]), threads),
        ),
    ])
}

/// The name, the code and the two layers of each prover that made both in one run.
fn provers(report: &Report) -> Vec<(String, &'static str, [&Row; 2])> {
    let ours = BACK_ENDS.map(|back_end| (format!("This, on {}", back_end.name), back_end.id));
    let others = [("gnark".into(), GNARK), ("arkworks".into(), ARKWORKS)];
    let layers = |(name, code)| {
        let [inner, outer] = LAYERS.map(|(curve, id, _)| report.results.find(curve, id, code));
        (inner?.run == outer?.run).then_some((name, code, [inner?, outer?]))
    };
    ours.into_iter().chain(others).filter_map(layers).collect()
}

fn total([inner, outer]: [&Row; 2]) -> f64 {
    inner.seconds + outer.seconds
}

pub fn headline(report: &Report) -> String {
    let provers = provers(report);
    let lines = provers.iter().map(|(name, code, layers)| {
        let over = |peer: &str| {
            let (.., theirs) = provers.iter().find(|prover| prover.1 == peer)?;
            let counts = ![GNARK, ARKWORKS].contains(code) && theirs[0].run == layers[0].run;
            counts.then(|| ratio(total(*theirs) / total(*layers)) + "×")
        };
        let times = [layers[0].seconds, layers[1].seconds, total(*layers)].map(|t| Some(time(t)));
        (name.clone(), times.into_iter().chain([GNARK, ARKWORKS].map(over)).collect())
    });
    let headings = ["Inner", "Outer", "Both", "Over gnark", "Over arkworks"].map(Into::into);
    let table = format::table("Prover", &headings, lines);
    if table.is_empty() {
        return table;
    }
    format!(
        "A two-layer Groth16 proof: 2^15 constraints on BLS12-377, and that proof's verifier on \
         BW6-761. Side by side on one thread of {}:\n\n{table}\n\
         ![Where the time of the two-layer proof goes](docs/recursion.svg)\n",
        report.results.processor()
    )
}

/// A bar for each prover, cut into its layers and their parts.
pub fn chart(report: &Report) -> String {
    const NAMES: f64 = 150.0;
    const BAR: f64 = 600.0;
    const LINE: f64 = 28.0;
    const TOP: f64 = 72.0;

    let provers = provers(report);
    let scale = BAR / provers.iter().map(|prover| total(prover.2)).fold(0.0, f64::max);
    let shaded = |opacity: f64, shape: String| format!("<g opacity=\"{opacity}\">\n{shape}</g>\n");
    let mut svg = header(NAMES + BAR + 60.0, TOP + LINE * provers.len() as f64 + 6.0);
    let title = "Where the time of a two-layer proof goes. Shorter is faster.";
    svg += &text(8.0, 22.0, " font-size=\"15\" font-weight=\"bold\"", title);
    for (y, (name, (.., colour))) in
        [36.0, 52.0].into_iter().zip(["Inner", "Outer"].iter().zip(LAYERS))
    {
        svg += &text(NAMES - 8.0, y + 9.0, " text-anchor=\"end\"", name);
        for (i, (_, label, opacity)) in PARTS.into_iter().enumerate() {
            let x = NAMES + 100.0 * i as f64;
            svg += &(shaded(opacity, rect([x, y, 22.0, 10.0], colour))
                + &text(x + 28.0, y + 9.0, "", label));
        }
    }
    svg += &text(NAMES + 410.0, 53.0, "", "Other provers' layers are not split.");
    for (i, (name, code, layers)) in provers.iter().enumerate() {
        let (mut x, y) = (NAMES, TOP + LINE * i as f64);
        svg += &text(NAMES - 8.0, y + 14.0, " text-anchor=\"end\"", name);
        for (layer, (curve, id, colour)) in layers.iter().zip(LAYERS) {
            let part = |(part, _, opacity): (&str, &str, f64)| {
                Some((report.results.find(curve, &format!("{id}_{part}"), code)?.seconds, opacity))
            };
            let parts: Option<Vec<_>> = PARTS.into_iter().map(part).collect();
            let parts = parts.unwrap_or(vec![(1.0, 0.8)]);
            let stretch = scale * layer.seconds / parts.iter().map(|part| part.0).sum::<f64>();
            for (seconds, opacity) in parts {
                svg += &shaded(opacity, rect([x, y, seconds * stretch, LINE - 8.0], colour));
                x += seconds * stretch;
            }
        }
        svg += &text(x + 6.0, y + 14.0, "", &time(total(*layers)));
    }
    svg + "</svg>\n"
}
