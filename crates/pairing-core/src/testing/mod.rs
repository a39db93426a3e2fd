//! The test suite that every curve crate runs, with `test_suite!` in its `tests/suite.rs`.

pub mod back_ends;
pub mod batch;
pub mod bounds;
pub mod counts;
pub mod encodings;
pub mod fields;
pub mod groups;
pub mod gt;
pub mod hashing;
pub mod lattices;
pub mod pairings;
pub mod samples;
pub mod secret;
mod templates;
pub mod textbook;
pub mod vectors;
pub mod verifier;

/// Every test of one curve.
#[macro_export]
#[doc(hidden)]
macro_rules! test_suite {
    ($config:ty) => {
        $crate::tests_of!($config, fields:
            prime_fields_agree_with_integers, lazy_reduction_agrees_with_integers,
            lanes_agree_with_integers, symbols_and_constant_time_inverses,
            towers_agree_with_their_definition,
        );
        $crate::tests_of!($config, bounds: formulas_keep_their_bounds_on_every_input);
        $crate::tests_of!($config, pairings:
            known_answers, products_of_any_length, the_identity_drops_its_pair,
            unequal_lists_are_refused, clones_of_a_prepared_point_share_its_lines,
            cyclotomic_formulas, powers_are_exact, membership_in_gt,
        );
        $crate::tests_of!($config, groups:
            additions_cover_every_case, multiples_by_integers_are_exact, multiples_by_scalars,
            membership, cofactor_clearing,
        );
        $crate::tests_of!($config, lattices:
            point_membership_is_sound, gt_membership_is_sound, scalars_split_into_short_parts,
        );
        $crate::tests_of!($config, encodings:
            stored_samples_read_back, a_point_has_one_encoding,
            prepared_points_and_gt_are_validated, lists_of_points,
        );
        $crate::tests_of!($config, counts: operation_counts_are_pinned);
        $crate::template_tests!($config);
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

/// The message with which `action` panics.
pub fn panic_message(action: &dyn Fn()) -> std::string::String {
    let panic =
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(action)).expect_err("a panic");
    let text = panic.downcast_ref::<&str>().map(|&text| text.into());
    text.or_else(|| panic.downcast_ref().cloned()).expect("a message")
}

/// Runs `test` on one, two and three threads under the `parallel` feature, and once without it.
pub fn on_thread_pools(test: &(dyn Fn() + Sync)) {
    #[cfg(feature = "parallel")]
    for threads in 1..=3 {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.expect("threads can start").install(test);
    }
    #[cfg(not(feature = "parallel"))]
    test();
}
