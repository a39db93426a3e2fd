//! Elements of `Fq`, `Fq2` and `Fq6` in a circuit.
//!
//! Sums and products by constants cost no constraint, and an
//! operation on constants gives a constant. Where a witness would need a division by zero it gets
//! zero, and its constraint fails.

use crate::combination::Combination;
use crate::extension::{Extension, NONRESIDUE};
use crate::{Result, System};
use ark_ff::{AdditiveGroup, Field};
use ark_r1cs_std::fields::fp::FpVar;
use ark_r1cs_std::prelude::{AllocVar, AllocationMode, Boolean};
use bls12_377::{Fq, Fq2, Fq6};
use std::marker::PhantomData;
use std::ops::{Add, Mul, Neg, Sub};
use std::sync::LazyLock;

#[derive(Clone, Debug)]
pub struct Element<F = Fq> {
    /// The coefficients, from the lowest power.
    parts: Vec<Combination>,
    field: PhantomData<F>,
}

impl<F: Extension> FromIterator<Combination> for Element<F> {
    fn from_iter<I: IntoIterator<Item = Combination>>(parts: I) -> Self {
        let parts: Vec<_> = parts.into_iter().collect();
        debug_assert_eq!(parts.len(), F::DEGREE);
        Self { parts, field: PhantomData }
    }
}

impl<F: Extension> Element<F> {
    pub fn constant(value: F) -> Self {
        value.coefficients().into_iter().map(Combination::constant).collect()
    }

    pub fn zero() -> Self {
        Self::constant(F::ZERO)
    }

    pub fn one() -> Self {
        Self::constant(F::ONE)
    }

    pub fn allocate(cs: &System, value: F, mode: AllocationMode) -> Result<Self> {
        value.coefficients().into_iter().map(|x| Combination::allocate(cs, x, mode)).collect()
    }

    /// A new witness, or a constant if `cs` is that of constants.
    pub fn witness(cs: &System, value: F) -> Result<Self> {
        let mode = if cs.is_none() { AllocationMode::Constant } else { AllocationMode::Witness };
        Self::allocate(cs, value, mode)
    }

    pub fn parts(&self) -> &[Combination] {
        &self.parts
    }

    pub fn cs(&self) -> System {
        self.parts.iter().fold(System::None, |cs, part| cs.or(part.cs()))
    }

    pub fn is_constant(&self) -> bool {
        self.parts.iter().all(Combination::is_constant)
    }

    pub fn value(&self) -> F {
        F::from_coefficients(|power| self.parts[power].value())
    }

