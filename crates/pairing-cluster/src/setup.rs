//! Making a key, a piece at a time.

use crate::files::kind;
use crate::output::Output;
use crate::{Cluster, Error};
use ark_ff::PrimeField;
use ark_relations::gr1cs::ConstraintSynthesizer;
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize, Compress, Validate};
use ark_std::rand::{CryptoRng, RngCore};
use pairing_core::batch::batch_mul;
use pairing_core::{Affine, Group, PairingEngine};
use pairing_files::Existing;
use pairing_groth16::shares::{FIELDS, KeyField, KeyScalars};
use pairing_groth16::{Step, VerifyingKey};
use std::path::Path;
use zeroize::Zeroizing;

/// The points that a rank computes at a time. Each round builds its table of multiples again.
const ROUND: usize = 1 << 19;

impl Cluster {
    /// Makes the keys of a circuit, writes the proving key to `path`, and returns the verifying key.
    /// The file is the one that ark-groth16 makes from the same generator, and gets its name only when
    /// it is whole. Only the first rank calls `circuit`, draws from `rng` and writes.
    ///
    /// Whoever learns what any rank receives can forge proofs. Those lists are wiped, but the copies
    /// that MPI makes are not.
    ///
    /// # Errors
    /// [`Error::KeyExists`], before any work if `path` exists, and at the end if it has appeared since.
    /// Also if the circuit fails or is beyond the curve's FFT limit, or if the file cannot be written.
    pub fn setup<E: PairingEngine, C: ConstraintSynthesizer<E::ScalarField>>(
        &self,
        circuit: impl FnOnce() -> C,
        rng: &mut (impl RngCore + CryptoRng),
        path: impl AsRef<Path>,
        compress: Compress,
    ) -> Result<VerifyingKey<E>, Error> {
        self.make_key(circuit, rng, path.as_ref(), compress, Existing::Keep)
    }

    /// [`setup`](Self::setup), which replaces a file at `path` once the new key is whole. Without the
    /// old key, nobody can prove to those who hold its verifying key.
    ///
    /// # Errors
    /// As [`setup`](Self::setup), but for [`Error::KeyExists`].
    pub fn setup_replacing<E: PairingEngine, C: ConstraintSynthesizer<E::ScalarField>>(
        &self,
        circuit: impl FnOnce() -> C,
        rng: &mut (impl RngCore + CryptoRng),
        path: impl AsRef<Path>,
        compress: Compress,
    ) -> Result<VerifyingKey<E>, Error> {
        self.make_key(circuit, rng, path.as_ref(), compress, Existing::Replace)
    }

    fn make_key<E: PairingEngine, C: ConstraintSynthesizer<E::ScalarField>>(
        &self,
        circuit: impl FnOnce() -> C,
        rng: &mut (impl RngCore + CryptoRng),
        path: &Path,
        compress: Compress,
        existing: Existing,
    ) -> Result<VerifyingKey<E>, Error> {
        self.begin(format!("makes a key, {}", kind(E::NAME, compress)))?;
        let output = self.on_first(|| Output::create(path, existing))?;
        let key_scalars =
            self.on_first(|| Ok(KeyScalars::<E>::new(circuit(), rng, &self.progress)?))?;
        self.write_key(key_scalars, compress, output)
    }

    /// Only the first rank has the scalars and the output.
    fn write_key<E: PairingEngine>(
        &self,
        key_scalars: Option<KeyScalars<E>>,
        compress: Compress,
        mut output: Option<Output<'_>>,
    ) -> Result<VerifyingKey<E>, Error> {
        let (g1, g2) = self.transport.broadcast(key_scalars.as_ref().map(KeyScalars::generators));
        let by_field = key_scalars.as_ref().map(KeyScalars::by_field).unwrap_or_default();
        for (field, scalars) in FIELDS.into_iter().zip(by_field) {
            match field.is_in_g1 {
                true => self.write_field(&g1, scalars, field, compress, &mut output)?,
                false => self.write_field(&g2, scalars, field, compress, &mut output)?,
            }
        }
        let finish = |output: Output<'_>| {
            output.finish(|file| VerifyingKey::deserialize_with_mode(file, compress, Validate::No))
        };
        let key = self.agree(output.map(finish).transpose())?;
        Ok(self.transport.broadcast(key))
    }

    /// Appends the multiples of `base` by the first rank's scalars.
    fn write_field<G: Group>(
        &self,
        base: &Affine<G>,
        scalars: &[G::ScalarField],
        KeyField { is_in_g1, is_list, .. }: KeyField,
        compress: Compress,
        output: &mut Option<Output<'_>>,
    ) -> Result<(), Error> {
        let transport = &self.transport;
        let count = transport.broadcast(Some(scalars.len()));
        let mut write =
            |bytes: &[u8]| output.as_mut().map_or(Ok(()), |output| output.append(bytes));
        if is_list {
            self.agree(write(&(count as u64).to_le_bytes()))?;
        }
        let progress = if is_list { &*self.progress } else { &|_| () };
        let step = if is_in_g1 { Step::G1 } else { Step::G2 };
        step.run(progress, |report| {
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
                let mut bytes = Vec::with_capacity(own.len() * G::serialized_size(compress));
                for point in
                    batch_mul(base, &own, &|share| report(share * length as f64 / count as f64))
                {
                    point
                        .serialize_with_mode(&mut bytes, compress)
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
