//! The suite on BN446.
#![cfg(feature = "bn446")]

pairing_suite::seed_tests!(bn446::Config);
pairing_suite::shape_tests!(bn446::Config, ignore);
