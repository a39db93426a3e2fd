//! Hashing to G1 and G2, in the frame of RFC 9380.

/// See [`crate::exports::name_entry_points`].
pub(crate) fn name_entry_points<C: crate::Curve>() {}
