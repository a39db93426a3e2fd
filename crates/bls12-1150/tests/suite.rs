//! The whole shared suite.

pairing_suite::seed_tests!(bls12_1150::Config);
pairing_suite::shape_tests!(bls12_1150::Config);
