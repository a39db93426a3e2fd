//! Fourier transforms of radix 2 over a prime field, and the quotient that a prover takes by them.
//!
//! A list of `n = R C` elements is a matrix. One pass transforms its columns, a column to a lane and
//! a group of them to a thread, and a second pass does the same for the rows (Bailey, 1990). A
//! column fits the cache, and lists stay in the executor's form from the first transform to the last.

use super::roots::Multiply;
use crate::exec::{Dispatcher, Executor, Task, Work};
use crate::field::PrimeBase;
use crate::formulas::formula;
use crate::support::threads::{self, Report};
use alloc::{vec, vec::Vec};
use core::iter::successors;

/// The coefficients of `(a b - c) / (x^n - 1)`, from the values of `a` and `b` at the powers of
/// arkworks' root of unity of order `n`, where `c` takes their products. It takes six transforms.
///
/// # Panics
/// If the lengths differ, or if the field has no domain of radix 2 of that size.
pub fn vanishing_quotient<P: PrimeBase>(a: &[P], b: &[P], report: Report<'_>) -> Vec<P> {
    let fits = a.len().is_power_of_two() && a.len().ilog2() <= P::TWO_ADICITY;
    assert!(fits && a.len() == b.len(), "the lists do not fill a domain");
    Dispatcher::current().run(&Quotient { a, b, report }, a.len())
}

formula! {
    Butterfly<P: PrimeBase>(a: &mut B, b: &mut B, twiddle: &B) {
        let product = b.times(twiddle);
        (*a, *b) = (a.plus(&product), a.minus(&product));
    }
}

formula! {
    SumAndDifference<P: PrimeBase>(a: &mut B, b: &mut B) {
        (*a, *b) = (a.plus(b), a.minus(b));
    }
}

formula! {
    /// Multiplies by one term of a geometric sequence, and moves on to the next.
    Scale<P: PrimeBase>(term: &mut B, x: &mut B, ratio: &B) {
        *x = x.times(term);
        *term = term.times(ratio);
    }
}

struct Quotient<'a, P> {
    a: &'a [P],
    b: &'a [P],
    report: Report<'a>,
}

impl<P: PrimeBase> Task<P> for Quotient<'_, P> {
    const WORK: Work = Work::Transforms;
    type Output = Vec<P>;

    /// With `p = a b mod (x^n - g^n)`, which the coset of `g` gives, it is `(p - c) / (g^n - 1)`.
    #[inline(never)]
    fn run<E: Executor<P>>(&self) -> Vec<P> {
        let (n, g) = (self.a.len() as u64, P::GENERATOR);
        let squarings = P::TWO_ADICITY - n.ilog2();
        let root = (0..squarings).fold(P::TWO_ADIC_ROOT_OF_UNITY, |root, _| root.squared());
        let [back, over_n, over_g] = [root, P::from(n), g].map(|x| x.inverse_or_zero());
        let factor = over_n.times(&g.pow([n]).minus(&P::ONE).inverse_or_zero());
        let transform = |list: List<P, E>, root: P, scale: Option<[P; 2]>| {
            let transformed = list.transform(root, scale);
            (self.report)(threads::fraction(1, 6));
            transformed
        };
        let on_coset = |values| transform(transform(values, back, Some([over_n, g])), root, None);
        let multiply = |executor: &E, a: &mut _, b: &mut _| executor.combine::<Multiply<P>>(a, b);

        let (a, b) = (List::<P, E>::new(self.a), List::new(self.b));
        let c = List { words: a.words.clone(), ..a }.combined(&b, &multiply);
        let c = transform(c, back, Some([factor, P::ONE]));
        let product = on_coset(a).combined(&on_coset(b), &multiply);
        let p = transform(product, back, Some([factor, over_g]));
        let subtract = |executor: &E, p: &mut _, c: &mut _| {
            executor.run::<SumAndDifference<P>>(p, c, &executor.zeros());
            core::mem::swap(p, c);
        };
        p.combined(&c, &subtract).elements()
    }
}

