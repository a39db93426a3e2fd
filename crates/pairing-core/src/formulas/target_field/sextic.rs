//! Target fields of a sextic twist.
//!
//! Whichever way its tower is stacked, an element is `sum g_i w^i` with `w^6 = xi`. The formulas
//! take it as `A + B w + C w^2` over `s = w^3`: the pairs `(g0, g3)`, `(g1, g4)` and `(g2, g5)`.

use super::karabina::{self, Pair, plus_twice_conjugate};
use super::{
    CyclotomicOps, LineProducts, SexticTwist, TargetField, TwistKind, TwistedTarget, line_product,
};
use crate::arch::mask::Mask;
use crate::field::ring::{Base, Linear, Ring};
use crate::field::tower::{Cubic, Quadratic};
use crate::field::{Extension, Timing, TowerField};
use alloc::vec::Vec;
use ark_ff::Field;

/// Granger and Scott's cyclotomic square: three squarings of pairs.
#[inline(always)]
fn granger_scott<Q: Ring, X: Extension>([a, b, c]: [&Pair<Q, X>; 3]) -> [Pair<Q, X>; 3] {
    [
        plus_twice_conjugate(&a.squared_wide().scaled(3), -1, a),
        plus_twice_conjugate(&c.squared_wide().scaled(3).times_generator(), 1, b),
        plus_twice_conjugate(&b.squared_wide().scaled(3), -1, c),
    ]
}

/// Thirteen products in `Q`: Karatsuba on the two terms that the line has over the pairs.
#[inline(always)]
fn times_line<Q: Ring, X: Extension>(
    f: [&Pair<Q, X>; 3],
    &[a, b, m]: &[Q; 3],
    kind: TwistKind,
) -> [Pair<Q, X>; 3] {
    let dense = Pair::new(a, b);
    let [f0, f1, f2] = f;
    if a.coefficient(0).prefers_schoolbook(6 * Q::DEGREE) {
        let sum = |f: &Pair<Q, X>, moved: &Pair<Q, X>| {
            Ring::reduce(&f.times_add(&dense, &moved.times_below_wide(&m)))
        };
        return match kind {
            TwistKind::D => [sum(f0, &f2.times_generator()), sum(f1, f0), sum(f2, f1)],
            TwistKind::M => {
                [sum(f0, &f1.times_generator()), sum(f1, &f2.times_generator()), sum(f2, f0)]
            }
        };
    }
    // `paired` is the coefficient of the line's own monomial, and `other` the remaining one.
    let (paired, other) = if kind == TwistKind::D { (f1, f2) } else { (f2, f1) };
    let (low, high) = (f0.times_wide(&dense), paired.times_below_wide(&m));
    let middle = f0.operand_sum(paired).times_wide(&Pair::new(a.plus(&m), b));
    let constant = Ring::reduce(&low.plus_times_generator(&other.times_below_wide(&m)));
    let cross = Ring::reduce(&middle.minus_both(&low, &high));
    let rest = other.times_wide(&dense);
    match kind {
        TwistKind::D => [constant, cross, Ring::reduce(&rest.plus(&high))],
        TwistKind::M => [constant, Ring::reduce(&rest.plus_times_generator(&high)), cross],
    }
}

/// Twice the product, in eleven products in `Q`, by Toom's method at 0, 1, -1 and infinity. It
/// needs a line of degree 1 in `w`: on an M twist that is `w` times the line, `m s + (a + b s) w`,
/// and the product is divided by `w` again.
#[inline(always)]
fn twice_times_line<Q: Ring, X: Extension>(
    [f0, f1, f2]: [&Pair<Q, X>; 3],
    [a, b, m]: &[Q; 3],
    kind: TwistKind,
) -> [Pair<Q, X>; 3] {
    let (even, dense) = (f0.plus(f2), Pair::new(*a, *b));
    let (twice_dense, twice_m) = (dense.operand_sum(&dense), m.operand_sum(m));
    // On an M twist the second is the negative of the value at -1.
    let [at_one, at_minus_one] = match kind {
        TwistKind::D => [Pair::new(a.plus(m), *b), Pair::new(a.minus(m), *b)],
        TwistKind::M => [Pair::new(*a, b.plus(m)), Pair::new(*a, b.minus(m))],
    };
    let up = even.operand_sum(f1).times_wide(&at_one);
    let down = even.minus(f1).times_wide(&at_minus_one);
    let (with_dense, with_m) = if kind == TwistKind::D { (f0, f2) } else { (f2, f0) };
    let (long, short) = (with_dense.times_wide(&twice_dense), with_m.times_below_wide(&twice_m));
    let from_sum = Ring::reduce(&up.plus(&down).minus(&long));
    match kind {
        TwistKind::D => [
            Ring::reduce(&long.plus_times_generator(&short)),
            Ring::reduce(&up.minus_both(&down, &short)),
            from_sum,
        ],
        TwistKind::M => [
            from_sum,
            Ring::reduce(&up.minus(&down.plus_times_generator(&short))),
            Ring::reduce(&long.plus(&short)),
        ],
    }
}

