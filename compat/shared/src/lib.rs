//! What the packages that stand in for arkworks' curves share. It is no stable interface.
//!
//! A patch exports arkworks' *stock* types. Behind each hook that arkworks offers, it converts to
//! the *fast* types of `pairing-core`, computes there, and converts back.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod base_field;
mod degree_12;
pub mod encoding;
pub mod groups;
pub mod miller;
mod mirror;

pub use degree_12::small_multiple;
pub use mirror::Mirror;
pub use {ark_ec, ark_ff, ark_serialize, pairing_core};
