//! Multi-scalar multiplication, batch validation and fixed-base batches.

use super::back_ends::{
    in_mode, on_all_back_ends, on_native_back_ends, on_thread_pools, on_threads,
};
use super::samples::{in_both_groups, known_points, outside_points, random_scalars, some_of};
use super::textbook::{generator_times, multiple};
use ark_ec::{AffineRepr, CurveGroup, ScalarMul, VariableBaseMSM};
use ark_ff::{AdditiveGroup, BigInteger, Field, PrimeField, Zero};
use ark_serialize::Valid;
use pairing_core::batch::{Bases, PreparedBases, SumError};
use pairing_core::testing::arch::state::forced::Mode;
use pairing_core::testing::batch::{BucketMsm, Summands, most_singly, subset_sums};
use pairing_core::testing::curve::Curve;
use pairing_core::testing::endomorphism;
use pairing_core::testing::exec::Dispatcher;
use pairing_core::testing::field::ring::Flat;
use pairing_core::testing::group::{Affine, G1Config, Group, Projective};

type Scalar<G> = <G as ark_ec::CurveConfig>::ScalarField;

/// Bases of known logarithm, with scalars and the sum that they must give.
struct Case<G: Group> {
    bases: Vec<Affine<G>>,
    scalars: Vec<Scalar<G>>,
    expected: Affine<G>,
}

impl<G: Group> Case<G> {
    fn new(terms: impl IntoIterator<Item = ((Affine<G>, Scalar<G>), Scalar<G>)>) -> Self {
        let (known, scalars): (Vec<_>, Vec<_>) = terms.into_iter().unzip();
        let sum = known.iter().zip(&scalars).map(|((_, a), k)| *a * k).sum();
        Self {
            bases: known.iter().map(|known| known.0).collect(),
            scalars,
            expected: generator_times(sum),
        }
    }

    fn random(size: usize) -> Self {
        let (bases, logarithms) = known_points::<G>(size);
        Self::new(bases.into_iter().zip(logarithms).zip(random_scalars(size)))
    }

    fn holds(&self) -> bool {
        Projective::msm(&self.bases, &self.scalars) == Ok(self.expected.into())
    }
}

pub fn msm_of_each_size<C: Curve>() {
    fn test<G: Group>() {
        let long = if G::BaseField::DEGREE == 1 { 700 } else { 40 };
        let cases = [6, 0, 1, 2, 5, long].map(Case::<G>::random);
        on_all_back_ends(|mode| {
            for case in &cases[..if mode == Mode::Model { 1 } else { cases.len() }] {
                assert!(case.holds(), "{} terms, {mode:?}", case.bases.len());
            }
        });
        on_thread_pools(&|| assert!(cases[5].holds()));
    }
    in_both_groups!(C, test);
}

pub fn prepared_bases_within_each_budget<C: Curve>() {
    fn test<G: Group>() {
        let holds = |case: &Case<G>, budget: usize| {
            let bases = PreparedBases::new(&case.bases, budget);
            assert!(bases.table_bytes() <= budget && bases.len() == case.bases.len());
            assert_eq!(bases.table_bytes() > 0, budget > 0 && !bases.is_empty());
            bases.msm(&case.scalars) == Ok(case.expected.into())
        };
        let (points, logarithms) = known_points::<G>(2);
        let [p, q] = [0, 1].map(|i| (points[i], logarithms[i]));
        let bases = [p, (Affine::zero(), Zero::zero()), p, (-p.0, -p.1), q, q, q, q];
        let (random, half) = (
            random_scalars::<Scalar<G>>(1)[0],
            Scalar::<G>::from(Scalar::<G>::MODULUS_MINUS_ONE_DIV_TWO),
        );
        let (zero, one) = (Scalar::<G>::ZERO, Scalar::<G>::ONE);
        let special = Case::new(
            bases.into_iter().zip([random, one, random, random, zero, -one, half, -half]),
        );
        let a_few_tables = 4 * size_of_val(&special.bases[..]);
        on_native_back_ends(|mode| {
            for budget in [0, a_few_tables, usize::MAX] {
                assert!(holds(&special, budget), "{budget} bytes, {mode:?}");
            }
            assert!(holds(&Case::random(0), usize::MAX));
        });
        assert_eq!(PreparedBases::new(&special.bases, 0).msm(&[one; 3]), Err(3));
        if G::BaseField::DEGREE == 1 {
            // Two chunks, for the threads to share.
            let long = Case::<G>::random(515);
            on_threads(3, &|| assert!(holds(&long, 2 * size_of_val(&long.bases[..]))));
            in_mode(Mode::Model, || assert!(holds(&Case::random(1), 2 * size_of::<Affine<G>>())));
        }
    }
    in_both_groups!(C, test);
}

