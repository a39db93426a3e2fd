//! The shared tests that depend on the seed.

pairing_suite::seed_tests!(afg16_766::Config);
