//! The suite on BLS24-315.
#![cfg(feature = "bls24-315")]

pairing_suite::seed_tests!(bls24_315::Config);
pairing_suite::shape_tests!(bls24_315::Config);
