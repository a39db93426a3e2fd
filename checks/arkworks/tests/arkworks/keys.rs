//! Whole Groth16 keys: in sponges, in the bytes of arkworks 0.3, and on each engine.

use crate::{bytes, convert};
use ark_bw6_761 as theirs;
use ark_crypto_primitives::sponge::Absorb;
use ark_ec::pairing::Pairing;
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ec::{AffineRepr, CurveGroup};
use ark_groth16::{ProvingKey, VerifyingKey};
use ark_serialize::{CanonicalDeserialize, Validate};
use bw6_761::{BW6_761, StockEngine, deserialize_lenient};

/// The identity, and points with each sign.
fn points<A: AffineRepr>() -> Vec<A> {
    let g = A::generator();
    vec![A::zero(), g, -g, (g + g).into_affine()]
}

fn key() -> ProvingKey<theirs::BW6_761> {
    let (p, q) = (points::<theirs::G1Affine>(), points::<theirs::G2Affine>());
    let (alpha_g1, beta_g2, gamma_g2, delta_g2) = (p[3], q[1], q[2], q[3]);
    ProvingKey {
        vk: VerifyingKey { alpha_g1, beta_g2, gamma_g2, delta_g2, gamma_abc_g1: p.clone() },
        beta_g1: p[1],
        delta_g1: p[2],
        a_query: p.clone(),
        b_g1_query: p.clone(),
        b_g2_query: q,
        h_query: p.clone(),
        l_query: p,
    }
}

#[test]
fn a_key_is_absorbed_as_in_arkworks() {
    let theirs = key().vk;
    let ours: VerifyingKey<BW6_761> = convert(&theirs);
    assert_eq!(ours.to_sponge_bytes_as_vec(), theirs.to_sponge_bytes_as_vec());
    assert_eq!(
        bytes(&ours.to_sponge_field_elements_as_vec::<bw6_761::Fq>()),
        bytes(&theirs.to_sponge_field_elements_as_vec::<theirs::Fq>())
    );
}

/// Arkworks 0.3 set no sign flag, and wrote the identity as (0, 1) with its flag.
fn old_bytes(key: &ProvingKey<theirs::BW6_761>) -> Vec<u8> {
    fn point<P: SWCurveConfig>(point: &Affine<P>) -> Vec<u8> {
        let mut old = bytes(&point.xy().unwrap_or((0u8.into(), 1u8.into())));
        old[191] |= if point.is_zero() { 0x40 } else { 0 };
        old
    }
    fn list<P: SWCurveConfig>(points: &[Affine<P>]) -> Vec<u8> {
        bytes(&points.len()).into_iter().chain(points.iter().flat_map(point)).collect()
    }
    let vk = &key.vk;
    let mut all = vec![point(&vk.alpha_g1)];
    all.extend([vk.beta_g2, vk.gamma_g2, vk.delta_g2].iter().map(point));
    all.extend([list(&vk.gamma_abc_g1), point(&key.beta_g1), point(&key.delta_g1)]);
    all.extend([list(&key.a_query), list(&key.b_g1_query), list(&key.b_g2_query)]);
    all.extend([list(&key.h_query), list(&key.l_query)]);
    all.concat()
}

#[test]
fn a_key_of_arkworks_0_3_is_read_leniently() {
    let (old, new) = (old_bytes(&key()), bytes(&key()));
    assert_eq!(ProvingKey::deserialize_uncompressed(&old[..]).unwrap(), key());
    assert!(ProvingKey::<BW6_761>::deserialize_uncompressed(&old[..]).is_err());
    for file in [&old, &new] {
        let ours: ProvingKey<BW6_761> = deserialize_lenient(&file[..], Validate::Yes).unwrap();
        let stock: ProvingKey<StockEngine> = deserialize_lenient(&file[..], Validate::No).unwrap();
        assert_eq!([bytes(&ours), bytes(&stock)], [new.clone(), new.clone()]);
    }
    assert!(
        deserialize_lenient::<ProvingKey<BW6_761>>(&old[..old.len() - 1], Validate::No).is_err()
    );
}

#[test]
fn the_stock_engine_meets_bounds_on_stock_points() {
    fn pair<P: SWCurveConfig, Q: SWCurveConfig, E>() -> Vec<u8>
    where
        E: Pairing<G1Affine = Affine<P>, G2Affine = Affine<Q>>,
        E::G1Prepared: From<Affine<P>>,
        E::G2Prepared: From<Affine<Q>>,
    {
        bytes(&E::multi_pairing([P::GENERATOR; 2], [Q::GENERATOR; 2]))
    }
    assert_eq!(pair::<_, _, StockEngine>(), pair::<_, _, theirs::BW6_761>());
}
