//! Sound, cut and damaged keys.

use crate::circuits::Mixed;
use crate::{bytes, fault, key_of};
use ark_ec::{AffineRepr, CurveGroup};
use ark_poly::univariate::DensePolynomial;
use ark_poly_commit::kzg10::KZG10;
use ark_serialize::{CanonicalSerialize, Compress};
use bls12_377::{Bls12_377, Fq, Fq2, Fr, G1Affine, G2Affine};
use pairing_groth16::{Error, Fault, ProvingKey, read_kzg_parameters, read_proving_key};
use pairing_suite::{back_ends::on_native_back_ends, seeded_rng};
use std::io::{self, Read};

fn read(file: &[u8], compress: Compress) -> Result<ProvingKey<Bls12_377>, Error> {
    read_proving_key(file, compress)
}

fn outside(point: G1Affine) -> G1Affine {
    (point + G1Affine::new_unchecked(Fq::from(0), Fq::from(1))).into_affine()
}

#[test]
fn a_key_reads_back_and_takes_no_byte_more() {
    let key = key_of(Mixed::new(70));
    for compress in [Compress::Yes, Compress::No] {
        let file = [bytes(&key, compress), b"next".to_vec()].concat();
        on_native_back_ends(|_| {
            // In two pieces, as a socket may give it.
            let mut reader = file[..1001].chain(&file[1001..]);
            assert!(read_proving_key(&mut reader, compress).unwrap() == key);
            assert_eq!(io::read_to_string(reader).unwrap(), "next");
        });
    }
}

#[test]
fn a_cut_names_its_list_and_index() {
    let key = key_of(Mixed::new(4));
    let file = bytes(&key, Compress::Yes);
    let (a_query, end) = (key.vk.compressed_size() + 2 * 48, file.len());
    for (length, place) in [
        (0, "vk.alpha_g1"),
        (48 + 96, "vk.gamma_g2"),
        (a_query + 7, "a_query"),
        (a_query + 8, "a_query[0]"),
        (a_query + 8 + 3 * 48 + 47, "a_query[3]"),
        (end - 1, "l_query[3]"),
    ] {
        assert_eq!(fault(read(&file[..length], Compress::Yes)), format!("{place} Cut"));
    }
    let error = read(&file[..end - 1], Compress::Yes).unwrap_err();
    assert_eq!(error.to_string(), "l_query[3]: the input is cut short here");

    let mut endless = file.clone();
    endless[end - 4 * 48 - 8..][..8].fill(0xff);
    assert_eq!(fault(read(&endless, Compress::Yes)), "l_query[4] Cut");

    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk failed"))
        }
    }
    let error =
        read_proving_key::<Bls12_377>(file[..end - 50].chain(Broken), Compress::Yes).unwrap_err();
    assert_eq!(error.to_string(), "l_query[2]: the disk failed");
}

