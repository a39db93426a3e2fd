//! A set-up loses no key, unless it is asked to replace one.

use crate::*;
use std::os::unix::fs::symlink;

fn names_in(folder: &Path) -> Vec<std::ffi::OsString> {
    let mut names: Vec<_> = fs::read_dir(folder).unwrap().map(|e| e.unwrap().file_name()).collect();
    names.sort();
    names
}

#[test]
fn an_existing_key_is_replaced_only_on_request() {
    let prepare = |folder: &Path| {
        fs::write(folder.join("key"), "old").unwrap();
        symlink("on-an-absent-disk", folder.join("link")).unwrap();
    };
    on_ranks(&[2], prepare, |cluster, folder| {
        let rng = &mut seeded(1);
        for name in ["key", "link"] {
            let circuit = || -> Squares { panic!("the set-up began its work") };
            let refused = cluster.setup::<Bls12_377, _>(circuit, rng, name, Compress::Yes);
            assert_names(refused, &format!("{name} exists"));
        }
        let circuit = || {
            assert_eq!(fs::read("key").unwrap(), b"old");
            SQUARES
        };
        let vk =
            cluster.setup_replacing::<Bls12_377, _>(circuit, rng, "key", Compress::Yes).unwrap();
        assert!(fs::read("key").unwrap().starts_with(&bytes(&vk, Compress::Yes)));
        assert_eq!(names_in(folder), ["key", "link"]);
    });
}

#[test]
fn a_key_that_appears_during_a_set_up_stays() {
    on_ranks(
        &[2],
        |_| (),
        |cluster, folder| {
            let circuit = || fs::write("key", "of another job").map(|()| SQUARES).unwrap();
            let refused =
                cluster.setup::<Bls12_377, _>(circuit, &mut seeded(1), "key", Compress::Yes);
            assert_names(refused, "key exists");
            assert_eq!(fs::read("key").unwrap(), b"of another job");
            assert_eq!(names_in(folder), ["key"]);
        },
    );
}
