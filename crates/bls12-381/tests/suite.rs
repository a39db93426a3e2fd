//! The shared tests that depend on the seed.

pairing_suite::seed_tests!(bls12_381::Config);
