//! The suite on BLS12-446.
#![cfg(feature = "bls12-446")]

pairing_suite::seed_tests!(bls12_446::Config);
pairing_suite::shape_tests!(bls12_446::Config, ignore);
