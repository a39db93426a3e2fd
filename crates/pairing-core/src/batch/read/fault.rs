//! What is wrong with a file, and where.

use crate::group::key_points::ForgeableKey;
use ark_std::io;
use core::fmt;

/// A place in a file or a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The name that the format's own source gives the field, such as `h_query` or `G1.K`.
    pub field: &'static str,
    /// The index in a list. `None` stands for a single value, or for a list's length.
    pub index: Option<usize>,
}

/// What is wrong at a [`Place`].
#[derive(Debug)]
#[non_exhaustive]
pub enum Fault {
    /// The input ends here.
    Cut,
    /// A list's length is more than the rest of the input could hold.
    TooLong {
        /// The length.
        length: u64,
        /// The bytes that follow it.
        left: u64,
    },
    /// More bytes follow the last field.
    Surplus,
    /// The flags of a point are no valid ones, or the identity has other bits set.
    Flags,
    /// An integer is not below its modulus.
    NotReduced,
    /// The coordinates are those of no point of the curve.
    NotOnCurve,
    /// Any of the three faults above, in arkworks' format, which does not tell them apart.
    NotAPoint,
    /// The point or GT element is outside its subgroup.
    OutsideSubgroup,
    /// The power of an entry of a map is too large, or not above the one before.
    Misplaced,
    /// The field is well-formed, but the format's own tools never make it. The text says how.
    Inconsistent(&'static str),
    /// Two of the key's points of G2 are equal or opposite, so anyone can forge proofs under it.
    ForgeableKey(ForgeableKey),
    /// The input is in an earlier version of its format, which is not read. The text says which.
    OlderFormat(&'static str),
    /// The system has no memory for the list.
    OutOfMemory,
    /// The reader failed.
    Io(io::Error),
}

/// A fault, with its place.
#[derive(Debug)]
pub struct Refusal {
    /// Where the fault is.
    pub place: Place,
    /// What is wrong there.
    pub fault: Fault,
}

impl Place {
    /// A field that is no entry of a list.
    pub fn of(field: &'static str) -> Self {
        Self { field, index: None }
    }

    /// An entry of a list.
    pub fn at(field: &'static str, index: usize) -> Self {
        Self { field, index: Some(index) }
    }

    /// A fault at this place.
    pub fn refuse(self, fault: Fault) -> Refusal {
        Refusal { place: self, fault }
    }

    /// Requires a condition of the value at this place.
    ///
    /// # Errors
    /// [`Fault::Inconsistent`] with `cause`, if it does not hold.
    pub fn require(self, condition: bool, cause: &'static str) -> Result<(), Refusal> {
        if condition { Ok(()) } else { Err(self.refuse(Fault::Inconsistent(cause))) }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::UnexpectedEof { Self::Cut } else { Self::Io(error) }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.field)?;
        self.index.iter().try_for_each(|index| write!(f, "[{index}]"))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cut => f.write_str("the input is cut short here"),
            Self::TooLong { length, left } => write!(
                f,
                "the input is cut short, or the length is wrong: {length} entries do not fit in the \
                 {left} bytes that are left"
            ),
            Self::Surplus => f.write_str("surplus bytes follow it"),
            Self::Flags => f.write_str("the point's flags are invalid"),
            Self::NotReduced => f.write_str("an integer is not below the field's modulus"),
            Self::NotOnCurve => f.write_str("the point is not on the curve"),
            Self::NotAPoint => f.write_str("not a point of the curve"),
            Self::OutsideSubgroup => f.write_str("it is outside its subgroup"),
            Self::Misplaced => f.write_str("the entry's power is out of order"),
            Self::Inconsistent(cause) | Self::OlderFormat(cause) => f.write_str(cause),
            Self::ForgeableKey(cause) => cause.fmt(f),
            Self::OutOfMemory => f.write_str("the list does not fit in memory"),
            Self::Io(error) => error.fmt(f),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.fault)
    }
}

impl core::error::Error for Refusal {}
