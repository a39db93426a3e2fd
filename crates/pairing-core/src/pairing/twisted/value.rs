//! The value that a Miller loop on a twist builds up, and the ways that lines enter it.

use super::TwistedCurve;
use super::twist::{Twist, TwistOf};
use crate::curve::Curve;
use crate::exec::{Executor, Form};
use crate::field::PrimeBase;
use crate::field::ring::{Base, Flat, Linear, Ring};
use crate::formulas::formula;
use crate::formulas::target_field::{LineProducts, TwistedTarget};
use crate::pairing::product::product;
use ark_ff::Field;

type Gt<C, B> = <<C as Curve>::TargetField as TwistedTarget>::LinesOver<B>;
pub(super) type Block<C, B> = <Gt<C, B> as LineProducts>::Block;
/// The coordinates of a running point, or the coefficients of a line.
pub(super) type Triple<C, B> = [Block<C, B>; 3];
/// A stored line over the field `F`.
pub(super) type Line<C, F> = <TwistOf<C> as Twist>::Line<F>;
/// The point to add, and `P`.
pub(super) type Operands<C, B> = ([Block<C, B>; 2], [B; 2]);
pub(super) type Value<C, E, T> = <E as Executor<<C as Curve>::Fq>>::Value<T>;

formula! {
    Square<C: TwistedCurve>(f: &mut Gt<C, B>) {
        *f = f.squared();
    }
}

formula! {
    Tangent<C: TwistedCurve>(line: &mut Triple<C, B>, t: &mut Triple<C, B>, p: &[B; 2]) {
        *line = TwistOf::<C>::double::<C, _>(t, p);
    }
}

formula! {
    Chord<C: TwistedCurve>(line: &mut Triple<C, B>, t: &mut Triple<C, B>, points: &Operands<C, B>) {
        *line = TwistOf::<C>::add::<C, _>(t, &points.0, &points.1);
    }
}

formula! {
    OverVertical<C: TwistedCurve>(line: &mut Triple<C, B>, t: &mut Triple<C, B>, p: &[B; 2]) {
        *line = TwistOf::<C>::over_vertical::<C, _>(t, p);
    }
}

formula! {
    TimesLine<C: TwistedCurve>(f: &mut Gt<C, B>, line: &Triple<C, B>) {
        times_line::<C, B>(f, line);
    }
}

formula! {
    Times<C: TwistedCurve>(f: &mut Gt<C, B>, other: &Gt<C, B>) {
        *f = f.times(other);
    }
}

formula! {
    TwiceTimesLine<C: TwistedCurve>(f: &mut Gt<C, B>, line: &Triple<C, B>) {
        *f = f.twice_times_line(line, C::TWIST);
    }
}

formula! {
    TimesLines<C: TwistedCurve>(f: &mut Gt<C, B>, first: &mut Triple<C, B>, second: &Triple<C, B>) {
        *f = f.times_lines([first, second], C::TWIST);
    }
}

formula! {
    /// A whole step in one formula lets a plan overlap the reductions of all its parts.
    FusedDouble<C: TwistedCurve, const SQUARE: bool>(f: &mut Gt<C, B>, t: &mut Triple<C, B>, p: &[B; 2]) {
        if SQUARE {
            *f = f.squared();
        }
        times_line::<C, B>(f, &TwistOf::<C>::double::<C, _>(t, p));
    }
}

formula! {
    FusedAdd<C: TwistedCurve>(f: &mut Gt<C, B>, t: &mut Triple<C, B>, points: &Operands<C, B>) {
        times_line::<C, B>(f, &TwistOf::<C>::add::<C, _>(t, &points.0, &points.1));
    }
}

formula! {
    Replay<C: TwistedCurve>(f: &mut Gt<C, B>, scales: &mut [B; 2], line: &Line<C, Block<C, B>>) {
        *f = TwistOf::<C>::times_stored::<C, _>(f, line, scales);
    }
}

#[inline(never)]
fn times_line<C: TwistedCurve, B: Base>(f: &mut Gt<C, B>, line: &Triple<C, B>) {
    *f = f.times_line(line, C::TWIST);
}

/// Unless the executor fuses whole steps, a line waits for another, since two enter for less than
/// twice the price of one.
pub(super) struct MillerValue<'e, C: TwistedCurve, E: Executor<C::Fq>> {
    executor: &'e E,
    f: Value<C, E, Gt<C, E::Base>>,
    lines: [Value<C, E, Triple<C, E::Base>>; 2],
    state: State,
    /// Otherwise only the first step leaves a line over, which would not pay for an excess.
    has_lone_lines: bool,
    /// The power of 2 by which Toom's products have left each job of `f` too large. It is public.
    excess: Option<C::Fq>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// `f` is still 1, so a line takes its place.
    One,
    /// The first of the lines has yet to enter `f`.
    Waiting,
    Settled,
}

impl<'e, C: TwistedCurve, E: Executor<C::Fq>> MillerValue<'e, C, E> {
    /// Whether Toom's product by a line is the faster. In lanes its sums cost more than it saves.
    const TOOM_LINE: bool = C::TargetField::TWIST_DEGREE == 6
        && C::G2Field::DEGREE > 1
        && matches!(E::FORM, Form::Serial);

