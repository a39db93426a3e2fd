//! The suite on SG18-704.
#![cfg(feature = "sg18-704")]

pairing_suite::seed_tests!(sg18_704::Config);
pairing_suite::shape_tests!(sg18_704::Config, ignore);
