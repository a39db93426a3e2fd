//! The shared tests that depend on the seed.

pairing_suite::seed_tests!(fm16_765::Config);
