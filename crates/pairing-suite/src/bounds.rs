//! A proof of the bounds of lazy reduction: the formulas run on values that hold every input.

use super::intervals::Unknown;
use super::panic_message;
use super::samples::G2;
use ark_ec::AffineRepr;
use core::ops::Range;
use pairing_core::internal::{Curve, PrimeBase, Root, TwistKind};
use pairing_core::testing::curve::{MillerLoop, MillerPair};
use pairing_core::testing::exec::{Executor, Form, Serial};
use pairing_core::testing::field::ring::{Base, Flat, Linear, Ring};
use pairing_core::testing::field::{Extension, TowerField};
use pairing_core::testing::formulas::target_field::{
    CyclotomicOps, LineProducts, TargetField, karabina,
};
use pairing_core::testing::formulas::{Formula, jacobian};
use pairing_core::testing::{adjugate_and_norm, relative_norm};
use pairing_core::{Cubic, Polynomial, Quadratic};

pub fn any<T: Flat<Base = Unknown<P>>, P: PrimeBase>() -> T {
    T::from_fn(|_| Unknown::after([]))
}

pub fn assert_reduced<T: Flat<Base = Unknown<P>>, P: PrimeBase>(result: T) {
    Unknown::after(result.coefficients());
}

/// Runs each formula on unknowns too, the first time that it meets it.
#[derive(Default)]
struct Proving(core::cell::RefCell<Vec<core::any::TypeId>>);

impl<P: PrimeBase> Executor<P> for Proving {
    type Base = P;
    type Value<T: Flat<Base = P>> = T;
    type Word = P;
    const FORM: Form = Form::Serial;
    const JOBS: usize = 1;
    const ZERO_WORD: P = P::ZERO;

    fn run<F: Formula>(
        &self,
        shared: &mut F::Shared<P>,
        own: &mut F::Own<P>,
        operand: &F::Operand<P>,
    ) {
        let (mut proved, formula) = (self.0.borrow_mut(), core::any::TypeId::of::<F>());
        if !proved.contains(&formula) {
            let mut results = any::<(F::Shared<Unknown<P>>, F::Own<Unknown<P>>), P>();
            F::apply(&mut results.0, &mut results.1, &any::<_, P>());
            assert_reduced(results);
            proved.push(formula);
        }
        F::apply(shared, own, operand);
    }

    fn load<S: Flat<Base = P>, T: Flat<Base = P>>(&self, source: impl Fn(usize) -> S) -> T {
        Serial.load(source)
    }

    fn store<S: Flat<Base = P>, T: Flat<Base = P>>(&self, value: &T) -> Vec<S> {
        Serial.store::<S, T>(value)
    }

    fn zeros<T: Flat<Base = P>>(&self) -> T {
        Serial.zeros()
    }

    fn read_job<T: Flat<Base = P>>(value: &T, job: usize, first: usize, words: &mut [P]) {
        Serial::read_job::<T>(value, job, first, words);
    }

    fn write_job<T: Flat<Base = P>>(value: &mut T, job: usize, first: usize, words: &[P]) {
        Serial::write_job::<T>(value, job, first, words);
    }

    fn negated(word: &P) -> P {
        Serial::negated(word)
    }

    fn zero_mask<T: Flat<Base = P>>(value: &T, coefficients: Range<usize>) -> u8 {
        Serial::zero_mask::<T>(value, coefficients)
    }
}

/// A level of a tower over unknowns.
pub trait Level<P: PrimeBase>: Ring<Base = Unknown<P>> {
    /// Proves what only this kind of level computes, and then the levels below.
    fn prove_own();

    fn prove() {
        let (a, b): (Self, Self) = any();
        assert_reduced([a.times(&b), a.squared(), Self::reduce(&a.times_wide(&b))]);
        Self::prove_own();
    }
}

impl<P: PrimeBase> Level<P> for Unknown<P> {
    fn prove_own() {}
}

impl<P: PrimeBase, F: Level<P>, C: Extension> Level<P> for Quadratic<F, C> {
    fn prove_own() {
        assert_reduced(relative_norm::<F, C>(&any()));
        F::prove();
    }
}

impl<P: PrimeBase, F: Level<P>, C: Extension> Level<P> for Cubic<F, C> {
    fn prove_own() {
        assert_reduced(adjugate_and_norm::<F, C>(&any()));
        F::prove();
    }
}

impl<P: PrimeBase, C: Extension, const K: usize> Level<P> for Polynomial<Unknown<P>, C, K> {
    fn prove_own() {}
}

/// The compressed form of a target field, which proves what only sextic towers compute.
pub trait Decompression<P: PrimeBase> {
    fn prove() {}
}

