//! The domain on which constraints become polynomials. It is the one that ark-groth16 chooses.

use crate::Error;
use ark_poly::{EvaluationDomain, GeneralEvaluationDomain};
use pairing_core::internal::{PrimeBase, Report, vanishing_quotient};
use zeroize::Zeroizing;

pub(crate) type Domain<F> = GeneralEvaluationDomain<F>;

pub(crate) fn with_points<F: PrimeBase>(points: usize) -> Result<Domain<F>, Error> {
    let odd = F::SMALL_SUBGROUP_BASE.zip(F::SMALL_SUBGROUP_BASE_ADICITY);
    let odd = odd.map_or(1, |(base, adicity)| u64::from(base).saturating_pow(adicity));
    let limit = odd.saturating_mul(2u64.saturating_pow(F::TWO_ADICITY));
    Domain::new(points).ok_or(Error::TooLarge { points, limit })
}

/// Each Lagrange polynomial at a secret `t` outside the domain: `Z(t) w^i / (n (t - w^i))`.
/// Arkworks' own function would leave lists that give `t` away in freed memory.
pub(crate) fn lagrange_values<F: PrimeBase>(domain: &Domain<F>, t: &F) -> Zeroizing<Vec<F>> {
    // Z(t) is the product of all the differences, so each value takes those before and after its own.
    let mut values = Zeroizing::new(Vec::with_capacity(domain.size()));
    let (mut point, mut product) = (F::ONE, F::ONE);
    for _ in 0..domain.size() {
        values.push(product.times(&point));
        product = product.times(&t.minus(&point));
        point = point.times(&domain.group_gen());
    }
    product = domain.size_inv();
    for value in values.iter_mut().rev() {
        point = point.times(&domain.group_gen_inv());
        *value = value.times(&product);
        product = product.times(&t.minus(&point));
    }
    values
}

/// The coefficients of `(a b - c) / Z`, from the values of `a` and `b` on the domain, where `c`
/// takes their products.
pub(crate) fn quotient<F: PrimeBase>(
    domain: &Domain<F>,
    [a, b]: [Vec<F>; 2],
    report: Report<'_>,
) -> Vec<F> {
    if domain.size().is_power_of_two() {
        return vanishing_quotient(&a, &b, report);
    }
    // The same steps, on arkworks' transforms of mixed radix.
    let coset = domain.get_coset(F::GENERATOR).expect("the generator is not zero");
    let interpolate = |domain: &Domain<F>, mut values: Vec<F>| {
        domain.ifft_in_place(&mut values);
        report(1.0 / 4.0);
        values
    };
    let c = interpolate(domain, domain.mul_polynomials_in_evaluation_domain(&a, &b));
    let [a, b] = [a, b].map(|values| coset.fft(&interpolate(domain, values)));
    let product = interpolate(&coset, coset.mul_polynomials_in_evaluation_domain(&a, &b));
    let factor = domain.evaluate_vanishing_polynomial(F::GENERATOR).inverse_or_zero();
    product.iter().zip(&c).map(|(p, c)| p.minus(c).times(&factor)).collect()
}
