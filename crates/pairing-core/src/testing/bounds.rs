//! A proof of the bounds of lazy reduction: the formulas run on intervals that hold every input.

use super::samples::G2;
use crate::Curve;
use crate::arch::{MOST_ADDENDS, WIDE_BOUND_BITS};
use crate::engine::{MillerLoop, Pair};
use crate::executor::{Executor, Formula, Serial};
use crate::fp::PrimeBase;
use crate::group::jacobian;
use crate::ring::{Base, Flat, Linear, Ring, base_items};
use crate::target::{Target, TargetField};
use crate::tower::TowerField;
use ark_ec::AffineRepr;
use ark_ff::Field;
use core::marker::PhantomData;
use std::vec::Vec;

/// Any integer below this multiple of `p`.
#[derive(Clone, Copy)]
struct Below<P>(u64, PhantomData<P>);

/// Any integer of either sign below this multiple of `p^2`.
#[derive(Clone, Copy)]
struct WideBelow(u64);

impl<P: PrimeBase> Below<P> {
    const REDUCED: Self = Self(1, PhantomData);

    fn after_reduced(operands: &[&Self]) -> Self {
        assert!(operands.iter().all(|x| x.0 == 1), "an operand may be unreduced");
        Self::REDUCED
    }
}

impl<P: PrimeBase> Linear for Below<P> {
    fn plus(&self, other: &Self) -> Self {
        Self::after_reduced(&[self, other])
    }

    fn minus(&self, other: &Self) -> Self {
        Self::after_reduced(&[self, other])
    }

    fn multiple(&self, _: i64) -> Self {
        Self::after_reduced(&[self])
    }
}

impl Linear for WideBelow {
    fn plus(&self, other: &Self) -> Self {
        Self(self.0 + other.0)
    }

    fn minus(&self, other: &Self) -> Self {
        self.plus(other)
    }

    fn multiple(&self, k: i64) -> Self {
        Self(self.0 * k.unsigned_abs())
    }
}

impl<P: PrimeBase> Flat for Below<P> {
    base_items!(Flat);
}

impl<P: PrimeBase> Ring for Below<P> {
    type Wide = WideBelow;
    const SLACK: i32 = P::SLACK;

    base_items!(Ring);

    fn times(&self, other: &Self) -> Self {
        Self::after_reduced(&[self, other])
    }

    fn squared(&self) -> Self {
        Self::after_reduced(&[self])
    }

    fn times_wide(&self, other: &Self) -> WideBelow {
        WideBelow(self.0 * other.0)
    }

    fn squared_wide(&self) -> WideBelow {
        self.times_wide(self)
    }

    /// `p^2 < p R / 2^SLACK`.
    fn reduce(wide: &WideBelow) -> Self {
        assert!(
            wide.0 >> P::SLACK < (1 << WIDE_BOUND_BITS) - MOST_ADDENDS,
            "a sum may be too large"
        );
        Self::REDUCED
    }

    fn plus_unreduced(&self, other: &Self) -> Self {
        assert!(self.0 + other.0 <= 1 << P::SLACK, "an unreduced sum may overflow its limbs");
        Self(self.0 + other.0, PhantomData)
    }
}

impl<P: PrimeBase> Base for Below<P> {
    fn one_like(&self) -> Self {
        Self::REDUCED
    }
}

fn any<T: Flat<Base = Below<P>>, P: PrimeBase>() -> T {
    T::from_fn(|_| Below::REDUCED)
}

fn assert_reduced<T: Flat<Base = Below<P>>, P: PrimeBase>(result: T) {
    Below::after_reduced(&result.coefficients().collect::<Vec<_>>());
}

/// Runs each formula on intervals too.
struct Proving;

impl<P: PrimeBase> Executor<P> for Proving {
    type Base = P;
    type Value<T: Flat<Base = P>> = T;
    const JOBS: usize = 1;
    const FUSES: bool = false;

    fn load<S: Flat<Base = P>, T: Flat<Base = P>>(&self, source: impl Fn(usize) -> S) -> T {
        Serial.load(source)
    }

    fn store<S: Flat<Base = P>, T: Flat<Base = P>>(&self, value: &T) -> Vec<S> {
        Serial.store::<S, T>(value)
    }

    fn nothing(&self) -> [P; 0] {
        []
    }

    fn run<F: Formula>(
        &self,
        shared: &mut F::Shared<P>,
        own: &mut F::Own<P>,
        operand: &F::Operand<P>,
    ) {
        let mut results = any::<(F::Shared<Below<P>>, F::Own<Below<P>>), P>();
        F::apply(&mut results.0, &mut results.1, &any::<_, P>());
        assert_reduced(results);
        F::apply(shared, own, operand);
    }
}

pub fn formulas_keep_their_bounds_on_every_input<C: Curve>() {
    let f: <C::Gt as TargetField>::Lifted<Below<C::Fq>> = any();
    assert_reduced([f.times(&f), f.squared(), f.cyclotomic_squared()]);
    C::Gt::ONE.repeated_squares(&Proving, &[1]);

    let x: <C::Twist as TowerField>::Over<Below<C::Fq>> = any();
    assert_reduced(jacobian::double([&x; 3], C::G2.small_a));
    assert_reduced([jacobian::add([&x; 3], [&x; 3]), jacobian::add_affine([&x; 3], [&x; 2])]);

    // Three pairs meet the formulas for one line and for two, and the fourth those for stored lines.
    let (p, q) = (C::G1.generator, G2::<C>::generator());
    let stored = C::Loop::lines(&[q]).concat();
    let pairs = [None, None, None, Some(&stored[..])].map(|lines| Pair { p, q, lines });
    C::Loop::product(&Proving, &pairs);
}
