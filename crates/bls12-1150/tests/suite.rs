//! The shared test suite.

pairing_core::test_suite!(bls12_1150::Config);
