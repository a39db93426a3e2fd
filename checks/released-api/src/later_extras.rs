//! What 20cc3e5 added to the core.

use crate::{Auto, Plain};
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ec::short_weierstrass as stock;
use ark_serialize::SerializationError;
use curves::bls12_381::{self, Bls12_381};
use pairing_core::batch::PreparedBases;
use pairing_core::hashing::{self, Hasher, Map};
use pairing_core::secret::{self, Element, FixedBaseCt, subtle::Choice};
use pairing_core::{Affine, Group, PairingEngine, Projective};
use std::{error::Error, fmt::Debug};
use zeroize::Zeroizing;

implements!([] bls12_381::StockEngine: Auto + Plain + Pairing<G1Affine = stock::Affine<bls12_381::G1Config>>);
implements!([G: Group] PreparedBases<G>: Debug + Send + Sync);
implements!([G: Group] FixedBaseCt<G>: Clone + Debug);
implements!([G: Group] Affine<G>: Element);
implements!([E: PairingEngine] PairingOutput<E>: Element);
implements!([E: PairingEngine] pairing_core::gt::Compressed<E>: Element);
implements!([] <Bls12_381 as Pairing>::ScalarField: Element);
implements!([] secret::Error: Auto + Copy + Eq + Error);
implements!([] SerializationError: From<secret::Error>);

fn prepared_bases<G: Group>() {
    let _: fn(&[Affine<G>], usize) -> PreparedBases<G> = PreparedBases::new;
    let _: [fn(&PreparedBases<G>) -> usize; 2] = [PreparedBases::len, PreparedBases::table_bytes];
    let _: fn(&PreparedBases<G>) -> bool = PreparedBases::is_empty;
    let _: fn(&PreparedBases<G>, &[G::ScalarField]) -> Result<Projective<G>, usize> =
        PreparedBases::msm;
}

fn hashes<E: PairingEngine, G: Group>() {
    type Hashed<T> = Result<T, hashing::Error>;
    let _: fn(&[u8], &[u8]) -> Hashed<E::G1Affine> = hashing::hash_to_g1_ct::<E>;
    let _: fn(&[u8], &[u8]) -> Hashed<E::G2Affine> = hashing::hash_to_g2_ct::<E>;
    let _: fn(&[u8], &[u8]) -> Hashed<E::ScalarField> = hashing::hash_to_scalar_ct::<E>;
    let _: fn(&Hasher<G>, &[u8]) -> Affine<G> = Hasher::hash_ct;
    let _ = Map::Sswu;
}

fn secrets<E: PairingEngine, G: Group, T: Element>() {
    let _: fn(&Affine<G>, &Affine<G>) -> Affine<G> = secret::add_ct::<G>;
    let _: fn(&Affine<G>) -> Affine<G> = secret::neg_ct::<G>;
    let _: fn(&[Affine<G>], &[G::ScalarField]) -> Affine<G> = secret::msm_ct::<G>;
    let _: fn(&Affine<G>) -> FixedBaseCt<G> = FixedBaseCt::new;
    let _: fn(&FixedBaseCt<G>, &G::ScalarField) -> Affine<G> = FixedBaseCt::mul_ct;
    let _: fn(&E::G1Affine, &E::G2Affine) -> PairingOutput<E> = secret::pairing_ct::<E>;
    let _: fn(&[E::G1Affine], &[E::G2Affine]) -> PairingOutput<E> = secret::multi_pairing_ct::<E>;
    let _: [fn(&E::ScalarField, &E::ScalarField) -> E::ScalarField; 3] =
        [secret::add_scalars_ct::<E>, secret::sub_scalars_ct::<E>, secret::mul_scalars_ct::<E>];
    let _: fn(&E::ScalarField) -> E::ScalarField = secret::invert_scalar_ct::<E>;
    let _: fn(&[u8]) -> E::ScalarField = secret::scalar_from_wide_bytes_ct::<E>;
    let _: fn(&T, &T) -> Choice = secret::eq_ct::<T>;
    let _: fn(&T, &T, Choice) -> T = secret::select_ct::<T>;
    let _: fn(&T) -> Choice = secret::is_valid_ct::<T>;
    let _: [fn(&T) -> Zeroizing<Vec<u8>>; 2] =
        [secret::encode_ct::<T>, secret::encode_uncompressed_ct::<T>];
    let _: [fn(&[u8]) -> Result<T, secret::Error>; 2] =
        [secret::decode_ct::<T>, secret::decode_uncompressed_ct::<T>];
    let _ = [secret::Error::Length { expected: 0usize, found: 0usize }, secret::Error::Invalid];
}
