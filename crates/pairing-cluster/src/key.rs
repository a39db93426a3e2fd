//! Proving over a sharded key.

use crate::files::kind;
use crate::sums::Sums;
use crate::{Cluster, Error};
use ark_relations::gr1cs::ConstraintSynthesizer;
use ark_serialize::Compress;
use ark_std::rand::{CryptoRng, RngCore};
use pairing_core::PairingEngine;
use pairing_groth16::shares::read_key_share;
use pairing_groth16::{KeyLengths, Proof, ProvingKey, VerifyingKey};
use std::{fmt, path::Path};

/// A Groth16 proving key, of whose lists this rank keeps its own ranges.
pub struct ShardedKey<'c, E: PairingEngine> {
    pub(crate) cluster: &'c Cluster,
    pub(crate) own: ProvingKey<E>,
    pub(crate) lengths: KeyLengths,
    fingerprint: String,
}

impl<'c, E: PairingEngine> ShardedKey<'c, E> {
    /// Reads and validates this rank's ranges of an ark-groth16 key. No rank decodes `b_g1_query`,
    /// which a proof does not use.
    ///
    /// # Errors
    /// If the key is cut or damaged, if the ranks have different curves, or if their files differ in
    /// any byte.
    pub fn load(
        cluster: &'c Cluster,
        path: impl AsRef<Path>,
        compress: Compress,
    ) -> Result<Self, Error> {
        let what = format!("a key, {}", kind(E::NAME, compress));
        let ((own, lengths), fingerprint) = cluster.read(&what, path.as_ref(), |file, share| {
            read_key_share(file, compress, share, &cluster.progress)
        })?;
        Ok(Self { cluster, own, lengths, fingerprint })
    }

    /// The key that verifies its proofs, which every rank has whole.
    pub fn verifying_key(&self) -> &VerifyingKey<E> {
        &self.own.vk
    }

    /// A zero-knowledge proof, which has been verified. It is the one that `pairing-groth16` makes
    /// from the same generator. Only the first rank calls `circuit` and draws from `rng`.
    ///
    /// # Errors
    /// If the circuit fails, if its witness is false, or if the key is not this circuit's.
    pub fn prove<C: ConstraintSynthesizer<E::ScalarField>>(
        &self,
        circuit: impl FnOnce() -> C,
        rng: &mut (impl RngCore + CryptoRng),
    ) -> Result<Proof<E>, Error> {
        let (cluster, transport) = (self.cluster, &self.cluster.transport);
        cluster.begin(format!("proves on {} with a key of {}", E::NAME, self.fingerprint))?;
        let proof = if cluster.is_first() {
            Sums::new(self).lead(circuit(), rng).map(Some)
        } else {
            Sums::new(self).follow();
            Ok(None)
        };
        Ok(transport.broadcast(cluster.agree(proof.map_err(Error::from))?))
    }
}

impl<E: PairingEngine> fmt::Debug for ShardedKey<'_, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ShardedKey").field("lengths", &self.lengths).finish_non_exhaustive()
    }
}
