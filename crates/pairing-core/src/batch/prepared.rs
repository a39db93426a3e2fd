//! MSMs over bases that are kept in the executor's form, with some of their multiples.
//!
//! Table `t` holds the bases times `2^(t span)`. Digits that lie `span` bits apart then share their
//! buckets, so fewer buckets are summed, and wider digits pay (Brickell, Gordon, McCurley and
//! Wilson, 1992).

use super::bit_sums::{Integer, window_sums};
use super::buckets::Buckets;
use super::doublings::with_multiples;
use super::msm::signed;
use super::windows::Window;
use super::words::{Word, to_words, words};
use super::{Bases, SumError};
use crate::arch::in_default_float_mode;
use crate::exec::{Dispatcher, Executor, Task, Work};
use crate::field::ring::Flat;
use crate::group::{Affine, Group, Prime, Projective};
use crate::support::progress::{Report, fraction};
use crate::support::threads;
use alloc::{boxed::Box, vec, vec::Vec};
use ark_ec::{AdditiveGroup, AffineRepr};
use ark_ff::{BigInteger, PrimeField};
use core::fmt;

/// Bases for many MSMs: converted for the back end once, and with as many precomputed multiples as
/// the caller allows memory for. Variable-time, and the bases are assumed to lie in the subgroup.
///
/// It stays on the back end that was in use when it was made.
///
/// ```
/// use ark_ec::AffineRepr;
/// use bls24_509::{Fr, G1Affine, batch::PreparedBases};
///
/// let g = G1Affine::generator();
/// let bases = PreparedBases::new(&[g, -g], 1 << 20);
/// assert_eq!(bases.msm(&[Fr::from(7), Fr::from(2)]), Ok(g * Fr::from(5)));
/// ```
pub struct PreparedBases<G: Group> {
    count: usize,
    tables: Box<dyn Sums<G>>,
}

impl<G: Group> PreparedBases<G> {
    /// Converts `bases`, and adds at most `budget` bytes of their multiples. With any multiples,
    /// this takes up to a doubling of each base for each bit of a scalar.
    pub fn new(bases: &[Affine<G>], budget: usize) -> Self {
        Self::with_report(bases, budget, &|_| ())
    }

    /// [`new`](Self::new), which reports each share that it finishes.
    pub fn with_report(bases: &[Affine<G>], budget: usize, report: Report<'_>) -> Self {
        // The tables keep their executor, so its size is that of all the sums to come.
        let tables = Dispatcher::current().run(&Prepare { bases, budget, report }, usize::MAX);
        Self { count: bases.len(), tables }
    }

    /// The number of bases.
    pub fn len(&self) -> usize {
        self.count
    }

    /// Whether there are no bases.
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// The part of the budget that the multiples take, in bytes.
    pub fn table_bytes(&self) -> usize {
        self.tables.table_bytes()
    }

    /// The sum of each base times its scalar.
    ///
    /// # Errors
    /// If the lists differ in length: the shorter length, as from `VariableBaseMSM::msm`.
    pub fn msm(&self, scalars: &[G::ScalarField]) -> Result<Projective<G>, usize> {
        if scalars.len() != self.count {
            return Err(scalars.len().min(self.count));
        }
        Ok(self.sum_by(&|i| scalars[i].into_bigint(), &|_| ()))
    }

    fn sum_by(&self, integer: Integers<'_, G>, report: Report<'_>) -> Projective<G> {
        // The tables outlive their task, so the dispatcher does not set the mode here.
        in_default_float_mode(|| self.tables.sum(integer, report))
    }
}

impl<G: Group> fmt::Debug for PreparedBases<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("PreparedBases");
        fields.field("len", &self.len()).field("table_bytes", &self.table_bytes()).finish()
    }
}

impl<G: Group> Bases<G> for PreparedBases<G> {
    fn count(&self) -> usize {
        self.count
    }

    fn sum_of_integers(
        &self,
        integers: &[Integer<G>],
        report: Report<'_>,
    ) -> Result<Projective<G>, SumError> {
        SumError::check_counts(integers.len(), self.count)?;
        let reduced = |i: usize| match integers.get(i) {
            None => Integer::<G>::default(),
            Some(&integer) if integer < G::ScalarField::MODULUS => integer,
            Some(long) => {
                G::ScalarField::from_le_bytes_mod_order(&long.to_bytes_le()).into_bigint()
            }
        };
        Ok(self.sum_by(&reduced, report))
    }
}

/// The integer, below `r`, for the base of each index.
type Integers<'a, G> = &'a (dyn Fn(usize) -> Integer<G> + Sync);

/// [`Tables`], for any executor.
trait Sums<G: Group>: Send + Sync {
    fn table_bytes(&self) -> usize;
    fn sum(&self, integer: Integers<'_, G>, report: Report<'_>) -> Projective<G>;
}

/// How a scalar is cut: each table takes `windows` digits of `width` bits.
#[derive(Clone, Copy)]
struct Layout {
    tables: usize,
    windows: usize,
    width: usize,
}

