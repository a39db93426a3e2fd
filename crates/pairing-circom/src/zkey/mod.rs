//! A Groth16 proving key, as snarkjs writes it.

mod circuit_hash;
mod factors;
mod layout;
mod lists;
mod prover;
mod second_phase;
mod setup;
mod transcript;

pub use prover::ZkeyProver;

use crate::sections::{self, Sections};
use crate::{Cause, Curve, Error, R1cs, SnarkjsEngine, VerifyingKey, WtnsFile};
use ark_std::rand::{CryptoRng, RngCore};
use layout::{A, B_IN_G1, B_IN_G2, FORMAT, H, L, Layout};
use lists::OnDisk;
use pairing_core::G1Config;
use pairing_core::progress::Callback;
use pairing_groth16::{Claim, KeyBases, Prover, ProvingKey, Reduction};
use std::cell::RefCell;
use std::fmt;
use std::io::{Read, Seek};
use std::path::Path;

/// A `.zkey` file whose header has been read.
///
/// For a proof it is tested as [`Prover::open`] tests a key: the verifying key for its subgroups, and the long lists
/// for their curves. A prover does not verify its ceremony, so trust a key from someone else only after
/// [`verify`](Self::verify).
pub struct ZkeyFile {
    sections: Sections,
    layout: Layout,
}

impl ZkeyFile {
    /// Opens a file, and reads its header.
    ///
    /// # Errors
    /// If it is no whole `.zkey` of Groth16 on BN254 or BLS12-381.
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

    /// The key's curve.
    pub fn curve(&self) -> Curve {
        self.layout.curve
    }

    /// The verifying key. It reads none of the long lists.
    ///
    /// # Errors
    /// If `E` is not the key's curve, if a point is outside its subgroup, or if anyone can forge
    /// proofs under the key.
    pub fn verifying_key<E: SnarkjsEngine>(&mut self) -> Result<VerifyingKey<E>, Error> {
        self.sections.named(|sections| Ok(self.layout.short_fields(sections)?.vk))
    }

    /// Reads the key into memory, for many proofs. `progress` gets the steps of those too.
    ///
    /// # Errors
    /// As [`verifying_key`](Self::verifying_key), or if a point or a coefficient is damaged.
    pub fn prover<'a, E: SnarkjsEngine>(
        &mut self,
        progress: Callback<'a>,
    ) -> Result<ZkeyProver<'a, E>, Error> {
        let layout = &self.layout;
        self.sections.named(|sections| {
            let short_fields = layout.short_fields(sections)?;
            let (reduction, system) = begin_reading::<E>(sections, layout, progress)?;
            let key = ProvingKey {
                a_query: lists::read(sections, layout, A, progress)?,
                b_g2_query: lists::read(sections, layout, B_IN_G2, progress)?,
                l_query: lists::read(sections, layout, L, progress)?,
                h_query: lists::read(sections, layout, H, progress)?,
                ..short_fields
            };
            let prover = Prover::from_key(key).with_reduction(reduction).with_progress(progress);
            Ok(ZkeyProver { prover, system })
        })
    }

    /// One zero-knowledge proof, which has been verified, and its public inputs. Each list is read
    /// only for its own sum, so this takes less memory than a [`prover`](Self::prover).
    ///
    /// # Errors
    /// As [`prover`](Self::prover) and [`WtnsFile::witness`]. A witness that is false or of another
    /// circuit gives [`Unproven`](pairing_groth16::Error::Unproven), as a [`Cause::Groth16`].
    pub fn prove<E: SnarkjsEngine>(
        &mut self,
        witness: &mut WtnsFile,
        rng: &mut (impl RngCore + CryptoRng),
        progress: Callback<'_>,
    ) -> Result<Claim<E>, Error> {
        let (vk, layout) = (&self.verifying_key::<E>()?, &self.layout);
        let witness = witness.split(layout.public, layout.private)?;
        let proof = self.sections.named(|sections| {
            let (reduction, system) = begin_reading::<E>(sections, layout, progress)?;
            let sections = &RefCell::new(sections);
            let on_disk = |lists| OnDisk { sections, layout, lists };
            let bases = KeyBases {
                vk,
                reduction,
                a: &on_disk(&[A]),
                b: &on_disk(&[B_IN_G2]),
                l_and_h: &on_disk(&[L, H]),
                l_length: layout.private,
                progress,
            };
            bases.prove_witness(&system, &witness, rng).map_err(lists::cause_of)
        })?;
        Ok((proof, witness.inputs().into()))
    }
}

/// What either way to prove reads before the lists that it sums over.
fn begin_reading<E: SnarkjsEngine>(
    sections: &mut Sections,
    layout: &Layout,
    progress: Callback<'_>,
) -> Result<Circuit<E::ScalarField>, Cause> {
    let circuit = (layout.reduction()?, factors::read(sections, layout, progress)?);
    // No proof uses this list. It is read only so that a damaged key is refused.
    lists::read::<G1Config<E::Curve>>(sections, layout, B_IN_G1, progress)?;
    Ok(circuit)
}

type Circuit<F> = (Reduction<F>, R1cs<F>);

impl fmt::Debug for ZkeyFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("ZkeyFile").field(&self.sections.name).field(&self.layout.curve).finish()
    }
}
