//! A Miller loop whose steps and lines come from outside, for another library's raw values.

use super::TwistedCurve;
use super::value::MillerValue;
use crate::exec::{Dispatcher, Executor, Task, Work};
use crate::field::ring::Flat;
use core::cell::RefCell;

/// What the value of a loop is multiplied by next.
pub enum Factor<'a, C: TwistedCurve> {
    /// Its own value.
    Itself,
    /// A line that has been evaluated, as `LineProducts::times_line` takes it.
    Line([C::G2Field; 3]),
    /// Any element.
    Element(&'a C::TargetField),
}

/// Hands each factor in turn to its argument.
type Factors<'a, C> = &'a mut dyn FnMut(&mut dyn FnMut(Factor<'_, C>));

/// Exactly the product of the factors of a loop over so many pairs, with no factor dropped.
#[inline(never)]
pub fn foreign_loop<C: TwistedCurve>(pairs: usize, factors: Factors<'_, C>) -> C::TargetField {
    Dispatcher::current().run(&ForeignLoop(RefCell::new(factors)), pairs)
}

struct ForeignLoop<'a, C: TwistedCurve>(RefCell<Factors<'a, C>>);

impl<C: TwistedCurve> Task<C::Fq> for ForeignLoop<'_, C> {
    const WORK: Work = Work::MillerLoop { degree: C::TargetField::DEGREE };
    type Output = C::TargetField;

    fn run<E: Executor<C::Fq>>(&self) -> C::TargetField {
        assert_eq!(E::JOBS, 1, "the value is the product over all jobs");
        let executor = E::default();
        let mut f = MillerValue::<C, E>::one(&executor, 0);
        self.0.borrow_mut()(&mut |factor| match factor {
            Factor::Itself => f.square(),
            Factor::Line(line) => f.take_evaluated(&line),
            Factor::Element(element) => f.take_element(element),
        });
        f.value()
    }
}
