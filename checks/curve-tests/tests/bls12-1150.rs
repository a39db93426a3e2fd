//! The suite on BLS12-1150.
#![cfg(feature = "bls12-1150")]

pairing_suite::seed_tests!(bls12_1150::Config);
pairing_suite::shape_tests!(bls12_1150::Config);
