//! Slow and plain arithmetic, from which tests take their expected values.

use ark_ec::{AffineRepr, short_weierstrass as stock};
use ark_ff::{AdditiveGroup, BitIteratorBE, Field, PrimeField};
use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use pairing_core::testing::field::prime::{Mont, PrimeConfig};
use pairing_core::testing::field::ring::SmallConstant;
use pairing_core::testing::field::tower::{Cubic, Polynomial, Quadratic};
use pairing_core::testing::field::{Extension, TowerField};
use pairing_core::testing::group::{Affine, Group};

pub fn modulus<F: PrimeField>() -> BigUint {
    F::MODULUS.into()
}

pub fn integer<F: PrimeField>(x: &F) -> BigUint {
    (*x).into()
}

pub fn residue<F: PrimeField>(x: &BigInt) -> F {
    x.mod_floor(&modulus::<F>().into()).magnitude().clone().into()
}

/// A field that can multiply by the definition of its tower, over the integers.
pub trait Tower: TowerField {
    fn schoolbook(a: &[BigInt], b: &[BigInt]) -> Vec<BigInt>;
    /// The index of this level's generator in the flat basis.
    const GENERATOR: usize;

    fn textbook_product(&self, other: &Self) -> Self {
        let flat = |x: &Self| x.coefficients().map(|c| integer(c).into()).collect::<Vec<_>>();
        let product = Self::schoolbook(&flat(self), &flat(other));
        Self::from_fn(|i| residue(&product[i]))
    }
}

impl<C: PrimeConfig<N>, const N: usize> Tower for Mont<C, N> {
    const GENERATOR: usize = 0;

    fn schoolbook(a: &[BigInt], b: &[BigInt]) -> Vec<BigInt> {
        vec![&a[0] * &b[0]]
    }
}

fn accumulate(sum: &mut [BigInt], k: i64, term: &[BigInt]) {
    sum.iter_mut().zip(term).for_each(|(sum, term)| *sum += k * term);
}

/// The product of polynomials over `F`, where `X^n = a + b Y X^shift` for the generator `Y` of `F`.
fn reduced_product<F: Tower>(
    x: &[BigInt],
    y: &[BigInt],
    SmallConstant(a, b): SmallConstant,
    shift: usize,
) -> Vec<BigInt> {
    let n = x.len() / F::DEGREE;
    let mut product = vec![vec![BigInt::ZERO; F::DEGREE]; 2 * n - 1];
    for (i, x) in x.chunks(F::DEGREE).enumerate() {
        for (j, y) in y.chunks(F::DEGREE).enumerate() {
            accumulate(&mut product[i + j], 1, &F::schoolbook(x, y));
        }
    }
    let generator: Vec<_> = (0..F::DEGREE).map(|i| BigInt::from(i == F::GENERATOR)).collect();
    for i in (0..n - 1).rev() {
        let top = product.split_off(n + i).concat();
        accumulate(&mut product[i], a, &top);
        accumulate(&mut product[i + shift], b, &F::schoolbook(&top, &generator));
    }
    product.concat()
}

macro_rules! level {
    ([$($generics:tt)*] $ty:ty, $shift:expr) => {
        impl<F: Tower, C: Extension, $($generics)*> Tower for $ty
        where
            Self: TowerField,
        {
            const GENERATOR: usize = F::DEGREE;

            fn schoolbook(a: &[BigInt], b: &[BigInt]) -> Vec<BigInt> {
                reduced_product::<F>(a, b, C::NON_RESIDUE, $shift)
            }
        }
    };
}

level!([] Quadratic<F, C>, 0);
level!([] Cubic<F, C>, 0);
level!([const K: usize] Polynomial<F, C, K>, K / 2);

/// Square and multiply.
#[inline(never)]
pub fn power<F: Field>(x: &F, exponent: &[u64]) -> F {
    let step = |y: F, bit| if bit { y * y * x } else { y * y };
    BitIteratorBE::without_leading_zeros(exponent).fold(F::ONE, step)
}

/// Double and add, by arkworks' own point formulas.
#[inline(never)]
pub fn multiple<G: Group>(point: &Affine<G>, k: &[u64]) -> Affine<G> {
    let mut sum = stock::Projective::<G>::ZERO;
    for bit in BitIteratorBE::without_leading_zeros(k) {
        sum.double_in_place();
        if bit {
            sum += **point;
        }
    }
    stock::Affine::from(sum).into()
}

/// `[k] G` for the generator `G`.
pub fn generator_times<G: Group>(k: G::ScalarField) -> Affine<G> {
    multiple(&Affine::generator(), k.into_bigint().as_ref())
}

/// The cyclotomic polynomial of order `n`, at `x`.
pub fn cyclotomic_value(n: usize, x: &BigUint) -> BigUint {
    let divisors = (1..n).filter(|d| n.is_multiple_of(*d));
    divisors.fold(x.pow(n as u32) - 1u8, |rest, d| rest / cyclotomic_value(d, x))
}
