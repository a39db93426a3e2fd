//! What extensions of odd degree do through their conjugates.

use super::{TowerField, embed};
use crate::field::Timing;
use ark_ff::PrimeField;
use num_bigint::BigUint;

/// `x * map(x, 1) * ... * map(x, count - 1)` by doubling, where `map(_, i)` is the `i`-th power of
/// an endomorphism of whatever `times` is the operation of.
pub fn orbit_product<T: Copy>(
    x: &T,
    count: usize,
    map: &impl Fn(&T, usize) -> T,
    times: &impl Fn(&T, &T) -> T,
) -> T {
    if count == 1 {
        return *x;
    }
    let half = orbit_product(x, count / 2, map, times);
    let even = times(&half, &map(&half, count / 2));
    if count.is_multiple_of(2) { even } else { times(x, &map(&even, 1)) }
}

/// `x^(1 + q + ... + q^(count - 1))`, for `q = p^stride`.
pub(super) fn conjugate_product<E: TowerField>(x: &E, count: usize, stride: usize) -> E {
    orbit_product(x, count, &|x, i| x.frobenius_map(i * stride), &E::times)
}

/// With `q` the size of `F` and `b = x^((q + q^3 + ...)(q + 1) / 2)`, `(x b)^2 = x norm`.
#[inline(never)]
pub(super) fn square_root<F: TowerField, E: TowerField<Prime = F::Prime>, T: Timing>(
    x: &E,
    norm: &F,
) -> Option<E> {
    let inverse = T::inverse(&norm.root::<T>()?);
    let q = Into::<BigUint>::into(F::Prime::MODULUS).pow(F::DEGREE as u32);
    let odd_conjugates =
        conjugate_product(&x.frobenius_map(F::DEGREE), E::DEGREE / F::DEGREE / 2, 2 * F::DEGREE);
    let b = odd_conjugates.raised(&((q + 1u8) >> 1u8).to_u64_digits())?;
    Some(x.times(&b).times(&embed(&inverse, 0)))
}
