//! Torus coordinates of cyclotomic elements (Rubin and Silverberg, 2003).
//!
//! Where the degree is even, write `f = a + b w` with `w^2 = v`. A cyclotomic `f` other than 1 is
//! `(c + w) / (c - w)` for `c = (1 + a) / b`. The value `c = 0` would stand for -1, which is not in
//! GT, so it stands for 1 instead.

use super::cubic::OverCubic;
use crate::arch::mask::Mask;
use crate::field::ring::{Flat, Linear, Ring};
use crate::field::tower::{Cubic, Polynomial, Quadratic};
use crate::field::{Extension, PrimeBase, Timing, TowerField};
use ark_ff::{AdditiveGroup, Field};

/// A target field, with short coordinates for its cyclotomic elements other than -1.
pub trait Torus: TowerField {
    type Coordinates: Flat<Base = Self::Prime>;

    fn to_torus<Time: Timing>(&self) -> Self::Coordinates;
    /// `None` for coordinates that [`to_torus`](Self::to_torus) never gives, which in
    /// constant time give any element instead.
    fn from_torus<Time: Timing>(coordinates: &Self::Coordinates) -> Option<Self>;
}

/// `(1 + a) / b`, or 0 for the identity.
fn slope<F: TowerField, Time: Timing>(a: &F, b: &F) -> F {
    a.plus(&F::ONE).times(&Time::inverse(b))
}

/// The halves of `(c + d w) / (c - d w)`, for `c` and `d` not both zero and the generator `v` of `F`.
fn halves<F: TowerField, Time: Timing>(c: &F, d: &F) -> [F; 2] {
    let (cc, vdd) = (c.squared(), d.squared().times_generator());
    let inverse = Time::inverse(&cc.minus(&vdd));
    [cc.plus(&vdd).times(&inverse), c.times(d).doubled().times(&inverse)]
}

impl<Q: TowerField, X: Extension, T: Extension> Torus for Quadratic<Quadratic<Q, X>, T> {
    type Coordinates = Quadratic<Q, X>;

    fn to_torus<Time: Timing>(&self) -> Quadratic<Q, X> {
        slope::<_, Time>(&self.c0, &self.c1)
    }

    fn from_torus<Time: Timing>(c: &Quadratic<Q, X>) -> Option<Self> {
        let [a, b] = halves::<_, Time>(c, &Field::ONE);
        Some(Self::new(Mask::if_zero(c).select(&Field::ONE, &a), b))
    }
}

/// With `v^3 = xi`, the norm of `f` to `Q[w^3]` is 1 exactly when `3 c0 c1 = 1 + 3 xi c2^2`. The
/// right side is never 0, as -3 is a square and `xi` is not. So `c1 != 0`, and `c0` can be dropped.
fn sextic_coordinates<Q: TowerField, X: Extension, Time: Timing>(
    a: &Cubic<Q, X>,
    b: &Cubic<Q, X>,
) -> [Q; 2] {
    let c = slope::<_, Time>(a, b);
    [c.c1, c.c2]
}

/// Scales `c` and `w` by `3 c1`, which spares the division for `c0`.
fn sextic_halves<Q: TowerField, X: Extension, Time: Timing>(
    [c1, c2]: &[Q; 2],
) -> Option<[Cubic<Q, X>; 2]> {
    if Time::knows(Mask::if_zero(c1) & !Mask::if_zero(c2)) {
        return None;
    }
    let scale = c1.scaled(3);
    let constant = X::NON_RESIDUE.add_to(&Q::ONE, &c2.squared().scaled(3));
    let c = Cubic::new(constant, scale.times(c1), scale.times(c2));
    Some(halves::<_, Time>(&c, &Cubic::new(scale, Q::ZERO, Q::ZERO)))
}

impl<Q: TowerField, X: Extension, T: Extension> Torus for Quadratic<Cubic<Q, X>, T> {
    type Coordinates = [Q; 2];

    fn to_torus<Time: Timing>(&self) -> [Q; 2] {
        sextic_coordinates::<Q, X, Time>(&self.c0, &self.c1)
    }

    fn from_torus<Time: Timing>(coordinates: &[Q; 2]) -> Option<Self> {
        sextic_halves::<Q, X, Time>(coordinates).map(|[a, b]| Self::new(a, b))
    }
}

/// The same field stacked the other way: `c_i.c_j` is the coefficient of `w^(i + 3j)`.
impl<Q: TowerField, X: Extension, T: Extension> Torus for Cubic<Quadratic<Q, X>, T> {
    type Coordinates = [Q; 2];

    fn to_torus<Time: Timing>(&self) -> [Q; 2] {
        let (f0, f1, f2) = (&self.c0, &self.c1, &self.c2);
        sextic_coordinates::<Q, X, Time>(
            &Cubic::new(f0.c0, f2.c0, f1.c1),
            &Cubic::new(f1.c0, f0.c1, f2.c1),
        )
    }

    fn from_torus<Time: Timing>(coordinates: &[Q; 2]) -> Option<Self> {
        let ([a, b], pair) = (sextic_halves::<Q, X, Time>(coordinates)?, Quadratic::new);
        Some(Self::new(pair(a.c0, b.c1), pair(b.c0, a.c2), pair(a.c1, b.c2)))
    }
}

/// By Hilbert's theorem 90, `f = g / g^q` for one `g` whose highest non-zero block is 1. Its last block
/// is then 0 or 1, and is kept as one coefficient.
impl<Q: TowerField, X: Extension, T: Extension> Torus for OverCubic<Q, X, T> {
    type Coordinates = ([Cubic<Q, X>; 2], Q::Prime);

    fn to_torus<Time: Timing>(&self) -> Self::Coordinates {
        let conjugate = |x: &Self| x.frobenius_map(Self::DEGREE / 3);
        // Each of these is fixed by `g -> f g^q`, and they are not all zero.
        let candidates = [0, 1, 2].map(|power| {
            let start = Self::basis(power * Self::DEGREE / 3);
            (0..2).fold(start, |g, _| start.plus(&self.times(&conjugate(&g))))
        });
        let g = first_non_zero(candidates);
        let scale = Time::inverse(&first_non_zero([g.c2, g.c1, g.c0]));
        let last = Mask::if_zero(&g.c2).select(&Q::Prime::ZERO, &Q::Prime::ONE);
        ([g.c0.times(&scale), g.c1.times(&scale)], last)
    }

    fn from_torus<Time: Timing>(&([g0, g1], last): &Self::Coordinates) -> Option<Self> {
        let g = Self::new(g0, g1, Field::from_base_prime_field(last));
        if Time::knows(!Mask::if_equal(&first_non_zero([g.c2, g1, g0]), &Field::ONE)) {
            return None;
        }
        Some(g.times(&Time::inverse(&g.frobenius_map(Self::DEGREE / 3))))
    }
}

fn first_non_zero<F: TowerField>([a, b, c]: [F; 3]) -> F {
    Mask::if_zero(&a).select(&Mask::if_zero(&b).select(&c, &b), &a)
}

/// At a prime degree the torus could save one coefficient only, so the element is kept whole.
impl<P: PrimeBase, C: Extension, const K: usize> Torus for Polynomial<P, C, K> {
    type Coordinates = Self;

    fn to_torus<Time: Timing>(&self) -> Self {
        *self
    }

    fn from_torus<Time: Timing>(coordinates: &Self) -> Option<Self> {
        Some(*coordinates)
    }
}
