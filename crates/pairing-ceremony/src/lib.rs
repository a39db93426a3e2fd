//! Ceremonies for Groth16 and KZG on any curve of this family: both phases of Bowe, Gabizon and Miers
//! (ePrint 2017/1050). Nobody can forge under the result if, in each phase, one contributor's secret
//! is gone.
//!
//! [`Powers`] is a file of phase 1, which serves any circuit up to its size. [`Key`] is a file of
//! phase 2, for one circuit. Each step reads one file and writes the next.
//!
//! ```toml
//! pairing-ceremony = { git = "<address>", features = ["parallel"] }
//! tempfile = "3"   # only for this example
//! ```
//!
//! ```
//! use bls12_377::{Bls12_377, Fr};
//! use pairing_ceremony::{Contributor, Key, Powers, R1cs, SILENT};
//!
//! # let folder = tempfile::tempdir()?;
//! # std::env::set_current_dir(&folder)?;
//! Powers::<Bls12_377>::start(2, "0.tau", SILENT)?;
//! Powers::<Bls12_377>::open("0.tau")?.contribute(Contributor::new("Lab 1"), "1.tau", SILENT)?;
//! let mut powers = Powers::<Bls12_377>::open("1.tau")?;
//!
//! // "I know a square root of the input."
//! let [square, root] = [1, 2].map(|variable| [(Fr::from(1), variable)]);
//! let system = R1cs::from_rows(1, 1, [[root, root, square]])?;
//! Key::start(&system, &mut powers, "0.key", SILENT)?;
//! let mine = Key::<Bls12_377>::open("0.key")?.contribute(Contributor::new("Lab 2"), "1.key", SILENT)?;
//!
//! let mut key = Key::open("1.key")?;
//! let proving_key = key.proving_key(&system, &mut powers, SILENT)?;
//! assert!(key.contributions().contains(&mine) && proving_key.l_query.len() == 1);
//! # std::env::set_current_dir(std::env::temp_dir())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![forbid(unsafe_code)]

mod contribution;
mod error;
mod files;
mod output;
pub mod parts;

pub use contribution::{Beacon, Contribution, Contributor, Phase};
pub use error::{Cause, Cheat, Error};
pub use files::{Key, Powers, domain_size};
pub use output::Output;
pub use pairing_core::batch::read::{Fault, Place};
pub use pairing_core::progress::{Progress, SILENT};
pub use pairing_groth16::{ProvingKey, R1cs};
pub use pairing_kzg::Srs;

/// The highest power of a ceremony, which then serves domains of up to 2^28 points. The lowest is 1.
pub const HIGHEST_POWER: u32 = 28;
