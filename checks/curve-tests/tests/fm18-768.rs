//! The suite on FM18-768.
#![cfg(feature = "fm18-768")]

pairing_suite::seed_tests!(fm18_768::Config);
pairing_suite::shape_tests!(fm18_768::Config);
