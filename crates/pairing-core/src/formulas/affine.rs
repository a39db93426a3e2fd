//! Miller steps in affine coordinates for many points at once, which share each inversion.

use crate::field::TowerField;
use crate::field::ring::SmallConstant;
use crate::field::tower::invert_all;
use alloc::vec::Vec;

/// The line `y - slope x + constant`.
pub struct Line<F> {
    pub slope: F,
    pub constant: F,
}

/// Doubles each point, and returns the tangents.
pub fn double_all<F: TowerField>(points: &mut [[F; 2]], a: SmallConstant) -> Vec<Line<F>> {
    let a = a.times(&F::ONE);
    step_all(points, |_, [x, y]| [x.squared().scaled(3).plus(&a), y.doubled(), *x])
}

/// Adds `addend(i)` to point `i`, and returns the chords.
pub fn add_all<F: TowerField>(
    points: &mut [[F; 2]],
    addend: impl Fn(usize) -> [F; 2],
) -> Vec<Line<F>> {
    step_all(points, |i, [x, y]| {
        let [x2, y2] = addend(i);
        [y2.minus(y), x2.minus(x), x2]
    })
}

/// `secant` gives the rise and the run of a point's line, and the `x` of the other point on it.
#[inline(never)]
fn step_all<F: TowerField>(
    points: &mut [[F; 2]],
    secant: impl Fn(usize, &[F; 2]) -> [F; 3],
) -> Vec<Line<F>> {
    let secants: Vec<_> = points.iter().enumerate().map(|(i, point)| secant(i, point)).collect();
    let mut inverses: Vec<_> = secants.iter().map(|[_, run, _]| *run).collect();
    invert_all(&mut inverses);
    let step = |([x, y], ([rise, _, x2], inverse)): (&mut [F; 2], (&[F; 3], &F))| {
        let slope = rise.times(inverse);
        let constant = slope.times(x).minus(y);
        *x = slope.squared().minus_both(x, x2);
        *y = constant.minus(&slope.times(x));
        Line { slope, constant }
    };
    points.iter_mut().zip(secants.iter().zip(&inverses)).map(step).collect()
}
