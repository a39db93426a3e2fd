//! Every formula that a curve runs on AVX2. To plan one is to prove it exact on intervals, and each
//! then runs on the largest limbs that the proof allows, against the 64-bit code.

use super::back_ends::in_mode;
use super::batch::by_buckets;
use super::samples::{G1, G2, cyclotomic_element, in_both_groups, known_points};
use super::seeded_rng;
use ark_ec::{AffineRepr, VariableBaseMSM};
use ark_ff::{FftField, Field, PrimeField};
use ark_serialize::{CanonicalSerialize, Compress, Validate};
use ark_std::rand::Rng;
use num_bigint::{BigInt, BigUint};
use pairing_core::batch::{PreparedBases, deserialize_points};
use pairing_core::fft::Domain;
use pairing_core::internal::{Curve, PrimeBase, TargetField};
use pairing_core::testing::arch::doubles::{LANES, Row};
use pairing_core::testing::arch::state::forced::Mode;
use pairing_core::testing::curve::MillerLoop;
use pairing_core::testing::cyclotomic::cyclotomic_power;
use pairing_core::testing::exec::avx2::LaneField;
use pairing_core::testing::exec::avx2::audit::{Planned, planned};
use pairing_core::testing::exec::{Dispatcher, Form, Work};
use pairing_core::testing::field::ring::{Flat, Linear};
use pairing_core::testing::formulas::declared;
use pairing_core::testing::group::mul_exact;
use pairing_core::testing::pairing::{final_exponentiation, miller_product};
use pairing_core::{Affine, Backend, G1Config, G2Prepared, Group, Projective};

/// The shortest transform that runs in lanes has 2^6 points.
const TRANSFORM_BITS: u32 = 6;

fn has_long_transforms<C: Curve>() -> bool {
    C::Fr::TWO_ADICITY >= TRANSFORM_BITS
}

pub fn every_formula_is_exact_on_the_largest_limbs<C: Curve>() {
    if has_long_transforms::<C>() {
        let ones = [C::Fr::ONE; 1 << TRANSFORM_BITS];
        let domain = Domain::new(ones.len()).expect("the field has this domain");
        exact_after::<C::Fr>(&|| drop(domain.numerator(&ones, &ones, &|_| ())));
    }
    exact_after::<C::Fq>(&|| {
        in_both_groups!(C, use_group);
        use_pairings::<C>();
        let mut names: Vec<_> = planned::<C::Fq>().iter().map(|formula| formula.name).collect();
        names.extend(planned::<C::Fr>().iter().map(|formula| formula.name));
        let is_planned = |name: &str| names.iter().any(|planned| planned.starts_with(name));
        let mut declared: Vec<_> = declared().collect();
        assert!(declared.iter().any(|name| is_planned(name)), "the formulas are listed");
        declared.retain(|name| !is_planned(name) && !is_unused::<C>(name));
        assert_eq!(declared, [""; 0], "no call here reaches these formulas");
    });
}

/// Runs `calls` on AVX2, or on its model where the processor lacks that, and then checks all that was
/// planned.
pub fn exact_after<P: PrimeBase>(calls: &dyn Fn()) {
    let native = Backend::available().find(|&backend| backend == Backend::Avx2);
    exact_in::<P>(native.map_or(Mode::Avx2Model, Mode::Native), calls);
}

fn exact_in<P: PrimeBase>(mode: Mode, calls: &dyn Fn()) {
    in_mode(mode, || {
        calls();
        let planned = planned::<P>().clone();
        assert!(!planned.is_empty());
        planned.iter().for_each(check::<P>);
    });
}

/// The model must be right where the processor has AVX2 too, or no such machine would notice its faults.
pub fn the_model_runs_plans_exactly<C: Curve>() {
    exact_in::<C::Fq>(Mode::Avx2Model, &use_group::<G1Config<C>>);
}

fn use_group<G: Group>() {
    let (points, scalars) = known_points::<G>(LANES);
    let mut bytes = Vec::new();
    points.serialize_compressed(&mut bytes).expect("a vector takes any bytes");
    let decoded = deserialize_points::<G>(&bytes[..], Compress::Yes, Validate::Yes);
    assert_eq!(decoded.expect("the points are valid"), points);
    assert!(PreparedBases::new(&points[..1], 2 * size_of::<Affine<G>>()).table_bytes() > 0);
    // Equal points in a bucket take the tangent.
    let sum = Projective::msm_unchecked(&[points[0]; 8], &[G::ScalarField::ONE; 8]);
    assert_eq!(
        sum * scalars[1],
        points[0].mul_bigint((scalars[1] * G::ScalarField::from(8u8)).into_bigint())
    );
    assert_eq!(Affine::from(sum), points[0].mul_bigint([8]));
    // The table of so short a multiple stays Jacobian.
    assert_eq!(mul_exact(&(sum + sum), &[17]), sum * G::ScalarField::from(34u8));
    // Their low digits are 1 to 4 and then -1 to -4, which fill the lanes with differences.
    let integers = [65u8, 66, 67, 68, 63, 62, 61, 60];
    let sum = by_buckets(&[points[0]; 8], &|i| integers[i].into(), false, Some(4));
    assert_eq!(sum, points[0].mul_bigint([8 * 64]));
}

