//! Ranks whose files differ, by as little as one valid point.

use crate::*;
use ark_ec::AffineRepr;
use bls12_377::{G1Affine, G1Config};
use pairing_cluster::{ShardedBases, ShardedKey};
use pairing_groth16::Step;
use std::io::Write;

fn load<'c>(cluster: &'c Cluster, name: &str) -> Result<ShardedBases<'c, G1Config>, Error> {
    ShardedBases::load(cluster, name, Compress::No)
}

/// So many times the generator, with its negative at one index.
fn list(count: usize, negated: Option<usize>) -> Vec<G1Affine> {
    let generator = G1Affine::generator();
    (0..count).map(|index| if Some(index) == negated { -generator } else { generator }).collect()
}

#[test]
fn one_stale_point_is_found_on_any_rank() {
    // Over 3 MiB, so that the last of the hashed blocks is a short one.
    const COUNT: usize = 33_000;
    const STALE: [usize; 6] = [0, 100, 11_100, 16_500, 32_400, COUNT - 1];

    let prepare = |folder: &Path| {
        let mut key = stored_key(Squares { rounds: 1, error: 0 }, 1, &folder.join("small.key"));
        let mut write = |name: &str, negated| {
            key.l_query = list(COUNT, negated);
            fs::write(folder.join(name), bytes(&key.l_query, Compress::No)).unwrap();
            fs::write(folder.join(format!("{name}.key")), bytes(&key, Compress::No)).unwrap();
        };
        write("right", None);
        STALE.into_iter().for_each(|index| write(&index.to_string(), Some(index)));
    };
    on_ranks(&[3], prepare, |cluster, _| {
        for (index, odd_one) in STALE.into_iter().zip([1, 0, 1, 0, 2, 2]) {
            let name = if cluster.rank() == odd_one { &index.to_string() } else { "right" };
            let cause = format!("but rank {} has a file of", odd_one.max(1));
            assert_names(load(&cluster, name), &cause);
            let key = ShardedKey::<Bls12_377>::load(&cluster, format!("{name}.key"), Compress::No);
            assert_names(key, &cause);
        }
    });
}

fn two_lists(folder: &Path) {
    fs::write(folder.join("right"), bytes(&list(6, None), Compress::No)).unwrap();
    fs::write(folder.join("stale"), bytes(&list(6, Some(5)), Compress::No)).unwrap();
}

#[test]
fn ranks_cannot_sum_different_lists() {
    on_ranks(&[3], two_lists, |cluster, _| {
        let is_odd_one = cluster.rank() == 2;
        let lists = ["right", "stale"].map(|name| load(&cluster, name).unwrap());
        assert_names(lists[usize::from(is_odd_one)].msm(&[Fr::ONE; 6]), "but rank 2 sums 6 points");
    });
}

#[test]
fn a_copy_that_is_overwritten_after_the_comparison_is_refused() {
    on_ranks(&[2], two_lists, |cluster, _| {
        let (name, is_odd_one) = (format!("copy-{}", cluster.rank()), cluster.rank() == 1);
        let mut copy = fs::File::create(&name).unwrap();
        copy.write_all(&fs::read("right").unwrap()).unwrap();
        copy.set_modified(std::time::UNIX_EPOCH).unwrap();
        let cluster = cluster.with_progress(move |progress| {
            if is_odd_one && progress.step == Step::Reading("bases") {
                fs::copy("stale", "copy-1").unwrap();
            }
        });
        assert_names(load(&cluster, &name), "copy-1: the file changed while it was read");
    });
}
