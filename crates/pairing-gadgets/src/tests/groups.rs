//! Scalars, sums and multiples: their values, and that the constraints force them.

use super::*;
use crate::{G1Var, G2Var, coordinates, new_packed_inputs, pack_inputs};
use ark_ec::short_weierstrass::{self as stock, SWCurveConfig};
use ark_ff::{AdditiveGroup, BigInteger, Field, PrimeField, UniformRand};
use ark_r1cs_std::fields::fp::FpVar;
use ark_r1cs_std::prelude::{AllocationMode, CondSelectGadget, EqGadget, GR1CSVar};
use ark_relations::gr1cs::{ConstraintSystem, SynthesisError, SynthesisMode};
use bls12_377::{G1Config, G2Config};
use pairing_suite::seeded_rng;

trait Stock: SWCurveConfig<ScalarField = Fr, BaseField: Field<BasePrimeField = Fq>> {
    /// The coordinates of a multiple of the generator, by arkworks' own curve.
    fn multiple(k: Fr) -> Vec<Fq> {
        let (x, y) =
            (stock::Affine::<Self>::generator() * k).into_affine().xy().unwrap_or_default();
        x.to_base_prime_field_elements().chain(y.to_base_prime_field_elements()).collect()
    }
}

impl Stock for ark_bls12_377::g1::Config {}
impl Stock for ark_bls12_377::g2::Config {}

fn operand<G: Group>(cs: &System, k: Fr, is_constant: bool) -> Result<PointVar<G>> {
    if is_constant { PointVar::constant(multiple(k)) } else { trusted(cs, multiple(k)) }
}

/// Asserts that `build` gives the multiple `k` of the generator, and can give nothing else.
#[track_caller]
fn assert_gives<G: Group, S: Stock>(k: Fr, build: impl Fn(&System) -> Result<PointVar<G>>) {
    let circuit = record(|cs| {
        let point = build(&cs)?;
        let flag = FpVar::from(point.is_zero()?);
        for x in point.coordinates()?.iter().chain([&flag]) {
            FpVar::new_input(cs.clone(), || x.value())?.enforce_equal(x)?;
        }
        Ok(())
    });
    assert_eq!(circuit.inputs(), [S::multiple(k), vec![Fq::from(k == Fr::ZERO)]].concat());
    // Near r, the bound's quotients are 0 / 0. Each stands in its own constraint alone.
    circuit.assert_forced_but_for(&[BELOW_R]);
}

fn sums<G: Group, S: Stock>() {
    // (x, y) times this cube root of 1 has another x and the same y.
    let lambda = Fr::from(crate::seed::U).square() - Fr::ONE;
    let logarithms = [Fr::ZERO, Fr::ONE, -Fr::ONE, Fr::from(2), lambda, -lambda];
    for (a, b) in logarithms[..3].iter().flat_map(|&a| logarithms.map(|b| (a, b))) {
        for constants in [[false, false], [true, false], [false, true], [true, true]] {
            assert_gives::<G, S>(a + b, |cs| {
                operand(cs, a, constants[0])?.plus(&operand(cs, b, constants[1])?)
            });
        }
    }
    let twice = |cs: &System| trusted(cs, multiple::<G>(3)).and_then(|point| point.plus(&point));
    assert_gives::<G, S>(Fr::from(6), twice);
    let nothing = |cs: &System| trusted(cs, multiple::<G>(3)).and_then(|point| point.minus(&point));
    assert_gives::<G, S>(Fr::ZERO, nothing);
}

#[test]
fn sums_are_complete() {
    sums::<G1Config, ark_bls12_377::g1::Config>();
    sums::<G2Config, ark_bls12_377::g2::Config>();
}

#[test]
fn sums_are_right_on_points_of_small_order() {
    // Of orders 3, 3 and 6 on y^2 = x^3 + 1. The last two sum to the point of order 2.
    let point = |(x, y): (i8, i8)| G1Affine::new_unchecked(x.into(), y.into());
    let cases = [[(0, 1), (0, 1), (0, -1)], [(0, 0), (0, 1), (0, 1)], [(0, 1), (2, 3), (-1, 0)]];
    for [a, b, sum] in cases.map(|case| case.map(point)) {
        let circuit = record(|cs| {
            let found = trusted(&cs, a)?.plus(&trusted(&cs, b)?)?;
            assert!(cs.is_in_setup_mode() || found.value()? == sum);
            found.plus(&found.negated())?.enforce_equal(&G1Var::zero())
        });
        circuit.assert_forced();
    }
}

