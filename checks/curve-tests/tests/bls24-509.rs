//! The suite on BLS24-509.
#![cfg(feature = "bls24-509")]

pairing_suite::seed_tests!(bls24_509::Config);
pairing_suite::shape_tests!(bls24_509::Config);
