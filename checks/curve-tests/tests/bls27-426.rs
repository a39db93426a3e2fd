//! The suite on BLS27-426.
#![cfg(feature = "bls27-426")]

pairing_suite::seed_tests!(bls27_426::Config);
pairing_suite::shape_tests!(bls27_426::Config);
