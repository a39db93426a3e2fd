//! The Miller loop of the curves of odd prime degree `k`, which have no twist.
//!
//! It follows Dai, Zhang and Zhao, "Don't forget pairing-friendly curves with odd prime embedding
//! degrees". Vertical lines do not vanish, so it computes `g_j = f_{j,Q} (x - x([j]Q))` as a
//! numerator and a denominator, at `P` and at `P' = (w^2 x, y)`: four accumulators, whatever the
//! number of pairs. Then `f_{u,Q}(P)^(u+p) f_{u,Q}(P')^p (y - yQ^(p^2))` is the Miller value.

use super::product::product;
use crate::curve::{Curve, Cyclotomic, Endomorphism, MillerLoop, MillerPair, Module, Psi};
use crate::cyclotomic::{self, Chain};
use crate::exec::{Executor, Serial};
use crate::field::TowerField;
use crate::field::ring::{Base, Flat, Linear, Ring, SmallConstant};
use crate::field::tower::{embed, orbit_product};
use crate::formulas::target_field::{TargetField, TwistKind};
use crate::formulas::{affine, formula, jacobian};
use crate::support::int::Int;
use alloc::vec::Vec;
use ark_ff::Field;

/// A step from `T = [j]Q`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChainStep {
    /// To `[j + 1]Q`.
    Add,
    /// To `[2j + 1]Q`.
    DoubleAdd,
    /// To `[4j]Q`.
    Quadruple,
}

/// A curve whose G2 lies over the target field.
pub trait UntwistedCurve: Curve<G2Field = <Self as Curve>::TargetField> {
    /// Reaches `u` from 1.
    const CHAIN: &'static [ChainStep];
}

/// The Miller loop of an [`UntwistedCurve`].
pub struct UntwistedLoop;

type Gt<C, B> = <<C as Curve>::TargetField as TowerField>::Over<B>;

/// The numerators at `P` and `P'`, then the denominators.
type Fraction<F> = [[F; 2]; 2];

/// `Q`, then the `x` of `P` and of `P'`, and their `y`.
type Operands<F> = ([F; 2], ([<F as Flat>::Base; 2], <F as Flat>::Base));

/// `x Z^2 - X`, at both points.
fn offsets<F: Ring>(x: &F, zz: &F, xs: &[F::Base; 2]) -> [F; 2] {
    xs.each_ref().map(|px| zz.times_base(px).minus(x))
}

/// Moves `t`, and returns the factors of the step.
#[inline(always)]
fn advance<F: Ring>(step: ChainStep, t: &mut [F; 3], (q, (xs, y)): &Operands<F>) -> Fraction<F> {
    let first = (step != ChainStep::Add).then(|| jacobian::tangent(t.each_ref()));
    let middle = first.as_ref().map_or(&*t, |first| &first.point);
    let [x, ty, z] = middle;

    if let (ChainStep::Quadruple, Some(first)) = (step, &first) {
        let second = jacobian::tangent(middle.each_ref());
        let zz = z.squared();
        let (offsets, scale) = (offsets(x, &zz, xs), second.point[2].times(&zz));
        let height = scale.times_base(y).minus(&second.twice_yy);
        let back_slope = first.slope.times(ty).doubled();
        let fraction = [
            offsets.each_ref().map(|d| scale.times(&height.minus(&second.slope.times(d)))),
            offsets.each_ref().map(|d| height.plus(&back_slope.times(d))),
        ];
        *t = second.point;
        return fraction;
    }
    let sum = jacobian::chord(middle.each_ref(), q.each_ref());
    let offsets = offsets(x, &sum.zz, xs);
    let height = sum.run.times(&sum.zzz.times_base(y).minus(ty));
    let numerators = offsets.each_ref().map(|d| height.minus(&sum.rise.times(d)));
    let denominators = match &first {
        Some(first) => {
            let back_slope = first.slope.times(&sum.run);
            offsets.each_ref().map(|d| height.plus(&back_slope.times(d)))
        }
        None => offsets.each_ref().map(|d| sum.point[2].times(d)),
    };
    *t = sum.point;
    [numerators, denominators]
}

#[inline(never)]
fn absorb<F: Ring>(accumulators: &mut Fraction<F>, factors: &Fraction<F>, which: u8) {
    for i in (0..4).filter(|i| which >> i & 1 == 1) {
        accumulators[i / 2][i % 2] = accumulators[i / 2][i % 2].times(&factors[i / 2][i % 2]);
    }
}

const EVERY: u8 = 0b1111;
const NUMERATORS: u8 = 0b0011;
const CLOSING: u8 = 0b1110;

const STEPS: [ChainStep; 3] = [ChainStep::Add, ChainStep::DoubleAdd, ChainStep::Quadruple];

