//! The shared tests that depend on the seed.

pairing_suite::seed_tests!(bw19_286::Config);
