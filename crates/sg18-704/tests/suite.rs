//! The shared tests that depend on the seed.

pairing_suite::seed_tests!(sg18_704::Config);