fn use_pairings<C: Curve>() {
    let (p, q): (Vec<G1<C>>, Vec<G2<C>>) = (known_points(2 * LANES).0, known_points(2 * LANES).0);
    let miller = |count: usize, prepare: fn(G2<C>) -> G2Prepared<C>| {
        miller_product::<C>(
            &mut p[..count].iter().copied(),
            &mut q[..count].iter().copied().map(prepare),
        )
    };
    for count in [2, LANES, 2 * LANES] {
        miller(count, G2Prepared::from);
    }
    let [live, stored] = [G2Prepared::from, G2Prepared::new].map(|prepare| miller(1, prepare));
    assert_eq!(final_exponentiation::<C>(&live), final_exponentiation::<C>(&stored));
    // The squares of 1 are those whose decompression would divide by zero.
    for f in [cyclotomic_element::<C>(&mut seeded_rng()), C::TargetField::ONE] {
        assert_eq!(cyclotomic_power::<C>(&f, &[(1 << 50) - 1]), f.pow([(1 << 50) - 1]));
    }
}

/// Whether a curve has no use for a formula on AVX2.
fn is_unused<C: Curve>(name: &str) -> bool {
    let (degree, block) = (C::TargetField::DEGREE, C::G2Field::DEGREE);
    let is_sextic = matches!(C::Loop::TWIST, Some((6, _)));
    let is_cubic = matches!(C::Loop::TWIST, Some((3, _)));
    let toom_line = |form: Form| is_sextic && form.takes_toom_line(block);
    let toom_square = is_sextic && C::G2Field::HAS_I && Form::Avx2Packed.takes_toom_square(block);
    let (packs, has_tate) =
        (|work| Dispatcher::current().packs::<C::Fq>(work), G1Config::<C>::TATE_TEST.is_some());
    [
        ("::twisted::", C::Loop::TWIST.is_none()),
        ("::untwisted::", C::Loop::TWIST.is_some()),
        ("::stored::", is_cubic || !packs(Work::Lines { degree: block })),
        ("::OverVertical<", !is_cubic),
        // Only `foreign_loop` takes it, and only BW6-761 has a use for that.
        ("::value::Times<", true),
        ("::TwiceTimesLine<", !toom_line(Form::Avx2Jobs)),
        ("::FusedToomLine<", !toom_line(Form::Avx2Packed) || toom_square),
        ("::FusedToomSquare<", !toom_square),
        ("::cyclotomic::", !packs(Work::Powers { degree })),
        ("::compressed::", !C::TargetField::COMPRESSES),
        ("::fft::", !has_long_transforms::<C>()),
        ("::tate::", !has_tate),
        ("::steps::", has_tate),
        ("::steps::Negate<", G1Config::<C>::IS_WHOLE_CURVE),
        ("::steps::AddAffine<", block == 1),
    ]
    .iter()
    .any(|&(part, is_unused)| is_unused && name.contains(part))
}

/// The residue that one lane of a vector stands for, times `S`.
fn residue<P: PrimeBase>(vector: &[Row], lane: usize) -> P {
    let digit = |sum: BigInt, row: &Row| {
        assert_eq!(row.get()[lane].fract(), 0.0, "a limb is an integer");
        (sum << P::DOUBLES.width) + row.get()[lane] as i64
    };
    let value = vector.iter().rev().fold(BigInt::ZERO, digit);
    let magnitude = P::from(value.magnitude().clone());
    if value < BigInt::ZERO { -magnitude } else { magnitude }
}

fn check<P: PrimeBase>(&Planned { name, jobs, degrees, plan, serial }: &Planned<P>) {
    let (field, limbs, mut rng) = (LaneField::of::<P>(), P::DOUBLES.limbs, seeded_rng());
    let bound = |row: usize| field.rest()[usize::from((row + 1).is_multiple_of(limbs))];
    let unscale = P::ONE / P::from(BigUint::from(1u8) << (limbs * P::DOUBLES.width as usize));
    let elements = |arguments: &[Vec<Row>; 3], job: usize| -> [Vec<P>; 3] {
        core::array::from_fn(|argument| {
            let element = |index: usize| {
                residue::<P>(&arguments[argument][index / LANES * limbs..][..limbs], index % LANES)
                    * unscale
            };
            (0..degrees[argument]).map(|i| element(i * jobs + job)).collect()
        })
    };
    // The sign of a limb, from its row and a random bit for its value and for itself.
    let signs: [fn(usize, [bool; 2]) -> bool; 5] = [
        |_, _| true,
        |_, _| false,
        |row, _| row % 2 == 0,
        |_, [value, _]| value,
        |_, [_, own]| own,
    ];
    for (pattern, sign) in signs.iter().enumerate() {
        for live in 1..=LANES {
            let arguments = degrees.map(|degree| {
                let rows = vec![Row::default(); (degree * jobs).div_ceil(LANES) * limbs];
                for (vector, lane) in
                    rows.chunks(limbs).flat_map(|v| (0..live).map(move |lane| (v, lane)))
                {
                    let value = rng.r#gen();
                    for (j, row) in vector.iter().enumerate() {
                        row.0[lane].set(if sign(j, [value, rng.r#gen()]) {
                            bound(j)
                        } else {
                            -bound(j)
                        });
                    }
                }
                rows
            });
            let mut expected: Vec<_> = (0..jobs).map(|job| elements(&arguments, job)).collect();
            in_mode(Mode::Native(Backend::Portable), || expected.iter_mut().for_each(serial));
            field.run(plan(), &mut Vec::new(), arguments.each_ref().map(Vec::as_slice));
            let case = format!("{name} on {jobs} jobs, signs {pattern}, {live} lanes");
            assert!((0..jobs).map(|job| elements(&arguments, job)).eq(expected), "{case}");
            let is_at_rest =
                |(j, row): (usize, &Row)| row.get().iter().all(|x| x.abs() <= bound(j));
            assert!(arguments.iter().flatten().enumerate().all(is_at_rest), "{case}");
        }
    }
}
