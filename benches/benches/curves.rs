//! Every operation, on the curves whose features are on.

use pairing_benches::{Bench, Result};
use std::process::ExitCode;

type Curve = (&'static str, fn(&mut Bench, &str) -> Result<()>);

macro_rules! curves {
    ($($name:literal => $engine:ty,)*) => {
        &[$(#[cfg(feature = $name)] ($name, pairing_benches::operations::curve::<$engine>),)*]
    };
}

fn main() -> ExitCode {
    let curves: &[Curve] = curves! {
        "bls24-509" => bls24_509::Bls24_509,
        "kss18-638" => kss18_638::Kss18_638,
        "sg18-638" => sg18_638::Sg18_638,
        "afg16-766" => afg16_766::Afg16_766,
        "bls24-509-snark" => bls24_509_snark::Bls24_509Snark,
        "bw6-761" => bw6_761::BW6_761,
        "bw13-310" => bw13_310::Bw13_310,
        "bw19-286" => bw19_286::Bw19_286,
        "bls24-505-snark" => bls24_505_snark::Bls24_505Snark,
        "kss16-766" => kss16_766::Kss16_766,
        "fm16-765" => fm16_765::Fm16_765,
        "fm18-768" => fm18_768::Fm18_768,
        "bls12-1150" => bls12_1150::Bls12_1150,
    };
    Bench::main(pairing_yardstick::run, |bench| {
        if curves.is_empty() {
            return Err(
                "choose curves, as in `--features bls24-509` or `--features all-curves`".into()
            );
        }
        curves.iter().try_for_each(|(name, operations)| operations(bench, name))
    })
}
