//! The whole shared suite.

pairing_suite::seed_tests!(fm18_768::Config);
pairing_suite::shape_tests!(fm18_768::Config);
