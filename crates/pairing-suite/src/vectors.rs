//! Reads the known answers in a curve crate's `tests` folder.

use ark_ff::PrimeField;
use num_bigint::BigUint;
use pairing_core::testing::field::TowerField;
use pairing_core::testing::group::{Affine, Group};
pub use serde_json::Value;
use std::fs;

fn path_of(curve: &str, name: &str) -> String {
    format!("{}/../{}/tests/{name}.json", env!("CARGO_MANIFEST_DIR"), curve.to_lowercase())
}

/// The file `tests/<name>.json` in the crate of the curve with this name.
pub fn read(curve: &str, name: &str) -> Value {
    let path = path_of(curve, name);
    let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    serde_json::from_str(&text).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// Like [`read`], but with `CREATE_PINS` set a missing file is first written from `value`.
pub fn read_or_create(curve: &str, name: &str, value: &Value) -> Value {
    let path = path_of(curve, name);
    if std::env::var_os("CREATE_PINS").is_some() && !std::path::Path::new(&path).exists() {
        // The file gets its name only when it is whole.
        let partial = format!("{path}.partial");
        let written =
            fs::write(&partial, format!("{value:#}\n")).and_then(|()| fs::rename(partial, &path));
        written.unwrap_or_else(|error| panic!("{path}: {error}"));
    }
    read(curve, name)
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().filter(|list| !list.is_empty()).expect("a non-empty list")
}

pub fn integer(value: &Value) -> BigUint {
    value.as_str().and_then(|digits| digits.parse().ok()).expect("a decimal string")
}

pub fn scalar<F: PrimeField>(value: &Value) -> F {
    integer(value).into()
}

pub fn element<F: TowerField>(value: &Value) -> F {
    F::from_base_prime_field_elems(list(value).iter().map(scalar)).expect("flat coordinates")
}

/// `null` is the identity. The point is not checked.
pub fn point<G: Group>(value: &Value) -> Affine<G> {
    if value.is_null() {
        return Affine::identity();
    }
    Affine::new_unchecked(element(&value["x"]), element(&value["y"]))
}
