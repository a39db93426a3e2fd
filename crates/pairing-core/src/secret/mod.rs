//! Constant-time operations, for secret scalars.

/// See [`crate::exports::name_entry_points`].
pub(crate) fn name_entry_points<C: crate::Curve>() {}
