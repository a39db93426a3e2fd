//! The steps on the four lists of powers.

use super::have_one_ratio;
use super::sums::{checking_sum, lagrange_basis};
use super::{Domain, Encoding, G1, G2, Probe, Reader, Secrets, Span, Transcript, Writer};
use crate::{Cause, Cheat, Error, HIGHEST_POWER, Place, Srs};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{One, Zero};
use pairing_core::batch::read::Within;
use pairing_core::progress::{Callback, Step};
use pairing_core::{Affine, Group, PairingEngine};

/// Requires the power of a ceremony to be within its limits.
///
/// # Errors
/// If it is 0, or above [`HIGHEST_POWER`].
pub fn check_power(power: u32) -> Result<u32, Cause> {
    let limit = Cause::Limit("a ceremony's power must be from 1 to 28");
    (1..=HIGHEST_POWER).contains(&power).then_some(power).ok_or(limit)
}

/// A list of phase 1: a point times `1, tau, tau^2, ...`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    /// From the generator of G1. It is nearly twice as long as the others.
    TauG1,
    /// From the generator of G2.
    TauG2,
    /// From alpha in G1.
    Alpha,
    /// From beta in G1.
    Beta,
}

impl Series {
    /// In the order of every file.
    pub const ALL: [Self; 4] = [Self::TauG1, Self::TauG2, Self::Alpha, Self::Beta];

    /// Its points in a ceremony of this power.
    pub fn length(self, power: u32) -> usize {
        if self == Self::TauG1 { (2 << power) - 1 } else { 1 << power }
    }

    /// The bytes of so many of its points.
    pub fn size_of<E: PairingEngine, F: Encoding>(self, count: usize) -> u64 {
        if self == Self::TauG2 { F::size_of::<G2<E>>(count) } else { F::size_of::<G1<E>>(count) }
    }

    /// Writes the list of a new ceremony, whose secrets are all 1.
    ///
    /// # Errors
    /// If the disk fails.
    pub fn write_new<E: PairingEngine, F: Encoding>(
        self,
        power: u32,
        writer: &mut Writer<'_, F>,
        progress: Callback<'_>,
    ) -> Result<(), Error> {
        let count = self.length(power);
        match self {
            Self::TauG2 => {
                Step::G2.run(progress, |report| writer.generators::<G2<E>>(count, report))
            }
            _ => Step::G1.run(progress, |report| writer.generators::<G1<E>>(count, report)),
        }
    }
}

/// The points that a transcript of phase 1 ends with, from which all its lists follow.
#[derive(Clone, Copy, Debug)]
pub struct Anchors<E: PairingEngine> {
    /// Tau in G1 and G2.
    pub tau: (E::G1Affine, E::G2Affine),
    /// Alpha in G1.
    pub alpha: E::G1Affine,
    /// Beta in G1 and G2.
    pub beta: (E::G1Affine, E::G2Affine),
}

impl<E: PairingEngine> Anchors<E> {
    /// Whether the second point is tau times the first.
    pub(super) fn differ_by_tau(&self, points: [E::G1Affine; 2]) -> bool {
        have_one_ratio::<E>(points, [Affine::generator(), self.tau.1])
    }

    /// Finds the first series whose sum disagrees with the plain one in G1, under the same weights.
    pub(super) fn odd_one_out(
        &self,
        [plain, alpha, beta]: [E::G1; 3],
        in_g2: E::G2,
    ) -> Option<Series> {
        let ratio = [Affine::generator(), in_g2.into_affine()];
        let sums = [(Affine::generator(), plain), (self.alpha, alpha), (self.beta.0, beta)];
        let disagrees = |(first, sum): (_, E::G1)| !have_one_ratio::<E>([first, sum.into()], ratio);
        sums.into_iter().position(disagrees).map(|index| Series::ALL[1 + index])
    }
}