    /// The sum of constants, each times an element of `Fq`.
    pub fn weighted_sum<'a>(summands: impl IntoIterator<Item = (F, &'a Element)>) -> Self {
        let summands: Vec<_> = summands.into_iter().map(|(k, x)| (k.coefficients(), x)).collect();
        let part = |i: usize| summands.iter().map(move |(k, x)| (k[i], &x.parts[0]));
        (0..F::DEGREE).map(|i| Combination::weighted_sum(part(i))).collect()
    }

    fn plus_multiple(&self, weight: Fq, other: &Self) -> Self {
        let sum = |(a, b)| Combination::weighted_sum([(Fq::ONE, a), (weight, b)]);
        self.parts.iter().zip(&other.parts).map(sum).collect()
    }

    /// The value of a polynomial at the point that has these powers.
    fn evaluate(parts: &[Combination], powers: &[Fq]) -> Combination {
        Combination::weighted_sum(powers.iter().copied().zip(parts))
    }

    /// Enforces `a b = c`, in `2n - 1` constraints for degree `n`.
    ///
    /// With a witness `high`, the polynomials `a b` and `c + (z^n + 5) high` have degree at most
    /// `2n - 2`. So they are equal if they agree at `2n - 1` points.
    pub fn enforce_product(a: &Self, b: &Self, c: &Self) -> Result<()> {
        let (n, cs) = (F::DEGREE, a.cs().or(b.cs()).or(c.cs()));
        let mut whole = c.parts.clone();
        for power in n..2 * n - 1 {
            let term = |j: usize| a.parts[j].value() * b.parts[power - j].value();
            let high = Element::witness(&cs, (power + 1 - n..n).map(term).sum::<Fq>())?;
            let summands = [(Fq::ONE, &whole[power - n]), (-NONRESIDUE, &high.parts[0])];
            whole[power - n] = Combination::weighted_sum(summands);
            whole.extend(high.parts);
        }
        for powers in evaluation_points(n) {
            let [a, b, whole] = [&a.parts, &b.parts, &whole].map(|x| Self::evaluate(x, powers));
            Combination::enforce_product(&a, &b, &whole)?;
        }
        Ok(())
    }

    pub fn enforce_equal(&self, other: &Self) -> Result<()> {
        self.enforce_equal_if(other, &Element::one())
    }

    /// Enforces `self = other`, unless `condition` is zero.
    pub fn enforce_equal_if(&self, other: &Self, condition: &Element) -> Result<()> {
        let zero = Combination::constant(Fq::ZERO);
        let enforce = |part| Combination::enforce_product(part, &condition.parts[0], &zero);
        (self - other).parts.iter().try_for_each(enforce)
    }

    /// `self * other - rest`, as one new witness, so that a chain of steps keeps its combinations short.
    pub fn times_minus(&self, other: &Self, rest: &Self) -> Result<Self> {
        match (self.is_constant(), other.is_constant()) {
            (true, _) => Ok(&(other * self.value()) - rest),
            (_, true) => Ok(&(self * other.value()) - rest),
            _ => {
                let result =
                    Self::witness(&self.cs(), self.value() * other.value() - rest.value())?;
                Self::enforce_product(self, other, &(&result + rest))?;
                Ok(result)
            }
        }
    }

    pub fn times(&self, other: &Self) -> Result<Self> {
        self.times_minus(other, &Self::zero())
    }

    /// `self^2 - rest`. In `Fq2` it takes two constraints, where a product takes three.
    pub fn square_minus(&self, rest: &Self) -> Result<Self> {
        if F::DEGREE != 2 || self.is_constant() {
            return self.times_minus(self, rest);
        }
        let result = Self::witness(&self.cs(), self.value().square() - rest.value())?;
        let (a, square) = (&self.parts, (&result + rest).parts);
        let at = |parts, weights: [Fq; 2]| Self::evaluate(parts, &weights);
        // 2 a0 a1 = c1, and (a0 + a1) (a0 - 5 a1) = c0 - 2 c1.
        let two = Fq::ONE.double();
        Combination::enforce_product(&a[0], &at(a, [Fq::ZERO, two]), &square[1])?;
        let [sum, difference] = [Fq::ONE, NONRESIDUE].map(|k| at(a, [Fq::ONE, k]));
        Combination::enforce_product(&sum, &difference, &at(&square, [Fq::ONE, -two]))?;
        Ok(result)
    }

    pub fn square(&self) -> Result<Self> {
        self.square_minus(&Self::zero())
    }

    /// The witness `q` in `q * divisor = self`. It is free if both are zero: the caller rules that out.
    pub fn over(&self, divisor: &Self) -> Result<Self> {
        let inverse = divisor.value().inverse();
        if let Some(inverse) = inverse.filter(|_| divisor.is_constant()) {
            return Ok(self * inverse);
        }
        let value = self.value() * inverse.unwrap_or(F::ZERO);
        let quotient = Self::witness(&self.cs().or(divisor.cs()), value)?;
        Self::enforce_product(&quotient, divisor, self)?;
        Ok(quotient)
    }

    /// The product with an element of `Fq`, in `n` constraints.
    pub fn scaled(&self, factor: &Element) -> Result<Self> {
        Self::select(factor, self, &Self::zero())
    }

    /// `if_zero + bit * (if_one - if_zero)`.
    pub fn select(bit: &Element, if_one: &Self, if_zero: &Self) -> Result<Self> {
        let pairs = (if_one - if_zero).parts.into_iter().zip((-if_zero).parts);
        let select = |(difference, rest)| {
            let selected = Element::from(difference).times_minus(bit, &Element::from(rest))?;
            Ok(selected.into_part())
        };
        pairs.map(select).collect()
    }

    pub fn enforce_nonzero(&self) -> Result<()> {
        Self::one().over(self).map(drop)
    }

    /// 1 if the element is zero, and otherwise 0.
    pub fn is_zero(&self) -> Result<Element> {
        // In `Fq2` the norm stands for the element: it vanishes only at zero.
        let x = match &self.parts[..] {
            [x] => Element::from(x.clone()),
            [a, b] => {
                let [a, b] = [a, b].map(|part| Element::from(part.clone()));
                a.square_minus(&(&b.square()? * NONRESIDUE))?
            }
            _ => unreachable!("only coordinates are tested for zero"),
        };
        section!("zero test");
        let inverse = x.value().inverse();
        let flag = Element::witness(&x.cs(), Fq::from(inverse.is_none()))?;
        let inverse = Element::witness(&x.cs(), inverse.unwrap_or_default())?;
        Element::enforce_product(&x, &inverse, &flag.complement())?;
        x.enforce_equal_if(&Element::zero(), &flag)?;
        // The flag is right without this, but the inverse of zero would be a free variable.
        inverse.enforce_equal_if(&Element::zero(), &flag)?;
        Ok(flag)
    }
}

