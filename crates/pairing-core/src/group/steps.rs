//! The incomplete Jacobian formulas of a group, as steps for an executor.

use super::{Coordinate, Group};
use crate::field::ring::Linear;
use crate::formulas::{formula, jacobian};

formula! {
    Double<G: Group>(sum: &mut [Coordinate<G, B>; 3]) {
        *sum = jacobian::double(sum.each_ref(), G::SMALL_A);
    }
}

formula! {
    AddAffine<G: Group>(sum: &mut [Coordinate<G, B>; 3], point: &[Coordinate<G, B>; 2]) {
        *sum = jacobian::add_affine(sum.each_ref(), point.each_ref());
    }
}

formula! {
    Add<G: Group>(sum: &mut [Coordinate<G, B>; 3], point: &[Coordinate<G, B>; 3]) {
        *sum = jacobian::add(sum.each_ref(), point.each_ref());
    }
}

formula! {
    Negate<G: Group>(point: &mut [Coordinate<G, B>; 3]) {
        point[1] = point[1].negated();
    }
}
