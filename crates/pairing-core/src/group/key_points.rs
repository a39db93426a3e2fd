//! The points of G2 that a verifying key must not have.
//!
//! If two of them are equal or opposite, their pairings merge, and the key's own points satisfy its
//! equation. Groth16's is `e(A, B) = e(alpha, beta) e(K, gamma) e(C, delta)`, where `K` follows from
//! the public inputs. So if `gamma = delta`, then `(alpha, beta, -K)` is a proof of any inputs.

use ark_ec::AffineRepr;
use core::fmt;

/// Why anyone can forge proofs under a key. It holds the names of the points at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ForgeableKey {
    /// This point is the identity.
    Identity(&'static str),
    /// These two points are equal.
    Equal(&'static str, &'static str),
    /// Each of these two points is the negative of the other.
    Opposite(&'static str, &'static str),
}

impl fmt::Display for ForgeableKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("anyone can forge proofs under the key: ")?;
        match self {
            Self::Identity(point) => write!(f, "its {point} is the identity"),
            Self::Equal(first, second) => write!(
                f,
                "its {first} and {second} are equal, as when a phase of its ceremony has had no \
                 contribution"
            ),
            Self::Opposite(first, second) => write!(f, "its {first} and {second} are opposite"),
        }
    }
}

impl core::error::Error for ForgeableKey {}

/// Checks the three points of G2 in a Groth16 verifying key, with a few comparisons.
///
/// A key that passes may still have a trapdoor that someone knows. Only its ceremony rules that out.
///
/// # Errors
/// If one is the identity, or if two are equal or opposite.
pub fn check_groth16_key<A: AffineRepr>(beta: A, gamma: A, delta: A) -> Result<(), ForgeableKey> {
    check_key_points(&[("beta", beta), ("gamma", gamma), ("delta", delta)])
}

/// [`check_groth16_key`] for the named points of another kind of key, such as KZG's two.
///
/// # Errors
/// If one is the identity, or if two are equal or opposite.
pub fn check_key_points<A: AffineRepr>(points: &[(&'static str, A)]) -> Result<(), ForgeableKey> {
    for (index, &(name, point)) in points.iter().enumerate() {
        if point.is_zero() {
            return Err(ForgeableKey::Identity(name));
        }
        for &(earlier_name, earlier) in &points[..index] {
            if point == earlier {
                return Err(ForgeableKey::Equal(earlier_name, name));
            } else if point == -earlier {
                return Err(ForgeableKey::Opposite(earlier_name, name));
            }
        }
    }
    Ok(())
}
