//! The shared test suite.

pairing_core::test_suite!(sg18_638::Config);
