//! The assembly, and the kernels for narrow multipliers, against the portable kernels.

use ark_ff::{BigInt, Fp, MontBackend, MontConfig};
use core::array::from_fn;
use pairing_core::internal::{Kernels, MOST_SLACK, Modulus, Narrow, PairKernels, Wide, kernels};

/// The odd modulus of so many bits whose limbs are all this pattern. It need not be prime.
struct Odd<const BITS: usize, const PATTERN: u64>;

impl<const BITS: usize, const PATTERN: u64, const N: usize> MontConfig<N> for Odd<BITS, PATTERN> {
    const MODULUS: BigInt<N> = {
        let mut limbs = [PATTERN; N];
        limbs[N - 1] = (PATTERN | 1 << 63) >> (64 * N - BITS);
        BigInt(limbs)
    };
    const GENERATOR: Fp<MontBackend<Self, N>, N> = Fp::new_unchecked(BigInt::zero());
    const TWO_ADIC_ROOT_OF_UNITY: Fp<MontBackend<Self, N>, N> = Self::GENERATOR;
}

/// Words that are as often all zeros or all ones as they are random, so that carries run far.
fn words() -> impl FnMut() -> u64 {
    let mut state = 1u64;
    move || {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        [0, u64::MAX, u64::MAX, state.rotate_left(29)][(state >> 62) as usize]
    }
}

fn compare<T: MontConfig<N>, const N: usize>(tested: &Kernels<N>) {
    let (p, portable, mut word) = (T::MODULUS.0, &Kernels::<N>::PORTABLE, words());
    let (m, slack) = (&Modulus::new(p, T::INV), p[N - 1].leading_zeros().min(MOST_SLACK));
    let largest: [u64; N] = from_fn(|i| p[i] - u64::from(i == 0));
    for round in 0..60 {
        let mut below = |top: u64| -> [u64; N] {
            from_fn(|i| if i + 1 < N { word() } else { word().min(top - 1) })
        };
        let [a, b] = match round {
            0 => [largest; 2],
            1 => [[0; N], largest],
            _ => [below(p[N - 1]), below(p[N - 1])],
        };
        let [x, y] = [(); 2].map(|()| below(p[N - 1] << slack));
        let (product, other) = ((portable.mul_wide)(&a, &b), (portable.square_wide)(&a));
        // Near the bound of a reduction, on either side.
        let scaled = [portable.wide_add_scaled, portable.wide_sub_scaled][round % 2];
        let sum = scaled(&other, 65_000, &product);
        macro_rules! same {
            ($($name:ident($($argument:expr),*);)*) => {$(
                let [found, expected] = [tested, portable].map(|table| (table.$name)($($argument),*));
                assert_eq!(found, expected, "{} modulo {:x?}, round {round}", stringify!($name), p);
            )*};
        }
        same! {
            add(&a, &b, m);
            sub(&a, &b, m);
            mul(&a, &b, m);
            square(&a, m);
            mul_wide(&x, &y);
            square_wide(&x);
            mul_add_wide(&x, &y, &sum);
            reduce(&sum, m);
            reduce_plus(&sum, m, round as i64 % 5 - 2, &b);
            reduce_product(&product, m);
            wide_add(&sum, &other);
            wide_sub(&other, &sum);
            wide_sub_both(&other, &sum, &product);
            wide_add_both(&other, &sum, &product);
            wide_add_sub(&other, &sum, &product);
            wide_add_scaled(&other, 1587, &sum);
            wide_sub_scaled(&other, 1587, &sum);
        }
        if slack > 0 {
            same! {
                add_unreduced(&a, &b);
                quadratic_product(&a, &b, &b, &largest, round % 2 == 0);
            }
        }
        if PairKernels::<N>::EXIST && slack > 0 {
            compare_pairs([sum, other], [a, b], m, round as i64 % 5 - 2);
        }
        let mut set = [Wide { top: 1, ..sum }; 2];
        (tested.set_product)(&mut set[0], &x, &y);
        (tested.set_square)(&mut set[1], &x);
        assert_eq!(set, [(portable.mul_wide)(&x, &y), (portable.square_wide)(&x)]);
    }
}

/// The kernels for pairs against single reductions.
fn compare_pairs<const N: usize>(
    sums: [Wide<N>; 2],
    [a, b]: [[u64; N]; 2],
    m: &Modulus<N>,
    k: i64,
) {
    let (tested, portable) = (PairKernels::<N>::current(), &Kernels::<N>::PORTABLE);
    let reduced = |pair: [Wide<N>; 2]| pair.map(|w| (portable.reduce)(&w, m));
    // With the largest operands these come within `R` of `p R` and of `-p R`.
    let products = [
        Wide { low: b.map(|limb| !limb), high: a, top: 0 },
        Wide { low: b, high: b.map(|limb| !limb), top: u64::MAX },
    ];
    for [i, j] in [[0, 1], [1, 0]] {
        let (sums, products) = ([sums[i], sums[j]], [products[i], products[j]]);
        assert_eq!((tested.reduce)(&sums, m), reduced(sums));
        assert_eq!((tested.reduce_product)(&products, m), reduced(products));
        let expected = [(0, a), (1, b)].map(|(i, x)| (portable.reduce_plus)(&sums[i], m, k, &x));
        assert_eq!((tested.reduce_plus)(&sums, m, k, &[a, b]), expected);
    }
}

/// Calls `$test` with a modulus of each size, of all ones and of a mixed pattern.
macro_rules! at_sizes {
    ($test:ident: $($bits:literal)*) => {$(
        $test::<Odd<$bits, { u64::MAX }>, { usize::div_ceil($bits, 64) }>();
        $test::<Odd<$bits, 0x9e37_79b9_7f4a_7c15>, { usize::div_ceil($bits, 64) }>();
    )*};
}

#[test]
fn the_assembly_gives_the_portable_results() {
    fn test<T: MontConfig<N>, const N: usize>() {
        compare::<T, N>(kernels());
    }
    println!("back end: {}", pairing_core::backend());
    at_sizes!(test: 217 254 255 256 286 381 426 509 576 638 704 761 768);
}

/// The sizes have the most digits of each width, with and without a share of their columns.
#[test]
fn narrow_products_give_the_portable_results() {
    fn test<T: MontConfig<N>, const N: usize>() {
        compare::<T, N>(&Narrow::<T, N>::KERNELS);
    }
    at_sizes!(test: 286 448 509 896 1152);
}
