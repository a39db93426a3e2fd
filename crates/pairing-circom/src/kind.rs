//! Telling the files apart, which explains swapped arguments.

use std::fmt;

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// A circuit's constraints.
    R1cs,
    /// A witness.
    Wtns,
    /// A proving key.
    Zkey,
    /// The first phase of a ceremony.
    Ptau,
    /// A `proof.json`.
    Proof,
    /// A `public.json`.
    PublicInputs,
    /// A `verification_key.json`.
    VerifyingKey,
    /// JSON that is not known to be one of those three.
    Json,
    /// No bytes.
    Empty,
    /// Anything else.
    Unknown,
}

/// What some editors put before UTF-8 text.
pub(crate) const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

impl Kind {
    /// Judges a file by its first four bytes. All JSON is [`Json`](Self::Json) here.
    pub fn of_start(start: &[u8]) -> Self {
        match start.strip_prefix(BYTE_ORDER_MARK).unwrap_or(start).trim_ascii_start() {
            _ if start.is_empty() => Self::Empty,
            _ if start.starts_with(b"r1cs") => Self::R1cs,
            _ if start.starts_with(b"wtns") => Self::Wtns,
            _ if start.starts_with(b"zkey") => Self::Zkey,
            _ if start.starts_with(b"ptau") => Self::Ptau,
            [b'{' | b'[', ..] => Self::Json,
            _ => Self::Unknown,
        }
    }

    /// Whether it is one of the binary files of circom and snarkjs.
    pub fn is_binary(self) -> bool {
        matches!(self, Self::R1cs | Self::Wtns | Self::Zkey | Self::Ptau)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::R1cs => "a circuit (.r1cs)",
            Self::Wtns => "a witness (.wtns)",
            Self::Zkey => "a proving key (.zkey)",
            Self::Ptau => "a ceremony's first phase (.ptau)",
            Self::Proof => "a proof",
            Self::PublicInputs => "a list of public inputs",
            Self::VerifyingKey => "a verification key",
            Self::Json => "JSON",
            Self::Empty => "an empty file",
            Self::Unknown => "a file of an unknown format",
        })
    }
}