impl Element {
    fn into_part(mut self) -> Combination {
        self.parts.swap_remove(0)
    }

    /// `1 - self`, which is the negation of a bit.
    pub fn complement(&self) -> Self {
        &Self::one() - self
    }

    pub fn to_fp_var(&self) -> Result<FpVar<Fq>> {
        self.parts[0].to_fp_var()
    }

    /// For an element that is known to be a bit. A `Boolean` needs a variable of its own.
    pub fn to_boolean(&self) -> Result<Boolean<Fq>> {
        section!("a Boolean has its value");
        let value = self.value() == Fq::ONE;
        let bit = Boolean::new_variable_with_inferred_mode(self.cs(), || Ok(value))?;
        Self::from(&bit).enforce_equal(self)?;
        Ok(bit)
    }
}

impl Element<Fq6> {
    /// `c0 + c1 v + c2 v^2`.
    pub fn from_tower(c: [&Element<Fq2>; 3]) -> Self {
        (0..6).map(|power| c[power % 3].parts[power / 3].clone()).collect()
    }
}

/// The powers of each of `2n - 1` integers around zero, for a degree `n` of at most 6.
fn evaluation_points(n: usize) -> &'static [[Fq; 11]] {
    static POINTS: LazyLock<[[Fq; 11]; 11]> = LazyLock::new(|| {
        let powers = |point: i64| std::array::from_fn(|k| Fq::from(point.pow(k as u32)));
        [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5].map(powers)
    });
    &POINTS[..2 * n - 1]
}

impl From<Combination> for Element {
    fn from(part: Combination) -> Self {
        Self::from_iter([part])
    }
}

impl From<&FpVar<Fq>> for Element {
    fn from(x: &FpVar<Fq>) -> Self {
        Combination::from(x).into()
    }
}

impl From<&Boolean<Fq>> for Element {
    fn from(bit: &Boolean<Fq>) -> Self {
        Combination::from(bit).into()
    }
}

impl<F: Extension> Add for &Element<F> {
    type Output = Element<F>;

    fn add(self, other: Self) -> Element<F> {
        self.plus_multiple(Fq::ONE, other)
    }
}

impl<F: Extension> Sub for &Element<F> {
    type Output = Element<F>;

    fn sub(self, other: Self) -> Element<F> {
        self.plus_multiple(Fq::NEG_ONE, other)
    }
}

impl<F: Extension> Neg for &Element<F> {
    type Output = Element<F>;

    fn neg(self) -> Element<F> {
        &Element::zero() - self
    }
}

impl<F: Extension> Mul<F> for &Element<F> {
    type Output = Element<F>;

    fn mul(self, constant: F) -> Element<F> {
        let (n, k) = (F::DEGREE, constant.coefficients());
        let part = |power: usize| {
            let weight = |j| if j <= power { k[power - j] } else { k[power + n - j] * NONRESIDUE };
            Combination::weighted_sum((0..n).map(weight).zip(&self.parts))
        };
        (0..n).map(part).collect()
    }
}
