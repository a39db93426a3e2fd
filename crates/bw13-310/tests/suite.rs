//! The whole shared suite.

pairing_suite::seed_tests!(bw13_310::Config);
pairing_suite::shape_tests!(bw13_310::Config);
