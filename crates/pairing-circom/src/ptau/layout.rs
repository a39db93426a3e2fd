//! The sections of a `.ptau`, and the places of its lists.

use crate::curves::{modulus, root_of_unity};
use crate::numbers::{Montgomery, prime, word, words};
use crate::sections::{self, Format, Section, Sections};
use crate::{Cause, Curve, Error, Kind, Place, SnarkjsEngine};
use pairing_ceremony::parts::{Domain, Series, Span, Writer, check_power};
use pairing_core::PrimeBase;

const HEADER: Section = Section(1, "header");
/// One for each [`Series`].
pub(super) const POWERS: [Section; 4] =
    [Section(2, "tauG1"), Section(3, "tauG2"), Section(4, "alphaTauG1"), Section(5, "betaTauG1")];
pub(super) const BETA: Section = Section(6, "betaG2");
pub(super) const CONTRIBUTIONS: Section = Section(7, "contributions");
/// Each holds the Lagrange bases for 1, 2, 4, ... points, one after another.
pub(super) const BASES: [Section; 4] = [
    Section(12, "lTauG1"),
    Section(13, "lTauG2"),
    Section(14, "lAlphaTauG1"),
    Section(15, "lBetaTauG1"),
];
pub(super) const FORMAT: Format = Format {
    kind: Kind::Ptau,
    latest_version: 1,
    sections: &[
        HEADER,
        POWERS[0],
        POWERS[1],
        POWERS[2],
        POWERS[3],
        BETA,
        CONTRIBUTIONS,
        BASES[0],
        BASES[1],
        BASES[2],
        BASES[3],
    ],
};

#[derive(Clone, Copy)]
pub(super) struct Header {
    pub power: u32,
    /// The power before any truncation, on which the first challenge depends.
    pub ceremony_power: u32,
    pub is_prepared: bool,
}

/// The places of a file's lists, which are known to have the lengths that its power gives.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub curve: Curve,
    pub header: Header,
    pub powers: [Span; 4],
    pub beta: Span,
    pub bases: Option<[Span; 4]>,
}

impl Header {
    /// The bits of the largest domain of a series. That of `tauG1` has one point more than its powers.
    pub fn most_bits(self, series: Series) -> u32 {
        self.power + u32::from(series == Series::TauG1)
    }

    /// The points of all the bases of a series.
    pub fn length_of_bases(self, series: Series) -> usize {
        (2 << self.most_bits(series)) - 1
    }

    /// Begins a file.
    pub fn write<E: SnarkjsEngine>(self, writer: &mut Writer<'_, Montgomery>) -> Result<(), Error> {
        sections::write_start(writer, b"ptau", if self.is_prepared { 11 } else { 7 })?;
        let (q, powers) = (modulus::<E::BaseField>(), [self.power, self.ceremony_power]);
        HEADER.write(
            writer,
            &[words([q.len()]), q, words(powers.map(|power| power as usize))].concat(),
        )
    }
}

impl Layout {
    pub fn read(sections: &mut Sections) -> Result<Self, Cause> {
        let (q, power, ceremony_power) = sections.read(HEADER, |input| {
            let q = prime(input, "q")?;
            let mut power =
                |field| Ok::<_, Cause>(check_power(word(input, Place::of(field))? as u32)?);
            Ok((q, power("power")?, power("ceremonyPower")?))
        })?;
        let curve = Curve::of_base_prime(&q)?;
        Place::of("power").require(power <= ceremony_power, "it is above that of the ceremony")?;
        let is_prepared = BASES.iter().any(|&section| sections.has(section));
        let (header, g1_size) = (Header { power, ceremony_power, is_prepared }, 2 * q.len());
        let four = |lists: [Section; 4], length: &dyn Fn(Series) -> usize| {
            let [first, second, third, fourth] = Series::ALL.map(|series| {
                let size = if series == Series::TauG2 { 2 * g1_size } else { g1_size };
                sections.list(lists[series as usize], length(series), size)
            });
            Ok::<_, Cause>([first?, second?, third?, fourth?])
        };
        Ok(Self {
            curve,
            header,
            powers: four(POWERS, &|series| series.length(power))?,
            beta: sections.list(BETA, 1, 2 * g1_size)?,
            bases: is_prepared
                .then(|| four(BASES, &|series| header.length_of_bases(series)))
                .transpose()?,
        })
    }
}

/// The basis for `2^bits` points, out of all those of a series.
pub(super) fn basis<E: SnarkjsEngine>(series: Series, all: Span, bits: u32) -> Span {
    let start = all.start + series.size_of::<E, Montgomery>((1 << bits) - 1);
    Span { start, length: 1 << bits, ..all }
}

/// Snarkjs's domain of `2^bits` points.
pub(crate) fn domain<F: PrimeBase>(bits: u32) -> Result<Domain<F>, Cause> {
    let limit =
        pairing_ceremony::Cause::Limit("on BN254, Lagrange bases are limited to the power 27");
    Ok(Domain { root: root_of_unity(bits).ok_or(limit)?, size: 1 << bits })
}
