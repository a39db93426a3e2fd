//! Tests of [`crate::batch`].

#[macro_export]
#[doc(hidden)]
macro_rules! batch_tests {
    ($config:ty) => {};
}
