//! The shared test suite.

pairing_core::test_suite!(fm16_765::Config);
