//! The one list of curves, which stands in this crate's manifest.
//!
//! A package that depends on it gets its curves from the command line, as in
//! `--features curves/bw6-761`, `curves/main` or `curves/all`. Only those are compiled, and each is
//! re-exported here.
#![no_std]

#[doc(hidden)]
pub use pairing_core::Engine;

include!(concat!(env!("OUT_DIR"), "/list.rs"));

/// The names of a curve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Curve {
    /// The name of its crate, such as `bls24-509`.
    pub id: &'static str,
    /// Its name in the literature, such as `BLS24-509`.
    pub name: &'static str,
}

/// Every curve, chosen or not.
pub const ALL: &[Curve] = LIST;

/// What a program says when it was built with no curve.
pub const NONE_CHOSEN: &str =
    "no curve was chosen: build with `--features curves/bw6-761`, say, or `--features curves/all`";

/// `for_each_curve!(|curve, E| body)` is an array with the value of `body` for each chosen curve,
/// where `curve` is its [`Curve`] and the type `E` its engine.
#[macro_export]
macro_rules! for_each_curve {
    (|$curve:pat_param, $engine:ident| $body:expr) => {
        $crate::chosen!($curve, $engine, $body)
    };
}

#[cfg(test)]
mod tests {
    extern crate std;

    use super::ALL;
    use std::{collections::BTreeSet, fs, path::Path, string::String};

    fn listed() -> BTreeSet<String> {
        ALL.iter().map(|curve| curve.id.into()).collect()
    }

    #[test]
    fn every_curve_crate_is_listed() {
        let is_curve = |folder: &Path| {
            let source = fs::read_to_string(folder.join("src/lib.rs"));
            source.is_ok_and(|source| source.contains("pairing_core::curve_exports!"))
        };
        let folders = fs::read_dir("../../crates").unwrap().map(Result::unwrap);
        let curves = folders.filter(|folder| is_curve(&folder.path()));
        let curves = curves.map(|folder| folder.file_name().into_string().unwrap());
        assert_eq!(listed(), curves.collect());
    }

    #[test]
    fn the_feature_all_turns_on_every_curve() {
        let (_, rest) = include_str!("../Cargo.toml").split_once("all = [").unwrap();
        let quoted = rest.split_once(']').unwrap().0.split('"').skip(1).step_by(2);
        assert_eq!(listed(), quoted.map(String::from).collect());
    }
}
