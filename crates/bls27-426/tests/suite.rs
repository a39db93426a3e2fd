//! The whole shared suite.

pairing_suite::seed_tests!(bls27_426::Config);
pairing_suite::shape_tests!(bls27_426::Config);
