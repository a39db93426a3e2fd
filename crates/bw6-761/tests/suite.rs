//! The whole shared suite.

pairing_suite::seed_tests!(bw6_761::Config);
pairing_suite::shape_tests!(bw6_761::Config);
