//! Affine and projective points.

use crate::Plain;
use ark_ec::short_weierstrass::{self as stock, SWCurveConfig};
use ark_ec::{AffineRepr, CurveGroup, PrimeGroup, ScalarMul, VariableBaseMSM};
use ark_ff::{AdditiveGroup, Field, ToConstraintField, Zero};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize};
use ark_std::rand::distributions::{Distribution, Standard};
use pairing_core::{Affine, Group, Projective};
use std::ops::{Add, AddAssign, DerefMut, Mul, MulAssign, Neg, Sub, SubAssign};
use std::{borrow::Borrow, fmt::Display, iter::Sum};
use zeroize::Zeroize;

implements!([G: Group] G: SWCurveConfig);

macro_rules! point {
    ($point:ident) => {
        implements!([G: Group] $point<G>:
            Plain + Display + Zeroize + CanonicalSerialize + CanonicalDeserialize
            + DerefMut<Target = stock::$point<G>> + From<stock::$point<G>> + Neg<Output = $point<G>>
            + From<Affine<G>> + From<Projective<G>> + PartialEq<Affine<G>> + PartialEq<Projective<G>>
        );
        implements!([G: Group] stock::$point<G>: From<$point<G>>);
        implements!([G: Group] Standard: Distribution<$point<G>>);
        implements!([G: Group<BaseField: ToConstraintField<F>>, F: Field] $point<G>: ToConstraintField<F>);
        implements!([G: Group, T: Borrow<G::ScalarField>] $point<G>: Mul<T, Output = Projective<G>>);
    };
}
point!(Affine);
point!(Projective);

implements!([G: Group] Affine<G>:
    AffineRepr<Config = G, ScalarField = G::ScalarField, BaseField = G::BaseField, Group = Projective<G>>
    + for<'a> From<&'a Affine<G>> + for<'a> From<&'a Projective<G>>
    + Add<Projective<G>, Output = Projective<G>> + for<'a> Add<&'a Projective<G>, Output = Projective<G>>
    + Sub<Projective<G>, Output = Projective<G>> + for<'a> Sub<&'a Projective<G>, Output = Projective<G>>
);
implements!([G: Group, T: Borrow<Affine<G>>] Affine<G>:
    Add<T, Output = Projective<G>> + Sub<T, Output = Projective<G>>
);

implements!([G: Group] Projective<G>: Zero + AdditiveGroup<Scalar = G::ScalarField>);
implements!([G: Group] Projective<G>: PrimeGroup<ScalarField = G::ScalarField> + ScalarMul<MulBase = Affine<G>>);
implements!([G: Group] Projective<G>: VariableBaseMSM<Bucket = Projective<G>>);
implements!([G: Group] Projective<G>:
    CurveGroup<Config = G, BaseField = G::BaseField, Affine = Affine<G>, FullGroup = Affine<G>>
);
implements!([G: Group, T: Borrow<G::ScalarField>] Projective<G>: MulAssign<T>);

macro_rules! addends {
    ($($addend:ty),*) => {$(
        implements!(['a, G: Group] Projective<G>:
            Add<$addend, Output = Projective<G>> + Sub<$addend, Output = Projective<G>>
            + AddAssign<$addend> + SubAssign<$addend> + Sum<$addend>
        );
    )*};
}
addends!(Projective<G>, &'a Projective<G>, &'a mut Projective<G>, Affine<G>, &'a Affine<G>);

fn methods<G: Group>() {
    type F<G> = <G as ark_ec::CurveConfig>::BaseField;
    let _: fn(F<G>, F<G>) -> Affine<G> = Affine::new;
    let _: fn(F<G>, F<G>) -> Option<Affine<G>> = Affine::try_new;
    let _: fn(F<G>) -> Option<(F<G>, F<G>)> = Affine::<G>::get_ys_from_x_unchecked;
    let _: fn(F<G>, bool) -> Option<Affine<G>> = Affine::get_point_from_x_unchecked;
    let _: fn(&Affine<G>) -> bool = Affine::is_on_curve;
    let _: fn(&Affine<G>) -> bool = Affine::is_in_correct_subgroup_assuming_on_curve;
    let _: fn(F<G>, F<G>, F<G>) -> Projective<G> = Projective::new;
}

const fn constructors<G: Group>(x: G::BaseField) -> (Affine<G>, Affine<G>, Projective<G>) {
    (Affine::identity(), Affine::new_unchecked(x, x), Projective::new_unchecked(x, x, x))
}
