//! The file of phase 1.

use super::container::{self, Container, Rest, Uncompressed, number, preamble};
use super::domain_with;
use super::transcript::Chain;
use crate::parts::{Domain, FirstPhase, G1, G2, Probe, Series, Span, Turn, check_power};
use crate::{Cause, Contribution, Contributor, Error, Output, Phase, Place, Srs};
use pairing_core::PairingEngine;
use pairing_core::progress::Callback;
use std::fmt;
use std::io::{Read, Seek};
use std::path::Path;

const POWERS: [&str; 4] = ["tau_g1", "tau_g2", "alpha_tau_g1", "beta_tau_g1"];
const BASES: [&str; 4] = ["basis_g1", "basis_g2", "alpha_basis_g1", "beta_basis_g1"];

/// A file of phase 1, the powers of tau, whose transcript has been read.
///
/// A ceremony of the power `p` serves circuits whose [domain](crate::domain_size) has up to `2^p`
/// points, and KZG up to the degree `2^(p + 1) - 2`. Each step also fails if the file is damaged, or as
/// its [`Output`] does.
pub struct Powers<E: PairingEngine> {
    pub(super) file: Container,
    pub(super) chain: Chain<E>,
    power: u32,
    lists: [Span; 4],
    basis: Option<(Domain<E::ScalarField>, [Span; 4])>,
}

