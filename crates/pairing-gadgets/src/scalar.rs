//! Elements of `Fr`, as their bits.

use crate::element::Element;
use crate::{Result, System};
use ark_ff::{AdditiveGroup, BigInteger, Field, PrimeField};
use ark_r1cs_std::fields::fp::FpVar;
use ark_r1cs_std::prelude::{AllocVar, AllocationMode, Boolean, GR1CSVar};
use ark_relations::gr1cs::{Namespace, SynthesisError};
use bls12_377::{Fq, Fr};
use std::borrow::Borrow;
use std::iter::successors;

pub const BITS: usize = Fr::MODULUS_BIT_SIZE as usize;

/// An element of `Fr`: an integer that is proved to be below `r`, so each has one form.
///
/// As a public input it is one element of `Fq`, its [`integer`].
#[derive(Clone, Debug)]
pub struct ScalarVar {
    /// From the lowest: at least one, and at most [`BITS`].
    bits: Vec<Element>,
}

/// A scalar as the element of `Fq` that is the same integer.
pub fn integer(scalar: Fr) -> Fq {
    Fq::from_le_bytes_mod_order(&scalar.into_bigint().to_bytes_le())
}

impl ScalarVar {
    /// A scalar that is built into the circuit.
    pub fn constant(value: Fr) -> Self {
        let integer = value.into_bigint();
        let bit = |i: usize| Element::constant(Fq::from(integer.get_bit(i)));
        Self { bits: (0..integer.num_bits().max(1) as usize).map(bit).collect() }
    }

    /// The integer with these bits, from the lowest. Enforces that it is below `r`.
    ///
    /// A scalar of fewer bits, such as a challenge, gives a cheaper multiple.
    pub fn from_bits_le(bits: &[Boolean<Fq>]) -> Result<Self> {
        Self::from_bits(bits.iter().map(Element::from).collect())
    }

    /// The same integer as `x`. Enforces that it is below `r`.
    pub fn from_fp(x: &FpVar<Fq>) -> Result<Self> {
        Self::decompose(&x.into())
    }

    /// The same integer in `Fq`. It costs no constraint.
    pub fn to_fp(&self) -> Result<FpVar<Fq>> {
        self.integer().to_fp_var()
    }

    pub(crate) fn bits(&self) -> &[Element] {
        &self.bits
    }

    pub(crate) fn integer(&self) -> Element {
        integer_of(&self.bits)
    }

    fn decompose(x: &Element) -> Result<Self> {
        let scalar = Self::witness(&x.cs(), x.value().into_bigint())?;
        section!("bits of the integer");
        scalar.integer().enforce_equal(x)?;
        Ok(scalar)
    }

    /// The lowest [`BITS`] bits of `integer`.
    pub(crate) fn witness(cs: &System, integer: impl BigInteger) -> Result<Self> {
        let bits: Vec<Element> = {
            section!("hint");
            let bit = |i: usize| Element::witness(cs, Fq::from(integer.get_bit(i)));
            (0..BITS).map(bit).collect::<Result<_>>()?
        };
        for bit in &bits {
            section!("a bit is 0 or 1");
            bit.enforce_equal_if(&Element::one(), bit)?;
        }
        Self::from_bits(bits)
    }

    fn from_bits(mut bits: Vec<Element>) -> Result<Self> {
        section!("below r");
        if bits.len() > BITS {
            // A sum of bits cannot wrap around, so it is zero only if each of them is.
            sum(&bits.split_off(BITS)).enforce_equal(&Element::zero())?;
        }
        match bits.len() {
            0 => bits.push(Element::zero()),
            BITS => enforce_at_most((-Fr::ONE).into_bigint(), &bits)?,
            _ => {}
        }
        Ok(Self { bits })
    }
}

/// An integer exceeds `bound` exactly if it has a 1 in some run of the bound's zeros, and a 1 wherever
/// the bound has one above that run. So each run takes one constraint: the count of its ones is a
/// multiple of the count of ones that are missing above it.
fn enforce_at_most(bound: impl BigInteger, bits: &[Element]) -> Result<()> {
    let from_the_highest: Vec<usize> = (0..bits.len()).rev().collect();
    let mut missing = Element::zero();
    for run in from_the_highest.chunk_by(|&i, &j| bound.get_bit(i) == bound.get_bit(j)) {
        let ones = sum(run.iter().map(|&i| &bits[i]));
        if bound.get_bit(run[0]) {
            missing = &(&missing + &Element::constant(Fq::from(run.len() as u64))) - &ones;
        } else {
            ones.over(&missing)?;
        }
    }
    Ok(())
}

pub(crate) fn sum<'a>(elements: impl IntoIterator<Item = &'a Element>) -> Element {
    Element::weighted_sum(elements.into_iter().map(|element| (Fq::ONE, element)))
}

/// The integer with these bits, from the lowest.
pub(crate) fn integer_of<'a>(bits: impl IntoIterator<Item = &'a Element>) -> Element {
    Element::weighted_sum(successors(Some(Fq::ONE), |power| Some(power.double())).zip(bits))
}

/// The value for an allocation. A set-up has none for its variables, and takes the default.
pub(crate) fn assignment<V: Clone + Default, T: Borrow<V>>(
    cs: &System,
    value: impl FnOnce() -> Result<T>,
    mode: AllocationMode,
) -> Result<V> {
    match mode {
        AllocationMode::Constant => Ok(value()?.borrow().clone()),
        _ if cs.is_none() => Err(SynthesisError::MissingCS),
        _ if cs.is_in_setup_mode() => Ok(V::default()),
        _ => Ok(value()?.borrow().clone()),
    }
}

impl AllocVar<Fr, Fq> for ScalarVar {
    fn new_variable<T: Borrow<Fr>>(
        cs: impl Into<Namespace<Fq>>,
        value: impl FnOnce() -> Result<T>,
        mode: AllocationMode,
    ) -> Result<Self> {
        let namespace = cs.into();
        let cs = namespace.cs();
        let value: Fr = assignment(&cs, value, mode)?;
        match mode {
            AllocationMode::Constant => Ok(Self::constant(value)),
            AllocationMode::Witness => Self::witness(&cs, value.into_bigint()),
            AllocationMode::Input => {
                Self::decompose(&Element::allocate(&cs, integer(value), mode)?)
            }
        }
    }
}

impl GR1CSVar<Fq> for ScalarVar {
    type Value = Fr;

    fn cs(&self) -> System {
        self.bits.iter().fold(System::None, |cs, bit| cs.or(bit.cs()))
    }

    fn value(&self) -> Result<Fr> {
        if self.cs().is_in_setup_mode() {
            return Err(SynthesisError::AssignmentMissing);
        }
        Ok(Fr::from_le_bytes_mod_order(&self.integer().value().into_bigint().to_bytes_le()))
    }
}
