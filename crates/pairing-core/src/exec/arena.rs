//! Homes for the values of a chain, whose notation copies them freely.

use alloc::{rc::Rc, vec::Vec};
use core::cell::RefCell;

/// An executor, and values of it that never change and last as long as it does.
pub struct Arena<E, V> {
    pub executor: E,
    values: RefCell<Vec<Rc<V>>>,
}

impl<E: Default, V> Default for Arena<E, V> {
    fn default() -> Self {
        Self { executor: E::default(), values: RefCell::default() }
    }
}

impl<E, V> Arena<E, V> {
    /// Keeps `value`, and returns its index.
    pub fn keep(&self, value: Rc<V>) -> usize {
        let mut values = self.values.borrow_mut();
        values.push(value);
        values.len() - 1
    }

    pub fn get(&self, index: usize) -> Rc<V> {
        self.values.borrow()[index].clone()
    }

    /// Keeps a changed copy of a value, and returns its index.
    pub fn derive(&self, index: usize, change: impl FnOnce(&E, &mut V)) -> usize
    where
        V: Clone,
    {
        let mut value = self.get(index);
        change(&self.executor, Rc::make_mut(&mut value));
        self.keep(value)
    }
}
