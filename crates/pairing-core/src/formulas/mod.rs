//! Straight-line formulas over any [`Ring`](crate::field::ring::Ring), each written once.

pub mod affine;
pub mod jacobian;
mod sparse;
pub mod target_field;

use crate::field::ring::{Base, Flat};

/// A step that an executor can run. It updates a value that a loop shares between its items and one
/// that belongs to an item, from a third. `formula!` makes an unused one an empty array.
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

/// The path of a formula's type, up to its `<`. Tests list them, to see that each gets a plan.
#[cfg(feature = "testing")]
pub struct Declared(pub &'static str);

#[cfg(feature = "testing")]
inventory::collect!(Declared);

/// The paths of all that `formula!` declares.
#[cfg(feature = "testing")]
pub fn declared() -> impl Iterator<Item = &'static str> {
    inventory::iter::<Declared>().map(|formula| formula.0)
}

/// Declares a [`Formula`] on a marker type. Its arguments are one or two `&mut` values and then at
/// most one `&` value, and `B` names the base in their types and in the body.
macro_rules! formula {
    (
        $(#[$meta:meta])*
        $name:ident<$param:ident: $bound:path $(, const $constant:ident: $kind:ty)?>(
            $shared:ident: &mut $shared_ty:ty, $($rest:tt)*
        ) $body:block
    ) => {
        formula!(@own {$(#[$meta])* $name<$param: $bound $(, const $constant: $kind)?> $body} ($shared: $shared_ty) $($rest)*);
    };
    ($(#[$meta:meta])* $name:ident<$param:ident: $bound:path $(, const $constant:ident: $kind:ty)?>($shared:ident: &mut $shared_ty:ty) $body:block) => {
        formula!($(#[$meta])* $name<$param: $bound $(, const $constant: $kind)?>($shared: &mut $shared_ty,) $body);
    };
    (@own $item:tt $shared:tt $own:ident: &mut $own_ty:ty $(, $($rest:tt)*)?) => {
        formula!(@operand $item $shared ($own: $own_ty) $($($rest)*)?);
    };
    (@own $item:tt $shared:tt $($rest:tt)*) => {
        formula!(@operand $item $shared (_: [B; 0]) $($rest)*);
    };
    (@operand $item:tt $shared:tt $own:tt $operand:ident: &$operand_ty:ty $(,)?) => {
        formula!(@declare $item $shared $own ($operand: $operand_ty));
    };
    (@operand $item:tt $shared:tt $own:tt) => {
        formula!(@declare $item $shared $own (_: [B; 0]));
    };
    (
        @declare {$(#[$meta:meta])* $name:ident<$param:ident: $bound:path $(, const $constant:ident: $kind:ty)?> $body:block}
        ($shared:tt: $shared_ty:ty) ($own:tt: $own_ty:ty) ($operand:tt: $operand_ty:ty)
    ) => {
        $(#[$meta])*
        pub struct $name<$param $(, const $constant: $kind)?>(core::marker::PhantomData<$param>);

        #[cfg(feature = "testing")]
        inventory::submit!($crate::formulas::Declared(concat!(module_path!(), "::", stringify!($name), "<")));

        impl<$param: $bound $(, const $constant: $kind)?> $crate::formulas::Formula for $name<$param $(, $constant)?> {
            type Shared<B: $crate::field::ring::Base> = $shared_ty;
            type Own<B: $crate::field::ring::Base> = $own_ty;
            type Operand<B: $crate::field::ring::Base> = $operand_ty;

            #[inline(never)]
            fn apply<B: $crate::field::ring::Base>(
                $shared: &mut Self::Shared<B>,
                $own: &mut Self::Own<B>,
                $operand: &Self::Operand<B>,
            ) $body
        }
    };
}
pub(crate) use formula;
