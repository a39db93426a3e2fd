//! Tests of [`crate::hashing`].

#[macro_export]
#[doc(hidden)]
macro_rules! hashing_tests {
    ($config:ty) => {};
}
