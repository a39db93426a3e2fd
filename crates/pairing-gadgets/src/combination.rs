//! Linear combinations of variables. Every constraint of this crate is written here.

use crate::{Result, System};
use ark_ff::{AdditiveGroup, Field, One, Zero};
use ark_r1cs_std::fields::fp::{AllocatedFp, FpVar};
use ark_r1cs_std::prelude::{AllocationMode, Boolean, GR1CSVar};
use ark_relations::gr1cs::{LinearCombination, SynthesisError, Variable};
use bls12_377::Fq;

/// A constant plus multiples of variables, with its value.
///
/// A set-up has no witness, so its values are meaningless. They never decide which constraints are
/// written: only [`is_constant`](Self::is_constant) does.
#[derive(Clone, Debug)]
pub struct Combination {
    /// `None` exactly if there are no terms.
    cs: System,
    /// Sorted by variable, and with no zero coefficient.
    terms: Vec<(Fq, Variable)>,
    offset: Fq,
    value: Fq,
}

impl Combination {
    pub fn constant(value: Fq) -> Self {
        Self { cs: System::None, terms: Vec::new(), offset: value, value }
    }

    fn of_variable(cs: &System, variable: Variable, value: Fq) -> Self {
        Self { cs: cs.clone(), terms: vec![(Fq::ONE, variable)], offset: Fq::ZERO, value }
    }

    pub fn allocate(cs: &System, value: Fq, mode: AllocationMode) -> Result<Self> {
        let variable = match mode {
            AllocationMode::Constant => return Ok(Self::constant(value)),
            AllocationMode::Input => cs.new_input_variable(|| Ok(value))?,
            AllocationMode::Witness => cs.new_witness_variable(|| Ok(value))?,
        };
        Ok(Self::of_variable(cs, variable, value))
    }

    pub fn cs(&self) -> System {
        self.cs.clone()
    }

    pub fn value(&self) -> Fq {
        self.value
    }

    pub fn is_constant(&self) -> bool {
        self.terms.is_empty()
    }

    pub fn weighted_sum<'a>(summands: impl IntoIterator<Item = (Fq, &'a Self)>) -> Self {
        let mut sum = Self::constant(Fq::ZERO);
        for (weight, summand) in summands.into_iter().filter(|(weight, _)| !weight.is_zero()) {
            // Most coefficients and offsets are 1 or 0, and need no product.
            let weighted = |x: Fq| match x {
                _ if weight.is_one() || x.is_zero() => x,
                _ if x.is_one() => weight,
                _ => weight * x,
            };
            sum.terms.extend(summand.terms.iter().map(|&(k, variable)| (weighted(k), variable)));
            sum.offset += weighted(summand.offset);
            sum.value += weighted(summand.value);
            if sum.cs.is_none() {
                sum.cs = summand.cs();
            }
        }
        let mut terms = LinearCombination(sum.terms);
        terms.compactify();
        terms.retain(|(coefficient, _)| !coefficient.is_zero());
        if terms.is_empty() { Self::constant(sum.offset) } else { Self { terms: terms.0, ..sum } }
    }

    /// Enforces `a b = c`.
    pub fn enforce_product(a: &Self, b: &Self, c: &Self) -> Result<()> {
        match a.cs().or(b.cs()).or(c.cs()) {
            System::None if a.value * b.value == c.value => Ok(()),
            System::None => Err(SynthesisError::Unsatisfiable),
            cs => cs.enforce_r1cs_constraint(|| a.to_lc(), || b.to_lc(), || c.to_lc()),
        }
    }

    fn to_lc(&self) -> LinearCombination<Fq> {
        let offset = (!self.offset.is_zero()).then_some((self.offset, Variable::One));
        LinearCombination(offset.into_iter().chain(self.terms.iter().copied()).collect())
    }

    pub fn to_fp_var(&self) -> Result<FpVar<Fq>> {
        if self.is_constant() {
            return Ok(FpVar::Constant(self.value));
        }
        let value = (!self.cs.is_in_setup_mode()).then_some(self.value);
        Ok(FpVar::Var(AllocatedFp::new(value, self.cs.new_lc(|| self.to_lc())?, self.cs())))
    }
}

impl From<&FpVar<Fq>> for Combination {
    fn from(x: &FpVar<Fq>) -> Self {
        let value = x.value().unwrap_or_default();
        match x {
            FpVar::Var(x) if !x.cs.is_none() => Self::of_variable(&x.cs, x.variable, value),
            _ => Self::constant(value),
        }
    }
}

impl From<&Boolean<Fq>> for Combination {
    fn from(bit: &Boolean<Fq>) -> Self {
        let value = Fq::from(bit.value().unwrap_or_default());
        match bit.cs() {
            System::None => Self::constant(value),
            cs => Self::of_variable(&cs, bit.variable(), value),
        }
    }
}
