//! The shared tests that depend on the seed.

pairing_suite::seed_tests!(bw19_286::Config);
pairing_suite::tests_of!(bw19_286::Config, tate: only_the_subgroup_passes, zeros_and_poles_are_refused);
pairing_suite::tests_of!(bw19_286::Config, untwisted: the_cofactor_maps_into_g2);
