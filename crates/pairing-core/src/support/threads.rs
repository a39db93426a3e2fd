//! Work shared between rayon's threads under the `parallel` feature, and done in order without it.
//!
//! Any call of rayon starts its global pool, after which `build_global` fails and a forked child
//! hangs. So a single task never reaches it.

use alloc::vec::Vec;
use core::ops::Range;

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
        let results: Vec<_> = (0..tasks).map(|_| std::sync::Mutex::new(None)).collect();
        for_each(tasks, &|i| *results[i].lock().expect("one task takes each") = Some(task(i)));
        return results
            .into_iter()
            .map(|r| r.into_inner().ok().flatten().expect("it ran"))
            .collect();
    }
    (0..tasks).map(task).collect()
}

/// With no type parameter, so that rayon is compiled once, here. Its threads keep the floating-point
/// mode of whichever thread started them, so each task sets its own.
#[cfg(feature = "parallel")]
#[inline(never)]
fn for_each(tasks: usize, task: &(dyn Fn(usize) + Sync)) {
    use rayon::prelude::*;
    let task = |i| crate::arch::in_default_float_mode(|| task(i));
    (0..tasks).into_par_iter().with_max_len(1).for_each(task);
}

/// Runs `work`, which must start no task, while no other thread of a pool runs such work. Other
/// threads never wait, since in a forked child the lock may have no owner left.
pub(super) fn one_at_a_time<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(feature = "parallel")]
    let _turn = {
        static TURN: std::sync::Mutex<()> = std::sync::Mutex::new(());
        rayon::current_thread_index().map(|_| TURN.lock())
    };
    work()
}

/// [`map`], with no more than `at_once` tasks running at a time, which bounds their memory.
pub(crate) fn map_at_most<R: Send>(
    tasks: usize,
    at_once: usize,
    task: &(dyn Fn(usize) -> R + Sync),
) -> Vec<R> {
    if count_for(tasks) <= at_once {
        return map(tasks, task);
    }
    let (at_once, mut results) = (at_once.max(1), Vec::with_capacity(tasks));
    for first in (0..tasks).step_by(at_once) {
        results.extend(map(at_once.min(tasks - first), &|i| task(first + i)));
    }
    results
}

/// The results of `task` on consecutive parts of `items`, of at most `length` items each.
pub fn map_chunks<T: Sync, R: Send>(
    items: &[T],
    length: usize,
    task: &(dyn Fn(&[T]) -> R + Sync),
) -> Vec<R> {
    let tasks = items.len().div_ceil(length);
    map(tasks, &|i| task(share(items, i, tasks)))
}

/// Part `index` of `items`, cut into `parts` of nearly equal length.
pub(crate) fn share<T>(items: &[T], index: usize, parts: usize) -> &[T] {
    &items[part(items.len(), index, parts)]
}

/// The positions of [`share`] in a list of this length.
pub(crate) fn part(length: usize, index: usize, parts: usize) -> Range<usize> {
    let boundary = |i: usize| i * (length / parts) + i.min(length % parts);
    boundary(index)..boundary(index + 1)
}

/// Runs `task` on each part of `length` items, which it gets after the part's index.
pub fn update_chunks<T: Send>(
    items: &mut [T],
    length: usize,
    task: &(dyn Fn(usize, &mut [T]) + Sync),
) {
    #[cfg(feature = "parallel")]
    if items.len() > length {
        let parts: Vec<_> = items.chunks_mut(length).map(std::sync::Mutex::new).collect();
        let take = |i: usize| parts[i].lock().expect("one task takes each");
        return for_each(parts.len(), &|i| task(i, &mut take(i)));
    }
    items.chunks_mut(length).enumerate().for_each(|(i, part)| task(i, part));
}
