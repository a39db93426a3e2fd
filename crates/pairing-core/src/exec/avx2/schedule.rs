//! Puts the products and reductions of a formula in groups that fill the lanes.

use crate::arch::doubles::LANES;
use crate::exec::tape::{Atom, Combination, Record};
use alloc::{vec, vec::Vec};
use core::{cmp::Reverse, slice};

/// What can share a vector, with the degree of its blocks.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Reduction,
    Square(usize),
    Product(usize),
}

/// The work of one lane.
#[derive(Clone, Copy)]
pub(super) struct Item<'r> {
    pub kind: Kind,
    /// The first atom that it makes.
    pub atom: usize,
    /// The coefficients of its factors; or what it reduces, and its addend.
    pub sides: [&'r [Combination]; 2],
}

impl Item<'_> {
    fn atoms(&self, side: usize) -> impl Iterator<Item = usize> {
        self.sides[side].iter().flatten().map(|&(atom, _)| atom)
    }

    fn sources(&self) -> impl Iterator<Item = usize> {
        self.atoms(0).chain(self.atoms(1))
    }

    fn made(&self) -> core::ops::Range<usize> {
        self.atom..self.atom + self.sides[0].len()
    }
}

/// The items that the outputs need, in order, each with the work on its longest path to one.
fn items(record: &Record) -> Vec<(Item<'_>, usize)> {
    let (mut heights, mut items) = (vec![None; record.atoms.len()], Vec::new());
    record.outputs.iter().flatten().flatten().for_each(|&(atom, _)| heights[atom] = Some(0));
    for (atom, definition) in record.atoms.iter().enumerate().rev() {
        let sides = match definition {
            Atom::Product(sides) | Atom::Reduced(sides) => sides.each_ref().map(slice::from_ref),
            Atom::Block(Some(sides)) => sides.each_ref().map(Vec::as_slice),
            _ => continue,
        };
        let kind = match definition {
            Atom::Reduced(_) => Kind::Reduction,
            _ if sides[0] == sides[1] => Kind::Square(sides[0].len()),
            _ => Kind::Product(sides[0].len()),
        };
        let item = Item { kind, atom, sides };
        if let Some(height) = item.made().filter_map(|atom| heights[atom]).max() {
            let height = Some(height + sides[0].len());
            item.sources().for_each(|source| heights[source] = heights[source].max(height));
            items.extend(height.map(|height| (item, height)));
        }
    }
    items.reverse();
    items
}

/// Every item alone, in the order of the formula.
pub(super) fn singly(record: &Record) -> Vec<Vec<Item<'_>>> {
    items(record).into_iter().map(|(item, _)| vec![item]).collect()
}

/// Groups of up to four, each of which needs only earlier ones. Items wait while they would leave
/// lanes idle, until nothing else can run; then the most urgent go.
pub(super) fn in_fours(record: &Record) -> Vec<Vec<Item<'_>>> {
    let mut waiting = items(record);
    waiting.sort_by_key(|&(_, height)| Reverse(height));
    let mut waiting: Vec<_> = waiting.into_iter().map(|(item, _)| item).collect();
    let is_given = |atom: &Atom| matches!(atom, Atom::One | Atom::Input { .. });
    let (mut known, mut groups) =
        (record.atoms.iter().map(is_given).collect::<Vec<_>>(), Vec::new());
    while !waiting.is_empty() {
        let is_ready = |item: &Item<'_>| item.sources().all(|source| known[source]);
        let ready: Vec<_> = waiting.iter().copied().filter(is_ready).collect();
        let of_kind = |kind: Kind| ready.iter().copied().filter(move |item| item.kind == kind);
        let full =
            ready.iter().map(|item| item.kind).find(|&kind| of_kind(kind).nth(LANES - 1).is_some());
        let batch: Vec<_> = match (full, ready[0].kind) {
            (Some(kind), _) => of_kind(kind).take(of_kind(kind).count() / LANES * LANES).collect(),
            (None, Kind::Reduction) => of_kind(Kind::Reduction).collect(),
            // A square may take a spare lane among products.
            (None, Kind::Square(degree) | Kind::Product(degree)) => {
                let alike =
                    |item: &Item<'_>| item.kind != Kind::Reduction && item.sides[0].len() == degree;
                ready.iter().copied().filter(alike).take(LANES).collect()
            }
        };
        batch.iter().flat_map(Item::made).for_each(|atom| known[atom] = true);
        waiting.retain(|item| !known[item.atom]);
        group_by_sources(batch, record.atoms.len(), &mut groups);
    }
    groups
}

/// A vector costs a term for each atom that any of its lanes takes, so items that share theirs go
/// together.
fn group_by_sources<'r>(mut batch: Vec<Item<'r>>, atoms: usize, groups: &mut Vec<Vec<Item<'r>>>) {
    batch.sort_by_key(|item| item.atom);
    while !batch.is_empty() {
        let (mut taken, mut group) = (vec![[false; 2]; atoms], Vec::with_capacity(LANES));
        while group.len() < LANES && !batch.is_empty() {
            let arranged = |(index, swapped): (usize, bool)| {
                let mut item: Item<'r> = batch[index];
                item.sides.rotate_left(swapped.into());
                item
            };
            let fresh = |item: &Item<'_>, side: usize| {
                item.atoms(side).filter(|&atom| !taken[atom][side]).count()
            };
            let cost = |&choice: &(usize, bool)| match group.is_empty() {
                true => 0,
                false => fresh(&arranged(choice), 0) + fresh(&arranged(choice), 1),
            };
            let choices = (0..batch.len()).flat_map(|index| [(index, false), (index, true)]);
            let allowed = choices
                .filter(|&(index, swapped)| !swapped || batch[index].kind != Kind::Reduction);
            let best = allowed.min_by_key(cost).expect("the batch is not empty");
            let item = arranged(best);
            (0..2).for_each(|side| item.atoms(side).for_each(|atom| taken[atom][side] = true));
            batch.remove(best.0);
            group.push(item);
        }
        group.sort_by_key(|item| item.atom);
        groups.push(group);
    }
}
