//! The Miller loop of a curve with a quartic or sextic twist.

mod foreign;
mod lines;
mod schedule;
mod stored;
mod value;

pub use foreign::{Factor, foreign_loop};
pub use schedule::{Addend, Schedule};

use crate::curve::{Curve, Endomorphism, MillerLoop, MillerPair, Module, Psi};
use crate::exec::Executor;
use crate::field::ring::{Flat, Linear, Ring};
use crate::formulas::target_field::{LineProducts, TwistKind, TwistedTarget};
use crate::group::{G2Config, coordinate_maps};
use crate::support::cache::cached;
use alloc::vec::Vec;
use ark_ff::{Field, PrimeField};
use num_bigint::BigUint;
use schedule::Step;
use stored::{affine_lines, line_scales, projective_lines};
use value::{MillerValue, Operands, Triple, Value};

/// A curve whose G2 lies on a twist.
pub trait TwistedCurve: Curve<TargetField: TwistedTarget> {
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
        let [x_map, y_map, _] = coordinate_maps::<G2Config<C>>(addend.power);
        let y = y_map.apply(&q[1]);
        [x_map.apply(&q[0]), if addend.negative { y.negated() } else { y }]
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
        executor.load(|job| lines::start::<C, _>(&addends[job][index], Field::ONE))
    }
}

impl<C: TwistedCurve> Psi<C> for TwistedLoop {
    const ORDER: usize = C::TargetField::DEGREE;

    /// Untwist, Frobenius, twist: the factors are the square and the cube of `w^(p - 1)`, or of
    /// its inverse on an M twist.
    fn psi() -> Endomorphism<C::G2Field> {
        let exponent = (Into::<BigUint>::into(C::Fq::MODULUS) - 1u8) / C::TargetField::TWIST_DEGREE;
        let ratio = lines::xi::<C>().times(&C::G2Field::ONE).pow(exponent.to_u64_digits());
        let ratio = if C::TWIST == TwistKind::D { ratio } else { C::G2Field::ONE / ratio };
        Endomorphism { x: ratio.squared(), y: ratio.squared().times(&ratio) }
    }

    fn trace<M: Module>(_: M) -> Option<M> {
        None
    }
}

impl<C: TwistedCurve> MillerLoop<C> for TwistedLoop {
    const TWIST: Option<(usize, TwistKind)> = Some((C::TargetField::TWIST_DEGREE, C::TWIST));
    // On a sextic twist, multiplying lines in pairs gains as much.
    const STORE_FROM: usize = if lines::is_quartic::<C>() { 3 } else { usize::MAX };

    fn lines(points: &[[C::G2Field; 2]]) -> Vec<Vec<C::G2Field>> {
        if points.len() >= <Self as MillerLoop<C>>::STORE_FROM {
            affine_lines::<C>(points)
        } else {
            points.iter().map(projective_lines::<C>).collect()
        }
    }

    #[inline(never)]
    fn product<E: Executor<C::Fq>>(executor: &E, pairs: &[MillerPair<'_, C>]) -> C::TargetField {
        let (stored, live): (Vec<_>, Vec<_>) = pairs.iter().partition(|pair| pair.lines.is_some());
        let mut live: Vec<_> =
            live.chunks(E::JOBS).map(|pairs| Live::new(executor, pairs)).collect();
        let mut stored: Vec<_> = (stored.iter().zip(line_scales(&stored)))
            .map(|(pair, scales)| {
                (
                    pair.lines.unwrap_or_default().as_chunks::<2>().0.iter(),
                    executor.load(|_| scales),
                )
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
                    executor.map::<_, Triple<C, E::Base>>(&mut live.t, negated::<C::G2Field>)
                }),
                Step::Map(map) => f.map(map),
            }
            if matches!(step, Step::Double { .. } | Step::Add(_)) {
                for (lines, scales) in &mut stored {
                    f.replay(lines.next().expect("a line is stored for each step"), scales);
                }
            }
        }
        f.value()
    }
}
