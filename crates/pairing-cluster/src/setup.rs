//! Making a key, a piece at a time.

use crate::files::{at, kind};
use crate::{Cluster, Error};
use ark_ff::PrimeField;
use ark_relations::gr1cs::ConstraintSynthesizer;
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize, Compress, Validate};
use ark_std::rand::{CryptoRng, RngCore};
use pairing_core::internal::batch_mul;
use pairing_core::{Affine, Group, PairingEngine};
use pairing_groth16::internal::{FIELDS, Field, Logarithms, run_step};
use pairing_groth16::{Step, VerifyingKey};
use std::fs::Permissions;
use std::io::{self, BufReader, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use tempfile::NamedTempFile;
use zeroize::Zeroizing;

/// The points that a rank computes at a time. Each round builds its table of multiples again.
const ROUND: usize = 1 << 19;

/// The key's file, which only the first rank has.
struct Output<'a> {
    path: &'a Path,
    compress: Compress,
    file: Option<NamedTempFile>,
}

impl Cluster {
    /// Makes the keys of a circuit, writes the proving key to `path`, and returns the verifying key.
    /// The file is the one that ark-groth16 makes from the same generator, and gets its name only when
    /// it is whole. Only the first rank calls `circuit`, draws from `rng` and writes.
    ///
    /// Whoever learns what any rank receives can forge proofs. Those lists are wiped, but the copies
    /// that MPI makes are not.
    ///
    /// # Errors
    /// If the circuit fails or is beyond the curve's FFT limit, or if the file cannot be written.
    pub fn setup<E: PairingEngine, C: ConstraintSynthesizer<E::ScalarField>>(
        &self,
        circuit: impl FnOnce() -> C,
        rng: &mut (impl RngCore + CryptoRng),
        path: impl AsRef<Path>,
        compress: Compress,
    ) -> Result<VerifyingKey<E>, Error> {
        let path = path.as_ref();
        self.begin(format!("makes a key, {}", kind::<E::Curve>(compress)))?;
        let file = self.on_first(|| partial_file(path).map_err(at(path)))?;
        let logarithms =
            self.on_first(|| Ok(Logarithms::<E>::new(circuit(), rng, &self.progress)?))?;
        self.write_key(logarithms, Output { path, compress, file })
    }

    fn write_key<E: PairingEngine>(
        &self,
        logarithms: Option<Logarithms<E>>,
        mut output: Output<'_>,
    ) -> Result<VerifyingKey<E>, Error> {
        let (g1, g2) =
            self.transport.broadcast(logarithms.as_ref().map(|logarithms| logarithms.bases));
        let by_field = logarithms.as_ref().map(Logarithms::by_field).unwrap_or_default();
        for (field, scalars) in FIELDS.into_iter().zip(by_field) {
            let is_list = matches!(field, Field::G1List | Field::G2List);
            match field {
                Field::G1Point | Field::G1List => {
                    self.write_field(&g1, scalars, is_list, &mut output)?
                }
                Field::G2Point | Field::G2List => {
                    self.write_field(&g2, scalars, is_list, &mut output)?
                }
            }
        }
        let Output { path, compress, file } = output;
        let key = self.agree(file.map(|file| finish(file, path, compress)).transpose())?;
        Ok(self.transport.broadcast(key))
    }

    /// Appends the multiples of `base` by the first rank's scalars.
    fn write_field<G: Group>(
        &self,
        base: &Affine<G>,
        scalars: &[G::ScalarField],
        is_list: bool,
        output: &mut Output<'_>,
    ) -> Result<(), Error> {
        let (transport, Output { path, compress, file }) = (&self.transport, output);
        let count = transport.broadcast(Some(scalars.len()));
        let mut write = |bytes: &[u8]| {
            file.as_mut().map_or(Ok(()), |file| file.write_all(bytes).map_err(at(path)))
        };
        if is_list {
            self.agree(write(&(count as u64).to_le_bytes()))?;
        }
        let progress = if is_list { &*self.progress } else { &|_| () };
        run_step(if G::IS_G1 { Step::G1 } else { Step::G2 }, progress, |report| {
            for start in (0..count).step_by(ROUND * self.ranks()) {
                let length = (count - start).min(ROUND * self.ranks());
                let integers = transport.scatter(|rank| {
                    let share = &scalars[start..][transport.share(rank, length)];
                    (share.len(), share.iter().map(|scalar| scalar.into_bigint()))
                });
                let own = Zeroizing::new(
                    integers
                        .iter()
                        .map(|&integer| G::ScalarField::from(integer))
                        .collect::<Vec<_>>(),
                );
                let mut bytes = Vec::with_capacity(own.len() * G::serialized_size(*compress));
                for point in
                    batch_mul(base, &own, &|share| report(share * length as f64 / count as f64))
                {
                    point
                        .serialize_with_mode(&mut bytes, *compress)
                        .expect("a vector takes any length");
                }
                let mut written = Ok(());
                transport.gather_bytes(bytes, |bytes| {
                    if written.is_ok() {
                        written = write(&bytes);
                    }
                });
                self.agree(written)?;
            }
            Ok(())
        })
    }
}

/// A new file beside `path`, which is deleted when dropped. A key is public, so only the umask limits
/// who may read it.
fn partial_file(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|_| !path.is_dir()).ok_or(io::ErrorKind::IsADirectory)?;
    tempfile::Builder::new()
        .suffix(".partial")
        .permissions(Permissions::from_mode(0o666))
        .tempfile_in(folder)
}

/// Gives the file its name, and reads the verifying key from its start.
fn finish<E: PairingEngine>(
    file: NamedTempFile,
    path: &Path,
    compress: Compress,
) -> Result<VerifyingKey<E>, Error> {
    let reader = BufReader::new(file.reopen().map_err(at(path))?);
    let key =
        VerifyingKey::deserialize_with_mode(reader, compress, Validate::No).map_err(at(path))?;
    file.as_file().sync_all().map_err(at(path))?;
    file.persist(path).map_err(|refusal| at(path)(refusal.error))?;
    Ok(key)
}