formula! {
    Advance<C: UntwistedCurve, const STEP: usize>(f: &mut Fraction<Gt<C, B>>, t: &mut [Gt<C, B>; 3], operands: &Operands<Gt<C, B>>) {
        absorb(f, &advance(STEPS[STEP], t, operands), EVERY);
    }
}

formula! {
    /// The first step of the first pair, before which the denominators are 1.
    FirstAdvance<C: UntwistedCurve>(f: &mut Fraction<Gt<C, B>>, t: &mut [Gt<C, B>; 3], operands: &Operands<Gt<C, B>>) {
        let factors = advance(C::CHAIN[0], t, operands);
        absorb(f, &factors, NUMERATORS);
        f[1] = factors[1];
    }
}

formula! {
    /// Multiplies the accumulators whose bits are set in `WHICH`; the other factors are 1.
    Absorb<C: UntwistedCurve, const WHICH: u8>(f: &mut Fraction<Gt<C, B>>, factors: &Fraction<Gt<C, B>>) {
        absorb(f, factors, WHICH);
    }
}

formula! {
    /// Squares the numerators or the denominators.
    Square<C: UntwistedCurve, const SIDE: usize>(f: &mut Fraction<Gt<C, B>>) {
        f[SIDE] = f[SIDE].each_ref().map(Ring::squared);
    }
}

/// Evaluates a step's two stored lines `[slope, constant]`. An addition's denominator is vertical.
fn stored_factors<F: Ring<Base: Base>>(
    step: ChainStep,
    lines: &[F; 4],
    (xs, y): &([F::Base; 2], F::Base),
) -> Fraction<F> {
    let line = |slope: &F, constant: &F| {
        xs.each_ref().map(|x| slope.times_base(x).plus(constant).plus_base(y))
    };
    let vertical = || xs.each_ref().map(|x| lines[3].plus_base(x));
    [
        line(&lines[0], &lines[1]),
        if step == ChainStep::Add { vertical() } else { line(&lines[2], &lines[3]) },
    ]
}

fn operands<C: UntwistedCurve>(pair: &MillerPair<'_, C>) -> Operands<C::TargetField> {
    let [x, y] = pair.p;
    (pair.q, ([x, x.times(&C::BETA.squared())], y))
}

/// `g_1 = x - xQ`.
fn opening<C: UntwistedCurve>(
    ([qx, _], (xs, _)): &Operands<C::TargetField>,
) -> Fraction<C::TargetField> {
    [xs.map(|x| qx.negated().plus_base(&x)), [Field::ONE; 2]]
}

/// The verticals at `[u]Q = psi(Q)`, which turn `g` back into `f`, and the last line.
fn closing<C: UntwistedCurve>(
    ([qx, qy], (xs, y)): &Operands<C::TargetField>,
) -> Fraction<C::TargetField> {
    let minus_x = qx.frobenius_map(1).times_base(&C::BETA.negated());
    [[Field::ONE, qy.frobenius_map(1).negated().plus_base(y)], xs.map(|x| minus_x.plus_base(&x))]
}

/// Puts the accumulators together. Where they divide, the adjugate does as well as the inverse.
struct Combine<F> {
    accumulators: Fraction<F>,
    u: Int,
}

impl<F: TargetField> Chain<F> for Combine<F> {
    fn apply<G: Cyclotomic<Field = F>>(&self, numerator: G) -> G {
        let [[_, other_numerator], denominators] = &self.accumulators;
        let [denominator, other_denominator] =
            denominators.each_ref().map(|d| numerator.in_same_form(d));
        let common = numerator * (denominator * other_denominator).inverse();
        (common * other_denominator).pow(self.u)
            * (common * common.in_same_form(other_numerator)).frobenius(1)
    }
}

impl<C: UntwistedCurve> Psi<C> for UntwistedLoop {
    const ORDER: usize = 3 * C::TargetField::DEGREE;

    fn psi() -> Endomorphism<C::TargetField> {
        Endomorphism { x: embed(&C::BETA, 0), y: Field::ONE }
    }

    /// The sum of the conjugates. Frobenius is `psi^(2k + 1)`, as `k = 1 mod 3`.
    fn trace<M: Module>(q: M) -> Option<M> {
        let k = C::TargetField::DEGREE;
        Some(orbit_product(&q, k, &|q, i| q.endo(i * (2 * k + 1)), &M::sum))
    }
}

impl<C: UntwistedCurve> MillerLoop<C> for UntwistedLoop {
    const TWIST: Option<(usize, TwistKind)> = None;
    const STORE_FROM: usize = 3;

