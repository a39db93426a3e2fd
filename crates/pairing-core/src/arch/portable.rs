//! The kernels in plain Rust. None has a branch or an index that depends on a field element.

use super::modulus::{Modulus, QUOTIENT_FRACTION_BITS, Wide};
use core::{array::from_fn, hint::black_box};

#[inline(always)]
fn add_carry(a: u64, b: u64, carry: &mut bool) -> u64 {
    let (sum, first) = a.overflowing_add(b);
    let (sum, second) = sum.overflowing_add(u64::from(*carry));
    *carry = first | second;
    sum
}

#[inline(always)]
fn sub_borrow(a: u64, b: u64, borrow: &mut bool) -> u64 {
    let (difference, first) = a.overflowing_sub(b);
    let (difference, second) = difference.overflowing_sub(u64::from(*borrow));
    *borrow = first | second;
    difference
}

/// The low limb of `sum + a b + carry`, leaving the high limb in `carry`.
#[inline(always)]
fn mul_add(sum: u64, a: u64, b: u64, carry: &mut u64) -> u64 {
    let total = (u128::from(a).wrapping_mul(u128::from(b)))
        .wrapping_add(u128::from(sum))
        .wrapping_add(u128::from(*carry));
    *carry = (total >> 64) as u64;
    total as u64
}

#[inline(always)]
fn add_limbs<const N: usize>(a: &[u64; N], b: &[u64; N], carry: &mut bool) -> [u64; N] {
    from_fn(|i| add_carry(a[i], b[i], carry))
}

#[inline(always)]
fn sub_limbs<const N: usize>(a: &[u64; N], b: &[u64; N], borrow: &mut bool) -> [u64; N] {
    from_fn(|i| sub_borrow(a[i], b[i], borrow))
}

/// All ones or all zeros, hidden from the optimiser so that it does not become a branch.
#[inline(always)]
fn mask(condition: bool) -> u64 {
    black_box(u64::from(condition).wrapping_neg())
}

/// `top R + t mod p`, for a value below `2p`.
#[inline(always)]
fn subtract_once<const N: usize>(t: &[u64; N], top: u64, p: &[u64; N]) -> [u64; N] {
    let mut borrow = false;
    let lowered = sub_limbs(t, p, &mut borrow);
    sub_borrow(top, 0, &mut borrow);
    let keep = mask(borrow);
    from_fn(|i| lowered[i] ^ (keep & (lowered[i] ^ t[i])))
}

/// Adds `a b` to `window`, moves it down one limb, and returns the limb that leaves.
#[inline(always)]
fn row<const N: usize>(window: &mut [u64; N], a: u64, b: &[u64; N]) -> u64 {
    let mut carry = 0;
    let outgoing = mul_add(window[0], a, b[0], &mut carry);
    for j in 1..N {
        window[j - 1] = mul_add(window[j], a, b[j], &mut carry);
    }
    window[N - 1] = carry;
    outgoing
}

/// `(low + k p) / R` for the `k < R` that makes it an integer, which is at most `p`.
#[inline(always)]
fn divide_by_radix<const N: usize>(low: &[u64; N], m: &Modulus<N>) -> [u64; N] {
    let mut window = *low;
    for _ in 0..N {
        let k = window[0].wrapping_mul(m.inverse);
        row(&mut window, k, &m.p);
    }
    window
}

#[inline(always)]
fn reduce_product<const N: usize>(w: &Wide<N>, m: &Modulus<N>) -> [u64; N] {
    let mut carry = false;
    let t = add_limbs(&divide_by_radix(&w.low, m), &w.high, &mut carry);
    subtract_once(&t, u64::from(carry), &m.p)
}

/// `flip(flip(a) + k b)`, where `flip` is an exclusive or: with all ones that is `a - k b`.
#[inline(always)]
fn accumulate<const N: usize>(a: &Wide<N>, k: u64, b: &Wide<N>, flip: u64) -> Wide<N> {
    let mut carry = 0;
    let mut limb = |a: u64, b: u64| flip ^ mul_add(flip ^ a, k, b, &mut carry);
    Wide {
        low: from_fn(|i| limb(a.low[i], b.low[i])),
        high: from_fn(|i| limb(a.high[i], b.high[i])),
        top: limb(a.top, b.top),
    }
}

