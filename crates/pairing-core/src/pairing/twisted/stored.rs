//! The lines that a prepared point keeps. Each is divided by its last coefficient.

use super::schedule::Step;
use super::value::{Block, Triple};
use super::{TwistedCurve, addends, lines, negated, schedule};
use crate::curve::{Curve, MillerPair};
use crate::exec::{Dispatcher, Executor, Task, Work};
use crate::field::ring::{Base, Flat, Linear, Ring};
use crate::field::tower::invert_all;
use crate::formulas::{affine, formula};
use alloc::vec::Vec;
use ark_ff::{AdditiveGroup, Field};

/// What evaluates the stored lines of each pair at its `P`. A stored line is divided by its last
/// coefficient, so the coordinate that multiplies that one divides the other two.
pub(super) fn line_scales<C: TwistedCurve>(pairs: &[&MillerPair<'_, C>]) -> Vec<[C::Fq; 2]> {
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

type Point<C> = [<C as Curve>::G2Field; 3];

/// The running point or a line, and the product of the last coefficients of the lines so far.
type Tallied<C, B> = (Triple<C, B>, Block<C, B>);

fn tally<C: TwistedCurve, B: Base>(line: Triple<C, B>, product: &mut Block<C, B>) -> Tallied<C, B> {
    (line, core::mem::replace(product, product.times(&line[2])))
}

formula! {
    KeepTangent<C: TwistedCurve>(t: &mut Tallied<C, B>, line: &mut Tallied<C, B>) {
        *line = tally::<C, B>(lines::double::<C, _>(&mut t.0, None), &mut t.1);
    }
}

formula! {
    KeepChord<C: TwistedCurve>(t: &mut Tallied<C, B>, line: &mut Tallied<C, B>, point: &[Block<C, B>; 2]) {
        *line = tally::<C, B>(lines::add::<C, _>(&mut t.0, point, None), &mut t.1);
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

/// The lines of one point, with one inversion in all.
pub(super) fn projective_lines<C: TwistedCurve>(q: &[C::G2Field; 2]) -> Vec<C::G2Field> {
    Dispatcher::current().run(&Lines::<C>(&addends::<C>(q)), 1)
}

struct Lines<'a, C: TwistedCurve>(&'a [[C::G2Field; 2]]);

impl<C: TwistedCurve> Task<C::Fq> for Lines<'_, C> {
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
                Step::Start(i) => replace(&mut t, &|_| lines::start::<C, _>(&addends[i], one)),
                Step::Double { .. } => {
                    executor.run::<KeepTangent<C>>(&mut t, &mut line, &executor.zeros())
                }
                Step::Add(i) => {
                    executor.run::<KeepChord<C>>(&mut t, &mut line, &executor.load(|_| addends[i]))
                }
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

/// The same for several points on a quartic twist, where the last coefficient is that of `y`.
pub(super) fn affine_lines<C: TwistedCurve>(points: &[[C::G2Field; 2]]) -> Vec<Vec<C::G2Field>> {
    let addends: Vec<_> = points.iter().map(addends::<C>).collect();
    let steps = &schedule::<C>().steps;
    let mut all: Vec<_> = points.iter().map(|_| Vec::with_capacity(2 * steps.len())).collect();
    let mut record = |lines: Vec<affine::Line<C::G2Field>>| {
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
