//! Keys and proofs, against those of one process.

use crate::*;
use pairing_cluster::ShardedKey;

type Arkworks = ark_groth16::Groth16<Bls12_377>;

/// The second has lists of one and three points, so some ranks get none.
const CASES: [(Squares, Compress); 2] =
    [(SQUARES, Compress::Yes), (Squares { rounds: 1, error: 0 }, Compress::No)];

#[test]
fn keys_and_proofs_are_the_same_bytes_on_any_number_of_ranks() {
    let prepare = |folder: &Path| {
        for (i, (circuit, compress)) in CASES.into_iter().enumerate() {
            let key = Arkworks::generate_random_parameters_with_reduction(circuit, &mut seeded(1))
                .unwrap();
            let proof = Groth16::prove(&key, circuit, &mut seeded(2)).unwrap();
            assert_eq!(Arkworks::verify_proof(&key.vk.clone().into(), &proof, &INPUTS), Ok(true));
            fs::write(folder.join(format!("{i}.key")), bytes(&key, compress)).unwrap();
            fs::write(folder.join(format!("{i}.proof")), bytes(&proof, compress)).unwrap();
        }
    };
    on_ranks(&[1, 2, 3, 4], prepare, |cluster, folder| {
        // Messages then end in the middle of integers and of points.
        let cluster = cluster.with_message_limit(1003);
        let own_seed = |seed| seeded(if cluster.is_first() { seed } else { 99 });
        for (i, (circuit, compress)) in CASES.into_iter().enumerate() {
            let circuit =
                || cluster.is_first().then_some(circuit).expect("only the first rank runs it");
            let expected = |kind: &str| fs::read(folder.join(format!("{i}.{kind}"))).unwrap();
            let name = format!("made-{i}-on-{}.key", cluster.ranks());
            let vk =
                cluster.setup::<Bls12_377, _>(circuit, &mut own_seed(1), &name, compress).unwrap();
            assert!(fs::read(&name).unwrap() == expected("key"));
            assert!(expected("key").starts_with(&bytes(&vk, compress)));

            let key = ShardedKey::<Bls12_377>::load(&cluster, &name, compress).unwrap();
            assert_eq!(*key.verifying_key(), vk);
            assert_eq!(
                bytes(&key.prove(circuit, &mut own_seed(2)).unwrap(), compress),
                expected("proof")
            );
        }
    });
}
