//! The structured reference string.

use super::{Basis, VerifyingKey, adding_up, dump};
use crate::encoding::{Codec, Encoder};
use crate::{Error, GnarkEngine};
use ark_serialize::Compress;
use ark_std::rand::{CryptoRng, RngCore};
use pairing_core::progress::fraction;
use std::io::{self, BufWriter, Write};

/// The forms in which gnark-crypto writes an SRS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The form of `WriteTo`.
    Compressed,
    /// The form of `WriteRawTo`.
    Raw,
    /// The form of `WriteDump`, on a little-endian machine.
    Dump,
}

/// An SRS of at least one point. [`SrsReader`](super::SrsReader) reads one.
#[derive(Clone, Debug)]
pub struct Srs<E: GnarkEngine> {
    pub(super) plain: pairing_kzg::Srs<E>,
    pub(super) key: VerifyingKey<E>,
    /// Whether the points have been tested for membership.
    pub(super) is_validated: bool,
    /// Whether its file had lines that are not those of its key.
    pub(super) has_wrong_lines: bool,
}

impl<E: GnarkEngine> AsRef<pairing_kzg::Srs<E>> for Srs<E> {
    fn as_ref(&self) -> &pairing_kzg::Srs<E> {
        &self.plain
    }
}

impl<E: GnarkEngine> From<pairing_kzg::Srs<E>> for Srs<E> {
    fn from(plain: pairing_kzg::Srs<E>) -> Self {
        let key = VerifyingKey(plain.key().clone());
        Self { plain, key, is_validated: false, has_wrong_lines: false }
    }
}

/// As for the SRS of `pairing-kzg`: the parameters serve neither for hiding commitments nor for Sonic's
/// degree bounds. It fails for the Lagrange basis, and for a key under which anyone can forge.
#[cfg(feature = "poly-commit")]
impl<E: GnarkEngine> TryFrom<Srs<E>> for ark_poly_commit::kzg10::UniversalParams<E> {
    type Error = Error;

    fn try_from(srs: Srs<E>) -> Result<Self, Error> {
        Ok(srs.plain.try_into()?)
    }
}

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
        Ok(Self { is_validated: true, ..pairing_kzg::Srs::new(points, g1, g2)?.into() })
    }

    /// Its points in G1.
    pub fn points(&self) -> &[E::G1Affine] {
        self.plain.points()
    }

    /// The verifier's key.
    pub fn key(&self) -> &VerifyingKey<E> {
        &self.key
    }

    /// The highest degree that it can commit to.
    pub fn degree(&self) -> usize {
        self.plain.degree()
    }

    /// Whether it is canonical or Lagrange. [`check`](Self::check) confirms that.
    pub fn basis(&self) -> Basis {
        self.plain.basis()
    }

    /// The commitment to a polynomial, given by its coefficients, or in the Lagrange basis by its
    /// values at the powers of the domain's root of unity. Those that are missing count as zeros.
    ///
    /// # Errors
    /// If there are more of them than points.
    pub fn commit(&self, polynomial: &[E::ScalarField]) -> Result<E::G1Affine, Error> {
        Ok(self.plain.commit(polynomial)?)
    }

    /// Tests that the points come from the key's secret, as [`pairing_kzg::Srs::check`] does.
    ///
    /// # Errors
    /// [`Error::NotPowers`], with the first wrong point. Also if the key is forgeable, if the file's
    /// lines were not the key's, or if a point that was read unchecked is outside its subgroup.
    pub fn check(&self, rng: &mut (impl RngCore + CryptoRng)) -> Result<(), Error> {
        self.check_with_progress(rng, &|_| ())
    }

    /// [`check`](Self::check), with reports of the share that is done.
    ///
    /// # Errors
    /// As [`check`](Self::check).
    pub fn check_with_progress(
        &self,
        rng: &mut (impl RngCore + CryptoRng),
        progress: &dyn Fn(f64),
    ) -> Result<(), Error> {
        if !self.is_validated {
            self.plain.check_subgroups()?;
        }
        self.plain.check_with_report(rng, &adding_up(progress))?;
        if self.has_wrong_lines { Err(Error::WrongLines) } else { Ok(()) }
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
    /// As [`write`](Self::write).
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
            encoder.bytes(&(self.points().len() as u64).to_le_bytes())?;
        } else {
            encoder.length(self.points().len())?;
        }
        for (index, point) in self.points().iter().enumerate() {
            if index % REPORTED == 0 {
                progress(fraction(index, self.points().len()));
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
}
