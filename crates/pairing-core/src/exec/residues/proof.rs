//! Runs a finished plan on intervals that hold all arguments at rest, so that nothing rests on how the
//! plan was made.

use super::Plan;
use super::plan::Transfer;
use crate::arch::residues::Limits;
use crate::arch::residues::program::Slot;
use alloc::{vec, vec::Vec};

/// All that a value can be, about zero.
#[derive(Clone, Copy)]
struct Interval {
    /// The bound of each residue, in normal ones.
    size: u64,
    /// The bound of the integer.
    bound: u128,
    /// Whether it is a sum of products.
    is_wide: bool,
}

/// Whether every operation of a plan is exact on all arguments at rest, and its results are at rest.
pub fn is_exact(plan: &Plan) -> bool {
    run(plan).is_some()
}

fn require(holds: bool) -> Option<()> {
    holds.then_some(())
}

fn run(Plan { field, inputs, program, outputs, words }: &Plan) -> Option<()> {
    let Limits { products: most_products, terms: most_terms, is_signed } = field.kernels.limits;
    let place = |slot: usize| {
        require(slot.is_multiple_of(field.words) && slot < *words).map(|()| slot / field.words)
    };
    let slots =
        |transfer: &Transfer| (transfer.slot..transfer.slot + transfer.words).step_by(field.words);
    let mut memory: Vec<Option<Interval>> = vec![None; words.div_ceil(field.words)];
    for slot in inputs.iter().flat_map(slots) {
        memory[place(slot)?] = Some(Interval { size: 1, bound: field.rest, is_wide: false });
    }
    for stage in program.stages() {
        let (mut addends, mut products) = (stage.addends.iter(), stage.products.iter());
        for sum in &stage.sums {
            let read = |slot: Slot| memory[place(slot.into())?];
            let (mut size, mut of_products, mut bound) = (0u64, 0u64, 0u128);
            let mut is_wide = (sum.products > 0).then_some(true);
            for _ in 0..sum.addends {
                let addend = addends.next()?;
                let (x, k) = (read(addend.source)?, field.kernels.format.integer(addend.multiple));
                require(field.kernels.format.word(k) == addend.multiple)?;
                require(*is_wide.get_or_insert(x.is_wide) == x.is_wide)?;
                size = size.checked_add(x.size.checked_mul(k.unsigned_abs())?)?;
                bound = bound.checked_add(x.bound.checked_mul(k.unsigned_abs().into())?)?;
            }
            for _ in 0..sum.products {
                let &[a, b] = products.next()?;
                let (a, b) = (read(a)?, read(b)?);
                require(!a.is_wide && !b.is_wide)?;
                of_products += a.size * b.size;
                bound = bound.checked_add(a.bound.checked_mul(b.bound)?)?;
            }
            let is_normal = sum.is_normal || sum.products > 0;
            require(
                of_products <= most_products
                    && size.checked_add(sum.products.into())? <= most_terms,
            )?;
            require(is_normal || is_signed)?;
            let (size, is_wide) = (if is_normal { 1 } else { size }, is_wide == Some(true));
            memory[place(sum.target.into())?] = Some(Interval { size, bound, is_wide });
        }
        for &slot in &stage.reduced {
            let x = memory[place(slot.into())?].as_mut()?;
            let bound = field.reduced(x.bound);
            require(x.is_wide && x.size <= 1 && field.is_readable(bound))?;
            *x = Interval { size: 1, bound, is_wide: false };
        }
    }
    outputs.iter().flat_map(slots).try_for_each(|slot| {
        let x = memory[place(slot)?]?;
        require(!x.is_wide && x.size <= 1 && x.bound <= field.rest)
    })
}

// A field runs its kernels as it is made, so these need the models.
#[cfg(all(test, feature = "testing"))]
mod tests {
    use super::super::ResidueField;
    use super::*;
    use crate::arch::residues::Format;
    use crate::arch::residues::program::{Addend, Program, Stage, Sum};
    use crate::exec::tape::Tape;
    use crate::field::ring::Base;
    use crate::formulas::Formula;

    /// `(K x + y) y`, and `x + y`.
    struct Step<const K: i64>;

    impl<const K: i64> Formula for Step<K> {
        type Shared<B: Base> = [B; 2];
        type Own<B: Base> = [B; 0];
        type Operand<B: Base> = [B; 0];

