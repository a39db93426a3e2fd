//! The sharded MSM.

use crate::*;
use ark_ec::{CurveGroup, PrimeGroup, ScalarMul};
use ark_ff::UniformRand;
use bls12_377::{G1Config, G1Projective, G2Config, G2Projective};
use pairing_cluster::ShardedBases;

fn random(count: usize, seed: u64) -> Vec<Fr> {
    let rng = &mut seeded(seed);
    (0..count).map(|_| Fr::rand(rng)).collect()
}

fn dot(a: &[Fr], b: &[Fr]) -> Fr {
    a.iter().zip(b).map(|(a, b)| *a * b).sum()
}

#[test]
fn sums_match_their_logarithms() {
    const COUNTS: [usize; 3] = [0, 2, 203];
    let prepare = |folder: &Path| {
        for count in COUNTS {
            // As in KZG parameters, more follows the list.
            let list = (G1Projective::generator().batch_mul(&random(count, 1)), 7u64);
            fs::write(folder.join(count.to_string()), bytes(&list, Compress::Yes)).unwrap();
        }
        let list = G2Projective::generator().batch_mul(&random(9, 1));
        fs::write(folder.join("g2"), bytes(&list, Compress::No)).unwrap();
    };
    on_ranks(&[1, 3, 4], prepare, |cluster, _| {
        // Each limb is a message, and the ranks need not share a limit.
        let limit = 8 * cluster.rank();
        let cluster = cluster.with_message_limit(limit);
        let own = |scalars: Vec<Fr>| if cluster.is_first() { scalars } else { Vec::new() };
        for count in COUNTS {
            let bases =
                ShardedBases::<G1Config>::load(&cluster, count.to_string(), Compress::Yes).unwrap();
            assert_eq!((bases.len(), bases.is_empty()), (count, count == 0));
            for used in [count, count / 2] {
                let expected = G1Projective::generator() * dot(&random(count, 1), &random(used, 2));
                assert_eq!(bases.msm(&own(random(used, 2))).unwrap(), expected);
            }
            assert_names(
                bases.msm(&own(random(count + 1, 2))),
                &format!("scalars for {count} bases"),
            );
        }
        let bases = ShardedBases::<G1Config>::load(&cluster, "203", Compress::Yes).unwrap();
        let commitment = pairing_kzg::commit::<Bls12_377>(&bases, &own(random(50, 2))).unwrap();
        assert_eq!(commitment, G1Projective::generator() * dot(&random(50, 1), &random(50, 2)));
        let too_long = pairing_kzg::commit::<Bls12_377>(&bases, &own(random(204, 2)));
        assert!(too_long.unwrap_err().to_string().contains("203"));

        let bases = ShardedBases::<G2Config>::load(&cluster, "g2", Compress::No).unwrap();
        let expected = G2Projective::generator() * dot(&random(9, 1), &random(9, 2));
        assert_eq!(bases.msm(&own(random(9, 2))).unwrap().into_affine(), expected);
    });
}

#[cfg(feature = "gnark")]
#[test]
fn gnark_files_give_the_sums_of_one_process() {
    use ark_ec::VariableBaseMSM;

    let files =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../pairing-gnark/tests/files/bls12-377");
    on_ranks(
        &[3],
        |_| (),
        |cluster, _| {
            for name in ["canonical.srs", "lagrange.dump"] {
                let whole = pairing_gnark::kzg::SrsReader::new()
                    .load::<Bls12_377>(files.join(name))
                    .unwrap();
                let scalars = random(whole.points().len(), 2);
                let bases =
                    ShardedBases::load_gnark_srs::<Bls12_377>(&cluster, files.join(name)).unwrap();
                assert_eq!(
                    bases.msm(&scalars).ok(),
                    G1Projective::msm(whole.points(), &scalars).ok()
                );
            }
            assert_names(
                ShardedBases::load_gnark_srs::<Bls12_377>(&cluster, files.join("plain.vk")),
                "plain.vk",
            );
        },
    );
}

#[test]
fn a_program_may_start_mpi_itself() {
    use mpi::topology::{Color, Communicator};

    let test = |_: &Path| {
        let universe = mpi::initialize().unwrap();
        assert_names(Cluster::join(), "already initialised");
        let parity = universe.world().rank() % 2;
        let cluster =
            Cluster::on(&universe.world().split_by_color(Color::with_value(parity)).unwrap());
        assert_eq!(cluster.ranks(), 2 - parity as usize);
        let bases = ShardedBases::<G1Config>::load(&cluster, "bases", Compress::Yes).unwrap();
        assert_eq!(
            bases.msm(&random(5, 2)).unwrap(),
            G1Projective::generator() * dot(&random(5, 1), &random(5, 2))
        );
    };
    let list = || bytes(&G1Projective::generator().batch_mul(&random(5, 1)), Compress::Yes);
    let (outcomes, _) =
        launch(&[3], |folder| fs::write(folder.join("bases"), list()).unwrap(), test);
    assert_passed(3, &outcomes[0]);
}
