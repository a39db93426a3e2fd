//! The shared tests that depend on the seed.

pairing_suite::seed_tests!(bls24_509_snark::Config);
