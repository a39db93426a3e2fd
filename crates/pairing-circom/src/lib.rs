//! The files of circom 2 and snarkjs 0.7, for Groth16 on BN254 and BLS12-381.
//!
//! BN254, which those tools call `bn128`, has only 100 to 103 bits of security. It is here for exchange
//! with systems that need it. Only a ceremony's secrets are used in constant time.
//!
//! | File | Type |
//! |---|---|
//! | `.r1cs`, the constraints | [`R1csFile`] |
//! | `.wtns`, a witness | [`WtnsFile`] |
//! | `.ptau`, phase 1 of a ceremony | [`PtauFile`] |
//! | `.zkey`, a proving key and its phase 2 | [`ZkeyFile`] |
//! | `proof.json`, `public.json` and `verification_key.json` | [`JsonFile`], and [`json`] to write them |
//!
//! Proofs and verifying keys are ark-groth16's own types, and [`Groth16`] verifies them.
//!
//! ```
//! use bls12_381::Bls12_381;
//! use pairing_circom::{Groth16, JsonFile, SILENT, WtnsFile, ZkeyFile, json};
//!
//! # std::env::set_current_dir("tests/files/bls12381")?;
//! let prover = ZkeyFile::open("cubic.zkey")?.prover::<Bls12_381>(SILENT)?;
//! let witness = WtnsFile::open("cubic.wtns")?.witness(prover.system())?;
//! let proof = prover.prove(&witness, &mut rand::rngs::OsRng)?;
//! println!("{}", json::proof(&proof));
//!
//! let key = JsonFile::open("cubic.vk.json")?.verifying_key()?;
//! Groth16::check_proof(&key, witness.inputs(), &proof)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![forbid(unsafe_code)]

mod ceremony;
mod curves;
mod error;
mod forgeable;
pub mod json;
mod kind;
mod numbers;
mod ptau;
mod r1cs;
mod sections;
mod wtns;
mod zkey;

pub use curves::{Curve, SnarkjsEngine};
pub use error::{Cause, Error};
pub use json::JsonFile;
pub use kind::Kind;
pub use pairing_ceremony::Cause as CeremonyCause;
pub use pairing_ceremony::{
    Beacon, Cheat, Contribution, Contributor, HIGHEST_POWER, Output, Phase, Srs,
};
pub use pairing_core::batch::read::{Fault, Place};
pub use pairing_core::progress::{Progress, SILENT};
pub use pairing_groth16::{Groth16, Proof, R1cs, VerifyingKey, Witness};
pub use ptau::PtauFile;
pub use r1cs::{Constraint, R1csFile, R1csHeader};
pub use wtns::WtnsFile;
pub use zkey::{ZkeyFile, ZkeyProver};
