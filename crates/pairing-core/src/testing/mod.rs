//! The test suite that every curve crate runs, with `test_suite!` in its `tests/suite.rs`.

pub mod back_ends;
pub mod batch;
pub mod gt;
pub mod hashing;
pub mod secret;
pub mod vectors;
pub mod verifier;

/// Every test of one curve.
#[macro_export]
#[doc(hidden)]
macro_rules! test_suite {
    ($config:ty) => {
        $crate::batch_tests!($config);
        $crate::gt_tests!($config);
        $crate::hashing_tests!($config);
        $crate::secret_tests!($config);
        $crate::verifier_tests!($config);
    };
}

/// A module of tests, each of which calls the function of its name in a module of the suite.
#[macro_export]
#[doc(hidden)]
macro_rules! tests_of {
    ($config:ty, $module:ident: $($test:ident),* $(,)?) => {
        mod $module {
            $(
                #[test]
                fn $test() {
                    $crate::testing::$module::$test::<$config>();
                }
            )*
        }
    };
}

/// A generator that gives the same values in every run.
pub fn seeded_rng() -> ark_std::rand::rngs::StdRng {
    ark_std::rand::SeedableRng::seed_from_u64(1)
}
