//! Checks against `num-bigint`.

extern crate std;

use std::{vec, vec::Vec};

use ark_std::rand::Rng;
use ark_std::rand::{SeedableRng, rngs::StdRng};
use num_bigint::BigUint;

use super::{divide, divide_ct, is_square_ct, jacobi};

fn to_limbs<const N: usize>(x: &BigUint) -> [u64; N] {
    let mut digits = x.iter_u64_digits();
    let limbs = core::array::from_fn(|_| digits.next().unwrap_or(0));
    assert_eq!(digits.next(), None);
    limbs
}

fn power_of_two(exponent: u64) -> BigUint {
    BigUint::from(1u8) << exponent
}

fn random_below(p: &BigUint, rng: &mut impl Rng) -> BigUint {
    BigUint::new((0..p.bits() / 32 + 3).map(|_| rng.next_u32()).collect()) % p
}

/// Edge values, values whose top or bottom words meet those of `p` at once or after some steps,
/// and random ones.
fn samples(p: &BigUint, rng: &mut impl Rng) -> Vec<BigUint> {
    let mut samples = vec![BigUint::ZERO, (p + 1u8) / 2u8];
    for small in 1..10u8 {
        samples.extend([small.into(), p * 9u8 - small, p / small, (p / small) | power_of_two(0)]);
    }
    for exponent in (0..p.bits()).filter(|exponent| matches!(exponent % 64, 0 | 1 | 61..)) {
        let power = power_of_two(exponent);
        let noise = random_below(&power, rng);
        samples.extend([&power - 1u8, &power + 1u8, p - &power, p % &power, p >> exponent]);
        samples.extend([p - &noise, p / 3u8 + &noise, noise, power]);
    }
    samples.extend((0..40).map(|_| random_below(p, rng)));
    samples.into_iter().map(|sample| sample % p).collect()
}

/// By Euclid's algorithm, which is far quicker than Euler's criterion and takes any odd modulus.
fn reference_jacobi(a: &BigUint, modulus: &BigUint) -> i8 {
    let (mut a, mut b, mut symbol) = (a.clone(), modulus.clone(), 1);
    while let Some(twos) = a.trailing_zeros() {
        a >>= twos;
        if (twos % 2 == 1 && b.bit(1) != b.bit(2)) != (a.bit(1) && b.bit(1)) {
            symbol = -symbol;
        }
        (a, b) = (b % &a, a);
    }
    if b.bits() == 1 { symbol } else { 0 }
}

fn check_prime<const N: usize>(p: &BigUint) {
    let rng = &mut StdRng::seed_from_u64(1);
    let p_limbs = to_limbs::<N>(p);
    for (i, a) in samples(p, rng).iter().enumerate() {
        let a_limbs = to_limbs(a);
        let edge = [BigUint::ZERO, power_of_two(0), p - 1u8][i % 3].clone();
        for scale in [edge, random_below(p, rng)] {
            let quotient = divide(&to_limbs(&scale), &a_limbs, &p_limbs);
            assert_eq!(divide_ct(&to_limbs(&scale), &a_limbs, &p_limbs), quotient, "{scale} / {a}");
            let quotient = BigUint::from_bytes_le(quotient.map(u64::to_le_bytes).as_flattened());
            if *a == BigUint::ZERO {
                assert_eq!(quotient, BigUint::ZERO);
            } else {
                assert!(quotient < *p, "{scale} / {a}");
                assert_eq!(quotient * a % p, scale, "{scale} / {a}");
            }
        }
        let symbol = reference_jacobi(a, p);
        assert_eq!(jacobi(&a_limbs, &p_limbs), symbol, "({a} / {p})");
        assert_eq!(is_square_ct(&a_limbs, &p_limbs).is_set(), symbol >= 0, "({a} / {p})");
    }
    for _ in 0..4 {
        let a = random_below(p, rng);
        let is_square = a.modpow(&(p >> 1), p).bits() <= 1;
        assert_eq!(jacobi(&to_limbs(&a), &p_limbs) >= 0, is_square, "({a} / {p})");
    }
}

fn check_hex_prime<const N: usize>(hex: &str) {
    check_prime::<N>(&BigUint::parse_bytes(hex.as_bytes(), 16).unwrap());
}

