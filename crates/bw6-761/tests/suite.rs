//! The shared test suite.

pairing_core::test_suite!(bw6_761::Config);
