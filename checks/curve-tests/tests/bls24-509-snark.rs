//! The suite on BLS24-509-SNARK.
#![cfg(feature = "bls24-509-snark")]

pairing_suite::seed_tests!(bls24_509_snark::Config);
pairing_suite::shape_tests!(bls24_509_snark::Config, ignore);
