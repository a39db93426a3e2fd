//! Phase 1 of a ceremony, as snarkjs writes it.

mod layout;
mod steps;
mod transcript;

pub(crate) use layout::domain;

use crate::numbers::Montgomery;
use crate::sections::{self, Sections};
use crate::{Cause, Cheat, Contribution, Curve, Error, Place, SnarkjsEngine, Srs};
use layout::{BETA, FORMAT, Layout, basis};
use pairing_ceremony::parts::{FirstPhase, Probe, Series, Span};
use pairing_core::progress::Callback;
use std::fmt;
use std::io::{Read, Seek};
use std::path::Path;
use transcript::{Form, History, hash_lists};

/// A `.ptau` file whose header has been read.
///
/// Each step also fails if `E` is not the file's curve, if the file is damaged, or as its
/// [`Output`](crate::Output) does.
pub struct PtauFile {
    sections: Sections,
    layout: Layout,
}

/// What a circuit's key takes from a prepared file.
pub(crate) struct Prepared<'a, E: SnarkjsEngine> {
    pub powers: FirstPhase<'a, E, Montgomery>,
    pub tau_g1: Span,
    /// The bases on the circuit's domain.
    pub bases: [Span; 4],
    /// The basis of `tauG1` on a domain twice as large.
    pub double_basis: Span,
}

impl PtauFile {
    /// Opens a file, and reads its header.
    ///
    /// # Errors
    /// If it is no whole `.ptau` on BN254 or BLS12-381.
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
        Ok(Self { layout: sections.named(Layout::read)?, sections })
    }

    /// The ceremony's curve.
    pub fn curve(&self) -> Curve {
        self.layout.curve
    }

    /// The file serves circuits whose domain has up to `2^power` points.
    pub fn power(&self) -> u32 {
        self.layout.header.power
    }

    /// Whether it has the Lagrange bases that a key needs.
    pub fn is_prepared(&self) -> bool {
        self.layout.header.is_prepared
    }

    pub(crate) fn name(&self) -> &Path {
        &self.sections.name
    }

    fn history<E: SnarkjsEngine>(&mut self) -> Result<History<E>, Error> {
        self.sections.named(|sections| {
            self.layout.curve.require::<E::ScalarField>()?;
            History::read(sections)
        })
    }

    fn checked_history<E: SnarkjsEngine>(
        &mut self,
        progress: Callback<'_>,
    ) -> Result<History<E>, Error> {
        let history = self.history()?;
        self.sections.named(|_| history.check(self.layout.header.ceremony_power, progress))?;
        Ok(history)
    }

    fn lists<E: SnarkjsEngine>(&mut self, history: &History<E>) -> FirstPhase<'_, E, Montgomery> {
        let transcript = &history.transcript;
        FirstPhase::new(self.sections.lists(transcript.turns.len()), self.layout.powers, transcript)
    }

    /// Verifies the transcript and every point, and returns the contributions.
    ///
    /// # Errors
    /// A [`Cause::Ceremony`] if the transcript is false, or has no contribution but beacons.
    pub fn verify<E: SnarkjsEngine>(
        &mut self,
        progress: Callback<'_>,
    ) -> Result<Vec<Contribution>, Error> {
        let (history, layout) = (self.checked_history::<E>(progress)?, self.layout);
        let contributions = history.transcript.contributions();
        let lists = &mut self.lists(&history);
        let probe = &Probe::random().map_err(|cause| lists.reader.error(cause))?;
        let beta = lists.reader.point(layout.beta, 0)?;
        lists.reader.require(beta == lists.anchors.beta.1, Cheat::Unlisted(Place::of(BETA.1)))?;
        let sum = lists.check_powers(probe, progress)?;

        // A truncated file lacks most of what its last challenge covers.
        let last =
            contributions.last().filter(|_| layout.header.power == layout.header.ceremony_power);
        if let Some(Contribution { hash, .. }) = last {
            let (start, all) = ((*hash, Form::Uncompressed), (layout.powers, layout.beta));
            let challenge = hash_lists::<E>(&mut lists.reader, start, all, progress)?.finish();
            lists
                .reader
                .require(history.challenges.last() == Some(&challenge), Cheat::WrongHash)?;
        }

        if let Some(bases) = layout.bases {
            let top = layout.header.most_bits(Series::TauG1);
            let domains = (0..=top).map(domain).collect::<Result<Vec<_>, _>>();
            let domains = self.sections.named(|_| domains)?;
            let (lists, top_basis) =
                (&mut self.lists(&history), basis::<E>(Series::TauG1, bases[0], top));
            let lower = bases.map(|all| Span { length: (1 << top) - 1, ..all });
            lists.check_bases(lower, &domains[..top as usize], probe, progress)?;
            lists.check_longest_basis(top_basis, domains[top as usize], (probe, sum), progress)?;
        }
        Ok(contributions)
    }

    /// The reference string of KZG, up to a degree of at most `2^(power + 1) - 2`. The transcript and the
    /// points that are taken are verified.
    ///
    /// # Errors
    /// As [`verify`](Self::verify), or if the powers are too few.
    pub fn srs<E: SnarkjsEngine>(
        &mut self,
        degree: usize,
        progress: Callback<'_>,
    ) -> Result<Srs<E>, Error> {
        let history = self.checked_history(progress)?;
        Ok(self.lists(&history).srs(degree, progress)?)
    }

    /// The lists for a domain of `2^bits` points. The file must have had a private contribution.
    pub(crate) fn prepared<E: SnarkjsEngine>(
        &mut self,
        bits: u32,
    ) -> Result<Prepared<'_, E>, Error> {
        let (history, layout) = (self.history::<E>()?, self.layout);
        self.lists(&history).require_size(1usize.checked_shl(bits).unwrap_or(usize::MAX))?;
        let all = self.sections.named(|_| {
            history.transcript.require_finished()?;
            history.transcript.test_last()?;
            domain::<E::ScalarField>(bits + 1)?;
            layout.bases.ok_or(Cause::Unprepared)
        })?;
        let mut powers = self.lists(&history);
        powers.check_anchors()?;
        Ok(Prepared {
            powers,
            tau_g1: layout.powers[0],
            bases: Series::ALL.map(|series| basis::<E>(series, all[series as usize], bits)),
            double_basis: basis::<E>(Series::TauG1, all[0], bits + 1),
        })
    }

    /// Verifies the contributions, and no list.
    pub(crate) fn check_transcript<E: SnarkjsEngine>(
        &mut self,
        progress: Callback<'_>,
    ) -> Result<(), Error> {
        self.checked_history::<E>(progress).map(drop)
    }
}

impl fmt::Debug for PtauFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_tuple("PtauFile");
        fields.field(&self.sections.name).field(&self.layout.curve).field(&self.power()).finish()
    }
}