pub fn every_kind_of_bases_sums_alike<C: Curve>() {
    let (points, logarithms) = known_points::<G1Config<C>>(9);
    let mut all_ones = C::Fr::MODULUS;
    all_ones.as_mut().fill(u64::MAX);
    let integers = [all_ones, C::Fr::MODULUS, 5u8.into(), (-C::Fr::ONE).into_bigint()].repeat(3);
    let scalars: Vec<_> =
        integers.iter().map(|k| C::Fr::from_le_bytes_mod_order(&k.to_bytes_le())).collect();
    let prepared = PreparedBases::new(&points, 2 * size_of_val(&points[..]));
    let kinds: [&dyn Bases<_>; 3] = [&&points[..], &[&points[..4], &points[4..]], &prepared];
    for length in [0, 7, 9] {
        let sum = logarithms.iter().zip(&scalars[..length]).map(|(a, k)| *a * k).sum();
        let expected = generator_times::<G1Config<C>>(sum);
        for bases in kinds {
            assert_eq!(bases.sum_of_integers(&integers[..length], &|_| ()).unwrap(), expected);
            assert_eq!(bases.sum(&scalars[..length]).unwrap(), expected);
            let refusal = bases.sum(&scalars[..10]);
            assert!(matches!(refusal, Err(SumError::TooManyScalars { scalars: 10, bases: 9 })));
        }
    }
}

pub fn msm_of_special_inputs<C: Curve>() {
    fn test<G: Group>() {
        let size = if G::BaseField::DEGREE == 1 { 24 } else { 8 };
        let (points, logarithms) = known_points::<G>(size);
        let (p, a, one) = (points[0], logarithms[0], Scalar::<G>::ONE);
        let distinct: Vec<_> = points.into_iter().zip(logarithms).collect();
        let (positive, negative, zero) = ((p, a), (-p, -a), (Affine::zero(), Zero::zero()));
        let image = (endomorphism(&p, 1), a * super::lattices::eigenvalue::<G>());
        let random = random_scalars::<Scalar<G>>(size);
        let small = [0, 1, 1, -1, 2, 1 << 40, -77].map(|k: i64| Scalar::<G>::from(k));
        let half_digits = Scalar::<G>::from_le_bytes_mod_order(&[0x88; 30]);
        let patterns: [(&[_], &[_]); 10] = [
            (&[positive], &random),
            (&[positive], &random[..1]),
            (&[positive, negative], &random[..1]),
            (&[positive, negative, distinct[1]], &random[..1]),
            (&[positive, image, zero], &random),
            (&[zero], &random),
            (&distinct, &[Zero::zero()]),
            (&distinct, &[-one]),
            (&distinct, &[&small[..], &random[..1]].concat()),
            (&distinct, &[half_digits]),
        ];
        let cases = patterns.map(|(bases, scalars)| {
            Case::new(bases.iter().copied().cycle().zip(scalars.iter().copied().cycle()).take(size))
        });
        on_native_back_ends(|mode| {
            cases
                .iter()
                .enumerate()
                .for_each(|(i, case)| assert!(case.holds(), "case {i}, {mode:?}"));
        });

        // Several full batches of doublings, cancellations and plain sums, all in one bucket.
        let bases = [positive, positive, negative, positive, distinct[1], distinct[1], negative];
        let long = Case::new(bases.into_iter().cycle().take(50 * size).map(|base| (base, one)));
        on_all_back_ends(|mode| assert!(long.holds(), "{mode:?}"));
    }
    in_both_groups!(C, test);
}

