//! Groth16 and KZG on every curve, and the FFT limits that `docs/proof-systems.md` gives.

use crate::{folder, rng};
use ark_ec::pairing::Pairing;
use ark_poly::{EvaluationDomain, GeneralEvaluationDomain};
use pairing_snarks::{demos, groth16::largest_domain};

fn assert_fft_limit<E: Pairing>(limit: usize) {
    let size = |points| GeneralEvaluationDomain::<E::ScalarField>::new(points).map(|d| d.size());
    assert_eq!((size(limit), size(limit + 1)), (Some(limit), None));
    assert_eq!(largest_domain::<E::ScalarField>(), limit as u128);
}

macro_rules! curves {
    ($($curve:ident::$engine:ident, $limit:expr;)*) => {$(
        mod $curve {
            use super::*;
            type E = ::$curve::$engine;

            #[test]
            fn groth16() {
                demos::groth16::<E>(1, &folder(stringify!($curve)), &mut rng()).unwrap();
            }

            #[test]
            fn kzg() {
                demos::kzg::<E>(100, &mut rng()).unwrap();
            }

            #[test]
            fn fft_limit() {
                assert_fft_limit::<E>($limit);
            }
        }
    )*};
}

curves! {
    afg16_766::Afg16_766, 13usize.pow(8) << 16;
    bls24_509::Bls24_509, 7usize.pow(4) << 13;
    bls24_509_snark::Bls24_509Snark, 1 << 39;
    bw13_310::Bw13_310, 1936;
    bw6_761::BW6_761, 1 << 46;
    kss18_638::Kss18_638, 1 << 42;
    sg18_638::Sg18_638, 1 << 48;
}

#[test]
fn a_circuit_past_the_limit_is_an_error_that_names_it() {
    let result = demos::groth16::<::bw13_310::Bw13_310>(8, &folder("too-large"), &mut rng());
    assert!(result.unwrap_err().to_string().contains("end at 1936 points"));
}