/// The lists of a file of phase 1. Each method fails as its [`Reader`] does, and a check also if it is
/// false. The checks are against the anchors, so they mean something only if the transcript is true.
pub struct FirstPhase<'a, E: PairingEngine, F> {
    /// The file's reader.
    pub reader: Reader<'a, F>,
    /// What the transcript ends with.
    pub anchors: Anchors<E>,
    pub(super) lists: [Span; 4],
}

impl<'a, E: PairingEngine, F: Encoding> FirstPhase<'a, E, F> {
    /// From the place of each [`Series`], and the transcript.
    pub fn new(reader: Reader<'a, F>, lists: [Span; 4], transcript: &Transcript<E>) -> Self {
        let [tau, (alpha, _), beta] = [0, 1, 2].map(|secret| transcript.product(secret));
        Self { reader, anchors: Anchors { tau, alpha, beta }, lists }
    }

    /// Requires powers for a domain of so many points.
    pub fn require_size(&self, points: usize) -> Result<(), Error> {
        let size = self.lists[Series::TauG2 as usize].length;
        let needed = usize::BITS - points.saturating_sub(1).leading_zeros();
        let cause = || self.reader.error(Cause::TooSmall { found: size.ilog2(), needed });
        (points <= size).then_some(()).ok_or_else(cause)
    }

    /// The first points of a series, or all if it has fewer.
    pub(super) fn prefix(&self, series: Series, length: usize) -> Span {
        let list = self.lists[series as usize];
        Span { length: length.min(list.length), ..list }
    }

    /// Writes a series as a contribution with these secrets leaves it.
    pub fn write_next(
        &mut self,
        series: Series,
        secrets: &Secrets<E>,
        writer: &mut Writer<'_, F>,
        progress: Callback<'_>,
    ) -> Result<(), Error> {
        let (reader, list) = (&mut self.reader, self.lists[series as usize]);
        match series {
            Series::TauG1 => secrets.powers(None).apply::<F, G1<E>>(reader, list, writer, progress),
            Series::TauG2 => secrets.powers(None).apply::<F, G2<E>>(reader, list, writer, progress),
            Series::Alpha => {
                secrets.powers(Some(1)).apply::<F, G1<E>>(reader, list, writer, progress)
            }
            Series::Beta => {
                secrets.powers(Some(2)).apply::<F, G1<E>>(reader, list, writer, progress)
            }
        }
    }

    /// Copies as much of a series as a ceremony of this power has.
    pub fn write_cut(
        &mut self,
        series: Series,
        power: u32,
        writer: &mut Writer<'_, F>,
        progress: Callback<'_>,
    ) -> Result<(), Error> {
        let Span { name, start, length } = self.prefix(series, series.length(power));
        self.reader.copy_bytes(
            name,
            start..start + series.size_of::<E, F>(length),
            writer,
            progress,
        )
    }

    /// Writes the Lagrange basis of a series. The identity stands for a power that the file lacks.
    pub fn write_basis(
        &mut self,
        series: Series,
        domain: Domain<E::ScalarField>,
        writer: &mut Writer<'_, F>,
        progress: Callback<'_>,
    ) -> Result<(), Error> {
        match series {
            Series::TauG2 => writer.points(&self.transform::<G2<E>>(series, domain, progress)?),
            _ => writer.points(&self.transform::<G1<E>>(series, domain, progress)?),
        }
    }

    fn transform<G: Group<ScalarField = E::ScalarField>>(
        &mut self,
        series: Series,
        domain: Domain<E::ScalarField>,
        progress: Callback<'_>,
    ) -> Result<Vec<Affine<G>>, Error> {
        let list = self.prefix(series, domain.size);
        let mut powers = self.reader.points::<G>(list, progress)?;
        powers.resize(domain.size, Affine::identity());
        let transform =
            |report: &(dyn Fn(f64) + Sync)| lagrange_basis(&powers, domain.root, report);
        Ok(Step::Reading(list.name).run(progress, transform))
    }

