//! Tests of [`crate::secret`].

#[macro_export]
#[doc(hidden)]
macro_rules! secret_tests {
    ($config:ty) => {};
}
