//! `prime_field!` on one to four limbs, where a result may come back in registers.

use ark_ff::PrimeField;
use num_bigint::BigUint;
use pairing_core::{Backend, set_backend};

/// Each modulus is 3 modulo 4. Its generator is only a non-square, which is all that roots need.
macro_rules! field {
    ($field:ident, $config:ident, $bits:literal, $p:literal, $generator:literal, $root:literal) => {
        pairing_core::prime_field! {
            /// The largest such prime of this length.
            $field, $config, bits = $bits, modulus = $p, generator = $generator, two_adic_root = $root,
        }
    };
}

field!(F31, Config31, 31, "2147483647", "3", "2147483646");
field!(F64, Config64, 64, "18446744073709551427", "2", "18446744073709551426");
field!(F65, Config65, 65, "36893488147419103183", "3", "36893488147419103182");
field!(
    F128,
    Config128,
    128,
    "340282366920938463463374607431768211283",
    "2",
    "340282366920938463463374607431768211282"
);
field!(
    F190,
    Config190,
    190,
    "1569275433846670190958947355801916604025588861116008628191",
    "3",
    "1569275433846670190958947355801916604025588861116008628190"
);
field!(
    F256,
    Config256,
    256,
    "115792089237316195423570985008687907853269984665640564039457584007913129639747",
    "2",
    "115792089237316195423570985008687907853269984665640564039457584007913129639746"
);

#[test]
fn short_moduli_agree_with_integers() {
    fn test<F: PrimeField>() {
        let (p, mut rng): (BigUint, _) = (F::MODULUS.into(), ark_std::test_rng());
        let mut values = vec![F::ZERO, F::ONE, F::NEG_ONE];
        values.extend((0..12).map(|_| F::rand(&mut rng)));
        for &a in &values {
            for &b in &values {
                let (x, y): (BigUint, BigUint) = (a.into(), b.into());
                let dot = F::sum_of_products(&[a, b, a], &[a, b, b]);
                let got = [a + b, a - b, -a, a.double(), a * b, a.square(), dot];
                let dot = &x * &x + &y * &y + &x * &y;
                let expected = [&x + &y, &x + &p - &y, &p - &x, &x + &x, &x * &y, &x * &x, dot];
                assert_eq!(got.map(Into::<BigUint>::into), expected.map(|n| n % &p));
            }
            assert_eq!(a.inverse().map(Into::into), Into::<BigUint>::into(a).modinv(&p));
            assert!(a.square().sqrt().is_some_and(|root| root == a || root == -a));
        }
    }
    for backend in Backend::available() {
        set_backend(backend).expect("the back end is available");
        test::<F31>();
        test::<F64>();
        test::<F65>();
        test::<F128>();
        test::<F190>();
        test::<F256>();
    }
}
