//! The shared test suite.

pairing_core::test_suite!(kss16_766::Config);
