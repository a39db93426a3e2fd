//! The modules `batch`, `gt`, `hashing`, `secret` and `verifier`.

use crate::{Auto, same};
use ark_ec::hashing::{HashToCurve, HashToCurveError};
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ff::field_hashers::HashToField;
use ark_ff::{Field, Fp, MontBackend, MontConfig};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize, Compress, Read};
use ark_serialize::{SerializationError, Validate};
use ark_std::rand::{CryptoRng, RngCore};
use pairing_core::batch::{self, FixedBase};
use pairing_core::gt::{self, Compressed};
use pairing_core::hashing::{self, FieldHasher, Hasher, Map, XmdHash};
use pairing_core::verifier::{Accumulator, Equation, Rejection};
use pairing_core::{Affine, Group, PairingEngine, Projective, secret};
use sha2::digest::{Digest, core_api::BlockSizeUser};
use std::{error::Error, fmt::Debug, hash::Hash};

implements!([G: Group] FixedBase<G>: Clone + Debug);

fn batches<G: Group>(reader: impl Read, base: impl Into<Affine<G>>, integer: impl AsRef<[u64]>) {
    let _: Result<Vec<Affine<G>>, SerializationError> =
        batch::deserialize_points::<G>(reader, Compress::Yes, Validate::Yes);
    let table: &FixedBase<G> = &FixedBase::new(base);
    let _: fn(&FixedBase<G>, &G::ScalarField) -> Projective<G> = FixedBase::mul;
    let _: Projective<G> = table.mul_bigint(integer);
}

implements!([E: PairingEngine] Compressed<E>:
    Copy + Debug + Eq + From<PairingOutput<E>> + CanonicalSerialize + CanonicalDeserialize
);
implements!([E: PairingEngine + Hash] Compressed<E>: Hash);
implements!([E: PairingEngine] PairingOutput<E>: From<Compressed<E>>);
implements!([] gt::Error: Auto + Copy + Eq + Error);
implements!([] SerializationError: From<gt::Error>);

fn target_group<E: PairingEngine>() {
    let _: fn(PairingOutput<E>) -> Compressed<E> = Compressed;
    let _: fn(&PairingOutput<E>) -> Result<Vec<u8>, gt::Error> = gt::compress::<E>;
    let _: fn(&[u8]) -> Result<PairingOutput<E>, gt::Error> = gt::decompress::<E>;
    let _: fn(&PairingOutput<E>, &E::ScalarField) -> PairingOutput<E> = gt::pow::<E>;
    let _: fn(&PairingOutput<E>) -> bool = gt::is_member::<E>;
    let _: usize = const { gt::compressed_size::<E>() };
    use gt::Error::{Length, Malformed, NotInGt};
    let _ = [Length { expected: 0usize, found: 0usize }, Malformed, NotInGt];
}

implements!([H: XmdHash] H: Digest + BlockSizeUser);
implements!([H: Digest + BlockSizeUser] H: XmdHash);
implements!([F: Field, H: XmdHash + Clone + Debug, const BITS: usize] FieldHasher<H, BITS>:
    Clone + Debug + HashToField<F>
);
implements!([F: Field, H: XmdHash, const BITS: usize] FieldHasher<H, BITS>: HashToField<F>);
implements!([] FieldHasher<hashing::Sha256, 128>: Auto);
implements!([G: Group] Hasher<G>: HashToCurve<Projective<G>>);
implements!([] Map: Auto + Copy + Debug + Eq + Hash);
implements!([] hashing::Error: Auto + Copy + Eq + Error);
implements!([] HashToCurveError: From<hashing::Error>);

