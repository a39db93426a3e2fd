//! Proving over a sharded key.

use crate::files::kind;
use crate::{Cluster, Error};
use ark_relations::gr1cs::ConstraintSynthesizer;
use ark_serialize::Compress;
use ark_std::rand::{CryptoRng, RngCore};
use pairing_core::PairingEngine;
use pairing_core::internal::Curve;
use pairing_groth16::internal::{Integers, Lengths, randomised, read_key_share, sums};
use pairing_groth16::{Proof, ProvingKey, VerifyingKey};
use std::{fmt, path::Path};

/// A Groth16 proving key, of whose lists this rank keeps its own ranges.
pub struct ShardedKey<'c, E: PairingEngine> {
    cluster: &'c Cluster,
    own: ProvingKey<E>,
    lengths: Lengths,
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
        let what = format!("a key, {}", kind::<E::Curve>(compress));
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
        let (cluster, transport, lengths) = (self.cluster, &self.cluster.transport, &self.lengths);
        cluster.begin(format!(
            "proves on {} with a key of {}",
            E::Curve::NAME,
            self.fingerprint
        ))?;
        let integers =
            cluster.on_first(|| Ok(Integers::new(circuit(), lengths, &cluster.progress)?))?;
        let own = transport.scatter(|rank| {
            let integers = integers.as_ref().expect("the first rank has run the circuit");
            let (of_l, of_h) = integers.of_merged().split_at(lengths.l_query);
            let shares = [integers.of_variables(), of_l, of_h]
                .map(|list| &list[transport.share(rank, list.len())]);
            (shares.iter().map(|share| share.len()).sum(), shares.into_iter().flatten().copied())
        });
        let inputs = integers.map(|integers| integers.inputs).unwrap_or_default();

        let own_sums =
            sums(&self.own, own.split_at(self.own.a_query.len()).into(), &cluster.progress);
        let add = |(a, b, c), (x, y, z): &(_, _, _)| (a + x, b + y, c + z);
        let total =
            transport.gather(&own_sums).iter().fold(<(E::G1, E::G2, E::G1)>::default(), add);
        let proof = cluster.on_first(|| Ok(randomised(&self.own.vk, &inputs, total, rng)?))?;
        Ok(transport.broadcast(proof))
    }
}

impl<E: PairingEngine> fmt::Debug for ShardedKey<'_, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ShardedKey").field("lengths", &self.lengths).finish_non_exhaustive()
    }
}
