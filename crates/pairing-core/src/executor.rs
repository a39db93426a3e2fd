//! The three ways to run a straight-line formula, behind one interface, so that each loop is
//! written once: on one element, as eight jobs in lanes, or as one job packed across the lanes.

use crate::cache::cached;
use crate::fp::PrimeBase;
use crate::lanes::{LANES, gather, scatter};
use crate::packed::{Machine, Plan, pack, unpack};
use crate::ring::{Base, Flat};
use alloc::{vec, vec::Vec};

/// A step that updates two values from a third. An unused one is an empty array.
pub trait Formula: 'static {
    type Shared<B: Base>: Flat<Base = B>;
    type Own<B: Base>: Flat<Base = B>;
    type Operand<B: Base>: Flat<Base = B>;

    fn apply<B: Base>(
        shared: &mut Self::Shared<B>,
        own: &mut Self::Own<B>,
        operand: &Self::Operand<B>,
    );
}

/// Runs formulas over the prime field `P`.
pub trait Executor<P: PrimeBase> {
    /// The base over which the shapes of values are named.
    type Base: Base;
    type Value<T: Flat<Base = Self::Base>>;
    /// How many independent jobs a value holds.
    const JOBS: usize;
    /// Whether a long formula runs faster than its parts one after another.
    const FUSES: bool;

    /// The value whose job `i` is `source(i)`. `S` and `T` have the same shape.
    fn load<S: Flat<Base = P>, T: Flat<Base = Self::Base>>(
        &self,
        source: impl Fn(usize) -> S,
    ) -> Self::Value<T>;
    /// The jobs of a value.
    fn store<S: Flat<Base = P>, T: Flat<Base = Self::Base>>(
        &self,
        value: &Self::Value<T>,
    ) -> Vec<S>;
    fn nothing(&self) -> Self::Value<[Self::Base; 0]>;

    fn run<F: Formula>(
        &self,
        shared: &mut Self::Value<F::Shared<Self::Base>>,
        own: &mut Self::Value<F::Own<Self::Base>>,
        operand: &Self::Value<F::Operand<Self::Base>>,
    );

    /// Applies `map` to each job, outside the executor's form.
    fn map<S: Flat<Base = P>, T: Flat<Base = Self::Base>>(
        &self,
        value: &mut Self::Value<T>,
        map: impl Fn(&S) -> S,
    ) {
        let jobs = self.store::<S, T>(value);
        *value = self.load::<S, T>(|job| map(&jobs[job]));
    }
}

/// `source` under another name for its shape.
#[inline]
fn renamed<S: Flat, T: Flat<Base = S::Base>>(source: &S) -> T {
    const { assert!(S::DEGREE == T::DEGREE) };
    T::from_fn(|i| *source.coefficient(i))
}

/// The items of an executor whose values are the formula's own types.
macro_rules! direct {
    () => {
        type Value<T: Flat<Base = Self::Base>> = T;
        const FUSES: bool = false;

        fn nothing(&self) -> [Self::Base; 0] {
            []
        }

        #[inline]
        fn run<F: Formula>(
            &self,
            shared: &mut F::Shared<Self::Base>,
            own: &mut F::Own<Self::Base>,
            operand: &F::Operand<Self::Base>,
        ) {
            F::apply(shared, own, operand);
        }
    };
}

/// One job on the 64-bit kernels.
pub struct Serial;

impl<P: PrimeBase> Executor<P> for Serial {
    type Base = P;
    const JOBS: usize = 1;

    direct!();

    #[inline]
    fn load<S: Flat<Base = P>, T: Flat<Base = P>>(&self, source: impl Fn(usize) -> S) -> T {
        renamed(&source(0))
    }

    fn store<S: Flat<Base = P>, T: Flat<Base = P>>(&self, value: &T) -> Vec<S> {
        vec![renamed(value)]
    }
}

/// Eight jobs, one to a lane.
pub struct Eightfold;

impl<P: PrimeBase> Executor<P> for Eightfold {
    type Base = P::Octet;
    const JOBS: usize = LANES;

    direct!();

    #[inline(never)]
    fn load<S: Flat<Base = P>, T: Flat<Base = P::Octet>>(&self, source: impl Fn(usize) -> S) -> T {
        gather(&(0..LANES).map(source).collect::<Vec<_>>())
    }

    fn store<S: Flat<Base = P>, T: Flat<Base = P::Octet>>(&self, value: &T) -> Vec<S> {
        scatter(value).collect()
    }
}

/// The plan of `F`.
pub(crate) fn plan<P: PrimeBase, F: Formula>() -> &'static Plan {
    cached(|| {
        Plan::compile::<P::Octet>(|tape| {
            let (mut shared, mut own, operand) = (tape.input(), tape.input(), tape.input());
            F::apply(&mut shared, &mut own, &operand);
            tape.output(&shared);
            tape.output(&own);
        })
    })
}

/// One job across the lanes.
impl<P: PrimeBase> Executor<P> for Machine<P::Octet> {
    type Base = P;
    type Value<T: Flat<Base = P>> = Vec<P::Octet>;
    const JOBS: usize = 1;
    const FUSES: bool = true;

    fn load<S: Flat<Base = P>, T: Flat<Base = P>>(
        &self,
        source: impl Fn(usize) -> S,
    ) -> Vec<P::Octet> {
        pack(&source(0))
    }

    fn store<S: Flat<Base = P>, T: Flat<Base = P>>(&self, value: &Vec<P::Octet>) -> Vec<S> {
        vec![unpack(value)]
    }

    fn nothing(&self) -> Vec<P::Octet> {
        Vec::new()
    }

    #[inline]
    fn run<F: Formula>(
        &self,
        shared: &mut Vec<P::Octet>,
        own: &mut Vec<P::Octet>,
        operand: &Vec<P::Octet>,
    ) {
        Machine::run(self, plan::<P, F>(), &mut [shared, own], &[operand]);
    }
}

/// Declares a [`Formula`] on a marker type; `B` names the base in the types and the body.
macro_rules! formula {
    (
        $(#[$meta:meta])*
        $name:ident<$param:ident: $bound:path $(, const $constant:ident: $kind:ty)?>
        ($shared:tt: $shared_ty:ty, $own:tt: $own_ty:ty, $operand:tt: $operand_ty:ty) $body:block
    ) => {
        $(#[$meta])*
        pub(crate) struct $name<$param $(, const $constant: $kind)?>(core::marker::PhantomData<$param>);

        impl<$param: $bound $(, const $constant: $kind)?> $crate::executor::Formula for $name<$param $(, $constant)?> {
            type Shared<B: $crate::ring::Base> = $shared_ty;
            type Own<B: $crate::ring::Base> = $own_ty;
            type Operand<B: $crate::ring::Base> = $operand_ty;

            #[inline(never)]
            fn apply<B: $crate::ring::Base>(
                $shared: &mut Self::Shared<B>,
                $own: &mut Self::Own<B>,
                $operand: &Self::Operand<B>,
            ) $body
        }
    };
}
pub(crate) use formula;