impl<E: PairingEngine> Powers<E> {
    /// Writes the first file of a ceremony.
    ///
    /// # Errors
    /// If the power is 0, or above [`HIGHEST_POWER`](crate::HIGHEST_POWER).
    pub fn start<'a>(
        power: u32,
        output: impl Into<Output<'a>>,
        progress: Callback<'_>,
    ) -> Result<(), Error> {
        output.into().write::<Uncompressed, _, _>(&[], |writer| {
            check_power(power).map_err(|cause| writer.error(cause))?;
            writer.bytes(&header::<E>(power, 0, &Chain::<E>::EMPTY))?;
            Series::ALL
                .iter()
                .try_for_each(|series| series.write_new::<E, _>(power, writer, progress))
        })
    }

    /// Opens a file, and reads its transcript. Nothing is verified yet.
    ///
    /// # Errors
    /// If it is no whole file of phase 1 on this curve.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::new(&path, container::open(path.as_ref())?)
    }

    /// [`open`](Self::open) for bytes from elsewhere, which errors call by `name`.
    ///
    /// # Errors
    /// As [`open`](Self::open).
    pub fn new(
        name: impl AsRef<Path>,
        bytes: impl Read + Seek + Send + 'static,
    ) -> Result<Self, Error> {
        let name = name.as_ref();
        Self::read(Container::new(name, Box::new(bytes))).map_err(|cause| cause.in_file(name))
    }

    fn read(mut file: Container) -> Result<Self, Cause> {
        let ((power, size, chain), mut rest) = file.header::<E, _>(Phase::First, |input| {
            let (power, size) = (check_power(number(input, "power")?)?, number(input, "basis")?);
            Ok((
                power,
                size as usize,
                Chain::read(input, Phase::First, &preamble::<E>(Phase::First))?,
            ))
        })?;
        let lists =
            four_lists::<E>(&mut rest, POWERS, Series::ALL.map(|series| series.length(power)))?;
        let mut basis = None;
        if size > 0 {
            let domain = domain_with(size)?;
            let fits = domain.size == size && size <= 1 << power;
            Place::of("basis").require(fits, "it is the size of no domain of these powers")?;
            basis = Some((domain, four_lists::<E>(&mut rest, BASES, [size; 4])?));
        }
        rest.require_end().map(|()| Self { file, chain, power, lists, basis })
    }

    /// Streams so many points at a time, and not 65,536. Fewer take less memory and more time.
    #[must_use]
    pub fn with_block(mut self, points: usize) -> Self {
        self.file.block = points;
        self
    }

    /// The ceremony's power.
    pub fn power(&self) -> u32 {
        self.power
    }

    /// The contributions that the file lists, from the first. Only [`verify`](Self::verify) shows that
    /// they made it.
    pub fn contributions(&self) -> Vec<Contribution> {
        self.chain.transcript.contributions()
    }

    pub(super) fn lists(&mut self) -> FirstPhase<'_, E, Uncompressed> {
        let transcript = &self.chain.transcript;
        FirstPhase::new(self.file.reader(transcript.turns.len()), self.lists, transcript)
    }

    /// Where the Lagrange bases of a domain are, if the file has them.
    pub(super) fn stored(&self, domain: Domain<E::ScalarField>) -> Option<[Span; 4]> {
        self.basis.filter(|(own, _)| *own == domain).map(|(_, lists)| lists)
    }

    pub(super) fn named<T>(&self, result: Result<T, Cause>) -> Result<T, Error> {
        result.map_err(|cause| cause.in_file(&self.file.name))
    }

    fn header_with(&self, power: u32, basis: usize, next: Option<&Turn<E>>) -> Vec<u8> {
        header::<E>(power, basis, &self.chain.bytes_with(next))
    }

    /// Adds a contribution or a beacon. The new file has no Lagrange basis.
    ///
    /// # Errors
    /// If a point is outside its subgroup, if the name or the beacon is beyond its limit, or if the
    /// system has no random bytes. It verifies no more than that.
    pub fn contribute<'a>(
        &mut self,
        contributor: Contributor<'_>,
        output: impl Into<Output<'a>>,
        progress: Callback<'_>,
    ) -> Result<Contribution, Error> {
        output.into().write(&[&self.file.name.clone()], |writer| {
            let (turn, secrets) = self.named(self.chain.next_turn(contributor, progress))?;
            writer.bytes(&self.header_with(self.power, 0, Some(&turn)))?;
            for series in Series::ALL {
                self.lists().write_next(series, &secrets, writer, progress)?;
            }
            Ok(turn.contribution)
        })
    }

    /// Verifies the transcript and every point, and returns the contributions.
    ///
    /// # Errors
    /// [`Cause::False`] names the contribution and the cheat. [`Cause::Unfinished`] means that there is
    /// no contribution but beacons.
    pub fn verify(&mut self, progress: Callback<'_>) -> Result<Vec<Contribution>, Error> {
        self.named(self.chain.check(progress))?;
        let probe = self.named(Probe::random())?;
        let _ = self.lists().check_powers(&probe, progress)?;
        if let Some((domain, stored)) = self.basis {
            self.lists().check_bases(stored, &[domain], &probe, progress)?;
        }
        Ok(self.contributions())
    }

    /// Writes the same ceremony for a lower power, with no Lagrange basis. It can take more contributions.
    ///
    /// # Errors
    /// If the power is 0, or above the file's.
    pub fn cut<'a>(
        &mut self,
        power: u32,
        output: impl Into<Output<'a>>,
        progress: Callback<'_>,
    ) -> Result<(), Error> {
        self.named(check_power(power))?;
        self.lists().require_size(1 << power)?;
        output.into().write(&[&self.file.name.clone()], |writer| {
            writer.bytes(&self.header_with(power, 0, None))?;
            Series::ALL
                .iter()
                .try_for_each(|&series| self.lists().write_cut(series, power, writer, progress))
        })
    }

    /// Writes the same file with the Lagrange bases of the least domain with so many points. Each start
    /// and each verification of a [`Key`](crate::Key) on that domain would otherwise compute them again.
    ///
    /// # Errors
    /// If the powers are too few, or if the curve has no such domain.
    pub fn prepare<'a>(
        &mut self,
        points: usize,
        output: impl Into<Output<'a>>,
        progress: Callback<'_>,
    ) -> Result<(), Error> {
        let (domain, power) = (self.named(domain_with(points))?, self.power);
        self.lists().require_size(domain.size)?;
        output.into().write(&[&self.file.name.clone()], |writer| {
            writer.bytes(&self.header_with(power, domain.size, None))?;
            let mut lists = self.lists();
            Series::ALL
                .iter()
                .try_for_each(|&series| lists.write_cut(series, power, writer, progress))?;
            Series::ALL
                .iter()
                .try_for_each(|&series| lists.write_basis(series, domain, writer, progress))
        })
    }

    /// The reference string of KZG up to this degree. The transcript and the points that are taken are
    /// verified.
    ///
    /// # Errors
    /// As [`verify`](Self::verify), or if the powers are too few.
    pub fn srs(&mut self, degree: usize, progress: Callback<'_>) -> Result<Srs<E>, Error> {
        self.named(self.chain.check(progress))?;
        self.lists().srs(degree, progress)
    }

    /// [`srs`](Self::srs) in the Lagrange basis, on the least domain of radix 2 with so many points.
    ///
    /// # Errors
    /// As [`srs`](Self::srs), or if the curve has no such domain.
    pub fn lagrange_srs(&mut self, points: usize, progress: Callback<'_>) -> Result<Srs<E>, Error> {
        let domain = self.named(domain_with(points))?;
        if !domain.size.is_power_of_two() {
            return self
                .named(Err(Cause::Limit("the domain is beyond the curve's limit for radix 2")));
        }
        self.named(self.chain.check(progress))?;
        let stored = self.stored(domain);
        self.lists().lagrange_srs(domain, stored, progress)
    }
}

fn header<E: PairingEngine>(power: u32, basis: usize, transcript: &[u8]) -> Vec<u8> {
    let counts = [power, basis as u32].map(u32::to_le_bytes);
    [&preamble::<E>(Phase::First), counts.as_flattened(), transcript].concat()
}

fn four_lists<E: PairingEngine>(
    rest: &mut Rest,
    names: [&'static str; 4],
    lengths: [usize; 4],
) -> Result<[Span; 4], Cause> {
    Ok([
        rest.list::<G1<E>>(names[0], lengths[0])?,
        rest.list::<G2<E>>(names[1], lengths[1])?,
        rest.list::<G1<E>>(names[2], lengths[2])?,
        rest.list::<G1<E>>(names[3], lengths[3])?,
    ])
}

impl<E: PairingEngine> fmt::Debug for Powers<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Powers").field(&self.file.name).field(&self.power).finish()
    }
}
