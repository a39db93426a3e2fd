//! The steps of a ceremony. Each finds its curve in its files.

use crate::arguments::{BeaconTurn, Force, PrivateTurn};
use crate::progress::with_bar;
use crate::{Result, Verdict, against};
use pairing_circom::CeremonyCause::{False, Unfinished};
use pairing_circom::{
    Beacon, Cause, Contribution, Contributor, Curve, Error, Output, PtauFile, R1csFile, ZkeyFile,
};
use std::path::{Path, PathBuf};

/// Runs a step under a bar, with `E` as the pairing of this curve.
macro_rules! step {
    ($curve:expr, |$E:ident, $progress:ident| $step:expr) => {
        with_bar(|$progress| match $curve {
            Curve::Bn254 => {
                type $E = bn254::Bn254;
                $step
            }
            // The step itself refuses a file on another curve.
            _ => {
                type $E = bls12_381::Bls12_381;
                $step
            }
        })
    };
}

impl Force {
    fn output<'a>(&self, path: &'a Path) -> Output<'a> {
        if self.force { Output::forced(path) } else { path.into() }
    }
}

/// One contribution to a file of either phase.
pub struct Turn<'a> {
    old: &'a Path,
    new: &'a Path,
    output: Output<'a>,
    contributor: Contributor<'a>,
}

impl<'a> From<&'a PrivateTurn> for Turn<'a> {
    fn from(PrivateTurn { files, entropy }: &'a PrivateTurn) -> Self {
        let contributor = Contributor::new(&files.name).with_text(entropy.as_encoded_bytes());
        Self {
            old: &files.old,
            new: &files.new,
            output: files.force.output(&files.new),
            contributor,
        }
    }
}

impl<'a> From<&'a BeaconTurn> for Turn<'a> {
    fn from(BeaconTurn { files, value, exponent }: &'a BeaconTurn) -> Self {
        let beacon = Beacon { value: value.to_vec(), exponent: *exponent };
        let contributor = Contributor::beacon(&files.name, beacon);
        Self {
            old: &files.old,
            new: &files.new,
            output: files.force.output(&files.new),
            contributor,
        }
    }
}

/// A false transcript is a verdict in any step.
fn judged(result: std::result::Result<String, Error>, first: &Path) -> Result<Verdict> {
    match result {
        Ok(text) => Ok(Verdict::Done(text)),
        Err(error @ Error { cause: Cause::Ceremony(False { .. }), .. }) => {
            Ok(Verdict::False(error.to_string()))
        }
        Err(error) => Err(against(first)(error).into()),
    }
}

/// To a verification, an unfinished transcript is false too.
fn verified(
    result: std::result::Result<Vec<Contribution>, Error>,
    first: &Path,
    verdict: &str,
) -> Result<Verdict> {
    if let Err(error @ Error { cause: Cause::Ceremony(Unfinished(_)), .. }) = result {
        return Ok(Verdict::False(error.to_string()));
    }
    let listed = |all: Vec<Contribution>| {
        let lines =
            (1..).zip(all).map(|(number, entry)| format!("Contribution {number}: {entry}\n"));
        format!("{}{verdict}\n", lines.collect::<String>())
    };
    judged(result.map(listed), first)
}

fn wrote(path: &Path) -> String {
    format!("Wrote {}\n", path.display())
}

fn receipt(path: &Path, contribution: Contribution) -> String {
    format!(
        "{}Contribution {contribution}\nPublish this hash, and find it in the final transcript.\n",
        wrote(path)
    )
}

pub fn start(curve: Curve, power: u32, output: Option<PathBuf>, force: &Force) -> Result<Verdict> {
    let path = output.unwrap_or_else(|| format!("powersOfTau{power}_0000.ptau").into());
    step!(curve, |E, progress| PtauFile::start::<E>(power, force.output(&path), progress))?;
    Ok(Verdict::Done(wrote(&path)))
}

pub fn contribute_to_powers(Turn { old, new, output, contributor }: Turn<'_>) -> Result<Verdict> {
    let mut file = PtauFile::open(old)?;
    let result =
        step!(file.curve(), |E, progress| file.contribute::<E>(contributor, output, progress));
    judged(result.map(|contribution| receipt(new, contribution)), old)
}

pub fn prepare(old: &Path, new: &Path, force: &Force) -> Result<Verdict> {
    let mut file = PtauFile::open(old)?;
    let result = step!(file.curve(), |E, progress| file.prepare::<E>(force.output(new), progress));
    judged(result.map(|()| wrote(new)), old)
}

/// Writes a file for each lower power, under snarkjs's names.
pub fn truncate(path: &Path, force: &Force) -> Result<Verdict> {
    let mut file = PtauFile::open(path)?;
    let named = |power: u32| {
        let mut name = path.with_extension("").into_os_string();
        name.push(format!("_{power:02}.ptau"));
        (power, PathBuf::from(name))
    };
    let outputs: Vec<_> = (1..file.power()).map(named).collect();
    if outputs.is_empty() {
        return Err(crate::about(path, "it has the power 1, and there is no lower one"));
    }
    outputs.iter().try_for_each(|(_, name)| force.output(name).check(&[path]))?;
    for (power, name) in &outputs {
        step!(file.curve(), |E, progress| file.truncate::<E>(
            *power,
            force.output(name),
            progress
        ))?;
    }
    Ok(Verdict::Done(outputs.iter().map(|(_, name)| wrote(name)).collect()))
}

pub fn verify_powers(path: &Path) -> Result<Verdict> {
    let mut file = PtauFile::open(path)?;
    let result = step!(file.curve(), |E, progress| file.verify::<E>(progress));
    let advice = "\nA key needs `pairing-circom powersoftau prepare phase2` first.";
    verified(
        result,
        path,
        &format!("Powers of Tau Ok!{}", if file.is_prepared() { "" } else { advice }),
    )
}

pub fn setup(circuit: &Path, powers: &Path, key: &Path, force: &Force) -> Result<Verdict> {
    let (circuit, ptau) = (&mut R1csFile::open(circuit)?, &mut PtauFile::open(powers)?);
    let result = step!(ptau.curve(), |E, progress| ZkeyFile::setup::<E>(
        circuit,
        ptau,
        force.output(key),
        progress
    ));
    let text = |hash: [u8; 64]| {
        let digits: String = hash.iter().map(|byte| format!("{byte:02x}")).collect();
        format!(
            "{}Circuit hash: {digits}\nThe key needs `pairing-circom zkey contribute` before any proof.\n",
            wrote(key)
        )
    };
    judged(result.map(text), powers)
}

pub fn contribute_to_key(Turn { old, new, output, contributor }: Turn<'_>) -> Result<Verdict> {
    let mut file = ZkeyFile::open(old)?;
    let result =
        step!(file.curve(), |E, progress| file.contribute::<E>(contributor, output, progress));
    judged(result.map(|contribution| receipt(new, contribution)), old)
}

pub fn verify_key(circuit: &Path, powers: &Path, key: &Path) -> Result<Verdict> {
    let (circuit, ptau) = (&mut R1csFile::open(circuit)?, &mut PtauFile::open(powers)?);
    let mut file = ZkeyFile::open(key)?;
    verified(
        step!(file.curve(), |E, progress| file.verify::<E>(circuit, ptau, progress)),
        key,
        "ZKey Ok!",
    )
}
