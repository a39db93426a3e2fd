//! Runs one operation on every back end that the processor has, and compares the results.
#![no_main]

use ark_ec::pairing::Pairing;
use ark_ec::{AffineRepr, CurveGroup, VariableBaseMSM};
use ark_ff::{AdditiveGroup, CyclotomicMultSubgroup, Field, PrimeField};
use pairing_core::internal::{Curve, PrimeBase};
use pairing_core::{Affine, Backend, Engine, G1Config, G2Config, Group, Projective, set_backend};
use pairing_fuzz::{Input, fuzz_curves};
use std::{array, fmt::Debug};

fuzz_curves!(run);

fn run<C: Curve<TargetField: CyclotomicMultSubgroup>>(mut input: Input) {
    let input = &mut input;
    // Slow operations get few of the values.
    match input.byte() {
        0..100 => field(array::from_fn(|_| prime::<C::Fq>(input))),
        100..180 => field(array::from_fn(|_| element::<C::G2Field>(input))),
        180..250 => field(array::from_fn(|_| element::<C::TargetField>(input))),
        250 => multiple::<G1Config<C>>(input),
        251 => multiple::<G2Config<C>>(input),
        252 => msm::<G1Config<C>>(input),
        253 => product::<C>(input),
        _ => {
            let f = ark_ec::pairing::MillerLoopOutput(element(input));
            compare(|| Engine::<C>::final_exponentiation(f));
        }
    }
}

fn compare<T: PartialEq + Debug>(operation: impl Fn() -> T) {
    pairing_core::use_lanes_at_once();
    let mut portable = None;
    for backend in Backend::available() {
        set_backend(backend).expect("it is available");
        let result = operation();
        match &portable {
            None => portable = Some(result),
            Some(expected) => assert_eq!(&result, expected, "{backend} differs from portable"),
        }
    }
}

/// The input gives the stored Montgomery limbs, or their distance from `p`, since carries depend on
/// those and not on the value.
fn prime<F: PrimeBase>(input: &mut Input) -> F {
    let mut value = F::ZERO;
    let modulus = F::characteristic();
    value.limbs_mut().fill_with(|| input.word());
    value.limbs_mut()[modulus.len() - 1] %= modulus[modulus.len() - 1];
    if input.flag() { -value } else { value }
}

fn element<F: Field<BasePrimeField: PrimeBase>>(input: &mut Input) -> F {
    let coefficients: Vec<_> = (0..F::extension_degree()).map(|_| prime(input)).collect();
    F::from_base_prime_field_elems(coefficients).expect("one for each degree")
}

fn scalar<F: PrimeField>(input: &mut Input) -> F {
    let bytes: Vec<_> =
        F::characteristic().iter().flat_map(|_| input.word().to_le_bytes()).collect();
    F::from_le_bytes_mod_order(&bytes)
}

/// Small multiples of the generator, so that equal, opposite and zero points are common.
fn points<G: Group>(input: &mut Input, count: usize) -> Vec<Affine<G>> {
    let generator = Affine::<G>::generator();
    let mut sum = Projective::<G>::ZERO;
    let walk = (0..count).map(|_| {
        sum = match input.byte() % 4 {
            0 => sum + generator,
            1 => sum.double(),
            2 => -sum,
            _ => sum,
        };
        sum
    });
    Projective::normalize_batch(&walk.collect::<Vec<_>>())
}

fn field<F: Field>([a, b]: [F; 2]) {
    compare(|| {
        let products = [a * b, a.square(), F::sum_of_products(&[a, b, a], &[b, b, a])];
        (products, [a + b, a - b, a.frobenius_map(1)], a.inverse())
    });
}

fn multiple<G: Group>(input: &mut Input) {
    let k: G::ScalarField = scalar(input);
    compare(|| (Affine::<G>::generator() * k).into_affine());
}

fn msm<G: Group>(input: &mut Input) {
    let count = 2 * usize::from(input.byte());
    let (mut k, factor, step): (G::ScalarField, _, _) =
        (scalar(input), scalar::<G::ScalarField>(input), scalar::<G::ScalarField>(input));
    let next = |_| {
        k = k * factor + step;
        k
    };
    let scalars: Vec<_> = (0..count).map(next).collect();
    let bases = points::<G>(input, count);
    compare(|| Projective::<G>::msm(&bases, &scalars).map(CurveGroup::into_affine));
}

fn product<C: Curve<TargetField: CyclotomicMultSubgroup>>(input: &mut Input) {
    let count = usize::from(input.byte() % 12);
    let (ps, qs) = (points::<G1Config<C>>(input, count), points::<G2Config<C>>(input, count));
    compare(|| Engine::<C>::multi_pairing(ps.iter().copied(), qs.iter().copied()));
}
