//! Tables that are derived from a curve's constants on first use and then kept.
//!
//! Generic code cannot declare a `static`, so values hang in lock-free lists, keyed by type.

use super::threads::one_at_a_time;
use alloc::{boxed::Box, vec::Vec};
use core::any::{Any, TypeId};
use core::hash::{Hash, Hasher};
use once_cell::race::OnceBox;

struct Node {
    key: TypeId,
    value: Box<dyn Any + Send + Sync>,
    next: OnceBox<Node>,
}

const LISTS: usize = 256;
static HEADS: [OnceBox<Node>; LISTS] = [const { OnceBox::new() }; LISTS];

struct Fold(u64);

impl Hasher for Fold {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |sum, &byte| sum ^ u64::from(byte));
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}

/// The value of `derive`, computed once for each call site and each set of type parameters.
/// Threads that race may each compute it; one result is kept.
#[inline]
pub fn cached<T: Any + Send + Sync, F: FnOnce() -> T + 'static>(derive: F) -> &'static T {
    lookup(derive, false)
}

/// [`cached`], for a value that takes much memory to derive: the threads of a pool take turns, and
/// derive it once. `derive` must not call this function.
#[inline]
pub fn cached_in_turn<T: Any + Send + Sync, F: FnOnce() -> T + 'static>(derive: F) -> &'static T {
    lookup(derive, true)
}

#[inline]
fn lookup<T: Any + Send + Sync, F: FnOnce() -> T + 'static>(
    derive: F,
    in_turn: bool,
) -> &'static T {
    const { assert!(size_of::<F>() == 0, "the closure is the key, so it must capture nothing") };
    let key = TypeId::of::<F>();
    let mut fold = Fold(0);
    key.hash(&mut fold);
    let mut derive = Some(derive);
    let mut derive = || Box::new(derive.take().expect("derived once")()) as Box<_>;
    let value = find_or_insert(&HEADS[fold.finish() as usize % LISTS], key, in_turn, &mut derive);
    value.downcast_ref().expect("a closure has one return type")
}

fn find_or_insert(
    mut link: &'static OnceBox<Node>,
    key: TypeId,
    in_turn: bool,
    derive: &mut dyn FnMut() -> Box<dyn Any + Send + Sync>,
) -> &'static (dyn Any + Send + Sync) {
    let mut pending = None;
    loop {
        match link.get() {
            Some(node) if node.key == key => return &*node.value,
            Some(node) => link = &node.next,
            // The thread whose turn came first may have added it since.
            None if in_turn => return one_at_a_time(|| find_or_insert(link, key, false, derive)),
            None => {
                let node = pending.unwrap_or_else(|| {
                    Box::new(Node { key, value: derive(), next: OnceBox::new() })
                });
                pending = link.set(node).err();
            }
        }
    }
}

/// A fixed number of values, each derived when it is first asked for.
pub struct LazyTable<T>(Vec<OnceBox<T>>);

impl<T> LazyTable<T> {
    pub fn new(len: usize) -> Self {
        Self((0..len).map(|_| OnceBox::new()).collect())
    }

    pub fn get(&self, index: usize, derive: impl FnOnce() -> T) -> &T {
        self.0[index].get_or_init(|| Box::new(derive()))
    }
}
