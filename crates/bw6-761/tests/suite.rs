//! The whole shared suite.

pairing_suite::seed_tests!(bw6_761::Config);
pairing_suite::shape_tests!(bw6_761::Config);
pairing_suite::tests_of!(bw6_761::Config, heavy_use:
    lines_are_kept_from_the_second_pairing, many_false_equations_cost_what_each_does,
    long_integers_are_exact, an_msm_in_several_passes,
);
