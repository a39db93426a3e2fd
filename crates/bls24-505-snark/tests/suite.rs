//! The shared tests that depend on the seed.

pairing_suite::seed_tests!(bls24_505_snark::Config);