type Value<P, E> = <E as Executor<P>>::Value<<E as Executor<P>>::Base>;
/// Updates the first value from the second, which it may spoil.
type Update<'a, P, E> = &'a (dyn Fn(&E, &mut Value<P, E>, &mut Value<P, E>) + Sync);

/// `2^bits` elements in an executor's form. If it has lanes, the list has their square or more.
struct List<P: PrimeBase, E: Executor<P>> {
    words: Vec<E::Word>,
    bits: u32,
    /// An element's place is its index, rotated right by so many bits: the matrix is transposed.
    rotation: u32,
}

impl<P: PrimeBase, E: Executor<P>> List<P, E> {
    /// The elements in one task of a thread, where each is treated alone.
    const SHARE: usize = 1024;

    fn read(value: &Value<P, E>, words: &mut [E::Word]) {
        for (job, words) in words.chunks_exact_mut(E::WORDS).enumerate() {
            E::read_job::<E::Base>(value, job, 0, words);
        }
    }

    /// Sets the jobs of a value to the elements from the index `first` on.
    #[inline(always)]
    fn gather(&self, first: usize, value: &mut Value<P, E>) {
        for (job, index) in (first..first + E::JOBS).enumerate() {
            let low = index & ((1 << self.rotation) - 1);
            let place = index >> self.rotation | low << (self.bits - self.rotation);
            E::write_job::<E::Base>(value, job, 0, &self.words[place * E::WORDS..][..E::WORDS]);
        }
    }

    fn new(elements: &[P]) -> Self {
        let mut words = vec![E::ZERO_WORD; elements.len() * E::WORDS];
        threads::update_chunks(&mut words, Self::SHARE * E::WORDS, &|task, words| {
            let (executor, elements) = (E::default(), &elements[task * Self::SHARE..]);
            let pairs = words.chunks_mut(E::JOBS * E::WORDS).zip(elements.chunks(E::JOBS));
            pairs.for_each(|(words, jobs)| Self::read(&executor.load(|job| jobs[job]), words));
        });
        Self { words, bits: elements.len().ilog2(), rotation: 0 }
    }

    fn elements(&self) -> Vec<P> {
        let mut elements = vec![P::ZERO; 1 << self.bits];
        threads::update_chunks(&mut elements, Self::SHARE, &|task, elements| {
            let executor = E::default();
            let mut value = executor.zeros();
            for (i, jobs) in elements.chunks_mut(E::JOBS).enumerate() {
                self.gather(task * Self::SHARE + i * E::JOBS, &mut value);
                jobs.copy_from_slice(&executor.store::<P, E::Base>(&value));
            }
        });
        elements
    }

    /// Updates each element from that of `other`, which is laid out alike.
    fn combined(mut self, other: &Self, update: Update<'_, P, E>) -> Self {
        debug_assert_eq!((self.bits, self.rotation), (other.bits, other.rotation));
        let (share, size) = (Self::SHARE * E::WORDS, E::JOBS * E::WORDS);
        threads::update_chunks(&mut self.words, share, &|task, words| {
            let executor = E::default();
            let (mut first, mut second) = (executor.zeros(), executor.zeros());
            for (own, other) in words.chunks_mut(size).zip(other.words[task * share..].chunks(size))
            {
                for (value, words) in [(&mut first, &*own), (&mut second, other)] {
                    for (job, words) in words.chunks_exact(E::WORDS).enumerate() {
                        E::write_job::<E::Base>(value, job, 0, words);
                    }
                }
                update(&executor, &mut first, &mut second);
                Self::read(&first, own);
            }
        });
        self
    }

    /// Element `k` of the result is `s t^k sum x_j root^(j k)`, for a `scale` of `[s, t]`.
    fn transform(self, root: P, scale: Option<[P; 2]>) -> Self {
        let (low, high) = (self.bits / 2, self.bits.div_ceil(2));
        let raised = |x: P, bits: u32| (0..bits).fold(x, |x, _| x.squared());
        let twiddles = Scaling { first: [P::ONE; 2], ratio: [P::ONE, root] };
        let columns = self.pass(low, raised(root, high), Some(twiddles));
        drop(self);
        let scaling = |[s, t]: [P; 2]| Scaling { first: [s, t], ratio: [raised(t, low), P::ONE] };
        Self { rotation: low, ..columns.pass(high, raised(root, low), scale.map(scaling)) }
    }