kernels! {
    pub fn add<const N: usize>(a: &[u64; N], b: &[u64; N], m: &Modulus<N>) -> [u64; N] {
        let mut carry = false;
        let sum = add_limbs(a, b, &mut carry);
        subtract_once(&sum, u64::from(carry), &m.p)
    }

    pub fn sub<const N: usize>(a: &[u64; N], b: &[u64; N], m: &Modulus<N>) -> [u64; N] {
        let mut borrow = false;
        let difference = sub_limbs(a, b, &mut borrow);
        let negative = mask(borrow);
        add_limbs(&difference, &m.p.map(|limb| limb & negative), &mut false)
    }

    pub fn add_unreduced<const N: usize>(a: &[u64; N], b: &[u64; N]) -> [u64; N] {
        add_limbs(a, b, &mut false)
    }

    pub fn mul<const N: usize>(a: &[u64; N], b: &[u64; N], m: &Modulus<N>) -> [u64; N] {
        reduce_product(&mul_wide(a, b), m)
    }

    pub fn square<const N: usize>(a: &[u64; N], m: &Modulus<N>) -> [u64; N] {
        reduce_product(&square_wide(a), m)
    }

    pub fn mul_wide<const N: usize>(a: &[u64; N], b: &[u64; N]) -> Wide<N> {
        let mut product = Wide::ZERO;
        let mut window = [0; N];
        for (low, &a) in product.low.iter_mut().zip(a) {
            *low = row(&mut window, a, b);
        }
        product.high = window;
        product
    }

    pub fn square_wide<const N: usize>(a: &[u64; N]) -> Wide<N> {
        let mut halves = [[0; N]; 2];
        let limbs = halves.as_flattened_mut();
        for i in 0..N - 1 {
            let mut carry = 0;
            for j in i + 1..N {
                limbs[i + j] = mul_add(limbs[i + j], a[i], a[j], &mut carry);
            }
            limbs[i + N] = carry;
        }
        let (mut shifted_out, mut carry) = (0, false);
        for (pair, &a) in limbs.chunks_exact_mut(2).zip(a) {
            let mut high = 0;
            let low = mul_add(0, a, a, &mut high);
            for (limb, diagonal) in pair.iter_mut().zip([low, high]) {
                let doubled = *limb << 1 | shifted_out;
                shifted_out = *limb >> 63;
                *limb = add_carry(doubled, diagonal, &mut carry);
            }
        }
        Wide { low: halves[0], high: halves[1], top: 0 }
    }

    pub fn mul_add_wide<const N: usize>(a: &[u64; N], b: &[u64; N], sum: &Wide<N>) -> Wide<N> {
        let mut window = sum.low;
        let low = from_fn(|i| row(&mut window, a[i], b));
        let mut carry = false;
        let high = add_limbs(&window, &sum.high, &mut carry);
        Wide { low, high, top: add_carry(sum.top, 0, &mut carry) }
    }

    pub fn reduce<const N: usize>(w: &Wide<N>, m: &Modulus<N>) -> [u64; N] {
        let (mut first, mut second) = (false, false);
        let t = add_limbs(&divide_by_radix(&w.low, m), &w.high, &mut first);
        let t = add_limbs(&t, &m.bias, &mut second);
        let top = add_carry(add_carry(w.top, m.bias_top, &mut first), 0, &mut second);

        // The estimate is the quotient by p or one less.
        let mut estimate = 0;
        mul_add(0, t[N - 1], m.reciprocal, &mut estimate);
        let quotient = estimate.wrapping_add(top.wrapping_mul(m.reciprocal)) >> QUOTIENT_FRACTION_BITS;

        let mut carry = 0;
        let t = from_fn(|i| mul_add(t[i], quotient, m.negated[i], &mut carry));
        subtract_once(&t, top.wrapping_add(carry).wrapping_sub(quotient), &m.p)
    }

    pub fn wide_add<const N: usize>(a: &Wide<N>, b: &Wide<N>) -> Wide<N> {
        let carry = &mut false;
        let (low, high) = (add_limbs(&a.low, &b.low, carry), add_limbs(&a.high, &b.high, carry));
        Wide { low, high, top: add_carry(a.top, b.top, carry) }
    }

    pub fn wide_sub<const N: usize>(a: &Wide<N>, b: &Wide<N>) -> Wide<N> {
        let borrow = &mut false;
        let (low, high) = (sub_limbs(&a.low, &b.low, borrow), sub_limbs(&a.high, &b.high, borrow));
        Wide { low, high, top: sub_borrow(a.top, b.top, borrow) }
    }

    pub fn wide_sub_both<const N: usize>(a: &Wide<N>, b: &Wide<N>, c: &Wide<N>) -> Wide<N> {
        wide_sub(&wide_sub(a, b), c)
    }

    pub fn wide_add_scaled<const N: usize>(a: &Wide<N>, k: u64, b: &Wide<N>) -> Wide<N> {
        accumulate(a, k, b, 0)
    }

    pub fn wide_sub_scaled<const N: usize>(a: &Wide<N>, k: u64, b: &Wide<N>) -> Wide<N> {
        accumulate(a, k, b, u64::MAX)
    }
}