    /// For each step, the slope and the constant of its numerator and of its denominator.
    fn lines(points: &[[C::G2Field; 2]]) -> Vec<Vec<C::TargetField>> {
        let mut t = points.to_vec();
        let mut all = alloc::vec![Vec::with_capacity(4 * C::CHAIN.len()); points.len()];
        for &step in C::CHAIN {
            let denominators: Vec<_> = match step {
                ChainStep::Add => {
                    t.iter().map(|[x, _]| [C::TargetField::ONE, x.negated()]).collect()
                }
                // The tangent at -T.
                _ => affine::double_all(&mut t, SmallConstant::ZERO)
                    .iter()
                    .map(|line| [line.slope, line.constant.negated()])
                    .collect(),
            };
            let numerators = match step {
                ChainStep::Quadruple => affine::double_all(&mut t, SmallConstant::ZERO),
                _ => affine::add_all(&mut t, |i| points[i]),
            };
            for (lines, (line, [slope, constant])) in
                all.iter_mut().zip(numerators.iter().zip(denominators))
            {
                lines.extend([line.slope.negated(), line.constant, slope, constant]);
            }
        }
        all
    }

    #[inline(never)]
    fn product<E: Executor<C::Fq>>(executor: &E, pairs: &[MillerPair<'_, C>]) -> C::TargetField {
        let combine = accumulate(executor, pairs);
        cyclotomic::run(&combine, &combine.accumulators[0][0])
    }

    fn product_ct(pairs: &[MillerPair<'_, C>]) -> C::TargetField {
        let combine = accumulate(&Serial, pairs);
        cyclotomic::run_ct(&combine, &combine.accumulators[0][0])
    }
}

#[inline(never)]
fn accumulate<C: UntwistedCurve, E: Executor<C::Fq>>(
    executor: &E,
    pairs: &[MillerPair<'_, C>],
) -> Combine<C::TargetField> {
    let all: Vec<_> = pairs.iter().map(operands).collect();
    let load = |factors: &dyn Fn(usize) -> Fraction<C::TargetField>| {
        executor.load::<_, Fraction<Gt<C, E::Base>>>(factors)
    };
    let square_numerators = |f: &mut _| executor.update::<Square<C, 0>>(f);
    let square_denominators = |f: &mut _| executor.update::<Square<C, 1>>(f);

    let mut f = load(&|job| opening::<C>(&all[job]));
    for jobs in all.chunks(E::JOBS).skip(1) {
        executor.combine::<Absorb<C, NUMERATORS>>(&mut f, &load(&|job| opening::<C>(&jobs[job])));
    }
    let mut live: Vec<_> = (all.chunks(E::JOBS).zip(pairs.chunks(E::JOBS)))
        .filter(|(_, pairs)| pairs[0].lines.is_none())
        .map(|(jobs, _)| {
            let t = executor
                .load::<_, [Gt<C, E::Base>; 3]>(|job| [jobs[job].0[0], jobs[job].0[1], Field::ONE]);
            (t, executor.load::<_, Operands<Gt<C, E::Base>>>(|job| jobs[job]))
        })
        .collect();

    let mut u = 1;
    for (index, &step) in C::CHAIN.iter().enumerate() {
        if step != ChainStep::Add {
            square_numerators(&mut f);
            // They start at 1.
            if index > 0 {
                square_denominators(&mut f);
            }
        }
        if step == ChainStep::Quadruple {
            square_numerators(&mut f);
        }
        for (i, (t, operands)) in live.iter_mut().enumerate() {
            match step {
                _ if (index, i) == (0, 0) => executor.run::<FirstAdvance<C>>(&mut f, t, operands),
                ChainStep::Add => executor.run::<Advance<C, 0>>(&mut f, t, operands),
                ChainStep::DoubleAdd => executor.run::<Advance<C, 1>>(&mut f, t, operands),
                ChainStep::Quadruple => executor.run::<Advance<C, 2>>(&mut f, t, operands),
            }
        }
        for (lines, (_, p)) in
            pairs.iter().zip(&all).filter_map(|(pair, operands)| Some((pair.lines?, operands)))
        {
            executor.combine::<Absorb<C, EVERY>>(
                &mut f,
                &load(&|_| stored_factors(step, &lines.as_chunks().0[index], p)),
            );
        }
        u = match step {
            ChainStep::Add => u + 1,
            ChainStep::DoubleAdd => 2 * u + 1,
            ChainStep::Quadruple => {
                square_denominators(&mut f);
                4 * u
            }
        };
    }
    for jobs in all.chunks(E::JOBS) {
        executor.combine::<Absorb<C, CLOSING>>(&mut f, &load(&|job| closing::<C>(&jobs[job])));
    }

    let jobs = executor.store::<Fraction<C::TargetField>, Fraction<Gt<C, E::Base>>>(&f);
    let accumulators =
        [0, 1].map(|side| [0, 1].map(|point| product(jobs.iter().map(|f| f[side][point]))));
    Combine { accumulators, u: Int::new(u) }
}
