//! The Miller loop of a curve with a quartic or sextic twist.

use super::accumulator::{Accumulator, Operands, Triple, Value};
use super::schedule::{Schedule, Step};
use super::{MillerLoop, Pair, affine, lines};
use crate::Curve;
use crate::cache::cached;
use crate::executor::Executor;
use crate::group::{Affine, Endomorphism, G2Config, Module};
use crate::ring::{Flat, Linear, Ring};
use crate::target::{TwistKind, Twisted, TwistedField};
use crate::tower::invert_all;
use alloc::vec::Vec;
use ark_ff::{AdditiveGroup, Field, PrimeField};
use num_bigint::BigUint;

/// A curve whose G2 lies on a twist.
pub trait TwistedCurve: Curve<Gt: TwistedField> {
    /// How the twist maps into the curve.
    const TWIST: TwistKind;
    /// The constant `b` of the curve itself.
    const B: i64;

    /// The steps of the optimal ate pairing.
    fn miller_loop() -> Schedule<Self::Gt>;
}

/// The Miller loop of a [`TwistedCurve`].
pub struct TwistedLoop;

fn schedule<C: TwistedCurve>() -> &'static Schedule<C::Gt> {
    cached(C::miller_loop)
}

/// The points that the schedule adds.
fn addends<C: TwistedCurve>(q: &Affine<G2Config<C>>) -> Vec<[C::Twist; 2]> {
    let points = schedule::<C>().addends.iter().map(|addend| {
        let point = q.endomorphism(addend.power);
        [point.x, if addend.negative { point.y.negated() } else { point.y }]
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
    addends: Vec<Vec<[C::Twist; 2]>>,
}

impl<C: TwistedCurve, E: Executor<C::Fq>> Live<C, E> {
    #[inline(never)]
    fn new(executor: &E, pairs: &[&Pair<'_, C>]) -> Self {
        let addends: Vec<_> = pairs.iter().map(|pair| addends(&pair.q)).collect();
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
        addends: &[Vec<[C::Twist; 2]>],
        index: usize,
    ) -> Value<C, E, Triple<C, E::Base>> {
        executor.load(|job| lines::start::<C, _>(&addends[job][index], Field::ONE))
    }
}

/// What evaluates the stored lines of each pair at its `P`. A stored line is divided by its last
/// coefficient, so the coordinate that multiplies that one divides the other two.
fn line_scales<C: TwistedCurve>(pairs: &[&Pair<'_, C>]) -> Vec<[C::Fq; 2]> {
    let terms: Vec<_> = pairs
        .iter()
        .map(|pair| lines::arranged::<C, _>(pair.p[1], pair.p[0], Field::ONE))
        .collect();
    let mut inverses: Vec<_> = terms.iter().map(|terms| terms[2]).collect();
    invert_all(&mut inverses);
    terms
        .iter()
        .zip(&inverses)
        .map(|([a, b, _], inverse)| [a.times(inverse), b.times(inverse)])
        .collect()
}

/// The lines of one point, each divided by its last coefficient with one inversion in all.
fn projective_lines<C: TwistedCurve>(q: &Affine<G2Config<C>>) -> Vec<C::Twist> {
    let (addends, unit) = (addends(q), [C::Fq::ONE; 2]);
    let mut t = [C::Twist::ZERO; 3];
    let mut all = Vec::new();
    for step in &schedule::<C>().steps {
        match *step {
            Step::Start(i) => t = lines::start::<C, _>(&addends[i], Field::ONE),
            Step::Double { .. } => all.push(lines::double::<C, _>(&mut t, &unit)),
            Step::Add(i) => all.push(lines::add::<C, _>(&mut t, &addends[i], &unit)),
            Step::Negate => t = negated(&t),
            Step::Map(_) => {}
        }
    }
    let mut inverses: Vec<_> = all.iter().map(|line| line[2]).collect();
    invert_all(&mut inverses);
    all.iter()
        .zip(&inverses)
        .flat_map(|([a, b, _], inverse)| [a.times(inverse), b.times(inverse)])
        .collect()
}

/// The same for several points on a quartic twist, where the last coefficient is that of `y`.
fn affine_lines<C: TwistedCurve>(points: &[Affine<G2Config<C>>]) -> Vec<Vec<C::Twist>> {
    let addends: Vec<_> = points.iter().map(addends).collect();
    let steps = &schedule::<C>().steps;
    let mut all: Vec<_> = points.iter().map(|_| Vec::with_capacity(2 * steps.len())).collect();
    let mut record = |lines: Vec<affine::Line<C::Twist>>| {
        all.iter_mut()
            .zip(lines)
            .for_each(|(all, line)| all.extend([line.constant, line.slope.negated()]));
    };
    let mut t = Vec::new();
    for step in steps {
        match *step {
            Step::Start(i) => t = addends.iter().map(|addends| addends[i]).collect(),
            Step::Double { .. } => record(affine::double_all(&mut t, C::G2.small_a)),
            Step::Add(i) => record(affine::add_all(&mut t, |point| addends[point][i])),
            Step::Negate => t.iter_mut().for_each(|[_, y]| *y = y.negated()),
            Step::Map(_) => {}
        }
    }
    all
}

impl<C: TwistedCurve> MillerLoop<C> for TwistedLoop {
    const PSI_ORDER: usize = C::Gt::DEGREE;
    const LANES_FROM: usize = 1;
    // Eight of a larger element would overrun the cache and 256 KiB of stack, for little or no gain.
    const EIGHTFOLD: bool = size_of::<C::Gt>() <= 1024;
    // On a sextic twist, multiplying lines in pairs gains as much.
    const STORE_FROM: usize = if lines::is_quartic::<C>() { 3 } else { usize::MAX };

    /// Untwist, Frobenius, twist: the factors are the square and the cube of `w^(p - 1)`, or of
    /// its inverse on an M twist.
    fn psi() -> Endomorphism<C::Twist> {
        let exponent = (Into::<BigUint>::into(C::Fq::MODULUS) - 1u8) / C::Gt::TWIST_DEGREE;
        let ratio = lines::xi::<C>().times(&C::Twist::ONE).pow(exponent.to_u64_digits());
        let ratio = if C::TWIST == TwistKind::D { ratio } else { C::Twist::ONE / ratio };
        Endomorphism { x: ratio.squared(), y: ratio.squared().times(&ratio) }
    }

    fn trace<M: Module>(_: M) -> Option<M> {
        None
    }

    fn lines(points: &[Affine<G2Config<C>>]) -> Vec<Vec<C::Twist>> {
        if points.len() >= <Self as MillerLoop<C>>::STORE_FROM {
            affine_lines(points)
        } else {
            points.iter().map(projective_lines).collect()
        }
    }

    #[inline(never)]
    fn product<E: Executor<C::Fq>>(executor: &E, pairs: &[Pair<'_, C>]) -> C::Gt {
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
        let mut f = Accumulator::<C, E>::one(executor);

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
                    executor.map::<_, Triple<C, E::Base>>(&mut live.t, negated::<C::Twist>)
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
