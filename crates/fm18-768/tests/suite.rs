//! The shared test suite.

pairing_core::test_suite!(fm18_768::Config);
