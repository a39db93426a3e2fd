//! MSMs and Groth16 over MPI, on any curve of this family, for keys too large for one machine.
//!
//! Every rank runs the same program and makes the same calls in the same order. Each keeps only its
//! own range of the points. A call gives every rank the same result, or fails on all of them.
//! Circuits, scalars and random generators are used on the first rank alone.
//!
//! **The cluster must be trusted.** Every rank sees witness values, and in a set-up the powers of
//! the trapdoor, and MPI sends them in the clear.
//!
//! ```no_run
//! use ark_relations::gr1cs::ConstraintSynthesizer;
//! use ark_serialize::Compress;
//! use bw6_761::{BW6_761, Fr};
//! use pairing_cluster::{Cluster, Error, ShardedKey};
//! use pairing_groth16::Proof;
//!
//! fn prove<C: ConstraintSynthesizer<Fr>>(circuit: impl Fn() -> C) -> Result<Proof<BW6_761>, Error> {
//!     let (cluster, rng) = (Cluster::join()?, &mut rand::rngs::OsRng);
//!     cluster.setup::<BW6_761, _>(&circuit, rng, "proving.key", Compress::Yes)?;
//!     ShardedKey::load(&cluster, "proving.key", Compress::Yes)?.prove(&circuit, rng)
//! }
//! ```

mod bases;
mod cluster;
mod communicator;
mod error;
mod files;
mod fingerprint;
mod key;
mod output;
mod setup;
mod sums;
mod transport;

pub use bases::ShardedBases;
pub use cluster::Cluster;
pub use error::Error;
pub use key::ShardedKey;