    /// Transforms the columns of a matrix of `2^bits` rows, and returns them one after another.
    #[inline(never)]
    fn pass(&self, bits: u32, root: P, scaling: Option<Scaling<P>>) -> Self {
        let (rows, columns) = (1 << bits, 1 << (self.bits - bits));
        let powers: Vec<_> = geometric([P::ONE, root], 0).take(rows / 2).collect();
        let groups = columns / E::JOBS;
        // A task converts the twiddles, so each takes many columns.
        let tasks = threads::count_for(groups.min(self.words.len() / (Self::SHARE * E::WORDS)));
        let share = groups.div_ceil(tasks) * E::JOBS;
        let mut words = vec![E::ZERO_WORD; self.words.len()];
        threads::update_chunks(&mut words, share * rows * E::WORDS, &|task, words| {
            let executor = E::default();
            let twiddles: Vec<_> = powers.iter().map(|&power| executor.load(|_| power)).collect();
            let mut values = vec![executor.zeros(); rows];
            let mut sequences = scaling.map(|Scaling { first, ratio }| {
                [first, ratio].map(|sequence| geometric(sequence, task * share))
            });
            for (group, words) in words.chunks_mut(E::JOBS * rows * E::WORDS).enumerate() {
                for (i, value) in values.iter_mut().enumerate() {
                    let row = i.reverse_bits().unbounded_shr(usize::BITS - bits);
                    self.gather(row * columns + task * share + group * E::JOBS, value);
                }
                butterflies(&executor, &mut values, &twiddles);
                if let Some(sequences) = &mut sequences {
                    let [mut term, ratio] = sequences.each_mut().map(|sequence| {
                        let jobs: Vec<_> = sequence.take(E::JOBS).collect();
                        executor.load(|job| jobs[job])
                    });
                    values.iter_mut().for_each(|x| executor.run::<Scale<P>>(&mut term, x, &ratio));
                }
                for (job, column) in words.chunks_exact_mut(rows * E::WORDS).enumerate() {
                    for (value, words) in values.iter().zip(column.chunks_exact_mut(E::WORDS)) {
                        E::read_job::<E::Base>(value, job, 0, words);
                    }
                }
            }
        });
        Self { words, bits: self.bits, rotation: 0 }
    }
}

/// Each column is multiplied by a geometric sequence. From column to column, its first term and its
/// ratio are geometric too.
#[derive(Clone, Copy)]
struct Scaling<P> {
    first: [P; 2],
    ratio: [P; 2],
}

/// `first ratio^i`, for `i` from `start` on.
fn geometric<P: PrimeBase>([first, ratio]: [P; 2], start: usize) -> impl Iterator<Item = P> {
    successors(Some(first.times(&ratio.pow([start as u64]))), move |x| Some(x.times(&ratio)))
}

/// Cooley and Tukey's transform, of values in bit-reversed order.
fn butterflies<P: PrimeBase, E: Executor<P>>(
    executor: &E,
    values: &mut [Value<P, E>],
    twiddles: &[Value<P, E>],
) {
    let nothing = executor.zeros();
    for half in (0..values.len().ilog2()).map(|bit| 1 << bit) {
        for block in values.chunks_exact_mut(2 * half) {
            let (low, high) = block.split_at_mut(half);
            executor.run::<SumAndDifference<P>>(&mut low[0], &mut high[0], &nothing);
            let twiddles = twiddles.iter().step_by(twiddles.len() / half);
            for ((a, b), twiddle) in low.iter_mut().zip(high).zip(twiddles).skip(1) {
                executor.run::<Butterfly<P>>(a, b, twiddle);
            }
        }
    }
}
