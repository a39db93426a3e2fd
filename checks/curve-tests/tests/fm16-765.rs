//! The suite on FM16-765.
#![cfg(feature = "fm16-765")]

pairing_suite::seed_tests!(fm16_765::Config);
pairing_suite::shape_tests!(fm16_765::Config, ignore);
