//! bls12-381 beside blst, by turns and on the same inputs. It prints a table in Markdown.

use ark_ec::{VariableBaseMSM, pairing::Pairing};
use ark_ff::{BigInteger, PrimeField};
use ark_serialize::{CanonicalSerialize, Valid};
use bls12_381::{Backend, Bls12_381, Fr, G1Projective, G2Projective, hashing, secret, set_backend};
use blst::{MultiPoint, blst_fp12, blst_p1_affine, blst_p2_affine, min_pk, min_sig};
use pairing_benches::operations::{points, random};
use std::hint::black_box;
use std::time::{Duration, Instant};

const TAG: &[u8] = b"BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_NUL_";

fn bytes(point: &impl CanonicalSerialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    point.serialize_uncompressed(&mut bytes).expect("a vector takes any bytes");
    bytes
}

fn back_ends() -> Vec<Backend> {
    Backend::available().skip(usize::from(Backend::available().count() > 1)).collect()
}

fn seconds<R>(work: impl Fn() -> R) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64()
}

/// Blst's least time, and ours on each back end with its speed over blst.
fn row<A, B>(name: &str, ours: impl Fn() -> A, theirs: impl Fn() -> B) {
    let (back_ends, start, mut rounds) = (back_ends(), Instant::now(), 0);
    let (mut own, mut peer) = (vec![f64::MAX; back_ends.len()], f64::MAX);
    while rounds < 8 || start.elapsed() < Duration::from_secs(3) {
        for (least, &backend) in own.iter_mut().zip(&back_ends) {
            set_backend(backend).expect("it is available");
            *least = least.min(seconds(&ours));
        }
        (peer, rounds) = (peer.min(seconds(&theirs)), rounds + 1);
    }
    let cell =
        |&time: &f64| format!("{:.3} ({:.2}×)", 1e3 * time, (100.0 * peer / time).floor() / 100.0);
    println!(
        "| {name} | {:.3} | {} |",
        1e3 * peer,
        own.iter().map(cell).collect::<Vec<_>>().join(" | ")
    );
}

fn main() {
    pairing_core::use_lanes_at_once();
    let (p, q, scalars) =
        (points::<G1Projective>(1 << 16), points::<G2Projective>(8), random::<Fr>(1 << 16));
    let in_g1 = |point| min_pk::PublicKey::from_bytes(&bytes(point)).expect("a point of G1");
    let in_g2 = |point| min_sig::PublicKey::from_bytes(&bytes(point)).expect("a point of G2");
    let their_p: Vec<blst_p1_affine> = p.iter().map(|point| in_g1(point).into()).collect();
    let their_q: Vec<blst_p2_affine> = q.iter().map(|point| in_g2(point).into()).collect();
    let their_scalars: Vec<_> =
        scalars.iter().flat_map(|k| k.into_bigint().to_bytes_le()).collect();
    let key = min_pk::SecretKey::from_bytes(&scalars[0].into_bigint().to_bytes_be())
        .expect("it is not zero");

    let names: Vec<_> = back_ends().iter().map(Backend::to_string).collect();
    println!(
        "| Milliseconds | blst | {} |\n| --- | ---: |{}",
        names.join(" | "),
        " ---: |".repeat(names.len())
    );
    row(
        "Pairing",
        || Bls12_381::pairing(p[0], q[0]),
        || blst_fp12::miller_loop(&their_q[0], &their_p[0]).final_exp(),
    );
    row(
        "Product of 8",
        || Bls12_381::multi_pairing(&p[..8], &q),
        || blst_fp12::miller_loop_n(&their_q, &their_p[..8]).final_exp(),
    );
    row("G1 MSM, 2^16", || G1Projective::msm(&p, &scalars), || their_p.mult(&their_scalars, 255));
    let (public, other) = (in_g1(&p[0]), in_g2(&q[0]));
    row("G1 membership", || p[0].check(), || public.validate());
    row("G2 membership", || q[0].check(), || other.validate());
    let sign = || {
        hashing::hash_to_g2::<Bls12_381>(TAG, b"abc")
            .map(|point| secret::mul_ct(&point, &scalars[0]))
    };
    row("Signing in G2", sign, || key.sign(b"abc", TAG, &[]));
}
