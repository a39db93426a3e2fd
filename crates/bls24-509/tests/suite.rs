//! The whole shared suite.

pairing_suite::seed_tests!(bls24_509::Config);
pairing_suite::shape_tests!(bls24_509::Config);
