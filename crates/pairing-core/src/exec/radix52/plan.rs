//! Compiles a [`Tape`] into vector instructions.
//!
//! Reductions of equal depth form a stage. A stage combines the operands that are not plain
//! values, sums its products eight lanes at a time, and mixes those sums into its reductions.
//! Products that enter the reductions in the same proportions share a lane, where they accumulate
//! at no cost. Every bound that the kernels rely on is checked here, for all inputs.

use crate::arch::radix52::interpreter::{Instruction, Pick, Product, STREAMED_PICKS};
use crate::arch::radix52::{BIAS_BITS, LANES};
use crate::exec::tape::{Atom, Combination, Method, Record, Tape, scaled, take_content};
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{vec, vec::Vec};
use core::{cmp::Reverse, ops::Range};
use num_integer::Integer;

/// A signed lane holds a sum of this many 52-bit limbs, with room for a reduction to add its own.
const LIMB_BUDGET: u64 = (1 << 11) - 64;

/// A compiled formula.
pub struct Plan {
    pub(super) instructions: Vec<Instruction>,
    pub(super) inputs: Vec<Range<usize>>,
    pub(super) outputs: Vec<Vec<usize>>,
    pub(super) slots: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    slot: usize,
    lane: usize,
}

/// Products that share a lane, and the multiple of their sum that each reduction takes.
struct Sum<T> {
    products: Vec<[T; 2]>,
    uses: Combination,
}

struct Compiler<'r> {
    record: &'r Record,
    limbs: usize,
    /// Where each reduced atom is, once it has been computed.
    places: Vec<Place>,
    instructions: Vec<Instruction>,
    /// Slots from here up are reused by each stage.
    next_temporary: usize,
    slots: usize,
    /// The most 52-bit limbs that any lane sums.
    heaviest: u64,
}

impl Plan {
    /// The schoolbook method takes more products than Karatsuba's, but they need fewer moves
    /// between lanes. It wins on the field of the twist unless the limbs are many.
    ///
    /// # Panics
    /// If a bound of the kernels could fail.
    pub fn compile(formula: fn(&Tape), limbs: usize) -> Self {
        let candidate = |schoolbook_degree| {
            let tape = Tape::new(Method::Schoolbook(schoolbook_degree));
            formula(&tape);
            Self::from_record(&tape.record.into_inner(), limbs)
        };
        let schoolbook = candidate(4);
        let karatsuba = (limbs >= 15 || schoolbook.is_none()).then(|| candidate(1)).flatten();
        let cheapest = schoolbook.into_iter().chain(karatsuba).min_by_key(|plan| plan.cost(limbs));
        cheapest.expect("the multiples in a formula overflow the lanes")
    }

    /// Roughly, in cycles.
    fn cost(&self, limbs: usize) -> usize {
        let cost = |instruction: &Instruction| match instruction {
            Instruction::Select { terms, .. } => 2 * terms.len() + 2,
            Instruction::Combine { terms, .. } => 3 * terms.len() + 9,
            Instruction::Multiply { products, picks, carry, .. } => {
                4 * limbs * products.len() + 2 * picks.len() + if *carry { 16 } else { 8 }
            }
            Instruction::Reduce { terms, .. } => 4 * limbs + 6 * terms.len() + 9,
        };
        self.instructions.iter().map(cost).sum::<usize>() * limbs / 2
    }

    /// `None` if a lane could overflow.
    fn from_record(record: &Record, limbs: usize) -> Option<Self> {
        let stages: Vec<_> =
            stages(record).into_iter().map(|stage| in_output_order(record, stage)).collect();
        // Slot 0 holds the constant 1.
        let mut next_slot = 1;
        let slots_of = |&degree: &usize| {
            next_slot += degree.div_ceil(LANES);
            next_slot - degree.div_ceil(LANES)..next_slot
        };
        let inputs: Vec<_> = record.inputs.iter().map(slots_of).collect();
        let first_temporary =
            next_slot + stages.iter().map(|stage| stage.len().div_ceil(LANES)).sum::<usize>();
        let place = |atom: &Atom| match *atom {
            Atom::Input { argument, index } => {
                Place { slot: inputs[argument].start + index / LANES, lane: index % LANES }
            }
            _ => Place::default(),
        };
        let mut compiler = Compiler {
            record,
            limbs,
            places: record.atoms.iter().map(place).collect(),
            instructions: Vec::new(),
            next_temporary: first_temporary,
            slots: first_temporary,
            heaviest: 0,
        };
        for stage in &stages {
            compiler.stage(stage, next_slot);
            next_slot += stage.len().div_ceil(LANES);
            compiler.next_temporary = first_temporary;
        }
        let outputs = record.outputs.iter().map(|combinations| {
            combinations.chunks(LANES).map(|combinations| compiler.combine(combinations)).collect()
        });
        let outputs = outputs.collect();
        let Compiler { instructions, slots, heaviest, .. } = compiler;
        (heaviest <= LIMB_BUDGET).then_some(Self { instructions, inputs, outputs, slots })
    }
}

