//! Poseidon2 against gnark-crypto 0.21.

use crate::poseidon2::{hash, hash_var};
use ark_r1cs_std::fields::fp::FpVar;
use ark_r1cs_std::prelude::{AllocVar, EqGadget};
use bls12_377::Fq;
use circuit_audit::{hint, record};

/// The digests are those of `NewMerkleDamgardHasher` in its package `ecc/bw6-761/fr/poseidon2`.
#[test]
fn digests_are_gnark_cryptos() {
    let cases: [(&[i64], &str); 4] = [
        (&[], "0"),
        (
            &[0],
            "129253081284194505664988888720529981658777496463252433222786260398696091491943949685597119539487140296459593810028",
        ),
        (
            &[1, 2, 3],
            "165140097834897230467674140872821010459109135980542129716816102058142543148234352956902469698517152038701716024483",
        ),
        (
            &[-1, 0],
            "162720271316055470249682596294958353779584286961861205410555487168861658901264535249016803516810380919047725799552",
        ),
    ];
    for (message, digest) in cases {
        let message: Vec<Fq> = message.iter().map(|&x| Fq::from(x)).collect();
        let digest: Fq = digest.parse().unwrap();
        assert_eq!(hash(&message), digest);
        let circuit = record(|cs| {
            let message = hint(|| Vec::<FpVar<Fq>>::new_witness(cs.clone(), || Ok(&message[..])))?;
            hash_var(&message)?.enforce_equal(&FpVar::new_input(cs, || Ok(digest))?)
        });
        circuit.assert_forced();
        assert_eq!(circuit.size(), 186 * message.len() + 1);
    }
}
