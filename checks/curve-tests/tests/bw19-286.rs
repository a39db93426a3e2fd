//! The suite on BW19-286.
#![cfg(feature = "bw19-286")]

pairing_suite::seed_tests!(bw19_286::Config);
pairing_suite::shape_tests!(bw19_286::Config, ignore);
pairing_suite::tests_of!(bw19_286::Config, tate: only_the_subgroup_passes, zeros_and_poles_are_refused);
pairing_suite::tests_of!(bw19_286::Config, untwisted: the_cofactor_maps_into_g2);
