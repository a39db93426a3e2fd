//! The kernels in plain Rust. None has a branch or an index that depends on a field element.

use super::modulus::{Modulus, QUOTIENT_FRACTION_BITS, Wide};
use super::{Kernels, flagless};
use crate::arch::host::{HAS_CARRY_FLAG, IS_NARROW, add_carry, sub_borrow};
use crate::arch::mask::Mask;

/// The low limb of `sum + a b + carry`, leaving the high limb in `carry`.
#[inline(always)]
fn mul_add(sum: u64, a: u64, b: u64, carry: &mut u64) -> u64 {
    let total = (u128::from(a).wrapping_mul(u128::from(b)))
        .wrapping_add(u128::from(sum))
        .wrapping_add(u128::from(*carry));
    *carry = (total >> 64) as u64;
    total as u64
}

/// [`mul_add`] for `k` and `carry` below `2^32`, which a narrow multiplier takes in two steps.
#[inline(always)]
fn small_mul_add(sum: u64, k: u64, b: u64, carry: &mut u64) -> u64 {
    if !IS_NARROW {
        return mul_add(sum, k, b, carry);
    }
    let low = |x: u64| u64::from(x as u32);
    let step =
        |sum: u64, b: u64, carry| low(k).wrapping_mul(b).wrapping_add(sum).wrapping_add(carry);
    let first = step(low(sum), low(b), *carry);
    let second = step(sum >> 32, b >> 32, first >> 32);
    *carry = second >> 32;
    second << 32 | low(first)
}

#[inline(always)]
fn add_limbs<const N: usize>(a: &[u64; N], b: &[u64; N], carry: &mut bool) -> [u64; N] {
    limbs(|i| add_carry(a[i], b[i], carry))
}

#[inline(always)]
fn sub_limbs<const N: usize>(a: &[u64; N], b: &[u64; N], borrow: &mut bool) -> [u64; N] {
    limbs(|i| sub_borrow(a[i], b[i], borrow))
}

/// `array::from_fn`, which a narrow host would leave as a call.
#[inline(always)]
fn limbs<const N: usize>(mut limb: impl FnMut(usize) -> u64) -> [u64; N] {
    if !IS_NARROW {
        return core::array::from_fn(limb);
    }
    let mut limbs = [0; N];
    super::narrow::unrolled(
        N,
        #[inline(always)]
        |i| limbs[i] = limb(i),
    );
    limbs
}

