//! Checking many pairing equations at once.