    /// The Lagrange basis of a series: from where it is `stored`, or else from the powers.
    pub(super) fn basis<G: Group<ScalarField = E::ScalarField>>(
        &mut self,
        series: Series,
        domain: Domain<E::ScalarField>,
        stored: Option<[Span; 4]>,
        progress: Callback<'_>,
    ) -> Result<Vec<Affine<G>>, Error> {
        match stored {
            Some(lists) => self.reader.points(lists[series as usize], progress),
            None => self.transform(series, domain, progress),
        }
    }

    /// Compares the first points of the lists with the anchors.
    pub fn check_anchors(&mut self) -> Result<(), Error> {
        let Anchors { tau, alpha, beta } = self.anchors;
        let [tau_g1, tau_g2, alphas, betas] = self.lists;
        let unlisted = |list: Span, index| Cheat::Unlisted(Place::at(list.name, index));
        for (list, index, anchor) in [(tau_g1, 1, tau.0), (alphas, 0, alpha), (betas, 0, beta.0)] {
            let point = self.reader.point(list, index)?;
            self.reader.require(point == anchor, unlisted(list, index))?;
        }
        let point = self.reader.point(tau_g2, 1)?;
        self.reader.require(point == tau.1, unlisted(tau_g2, 1))
    }

    /// Whether `sum` is the probe's sum of the first powers in G1, for each of these lengths. Only the last
    /// point of each is read, and it is then proved right too.
    fn is_sum_of_powers(
        &mut self,
        lengths: &[usize],
        sum: E::G1,
        probe: &Probe<E>,
    ) -> Result<bool, Error> {
        let end = |&length: &usize| Ok((length, self.reader.point(self.lists[0], length - 1)?));
        let ends = lengths.iter().map(end).collect::<Result<Vec<_>, Error>>()?;
        Ok(self.anchors.differ_by_tau(probe.shifted(sum, Affine::generator(), &ends)))
    }

