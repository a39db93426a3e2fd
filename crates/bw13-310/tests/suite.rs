//! The shared test suite.

pairing_core::test_suite!(bw13_310::Config);
