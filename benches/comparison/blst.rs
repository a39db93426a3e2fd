//! bls12-381 beside blst, on the same inputs.

use ark_ec::{VariableBaseMSM, pairing::Pairing};
use ark_ff::{BigInteger, PrimeField};
use ark_serialize::{CanonicalSerialize, Valid};
use bls12_381::{Bls12_381, Fr, G1Projective, G2Projective, hashing, secret};
use blst::{MultiPoint, blst_fp12, blst_p1_affine, blst_p2_affine, min_pk, min_sig};
use pairing_benches::operations::{points, random};
use pairing_benches::{Bench, Implementation, Result};
use std::{process::ExitCode, time::Duration};

const TAG: &[u8] = b"BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_NUL_";

fn bytes(point: &impl CanonicalSerialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    point.serialize_uncompressed(&mut bytes).expect("a vector takes any bytes");
    bytes
}

fn both<A, B>(
    bench: &mut Bench,
    operation: &str,
    ours: impl Fn() -> A,
    theirs: impl Fn() -> B,
) -> Result<()> {
    bench.time(operation, |_| ours())?;
    bench.with(Implementation::Blst, |bench| bench.time(operation, |_| theirs()))
}

fn main() -> ExitCode {
    Bench::main(compare)
}

fn compare(bench: &mut Bench) -> Result<()> {
    bench.set_subject("blst");
    bench.patience = Duration::from_millis(200);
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

    both(
        bench,
        "pairing",
        || Bls12_381::pairing(p[0], q[0]),
        || blst_fp12::miller_loop(&their_q[0], &their_p[0]).final_exp(),
    )?;
    both(
        bench,
        "multi8",
        || Bls12_381::multi_pairing(&p[..8], &q),
        || blst_fp12::miller_loop_n(&their_q, &their_p[..8]).final_exp(),
    )?;
    both(
        bench,
        "g1_msm16",
        || G1Projective::msm(&p, &scalars),
        || their_p.mult(&their_scalars, 255),
    )?;
    let (public, other) = (in_g1(&p[0]), in_g2(&q[0]));
    both(bench, "g1_member", || p[0].check(), || public.validate())?;
    both(bench, "g2_member", || q[0].check(), || other.validate())?;
    let sign = || {
        hashing::hash_to_g2::<Bls12_381>(TAG, b"abc")
            .map(|point| secret::mul_ct(&point, &scalars[0]))
    };
    both(bench, "g2_sign", sign, || key.sign(b"abc", TAG, &[]))
}