/// 23 products in `Q`: six for the product of the lines, whose coefficient of `t^2` lies in `Q`,
/// and 17 for Karatsuba's method with that short coefficient.
#[inline(always)]
fn times_lines<Q: Ring, X: Extension>(
    f: [&Pair<Q, X>; 3],
    [x, y]: [&[Q; 3]; 2],
    kind: TwistKind,
) -> [Pair<Q, X>; 3] {
    let (constant, linear, square) = line_product::<Q, X>(x, y);
    let (constant, linear) = (Pair::<Q, X>::reduce(&constant), Pair::<Q, X>::reduce(&linear));
    let square = Q::reduce(&square);

    // On a D twist the lines' product is constant + linear w + square w^2.
    // On an M twist it is constant + square s w + linear w^2.
    let [f0, f1, f2] = f;
    let (with_linear, with_square) = if kind == TwistKind::D { (f1, f2) } else { (f2, f1) };
    let plus_square = |g: &Pair<Q, X>| match kind {
        TwistKind::D => Pair::new(g.c0.plus(&square), g.c1),
        TwistKind::M => Pair::new(g.c0, g.c1.plus(&square)),
    };
    let (v0, vl, vs) = (
        f0.times_wide(&constant),
        with_linear.times_wide(&linear),
        with_square.times_below_wide(&square),
    );
    let vs = if kind == TwistKind::D { &vs } else { &vs.times_generator() };
    let cross_linear =
        f0.operand_sum(with_linear).times_wide(&constant.operand_sum(&linear)).minus_both(&v0, &vl);
    let cross_square =
        f0.operand_sum(with_square).times_wide(&plus_square(&constant)).minus_both(&v0, vs);
    let wrapped = f1.operand_sum(f2).times_wide(&plus_square(&linear)).minus_both(&vl, vs);
    let ([c1, v1], [c2, v2]) = match kind {
        TwistKind::D => ([&cross_linear, &vl], [&cross_square, vs]),
        TwistKind::M => ([&cross_square, vs], [&cross_linear, &vl]),
    };
    [
        Ring::reduce(&v0.plus_times_generator(&wrapped)),
        Ring::reduce(&c1.plus_times_generator(v2)),
        Ring::reduce(&c2.plus(v1)),
    ]
}

/// Nine products in `Q`.
#[inline(always)]
fn times_monic_line<Q: Ring, X: Extension>(
    f: [&Pair<Q, X>; 3],
    &[a, b]: &[Q; 2],
    kind: TwistKind,
) -> [Pair<Q, X>; 3] {
    let dense = Pair::new(a, b);
    let [f0, f1, f2] = f;
    let (r0, r1, r2) = (f0.times(&dense), f1.times(&dense), f2.times(&dense));
    match kind {
        TwistKind::D => [r0.plus_times_generator(f2), r1.plus(f0), r2.plus(f1)],
        TwistKind::M => [r0.plus_times_generator(f1), r1.plus_times_generator(f2), r2.plus(f0)],
    }
}

