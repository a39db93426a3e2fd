//! Comparing, choosing and validating secrets.

use super::encoding::Codec;
use crate::arch::mask::Mask;
use crate::cyclotomic::is_in_gt_ct;
use crate::field::ring::Ring;
use crate::field::tower::{Cubic, Polynomial, Quadratic};
use crate::field::{Extension, Montgomery, PrimeBase, TowerField};
use crate::group::{Affine, Group, Projective};
use crate::gt::Compressed;
use crate::pairing::PairingEngine;
use ark_ec::pairing::PairingOutput;
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};

/// What can be compared, chosen, validated, encoded and decoded in constant time: any of arkworks'
/// `Fp` in Montgomery form, an affine point, a `PairingOutput`, and a
/// [`gt::Compressed`](Compressed). It is sealed.
pub trait Element: Masked + Codec {}

impl<T: Masked + Codec> Element for T {}

pub trait Masked: Copy {
    fn equals(&self, other: &Self) -> Mask;
    fn chosen(mask: Mask, if_set: &Self, if_clear: &Self) -> Self;
    fn is_valid(&self) -> Mask;
}

pub(super) fn to_choice(mask: Mask) -> Choice {
    Choice::from(mask.keep(1) as u8)
}

pub(super) fn to_mask(choice: Choice) -> Mask {
    Mask::from_bit(choice.unwrap_u8().into())
}

impl<F: Montgomery> Masked for F {
    fn equals(&self, other: &Self) -> Mask {
        self.equals_ct(other)
    }

    fn chosen(mask: Mask, if_set: &Self, if_clear: &Self) -> Self {
        Self::select_ct(mask, if_set, if_clear)
    }

    fn is_valid(&self) -> Mask {
        Mask::SET
    }
}

impl<G: Group> Masked for Affine<G> {
    fn equals(&self, other: &Self) -> Mask {
        let same = Mask::if_equal(&[self.x, self.y], &[other.x, other.y]);
        same_point([self.is_identity_ct(), other.is_identity_ct()], same)
    }

    fn chosen(mask: Mask, a: &Self, b: &Self) -> Self {
        let is_identity = mask & a.is_identity_ct() | !mask & b.is_identity_ct();
        Self::or_identity_ct(&mask.select(&[a.x, a.y], &[b.x, b.y]), is_identity)
    }

    fn is_valid(&self) -> Mask {
        self.is_valid_ct()
    }
}

/// The coordinates of the identity mean nothing.
fn same_point([a_is_identity, b_is_identity]: [Mask; 2], same_coordinates: Mask) -> Mask {
    a_is_identity & b_is_identity | !(a_is_identity | b_is_identity) & same_coordinates
}

impl<E: PairingEngine> Masked for PairingOutput<E> {
    fn equals(&self, other: &Self) -> Mask {
        Mask::if_equal(&self.0, &other.0)
    }

    fn chosen(mask: Mask, if_set: &Self, if_clear: &Self) -> Self {
        Self(mask.select(&if_set.0, &if_clear.0))
    }

    fn is_valid(&self) -> Mask {
        is_in_gt_ct::<E::Curve>(&self.0)
    }
}

impl<E: PairingEngine> Masked for Compressed<E> {
    fn equals(&self, other: &Self) -> Mask {
        self.0.equals(&other.0)
    }

    fn chosen(mask: Mask, if_set: &Self, if_clear: &Self) -> Self {
        Self(Masked::chosen(mask, &if_set.0, &if_clear.0))
    }

    fn is_valid(&self) -> Mask {
        self.0.is_valid()
    }
}

fn same_projective<G: Group>(a: &Projective<G>, b: &Projective<G>) -> Mask {
    let scaled = |point: &Projective<G>, z: &G::BaseField| {
        let zz = z.squared();
        [point.x.times(&zz), point.y.times(&zz.times(z))]
    };
    let same = Mask::if_equal(&scaled(a, &b.z), &scaled(b, &a.z));
    same_point([Mask::if_zero(&a.z), Mask::if_zero(&b.z)], same)
}

fn chosen_projective<G: Group>(mask: Mask, a: &Projective<G>, b: &Projective<G>) -> Projective<G> {
    Projective::from_coordinates(mask.select(&[a.x, a.y, a.z], &[b.x, b.y, b.z]))
}

macro_rules! subtle_traits {
    ($([$($generics:tt)*] $ty:ty: $equals:path, $chosen:path;)*) => {$(
        impl<$($generics)*> ConstantTimeEq for $ty {
            fn ct_eq(&self, other: &Self) -> Choice {
                to_choice($equals(self, other))
            }
        }

        impl<$($generics)*> ConditionallySelectable for $ty {
            fn conditional_select(a: &Self, b: &Self, choice: Choice) -> Self {
                $chosen(to_mask(choice), b, a)
            }
        }
    )*};
}

subtle_traits! {
    [G: Group] Affine<G>: Masked::equals, Masked::chosen;
    [G: Group] Projective<G>: same_projective, chosen_projective;
    [E: PairingEngine] Compressed<E>: Masked::equals, Masked::chosen;
    [F: TowerField, C: Extension] Quadratic<F, C>: Mask::if_equal, Mask::select;
    [F: TowerField, C: Extension] Cubic<F, C>: Mask::if_equal, Mask::select;
    [F: PrimeBase, C: Extension, const K: usize] Polynomial<F, C, K>: Mask::if_equal, Mask::select;
}
