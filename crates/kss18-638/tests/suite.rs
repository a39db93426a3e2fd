//! The shared test suite.

pairing_core::test_suite!(kss18_638::Config);
