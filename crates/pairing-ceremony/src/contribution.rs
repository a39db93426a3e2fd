//! Who contributes, and what a transcript says of them.

use crate::Cause;
use pairing_core::progress::{Callback, Step, fraction};
use rand::{CryptoRng, RngCore};
use sha2::{Digest, Sha256};
use std::fmt;
use zeroize::Zeroizing;

/// A half of a ceremony.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The powers of tau, with the secrets tau, alpha and beta.
    First,
    /// One circuit's key, with the secret delta.
    Second,
}

impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::First { "phase 1" } else { "phase 2" })
    }
}

/// A public value that nobody could foresee, such as the hash of a later block. It keeps the last
/// contributor from choosing the result. Its secrets are public, so it is no contribution by itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Beacon {
    /// From 1 to 255 bytes.
    pub value: Vec<u8>,
    /// The value is hashed `2^exponent` times, by every verifier too. It is at most
    /// [`HIGHEST_EXPONENT`](Self::HIGHEST_EXPONENT), and the beacons of one phase may together take
    /// twice as many hashes as that gives.
    pub exponent: u8,
}

impl Beacon {
    /// The limit of [`exponent`](Self::exponent).
    pub const HIGHEST_EXPONENT: u8 = 32;

    pub(crate) fn check_limits<'a>(beacons: impl Iterator<Item = &'a Self>) -> Result<(), Cause> {
        let mut total = 0u64;
        for Self { value, exponent } in beacons {
            if !(1..=255).contains(&value.len()) {
                return Err(Cause::Limit("a beacon's value must have from 1 to 255 bytes"));
            } else if *exponent > Self::HIGHEST_EXPONENT {
                return Err(Cause::Limit("a beacon may take at most 2^32 iterations"));
            }
            total += 1 << exponent;
            if total > 2 << Self::HIGHEST_EXPONENT {
                return Err(Cause::Limit(
                    "a phase's beacons may take at most 2^33 iterations in all",
                ));
            }
        }
        Ok(())
    }

    /// The iterated SHA-256 of a beacon that is within the limits.
    pub(crate) fn digest(&self, progress: Callback<'_>) -> [u8; 32] {
        const REPORTED_TOGETHER: u8 = 20;

        Step::Reading("beacon").run(progress, |report| {
            let mut digest = Sha256::digest(&self.value);
            for done in 1..1u64 << self.exponent {
                digest = Sha256::digest(digest);
                if done.is_multiple_of(1 << REPORTED_TOGETHER) {
                    report(fraction(1, 1 << (self.exponent - REPORTED_TOGETHER)));
                }
            }
            digest.into()
        })
    }
}

/// One entry of a transcript. It displays as its name in quotes, with control characters escaped, and
/// then its hash on lines of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contribution {
    /// What its maker called it. Anyone can choose any name.
    pub name: String,
    /// The beacon that gave its secrets, if they are not private.
    pub beacon: Option<Beacon>,
    /// It stands for this contribution and all before it. A contributor publishes it, and looks for it
    /// in the final transcript.
    pub hash: [u8; 64],
}

impl fmt::Display for Contribution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hex = |bytes: &[u8]| bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>();
        write!(f, "\"{}\"", self.name.escape_debug().to_string().replace("\\'", "'"))?;
        if let Some(Beacon { value, exponent }) = &self.beacon {
            write!(f, ", the beacon {} with 2^{exponent} iterations", hex(value))?;
        }
        self.hash.chunks(16).try_for_each(|line| {
            write!(f, "\n    {}", line.chunks(4).map(hex).collect::<Vec<_>>().join(" "))
        })
    }
}

/// The name and the source of the secrets of one contribution.
///
/// A name has at most 64 characters, of which one beyond U+FFFF counts twice.
pub struct Contributor<'a> {
    pub(crate) name: String,
    pub(crate) beacon: Option<Beacon>,
    pub(crate) text: Zeroizing<Vec<u8>>,
    /// The operating system's, if there is none.
    pub(crate) generator: Option<&'a mut dyn RngCore>,
}

impl<'a> Contributor<'a> {
    /// One whose secrets come from the operating system.
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), beacon: None, text: Zeroizing::default(), generator: None }
    }

    /// One whose secrets come from a beacon, and from nothing else.
    pub fn beacon(name: &str, beacon: Beacon) -> Self {
        Self { beacon: Some(beacon), ..Self::new(name) }
    }

    /// One whose secrets come from another generator, such as a hardware one. Each is its next 128
    /// bytes, as a big-endian integer modulo `r`. The caller must wipe the generator.
    pub fn from_generator(name: &str, generator: &'a mut (impl RngCore + CryptoRng)) -> Self {
        Self { generator: Some(generator), ..Self::new(name) }
    }

    /// Mixes a text into the random bytes. No text can weaken them.
    #[must_use]
    pub fn with_text(self, text: impl AsRef<[u8]>) -> Self {
        Self { text: Zeroizing::new(text.as_ref().into()), ..self }
    }
}

impl fmt::Debug for Contributor<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Contributor");
        fields.field("name", &self.name).field("beacon", &self.beacon).finish_non_exhaustive()
    }
}
