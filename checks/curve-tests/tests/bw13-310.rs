//! The suite on BW13-310.
#![cfg(feature = "bw13-310")]

pairing_suite::seed_tests!(bw13_310::Config);
pairing_suite::shape_tests!(bw13_310::Config);
pairing_suite::tests_of!(bw13_310::Config, tate: only_the_subgroup_passes, zeros_and_poles_are_refused);
pairing_suite::tests_of!(bw13_310::Config, untwisted: the_cofactor_maps_into_g2);
