//! Work shared between rayon's threads under the `parallel` feature, and done in order without it.
//!
//! Any call of rayon starts its global pool, after which `build_global` fails and a forked child
//! hangs. So a single task never reaches it.

use alloc::vec::Vec;

/// How many threads can work on so many tasks.
pub(crate) fn count_for(tasks: usize) -> usize {
    match tasks {
        #[cfg(feature = "parallel")]
        2.. => rayon::current_num_threads().min(tasks),
        _ => 1,
    }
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