/// `$pairs` borrows the pairs of `$f`; `$element` is the element with the pairs `$a, $b, $c`.
macro_rules! sextic {
    ($tower:ident, |$f:ident| $pairs:expr, |[$a:ident, $b:ident, $c:ident]| $element:expr) => {
        impl<Q: Ring, X: Extension, T: Extension> $tower<Q, X, T> {
            #[inline(always)]
            fn from_pairs([$a, $b, $c]: [Pair<Q, X>; 3]) -> Self {
                $element
            }

            #[inline(always)]
            fn with_pairs<R>(&self, formula: impl FnOnce([&Pair<Q, X>; 3]) -> R) -> R {
                let $f = self;
                formula($pairs)
            }

            /// The image under `w -> -w`.
            #[inline(never)]
            fn reflected(&self) -> Self {
                Self::from_pairs(self.with_pairs(|[a, b, c]| {
                    [a.conjugate(), Pair::new(b.c0.negated(), b.c1), c.conjugate()]
                }))
            }
        }

        impl<Q: Ring, X: Extension, T: Extension> CyclotomicOps for $tower<Q, X, T> {
            type Compressed = [Pair<Q, X>; 2];
            type Quotient = Q;

            #[inline(never)]
            fn cyclotomic_squared(&self) -> Self {
                Self::from_pairs(self.with_pairs(granger_scott))
            }

            fn inverse_by_formula(&self) -> Option<Self> {
                Some(self.reflected())
            }

            fn compressed<const TRIPLED: bool>(&self) -> [Pair<Q, X>; 2] {
                self.with_pairs(
                    |[_, b, c]| if TRIPLED { [b.scaled(3), c.scaled(3)] } else { [*b, *c] },
                )
            }

            #[inline(always)]
            fn compressed_squared<const TRIPLED: bool>(pairs: &[Pair<Q, X>; 2]) -> [Pair<Q, X>; 2] {
                karabina::squared::<Q, X, TRIPLED>(pairs)
            }

            fn begin_decompression(pairs: &[Pair<Q, X>; 2]) -> [Q; 2] {
                karabina::g3_fraction(pairs, false).into()
            }

            fn finish_decompression(pairs: &[Pair<Q, X>; 2], g3: &Q) -> Self {
                Self::from_pairs([karabina::completed(pairs, *g3), pairs[0], pairs[1]])
            }
        }

        impl<Q: Ring, X: Extension, T: Extension> LineProducts for $tower<Q, X, T> {
            type Block = Q;
            type Xi = X;
            const TWIST_DEGREE: usize = 6;

            fn from_line(&[a, b, m]: &[Q; 3], kind: TwistKind) -> Self {
                let zero = m.scaled(0);
                let (dense, single, empty) =
                    (Pair::new(a, b), Pair::new(m, zero), Pair::new(zero, zero));
                Self::from_pairs(match kind {
                    TwistKind::D => [dense, single, empty],
                    TwistKind::M => [dense, empty, single],
                })
            }

            #[inline]
            fn times_line(&self, line: &[Q; 3], kind: TwistKind) -> Self {
                Self::from_pairs(self.with_pairs(|f| times_line(f, line, kind)))
            }

            #[inline]
            fn twice_times_line(&self, line: &[Q; 3], kind: TwistKind) -> Self {
                Self::from_pairs(self.with_pairs(|f| twice_times_line(f, line, kind)))
            }

            #[inline]
            fn times_lines(&self, lines: [&[Q; 3]; 2], kind: TwistKind) -> Self {
                Self::from_pairs(self.with_pairs(|f| times_lines(f, lines, kind)))
            }

            #[inline]
            fn times_monic_line(&self, line: &[Q; 2], kind: TwistKind) -> Self {
                Self::from_pairs(self.with_pairs(|f| times_monic_line(f, line, kind)))
            }
        }

        impl<Q: TowerField, X: Extension, T: Extension> TargetField for $tower<Q, X, T> {
            type CyclotomicOver<B: Base> = $tower<Q::Over<B>, X, T>;
            type QuotientField = Q;
            const HAS_CHEAP_INVERSE: bool = true;

            #[inline(never)]
            fn is_cyclotomic(&self) -> bool {
                let product = self.frobenius_map(2 * Q::DEGREE).times(self);
                let holds = Mask::if_equal(&product, &self.frobenius_map(Q::DEGREE));
                (holds & !Mask::if_zero(self)).is_set()
            }

            fn unitary_inverse(&self) -> Self {
                self.reflected()
            }

            #[inline(never)]
            fn decompress<Time: Timing>(compressed: &[[Pair<Q, X>; 2]]) -> Vec<Self> {
                let pairs = karabina::decompress::<Q, X, Time>(compressed);
                pairs.into_iter().map(Self::from_pairs).collect()
            }
        }

        impl<Q: TowerField, X: Extension, T: Extension> TwistedTarget for $tower<Q, X, T> {
            type Twist = SexticTwist;
            type LinesOver<B: Base> = Self::CyclotomicOver<B>;
        }
    };
}

type CubicOverQuadratic<Q, X, T> = Cubic<Quadratic<Q, X>, T>;
type QuadraticOverCubic<Q, X, T> = Quadratic<Cubic<Q, X>, T>;

sextic!(CubicOverQuadratic, |f| [&f.c0, &f.c1, &f.c2], |[a, b, c]| Self::new(a, b, c));
sextic!(
    QuadraticOverCubic,
    |f| [&Pair::new(f.c0.c0, f.c1.c1), &Pair::new(f.c1.c0, f.c0.c2), &Pair::new(f.c0.c1, f.c1.c2)],
    |[a, b, c]| Self::new(Cubic::new(a.c0, c.c0, b.c1), Cubic::new(b.c0, a.c1, c.c1))
);
