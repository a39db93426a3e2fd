//! The suite on KSS16-766.
#![cfg(feature = "kss16-766")]

pairing_suite::seed_tests!(kss16_766::Config);
pairing_suite::shape_tests!(kss16_766::Config);
