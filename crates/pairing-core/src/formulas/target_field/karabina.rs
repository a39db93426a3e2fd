//! Karabina's compressed squaring, in the notation of `sextic`.

use crate::arch::mask::Mask;
use crate::field::ring::{Flat, Linear, Ring};
use crate::field::tower::Quadratic;
use crate::field::{Extension, PrimeBase, Timing, TowerField};
use crate::support::cache::cached;
use alloc::vec::Vec;

pub type Pair<Q, X> = Quadratic<Q, X>;

/// `x + 2 conj(g)` if `sign` is 1, `x - 2 conj(g)` if it is -1.
#[inline(never)]
pub(super) fn plus_twice_conjugate<Q: Ring, X: Extension>(
    x: &Pair<Q::Wide, X>,
    sign: i64,
    g: &Pair<Q, X>,
) -> Pair<Q, X> {
    Pair::new(Q::reduce_plus(&x.c0, 2 * sign, &g.c0), Q::reduce_plus(&x.c1, -2 * sign, &g.c1))
}

/// Karabina's compressed square, on `(B, C)`, or on `(3B, 3C)`, which spares the triplings.
#[inline(never)]
pub(super) fn squared<Q: Ring, X: Extension, const TRIPLED: bool>(
    [b, c]: &[Pair<Q, X>; 2],
) -> [Pair<Q, X>; 2] {
    let square =
        |x: &Pair<Q, X>| if TRIPLED { x.squared_wide() } else { x.squared_wide().scaled(3) };
    [
        plus_twice_conjugate(&square(c).times_generator(), 1, b),
        plus_twice_conjugate(&square(b), -1, c),
    ]
}

/// `g3` as a numerator and a denominator: for `g1 != 0`, or else for `g1 = 0`. If `g4 = 0` too the
/// element is 1, and 0 / 0 is taken as 0.
pub fn g3_fraction<Q: Ring, X: Extension>([b, c]: &[Pair<Q, X>; 2], g1_is_zero: bool) -> (Q, Q) {
    let (g1, g4, g2, g5) = (&b.c0, &b.c1, &c.c0, &c.c1);
    if g1_is_zero {
        return (g2.times(g5).doubled(), *g4);
    }
    let squares = X::NON_RESIDUE.times(&g5.squared_wide()).plus_scaled(3, &g2.squared_wide());
    (Q::reduce(&squares).minus_both(g4, g4), g1.scaled(4))
}

/// The pair `A`, given `g3`.
pub fn completed<Q: Ring, X: Extension>([b, c]: &[Pair<Q, X>; 2], g3: Q) -> Pair<Q, X> {
    let sum = b.c0.times_add(&c.c1, &g3.squared_wide().doubled());
    let sum = X::NON_RESIDUE.times(&sum.plus_scaled(-3, &c.c0.times_wide(&b.c1)));
    Pair::new(Q::reduce(&sum).plus(&g3.unit()), g3)
}

/// Recovers the elements of which `(3B, 3C)` are given, with one inversion.
pub(super) fn decompress<Q: TowerField, X: Extension, T: Timing>(
    compressed: &[[Pair<Q, X>; 2]],
) -> Vec<[Pair<Q, X>; 3]> {
    let untripled =
        |pairs: &[Pair<Q, X>; 2]| Flat::from_fn(|i| third::<_, T>(pairs.coefficient(i)));
    let halves: Vec<[Pair<Q, X>; 2]> = compressed.iter().map(untripled).collect();
    let fraction = |half: &[Pair<Q, X>; 2]| {
        let g1 = &half[0].c0;
        if const { T::IS_CONSTANT } {
            return Mask::if_zero(g1).select(&g3_fraction(half, true), &g3_fraction(half, false));
        }
        g3_fraction(half, g1.is_zero())
    };
    let (numerators, mut denominators): (Vec<Q>, Vec<Q>) = halves.iter().map(fraction).unzip();
    T::invert_all(&mut denominators);
    let complete = |(half, (numerator, inverse)): (&[Pair<Q, X>; 2], (&Q, &Q))| {
        [completed(half, numerator.times(inverse)), half[0], half[1]]
    };
    halves.iter().zip(numerators.iter().zip(&denominators)).map(complete).collect()
}

/// `x / 3`. Short division of the limbs is cheaper than a product, but variable-time.
#[inline(never)]
fn third<P: PrimeBase, T: Timing>(x: &P) -> P {
    if const { T::IS_CONSTANT } {
        return x.times(cached(|| P::from(3u8).inverse_or_zero()));
    }
    let third_of_lowest_bit = cached(|| {
        let mut lowest_bit = P::ZERO;
        lowest_bit.limbs_mut()[0] = 1;
        lowest_bit / P::from(3u8)
    });
    let (mut quotient, mut remainder) = (*x, 0);
    for limb in quotient.limbs_mut().iter_mut().rev() {
        // 2^64 = 3 (u64::MAX / 3) + 1.
        let rest = remainder + *limb % 3;
        *limb = remainder * (u64::MAX / 3) + *limb / 3 + rest / 3;
        remainder = rest % 3;
    }
    quotient.plus_scaled(remainder as i64, third_of_lowest_bit)
}
