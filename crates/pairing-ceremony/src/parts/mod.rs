//! The arithmetic and the checks of a ceremony, for any format of files.
//!
//! A format gives an [`Encoding`] for its points, and [`Rules`] for its hashes. This crate's own files
//! and snarkjs's, in `pairing-circom`, are both built on these parts.

mod first_phase;
mod lists;
mod probe;
mod second_phase;
mod secrets;
mod sums;
mod turns;

pub use first_phase::{Anchors, FirstPhase, Series, check_power};
pub use lists::{Encoding, Medium, Reader, Source, Span, Writer};
pub use probe::{Probe, have_one_ratio};
pub use second_phase::{CheckedStart, KeyLists, Start};
pub use secrets::Secrets;
pub use sums::Domain;
pub use turns::{Rules, Share, Transcript, Turn};

use pairing_core::{G1Config, G2Config, PairingEngine};

/// The group G1 of an engine.
pub type G1<E> = G1Config<<E as PairingEngine>::Curve>;
/// The group G2 of an engine.
pub type G2<E> = G2Config<<E as PairingEngine>::Curve>;
