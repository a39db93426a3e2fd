//! The tests of a curve, which its file in `checks/curve-tests/tests` declares with [`seed_tests!`] and
//! [`shape_tests!`].
#![allow(missing_docs, reason = "a test's name says what it holds")]

pub use pairing_core;

pub mod back_ends;
pub mod batch;
pub mod bounds;
pub mod claims;
pub mod counts;
mod doubles;
pub mod encodings;
pub mod executors;
pub mod fft;
pub mod fields;
#[cfg(target_arch = "x86_64")]
pub mod float_mode;
pub mod groups;
pub mod gt;
pub mod hashing;
pub mod heavy_use;
pub mod intervals;
pub mod lattices;
pub mod pairings;
pub mod plans;
pub mod reading;
pub mod residues;
pub mod samples;
pub mod secret;
pub mod secret_elements;
pub mod stock;
pub mod tate;
pub mod textbook;
pub mod untwisted;
pub mod vectors;
pub mod verifier;

/// The tests that depend on a curve's seed: its constants, chains and stored answers.
#[macro_export]
macro_rules! seed_tests {
    ($config:ty) => {
        mod seed {
            $crate::tests_of!($config, fields: prime_fields_agree_with_integers);
            $crate::tests_of!($config, bounds: formulas_keep_their_bounds_on_every_input);
            $crate::tests_of!($config, pairings:
                known_answers, miller_values_have_no_stray_factor, membership_in_gt,
                powers_test_membership_on_the_way,
            );
            $crate::tests_of!($config, groups: membership, cofactor_clearing);
            $crate::tests_of!($config, lattices:
                point_membership_is_sound, gt_membership_is_sound, scalars_split_into_short_parts,
            );
            $crate::tests_of!($config, encodings: stored_samples_read_back);
            $crate::tests_of!($config, hashing: default_suites_match_on_every_back_end);
            $crate::tests_of!($config, stock: the_origin_is_the_identity_unless_on_the_curve);
            $crate::tests_of!($config, counts: operation_counts_are_pinned);
        }
    };
}

/// The other tests, which curves of one shape share nearly all their code with. After `, ignore` they run
/// only under `--ignored`.
#[macro_export]
macro_rules! shape_tests {
    ($config:ty $(, $ignore:ident)?) => {
        $crate::tests_of!($config, [$($ignore)?] fields:
            lazy_reduction_agrees_with_integers, lanes_agree_with_integers,
            symbols_and_constant_time_inverses, towers_agree_with_their_definition,
        );
        $crate::tests_of!($config, [$($ignore)?] plans: every_formula_is_exact_on_the_largest_values);
        $crate::tests_of!($config, [$($ignore)?] residues: kernels_are_exact_at_their_limits, elements_enter_and_leave, frobenius_maps_are_exact_on_the_largest_values);
        $crate::tests_of!($config, [$($ignore)?] executors: words_and_formulas_agree_with_the_field);
        $crate::tests_of!($config, [$($ignore)?] pairings:
            products_of_any_length, the_identity_drops_its_pair, unequal_lists_are_refused,
            clones_of_a_prepared_point_share_its_lines, cyclotomic_formulas, powers_are_exact,
        );
        $crate::tests_of!($config, [$($ignore)?] groups:
            additions_cover_every_case, multiples_by_integers_are_exact, multiples_by_scalars,
        );
        $crate::tests_of!($config, [$($ignore)?] encodings:
            a_point_has_one_encoding, prepared_points_and_gt_are_validated, lists_of_points,
        );
        $crate::tests_of!($config, [$($ignore)?] stock:
            the_stock_engine_pairs_alike, points_are_field_elements, old_encodings_are_read_on_request,
        );
        $crate::tests_of!($config, [$($ignore)?] batch:
            msm_of_each_size, msm_of_special_inputs, msm_with_each_window, msm_of_integers,
            batch_check_finds_one_bad_point, batch_check_finds_errors_that_cancel,
            subsets_are_random_and_bound_to_the_points, fixed_base_batches,
            prepared_bases_within_each_budget, every_kind_of_bases_sums_alike,
            strays_stay_out_of_an_msms_part_in_the_subgroup,
        );
        $crate::tests_of!($config, [$($ignore)?] fft: quotients_hold_at_a_random_point, transforms_agree_with_horner);
        $crate::tests_of!($crate::pairing_core::Engine<$config>, [$($ignore)?] gt:
            powers_match_the_oracle, only_members_are_accepted, compression_follows_its_definition,
            each_element_has_one_encoding,
        );
        $crate::tests_of!($config, [$($ignore)?] hashing:
            suites_match_the_oracle, exceptional_inputs_match_the_oracle,
            images_of_one_element_match_the_oracle,
            bad_parameters_are_refused, square_roots_exist_exactly_for_squares,
        );
        $crate::tests_of!($config, [$($ignore)?] secret:
            multiples_match_double_and_add, powers_match_square_and_multiply,
            back_ends_agree_and_stay_out_of_lanes,
            digits_recombine, addition_is_complete, sums_match_their_logarithms,
            pairings_drop_the_identity, scalars_match_integers, unequal_lists_are_refused,
        );
        $crate::tests_of!($config, [$($ignore)?] secret_elements:
            points_match_arkworks, gt_and_scalars_match_arkworks, comparisons_and_choices,
        );
        $crate::tests_of!($config, [$($ignore)?] verifier:
            true_equations_are_accepted, false_equations_are_named, errors_that_cancel_are_caught,
            no_weight_is_zero, empty_batches_and_equations_are_rejected,
            identities_contribute_nothing, points_off_the_curve_cause_no_panic,
            right_sides_outside_gt_are_false,
        );

        #[test]
        $(#[$ignore])?
        fn secret_inverses() {
            use $crate::pairing_core::{internal::Curve, secret::invert_ct};
            $crate::secret::inverses_match_fermat::<<$config as Curve>::Fr>(invert_ct);
        }
    };
}

/// A module of tests, each of which calls the function of its name in a module of the suite, on one
/// thread unless it asks for more.
#[macro_export]
macro_rules! tests_of {
    (@one $config:ty, [$($ignore:ident)?] $module:ident $test:ident) => {
        #[test]
        $(#[$ignore])?
        fn $test() {
            $crate::back_ends::on_threads(1, &$crate::$module::$test::<$config>);
        }
    };
    ($config:ty, $module:ident: $($test:ident),* $(,)?) => {
        $crate::tests_of!($config, [] $module: $($test),*);
    };
    ($config:ty, $attribute:tt $module:ident: $($test:ident),* $(,)?) => {
        mod $module {
            $($crate::tests_of!(@one $config, $attribute $module $test);)*
        }
    };
}

/// A generator that gives the same values in every run.
pub fn seeded_rng() -> ark_std::rand::rngs::StdRng {
    ark_std::rand::SeedableRng::seed_from_u64(1)
}

/// The message with which `action` panics.
pub fn panic_message(action: &dyn Fn()) -> String {
    let panic =
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(action)).expect_err("a panic");
    let text = panic.downcast_ref::<&str>().map(|&text| text.into());
    text.or_else(|| panic.downcast_ref().cloned()).expect("a message")
}
