//! The domain on which constraints become polynomials. A key's reduction names it.

use crate::Error;
use ark_poly::{EvaluationDomain, GeneralEvaluationDomain};
use pairing_core::{PrimeBase, fft, progress::Report};
use zeroize::Zeroizing;

/// What the points of a key's `h_query` stand for. No file of arkworks says it.
///
/// Under each reduction, constraint `i` lies at the power `i` of a root of unity. The constant and each
/// public input `x` then add a constraint `x 0 = 0`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reduction<F> {
    /// Libsnark's, which ark-groth16 and this crate's set-up take. The root is arkworks', and point `i`
    /// multiplies coefficient `i` of the quotient `(a b - c) / Z`.
    #[default]
    Powers,
    /// A Lagrange basis, as snarkjs has it. The root is this coset's, and point `i` multiplies the
    /// value of `a b - c` at its point `i`.
    Lagrange(fft::Domain<F>),
}

/// A reduction with the domain of one circuit.
pub(crate) enum Polynomials<F: PrimeBase> {
    Powers(Domain<F>),
    Lagrange(fft::Domain<F>),
}

impl<F: PrimeBase> Polynomials<F> {
    pub fn new(reduction: Reduction<F>, points: usize) -> Result<Self, Error> {
        match reduction {
            Reduction::Powers => with_points(points).map(Self::Powers),
            Reduction::Lagrange(coset) if points <= coset.size() => Ok(Self::Lagrange(coset)),
            Reduction::Lagrange(coset) => {
                Err(Error::Reduction(fft::Error::Length { found: points, size: coset.size() }))
            }
        }
    }

    /// The points of the domain.
    pub fn size(&self) -> usize {
        match self {
            Self::Powers(domain) => domain.size(),
            Self::Lagrange(coset) => coset.size(),
        }
    }

    /// The length of `h_query`. The quotient's last coefficient is zero, and has no point.
    pub fn h_length(&self) -> usize {
        self.size() - usize::from(matches!(self, Self::Powers(_)))
    }

    /// The scalars for `h_query`, from the values of `a` and `b` on the domain.
    pub fn h_scalars(&self, [a, b]: [Vec<F>; 2], report: Report<'_>) -> Result<Vec<F>, Error> {
        let scalars = match self {
            Self::Lagrange(coset) => coset.numerator(&a, &b, report),
            Self::Powers(domain) if domain.size().is_power_of_two() => {
                fft::Domain::new(domain.size())
                    .and_then(|domain| domain.with_shift(F::GENERATOR)?.quotient(&a, &b, report))
            }
            Self::Powers(domain) => Ok(quotient_of_mixed_radix(domain, [a, b], report)),
        };
        scalars.map_err(Error::Reduction)
    }
}

/// The domain that ark-groth16 chooses.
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

/// The steps of [`fft::Domain::quotient`], on arkworks' transforms.
fn quotient_of_mixed_radix<F: PrimeBase>(
    domain: &Domain<F>,
    [a, b]: [Vec<F>; 2],
    report: Report<'_>,
) -> Vec<F> {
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