/// `Prover::open` relies on this.
pub fn strays_stay_out_of_an_msms_part_in_the_subgroup<C: Curve>() {
    fn test<G: Group>() {
        if G::IS_WHOLE_CURVE {
            return;
        }
        let stray = |point: &Affine<G>| multiple(point, Scalar::<G>::MODULUS.as_ref());
        let strays: Vec<_> = some_of(outside_points::<G>(), 4).iter().map(stray).collect();
        assert!(strays.iter().any(|stray| !stray.is_zero()));
        for size in [2, 12] {
            let Case { mut bases, mut scalars, mut expected } = Case::<G>::random(size);
            // One base is nothing but its stray.
            expected = (expected - bases[0] * scalars[0]).into_affine();
            (bases[0], scalars[0]) = (Affine::zero(), -scalars[1]);
            for (base, stray) in bases.iter_mut().zip(strays.iter().cycle()) {
                *base = (*base + stray).into_affine();
            }
            on_native_back_ends(|mode| {
                let rest = (Projective::msm_unchecked(&bases, &scalars) - expected).into_affine();
                assert!(rest.is_on_curve() && rest.mul_by_cofactor().is_zero(), "{size}, {mode:?}");
            });
        }
    }
    in_both_groups!(C, test);
}

pub(super) fn by_buckets<G: Group>(
    bases: &[Affine<G>],
    scalars: &(dyn Fn(usize) -> <Scalar<G> as PrimeField>::BigInt + Sync),
    split: bool,
    width: Option<usize>,
) -> Projective<G> {
    let term = &|i: usize| (bases[i], scalars(i));
    let summands = Summands { count: bases.len(), bytes: 0, term, in_subgroup: true };
    let task = BucketMsm { summands, split: Some(split), width, report: &|_| () };
    Dispatcher::current().run(&task, usize::MAX)
}

pub fn msm_with_each_window<C: Curve>() {
    let Case { bases, scalars, expected } = Case::<G1Config<C>>::random(7);
    on_native_back_ends(|mode| {
        for width in 1..=16 {
            // The widest windows have many buckets, so fewer of them are tried.
            for &split in &[true, false][..if width < 12 { 2 } else { 1 }] {
                let sum = by_buckets(&bases, &|i| scalars[i].into_bigint(), split, Some(width));
                assert_eq!(sum, expected, "{width} bits, {mode:?}");
            }
        }
    });
}

pub fn msm_of_integers<C: Curve>() {
    type Sum<C> = Projective<G1Config<C>>;
    let (bases, logarithms) = known_points::<G1Config<C>>(9);
    let expected = |scalars: &[C::Fr]| {
        generator_times(logarithms.iter().zip(scalars).map(|(a, k)| *a * k).sum())
    };

    let mut all_ones = C::Fr::MODULUS;
    all_ones.as_mut().fill(u64::MAX);
    let integers = [all_ones, C::Fr::MODULUS, 5u8.into()].repeat(4);
    let reduced: Vec<_> =
        integers.iter().map(|k| C::Fr::from_le_bytes_mod_order(&k.to_bytes_le())).collect();
    for length in [3, 7, 12] {
        assert_eq!(Sum::<C>::msm_bigint(&bases, &integers[..length]), expected(&reduced[..length]));
        assert_eq!(Sum::<C>::msm(&bases, &reduced[..length]), Err(length.min(9)));
    }
    let unsplit = by_buckets(&bases[2..], &|i| integers[2 + i], false, None);
    assert_eq!(unsplit + expected(&reduced[..2]), expected(&reduced));

    let of = |largest: u64| expected(&[C::Fr::from(largest); 8]);
    assert_eq!(Sum::<C>::msm_u1(&bases, &[true; 8]), of(1));
    assert_eq!(Sum::<C>::msm_u8(&bases, &[u8::MAX; 8]), of(u8::MAX.into()));
    assert_eq!(Sum::<C>::msm_u16(&bases, &[u16::MAX; 8]), of(u16::MAX.into()));
    assert_eq!(Sum::<C>::msm_u32(&bases, &[u32::MAX; 8]), of(u32::MAX.into()));
    assert_eq!(Sum::<C>::msm_u64(&bases, &[u64::MAX; 8]), of(u64::MAX));
}

/// More than are tested one by one.
fn many<G: Group>() -> usize {
    most_singly::<G>() + 10
}