        fn apply<B: Base>(values: &mut [B; 2], _: &mut [B; 0], _: &[B; 0]) {
            let [x, y] = *values;
            *values = [y.plus_scaled(K, &x).times(&y), x.plus(&y)];
        }
    }

    /// Its primes are the widest, so it has the least room.
    fn field(format: Format) -> &'static ResidueField {
        ResidueField::of::<ark_bls12_377::Fq>(format)
    }

    /// Whether the proof accepts `stages` on one argument, which is the first of their two values.
    fn holds(format: Format, stages: Vec<Stage>) -> bool {
        let field = field(format);
        let argument = vec![Transfer { argument: 1, start: 0, slot: 0, words: field.words }];
        is_exact(&Plan {
            field,
            inputs: argument.clone(),
            program: Program::new(stages),
            outputs: argument,
            words: 2 * field.words,
        })
    }

    /// Sets the first value to `k` times itself plus so many of its squares.
    fn sum(format: Format, k: i64, squares: u64, is_normal: bool) -> Stage {
        let addends =
            Vec::from_iter((k != 0).then(|| Addend { source: 0, multiple: format.word(k) }));
        let sums = vec![Sum {
            target: 0,
            addends: addends.len() as u16,
            products: squares as u16,
            is_normal,
        }];
        Stage { sums, addends, products: vec![[0; 2]; squares as usize], reduced: Vec::new() }
    }

    #[test]
    fn the_proof_finds_planted_faults() {
        for format in [Format::Doubles, Format::Integers] {
            let (limits, other) = (field(format).kernels.limits, field(format).words as Slot);
            let holds = |stages: &[&[Stage]]| holds(format, stages.concat());
            let (squares, times) =
                (|count| [sum(format, 0, count, true)], |k| [sum(format, k, 0, true)]);
            let reduction = [Stage { reduced: vec![0], ..Stage::default() }];
            let (square, loose) =
                ([squares(1), reduction.clone()].concat(), [sum(format, -1, 0, false)]);

            // A sum of products passes the range of its high part, or one of multiples that of a lane.
            assert!(holds(&[&squares(limits.products), &reduction]));
            assert!(!holds(&[&squares(limits.products + 1), &reduction]));
            let heavy = |k: u64| Stage {
                sums: vec![Sum { target: other, ..times(1)[0].sums[0] }],
                ..times(k as i64)[0].clone()
            };
            assert!(holds(&[&[heavy(limits.terms)]]) && !holds(&[&[heavy(limits.terms + 1)]]));
            // A factor has grown and was not made normal. Unsigned lanes take no such value at all.
            assert!(
                holds(&[&times(4), &square]) && !holds(&[&[sum(format, 4, 0, false)], &square])
            );
            assert_eq!(holds(&[&loose, &times(1)]), limits.is_signed);
            // A result is normal but too large, or is not reduced, or is reduced twice.
            assert!(holds(&[&times(-1)]) && !holds(&[&times(2)]));
            assert!(!holds(&[&squares(1)]) && !holds(&[&square, &reduction]));
            // A reduction is exact but not at rest. A larger one is not even exact, whatever follows.
            assert!(!holds(&[&times(8), &times(8), &square]));
            assert!(holds(&[&times(8), &times(8), &square, &square]));
            let zero =
                Stage { addends: vec![Addend { source: 0, multiple: 0 }], ..times(1)[0].clone() };
            assert!(holds(&[&times(8), &times(8), &square, core::slice::from_ref(&zero)]));
            assert!(!holds(&[&times(30), &times(30), &times(30), &square, &[zero]]));
            // A reduced value joins products, or a sum reads what nothing wrote.
            assert!(!holds(&[&[sum(format, 1, 1, true)], &reduction]));
            assert!(!holds(&[
                &[Stage { products: vec![[0, other]], ..squares(1)[0].clone() }],
                &reduction
            ]));
        }
    }

    #[test]
    fn a_large_multiple_is_taken_in_steps() {
        let field = field(Format::Doubles);
        let sums =
            |plan: Plan| plan.program.stages().iter().map(|stage| stage.sums.len()).sum::<usize>();
        assert!(
            sums(Plan::compile(&Tape::run::<Step<100_000>>, field))
                > sums(Plan::compile(&Tape::run::<Step<3>>, field))
        );
    }
}
