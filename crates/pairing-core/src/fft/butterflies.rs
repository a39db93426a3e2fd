//! Up to three levels of a transform in one formula, so that AVX2 brings each result to rest once.
//!
//! A *group* is the elements that those levels mix: the first `2^LEVELS` of a [`Group`]. The twiddle of
//! block `k` of its level `l` is at the place `2^l - 1 + k`.

use crate::field::PrimeBase;
use crate::field::ring::Ring;
use crate::formulas::formula;

pub(super) const MOST_LEVELS: u32 = 3;
pub(super) const RADIX: usize = 1 << MOST_LEVELS;

pub(super) type Group<B> = [B; RADIX];
pub(super) type GroupTwiddles<B> = [B; RADIX - 1];
/// A factor for the twiddles of each level.
pub(super) type Ratios<B> = [B; MOST_LEVELS as usize];

// Each result below is a new variable, which a kernel writes in place. To overwrite the group at every
// level would take a copy each time.

/// Cooley and Tukey's butterfly.
#[inline(always)]
fn split<B: Ring>(low: &B, high: &B, twiddle: &B) -> [B; 2] {
    let product = high.times(twiddle);
    [low.plus(&product), low.minus(&product)]
}

/// Gentleman and Sande's butterfly. With the inverse twiddle it undoes [`split`], but for a factor
/// of 2.
#[inline(always)]
fn merge<B: Ring>(low: &B, high: &B, twiddle: &B) -> [B; 2] {
    [low.plus(high), low.minus(high).times(twiddle)]
}

/// Two levels, from the block whose twiddle is at `place`.
#[inline(never)]
fn split_twice<B: Ring>(x: [&B; 4], twiddles: &GroupTwiddles<B>, place: usize) -> [[B; 2]; 2] {
    let [top, left, right] = with_halves(twiddles, place);
    let (even, odd) = (&split(x[0], x[2], top), &split(x[1], x[3], top));
    [split(&even[0], &odd[0], left), split(&even[1], &odd[1], right)]
}

/// The reverse of [`split_twice`]. Element `2 j + i` of the block is at `[i][j]`.
#[inline(never)]
fn merge_twice<B: Ring>(x: &[B], twiddles: &GroupTwiddles<B>, place: usize) -> [[B; 2]; 2] {
    let [top, left, right] = with_halves(twiddles, place);
    let (low, high) = (&merge(&x[0], &x[1], left), &merge(&x[2], &x[3], right));
    [merge(&low[0], &high[0], top), merge(&low[1], &high[1], top)]
}

/// The twiddle of a block, and those of its halves.
#[inline(always)]
fn with_halves<B>(twiddles: &GroupTwiddles<B>, place: usize) -> [&B; 3] {
    [&twiddles[place], &twiddles[2 * place + 1], &twiddles[2 * place + 2]]
}

formula! {
    Split<P: PrimeBase, const LEVELS: u32>(x: &mut Group<B>, twiddles: &GroupTwiddles<B>) {
        if const { LEVELS == 1 } {
            [x[0], x[1]] = split(&x[0], &x[1], &twiddles[0]);
        } else if const { LEVELS == 2 } {
            let block = split_twice([&x[0], &x[1], &x[2], &x[3]], twiddles, 0);
            x[..4].copy_from_slice(block.as_flattened());
        } else {
            let (a, b) = (&split(&x[0], &x[4], &twiddles[0]), &split(&x[1], &x[5], &twiddles[0]));
            let (c, d) = (&split(&x[2], &x[6], &twiddles[0]), &split(&x[3], &x[7], &twiddles[0]));
            for (i, half) in x.chunks_exact_mut(4).enumerate() {
                let block = split_twice([&a[i], &b[i], &c[i], &d[i]], twiddles, 1 + i);
                half.copy_from_slice(block.as_flattened());
            }
        }
    }
}

formula! {
    Merge<P: PrimeBase, const LEVELS: u32>(x: &mut Group<B>, twiddles: &GroupTwiddles<B>) {
        if const { LEVELS == 1 } {
            [x[0], x[1]] = merge(&x[0], &x[1], &twiddles[0]);
        } else if const { LEVELS == 2 } {
            [[x[0], x[2]], [x[1], x[3]]] = merge_twice(x, twiddles, 0);
        } else {
            let (low, high) = (&merge_twice(x, twiddles, 1), &merge_twice(&x[4..], twiddles, 2));
            for k in 0..4 {
                let pair = &merge(&low[k % 2][k / 2], &high[k % 2][k / 2], &twiddles[0]);
                x[k] = pair[0];
                x[k + 4] = pair[1];
            }
        }
    }
}

formula! {
    /// Moves on to the twiddles of another block.
    Advance<P: PrimeBase>(twiddles: &mut GroupTwiddles<B>, ratios: &Ratios<B>) {
        for place in 0..RADIX - 1 {
            twiddles[place] = twiddles[place].times(&ratios[(place + 1).ilog2() as usize]);
        }
    }
}
