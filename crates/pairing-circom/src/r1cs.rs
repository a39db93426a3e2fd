//! A circuit's constraints, as `circom --r1cs` writes them.

use crate::numbers::{SCALAR_SIZE, prime, scalar, word};
use crate::sections::{self, Format, Section, Sections, until_error};
use crate::{Cause, Curve, Error, Kind, Place, R1cs};
use pairing_core::PrimeBase;
use pairing_core::batch::read::Input;
use pairing_core::progress::{Callback, Step, fraction};
use std::fmt;
use std::io::{Read, Seek};
use std::path::Path;

const HEADER: Section = Section(1, "header");
const CONSTRAINTS: Section = Section(2, "constraints");
const LABELS: Section = Section(3, "labels");
const GATES: Section = Section(4, "custom gates");
const GATE_USES: Section = Section(5, "uses of custom gates");
const FORMAT: Format = Format {
    kind: Kind::R1cs,
    latest_version: 1,
    sections: &[HEADER, CONSTRAINTS, LABELS, GATES, GATE_USES],
};

/// The sides of `a b = c`. Each lists coefficients with their wires, as a row of arkworks' `Matrix` does.
pub type Constraint<F> = [Vec<(F, usize)>; 3];

/// The curve and the counts of a circuit.
///
/// Wire 0 is the constant 1. Then come the outputs and the public inputs, which together are the
/// public inputs of a proof, and then the private wires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct R1csHeader {
    /// The curve whose scalar field the circuit is over.
    pub curve: Curve,
    /// All wires, the constant included.
    pub wires: usize,
    /// The outputs of the main component.
    pub outputs: usize,
    /// Its public inputs.
    pub public_inputs: usize,
    /// Its private inputs.
    pub private_inputs: usize,
    /// The signals before circom simplified the circuit, and the constant.
    pub labels: u64,
    /// The constraints.
    pub constraints: usize,
}

/// An `.r1cs` file whose header has been read.
pub struct R1csFile {
    sections: Sections,
    header: R1csHeader,
}

impl R1csFile {
    /// Opens a file, and reads its header.
    ///
    /// # Errors
    /// If it is no whole `.r1cs` of a [`Curve`], or if it has custom gates.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::new(&path, sections::open(path.as_ref())?)
    }

    /// [`open`](Self::open) for bytes from elsewhere, which errors call by `name`.
    ///
    /// # Errors
    /// As [`open`](Self::open).
    pub fn new(
        name: impl AsRef<Path>,
        bytes: impl Read + Seek + Send + 'static,
    ) -> Result<Self, Error> {
        let mut sections = Sections::new(name.as_ref(), Box::new(bytes), &FORMAT)?;
        Ok(Self { header: sections.named(checked_header)?, sections })
    }

    /// The curve and the counts.
    pub fn header(&self) -> R1csHeader {
        self.header
    }

    pub(crate) fn name(&self) -> &Path {
        &self.sections.name
    }

    pub(crate) fn require_field<F: PrimeBase>(&self) -> Result<(), Error> {
        self.header.curve.require::<F>().map_err(|cause| cause.in_file(self.name()))
    }

    /// The system, which tests a witness, and with which `pairing-groth16` sets up and proves.
    ///
    /// # Errors
    /// If `F` is not the circuit's field, or if a constraint is damaged.
    pub fn system<F: PrimeBase>(&mut self, progress: Callback<'_>) -> Result<R1cs<F>, Error> {
        let public = self.header.outputs + self.header.public_inputs;
        let private = self.header.wires - 1 - public;
        self.read(progress, |constraints| Ok(R1cs::from_rows(public, private, constraints)?))
    }

    /// The constraints themselves, for another proof system.
    ///
    /// # Errors
    /// As [`system`](Self::system).
    pub fn constraints<F: PrimeBase>(
        &mut self,
        progress: Callback<'_>,
    ) -> Result<Vec<Constraint<F>>, Error> {
        self.read(progress, |constraints| Ok(constraints.collect()))
    }

    fn read<F: PrimeBase, T>(
        &mut self,
        progress: Callback<'_>,
        consume: impl FnOnce(&mut dyn Iterator<Item = Constraint<F>>) -> Result<T, Cause>,
    ) -> Result<T, Error> {
        const REPORTED_TOGETHER: usize = 4096;

        let R1csHeader { wires, constraints: count, .. } = self.header;
        let read_all = |input: &mut Input<'_>| {
            Step::Reading(CONSTRAINTS.1).run(progress, |report| {
                let constraints = (0..count).map(|index| {
                    if (index + 1) % REPORTED_TOGETHER == 0 {
                        report(fraction(REPORTED_TOGETHER, count));
                    }
                    let mut side = || combination(input, Place::at(CONSTRAINTS.1, index), wires);
                    Ok([side()?, side()?, side()?])
                });
                until_error(constraints, consume)
            })
        };
        self.require_field::<F>()?;
        self.sections.named(|sections| sections.read(CONSTRAINTS, read_all))
    }
}

impl fmt::Debug for R1csFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("R1csFile").field(&self.sections.name).field(&self.header).finish()
    }
}

fn checked_header(sections: &mut Sections) -> Result<R1csHeader, Cause> {
    let header = sections.read(HEADER, |input| {
        Ok(R1csHeader {
            curve: Curve::of_prime(&prime(input, "prime")?)?,
            wires: word(input, Place::of("nWires"))?,
            outputs: word(input, Place::of("nPubOut"))?,
            public_inputs: word(input, Place::of("nPubIn"))?,
            private_inputs: word(input, Place::of("nPrvIn"))?,
            labels: u64::from_le_bytes(input.array(Place::of("nLabels"))?),
            constraints: word(input, Place::of("mConstraints"))?,
        })
    })?;
    let public = header.outputs.saturating_add(header.public_inputs);
    Place::of("nWires")
        .require(public < header.wires, "there are more public signals than wires")?;
    // The labels are not read, but they keep a small file from claiming many wires.
    sections.require_list(LABELS, header.wires, size_of::<u64>())?;
    // A circuit that allows custom gates and has none gets both sections, with a count of zero.
    for section in [GATES, GATE_USES] {
        if sections.has(section) {
            sections.read(section, |input| match word(input, Place::of(section.1))? {
                0 => Ok(()),
                _ => Err(Cause::CustomGates),
            })?;
        }
    }
    Ok(header)
}

fn combination<F: PrimeBase>(
    input: &mut Input<'_>,
    place: Place,
    wires: usize,
) -> Result<Vec<(F, usize)>, Cause> {
    let length = word(input, place)?;
    let mut terms = Vec::with_capacity(input.room_for(length as u64, 4 + SCALAR_SIZE)?);
    for _ in 0..length {
        let wire = word(input, place)?;
        place.require(wire < wires, "it names a wire that the circuit does not have")?;
        terms.push((scalar(input, place)?, wire));
    }
    Ok(terms)
}
