//! Reading points from files in any format.
//!
//! A [`PointFormat`] parses the bytes of one point. [`Input`] does the rest: it reads in blocks, shares
//! square roots and tests between lanes and threads, passes over what is not wanted, takes memory only
//! for points that are there, and names the [`Place`] of the first [`Fault`].
//!
//! ```
//! use ark_ec::AffineRepr;
//! use ark_serialize::{CanonicalSerialize, Compress};
//! use bls24_509::batch::read::{Arkworks, Input, List, Within};
//! use bls24_509::{G1Affine, G1Config};
//!
//! let mut file = Vec::new();
//! [G1Affine::generator(); 3].serialize_compressed(&mut file)?;
//! let (mut cut, format) = (&file[..150], Arkworks(Compress::Yes));
//! let list = List::whole("powers", 3, Within::Subgroup);
//! let refusal = Input::stream(&mut cut).list::<G1Config>(&format, list, &|_| ()).unwrap_err();
//! assert_eq!(refusal.to_string(), "powers[2]: the input is cut short here");
//! # Ok::<(), ark_serialize::SerializationError>(())
//! ```

pub(super) mod arkworks;
mod fault;
mod input;
mod list;
mod points;

pub use crate::group::Parsed;
pub use arkworks::Arkworks;
pub use fault::{Fault, Place, Refusal};
pub use input::Input;
pub use list::List;
pub use points::{Scattered, Within, test_points};

use crate::group::Group;

/// How a file spells the points of `G`. Each *entry* holds one point.
pub trait PointFormat<G: Group>: Sync {
    /// The bytes of an entry, which are at least one. Entries that are passed over must have this size.
    fn size(&self) -> usize;

    /// Parses one entry, whose bytes it may overwrite.
    ///
    /// # Errors
    /// If they are no encoding. Whether the point is on the curve is tested later.
    fn parse(&self, entry: &mut [u8]) -> Result<Parsed<G>, Fault>;

    /// The size of the entry that starts with this byte, in a format whose entries differ.
    fn size_from(&self, _first_byte: u8) -> usize {
        self.size()
    }

    /// The least value of [`size_from`](Self::size_from).
    fn least_size(&self) -> usize {
        self.size()
    }

    /// The format's name for coordinates that are not on the curve.
    fn off_curve(&self) -> Fault {
        Fault::NotOnCurve
    }
}
