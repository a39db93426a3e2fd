//! The suite on BW6-761.
#![cfg(feature = "bw6-761")]

pairing_suite::seed_tests!(bw6_761::Config);
pairing_suite::shape_tests!(bw6_761::Config);
pairing_suite::tests_of!(bw6_761::Config, heavy_use:
    lines_are_kept_from_the_second_pairing, many_false_equations_cost_what_each_does,
    long_integers_are_exact, an_msm_in_several_passes,
);
pairing_suite::tests_of!(bw6_761::Config, reading:
    entries_of_two_sizes_take_no_byte_more, a_range_is_kept_and_the_rest_passed_over,
    the_first_fault_is_located,
);
pairing_suite::tests_of!(bw6_761::Config, claims: each_kind_of_false_claim_is_named, one_equation_is_judged_exactly);

#[test]
fn the_model_of_avx2_runs_plans_exactly() {
    pairing_suite::plans::the_model_runs_plans_exactly::<bw6_761::Config>();
}

#[test]
fn any_size_of_modulus_has_a_basis_of_residues() {
    pairing_suite::residues::any_size_of_modulus_has_a_basis();
}

#[test]
fn misfits_of_a_domain_are_refused() {
    pairing_suite::fft::misfits_are_refused::<bw6_761::Fr>();
}

#[cfg(target_arch = "x86_64")]
pairing_suite::tests_of!(bw6_761::Config, float_mode:
    results_are_right_in_every_mode, a_panic_gives_the_mode_back,
);

/// The formulas that only the package `ark-bw6-761` reaches.
#[test]
fn a_foreign_loop_is_exact_on_the_largest_values() {
    use bw6_761::{Config, Fq, Fq6};
    use pairing_core::internal::{Factor, foreign_loop};

    pairing_suite::plans::exact_after::<Fq>(&|| {
        foreign_loop::<Config>(1, &mut |take| {
            take(Factor::Line([1, 2, 3].map(Fq::from)));
            take(Factor::Itself);
            take(Factor::Element(&Fq6::from(5)));
        });
    });
}
