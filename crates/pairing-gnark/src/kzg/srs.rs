//! The structured reference string.

use super::key::{G1_FIELD, G2_FIELD};
use super::{VerifyingKey, dump};
use crate::encoding::{Codec, Encoder, points};
use crate::{Error, GnarkEngine, Place};
use ark_ec::{AffineRepr, VariableBaseMSM};
use ark_serialize::{Compress, Validate};
use pairing_core::internal::fraction;
use pairing_core::{Affine, Group};
use std::io::{self, BufWriter, Write};

/// What the points of an SRS are multiples of the generator by. No file says which, so an SRS counts
/// as canonical if its first point is a generator: its key's, or the curve's usual one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// The powers of the secret.
    Canonical,
    /// The values at the secret of the Lagrange polynomials of the `2^n`-th roots of unity.
    Lagrange,
}

/// The forms in which gnark-crypto writes an SRS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// That of `WriteTo`.
    Compressed,
    /// That of `WriteRawTo`.
    Raw,
    /// That of `WriteDump`, on a little-endian machine.
    Dump,
}

/// An SRS of at least one point. [`SrsReader`](super::SrsReader) reads one.
#[derive(Clone, Debug)]
pub struct Srs<E: GnarkEngine> {
    pub(super) points: Vec<E::G1Affine>,
    pub(super) key: VerifyingKey<E>,
    /// Whether the points have been tested for membership.
    pub(super) is_validated: bool,
    /// Whether its file had lines that are not those of its key.
    pub(super) has_wrong_lines: bool,
}

pub(super) const NAME: &str = "SRS";
pub(super) const POINTS: &str = "Pk.G1";
pub(super) const IS_EMPTY: &str = "there are no points";

impl<E: GnarkEngine> Srs<E> {
    /// From its points, the generator of G1, and that of G2 with its multiple by the secret.
    ///
    /// # Errors
    /// If there is no point, or if one is outside its subgroup.
    pub fn new(
        points: Vec<E::G1Affine>,
        g1: E::G1Affine,
        g2: [E::G2Affine; 2],
    ) -> Result<Self, Error> {
        Place::of(POINTS)
            .require(!points.is_empty(), IS_EMPTY)
            .map_err(|cause| cause.of(NAME, None))?;
        let key = VerifyingKey { g: g1, h: g2[0].into(), secret_h: g2[1].into() };
        let srs = Self { points, key, is_validated: false, has_wrong_lines: false };
        srs.validate()?;
        Ok(Self { is_validated: true, ..srs })
    }

    /// Its points in G1.
    pub fn points(&self) -> &[E::G1Affine] {
        &self.points
    }

    /// The verifier's key.
    pub fn key(&self) -> &VerifyingKey<E> {
        &self.key
    }

    /// The highest degree that it can commit to.
    pub fn degree(&self) -> usize {
        self.points.len() - 1
    }

    /// Whether it is canonical or Lagrange. [`check`](Self::check) confirms that.
    pub fn basis(&self) -> Basis {
        let is_canonical = [self.key.g, Affine::generator()].contains(&self.points[0]);
        if is_canonical { Basis::Canonical } else { Basis::Lagrange }
    }

    /// The commitment to a polynomial, given by its coefficients, or in the Lagrange basis by its
    /// values at the powers of the domain's root of unity. Those that are missing count as zeros.
    ///
    /// # Errors
    /// If there are more of them than points.
    pub fn commit(&self, polynomial: &[E::ScalarField]) -> Result<E::G1Affine, Error> {
        self.check_length(polynomial.len())?;
        Ok(E::G1::msm_unchecked(&self.points[..polynomial.len()], polynomial).into())
    }

    /// Writes it as gnark-crypto does, through a buffer of its own.
    ///
    /// # Errors
    /// If `writer` fails, or if there are 2^32 points or more and the format is not the dump.
    pub fn write(&self, writer: impl Write, format: Format) -> io::Result<()> {
        self.write_with_progress(writer, format, &|_| ())
    }

    /// [`write`](Self::write), with reports of the share that is done.
    ///
    /// # Errors
    /// The same.
    pub fn write_with_progress(
        &self,
        writer: impl Write,
        format: Format,
        progress: &dyn Fn(f64),
    ) -> io::Result<()> {
        const REPORTED: usize = 1 << 14;

        let compress = if format == Format::Compressed { Compress::Yes } else { Compress::No };
        let encoder = &mut Encoder { writer: &mut BufWriter::new(writer), compress };
        if format == Format::Dump {
            self.key.encode(encoder)?;
            encoder.bytes(&dump::MARKER)?;
            encoder.bytes(&(self.points.len() as u64).to_le_bytes())?;
        } else {
            encoder.length(self.points.len())?;
        }
        for (index, point) in self.points.iter().enumerate() {
            if index % REPORTED == 0 {
                progress(fraction(index, self.points.len()));
            }
            match format {
                Format::Dump => dump::write_point::<E>(encoder, point)?,
                _ => encoder.point(point)?,
            }
        }
        if format != Format::Dump {
            self.key.encode(encoder)?;
        }
        encoder.writer.flush().inspect(|()| progress(1.0))
    }

    pub(super) fn check_length(&self, coefficients: usize) -> Result<(), Error> {
        let (wanted, most) = (coefficients.saturating_sub(1), self.degree());
        if wanted <= most { Ok(()) } else { Err(Error::Degree { wanted, most }) }
    }

    pub(super) fn check_canonical(&self) -> Result<(), Error> {
        if self.basis() == Basis::Canonical { Ok(()) } else { Err(Error::NotCanonical) }
    }

    /// Tests the points for membership, unless that has been done.
    pub(super) fn validate(&self) -> Result<(), Error> {
        fn test<G: Group>(
            points: &[Affine<G>],
            place: impl Fn(usize) -> Place,
        ) -> Result<(), Error> {
            points::test(points, Validate::Yes)
                .map_err(|(index, fault)| place(index).refuse(fault).of(NAME, None))
        }
        if self.is_validated {
            return Ok(());
        }
        test(&[self.key.g], |_| Place::of(G1_FIELD))?;
        test(&self.key.g2(), |index| Place::at(G2_FIELD, index))?;
        test(&self.points, |index| Place::at(POINTS, index))
    }
}
