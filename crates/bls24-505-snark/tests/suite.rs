//! The shared test suite.

pairing_core::test_suite!(bls24_505_snark::Config);
