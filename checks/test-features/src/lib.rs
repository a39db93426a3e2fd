//! Cargo compiles a crate again whenever a feature of one of its dependencies changes. With this
//! package among the default members, `cargo test --workspace` reuses the curves that `cargo test`
//! compiled. `.ci/checks/test-features` names any feature that is missing from its manifest.
