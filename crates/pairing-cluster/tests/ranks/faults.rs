//! Each fault ends every rank, with its cause.

use crate::*;
use bls12_377::{Fq, G1Affine};
use bw6_761::BW6_761;
use pairing_cluster::ShardedKey;
use pairing_groth16::Step;

fn load<'c>(cluster: &'c Cluster, name: &str) -> Result<ShardedKey<'c, Bls12_377>, Error> {
    ShardedKey::load(cluster, name, Compress::Yes)
}

fn two_keys(folder: &Path) {
    stored_key(SQUARES, 1, &folder.join("right"));
    stored_key(SQUARES, 2, &folder.join("other"));
}

#[test]
fn a_cut_or_damaged_key_is_named_on_every_rank() {
    let prepare = |folder: &Path| {
        let key = stored_key(SQUARES, 1, &folder.join("right"));
        let whole = bytes(&key, Compress::Yes);
        let write = |name: &str, bytes: &[u8]| fs::write(folder.join(name), bytes).unwrap();
        write("empty", &[]);
        write("cut", &whole[..whole.len() - 1]);
        write(
            "damaged",
            &[&whole[..whole.len() - 96], &[0xff; 48], &whole[whole.len() - 48..]].concat(),
        );
        let changed = |name: &str, point: G1Affine| {
            let mut key = key.clone();
            key.h_query[60] = point;
            write(name, &bytes(&key, Compress::Yes));
        };
        changed(
            "outside",
            (1..).find_map(|x| G1Affine::get_point_from_x_unchecked(Fq::from(x), true)).unwrap(),
        );
        changed("forged", key.h_query[61]);
    };
    on_ranks(&[1, 3], prepare, |cluster, _| {
        for (name, cause) in [
            ("missing", "missing: No such file"),
            (".", "not a regular file"),
            ("empty", "vk.alpha_g1: the input is cut short here"),
            ("cut", "l_query[100]: the input is cut short here"),
            ("damaged", "l_query[99]: not a point of the curve"),
            ("outside", "h_query[60]: it is outside its subgroup"),
        ] {
            assert_names(load(&cluster, name), cause);
        }
        assert_names(
            ShardedKey::<Bls12_377>::load(&cluster, "right", Compress::No),
            "another curve or compression",
        );
        assert_names(
            load(&cluster, "forged").unwrap().prove(|| SQUARES, &mut seeded(2)),
            "or is damaged",
        );

        let (key, rng) = (load(&cluster, "right").unwrap(), &mut seeded(2));
        assert_names(
            key.prove(|| Squares { error: 1, ..SQUARES }, rng),
            "does not satisfy constraint 100",
        );
        assert_names(
            key.prove(|| Squares { rounds: 5, ..SQUARES }, rng),
            "the proving key is for another circuit",
        );
        assert_names(
            cluster.setup::<Bls12_377, _>(|| SQUARES, rng, "nowhere/key", Compress::Yes),
            "nowhere/key",
        );
        assert_names(
            cluster.setup::<Bls12_377, _>(|| SQUARES, rng, ".", Compress::Yes),
            "is a directory",
        );
        assert!(key.prove(|| SQUARES, rng).is_ok());
    });
}

#[test]
fn ranks_that_disagree_say_how() {
    on_ranks(&[3], two_keys, |cluster, _| {
        let is_odd_one = cluster.rank() == 2;
        let choose = |usual, odd| if is_odd_one { odd } else { usual };
        assert_names(load(&cluster, choose("right", "other")), "but rank 2 has a file of");
        assert_names(load(&cluster, choose("right", "missing")), "missing: No such file");
        let loaded = match is_odd_one {
            true => ShardedKey::<BW6_761>::load(&cluster, "right", Compress::Yes).map(drop),
            false => load(&cluster, "right").map(drop),
        };
        assert_names(loaded, "on BLS12-377, but rank 2 loads a key, compressed on BW6-761");

        let keys = ["right", "other"].map(|name| load(&cluster, name).unwrap());
        assert_names(
            keys[usize::from(is_odd_one)].prove(|| SQUARES, &mut seeded(2)),
            "but rank 2 proves on BLS12-377 with a key of",
        );
        if !is_odd_one {
            assert_names(keys[0].prove(|| SQUARES, &mut seeded(2)), "rank 2 has left");
            assert_names(load(&cluster, "right"), "rank 2 has left");
        }
    });
}

/// Kills a rank when it reports that it works in G2.
fn killing(victim: usize) -> Cluster {
    let cluster = Cluster::join().unwrap();
    let is_victim = cluster.rank() == victim;
    cluster.with_progress(move |progress| {
        if is_victim && progress.step == Step::G2 {
            Command::new("sh").args(["-c", "kill -KILL $PPID"]).status().unwrap();
        }
    })
}

#[test]
fn a_rank_that_is_killed_in_a_proof_ends_the_job() {
    let test =
        |_: &Path| drop(load(&killing(1), "right").unwrap().prove(|| SQUARES, &mut seeded(2)));
    assert_ended(&launch(&[3], two_keys, test).0[0], &["rank 1", "signal 9"]);
}

#[test]
fn a_set_up_that_is_killed_leaves_the_old_key() {
    let test = |_: &Path| {
        drop(killing(0).setup_replacing::<Bls12_377, _>(
            || SQUARES,
            &mut seeded(1),
            "key",
            Compress::Yes,
        ))
    };
    let (outcomes, folder) =
        launch(&[2], |folder| fs::write(folder.join("key"), "old").unwrap(), test);
    assert_ended(&outcomes[0], &["rank 0", "signal 9"]);
    assert_eq!(fs::read(folder.path().join("key")).unwrap(), b"old");
}

#[test]
fn a_panic_ends_the_job() {
    let circuit = || -> Squares { panic!("the circuit has a bug") };
    let test = |_: &Path| {
        drop(load(&Cluster::join().unwrap(), "right").unwrap().prove(circuit, &mut seeded(2)))
    };
    assert_ended(&launch(&[2], two_keys, test).0[0], &["the circuit has a bug"]);
}
