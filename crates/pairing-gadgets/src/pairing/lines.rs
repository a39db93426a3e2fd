//! The Miller lines of a G2 point, at a G1 point.
//!
//! At `(x, y)`, the line with slope `m` and offset `n` is `y - m x w + n w^3`. Times `w / y`, that is
//! `h + w` with `h = m s v + n t v^2`, where `s = -x / y` and `t = 1 / y`. The factor `y` vanishes on
//! the torus, and `w` has order 2 there, so the loop's last square removes it.

use super::torus::Factor;
use crate::element::Element;
use crate::point::Line;
use crate::{G1Var, G2Var, Result};
use ark_ff::{AdditiveGroup, Field};
use ark_r1cs_std::GR1CSVar;

pub fn evaluate(p: &G1Var, q: &G2Var) -> Result<Vec<Factor>> {
    // Where either point is the identity, s = t = 0, and every line is `w`. The divisor is never zero
    // while the dividend is, so a prover cannot erase any other pair.
    let neither_is_identity = p.identity.complement().times(&q.identity.complement())?;
    let t = {
        section!("lines are taken at the point");
        neither_is_identity.over(&(&p.y + &p.identity))?
    };
    let s = (-&p.x).times(&t)?;

    let lines = q.lines()?.iter();
    if q.is_constant() {
        // All lines share three products, in which each square is linear.
        let (ss, st, tt) = (s.square()?, s.times(&t)?, t.square()?);
        let factor = |line: &Line| {
            let (m, n) = (line.slope.value(), line.offset.value());
            let squares = [(m.square(), &ss), ((m * n).double(), &st), (n.square(), &tt)];
            let product = |term| Element::weighted_sum([term]);
            Factor::sparse([(m, &s), (n, &t)].map(product), squares.map(product))
        };
        return Ok(lines.map(factor).collect());
    }
    let factor = |line: &Line| {
        let (a, b) = (line.slope.scaled(&s)?, line.offset.scaled(&t)?);
        let (aa, bb) = (a.square()?, b.square()?);
        let twice_ab = (&a + &b).square_minus(&(&aa + &bb))?;
        Ok(Factor::sparse([a, b], [aa, twice_ab, bb]))
    };
    lines.map(factor).collect()
}
