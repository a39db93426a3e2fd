//! The suite on BLS24-505-SNARK.
#![cfg(feature = "bls24-505-snark")]

pairing_suite::seed_tests!(bls24_505_snark::Config);
pairing_suite::shape_tests!(bls24_505_snark::Config, ignore);
