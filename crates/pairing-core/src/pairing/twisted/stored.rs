//! The lines that a prepared point keeps.

use super::schedule::Step;
use super::twist::{EvenTwist, Twist, TwistOf};
use super::value::{Block, Triple};
use super::{TwistedCurve, addends, negated, schedule};
use crate::curve::Curve;
use crate::exec::{Dispatcher, Executor, Task, Work};
use crate::field::ring::{Base, Flat, Linear, Ring};
use crate::formulas::{affine, formula};
use alloc::vec::Vec;
use ark_ff::{AdditiveGroup, Field};
use core::marker::PhantomData;

/// A curve with its twist, as one parameter.
pub trait EvenCurve: 'static {
    type Curve: TwistedCurve;
    type Twist: EvenTwist;
}

impl<C: TwistedCurve, E: EvenTwist> EvenCurve for (C, E) {
    type Curve = C;
    type Twist = E;
}

type Point<C> = [<C as Curve>::G2Field; 3];

/// The running point or a line, and the product of the last coefficients of the lines so far.
type Tallied<C, B> = (Triple<C, B>, Block<C, B>);

fn tally<C: TwistedCurve, B: Base>(line: Triple<C, B>, product: &mut Block<C, B>) -> Tallied<C, B> {
    (line, core::mem::replace(product, product.times(&line[2])))
}

formula! {
    KeepTangent<E: EvenCurve>(t: &mut Tallied<E::Curve, B>, line: &mut Tallied<E::Curve, B>) {
        *line = tally::<E::Curve, B>(E::Twist::tangent::<E::Curve, _>(&mut t.0, None), &mut t.1);
    }
}

formula! {
    KeepChord<E: EvenCurve>(t: &mut Tallied<E::Curve, B>, line: &mut Tallied<E::Curve, B>, point: &[Block<E::Curve, B>; 2]) {
        *line = tally::<E::Curve, B>(E::Twist::chord::<E::Curve, _>(&mut t.0, point, None), &mut t.1);
    }
}

formula! {
    /// `inverse` is that of the last coefficients up to this line's.
    Divide<C: TwistedCurve>(inverse: &mut Block<C, B>, monic: &mut [Block<C, B>; 2], line: &Tallied<C, B>) {
        let ([a, b, last], earlier) = line;
        let factor = inverse.times(earlier);
        (*monic, *inverse) = ([a.times(&factor), b.times(&factor)], inverse.times(last));
    }
}

/// The lines of one point, each divided by its last coefficient, with one inversion in all.
pub(super) fn projective_lines<C: TwistedCurve, T: EvenTwist>(
    q: &[C::G2Field; 2],
) -> Vec<C::G2Field> {
    Dispatcher::current().run(&Lines::<C, T>(&addends::<C>(q), PhantomData), 1)
}

struct Lines<'a, C: TwistedCurve, T>(&'a [[C::G2Field; 2]], PhantomData<T>);

impl<C: TwistedCurve, T: EvenTwist> Task<C::Fq> for Lines<'_, C, T> {
    const WORK: Work = Work::Lines { degree: C::G2Field::DEGREE };
    type Output = Vec<C::G2Field>;

    fn run<E: Executor<C::Fq>>(&self) -> Vec<C::G2Field> {
        let (executor, addends, one) = (E::default(), self.0, C::G2Field::ONE);
        let (mut t, mut all) = (executor.load(|_| ([one; 3], one)), Vec::new());
        let replace = |t: &mut _, point: &dyn Fn(&Point<C>) -> Point<C>| {
            let replaced = |(t, product): &(Point<C>, C::G2Field)| (point(t), *product);
            executor.map::<_, Tallied<C, E::Base>>(t, replaced);
        };
        for step in &schedule::<C>().steps {
            let mut line = executor.zeros();
            match *step {
                Step::Start(i) => replace(&mut t, &|_| T::start::<C, _>(&addends[i], one)),
                Step::Double { .. } => {
                    executor.run::<KeepTangent<(C, T)>>(&mut t, &mut line, &executor.zeros())
                }
                Step::Add(i) => executor.run::<KeepChord<(C, T)>>(
                    &mut t,
                    &mut line,
                    &executor.load(|_| addends[i]),
                ),
                Step::Negate => replace(&mut t, &negated),
                Step::Map(_) => {}
            }
            all.extend(matches!(step, Step::Double { .. } | Step::Add(_)).then_some(line));
        }
        // Only a point outside G2 can give a zero.
        let (_, product) = executor.store::<(Point<C>, C::G2Field), Tallied<C, E::Base>>(&t)[0];
        let inverse = product.inverse().unwrap_or(C::G2Field::ZERO);
        let (mut inverse, mut monic) = (executor.load(|_| inverse), executor.zeros());
        let mut stored = alloc::vec![[one; 2]; all.len()];
        for (stored, line) in stored.iter_mut().zip(&all).rev() {
            executor.run::<Divide<C>>(&mut inverse, &mut monic, line);
            *stored = executor.store::<_, [Block<C, E::Base>; 2]>(&monic)[0];
        }
        stored.into_flattened()
    }
}

/// The lines of several points by affine steps, which share their inversions. `keep` gives the
/// coefficients of a line, and also gets the point to which it led. A vertical has the slope 0.
pub(super) fn affine_lines<C: TwistedCurve, const K: usize>(
    points: &[[C::G2Field; 2]],
    keep: impl Fn(&affine::Line<C::G2Field>, &[C::G2Field; 2]) -> [C::G2Field; K],
) -> Vec<Vec<C::G2Field>> {
    let addends: Vec<_> = points.iter().map(addends::<C>).collect();
    let steps = &schedule::<C>().steps;
    let mut all: Vec<_> = points.iter().map(|_| Vec::with_capacity(K * steps.len())).collect();
    let mut t = Vec::new();
    for step in steps {
        let lines = match *step {
            Step::Start(i) => {
                t = addends.iter().map(|addends| addends[i]).collect();
                continue;
            }
            Step::Double { .. } => affine::double_all(&mut t, C::G2.small_a),
            Step::Add(i) => affine::add_all(&mut t, |point| addends[point][i]),
            Step::Negate => {
                t.iter_mut().for_each(|[_, y]| *y = y.negated());
                let vertical =
                    |_| affine::Line { slope: C::G2Field::ZERO, constant: C::G2Field::ZERO };
                t.iter().filter(|_| TwistOf::<C>::KEEPS_VERTICALS).map(vertical).collect()
            }
            Step::Map(_) => continue,
        };
        for (all, (line, t)) in all.iter_mut().zip(lines.iter().zip(&t)) {
            all.extend(keep(line, t));
        }
    }
    all
}
