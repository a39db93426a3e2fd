//! `srs check` and `srs convert`.

use crate::arguments::{Convert, Form, SrsInput};
use crate::{Result, Verdict, about};
use ark_poly_commit::kzg10::UniversalParams;
use ark_serialize::{CanonicalSerialize, Compress};
use indicatif::{ProgressBar, ProgressStyle};
use pairing_files::{Existing, NewFile};
use pairing_gnark::kzg::{Basis, Format, Srs, SrsReader};
use pairing_gnark::{Error, GnarkEngine};
use rand::SeedableRng;
use rand::rngs::StdRng;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::time::Duration;

/// The steps of a bar that follows a share.
const STEPS: u64 = 1000;

/// Runs `work` under a bar of so many steps, which shows on a terminal.
fn with_bar<T>(label: &'static str, steps: u64, work: impl FnOnce(&ProgressBar) -> T) -> T {
    let style = ProgressStyle::with_template("{prefix:8} {wide_bar} {percent:>3}% {elapsed}");
    let bar = ProgressBar::new(steps).with_style(style.expect("a template")).with_prefix(label);
    bar.enable_steady_tick(Duration::from_millis(200));
    let result = work(&bar);
    bar.finish_and_clear();
    result
}

fn with_shares<T>(label: &'static str, work: impl FnOnce(&dyn Fn(f64)) -> T) -> T {
    with_bar(label, STEPS, |bar| work(&|share| bar.set_position((share * STEPS as f64) as u64)))
}

fn load<E: GnarkEngine>(input: &SrsInput) -> Result<Srs<E>> {
    let srs = with_shares("Reading", |progress| {
        let reader = SrsReader::new().with_progress(progress);
        input.degree.map_or(reader, |degree| reader.up_to_degree(degree)).load(&input.file)
    });
    srs.map_err(|error| about(&input.file, error))
}

fn describe<E: GnarkEngine>(srs: &Srs<E>) -> String {
    let basis = if srs.basis() == Basis::Canonical { "canonical" } else { "Lagrange" };
    format!("{basis} SRS of {} points, for degrees up to {}", srs.points().len(), srs.degree())
}

fn check_powers<E: GnarkEngine>(srs: &Srs<E>) -> std::result::Result<(), Error> {
    let rng = &mut StdRng::from_entropy();
    with_shares("Checking", |progress| srs.check_with_progress(rng, progress))
}

fn invalid(input: &SrsInput, cause: impl Display) -> Verdict {
    Verdict::Invalid(about(&input.file, format!("invalid: {cause}")))
}

pub fn check<E: GnarkEngine>(input: &SrsInput) -> Result<Verdict> {
    let srs = load::<E>(input)?;
    Ok(match check_powers(&srs) {
        Ok(()) => Verdict::Done(about(&input.file, format!("a valid {}", describe(&srs)))),
        Err(error) => invalid(input, error),
    })
}

pub fn convert<E: GnarkEngine>(command: &Convert) -> Result<Verdict> {
    let Convert { input, to, skip_powers_check, output: path } = command;
    // Before the reading, which may take hours.
    let output =
        NewFile::create(path, "srs-", Existing::Keep).map_err(|error| about(path, error))?;
    let srs = load::<E>(input)?;
    let remark = match (!skip_powers_check).then(|| check_powers(&srs)) {
        Some(Ok(())) => "",
        None => ", whose powers were not checked",
        // The points are right, and no form copies the stored lines.
        Some(Err(Error::WrongLines)) => ", without the wrong lines of the input's key",
        Some(Err(error @ Error::DegenerateKey)) => {
            let advice = "if the key was left blank on purpose, pass --skip-powers-check";
            return Ok(invalid(input, format!("{error}; {advice}")));
        }
        Some(Err(error)) => return Ok(invalid(input, error)),
    };
    let done = Verdict::Done(about(path, format!("wrote a {}{remark}", describe(&srs))));

    let file = output.file();
    let as_gnark = |srs: Srs<E>, format| {
        with_shares("Writing", |progress| srs.write_with_progress(file, format, progress))
    };
    let parameters = |srs: Srs<E>| srs.try_into().map_err(|error| about(&input.file, error));
    let written = match to {
        Form::Compressed => as_gnark(srs, Format::Compressed),
        Form::Raw => as_gnark(srs, Format::Raw),
        Form::Dump => as_gnark(srs, Format::Dump),
        Form::Arkworks => as_arkworks(&parameters(srs)?, file, Compress::Yes),
        Form::ArkworksUncompressed => as_arkworks(&parameters(srs)?, file, Compress::No),
    };
    written.and_then(|()| output.finish()).map(|()| done).map_err(|error| about(path, error))
}

fn as_arkworks<E: GnarkEngine>(
    parameters: &UniversalParams<E>,
    file: &File,
    compress: Compress,
) -> io::Result<()> {
    with_bar("Writing", parameters.serialized_size(compress) as u64, |bar| {
        let mut writer = BufWriter::new(bar.wrap_write(file));
        parameters.serialize_with_mode(&mut writer, compress).map_err(io::Error::other)?;
        writer.flush()
    })
}
