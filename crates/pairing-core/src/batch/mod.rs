//! Operations on many points at once.

/// See [`crate::exports::name_entry_points`].
pub(crate) fn name_entry_points<C: crate::Curve>() {}