/// `top R + t mod p`, for a value below `2p`.
#[inline(always)]
pub fn subtract_once<const N: usize>(t: &[u64; N], top: u64, p: &[u64; N]) -> [u64; N] {
    let mut borrow = false;
    let lowered = sub_limbs(t, p, &mut borrow);
    sub_borrow(top, 0, &mut borrow);
    let keep = Mask::new(borrow);
    limbs(|i| keep.select_word(t[i], lowered[i]))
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
pub fn divide_by_radix<const N: usize>(low: &[u64; N], m: &Modulus<N>) -> [u64; N] {
    let mut window = *low;
    for _ in 0..N {
        let k = window[0].wrapping_mul(m.inverse);
        row(&mut window, k, &m.p);
    }
    window
}

/// `w / R` plus the bias, which makes it positive, as `N` limbs and one more. Here and below, `low`
/// is [`divide_by_radix`] of the low half of `w`.
#[inline(always)]
fn biased_quotient<const N: usize>(low: &[u64; N], w: &Wide<N>, m: &Modulus<N>) -> ([u64; N], u64) {
    let (mut first, mut second) = (false, false);
    let t = add_limbs(low, &w.high, &mut first);
    let t = add_limbs(&t, &m.bias, &mut second);
    (t, add_carry(add_carry(w.top, m.bias_top, &mut first), 0, &mut second))
}

/// `top R + t mod p`, for a value below twice the bias.
#[inline(always)]
fn remainder<const N: usize>(t: &[u64; N], top: u64, m: &Modulus<N>) -> [u64; N] {
    // The estimate is the quotient by p or one less.
    let mut estimate = 0;
    mul_add(0, t[N - 1], m.reciprocal, &mut estimate);
    let quotient = estimate.wrapping_add(top.wrapping_mul(m.reciprocal)) >> QUOTIENT_FRACTION_BITS;

    let mut carry = 0;
    let t = limbs(|i| small_mul_add(t[i], quotient, m.negated[i], &mut carry));
    subtract_once(&t, top.wrapping_add(carry).wrapping_sub(quotient), &m.p)
}

#[inline(always)]
pub fn finish_reduce<const N: usize>(low: &[u64; N], w: &Wide<N>, m: &Modulus<N>) -> [u64; N] {
    let (t, top) = biased_quotient(low, w, m);
    remainder(&t, top, m)
}

#[inline(always)]
pub fn finish_reduce_plus<const N: usize>(
    low: &[u64; N],
    w: &Wide<N>,
    m: &Modulus<N>,
    k: i64,
    a: &[u64; N],
) -> [u64; N] {
    let (t, top) = biased_quotient(low, w, m);
    let (flip, mut carry) = ((k >> 63) as u64, 0);
    let t = limbs(|i| flip ^ small_mul_add(flip ^ t[i], k.unsigned_abs(), a[i], &mut carry));
    remainder(&t, flip ^ (flip ^ top).wrapping_add(carry), m)
}

#[inline(always)]
pub fn finish_reduce_product<const N: usize>(
    low: &[u64; N],
    w: &Wide<N>,
    m: &Modulus<N>,
) -> [u64; N] {
    let mut carry = false;
    let t = add_limbs(low, &w.high, &mut carry);
    subtract_once(&t, u64::from(carry), &m.p)
}

/// Both parts of `quadratic_product`, from the other kernels of a table. `difference` gets the index
/// of a part, a product, and the one or two products to take off it.
#[inline(always)]
pub fn karatsuba_with<const N: usize, R>(
    Kernels { mul_wide, add_unreduced, .. }: &Kernels<N>,
    [a0, a1]: [&[u64; N]; 2],
    [b0, b1]: [&[u64; N]; 2],
    twice: bool,
    mut difference: impl FnMut(usize, &Wide<N>, &[&Wide<N>]) -> R,
) -> [R; 2] {
    let (v0, v1) = (&mul_wide(a0, b0), &mul_wide(a1, b1));
    let mixed = &mul_wide(&add_unreduced(a0, a1), &add_unreduced(b0, b1));
    [
        if twice { difference(0, v0, &[v1, v1]) } else { difference(0, v0, &[v1]) },
        difference(1, mixed, &[v0, v1]),
    ]
}

/// The kernel `quadratic_product`, with a table's own differences.
#[inline(always)]
pub fn karatsuba<const N: usize>(
    kernels: &Kernels<N>,
    a: [&[u64; N]; 2],
    b: [&[u64; N]; 2],
    twice: bool,
) -> [Wide<N>; 2] {
    karatsuba_with(
        kernels,
        a,
        b,
        twice,
        #[inline(always)]
        |_, x, rest| match rest {
            [y, z] => (kernels.wide_sub_both)(x, y, z),
            _ => (kernels.wide_sub)(x, rest[0]),
        },
    )
}

/// `flip(flip(a) + k b)`, where `flip` is an exclusive or: with all ones that is `a - k b`.
#[inline(always)]
fn accumulate<const N: usize>(a: &Wide<N>, k: u64, b: &Wide<N>, flip: u64) -> Wide<N> {
    let mut carry = 0;
    let mut limb = |a: u64, b: u64| flip ^ small_mul_add(flip ^ a, k, b, &mut carry);
    Wide {
        low: limbs(|i| limb(a.low[i], b.low[i])),
        high: limbs(|i| limb(a.high[i], b.high[i])),
        top: limb(a.top, b.top),
    }
}

/// Sets `out` to [`wide_sum`], but leaves its top limb.
#[inline(always)]
pub fn set_wide_sum<const N: usize, const A: usize, const S: usize>(
    out: &mut Wide<N>,
    added: [&Wide<N>; A],
    subtracted: [&Wide<N>; S],
) {
    if HAS_CARRY_FLAG {
        let Wide { low, high, .. } = wide_sum(added, subtracted);
        (out.low, out.high) = (low, high);
    } else {
        flagless::set_sum(out, &added, &subtracted);
    }
}

/// `sum(added) - sum(subtracted)`, inlined so that the running sum stays in registers.
#[inline(always)]
pub fn wide_sum<const N: usize, const A: usize, const S: usize>(
    added: [&Wide<N>; A],
    subtracted: [&Wide<N>; S],
) -> Wide<N> {
    if const { !HAS_CARRY_FLAG && A + S <= 3 } {
        let term = |i: usize| if i < A { added[i] } else { subtracted[i - A] };
        return flagless::sum::<N, A, S>(term(0), term(1), term(A + S - 1));
    }
    let mut sum = *added[0];
    for w in &added[1..] {
        let carry = &mut false;
        sum = Wide {
            low: add_limbs(&sum.low, &w.low, carry),
            high: add_limbs(&sum.high, &w.high, carry),
            top: add_carry(sum.top, w.top, carry),
        };
    }
    for w in subtracted {
        let borrow = &mut false;
        sum = Wide {
            low: sub_limbs(&sum.low, &w.low, borrow),
            high: sub_limbs(&sum.high, &w.high, borrow),
            top: sub_borrow(sum.top, w.top, borrow),
        };
    }
    sum
}

/// `a + b`, which must be below `R`, inlined.
#[inline(always)]
pub fn plain_sum<const N: usize>(a: &[u64; N], b: &[u64; N]) -> [u64; N] {
    add_limbs(a, b, &mut false)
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
        let negative = Mask::new(borrow);
        add_limbs(&difference, &limbs(|i| negative.keep(m.p[i])), &mut false)
    }

    pub fn add_unreduced<const N: usize>(a: &[u64; N], b: &[u64; N]) -> [u64; N] {
        plain_sum(a, b)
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
        let flat = halves.as_flattened_mut();
        for i in 0..N - 1 {
            let mut carry = 0;
            for j in i + 1..N {
                flat[i + j] = mul_add(flat[i + j], a[i], a[j], &mut carry);
            }
            flat[i + N] = carry;
        }
        let (mut shifted_out, mut carry) = (0, false);
        for (pair, &a) in flat.chunks_exact_mut(2).zip(a) {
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

    pub fn set_product<const N: usize>(out: &mut Wide<N>, a: &[u64; N], b: &[u64; N]) {
        *out = mul_wide(a, b);
    }

    pub fn set_square<const N: usize>(out: &mut Wide<N>, a: &[u64; N]) {
        *out = square_wide(a);
    }

    pub fn mul_add_wide<const N: usize>(a: &[u64; N], b: &[u64; N], sum: &Wide<N>) -> Wide<N> {
        let mut window = sum.low;
        let low = limbs(|i| row(&mut window, a[i], b));
        let mut carry = false;
        let high = add_limbs(&window, &sum.high, &mut carry);
        Wide { low, high, top: add_carry(sum.top, 0, &mut carry) }
    }

    pub fn quadratic_product<const N: usize>(a0: &[u64; N], a1: &[u64; N], b0: &[u64; N], b1: &[u64; N], twice: bool) -> [Wide<N>; 2] {
        karatsuba(&Kernels::PORTABLE, [a0, a1], [b0, b1], twice)
    }

    pub fn reduce<const N: usize>(w: &Wide<N>, m: &Modulus<N>) -> [u64; N] {
        finish_reduce(&divide_by_radix(&w.low, m), w, m)
    }

    pub fn reduce_plus<const N: usize>(w: &Wide<N>, m: &Modulus<N>, k: i64, a: &[u64; N]) -> [u64; N] {
        finish_reduce_plus(&divide_by_radix(&w.low, m), w, m, k, a)
    }

    pub fn reduce_product<const N: usize>(w: &Wide<N>, m: &Modulus<N>) -> [u64; N] {
        finish_reduce_product(&divide_by_radix(&w.low, m), w, m)
    }

    pub fn wide_add<const N: usize>(a: &Wide<N>, b: &Wide<N>) -> Wide<N> {
        wide_sum([a, b], [])
    }

    pub fn wide_sub<const N: usize>(a: &Wide<N>, b: &Wide<N>) -> Wide<N> {
        wide_sum([a], [b])
    }

    pub fn wide_sub_both<const N: usize>(a: &Wide<N>, b: &Wide<N>, c: &Wide<N>) -> Wide<N> {
        wide_sum([a], [b, c])
    }

    pub fn wide_add_both<const N: usize>(a: &Wide<N>, b: &Wide<N>, c: &Wide<N>) -> Wide<N> {
        wide_sum([a, b, c], [])
    }

    pub fn wide_add_sub<const N: usize>(a: &Wide<N>, b: &Wide<N>, c: &Wide<N>) -> Wide<N> {
        wide_sum([a, b], [c])
    }

    pub fn wide_add_scaled<const N: usize>(a: &Wide<N>, k: u64, b: &Wide<N>) -> Wide<N> {
        accumulate(a, k, b, 0)
    }

    pub fn wide_sub_scaled<const N: usize>(a: &Wide<N>, k: u64, b: &Wide<N>) -> Wide<N> {
        accumulate(a, k, b, u64::MAX)
    }
}
