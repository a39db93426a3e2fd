//! The operations that the loops need of a format.

/// Sums over the digits of two values. Each array of two words has one for each value.
#[derive(Clone, Copy, Default)]
pub(in crate::arch) struct Survey {
    /// The high and the low part of what cancels the digits' own part in `two_steps`.
    pub corrections: [[u64; 2]; 2],
    /// The sum of the digits over `2^W`, rounded.
    pub multiples: [u64; 2],
}

/// A format on an instruction set. `constants` are those of one vector of primes.
pub(in crate::arch) trait Arithmetic: Copy {
    type Vector: Copy;
    /// A sum of products.
    type Wide: Copy;
    const LANES: usize;
    /// Whether `each_register!` repeats its body.
    const IS_UNROLLED: bool;

    /// Runs `kernel` as a function of its own.
    fn outlined(self, kernel: impl FnOnce());

    fn splat(self, word: u64) -> Self::Vector;
    fn load(self, words: &[u64]) -> Self::Vector;
    fn store(self, words: &mut [u64], x: Self::Vector);

    /// A multiple of each prime, for a sum to start from.
    fn zero(self, constants: &[u64]) -> Self::Vector;
    /// `sum + k x`.
    fn add_multiple(self, sum: Self::Vector, k: Self::Vector, x: Self::Vector) -> Self::Vector;
    fn normal(self, x: Self::Vector, constants: &[u64], width: u32) -> Self::Vector;

    fn widen(self, x: Self::Vector, constants: &[u64]) -> Self::Wide;
    /// `sum + x y`, for the vector `y` at the start of some words.
    fn step(self, sum: Self::Wide, x: Self::Vector, y: &[u64]) -> Self::Wide;
    /// [`step`](Self::step), for an `x` of a few bits.
    fn short_step(self, sum: Self::Wide, x: Self::Vector, y: &[u64]) -> Self::Wide;
    /// The normal residues of a sum.
    fn finish(self, sum: Self::Wide, constants: &[u64], width: u32) -> Self::Vector;

    /// `sum + u s + v t`, plus a part that depends on the digits alone and one that depends on the
    /// entries alone.
    fn two_steps(
        self,
        sum: Self::Wide,
        digits: [Self::Vector; 2],
        entries: [Self::Vector; 2],
    ) -> Self::Wide;
    /// What a matrix needs of all the digits of two values.
    fn survey(self, digits: [&[u64]; 2], width: u32) -> Survey;
    /// The start of a matrix's sum, with its correction.
    fn start(self, start: [Self::Vector; 2], correction: [Self::Vector; 2]) -> Self::Wide;
}

/// Runs `body` on each vector of a tile.
macro_rules! each_vector {
    ($v:ident, $body:block) => {
        $crate::arch::unroll::each_register!(A, $v < T, [0 1 2 3 4 5], $body)
    };
}
pub(super) use each_vector;

/// Vector `index` and all after it.
#[inline(always)]
pub(super) fn from<A: Arithmetic>(words: &[u64], index: usize) -> &[u64] {
    &words[index * A::LANES..]
}
