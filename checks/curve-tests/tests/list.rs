//! No curve is left out of this package.

use std::fs;

#[test]
fn every_curve_runs_the_whole_suite_by_default() {
    let (_, features) = include_str!("../Cargo.toml").split_once("default = [").unwrap();
    for curves::Curve { id, .. } in curves::ALL {
        assert!(features.contains(&format!("{id:?},")), "{id} is no default feature");
        let (tests, module) = (fs::read_to_string(format!("tests/{id}.rs")), id.replace('-', "_"));
        for part in ["seed", "shape"] {
            let call = format!("\npairing_suite::{part}_tests!({module}::Config");
            assert!(tests.as_ref().is_ok_and(|tests| tests.contains(&call)), "{id} lacks {call}");
        }
    }
}
