//! The whole shared suite.

pairing_suite::seed_tests!(bw6_761::Config);
pairing_suite::shape_tests!(bw6_761::Config);
pairing_suite::tests_of!(bw6_761::Config, heavy_use:
    lines_are_kept_from_the_second_pairing, many_false_equations_cost_what_each_does,
    long_integers_are_exact, an_msm_in_several_passes,
);
#[cfg(target_arch = "x86_64")]
pairing_suite::tests_of!(bw6_761::Config, float_mode:
    results_are_right_in_every_mode, a_panic_gives_the_mode_back,
);

/// The formulas that only the package `ark-bw6-761` reaches.
#[test]
fn a_foreign_loop_is_exact_on_the_largest_limbs() {
    use bw6_761::{Config, Fq, Fq6};
    use pairing_core::internal::{Factor, foreign_loop};

    pairing_suite::avx2::exact_after::<Fq>(&|| {
        foreign_loop::<Config>(1, &mut |take| {
            take(Factor::Line([1, 2, 3].map(Fq::from)));
            take(Factor::Itself);
            take(Factor::Element(&Fq6::from(5)));
        });
    });
}
