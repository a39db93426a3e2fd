//! The Miller loop of a curve with a quartic or sextic twist.

use super::schedule::{Schedule, Step};
use super::{MillerLoop, Pair, affine, lines, product};
use crate::Curve;
use crate::cache::cached;
use crate::executor::{Executor, formula};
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

/// The [`MillerLoop`] of a [`TwistedCurve`].
pub struct TwistedLoop;

type Gt<C, B> = <<C as Curve>::Gt as TwistedField>::Sparse<B>;
type Block<C, B> = <Gt<C, B> as Twisted>::Block;

formula! {
    Square<C: TwistedCurve>(f: Gt<C, B>, _: [B; 0], _: [B; 0]) {
        *f = f.squared();
    }
}

formula! {
    /// Squaring in the same formula lets a packed plan fill its lanes from both.
    Double<C: TwistedCurve, const SQUARE: bool>(f: Gt<C, B>, t: [Block<C, B>; 3], p: [B; 2]) {
        if SQUARE {
            *f = f.squared();
        }
        times_line::<C, B>(f, &lines::double::<C, _>(t, p));
    }
}

formula! {
    Tangent<C: TwistedCurve>(line: [Block<C, B>; 3], t: [Block<C, B>; 3], p: [B; 2]) {
        *line = lines::double::<C, _>(t, p);
    }
}

formula! {
    TimesLines<C: TwistedCurve>(f: Gt<C, B>, first: [Block<C, B>; 3], second: [Block<C, B>; 3]) {
        *f = f.times_lines([first, second], C::TWIST);
    }
}

formula! {
    Add<C: TwistedCurve>(f: Gt<C, B>, t: [Block<C, B>; 3], points: ([Block<C, B>; 2], [B; 2])) {
        times_line::<C, B>(f, &lines::add::<C, _>(t, &points.0, &points.1));
    }
}

formula! {
    Replay<C: TwistedCurve>(f: Gt<C, B>, scales: [B; 2], line: [Block<C, B>; 2]) {
        *f = f.times_monic_line(&[line[0].times_base(&scales[0]), line[1].times_base(&scales[1])], C::TWIST);
    }
}

#[inline(never)]
fn times_line<C: TwistedCurve, B: crate::ring::Base>(f: &mut Gt<C, B>, line: &[Block<C, B>; 3]) {
    *f = f.times_line(line, C::TWIST);
}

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

type Value<C, E, T> = <E as Executor<<C as Curve>::Fq>>::Value<T>;
type Point<C, B> = [Block<C, B>; 3];
type Operands<C, B> = ([Block<C, B>; 2], [B; 2]);

/// One job's worth of pairs whose lines are computed as the loop goes.
struct Live<C: TwistedCurve, E: Executor<C::Fq>> {
    t: Value<C, E, Point<C, E::Base>>,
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
    ) -> Value<C, E, Point<C, E::Base>> {
        executor.load(|job| lines::start::<C, _>(&addends[job][index], Field::ONE))
    }
}

/// The doubling step of every live pair, after a squaring if `square`.
fn double_all<C: TwistedCurve, E: Executor<C::Fq>>(
    executor: &E,
    f: &mut Value<C, E, Gt<C, E::Base>>,
    mut live: &mut [Live<C, E>],
    square: bool,
) {
    if square
        && E::FUSES
        && let Some(first) = live.split_off_first_mut()
    {
        executor.run::<Double<C, true>>(f, &mut first.t, &first.p);
    } else if square {
        executor.run::<Square<C>>(f, &mut executor.nothing(), &executor.nothing());
    }
    while !E::FUSES
        && let Some([a, b]) = live.split_off_mut(..2)
    {
        let blank = || executor.load::<_, Point<C, E::Base>>(|_| [C::Twist::ZERO; 3]);
        let (mut first, mut second) = (blank(), blank());
        executor.run::<Tangent<C>>(&mut first, &mut a.t, &a.p);
        executor.run::<Tangent<C>>(&mut second, &mut b.t, &b.p);
        executor.run::<TimesLines<C>>(f, &mut first, &second);
    }
    for Live { t, p, .. } in live {
        executor.run::<Double<C, false>>(f, t, p);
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
    const EIGHTFOLD: bool = true;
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
        let mut f = executor.load::<_, Gt<C, E::Base>>(|_| C::Gt::ONE);

        // `Live::new` has taken the first step.
        for step in &schedule::<C>().steps[1..] {
            match *step {
                Step::Start(i) => live
                    .iter_mut()
                    .for_each(|live| live.t = Live::<C, E>::start(executor, &live.addends, i)),
                Step::Double { square } => double_all(executor, &mut f, &mut live, square),
                Step::Add(i) => live.iter_mut().for_each(|live| {
                    executor.run::<Add<C>>(&mut f, &mut live.t, &live.operands[i])
                }),
                Step::Negate => live.iter_mut().for_each(|live| {
                    executor.map::<_, Point<C, E::Base>>(&mut live.t, negated::<C::Twist>)
                }),
                Step::Map(map) => executor.map::<_, Gt<C, E::Base>>(&mut f, map),
            }
            if matches!(step, Step::Double { .. } | Step::Add(_)) {
                for (lines, scales) in &mut stored {
                    let line = lines.next().expect("a line is stored for each step");
                    executor.run::<Replay<C>>(
                        &mut f,
                        scales,
                        &executor.load::<_, [Block<C, E::Base>; 2]>(|_| *line),
                    );
                }
            }
        }
        product(executor.store::<_, Gt<C, E::Base>>(&f))
    }
}
