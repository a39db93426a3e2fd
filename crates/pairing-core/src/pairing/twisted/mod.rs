//! The Miller loop of a curve with a twist.

mod foreign;
mod schedule;
mod stored;
mod twist;
mod value;

pub use foreign::{Factor, foreign_loop};
pub use schedule::{Addend, Schedule};

use crate::curve::{Curve, Endomorphism, MillerLoop, MillerPair, Module, Psi};
use crate::exec::Executor;
use crate::field::ring::{Flat, Linear, Ring};
use crate::formulas::target_field::{LineProducts, TwistKind, TwistedTarget};
use crate::group::{G2Config, image};
use crate::support::cache::cached;
use alloc::vec::Vec;
use ark_ff::{Field, PrimeField};
use num_bigint::BigUint;
use schedule::Step;
use twist::{Twist, TwistOf, xi};
use value::{Line, MillerValue, Operands, Triple, Value};

/// A curve whose G2 lies on a twist.
pub trait TwistedCurve: Curve<TargetField: TwistedTarget<Twist: Twist>> {
    /// How the twist maps into the curve.
    const TWIST: TwistKind;
    /// The constant `b` of the curve itself.
    const B: i64;

    /// The steps of the optimal ate pairing.
    fn miller_loop() -> Schedule<Self::TargetField>;
}

/// The Miller loop of a [`TwistedCurve`].
pub struct TwistedLoop;

fn schedule<C: TwistedCurve>() -> &'static Schedule<C::TargetField> {
    cached(C::miller_loop)
}

/// The points that the schedule adds.
fn addends<C: TwistedCurve>(q: &[C::G2Field; 2]) -> Vec<[C::G2Field; 2]> {
    let points = schedule::<C>().addends.iter().map(|addend| {
        let [x, y] = image::<G2Config<C>, 2>(q.each_ref(), addend.power);
        [x, if addend.negative { y.negated() } else { y }]
    });
    points.collect()
}

fn negated<F: Linear>([x, y, z]: &[F; 3]) -> [F; 3] {
    [*x, y.negated(), *z]
}

/// One job's worth of pairs whose lines are computed as the loop goes.
struct Live<C: TwistedCurve, E: Executor<C::Fq>> {
    t: Value<C, E, Triple<C, E::Base>>,
    p: Value<C, E, [E::Base; 2]>,
    operands: Vec<Value<C, E, Operands<C, E::Base>>>,
    addends: Vec<Vec<[C::G2Field; 2]>>,
}

impl<C: TwistedCurve, E: Executor<C::Fq>> Live<C, E> {
    #[inline(never)]
    fn new(executor: &E, pairs: &[&MillerPair<'_, C>]) -> Self {
        let addends: Vec<_> = pairs.iter().map(|pair| addends::<C>(&pair.q)).collect();
        let operand = |i: usize| executor.load(|job| (addends[job][i], pairs[job].p));
        Self {
            t: Self::start(executor, &addends, 0),
            p: executor.load(|job| pairs[job].p),
            operands: (0..addends[0].len()).map(operand).collect(),
            addends,
        }
    }

    fn start(
        executor: &E,
        addends: &[Vec<[C::G2Field; 2]>],
        index: usize,
    ) -> Value<C, E, Triple<C, E::Base>> {
        executor.load(|job| TwistOf::<C>::start::<C, _>(&addends[job][index], Field::ONE))
    }
}

impl<C: TwistedCurve> Psi<C> for TwistedLoop {
    const ORDER: usize = C::TargetField::DEGREE;

    /// Untwist, Frobenius, twist: the factors are the square and the cube of `w^(p - 1)`, or of
    /// its inverse on an M twist.
    fn psi() -> Endomorphism<C::G2Field> {
        let exponent = (Into::<BigUint>::into(C::Fq::MODULUS) - 1u8) / C::TargetField::TWIST_DEGREE;
        let ratio = xi::<C>().times(&C::G2Field::ONE).pow(exponent.to_u64_digits());
        let ratio = if C::TWIST == TwistKind::D { ratio } else { C::G2Field::ONE / ratio };
        Endomorphism { x: ratio.squared(), y: ratio.squared().times(&ratio) }
    }

    fn trace<M: Module>(_: M) -> Option<M> {
        None
    }
}

impl<C: TwistedCurve> MillerLoop<C> for TwistedLoop {
    const TWIST: Option<(usize, TwistKind)> = Some((C::TargetField::TWIST_DEGREE, C::TWIST));
    const STORE_FROM: usize = TwistOf::<C>::STORE_FROM;

    fn lines(points: &[[C::G2Field; 2]]) -> Vec<Vec<C::G2Field>> {
        TwistOf::<C>::lines::<C>(points)
    }

    #[inline(never)]
    fn product<E: Executor<C::Fq>>(executor: &E, pairs: &[MillerPair<'_, C>]) -> C::TargetField {
        let (stored, live): (Vec<_>, Vec<_>) = pairs.iter().partition(|pair| pair.lines.is_some());
        let mut live: Vec<_> =
            live.chunks(E::JOBS).map(|pairs| Live::new(executor, pairs)).collect();
        let scales = TwistOf::<C>::scales::<C>(stored.iter().map(|pair| pair.p).collect());
        let blocks = Line::<C, C::G2Field>::DEGREE / C::G2Field::DEGREE;
        let mut stored: Vec<_> = (stored.iter().zip(scales))
            .map(|(pair, scales)| {
                (pair.lines.unwrap_or_default().chunks(blocks), executor.load(|_| scales))
            })
            .collect();
        let mut f = MillerValue::<C, E>::one(executor, live.len());

        // `Live::new` has taken the first step.
        for step in &schedule::<C>().steps[1..] {
            match *step {
                Step::Start(i) => live
                    .iter_mut()
                    .for_each(|live| live.t = Live::<C, E>::start(executor, &live.addends, i)),
                Step::Double { square: true } if live.is_empty() => f.square(),
                Step::Double { square } => (live.iter_mut().enumerate())
                    .for_each(|(i, live)| f.double(&mut live.t, &live.p, square && i == 0)),
                Step::Add(i) => {
                    live.iter_mut().for_each(|live| f.add(&mut live.t, &live.operands[i]))
                }
                Step::Negate => live.iter_mut().for_each(|live| {
                    if const { TwistOf::<C>::KEEPS_VERTICALS } {
                        f.divide_by_vertical(&mut live.t, &live.p);
                    }
                    executor.map::<_, Triple<C, E::Base>>(&mut live.t, negated::<C::G2Field>)
                }),
                Step::Map(map) => f.map(map),
            }
            let has_vertical = TwistOf::<C>::KEEPS_VERTICALS && matches!(step, Step::Negate);
            if has_vertical || matches!(step, Step::Double { .. } | Step::Add(_)) {
                for (lines, scales) in &mut stored {
                    f.replay(lines.next().expect("a line is stored for each step"), scales);
                }
            }
        }
        f.value()
    }
}
