//! The suite on SG18-638.
#![cfg(feature = "sg18-638")]

pairing_suite::seed_tests!(sg18_638::Config);
pairing_suite::shape_tests!(sg18_638::Config, ignore);
