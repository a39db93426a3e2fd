//! Miller loops over the lines that arkworks prepares, which no hook reaches. They keep every
//! factor, so their raw values are arkworks'.

use crate::Mirror;
use alloc::vec::Vec;
use ark_ec::pairing::{MillerLoopOutput, Pairing, PairingOutput};
use ark_ff::CyclotomicMultSubgroup;
use pairing_core::internal::{Curve, Factor, Ring, TwistKind, TwistedCurve, whole_pairs};
use pairing_core::{Engine, threads::map_chunks};

/// Pairs are drawn from the caller this many at a time. Each has up to 62 KB of lines.
const BATCH: usize = 128;
/// At most this many pairs share their squarings, on one thread.
const CHUNK: usize = 8;

/// The product of `of_chunk` over the pairs in which neither point is the identity.
///
/// # Panics
/// If the lists differ in length.
pub fn product<A: Sync, B: Sync, F: Send + core::iter::Product>(
    a: &mut dyn Iterator<Item = A>,
    b: &mut dyn Iterator<Item = B>,
    has_identity: fn(&(A, B)) -> bool,
    of_chunk: fn(&[(A, B)]) -> F,
) -> F {
    let mut pairs = whole_pairs(a, b).filter(|pair| !has_identity(pair));
    let batches = core::iter::repeat_with(|| pairs.by_ref().take(BATCH).collect::<Vec<_>>());
    let batches = batches.take_while(|batch| !batch.is_empty());
    batches.flat_map(|batch| map_chunks(&batch, CHUNK, &of_chunk)).product()
}

/// The `N` signed digits of `n`, from the lowest. Only the top two may both differ from zero.
pub const fn signed_digits<const N: usize>(mut n: i128) -> [i8; N] {
    let (mut digits, mut i) = ([0; N], 0);
    while n != 0 {
        if n % 2 == 1 {
            digits[i] = if i + 2 == N { 1 } else { 2 - (n % 4) as i8 };
        }
        (n, i) = ((n - digits[i] as i128) / 2, i + 1);
    }
    digits
}

type Line<F> = (F, F, F);
type Unused<'a, F> = core::slice::Iter<'a, Line<F>>;

/// Each pair's G1 point, with those of its lines that are yet to be used.
pub struct Lines<'a, C: Curve, F>(Vec<([C::Fq; 2], Unused<'a, F>)>);

impl<'a, C: TwistedCurve, F: Mirror<C::G2Field>> Lines<'a, C, F> {
    /// From the coordinates of each G1 point, and the lines of its partner.
    pub fn new(pairs: impl Iterator<Item = ([C::Fq; 2], &'a [Line<F>])>) -> Self {
        Self(pairs.map(|(p, lines)| (p, lines.iter())).collect())
    }

    /// Evaluates the next line of each pair.
    ///
    /// # Panics
    /// If a pair has none left.
    pub fn step(&mut self, take: &mut dyn FnMut(Factor<'_, C>)) {
        for ([x, y], lines) in &mut self.0 {
            let (first, of_x, last) = lines.next().expect("a prepared point has too few lines");
            let (first, with_x, last) =
                (first.to_fast(), of_x.to_fast().times_base(x), last.to_fast());
            take(Factor::Line(match C::TWIST {
                TwistKind::M => [first, last.times_base(y), with_x],
                TwistKind::D => [first.times_base(y), last, with_x],
            }));
        }
    }

    /// The steps of a loop from 1, which is told for each digit below the top whether it is not zero.
    pub fn walk(
        &mut self,
        digits: impl Iterator<Item = bool>,
        take: &mut dyn FnMut(Factor<'_, C>),
    ) {
        for (index, adds) in digits.enumerate() {
            if index > 0 {
                take(Factor::Itself);
            }
            self.step(take);
            if adds {
                self.step(take);
            }
        }
    }
}

/// The final exponentiation of the fast curve `C`, which has arkworks' exponent. `None` for zero.
pub fn final_exponentiation<E, C>(f: MillerLoopOutput<E>) -> Option<PairingOutput<E>>
where
    E: Pairing<TargetField: Mirror<C::TargetField>>,
    C: Curve<TargetField: CyclotomicMultSubgroup>,
{
    let power = Engine::<C>::final_exponentiation(MillerLoopOutput(f.0.to_fast()))?;
    Some(PairingOutput(Mirror::from_fast(&power.0)))
}