#[test]
fn damage_names_its_list_and_index() {
    let mut sound = key_of(Mixed::new(4));
    // Past one block of the reader, and long enough for the batch check.
    sound.h_query = sound.h_query.repeat(600);
    let after = |compress, damage: &dyn Fn(&mut ProvingKey<Bls12_377>)| {
        let mut key = sound.clone();
        damage(&mut key);
        fault(read(&bytes(&key, compress), compress))
    };
    let two_points = |key: &mut ProvingKey<Bls12_377>| {
        [4100, 4150].into_iter().for_each(|i| key.h_query[i] = outside(key.h_query[i]));
    };
    assert_eq!(after(Compress::No, &two_points), "h_query[4100] OutsideSubgroup");
    assert_eq!(
        after(Compress::No, &|key| key.h_query[4199].x += Fq::from(1)),
        "h_query[4199] NotAPoint"
    );
    assert_eq!(
        after(Compress::Yes, &|key| key.delta_g1 = outside(key.delta_g1)),
        "delta_g1 OutsideSubgroup"
    );

    let on_twist = |x: u8| G2Affine::get_point_from_x_unchecked(Fq2::from(x), true);
    let stray = (1..).find_map(on_twist).unwrap();
    assert_eq!(
        after(Compress::Yes, &|key| key.b_g2_query[5] = stray),
        "b_g2_query[5] OutsideSubgroup"
    );
    let no_point = Fq2::from((1..).find(|&x| on_twist(x).is_none()).unwrap());
    let no_point = G2Affine::new_unchecked(no_point, G2Affine::generator().y);
    assert_eq!(
        after(Compress::Yes, &|key| key.b_g2_query[2] = no_point),
        "b_g2_query[2] NotAPoint"
    );

    let mut file = bytes(&sound, Compress::No);
    let entry = file.len() - sound.l_query.uncompressed_size() - 96;
    file[entry..][..48].fill(0xff);
    assert_eq!(fault(read(&file, Compress::No)), "h_query[4199] NotAPoint");
    for (written, taken) in [(Compress::Yes, Compress::No), (Compress::No, Compress::Yes)] {
        let error = read(&bytes(&sound, written), taken).unwrap_err().to_string();
        assert!(
            error.starts_with("vk.") && error.ends_with("another curve or compression"),
            "{error}"
        );
    }
}

/// The tests of `pairing-gnark` give these readers gnark's own files.
#[test]
fn a_foreign_file_is_named() {
    for (start, it_is) in [
        (&b"zkey\x01\0\0\0\x0a\0\0\0"[..], "a .zkey file of snarkjs"),
        (b"ptau\x01\0\0\0\x07\0\0\0", "a .ptau file of snarkjs"),
        (b"\xef\xbe\xad\xde\0\0\0\0", "a memory dump of a proving key of gnark"),
    ] {
        let expected = format!("the input looks like {it_is}, and arkworks' format is needed");
        for file in [start.to_vec(), [start, &[1; 1000]].concat()] {
            assert_eq!(read(&file, Compress::Yes).unwrap_err().to_string(), expected);
            let parameters = read_kzg_parameters::<Bls12_377>(&file[..], Compress::No);
            assert_eq!(parameters.unwrap_err().to_string(), expected);
        }
    }
}

#[test]
fn kzg_parameters_read_back_or_name_their_fault() {
    type Kzg = KZG10<Bls12_377, DensePolynomial<Fr>>;
    let read = |file: &[u8], compress| read_kzg_parameters::<Bls12_377>(file, compress);
    let sound = Kzg::setup(9, true, &mut seeded_rng()).unwrap();
    for compress in [Compress::Yes, Compress::No] {
        let file = bytes(&sound, compress);
        let parameters = read(&file, compress).unwrap();
        assert_eq!(parameters, sound);
        assert_eq!(
            (&parameters.prepared_h, &parameters.prepared_beta_h),
            (&sound.prepared_h, &sound.prepared_beta_h)
        );
        assert_eq!(fault(read(&file[..file.len() - 1], compress)), "neg_powers_of_h[9] Cut");
    }
    let mut damaged = sound.clone();
    damaged.powers_of_gamma_g.insert(4, outside(sound.powers_of_gamma_g[&4]));
    assert_eq!(
        fault(read(&bytes(&damaged, Compress::Yes), Compress::Yes)),
        "powers_of_gamma_g[4] OutsideSubgroup"
    );

    let mut untouched = sound.clone();
    untouched.beta_h = sound.h;
    let refusal = read(&bytes(&untouched, Compress::No), Compress::No).unwrap_err();
    assert!(refusal.to_string().contains("its h and beta_h are equal"), "{refusal}");

    let mut file = bytes(&sound, Compress::Yes);
    file[sound.powers_of_g.compressed_size() + 8 + 2 * (8 + 48)] = 1;
    let Err(Error::Read { place, fault: Fault::Misplaced }) = read(&file, Compress::Yes) else {
        panic!("a repeated power was not refused")
    };
    assert_eq!((place.field, place.index), ("powers_of_gamma_g", Some(2)));
}