impl<P: PrimeBase, Q: Ring<Base = Unknown<P>>, X: Extension> Decompression<P>
    for [Quadratic<Q, X>; 2]
{
    fn prove() {
        assert_reduced([false, true].map(|case| karabina::g3_fraction::<Q, X>(&any(), case)));
        assert_reduced(karabina::completed::<Q, X>(&any(), any()));
        // `mul_by_034` and `mul_by_014` take this product even where no Miller loop does.
        let f: Cubic<Quadratic<Q, X>, Root<0, 1>> = any();
        assert_reduced([TwistKind::D, TwistKind::M].map(|kind| f.times_line(&any(), kind)));
    }
}

impl<P: PrimeBase, F, C> Decompression<P> for Quadratic<F, C> {}
impl<P: PrimeBase, F, C> Decompression<P> for Cubic<F, C> {}
impl<P: PrimeBase, F, C, const K: usize> Decompression<P> for Polynomial<F, C, K> {}

type Target<C> =
    <<C as Curve>::TargetField as TargetField>::CyclotomicOver<Unknown<<C as Curve>::Fq>>;

pub fn formulas_keep_their_bounds_on_every_input<C: Curve>()
where
    Target<C>: Level<C::Fq> + CyclotomicOps<Compressed: Decompression<C::Fq>>,
{
    <Target<C> as Level<_>>::prove();
    <<Target<C> as CyclotomicOps>::Compressed as Decompression<_>>::prove();
    let f: Target<C> = any();
    assert_reduced((f.cyclotomic_squared(), Target::<C>::compressed_squared::<true>(&any())));
    // The densest of the linear maps.
    assert_reduced(C::TargetField::frobenius(1).lifted(|_| any()).apply(&f));
    points::<Unknown<C::Fq>, C::Fq>(C::G1.small_a);
    points::<<C::G2Field as TowerField>::Over<Unknown<C::Fq>>, C::Fq>(C::G2.small_a);

    // Three pairs meet the formulas for one line and for two, and the fourth those for stored lines.
    let (p, q) = (C::G1.generator, G2::<C>::generator());
    let (q, stored) = ([q.x, q.y], C::Loop::lines(&[[q.x, q.y]]).concat());
    let pairs = [None, None, None, Some(&stored[..])].map(|lines| MillerPair { p, q, lines });
    C::Loop::product(&Proving::default(), &pairs);

    each_assumption_can_fail::<C::Fq>();
}

fn points<F: Ring<Base = Unknown<P>>, P: PrimeBase>(a: pairing_core::internal::SmallConstant) {
    let ([x, y, z], [x2, y2, z2]): ([F; 3], [F; 3]) = any();
    assert_reduced(jacobian::double([&x, &y, &z], a));
    assert_reduced(jacobian::add([&x, &y, &z], [&x2, &y2, &z2]));
    assert_reduced(jacobian::add_affine([&x, &y, &z], [&x2, &y2]));
    assert_reduced(jacobian::complete_sum(&[x, y, z], &[x2, y2], a));
    assert_reduced(jacobian::complete_add(&[x, y, z], &[x2, y2, z2], a));
}

fn each_assumption_can_fail<P: PrimeBase>() {
    type U<P> = Unknown<P>;
    let (a, b): (U<P>, U<P>) = any();
    let (aa, ab) = (a.squared_wide(), a.times_wide(&b));
    let wrapped = || {
        let mut difference = aa;
        U::set_sum(&mut difference, [&aa], [&ab]);
        U::reduce(&difference);
    };
    let mistakes: [(&dyn Fn(), &str); 7] = [
        (&|| _ = U::reduce(&aa.scaled(-1 << (16 + P::SLACK))), "too large"),
        (&|| _ = U::reduce_plus(&aa, 9, &b), "too large a multiple"),
        (&|| _ = U::reduce_product(&aa.minus(&ab)), "outside [0, p R)"),
        (&|| _ = U::reduce_product(&aa.scaled(1 << P::SLACK).plus(&ab)), "outside [0, p R)"),
        (&|| _ = (0..=P::SLACK).fold(a, |sum, _| sum.plus_unreduced(&sum)), "overflow its limbs"),
        (&wrapped, "may have wrapped"),
        (&|| U::set_sum(&mut aa.minus(&ab), [&aa], []), "old top limb"),
    ];
    for (mistake, cause) in mistakes {
        assert!(panic_message(mistake).contains(cause), "{cause}");
    }
    if P::SLACK >= 2 {
        let pair = Quadratic::<_, Root<-1, 0>>::new(aa, ab.scaled(-1 - (1 << P::SLACK)));
        assert!(panic_message(&|| _ = U::reduce_pair_product(&pair)).contains("exceed p R"));
    }
}
