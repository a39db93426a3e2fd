//! Tests of [`crate::verifier`].

#[macro_export]
#[doc(hidden)]
macro_rules! verifier_tests {
    ($config:ty) => {};
}
