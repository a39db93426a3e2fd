//! Tests of [`crate::gt`].

#[macro_export]
#[doc(hidden)]
macro_rules! gt_tests {
    ($config:ty) => {};
}