    /// Checks three lists against the first, which is known to be right and may be longer.
    fn check_others(
        &mut self,
        (lists @ [plain, g2, alpha, beta], cheat): ([Span; 4], fn(&'static str) -> Cheat),
        probe: &Probe<E>,
        progress: Callback<'_>,
    ) -> Result<(), Error> {
        let in_g2 = self.reader.weighted_sum(g2, &mut probe.short_weights(), progress)?;
        let plain = Span { length: g2.length, ..plain };
        let mut in_g1 = |list, within| {
            self.reader.sum_within(list, within, &mut probe.short_weights(), progress)
        };
        let sums = [
            in_g1(plain, Within::Curve)?,
            in_g1(alpha, Within::Subgroup)?,
            in_g1(beta, Within::Subgroup)?,
        ];
        let wrong = self.anchors.odd_one_out(sums, in_g2);
        wrong
            .map_or(Ok(()), |series| self.reader.require(false, cheat(lists[series as usize].name)))
    }

    /// Checks every power, and returns the probe's sum of [`Series::TauG1`].
    pub fn check_powers(
        &mut self,
        probe: &Probe<E>,
        progress: Callback<'_>,
    ) -> Result<E::G1, Error> {
        self.check_anchors()?;
        let list = self.lists[0];
        let sum = self.reader.weighted_sum(list, &mut probe.powers(), progress)?;
        let holds = self.is_sum_of_powers(&[list.length], sum, probe)?;
        self.reader.require(holds, Cheat::WrongPower(list.name))?;
        self.check_others((self.lists, Cheat::WrongPower), probe, progress).map(|()| sum)
    }

    /// Checks the Lagrange bases for these domains, which lie one after another in the list of each series.
    pub fn check_bases(
        &mut self,
        stored: [Span; 4],
        domains: &[Domain<E::ScalarField>],
        probe: &Probe<E>,
        progress: Callback<'_>,
    ) -> Result<(), Error> {
        let values = |(&domain, scale)| probe.values(domain, One::one(), scale);
        let weights = &mut domains.iter().zip(probe.scales()).flat_map(values);
        let sum = self.reader.weighted_sum(stored[0], weights, progress)?;
        let sizes: Vec<_> = domains.iter().map(|domain| domain.size).collect();
        let holds = self.is_sum_of_powers(&sizes, sum, probe)?;
        self.reader.require(holds, Cheat::WrongBasis(stored[0].name))?;
        self.check_others((stored, Cheat::WrongBasis), probe, progress)
    }

    /// Checks a basis of [`Series::TauG1`] for one point more than the file has, by the result of
    /// [`check_powers`](Self::check_powers).
    ///
    /// The missing power must be the identity, or the true one if the file was cut. A key has that point
    /// over delta, so any other would let the basis's maker forge.
    pub fn check_longest_basis(
        &mut self,
        stored: Span,
        domain: Domain<E::ScalarField>,
        (probe, sum_of_powers): (&Probe<E>, E::G1),
        progress: Callback<'_>,
    ) -> Result<(), Error> {
        let weights = &mut probe.values(domain, One::one(), One::one());
        let surplus = self.reader.weighted_sum(stored, weights, progress)? - sum_of_powers;
        let last = self.reader.point::<G1<E>>(self.lists[0], domain.size - 2)?;
        let pair = [last * probe.power(domain.size - 1), surplus].map(CurveGroup::into_affine);
        let holds = surplus.is_zero() || self.anchors.differ_by_tau(pair);
        self.reader.require(holds, Cheat::WrongBasis(stored.name))
    }

    /// The cheat behind a wrong result of [`basis`](Self::basis).
    pub(super) fn wrong_basis(&self, series: Series, stored: Option<[Span; 4]>) -> Cheat {
        match stored {
            Some(lists) => Cheat::WrongBasis(lists[series as usize].name),
            None => Cheat::WrongPower(self.lists[series as usize].name),
        }
    }

    /// Checks the result of [`basis`](Self::basis) for [`Series::TauG1`].
    pub(super) fn check_plain_basis(
        &mut self,
        basis: &[E::G1Affine],
        (domain, stored): (Domain<E::ScalarField>, Option<[Span; 4]>),
        probe: &Probe<E>,
        progress: Callback<'_>,
    ) -> Result<(), Error> {
        let weights = &mut probe.values(domain, One::one(), One::one());
        let holds =
            self.is_sum_of_powers(&[domain.size], checking_sum(basis, weights, progress), probe)?;
        self.reader.require(holds, self.wrong_basis(Series::TauG1, stored))
    }

    /// The reference string of KZG up to this degree, whose points are checked.
    pub fn srs(&mut self, degree: usize, progress: Callback<'_>) -> Result<Srs<E>, Error> {
        self.require_size(degree.div_ceil(2).saturating_add(1))?;
        let probe = Probe::random().map_err(|cause| self.reader.error(cause))?;
        let list = self.prefix(Series::TauG1, degree + 1);
        let points = self.reader.points::<G1<E>>(list, progress)?;
        let sum = checking_sum(&points, &mut probe.powers(), progress);
        let holds = self.is_sum_of_powers(&[list.length], sum, &probe)?;
        self.reader.require(holds, Cheat::WrongPower(list.name)).map(|()| self.srs_of(points))
    }

    /// The reference string of KZG in the Lagrange basis, whose points are checked.
    pub(crate) fn lagrange_srs(
        &mut self,
        domain: Domain<E::ScalarField>,
        stored: Option<[Span; 4]>,
        progress: Callback<'_>,
    ) -> Result<Srs<E>, Error> {
        self.require_size(domain.size)?;
        let probe = Probe::random().map_err(|cause| self.reader.error(cause))?;
        let points = self.basis::<G1<E>>(Series::TauG1, domain, stored, progress)?;
        self.check_plain_basis(&points, (domain, stored), &probe, progress)?;
        Ok(self.srs_of(points))
    }

    fn srs_of(&self, points: Vec<E::G1Affine>) -> Srs<E> {
        let g2 = [Affine::generator(), self.anchors.tau.1];
        let key = pairing_kzg::VerifyingKey::new_unchecked(Affine::generator(), g2);
        Srs::new_unchecked(points, key).expect("there is a point")
    }
}
