//! What users stored under the recursion circuit of release 20cc3e5, which was arkworks' gadget.
//!
//! That release wrote the two files, for one proof with the input 9 under [`inner_key`].

use crate::rng;
use ark_ec::{AffineRepr, CurveGroup};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize, Compress};
use bls12_377::{Bls12_377, Fr};
use bw6_761::{BW6_761, G1Affine, G2Affine};
use pairing_groth16::recursion::{RecursionCircuit, pack_inputs};
use pairing_groth16::{Groth16, Proof, ProvingKey, VerifyingKey, read_proving_key};

fn outer_key() -> VerifyingKey<BW6_761> {
    VerifyingKey::deserialize_compressed(&include_bytes!("released/outer.vk")[..]).unwrap()
}

fn multiple<A: AffineRepr<ScalarField = Fr>>(k: impl Into<Fr>) -> A {
    (A::generator() * k.into()).into_affine()
}

fn inner_key() -> VerifyingKey<Bls12_377> {
    let [beta_g2, gamma_g2, delta_g2] = [3, 5, 7].map(multiple);
    let gamma_abc_g1 = [11, 13].map(multiple).into();
    VerifyingKey { alpha_g1: multiple(2), beta_g2, gamma_g2, delta_g2, gamma_abc_g1 }
}

#[test]
fn a_stored_outer_proof_still_verifies() {
    let proof = Proof::deserialize_compressed(&include_bytes!("released/outer.proof")[..]).unwrap();
    let verify = |x: u8| Groth16::verify(&outer_key(), &pack_inputs(&[Fr::from(x)]), &proof);
    assert_eq!([9, 10].map(|x| verify(x).unwrap()), [true, false]);
}

/// The real key has 30 MiB. This one has its verifying key and its lengths.
#[test]
fn a_stored_outer_proving_key_opens_and_asks_for_a_new_set_up() {
    let g1 = |length: usize| vec![G1Affine::zero(); length];
    let stored = ProvingKey {
        vk: outer_key(),
        beta_g1: G1Affine::generator(),
        delta_g1: G1Affine::generator(),
        a_query: g1(32_668),
        b_g1_query: g1(32_668),
        b_g2_query: vec![G2Affine::zero(); 32_668],
        h_query: g1(32_767),
        l_query: g1(32_666),
    };
    let mut file = Vec::new();
    stored.serialize_uncompressed(&mut file).unwrap();
    let key = read_proving_key::<BW6_761>(&file[..], Compress::No).unwrap();

    let c = Fr::from(17 - 2 * 3 - 5 * (11 + 13 * 9)) / Fr::from(7);
    let claim = (Proof { a: multiple(17), b: multiple(1), c: multiple(c) }, vec![Fr::from(9)]);
    let circuit = RecursionCircuit::new(&inner_key(), &[claim]).unwrap();
    let error = Groth16::prove(&key, circuit, &mut rng()).unwrap_err().to_string();
    assert!(error.contains("run the set-up again"), "{error}");
}
