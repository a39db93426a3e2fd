//! Calls from a host program that has changed the floating-point mode. The code is the same on
//! every curve, so one runs these. `checks/known-answers` also makes its plans in such a mode.

use super::back_ends::on_native_back_ends;
use super::samples::{G1, G2, known_points};
use super::textbook::generator_times;
use super::{panic_message, vectors};
use ark_ec::pairing::Pairing;
use ark_ec::{AffineRepr, ScalarMul, VariableBaseMSM};
use ark_ff::{CyclotomicMultSubgroup, FftField, Field, Zero};
use ark_serialize::{CanonicalSerialize, Compress, Validate};
use host_float_mode::{MODES, call_in, replace};
use pairing_core::batch::{PreparedBases, deserialize_points};
use pairing_core::fft::Domain;
use pairing_core::internal::Curve;
use pairing_core::testing::arch::state::forced::{self, Mode};
use pairing_core::{Backend, Engine, G1Config, Projective};

/// Runs `test` in each mode, in a pool of two threads that have inherited it.
fn in_each_mode(back_end: Mode, test: &(dyn Fn() + Sync)) {
    for mode in MODES {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(2).start_handler(move |_| {
            forced::force(Some(back_end));
            replace(mode);
        });
        let pool = pool.build().expect("threads can start");
        pool.install(|| call_in(mode, &mut || test()));
        assert_eq!(pool.broadcast(|_| replace(mode)), [mode; 2], "{back_end:?}");
    }
}

pub fn results_are_right_in_every_mode<C: Curve<TargetField: CyclotomicMultSubgroup>>() {
    const PAIRS: usize = 13;
    let case = &vectors::read(C::NAME, "vectors")["pairings"][1];
    let (p, q): (G1<C>, G2<C>) = (vectors::point(&case["p"]), vectors::point(&case["q"]));
    let product = vectors::element::<C::TargetField>(&case["e"]).pow([PAIRS as u64]);
    let (points, scalars) = known_points::<G1Config<C>>(24);
    let sum = generator_times::<G1Config<C>>(scalars.iter().map(Field::square).sum()).into_group();
    let mut bytes = Vec::new();
    points.serialize_compressed(&mut bytes).expect("a vector takes any bytes");
    // These are the values of x, whose square has no quotient by x^n - 1.
    let root = C::Fr::get_root_of_unity(1 << 12).expect("a long domain");
    let x: Vec<_> = (0..1 << 12).map(|i| root.pow([i])).collect();

    let test = || {
        assert_eq!(Engine::<C>::multi_pairing([p; PAIRS], [q; PAIRS]).0, product);
        assert_eq!(Projective::msm(&points, &scalars), Ok(sum));
        assert_eq!(PreparedBases::new(&points, 0).msm(&scalars), Ok(sum));
        assert_eq!(G1::<C>::generator().into_group().batch_mul(&scalars), points);
        let decoded = deserialize_points::<G1Config<C>>(&bytes[..], Compress::Yes, Validate::Yes);
        assert_eq!(decoded.expect("the points are valid"), points);
        let coset =
            Domain::new(x.len()).and_then(|domain| domain.with_shift(C::Fr::GENERATOR)).unwrap();
        assert!(coset.quotient(&x, &x, &|_| ()).unwrap().iter().all(Zero::is_zero));
    };
    // Portable code is slow, and shares all that is not a 64-bit kernel with the assembly.
    on_native_back_ends(|back_end| {
        if back_end != Mode::Native(Backend::Portable) {
            in_each_mode(back_end, &test);
        }
    });
}

pub fn a_panic_gives_the_mode_back<C: Curve>() {
    let ones = [C::Fr::ONE; 64];
    let domain = Domain::new(ones.len()).unwrap();
    let stop = || drop(domain.numerator(&ones, &ones, &|_| panic!("the callback stops")));
    on_native_back_ends(|back_end| {
        in_each_mode(back_end, &|| assert_eq!(panic_message(&stop), "the callback stops"));
    });
}