pub fn batch_check_finds_one_bad_point<C: Curve>() {
    fn test<G: Group>() {
        let (mut points, _) = known_points::<G>(many::<G>());
        points[3] = Affine::zero();
        let off_curve = Affine::new_unchecked(
            points[0].x * G::BaseField::from(4u8),
            points[0].y * G::BaseField::from(8u8),
        );
        let outside =
            some_of(outside_points::<G>(), 3).into_iter().map(|t| (points[0] + t).into_affine());
        let bad: Vec<_> = outside.chain([off_curve]).collect();
        let test = |sizes: &[usize]| {
            for &size in sizes {
                assert!(Affine::batch_check(points[..size].iter()).is_ok());
                for (i, point) in bad.iter().enumerate() {
                    let mut points = points[..size].to_vec();
                    points.insert(size * i / (bad.len() - 1).max(1), *point);
                    assert!(Affine::batch_check(points.iter()).is_err(), "{point} among {size}");
                }
            }
        };
        if G::BaseField::DEGREE == 1 {
            on_native_back_ends(|_| test(&[0, 9, many::<G>()]));
            on_thread_pools(&|| test(&[many::<G>()]));
        } else {
            test(&[2, many::<G>()]);
        }
        let projective = [points[0].into_group(), bad[0].into_group()];
        assert!(Projective::batch_check(projective[..1].iter()).is_ok());
        assert!(Projective::batch_check(projective.iter()).is_err());
    }
    in_both_groups!(C, test);
}

/// One random combination would miss these whenever it gave both points the same weight modulo
/// the small order of their error.
pub fn batch_check_finds_errors_that_cancel<C: Curve>() {
    fn test<G: Group>() {
        let (points, _) = known_points::<G>(many::<G>());
        let error = outside_points::<G>()[0];
        for i in 1..12 {
            let mut points = points.clone();
            (points[0], points[i]) = ((points[0] + error).into(), (points[i] - error).into());
            assert!(Affine::batch_check(points.iter()).is_err());
        }
    }
    if const { G1Config::<C>::IS_WHOLE_CURVE } {
        test::<pairing_core::G2Config<C>>()
    } else {
        test::<G1Config<C>>()
    }
}

/// With the points `[2^i] G`, each sum shows which points it took.
pub fn subsets_are_random_and_bound_to_the_points<C: Curve>() {
    let g = Affine::<G1Config<C>>::generator();
    let multiples: Vec<_> = (0..16).map(|k| multiple(&g, &[k])).collect();
    let subsets = |bits: [usize; 4]| -> Vec<usize> {
        let sums = subset_sums(&bits.map(|bit| &multiples[1 << bit]));
        let subset = |sum| {
            let total =
                multiples.iter().position(|multiple| multiple == sum).expect("a subset sum");
            (0..4).map(|i| (total >> bits[i] & 1) << i).sum()
        };
        sums.iter().map(subset).collect()
    };
    let first = subsets([0, 1, 2, 3]);
    on_all_back_ends(|_| assert_eq!(subsets([0, 1, 2, 3]), first));
    // Leading empty subsets are left out, and each has probability 1/16 here.
    let level = if C::Fr::MODULUS_BIT_SIZE > 380 && C::NAME != "BN446" { 192 } else { 128 };
    assert!((level - 4..=level).contains(&first.len()));
    for mask in 1..16 {
        let odd = first.iter().filter(|&&subset| (subset & mask).count_ones() % 2 == 1).count();
        assert!(odd.abs_diff(level / 2) <= 28, "{odd} of {level}");
    }
    let same = first.iter().zip(subsets([0, 1, 3, 2])).filter(|(a, b)| *a == b).count();
    assert!(same < 32, "other points gave {same} of the same subsets");
}

pub fn fixed_base_batches<C: Curve>() {
    fn test<G: Group>() {
        let one = Scalar::<G>::ONE;
        let scalars = [random_scalars(2), vec![-one, one, Zero::zero(), one.double()]].concat();
        let outside = some_of(outside_points::<G>(), 1);
        for base in [Affine::generator(), Affine::zero()].into_iter().chain(outside) {
            let expected: Vec<_> =
                scalars.iter().map(|k| multiple(&base, k.into_bigint().as_ref())).collect();
            on_native_back_ends(|mode| {
                assert_eq!(base.into_group().batch_mul(&scalars), expected, "{mode:?}")
            });
        }
        assert!(Projective::<G>::zero().batch_mul(&[]).is_empty());
    }
    in_both_groups!(C, test);

    let g = Affine::<G1Config<C>>::generator().into_group();
    let (points, logarithms) = known_points(1100);
    on_thread_pools(&|| assert_eq!(g.batch_mul(&logarithms), points));
    super::back_ends::in_mode(Mode::Model, || {
        assert_eq!(g.batch_mul(&logarithms[..3]), points[..3])
    });
}
