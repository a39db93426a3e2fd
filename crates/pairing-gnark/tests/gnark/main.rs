//! Tests against what gnark wrote. `checks/gnark` made the files in `tests/files`, and the module
//! `live` runs it afresh.

mod command;
mod groth16;
mod kzg;
mod live;
mod refusals;
mod srs;
mod values;
mod versions;

use ark_ec::AffineRepr;
use ark_ff::UniformRand;
use ark_std::rand::{SeedableRng, rngs::StdRng};
use pairing_core::{Affine, Group};
use pairing_gnark::kzg::{Srs, SrsReader};
use pairing_gnark::{Gnark, GnarkEngine};
use serde_json::Value;
use std::marker::PhantomData;
use std::path::PathBuf;

/// Makes each function of [`Files`] a test on the committed files of both curves.
macro_rules! on_both_curves {
    ($($test:ident),* $(,)?) => {
        mod on_both_curves {$(
            #[test]
            fn $test() {
                super::$test(&crate::Files::<bw6_761::BW6_761>::committed());
                super::$test(&crate::Files::<bls12_377::Bls12_377>::committed());
            }
        )*}

        #[allow(dead_code, reason = "`live` repeats only the tests that depend on gnark")]
        pub fn all<E: pairing_gnark::GnarkEngine>(files: &crate::Files<E>) {
            $($test(files);)*
        }
    };
}
use on_both_curves;

/// A folder that gnark wrote for one curve.
struct Files<E> {
    folder: PathBuf,
    answers: Value,
    curve: PhantomData<E>,
}

impl<E: GnarkEngine> Files<E> {
    fn curve() -> String {
        E::NAME.to_lowercase()
    }

    fn committed() -> Self {
        Self::new([env!("CARGO_MANIFEST_DIR"), "tests", "files", &Self::curve()].iter().collect())
    }

    fn new(folder: PathBuf) -> Self {
        let answers = std::fs::read(folder.join("answers.json")).unwrap();
        Self { folder, answers: serde_json::from_slice(&answers).unwrap(), curve: PhantomData }
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.folder.join(name)).unwrap()
    }

    fn read<T: Gnark>(&self, name: &str) -> T {
        T::from_gnark(&self.bytes(name)).unwrap()
    }

    fn srs(&self, name: &str) -> Srs<E> {
        SrsReader::new().load(self.folder.join(name)).unwrap()
    }
}

fn unhex(text: &Value) -> Vec<u8> {
    hex::decode(text.as_str().unwrap()).unwrap()
}

fn decoded<T: Gnark>(text: &Value) -> T {
    T::from_gnark(&unhex(text)).unwrap()
}

fn rng() -> StdRng {
    StdRng::seed_from_u64(16)
}

/// A point of the curve that is outside the subgroup.
fn outsider<G: Group>() -> Affine<G> {
    let mut rng = rng();
    let draw = || Affine::<G>::get_point_from_x_unchecked(G::BaseField::rand(&mut rng), true);
    let point = std::iter::repeat_with(draw).flatten().next().unwrap();
    assert!(
        !point
            .mul_bigint(<G::ScalarField as ark_ff::Field>::characteristic())
            .eq(&Affine::<G>::zero())
    );
    point
}

#[track_caller]
fn assert_says<T>(result: Result<T, pairing_gnark::Error>, parts: &[&str]) {
    let message = result.err().expect("an error").to_string();
    assert!(parts.iter().all(|part| message.contains(part)), "{message:?} lacks one of {parts:?}");
}
