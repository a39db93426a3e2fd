//! The suite on KSS18-638.
#![cfg(feature = "kss18-638")]

pairing_suite::seed_tests!(kss18_638::Config);
pairing_suite::shape_tests!(kss18_638::Config, ignore);
