//! The shared test suite.

pairing_core::test_suite!(afg16_766::Config);