#[test]
fn primes_next_to_powers_of_two() {
    check_prime::<1>(&BigUint::from(3u8));
    check_prime::<1>(&(power_of_two(64) - 59u8));
    check_prime::<2>(&(power_of_two(64) + 13u8));
    check_prime::<5>(&(power_of_two(256) + 297u16));
    check_prime::<5>(&(power_of_two(320) - 197u8));
    check_prime::<8>(&(power_of_two(512) - 569u16));
    check_prime::<9>(&(power_of_two(521) - 1u8));
}

#[test]
fn jacobi_of_composite_moduli() {
    let rng = &mut StdRng::seed_from_u64(1);
    let factor = power_of_two(127) - 1u8;
    let modulus = &factor * (power_of_two(190) + 5u8);
    for sample in samples(&modulus, rng) {
        for a in [&sample * &factor % &modulus, sample] {
            let symbol = jacobi::<5>(&to_limbs(&a), &to_limbs(&modulus));
            assert_eq!(symbol, reference_jacobi(&a, &modulus), "{a}");
        }
    }
}

#[test]
fn bls24_509() {
    check_hex_prime::<8>(
        "155556ffff39ca9bfcedf2b4f9c0ecf6cb8ac8495d187e8c32ea0103e01090bb626e85bf7c18a0f0\
         cfcb5c6071bad3d2ee63bd076e8d9300a13d118db8bfd2ab",
    );
    check_hex_prime::<7>(
        "100000ffff870ff91ce195db5b6f3ebd1e08c94c9e193b724ed58b907ff7c311a80d7cabc647746a\
         e3ecb627c943998457fe001",
    );
}

#[test]
fn bw13_310() {
    check_hex_prime::<5>(
        "35ab7292654e9f30c2d95b3183a1c1dc71cefcabd54c6076c31bf505591835d89000000019228b",
    );
    check_hex_prime::<5>("73acdfce88e6b386419a63ddda057ed01b7e253e37867eed259476162f7697a2751");
}

#[test]
fn afg16_766() {
    check_hex_prime::<12>(
        "3fffb8002607f379c2e122127943e41e89f38fc6e7249ef167d35d389c7bd43cdc0f8d8300a6748a\
         4c8c62b406d882c8a2902cac0a117ead04a837318c7897b6c81a3a94170a2e5a211730168cd3106c\
         fcbc4220020a6592f45d1e791e054605",
    );
    check_hex_prime::<6>(
        "ffff7000238ffaf4807374994cf93fe6e28d406881b18d350193fe6e3e533e4073749febd2000238\
         ffffdc0000010001",
    );
}

#[test]
fn fm18_768() {
    check_hex_prime::<12>(
        "ffffffe4ff4001423290395e476657ba172ec88a91cfc7d2ba1af14a9bc88dba6a6d9d80470079ae\
         9ad532ea851862bd828ec90e320e379331b6221831f61a721429bcda53e20a8f9fbeddee98705380\
         ace2a12843c534b1591ade1200800001",
    );
    check_hex_prime::<6>(
        "fffffff27fa00045f4380e5f9ee3795e88d88c72e7b408b61e4ca1fb2558e7c336f40faaec98807a\
         f3600c06c0300001",
    );
}

#[test]
fn bls12_1150() {
    check_hex_prime::<18>(
        "39ef8b0000000000000bf301780000000000183380205001ee62800407b7a7590054f8ee04232eb0\
         6ee5aaa303908a651e230b8edc30861ef21c6df205d4fc8255bb46374c2a4afaba7fcb4ad0a05e8b\
         00d7f54e6f78648c4d049d98d9575a0a520cf194d8c992014bb5886e2441a655668679e770013982\
         d008555f4d5556200018c00009aaaaaaaaaadaaaaaaaaaab",
    );
    check_hex_prime::<12>(
        "c5c1000000000000001b30f00000000000003622ec6000034bc000057869af00005703000575ed58\
         8100abbdb4005d60c600000ba2c6103d98ad58000b730c000210975450006301e001000528000040\
         00108000050000000000200000000001",
    );
}
