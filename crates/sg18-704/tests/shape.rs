//! The rest of the suite, which by default runs on another curve of this shape.

pairing_suite::shape_tests!(sg18_704::Config);