fn hashes<E: PairingEngine, G: Group, H: XmdHash, F: Field, const BITS: usize, const N: usize>() {
    type Hashed<T> = Result<T, hashing::Error>;
    let _: fn(&[u8], &[u8], usize) -> Hashed<Vec<u8>> = hashing::expand_message_xmd::<H>;
    let _: fn(&[u8], &[u8]) -> Hashed<E::G1Affine> = hashing::hash_to_g1::<E>;
    let _: fn(&[u8], &[u8]) -> Hashed<E::G2Affine> = hashing::hash_to_g2::<E>;
    let _: fn(&[u8], &[u8]) -> Hashed<E::ScalarField> = hashing::hash_to_scalar::<E>;
    let _: fn(&[u8]) -> Hashed<FieldHasher<H, BITS>> = FieldHasher::try_new;
    let _: fn(&FieldHasher<H, BITS>, &[u8]) -> Hashed<[F; N]> = FieldHasher::hash::<F, N>;
    let _: fn(&[u8]) -> Hashed<Hasher<G>> = Hasher::new;
    let _: fn(&[u8], Map) -> Hashed<Hasher<G>> = Hasher::with_map;
    let _: fn(&[u8], Map) -> Hashed<Hasher<G>> = Hasher::with_hash::<H>;
    let _: fn(Map) -> Hashed<String> = Hasher::<G>::suite_id;
    let _: fn(&Hasher<G>, &[u8]) -> Affine<G> = Hasher::hash;
    let _: fn() -> Map = Map::default_for::<G>;
    let _: fn(Map) -> bool = Map::is_defined_on::<G>;
    let _ = [Map::SwiftEc, Map::Koshelev, Map::Svdw, Map::Elligator2, Map::FouqueTibouchi];
    let _ = [
        hashing::Error::EmptyDomain,
        hashing::Error::OutputTooLong { requested: 0usize, limit: 0usize },
        hashing::Error::WeakHash { bits: 0usize, required: 0usize },
        hashing::Error::UnsupportedMap(Map::Svdw),
    ];
    same::<hashing::Sha256, sha2::Sha256>();
    same::<hashing::Sha384, sha2::Sha384>();
    same::<hashing::Sha512, sha2::Sha512>();
}

fn secrets<E: PairingEngine, G: Group, T: MontConfig<N>, const N: usize>() {
    type Prime<T, const N: usize> = Fp<MontBackend<T, N>, N>;
    let _: fn(&Affine<G>, &G::ScalarField) -> Affine<G> = secret::mul_ct::<G>;
    let _: fn(&PairingOutput<E>, &E::ScalarField) -> PairingOutput<E> = secret::pow_ct::<E>;
    let _: fn(&Prime<T, N>) -> Prime<T, N> = secret::invert_ct::<T, N>;
}

implements!([E: PairingEngine] Accumulator<E>:
    Clone + Debug + Default + Extend<Equation<E>> + FromIterator<Equation<E>>
);
implements!([E: Pairing] Equation<E>: Clone + Debug + Default);
implements!([] Rejection: Auto + Copy + Eq + Error);

fn accumulators<E: PairingEngine>(batch: &Accumulator<E>, rng: &mut (impl RngCore + CryptoRng)) {
    let _: fn() -> Accumulator<E> = Accumulator::new;
    let _: fn(&mut Accumulator<E>, Equation<E>) -> usize = Accumulator::push;
    let _: fn(&Accumulator<E>) -> usize = Accumulator::len;
    let _: fn(&Accumulator<E>) -> bool = Accumulator::is_empty;
    let _: Result<(), Rejection> = batch.verify(rng);
    let _: Result<Vec<usize>, Rejection> = batch.false_equations(rng);
    let _ = [Rejection::EmptyBatch, Rejection::EmptyEquation(0usize), Rejection::FalseEquation];
}

fn equations<E: Pairing>(
    (p, q): (impl Into<E::G1Affine>, impl Into<E::G2Prepared>),
    (k, r, s): (E::ScalarField, impl Into<E::G1Affine>, impl Into<E::G2Prepared>),
) -> Equation<E> {
    let _: fn(Equation<E>, PairingOutput<E>) -> Equation<E> = Equation::equals;
    Equation::<E>::new().pair(p, q).scaled_pair(k, r, s)
}
