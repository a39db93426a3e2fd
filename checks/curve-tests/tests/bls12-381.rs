//! The suite on BLS12-381.
#![cfg(feature = "bls12-381")]

pairing_suite::seed_tests!(bls12_381::Config);
pairing_suite::shape_tests!(bls12_381::Config, ignore);
