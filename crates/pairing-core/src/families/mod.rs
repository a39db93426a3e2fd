//! The chains that several curves share, as functions of the seed `u`.

pub mod bls24;
pub mod bw;
