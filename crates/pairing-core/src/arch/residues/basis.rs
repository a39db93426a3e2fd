//! The primes of a residue system, and the matrices of its reduction. All follow from `p`.

use alloc::vec::Vec;
use num_bigint::BigUint;

/// The widths of a prime. Below them its reciprocal is too far from a double, and above them too few
/// products fit a sum.
const WIDTHS: [u32; 2] = [42, 49];
/// The bits by which a set's product exceeds `p`: at least, and where that takes no more primes.
const SPARE_BITS: [u32; 2] = [11, 18];

fn times(a: u64, b: u64, m: u64) -> u64 {
    (u128::from(a) * u128::from(b) % u128::from(m)) as u64
}

fn power(base: u64, exponent: u64, m: u64) -> u64 {
    let step = |x: u64, bit: u32| match exponent >> bit & 1 {
        0 => times(x, x, m),
        _ => times(times(x, x, m), base, m),
    };
    (0..=exponent.ilog2()).rev().fold(1, step)
}

fn inverse(x: u64, prime: u64) -> u64 {
    power(x, prime - 2, prime)
}

fn remainder(x: &BigUint, m: u64) -> u64 {
    (x % m).iter_u64_digits().next().unwrap_or(0)
}

/// Miller and Rabin's test of a number that is 3 modulo 4. These bases decide it below 2^61.
fn is_prime(n: u64) -> bool {
    const BASES: [u64; 9] = [2, 3, 5, 7, 11, 13, 17, 19, 23];
    BASES.iter().all(|&base| !n.is_multiple_of(base))
        && BASES.iter().all(|&base| [1, n - 1].contains(&power(base, n / 2, n)))
}

/// One residue as a function of some digits: `constant + last x + sum entries[i] digit[i]`.
pub struct Dot {
    pub modulus: u64,
    pub entries: Vec<u64>,
    /// The factor of `x`, which a matrix's [`Last`](super::program::Last) names.
    pub last: u64,
    pub constant: u64,
}

/// Two sets of `L` primes just below `2^W`, whose products are `M` and `N`.
pub struct Basis {
    /// `W`.
    pub width: u32,
    pub primes: [Vec<u64>; 2],
    pub products: [BigUint; 2],
    /// The factor that each residue is stored with. In the first set, its square turns a product `T`
    /// into a digit of `-T / p mod M`, up to a sign. In the second, it turns a value into its digit.
    pub scales: [Vec<u64>; 2],
    /// Where that sign is negative.
    is_negated: Vec<bool>,
}

impl Basis {
    /// The bases for `p`, from the smallest. `L` is even, since doubles take digits in pairs.
    pub(super) fn candidates(p: &BigUint) -> impl Iterator<Item = Self> {
        let [least, wanted] = SPARE_BITS.map(|spare| p.bits() as u32 + spare);
        let fewest = least.div_ceil(WIDTHS[1]).next_multiple_of(2);
        [fewest, fewest + 2].into_iter().map(move |count| {
            Self::new(p, count as usize, wanted.div_ceil(count).clamp(WIDTHS[0], WIDTHS[1]))
        })
    }

    pub fn new(p: &BigUint, count: usize, width: u32) -> Self {
        let mut found = (0..1u64 << width).rev().step_by(4).filter(|&n| is_prime(n));
        let primes: [Vec<u64>; 2] = [(); 2].map(|()| found.by_ref().take(count).collect());
        let products: [BigUint; 2] = primes.each_ref().map(|set| set.iter().product());
        let root = |&m: &u64| {
            let square = m - inverse(remainder(&(&products[0] / m * p), m), m);
            // Since `m` is 3 modulo 4, this is a root of the square or of its negative.
            let root = power(square, (m + 1) / 4, m);
            (root, times(root, root, m) != square)
        };
        let (roots, is_negated) = primes[0].iter().map(root).unzip();
        let to_digit = |&n: &u64| inverse(remainder(&(&products[1] / n), n), n);
        let scales = [roots, primes[1].iter().map(to_digit).collect()];
        Self { width, primes, products, scales, is_negated }
    }

    /// `L`.
    pub fn count(&self) -> usize {
        self.primes[0].len()
    }

    /// Whether every prime is within `2^(W - 31)` of `2^W`. The formats rely on that.
    pub(super) fn is_dense(&self) -> bool {
        let is_near = |&m: &u64| (1 << self.width) - m <= 1 << (self.width - 31);
        self.width >= WIDTHS[0] && self.primes.iter().flatten().all(is_near)
    }

    /// The residues, in one set, of a sum of digits times `weights`.
    pub fn dots(&self, set: usize, weights: &[BigUint]) -> Vec<Dot> {
        let dot = |(&modulus, &scale): (&u64, &u64)| {
            let entry = |weight| times(remainder(weight, modulus), scale, modulus);
            Dot { modulus, entries: weights.iter().map(entry).collect(), last: 0, constant: 0 }
        };
        self.primes[set].iter().zip(&self.scales[set]).map(dot).collect()
    }

    /// `(T + q p) / M` in the second set, from the digits of `q`, and from `T` as the last term. Digits
    /// that are not `signed` lie about half a prime too high, which the constant takes off.
    pub fn to_second(&self, p: &BigUint, signed: bool) -> Vec<Dot> {
        let negated = self.is_negated.iter().filter(|&&is_negated| is_negated).count();
        let excess = if signed { 0 } else { (self.count() / 2) as i64 - negated as i64 };
        let cofactors: Vec<_> = self.primes[0].iter().map(|m| &self.products[0] / m).collect();
        let dot = |(Dot { modulus: n, entries, .. }, &scale): (Dot, &u64)| {
            let (over_m, p) = (inverse(remainder(&self.products[0], n), n), remainder(p, n));
            let entry = |(&entry, &is_negated): (&u64, &bool)| {
                times(entry, times(over_m, if is_negated { n - p } else { p }, n), n)
            };
            Dot {
                modulus: n,
                entries: entries.iter().zip(&self.is_negated).map(entry).collect(),
                last: times(over_m, inverse(scale, n), n),
                constant: times(times(p, scale, n), (-excess).rem_euclid(n as i64) as u64, n),
            }
        };
        self.dots(1, &cofactors).into_iter().zip(&self.scales[1]).map(dot).collect()
    }

    /// `N / n` for each prime of the second set. A value is the sum of its digits times these, less a
    /// multiple of `N`.
    pub fn cofactors(&self) -> Vec<BigUint> {
        self.primes[1].iter().map(|n| &self.products[1] / n).collect()
    }

    /// A value in the first set, from its digits in the second, and from that multiple as the last term.
    pub fn to_first(&self) -> Vec<Dot> {
        let dot = |(dot, &scale): (Dot, &u64)| {
            let m = dot.modulus;
            Dot { last: times(m - remainder(&self.products[1], m), scale, m), ..dot }
        };
        self.dots(0, &self.cofactors()).into_iter().zip(&self.scales[0]).map(dot).collect()
    }
}