impl Layout {
    /// The one with the fewest additions, and then the fewest tables.
    fn new(bits: usize, count: usize, most_tables: usize) -> Self {
        const WIDEST: usize = 16;

        let of_width = |width: usize| {
            let digits = bits.div_ceil(width);
            let windows = digits.div_ceil(most_tables);
            Self { tables: digits.div_ceil(windows), windows, width }
        };
        let additions = |layout: &Self| {
            bits.div_ceil(layout.width) * count + (layout.windows << (layout.width - 1))
        };
        (2..=WIDEST).rev().map(of_width).min_by_key(additions).expect("there are widths")
    }

    fn span(self) -> usize {
        self.windows * self.width
    }
}

/// Consecutive bases other than the identity.
struct Chunk<Word> {
    indices: Vec<usize>,
    /// The points of each table in turn.
    points: Vec<Word>,
}

struct Tables<G: Group, E: Executor<Prime<G>>> {
    layout: Layout,
    chunks: Vec<Chunk<Word<G, E>>>,
}

struct Prepare<'a, G: Group> {
    bases: &'a [Affine<G>],
    budget: usize,
    report: Report<'a>,
}

impl<G: Group> Task<Prime<G>> for Prepare<'_, G> {
    const WORK: Work = Work::Buckets { degree: G::BaseField::DEGREE };
    type Output = Box<dyn Sums<G>>;

    #[inline(never)]
    fn run<E: Executor<Prime<G>>>(&self) -> Self::Output {
        let Self { bases, budget, report } = *self;
        let (footprint, bits) = (Buckets::<G, E>::FOOTPRINT, G::ScalarField::MODULUS_BIT_SIZE);
        let finite: Vec<_> = (0..bases.len()).filter(|&i| !bases[i].is_zero()).collect();
        let more_tables = budget.checked_div(finite.len() * footprint.point).unwrap_or(0);
        // Scalars take a sign, which leaves the top bit for that of the last digit.
        let layout = Layout::new(bits as usize, finite.len(), 1 + more_tables);
        let chunks = threads::map_chunks(&finite, footprint.batch, &|indices| {
            let first = to_words::<G, E>(&indices.iter().map(|&i| bases[i]).collect::<Vec<_>>());
            let points = with_multiples::<G, E>(first, layout.tables, layout.span());
            report(fraction(indices.len(), finite.len()));
            Chunk { indices: indices.to_vec(), points }
        });
        Box::new(Tables::<G, E> { layout, chunks })
    }
}

impl<G: Group, E: Executor<Prime<G>>> Sums<G> for Tables<G, E> {
    fn table_bytes(&self) -> usize {
        let count: usize = self.chunks.iter().map(|chunk| chunk.indices.len()).sum();
        count * (self.layout.tables - 1) * Buckets::<G, E>::FOOTPRINT.point
    }

    #[inline(never)]
    fn sum(&self, integer: Integers<'_, G>, report: Report<'_>) -> Projective<G> {
        let Self { layout, chunks } = self;
        let Layout { windows, width, .. } = *layout;
        let integers = threads::map(chunks.len(), &|chunk| {
            chunks[chunk].indices.iter().map(|&i| signed::<G>(integer(i), true)).collect::<Vec<_>>()
        });
        // A task takes one window of a slice of the bases. Each slice sums its buckets again.
        let threads = threads::count_for(windows * chunks.len());
        let is_even = |slices: &usize| {
            let tasks = windows * slices;
            tasks.is_multiple_of(threads) || tasks >= 8 * threads
        };
        let slices = (1..threads).find(is_even).unwrap_or(threads);
        let partial_sums = threads::map(windows * slices, &|task| {
            let fill = |window: &Window, buckets: &mut Buckets<G, E>, first| {
                for i in threads::part(chunks.len(), task % slices, slices) {
                    let tables = chunks[i].points.chunks(integers[i].len() * words::<G, E>());
                    for (table, start) in tables.zip((window.start..).step_by(layout.span())) {
                        let window = Window { start, ..*window };
                        let digits = integers[i].iter().map(|(integer, negative)| {
                            let digit = window.digit(integer.as_ref());
                            if *negative { -digit } else { digit }
                        });
                        buckets.add_by_digits(first, table, digits);
                    }
                    report(fraction(1, windows * chunks.len()));
                }
            };
            let window = Window { start: task / slices * width, width, signed: true };
            window_sums(&[window], Buckets::<G, E>::FOOTPRINT.batch, &fill)
        });
        let mut sums = vec![Projective::ZERO; layout.span()];
        for (task, partial) in partial_sums.iter().enumerate() {
            let sums = sums[task / slices * width..].iter_mut();
            sums.zip(partial).for_each(|(sum, part)| *sum += part);
        }
        sums.iter().rev().fold(Projective::ZERO, |total, sum| total.double() + sum)
    }
}
