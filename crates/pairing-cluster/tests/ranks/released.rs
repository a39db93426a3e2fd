//! The API of the release 20cc3e5, which compiles only while it is intact. `checks/released-api` holds
//! that of the crates that need no MPI.
#![allow(dead_code, reason = "nothing runs")]

use ark_relations::gr1cs::ConstraintSynthesizer;
use ark_serialize::Compress;
use pairing_cluster::{Cluster, Error, ShardedBases, ShardedKey};
use pairing_core::{Group, PairingEngine, Projective};
use pairing_groth16::{Progress, Proof, VerifyingKey};
use rand::{CryptoRng, RngCore};
use std::{fmt::Debug, path::Path};

fn clusters(
    communicator: &impl mpi::traits::Communicator,
    progress: impl Fn(Progress) + Sync + 'static,
) -> impl Debug {
    let _: fn() -> Result<Cluster, Error> = Cluster::join;
    let cluster: Cluster =
        Cluster::on(communicator).with_progress(progress).with_message_limit(0usize);
    let _: (usize, usize, bool) = (cluster.rank(), cluster.ranks(), cluster.is_first());
    cluster
}

fn sums<G: Group>(
    cluster: &Cluster,
    path: impl AsRef<Path>,
    scalars: &[G::ScalarField],
) -> Result<impl Debug, Error> {
    let bases: ShardedBases<'_, G> = ShardedBases::load(cluster, path, Compress::No)?;
    let _: (usize, bool, Projective<G>) = (bases.len(), bases.is_empty(), bases.msm(scalars)?);
    Ok(bases)
}

#[cfg(feature = "gnark")]
fn gnark<E: pairing_gnark::GnarkEngine>(
    cluster: &Cluster,
    path: impl AsRef<Path>,
) -> Result<ShardedBases<'_, pairing_core::G1Config<E::Curve>>, Error> {
    ShardedBases::load_gnark_srs::<E>(cluster, path)
}

fn proofs<E: PairingEngine, C: ConstraintSynthesizer<E::ScalarField>>(
    (cluster, path): (&Cluster, impl AsRef<Path>),
    circuits: (impl FnOnce() -> C, impl FnOnce() -> C),
    rng: &mut (impl RngCore + CryptoRng),
) -> Result<Proof<E>, Error> {
    let _: VerifyingKey<E> = cluster.setup::<E, C>(circuits.0, rng, &path, Compress::No)?;
    let key: ShardedKey<'_, E> = ShardedKey::load(cluster, path, Compress::No)?;
    let _: (&VerifyingKey<E>, &dyn Debug) = (key.verifying_key(), &key);
    key.prove::<C>(circuits.1, rng)
}

fn errors(
    rank: usize,
    cause: Box<dyn std::error::Error + Send + Sync>,
) -> [impl std::error::Error + Send + Sync; 7] {
    [
        Error::AlreadyJoined,
        Error::Rank { rank, message: String::new() },
        Error::Disagreement { rank, its_call: String::new(), first_call: String::new() },
        Error::Left { rank },
        Error::File { path: "".into(), cause },
        Error::TooManyScalars { scalars: rank, bases: rank },
        Error::Groth16(pairing_groth16::Error::KeyMismatch),
    ]
}
