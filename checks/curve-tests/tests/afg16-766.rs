//! The suite on AFG16-766.
#![cfg(feature = "afg16-766")]

pairing_suite::seed_tests!(afg16_766::Config);
pairing_suite::shape_tests!(afg16_766::Config, ignore);
