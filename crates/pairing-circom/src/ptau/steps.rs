//! The steps that write a `.ptau`. Each puts its sections in snarkjs's order.

use super::PtauFile;
use super::layout::{BASES, BETA, CONTRIBUTIONS, Header, POWERS, domain};
use super::transcript::{Answering, Form, first_challenge, hash_lists, record, response};
use crate::numbers::{Montgomery, words};
use crate::sections::Section;
use crate::{Cause, Contribution, Contributor, Error, Output, SnarkjsEngine};
use ark_ec::AffineRepr;
use pairing_ceremony::parts::{Encoding, G2, Series, Span, Writer, check_power};
use pairing_core::progress::Callback;

type Sink<'a, 'b> = &'a mut Writer<'b, Montgomery>;

/// Begins the section of a list, and returns the place of its points.
fn begin<E: SnarkjsEngine>(
    writer: Sink<'_, '_>,
    sections: [Section; 4],
    series: Series,
    length: usize,
) -> Result<Span, Error> {
    let section = sections[series as usize];
    section.begin(writer, series.size_of::<E, Montgomery>(length))?;
    Ok(Span { name: section.1, start: writer.position(), length })
}

fn write_beta<E: SnarkjsEngine>(writer: Sink<'_, '_>, beta: E::G2Affine) -> Result<Span, Error> {
    BETA.begin(writer, Montgomery::size_of::<G2<E>>(1))?;
    let span = Span { name: BETA.1, start: writer.position(), length: 1 };
    Ok(writer.points(&[beta]).map(|()| span)?)
}

impl PtauFile {
    /// Writes the first file of a ceremony.
    ///
    /// # Errors
    /// If the power is 0, or above [`HIGHEST_POWER`](crate::HIGHEST_POWER).
    pub fn start<'a, E: SnarkjsEngine>(
        power: u32,
        output: impl Into<Output<'a>>,
        progress: Callback<'_>,
    ) -> Result<(), Error> {
        output.into().write(&[], |writer| {
            check_power(power).map_err(|cause| writer.error(cause))?;
            Header { power, ceremony_power: power, is_prepared: false }.write::<E>(writer)?;
            for series in Series::ALL {
                begin::<E>(writer, POWERS, series, series.length(power))?;
                series.write_new::<E, _>(power, writer, progress)?;
            }
            write_beta::<E>(writer, AffineRepr::generator())?;
            CONTRIBUTIONS.write(writer, &words([0]))
        })
    }

    /// Adds a contribution or a beacon. The new file is not prepared.
    ///
    /// # Errors
    /// If the file is truncated, if a point is outside its subgroup, if the name or the beacon is beyond
    /// its limit, or if the system has no random bytes. It verifies no more than that.
    pub fn contribute<'a, E: SnarkjsEngine>(
        &mut self,
        contributor: Contributor<'_>,
        output: impl Into<Output<'a>>,
        progress: Callback<'_>,
    ) -> Result<Contribution, Error> {
        let (history, header, name) =
            (self.history::<E>()?, self.layout.header, self.name().to_owned());
        if header.power != header.ceremony_power {
            return Err(Cause::Truncated.in_file(&name));
        }
        let earlier = self.sections.bytes_after(CONTRIBUTIONS, size_of::<u32>())?;
        output.into().write(&[&name], |writer| {
            let challenge = history.challenges.last().copied();
            let challenge =
                challenge.unwrap_or_else(|| first_challenge::<E>(header.power, progress));
            let next =
                history.transcript.next_turn(contributor, &Answering(&|_| challenge), progress);
            let (mut turn, secrets) = next.map_err(|cause| cause.in_file(&name))?;

            Header { is_prepared: false, ..header }.write::<E>(writer)?;
            let mut powers = self.layout.powers;
            for (series, span) in Series::ALL.into_iter().zip(&mut powers) {
                *span = begin::<E>(writer, POWERS, series, span.length)?;
                self.lists(&history).write_next(series, &secrets, writer, progress)?;
            }
            drop(secrets);
            let beta = turn.shares[2].product_g2.expect("beta is kept in G2");
            let lists = (powers, write_beta::<E>(writer, beta)?);

            let mut hash = |start| hash_lists::<E>(&mut writer.reader(), start, lists, progress);
            let state = hash((challenge, Form::Compressed))?;
            turn.contribution.hash = response(state.clone(), &turn.shares);
            let next_challenge = hash((turn.contribution.hash, Form::Uncompressed))?.finish();
            let count = words([history.challenges.len() + 1]);
            CONTRIBUTIONS
                .write(writer, &[count, earlier, record(&turn, &state, next_challenge)].concat())?;
            Ok(turn.contribution)
        })
    }

    /// Copies all but the Lagrange bases, as far as a file with this header has it.
    fn write_powers<E: SnarkjsEngine>(
        &mut self,
        header: Header,
        writer: Sink<'_, '_>,
        progress: Callback<'_>,
    ) -> Result<(), Error> {
        let history = self.history::<E>()?;
        header.write::<E>(writer)?;
        for series in Series::ALL {
            begin::<E>(writer, POWERS, series, series.length(header.power))?;
            self.lists(&history).write_cut(series, header.power, writer, progress)?;
        }
        self.sections.copy(BETA, writer, progress)?;
        self.sections.copy(CONTRIBUTIONS, writer, progress)
    }

    /// Writes the same ceremony for a lower power. It is prepared if this file is.
    ///
    /// # Errors
    /// If the power is 0, or above the file's.
    pub fn truncate<'a, E: SnarkjsEngine>(
        &mut self,
        power: u32,
        output: impl Into<Output<'a>>,
        progress: Callback<'_>,
    ) -> Result<(), Error> {
        let (history, header) = (self.history::<E>()?, Header { power, ..self.layout.header });
        self.sections.named(|_| Ok(check_power(power)?))?;
        self.lists(&history).require_size(1 << power)?;
        output.into().write(&[&self.sections.name.clone()], |writer| {
            self.write_powers::<E>(header, writer, progress)?;
            for (series, all) in
                Series::ALL.into_iter().zip(self.layout.bases.into_iter().flatten())
            {
                let length =
                    begin::<E>(writer, BASES, series, header.length_of_bases(series))?.length;
                let kept = all.start..all.start + series.size_of::<E, Montgomery>(length);
                self.sections.lists(0).copy_bytes(all.name, kept, writer, progress)?;
            }
            Ok(())
        })
    }

    /// Writes the same file with its Lagrange bases for every size. It holds one list at a time in memory.
    ///
    /// # Errors
    /// If a point is outside its subgroup, or for the power 28 on BN254.
    pub fn prepare<'a, E: SnarkjsEngine>(
        &mut self,
        output: impl Into<Output<'a>>,
        progress: Callback<'_>,
    ) -> Result<(), Error> {
        let (history, header) =
            (self.history::<E>()?, Header { is_prepared: true, ..self.layout.header });
        let domains =
            (0..=header.most_bits(Series::TauG1)).map(domain).collect::<Result<Vec<_>, _>>();
        let domains = self.sections.named(|_| domains)?;
        output.into().write(&[&self.sections.name.clone()], |writer| {
            self.write_powers::<E>(header, writer, progress)?;
            for series in Series::ALL {
                begin::<E>(writer, BASES, series, header.length_of_bases(series))?;
                for &domain in &domains[..=header.most_bits(series) as usize] {
                    self.lists(&history).write_basis(series, domain, writer, progress)?;
                }
            }
            Ok(())
        })
    }
}
