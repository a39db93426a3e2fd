//! Work shared between rayon's threads under the `parallel` feature, and done in order without it.

use alloc::vec::Vec;

pub(crate) fn count() -> usize {
    #[cfg(feature = "parallel")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "parallel"))]
    return 1;
}

/// `task(0), task(1), ...`
pub(crate) fn map<R: Send>(tasks: usize, task: &(dyn Fn(usize) -> R + Sync)) -> Vec<R> {
    #[cfg(feature = "parallel")]
    if tasks > 1 {
        use rayon::prelude::*;
        return (0..tasks).into_par_iter().with_max_len(1).map(task).collect();
    }
    (0..tasks).map(task).collect()
}

/// The results of `task` on consecutive parts of `items`, of at most `length` items each.
pub(crate) fn map_chunks<T: Sync, R: Send>(
    items: &[T],
    length: usize,
    task: &(dyn Fn(&[T]) -> R + Sync),
) -> Vec<R> {
    let tasks = items.len().div_ceil(length);
    map(tasks, &|i| task(share(items, i, tasks)))
}

/// Part `index` of `items`, cut into `parts` of nearly equal length.
pub(crate) fn share<T>(items: &[T], index: usize, parts: usize) -> &[T] {
    let boundary = |i: usize| i * (items.len() / parts) + i.min(items.len() % parts);
    &items[boundary(index)..boundary(index + 1)]
}