/// The reductions of each depth, with their combinations.
fn stages(record: &Record) -> Vec<Vec<(usize, &[Combination; 2])>> {
    let mut depths: Vec<usize> = Vec::with_capacity(record.atoms.len());
    let mut stages: Vec<Vec<_>> = Vec::new();
    for (id, atom) in record.atoms.iter().enumerate() {
        let depth_of = |combination: &Combination| {
            combination.iter().map(|&(atom, _)| depths[atom]).max().unwrap_or(0)
        };
        depths.push(match atom {
            Atom::One | Atom::Input { .. } => 0,
            Atom::Block(_) => unreachable!("the schoolbook method records no blocks"),
            Atom::Product([a, b]) => depth_of(a).max(depth_of(b)),
            Atom::Reduced(combination) => {
                let depth = depth_of(&combination[0]).max(depth_of(&combination[1]));
                stages.resize_with(stages.len().max(depth + 1), Vec::new);
                stages[depth].push((id, combination));
                depth + 1
            }
        });
    }
    stages
}

/// Orders the reductions of a stage as the outputs list them, so that most need no further move.
fn in_output_order<'r>(
    record: &Record,
    mut stage: Vec<(usize, &'r [Combination; 2])>,
) -> Vec<(usize, &'r [Combination; 2])> {
    let outputs = record.outputs.iter().flatten().enumerate();
    let ranks: BTreeMap<_, _> = outputs
        .filter(|(_, combination)| combination.len() == 1)
        .map(|(rank, combination)| (combination[0].0, rank))
        .collect();
    stage.sort_by_key(|(atom, _)| ranks.get(atom).copied().unwrap_or(usize::MAX));
    stage
}

fn weight(combination: &Combination) -> u64 {
    combination.iter().map(|(_, k)| k.unsigned_abs()).sum()
}

/// The fewest picks that give each lane its list of multiples.
fn picks(lanes: impl Iterator<Item = impl IntoIterator<Item = (Place, i64)>>) -> Vec<Pick> {
    let mut picks: Vec<Pick> = Vec::new();
    for (lane, terms) in lanes.enumerate() {
        for (place, multiple) in terms {
            let free =
                picks.iter().position(|pick| pick.slot == place.slot && pick.mask >> lane & 1 == 0);
            let free = free.unwrap_or_else(|| {
                picks.push(Pick::none(place.slot));
                picks.len() - 1
            });
            let pick = &mut picks[free];
            pick.index[lane] = place.lane as i16;
            // A multiple that does not fit is over `LIMB_BUDGET` too, so its plan is refused.
            pick.multiple[lane] = multiple as i16;
            pick.mask |= 1 << lane;
            pick.negative |= u8::from(multiple < 0) << lane;
            pick.unit &= multiple.abs() == 1;
        }
    }
    picks
}

/// Splits sums so that the last vector has no idle lanes, and orders them longest first.
fn balanced<T>(mut sums: Vec<Sum<T>>) -> Vec<Sum<T>> {
    sums.sort_by_key(|sum| Reverse(sum.products.len()));
    let cost = |cap: usize| {
        let pieces = sums.iter().flat_map(|sum| sum.products.chunks(cap).map(<[_]>::len));
        let mut pieces: Vec<_> = pieces.collect();
        pieces.sort_unstable_by_key(|&len| Reverse(len));
        // Mixing one more vector of sums costs about a third of a product.
        pieces.chunks(LANES).map(|vector| 3 * vector[0] + 1).sum::<usize>()
    };
    let longest = sums.first().map_or(1, |sum| sum.products.len());
    let cap = (1..=longest).rev().min_by_key(|&cap| cost(cap)).unwrap_or(longest);
    let mut pieces = Vec::new();
    for Sum { mut products, uses } in sums {
        while !products.is_empty() {
            pieces.push(Sum {
                products: products.drain(..cap.min(products.len())).collect(),
                uses: uses.clone(),
            });
        }
    }
    pieces.sort_by_key(|sum| Reverse(sum.products.len()));
    pieces
}

