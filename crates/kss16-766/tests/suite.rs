//! The whole shared suite.

pairing_suite::seed_tests!(kss16_766::Config);
pairing_suite::shape_tests!(kss16_766::Config);