/// The scalars at which a step of either method is closest to an exception.
fn hard_scalars() -> Vec<Fr> {
    let power = |n: u64| Fr::from(2).pow([n]);
    let twos: Fr = (0..83).map(|j| power(3 * j + 1)).sum();
    let random = Fr::rand(&mut seeded_rng());
    let small = [0, 1, 2, -1, -2].map(Fr::from);
    [&small[..], &[power(252), power(252) - Fr::ONE, power(249), -twos, -twos.double(), random]]
        .concat()
}

fn multiples<G: Group, S: Stock>(scalars: &[Fr]) {
    for is_constant in [true, false] {
        let cases = scalars.iter().map(|&k| (Fr::from(5), k)).chain([(Fr::ZERO, -Fr::ONE)]);
        for (base, k) in cases {
            assert_gives::<G, S>(base * k, |cs| {
                operand(cs, base, is_constant)?.times(&scalar(cs, k)?)
            });
        }
    }
}

#[test]
fn multiples_in_g1_are_complete() {
    multiples::<G1Config, ark_bls12_377::g1::Config>(&hard_scalars());
}

#[test]
fn multiples_in_g2_are_complete() {
    let scalars = [Fr::ZERO, -Fr::ONE, Fr::rand(&mut seeded_rng())];
    multiples::<G2Config, ark_bls12_377::g2::Config>(&scalars);
}

#[test]
fn short_and_constant_scalars_multiply_too() {
    let gives = |k: u8, scalar: &dyn Fn(&System) -> Result<ScalarVar>| {
        for is_constant in [true, false] {
            assert_gives::<G1Config, ark_bls12_377::g1::Config>(Fr::from(5) * Fr::from(k), |cs| {
                operand(cs, Fr::from(5), is_constant)?.times(&scalar(cs)?)
            });
        }
    };
    for (length, k) in (0..=4).flat_map(|n| (0..1 << n).map(move |k| (n, k))).chain([(7, 127)]) {
        let bits: Vec<bool> = (0..length).map(|i| k >> i & 1 == 1).collect();
        gives(k, &|cs| ScalarVar::from_bits_le(&booleans(cs, &bits)?));
    }
    for k in [0, 1, 2, 201] {
        gives(k, &|_| Ok(ScalarVar::constant(k.into())));
    }
}

#[test]
fn a_scalar_passes_exactly_if_it_is_below_r() {
    let largest = (-Fr::ONE).into_bigint().to_bits_le();
    let passes = |bits: &[bool]| {
        let cs = ConstraintSystem::new_ref();
        ScalarVar::from_bits_le(&booleans(&cs, bits).unwrap()).unwrap();
        cs.is_satisfied().unwrap()
    };
    assert!(passes(&largest));
    // With one bit of r - 1 changed, and every lower bit at its worst. The list has 256 bits.
    for (i, &bit) in largest.iter().enumerate() {
        let changed = [vec![bit; i], vec![!bit], largest[i + 1..].to_vec()].concat();
        assert_eq!(passes(&changed), bit, "bit {i}");
    }
    let r = Fq::from_le_bytes_mod_order(&Fr::MODULUS.to_bytes_le());
    let constant = |x: Fq| ScalarVar::from_fp(&FpVar::Constant(x)).and_then(|x| x.value());
    assert_eq!(constant(r - Fq::ONE), Ok(-Fr::ONE));
    assert_eq!([r, -Fq::ONE].map(constant), [Err(SynthesisError::Unsatisfiable); 2]);
}

#[test]
fn public_inputs_are_those_that_the_native_functions_give() {
    let scalars = [-Fr::ONE, Fr::from(9), Fr::ZERO];
    let circuit = record(|cs| {
        G1Var::new_input(cs.clone(), || Ok(g1(0)))?;
        G2Var::new_input(cs.clone(), || Ok(g2(4)))?;
        let nine = ScalarVar::new_input(cs.clone(), || Ok(scalars[1]))?;
        new_packed_inputs(cs, &scalars)?[1].to_fp()?.enforce_equal(&nine.to_fp()?)
    });
    let g2 = <ark_bls12_377::g2::Config as Stock>::multiple(Fr::from(4));
    assert_eq!(coordinates(&super::g2(4)), g2);
    let expected = [vec![Fq::ZERO; 2], g2, vec![Fq::from(9)], pack_inputs(&scalars)];
    assert_eq!(circuit.inputs(), expected.concat());
    circuit.assert_forced_but_for(&[BELOW_R]);
}

