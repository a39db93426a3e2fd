//! The shared tests that depend on the seed.

pairing_suite::seed_tests!(kss18_638::Config);
