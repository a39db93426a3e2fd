//! Every executor, against the field's own arithmetic.

use super::back_ends::on_all_back_ends;
use super::samples::random_scalars;
use ark_ff::AdditiveGroup;
use core::marker::PhantomData;
use pairing_core::internal::{Curve, PrimeBase};
use pairing_core::testing::exec::{Dispatcher, Executor, Task, Work};
use pairing_core::testing::field::ring::{Base, Ring};
use pairing_core::testing::formulas::Formula;

/// Longer than any vector.
const LENGTH: usize = 9;

/// Each coefficient times the next, less the square of the operand.
struct Mix;

impl Formula for Mix {
    type Shared<B: Base> = [B; LENGTH];
    type Own<B: Base> = [B; 0];
    type Operand<B: Base> = B;

    fn apply<B: Base>(x: &mut [B; LENGTH], _: &mut [B; 0], operand: &B) {
        *x = core::array::from_fn(|i| {
            x[i].times(&x[(i + 1) % LENGTH]).minus(&Ring::squared(operand))
        });
    }
}

/// It passes for work that takes a job in each lane, or for a single job across the lanes.
struct Check<P, const SINGLE: bool>(PhantomData<P>);

impl<P: PrimeBase, const SINGLE: bool> Task<P> for Check<P, SINGLE> {
    const WORK: Work =
        if SINGLE { Work::Powers { degree: 24 } } else { Work::Buckets { degree: 1 } };
    type Output = ();

    fn run<E: Executor<P>>(&self) {
        let (executor, random) = (E::default(), random_scalars::<P>(LENGTH + E::JOBS));
        let job = |job: usize| core::array::from_fn::<_, LENGTH, _>(|i| random[i + job]);
        let mut value = executor.load::<_, [E::Base; LENGTH]>(job);
        let mut expected: Vec<_> = (0..E::JOBS).map(job).collect();

        // The negatives of two coefficients of the first job replace two of the last, then zeros.
        let (last, mut words) = (E::JOBS - 1, vec![E::ZERO_WORD; 2 * E::WORDS]);
        E::write_job::<[E::Base; LENGTH]>(&mut value, last, 3, &words);
        E::read_job::<[E::Base; LENGTH]>(&value, 0, 1, &mut words);
        words.iter_mut().for_each(|word| *word = E::negated(word));
        E::write_job::<[E::Base; LENGTH]>(&mut value, last, 7, &words);
        expected[last][3..5].fill(<P as AdditiveGroup>::ZERO);
        expected[last][7..].copy_from_slice(&[-random[1], -random[2]]);
        assert_eq!(E::zero_mask::<[E::Base; LENGTH]>(&value, 3..5), 1 << last);
        assert_eq!(E::zero_mask::<[E::Base; LENGTH]>(&value, 3..6), 0);

        if !SINGLE {
            // Two coefficients of each job go out in reverse order, and return to the next job.
            let (size, mut list) = (2 * E::WORDS, vec![E::ZERO_WORD; 1 + 2 * E::WORDS * E::JOBS]);
            let starts = |shift: usize| {
                core::array::from_fn(|job| 1 + (last - (job + shift) % E::JOBS) * size)
            };
            E::scatter::<[E::Base; LENGTH]>(&value, 1..3, &mut list, &starts(0));
            E::gather::<[E::Base; LENGTH]>(&mut value, 5..7, &list, &starts(last));
            for job in 0..E::JOBS {
                let moved = [expected[job][1], expected[job][2]];
                expected[(job + 1) % E::JOBS][5..7].copy_from_slice(&moved);
            }
        }

        executor.combine::<Mix>(&mut value, &executor.load(|job| random[job]));
        let mixed = |(x, k): (&[P; LENGTH], &P)| {
            core::array::from_fn(|i| x[i] * x[(i + 1) % LENGTH] - *k * k)
        };
        let expected: Vec<[P; LENGTH]> = expected.iter().zip(&random).map(mixed).collect();
        assert_eq!(
            executor.store::<[P; LENGTH], [E::Base; LENGTH]>(&value),
            expected,
            "{:?}",
            E::FORM
        );
    }
}

pub fn words_and_formulas_agree_with_the_field<C: Curve>() {
    on_all_back_ends(|_| {
        Dispatcher::current().run(&Check::<C::Fq, false>(PhantomData), usize::MAX);
        Dispatcher::current().run(&Check::<C::Fq, true>(PhantomData), usize::MAX);
    });
}
