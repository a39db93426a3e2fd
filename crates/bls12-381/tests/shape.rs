//! The rest of the suite, which by default runs on another curve of this shape.

pairing_suite::shape_tests!(bls12_381::Config);