#[test]
fn points_are_compared_and_selected() {
    for (a, b) in [(3, 3), (3, -3), (3, 0), (0, 0)] {
        let circuit = record(|cs| {
            let (p, q) = (witness(&cs, g2(a))?, trusted(&cs, g2(b))?);
            let equal = p.is_eq(&q)?;
            equal.enforce_equal(&Boolean::constant(a == b))?;
            p.conditional_enforce_equal(&q, &equal)?;
            p.conditional_enforce_not_equal(&q, &!&equal)?;
            let chosen = G2Var::conditionally_select(&equal, &p.negated(), &q)?;
            let copy = G2Var::from_coordinates(&chosen.coordinates()?)?;
            copy.enforce_equal(&G2Var::constant(g2(if a == b { -a } else { b }))?)
        });
        circuit.assert_forced();
    }
}

#[test]
fn bad_allocations_are_errors() {
    let off_curve = G1Affine::new_unchecked(Fq::ONE, Fq::from(5));
    for point in [outside(), off_curve] {
        assert_eq!(
            G1Var::new_constant(System::None, point).unwrap_err(),
            SynthesisError::Unsatisfiable
        );
    }
    assert_eq!(G2Var::constant(outside()).unwrap_err(), SynthesisError::Unsatisfiable);
    assert_eq!(witness(&System::None, g1(1)).unwrap_err(), SynthesisError::MissingCS);
    let two = G1Var::zero().coordinates().unwrap();
    assert_eq!(G2Var::from_coordinates(&two).unwrap_err(), SynthesisError::ArityMismatch);

    let cs = ConstraintSystem::new_ref();
    let missing = || Err::<G1Affine, _>(SynthesisError::AssignmentMissing);
    assert_eq!(
        G1Var::new_witness(cs.clone(), missing).unwrap_err(),
        SynthesisError::AssignmentMissing
    );
    cs.set_mode(SynthesisMode::Setup);
    let point = G1Var::new_variable(cs, missing, AllocationMode::Input).unwrap();
    assert_eq!(point.value(), Err(SynthesisError::AssignmentMissing));
}

/// The constraints that `step` adds to those of `prepare`.
fn cost<T, U>(
    prepare: impl Fn(&System) -> Result<T>,
    step: impl Fn(&System, T) -> Result<U>,
) -> usize {
    let cs = ConstraintSystem::new_ref();
    let (prepared, before) = (prepare(&cs).unwrap(), cs.num_constraints());
    step(&cs, prepared).unwrap();
    cs.num_constraints() - before
}

fn costs<G: Group>() -> [usize; 4] {
    let times = |is_constant| {
        let operands = |cs: &System| Ok((operand::<G>(cs, Fr::ONE, is_constant)?, scalar(cs, 5)?));
        cost(operands, |_, (point, k)| point.times(&k))
    };
    let two = |cs: &System| Ok([trusted(cs, multiple::<G>(1))?, trusted(cs, multiple(2))?]);
    let allocation = cost(|_| Ok(()), |cs, ()| witness(cs, multiple::<G>(1)));
    [allocation, cost(two, |_, [p, q]| p.plus(&q)), times(true), times(false)]
}

#[test]
fn costs_are_those_of_the_manual() {
    let product = |constants: &[[bool; 2]]| {
        let pair = |cs: &System, [p, q]: [bool; 2]| {
            let q = if q { G2Var::constant(g2(1)) } else { witness(cs, g2(1)) };
            Ok((operand(cs, Fr::ONE, p)?, q?))
        };
        let pairs = |cs: &System| constants.iter().map(|&kind| pair(cs, kind)).collect();
        cost(pairs, |_, pairs: Vec<(G1Var, G2Var)>| {
            crate::enforce_pairing_product(&pairs.iter().map(|(p, q)| (p, q)).collect::<Vec<_>>())
        })
    };
    let variables = [false, false];
    let pairs = [[true, false], [false, true], variables];
    let pairs = pairs.map(|pair| product(&[variables, pair]) - product(&[variables]));
    let rest = [cost(|_| Ok(()), |cs, ()| scalar(cs, 5)), product(&[variables]) - pairs[2]];
    let found = (costs::<G1Config>(), costs::<G2Config>(), pairs, rest);
    assert_eq!(found, ([280, 18, 516, 2051], [793, 34, 1108, 5104], [1449, 764, 1452], [306, 792]));
}
