//! The suite on BLS12-377.
#![cfg(feature = "bls12-377")]

pairing_suite::seed_tests!(bls12_377::Config);
pairing_suite::shape_tests!(bls12_377::Config, ignore);
