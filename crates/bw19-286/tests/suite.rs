//! The shared test suite.

pairing_core::test_suite!(bw19_286::Config);
