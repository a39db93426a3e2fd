//! The crate `pairing-gnark`, as 20cc3e5 has it.

use crate::{Auto, same};
use ark_ec::pairing::PairingOutput;
use ark_poly_commit::kzg10::UniversalParams;
use ark_serialize::Compress;
use ark_std::rand::{CryptoRng, RngCore};
use curves::{bls12_377::Bls12_377, bw6_761::BW6_761};
use pairing_core::PairingEngine;
use pairing_gnark::groth16::{self, Proof, PublicWitness, VerifyingKey};
use pairing_gnark::kzg::{self, Basis, BatchOpeningProof, Format, OpeningProof, Srs, SrsReader};
use pairing_gnark::{Error, Fault, Gnark, GnarkEngine, Place};
use sha2::Digest;
use std::fmt::{Debug, Display};
use std::io::{self, Read, Write};
use std::path::Path;

type Made<T> = Result<T, Error>;

implements!([] Bls12_377: GnarkEngine);
implements!([] BW6_761: GnarkEngine);
implements!([E: GnarkEngine] E: PairingEngine);
implements!([] Vec<curves::bls12_377::Fr>: Gnark);
implements!([] Vec<curves::bw6_761::Fr>: Gnark);
implements!([] (VerifyingKey<BW6_761>, Proof<BW6_761>, Srs<BW6_761>): Send + Sync + 'static);
implements!([E: GnarkEngine] VerifyingKey<E>: Clone + Debug + Gnark);
implements!([E: GnarkEngine] Proof<E>: Clone + Debug + Eq + Gnark);
implements!([E: GnarkEngine] PublicWitness<E>: Clone + Debug + Eq + Gnark);
implements!([E: GnarkEngine] kzg::VerifyingKey<E>: Clone + Debug + Eq + Gnark);
implements!([E: GnarkEngine] OpeningProof<E>: Copy + Debug + Eq + Gnark);
implements!([E: GnarkEngine] BatchOpeningProof<E>: Clone + Debug + Eq + Gnark);
implements!([E: GnarkEngine] Srs<E>: Clone + Debug + TryInto<UniversalParams<E>, Error = Error>);
implements!([] SrsReader<'static>: Copy + Default);
implements!([] (Basis, Format, Place): Auto + Copy + Debug + Eq);
implements!([] Place: Display);
implements!([] Fault: Debug + Display + From<io::Error>);
implements!([] Error: std::error::Error + Send + Sync + From<io::Error>);

fn bytes<T: Gnark>(value: &T, mut reader: impl Read, writer: impl Write) {
    let _: [Made<T>; 3] =
        [T::from_gnark(&[0u8][..]), T::read_gnark(&mut reader), T::read_gnark_unchecked(reader)];
    let _: (io::Result<()>, Vec<u8>) =
        (value.write_gnark(writer, Compress::No), value.to_gnark(Compress::No));
}

fn values<E: GnarkEngine>() {
    fn is_gnark<T: Gnark>() {}
    let _ = [is_gnark::<E::G1Affine>, is_gnark::<E::G2Affine>, is_gnark::<E::ScalarField>];
    let _ =
        [is_gnark::<Vec<E::G1Affine>>, is_gnark::<Vec<E::G2Affine>>, is_gnark::<PairingOutput<E>>];
}

fn proofs<E: GnarkEngine, H: Digest>(
    theirs: (&ark_groth16::ProvingKey<E>, &ark_groth16::Proof<E>),
    (files, rng): (&[impl AsRef<[u8]>], &mut (impl RngCore + CryptoRng)),
    PublicWitness(inputs): PublicWitness<E>,
) -> Made<()> {
    let _: VerifyingKey<E> = VerifyingKey::try_from(&theirs.0.vk)?;
    let key: VerifyingKey<E> = VerifyingKey::try_from(theirs.0)?.with_commitment_hash::<H>();
    let proof: Proof<E> = theirs.1.try_into()?;
    let _: (ark_groth16::VerifyingKey<E>, ark_groth16::Proof<E>) =
        ((&key).try_into()?, (&proof).try_into()?);
    let _: (usize, usize, &[E::G1Affine]) =
        (key.input_count(), key.commitment_count(), proof.commitments());
    let _: Vec<Made<Proof<E>>> = Proof::many_from_gnark(files);
    let _: bool = key.verify(&proof, &inputs[..])?;
    same::<groth16::Claim<E>, (Proof<E>, Vec<E::ScalarField>)>();
    key.verify_batch(&[(proof, inputs)][..], rng)
}

fn reference_strings<E: GnarkEngine>(
    (path, reader, mut writer): (impl AsRef<Path>, impl Read, impl Write),
    (progress, rng): (&dyn Fn(f64), &mut (impl RngCore + CryptoRng)),
) -> Made<Srs<E>> {
    let options: SrsReader<'_> =
        SrsReader::new().up_to_degree(0usize).unchecked().with_progress(progress);
    let [srs, _]: [Srs<E>; 2] = [options.load::<E>(path)?, options.read::<E>(reader)?];
    let _: [Made<()>; 2] = [srs.check(rng), srs.check_with_progress(rng, progress)];
    let _: io::Result<()> = srs.write(&mut writer, Format::Compressed);
    let _: io::Result<()> = srs.write_with_progress(writer, Format::Raw, progress);
    let _: (usize, Format) = (srs.degree(), Format::Dump);
    let (Basis::Canonical | Basis::Lagrange) = srs.basis();
    let (points, key): (&[E::G1Affine], &kzg::VerifyingKey<E>) = (srs.points(), srs.key());
    Srs::new(points.to_vec(), key.g1(), key.g2())
}

fn openings<E: GnarkEngine, H: Digest>(
    srs: &Srs<E>,
    (polynomials, x): (&[impl AsRef<[E::ScalarField]>], E::ScalarField),
    (transcript, rng): (&[u8], &mut (impl RngCore + CryptoRng)),
) -> Made<()> {
    let commitment: E::G1Affine = srs.commit(&[x][..])?;
    let OpeningProof { quotient, value } = srs.open(&[x][..], x)?;
    let proof = OpeningProof::<E> { quotient, value };
    let _: BatchOpeningProof<E> =
        srs.open_batch::<H>(polynomials, &[commitment][..], x, transcript)?;
    let batch = BatchOpeningProof::<E> { quotient, values: vec![value] };
    let _: bool = srs.key().verify(commitment, x, &proof)?;
    let _: bool = srs.key().verify_batch::<H>(&[commitment][..], x, &batch, transcript)?;
    same::<kzg::Claim<E>, (E::G1Affine, E::ScalarField, OpeningProof<E>)>();
    srs.key().verify_many(&[(commitment, x, proof)][..], rng)
}

fn names(error: Error, cause: fn() -> io::Error, count: usize) {
    if let Error::Malformed { object, place, fault, looks_like, .. } = error {
        let _: (&'static str, &'static str, Option<usize>, Fault, Option<String>) =
            (object, place.field, place.index, fault, looks_like);
    }
    let _ = [Fault::Cut, Fault::TooLong { length: 0u64, left: 0u64 }, Fault::Surplus, Fault::Flags];
    let _ = [Fault::NotReduced, Fault::NotOnCurve, Fault::OutsideSubgroup, Fault::Inconsistent("")];
    let _ = Fault::Io(cause());
    let _ = [
        Error::Io(cause()),
        Error::InputCount { proof: Some(count), found: count, expected: count },
        Error::CommitmentCount { proof: Some(count), found: count, expected: count },
        Error::HasCommitments,
        Error::EmptyBatch,
        Error::InvalidProofs(vec![count]),
        Error::BatchLengths { commitments: count, others: count },
        Error::Degree { wanted: count, most: count },
        Error::NotCanonical,
        Error::NotPowers { index: Some(count) },
        Error::WrongLines,
        Error::DegenerateKey,
    ];
}