impl Compiler<'_> {
    fn temporary(&mut self, count: usize) -> usize {
        self.next_temporary += count;
        self.slots = self.slots.max(self.next_temporary);
        self.next_temporary - count
    }

    fn plain_place(&self, combination: &Combination) -> Option<Place> {
        match combination[..] {
            [(atom, 1)] => Some(self.places[atom]),
            _ => None,
        }
    }

    /// A slot that holds up to eight combinations, in order.
    fn combine(&mut self, combinations: &[Combination]) -> usize {
        if let Some(Place { slot, .. }) = self.plain_place(&combinations[0])
            && combinations.iter().enumerate().all(|(lane, combination)| {
                self.plain_place(combination) == Some(Place { slot, lane })
            })
        {
            return slot;
        }
        self.heaviest = combinations.iter().map(weight).fold(self.heaviest, u64::max);
        let terms = self.picks_of(combinations.iter());
        let plain = combinations.iter().all(|combination| self.plain_place(combination).is_some());
        self.emit(terms, plain)
    }

    fn picks_of<'f>(&self, combinations: impl Iterator<Item = &'f Combination>) -> Vec<Pick> {
        picks(
            combinations
                .map(|combination| combination.iter().map(|&(atom, k)| (self.places[atom], k))),
        )
    }

    /// `plain` says that each lane takes one value, unscaled.
    fn emit(&mut self, terms: Vec<Pick>, plain: bool) -> usize {
        let target = self.temporary(1);
        self.instructions.push(if plain {
            Instruction::Select { target, terms }
        } else {
            Instruction::Combine { target, terms }
        });
        target
    }

    /// Streams the factor with more picks, which a separate step gathers if it has too many.
    fn product(&mut self, mut factors: [Vec<Pick>; 2], all_held: &mut Vec<Pick>) -> Product {
        factors.sort_by_key(Vec::len);
        if factors[1].len() > STREAMED_PICKS {
            factors.swap(0, 1);
        }
        let [held, mut streamed] = factors;
        if streamed.len() > STREAMED_PICKS {
            let slot = self.emit(streamed, true);
            streamed = picks((0..LANES).map(|lane| [(Place { slot, lane }, 1)]));
        }
        let pick =
            |k: usize| streamed.get(k).cloned().unwrap_or_else(|| Pick::none(streamed[0].slot));
        let start = all_held.len();
        all_held.extend(held);
        Product { streamed: core::array::from_fn(pick), held: start..all_held.len() }
    }

    /// Groups the products of a stage by the proportions in which the reductions take them.
    fn sums(&self, stage: &[(usize, &[Combination; 2])]) -> Vec<Sum<Combination>> {
        let mut uses: BTreeMap<usize, Combination> = BTreeMap::new();
        for (reduction, (_, [combination, _])) in stage.iter().enumerate() {
            for &(product, k) in combination {
                uses.entry(product).or_default().push((reduction, k));
            }
        }
        let mut groups: BTreeMap<Combination, Combination> = BTreeMap::new();
        for (product, mut uses) in uses {
            let k = take_content(&mut uses);
            groups.entry(uses).or_default().push((product, k));
        }
        let sum = |(uses, products): (Combination, Combination)| {
            let sign = if products.iter().all(|(_, k)| *k < 0) { -1 } else { 1 };
            let common = sign * products.iter().fold(0, |gcd, (_, k)| k.gcd(&gcd));
            let factors = |&(product, k): &(usize, i64)| match &self.record.atoms[product] {
                // The multiple goes to a factor that must be combined anyway, if there is one.
                Atom::Product([a, b]) if a.len() > b.len() => [b.clone(), scaled(a, k / common)],
                Atom::Product([a, b]) => [a.clone(), scaled(b, k / common)],
                _ => unreachable!("only products are reduced"),
            };
            Sum { products: products.iter().map(factors).collect(), uses: scaled(&uses, common) }
        };
        groups.into_iter().map(sum).collect()
    }

    /// Computes the factors that are not plain values.
    fn place_factors(&mut self, sums: Vec<Sum<Combination>>) -> Vec<Sum<Place>> {
        let factors = sums.iter().flat_map(|sum| sum.products.as_flattened());
        // Combinations that draw on the same slots share a vector, and so share their picks.
        let key = |combination: &Combination| {
            let slots = combination.iter().map(|&(atom, _)| self.places[atom].slot);
            (slots.clone().min(), slots.max(), combination.len(), combination.clone())
        };
        let combined = factors
            .filter(|combination| self.plain_place(combination).is_none())
            .collect::<BTreeSet<_>>();
        let mut combinations: Vec<Combination> = combined.into_iter().cloned().collect();
        combinations.sort_by_cached_key(key);
        let slots: Vec<_> =
            combinations.chunks(LANES).map(|combinations| self.combine(combinations)).collect();
        let place =
            |(i, combination)| (combination, Place { slot: slots[i / LANES], lane: i % LANES });
        let combined: BTreeMap<&Combination, Place> =
            combinations.iter().enumerate().map(place).collect();
        let place = |combination: &Combination| {
            self.plain_place(combination).unwrap_or_else(|| combined[combination])
        };
        let placed = |sum: Sum<Combination>| {
            let mut products: Vec<_> =
                sum.products.iter().map(|pair| pair.each_ref().map(place)).collect();
            // Lanes that meet the same slots at the same time need fewer picks.
            products.iter_mut().for_each(|pair| pair.sort_unstable());
            products.sort_unstable_by_key(|[a, b]| (a.slot, b.slot));
            Sum { products, uses: sum.uses }
        };
        sums.into_iter().map(placed).collect()
    }

    fn stage(&mut self, stage: &[(usize, &[Combination; 2])], first_slot: usize) {
        let sums = self.sums(stage);
        let sums = balanced(self.place_factors(sums));

        // Uncarried, a limb of a product is a sum of 2L halves. Carried, the top limb is the
        // largest: both factors are below S, so it grows by one 52-bit limb with each product.
        let heaviest = |limbs_of: &dyn Fn(usize) -> usize| {
            let mut weights: Vec<_> = stage.iter().map(|(_, [_, addend])| weight(addend)).collect();
            for sum in &sums {
                for &(reduction, k) in &sum.uses {
                    weights[reduction] += k.unsigned_abs() * limbs_of(sum.products.len()) as u64;
                }
            }
            weights.into_iter().max().unwrap_or(0)
        };
        let carry = heaviest(&|products| 2 * self.limbs * products) > LIMB_BUDGET;
        let carried = heaviest(&|products| products);
        self.heaviest = self.heaviest.max(carried);
        const { assert!(LIMB_BUDGET < 1 << BIAS_BITS, "each product reduces to at most p") };

        let mut terms = vec![Vec::new(); stage.len()];
        for sums in sums.chunks(LANES) {
            let target = self.temporary(2);
            let factor = |term: usize, side: usize| {
                picks(sums.iter().map(|sum| sum.products.get(term).map(|pair| (pair[side], 1))))
            };
            let mut held = Vec::new();
            let products = (0..sums[0].products.len())
                .map(|term| self.product([factor(term, 0), factor(term, 1)], &mut held))
                .collect();
            self.instructions.push(Instruction::Multiply { target, products, picks: held, carry });
            for (lane, sum) in sums.iter().enumerate() {
                for &(reduction, k) in &sum.uses {
                    terms[reduction].push((Place { slot: target, lane }, k));
                }
            }
        }
        for (vector, (terms, reductions)) in
            terms.chunks(LANES).zip(stage.chunks(LANES)).enumerate()
        {
            let addends = self.picks_of(reductions.iter().map(|(_, [_, addend])| addend));
            let terms = picks(terms.iter().map(|terms| terms.iter().copied()));
            self.instructions.push(Instruction::Reduce {
                target: first_slot + vector,
                terms,
                addends,
            });
        }
        for (i, &(atom, _)) in stage.iter().enumerate() {
            self.places[atom] = Place { slot: first_slot + i / LANES, lane: i % LANES };
        }
    }
}