    /// For a loop that computes so many lines in each step.
    #[inline(never)]
    pub fn one(executor: &'e E, lines: usize) -> Self {
        let f = executor.load(|_| C::TargetField::ONE);
        Self {
            executor,
            f,
            lines: [executor.zeros(), executor.zeros()],
            state: State::One,
            has_lone_lines: lines % 2 == 1,
            excess: None,
        }
    }

    pub fn square(&mut self) {
        self.settle();
        self.executor.update::<Square<C>>(&mut self.f);
        self.excess = self.excess.as_ref().map(Ring::squared);
    }

    /// Doubles `t` and takes in its tangent, after a squaring if `square`.
    pub fn double(
        &mut self,
        t: &mut Value<C, E, Triple<C, E::Base>>,
        p: &Value<C, E, [E::Base; 2]>,
        square: bool,
    ) {
        if const { E::FORM.fuses() } {
            return match square {
                true => self.executor.run::<FusedDouble<C, true>>(&mut self.f, t, p),
                false => self.executor.run::<FusedDouble<C, false>>(&mut self.f, t, p),
            };
        }
        if square {
            self.square();
        }
        self.executor.run::<Tangent<C>>(self.free_line(), t, p);
        self.take_line();
    }

    /// Adds a point to `t` and takes in the chord.
    pub fn add(
        &mut self,
        t: &mut Value<C, E, Triple<C, E::Base>>,
        operands: &Value<C, E, Operands<C, E::Base>>,
    ) {
        if const { E::FORM.fuses() } {
            return self.executor.run::<FusedAdd<C>>(&mut self.f, t, operands);
        }
        self.executor.run::<Chord<C>>(self.free_line(), t, operands);
        self.take_line();
    }

    /// Divides by the vertical line through `t`.
    pub fn divide_by_vertical(
        &mut self,
        t: &mut Value<C, E, Triple<C, E::Base>>,
        p: &Value<C, E, [E::Base; 2]>,
    ) {
        self.executor.run::<OverVertical<C>>(self.free_line(), t, p);
        self.take_whole_line();
    }

    /// Takes in a stored line, at the point that `scales` stand for.
    #[inline(never)]
    pub fn replay(&mut self, line: &[C::G2Field], scales: &mut Value<C, E, [E::Base; 2]>) {
        if self.state == State::One {
            self.state = State::Settled;
        }
        let coefficient =
            |i: usize| *line[i / C::G2Field::DEGREE].coefficient(i % C::G2Field::DEGREE);
        let line = self.executor.load(|_| Line::<C, C::G2Field>::from_fn(coefficient));
        self.executor.run::<Replay<C>>(&mut self.f, scales, &line);
    }

    /// Takes in a line that was evaluated elsewhere.
    pub fn take_evaluated(&mut self, line: &[C::G2Field; 3]) {
        *self.free_line() = self.executor.load(|_| *line);
        self.take_whole_line();
    }

    /// [`take_line`](Self::take_line), on any executor.
    fn take_whole_line(&mut self) {
        if const { E::FORM.fuses() } {
            return self.executor.combine::<TimesLine<C>>(&mut self.f, &self.lines[0]);
        }
        self.take_line();
    }

    /// Takes in any element.
    pub fn take_element(&mut self, element: &C::TargetField) {
        if self.state == State::One {
            self.state = State::Settled;
        }
        self.executor.combine::<Times<C>>(&mut self.f, &self.executor.load(|_| *element));
    }

    #[inline(never)]
    pub fn map(&mut self, map: fn(&C::TargetField) -> C::TargetField) {
        self.settle();
        let exact = self.correction();
        self.executor.map::<_, Gt<C, E::Base>>(&mut self.f, |f| map(&exact(f)));
    }

    /// The product over all jobs.
    #[inline(never)]
    pub fn value(&mut self) -> C::TargetField {
        self.settle();
        let (exact, mut jobs) =
            (self.correction(), self.executor.store::<_, Gt<C, E::Base>>(&self.f));
        jobs.iter_mut().for_each(|f| *f = exact(f));
        product(jobs)
    }

    /// The map that takes the excess out of a job, which the caller must apply.
    fn correction(&mut self) -> impl Fn(&C::TargetField) -> C::TargetField + use<C, E> {
        let factor = self.excess.take().map(|excess| excess.inverse_or_zero());
        move |f| factor.map_or(*f, |factor| f.times_base(&factor))
    }

    fn free_line(&mut self) -> &mut Value<C, E, Triple<C, E::Base>> {
        &mut self.lines[usize::from(self.state == State::Waiting)]
    }

    #[inline(never)]
    fn take_line(&mut self) {
        let [first, second] = &mut self.lines;
        match self.state {
            State::One => {
                let jobs = self.executor.store::<_, Triple<C, E::Base>>(first);
                self.f = self.executor.load(|job| C::TargetField::from_line(&jobs[job], C::TWIST));
            }
            State::Waiting => self.executor.run::<TimesLines<C>>(&mut self.f, first, second),
            State::Settled => return self.state = State::Waiting,
        }
        self.state = State::Settled;
    }

    fn settle(&mut self) {
        if const { !E::FORM.fuses() } && self.state == State::Waiting {
            if const { Self::TOOM_LINE } && self.has_lone_lines {
                self.executor.combine::<TwiceTimesLine<C>>(&mut self.f, &self.lines[0]);
                self.excess = Some(self.excess.unwrap_or(Field::ONE).doubled());
            } else {
                self.executor.combine::<TimesLine<C>>(&mut self.f, &self.lines[0]);
            }
            self.state = State::Settled;
        }
    }
}
