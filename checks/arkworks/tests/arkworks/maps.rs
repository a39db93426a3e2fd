//! The maps of one field element, and the non-uniform suites.

use crate::{bytes, seeded_rng};
use ark_ec::hashing::curve_maps::wb::{WBConfig, WBMap};
use ark_ec::hashing::map_to_curve_hasher::MapToCurve;
use ark_ec::{AffineRepr, pairing::Pairing};
use ark_ff::{AdditiveGroup, Field, UniformRand};
use pairing_core::hashing::{self, Map};
use pairing_core::{Group, PairingEngine};

#[test]
fn maps_are_arkworks() {
    fn test<G: Group, P: WBConfig>() {
        let (mut rng, mut their_rng) = (seeded_rng(), seeded_rng());
        let mut inputs = vec![(AdditiveGroup::ZERO, AdditiveGroup::ZERO), (Field::ONE, Field::ONE)];
        inputs.extend(
            (0..4).map(|_| (G::BaseField::rand(&mut rng), P::BaseField::rand(&mut their_rng))),
        );
        for (u, their_u) in inputs {
            let theirs = WBMap::<P>::map_to_curve(their_u).unwrap();
            assert_eq!(bytes(&Map::Sswu.to_curve::<G>(&u).unwrap()), bytes(&theirs));
            assert_eq!(
                bytes(&Map::Sswu.to_group::<G>(&u).unwrap()),
                bytes(&theirs.clear_cofactor())
            );
        }
    }
    test::<bls12_381::G1Config, ark_bls12_381::g1::Config>();
    test::<bls12_381::G2Config, ark_bls12_381::g2::Config>();
    // On G1, arkworks and gnark-crypto chose different non-squares.
    test::<bls12_377::G2Config, ark_bls12_377::g2::Config>();
}

/// `checks/gnark/encodings` prints the known answers.
#[test]
fn encodings_are_gnark_cryptos() {
    fn decimal(point: impl AffineRepr) -> serde_json::Value {
        let (x, y) = point.xy().unwrap();
        let coefficients = x.to_base_prime_field_elements().chain(y.to_base_prime_field_elements());
        coefficients.map(|c| c.to_string()).collect()
    }
    fn test<E: PairingEngine>(known: &serde_json::Value) {
        let (tag, seven) = (b"QUUX-V01-CS02", <E as Pairing>::BaseField::from(7u8));
        let found = serde_json::json!({
            "EncodeToG1": decimal(hashing::encode_to_g1::<E>(tag, b"abc").unwrap()),
            "EncodeToG2": decimal(hashing::encode_to_g2::<E>(tag, b"abc").unwrap()),
            "MapToG1": decimal(hashing::map_to_g1::<E>(&seven)),
            "MapToG2": decimal(hashing::map_to_g2::<E>(&Field::from_base_prime_field(seven))),
        });
        assert_eq!(found, known[E::NAME]);
    }
    let known = serde_json::from_str(include_str!("gnark-encodings.json")).unwrap();
    test::<bls12_377::Bls12_377>(&known);
    test::<bn254::Bn254>(&known);
    test::<bw6_761::BW6_761>(&known);
}
