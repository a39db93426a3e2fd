//! Sums of unreduced products for wasm, which has no carry flag.

use super::modulus::Wide;
use super::narrow::unrolled;

/// Sets `out` to `sum(added) - sum(subtracted)`, but for the top limb, which it returns. An engine
/// spills all that was loaded before the first store, so each limb is stored at once.
#[inline(always)]
pub fn set_sum<const N: usize>(
    out: &mut Wide<N>,
    added: &[&Wide<N>],
    subtracted: &[&Wide<N>],
) -> u64 {
    let (mut carry, mut top) = (0u64, 0);
    unrolled(
        2 * N + 1,
        #[inline(always)]
        |i| {
            let limb = |w: &Wide<N>| [&w.low[..], &w.high, &[w.top]][i / N][i % N];
            let (mut sum, mut upper) = (carry, 1u64 << 30);
            for x in added.iter().map(|w| limb(w)) {
                (sum, upper) = (sum.wrapping_add(x), upper.wrapping_add(x >> 32));
            }
            for x in subtracted.iter().map(|w| limb(w)) {
                (sum, upper) = (sum.wrapping_sub(x), upper.wrapping_sub(x >> 32));
            }
            // The upper halves miss the whole sum's by a few units, far less than the bias.
            carry = (upper.wrapping_sub(sum >> 32) as i64 >> 32) as u64;
            [&mut out.low[..], &mut out.high, core::slice::from_mut(&mut top)][i / N][i % N] = sum;
        },
    );
    top
}

/// The sum of the first `A` terms, less the next `S`.
#[inline(never)]
pub fn sum<const N: usize, const A: usize, const S: usize>(
    a: &Wide<N>,
    b: &Wide<N>,
    c: &Wide<N>,
) -> Wide<N> {
    /// Inlined, its stores would all move to the end.
    #[inline(never)]
    fn set<const N: usize, const A: usize, const S: usize>(
        out: &mut Wide<N>,
        a: &Wide<N>,
        b: &Wide<N>,
        c: &Wide<N>,
    ) {
        out.top = set_sum(out, &[a, b, c][..A], &[a, b, c][A..A + S]);
    }
    let mut sum = Wide::ZERO;
    set::<N, A, S>(&mut sum, a, b, c);
    sum
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arch::scalar::portable::wide_sum;

    #[test]
    fn sums_are_those_with_carries() {
        let edges = [0, 1, (1 << 32) - 1, 1 << 32, 1 << 63, u64::MAX << 32, u64::MAX];
        let wide = |i: usize| {
            let [first, rest] = [edges[i % 7], edges[i / 7]];
            Wide { low: [first, rest], high: [rest, first], top: rest }
        };
        let limbs = |w: Wide<2>| (w.low, w.high, w.top);
        for i in 0..49 * 49 * 49 {
            let [a, b, c] = [&wide(i % 49), &wide(i / 49 % 49), &wide(i / 49 / 49)];
            assert_eq!(limbs(sum::<2, 3, 0>(a, b, c)), limbs(wide_sum([a, b, c], [])));
            assert_eq!(limbs(sum::<2, 2, 1>(a, b, c)), limbs(wide_sum([a, b], [c])));
            assert_eq!(limbs(sum::<2, 1, 2>(a, b, c)), limbs(wide_sum([a], [b, c])));
            assert_eq!(limbs(sum::<2, 1, 1>(a, b, c)), limbs(wide_sum([a], [b])));
        }
    }
}
