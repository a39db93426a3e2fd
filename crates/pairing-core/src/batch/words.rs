//! Points as they rest between additions: the words of `x`, then those of `y`, in an executor's form.

use crate::exec::Executor;
use crate::field::ring::Flat;
use crate::group::{Affine, Coordinate, Group, Prime};
use alloc::{vec, vec::Vec};

pub(super) type Word<G, E> = <E as Executor<Prime<G>>>::Word;
type Point<G, E> = [Coordinate<G, <E as Executor<Prime<G>>>::Base>; 2];

/// The words in one point.
pub(super) const fn words<G: Group, E: Executor<Prime<G>>>() -> usize {
    2 * G::BaseField::DEGREE * E::WORDS
}

/// Points other than the identity, as words.
#[inline(never)]
pub(super) fn to_words<G: Group, E: Executor<Prime<G>>>(points: &[Affine<G>]) -> Vec<Word<G, E>> {
    let (executor, size) = (E::default(), words::<G, E>());
    let mut all = vec![E::ZERO_WORD; points.len() * size];
    for (points, words) in points.chunks(E::JOBS).zip(all.chunks_mut(E::JOBS * size)) {
        let job = |job: usize| points.get(job).map(|point| [point.x, point.y]).unwrap_or_default();
        let value = executor.load::<_, Point<G, E>>(job);
        for (job, words) in words.chunks_exact_mut(size).enumerate() {
            E::read_job::<Point<G, E>>(&value, job, 0, words);
        }
    }
    all
}

/// The points of `words`, where `None` is the identity.
pub(super) fn from_words<G: Group, E: Executor<Prime<G>>>(
    points: &[Option<&[Word<G, E>]>],
) -> Vec<Affine<G>> {
    let (executor, finite) = (E::default(), points.iter().flatten().collect::<Vec<_>>());
    let mut value = executor.zeros::<Point<G, E>>();
    let mut coordinates = finite.chunks(E::JOBS).flat_map(|points| {
        for (job, words) in points.iter().enumerate() {
            E::write_job::<Point<G, E>>(&mut value, job, 0, words);
        }
        executor.store::<[G::BaseField; 2], Point<G, E>>(&value)
    });
    let point = |words: &Option<_>| match words.and_then(|_| coordinates.next()) {
        Some([x, y]) => Affine::new_unchecked(x, y),
        None => Affine::identity(),
    };
    points.iter().map(point).collect()
}
