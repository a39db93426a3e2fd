//! Every formula that a curve runs as a plan on limbs in doubles, or in residues. To plan one is to prove
//! it exact on intervals, and each then runs on the largest values that the proof allows.

use super::back_ends::in_mode;
use super::batch::by_buckets;
use super::samples::{G1, G2, cyclotomic_element, in_both_groups, known_points};
use super::{doubles, residues, seeded_rng};
use ark_ec::{AffineRepr, VariableBaseMSM};
use ark_ff::{FftField, Field, PrimeField};
use ark_serialize::{CanonicalSerialize, Compress, Validate};
use pairing_core::batch::{PreparedBases, deserialize_points};
use pairing_core::fft::Domain;
use pairing_core::internal::{Curve, PrimeBase, TargetField};
use pairing_core::testing::arch::doubles::LANES;
use pairing_core::testing::arch::state::forced::Mode;
use pairing_core::testing::curve::MillerLoop;
use pairing_core::testing::cyclotomic::cyclotomic_power;
use pairing_core::testing::exec::audit::{InDoubles, InResidues, planned};
use pairing_core::testing::field::ring::Flat;
use pairing_core::testing::formulas::declared;
use pairing_core::testing::group::mul_exact;
use pairing_core::testing::pairing::{final_exponentiation, miller_product};
use pairing_core::{Affine, Backend, G1Config, G2Prepared, Group, Projective};

/// The shortest transform that runs in lanes has 2^6 points.
const TRANSFORM_BITS: u32 = 6;

fn has_long_transforms<C: Curve>() -> bool {
    C::Fr::TWO_ADICITY >= TRANSFORM_BITS
}

pub fn every_formula_is_exact_on_the_largest_values<C: Curve>() {
    if has_long_transforms::<C>() {
        let ones = [C::Fr::ONE; 1 << TRANSFORM_BITS];
        let domain = Domain::new(ones.len()).expect("the field has this domain");
        exact_after::<C::Fr>(&|| drop(domain.numerator(&ones, &ones, &|_| ())));
    }
    exact_after::<C::Fq>(&|| {
        in_both_groups!(C, use_group);
        use_pairings::<C>();
        let mut names: Vec<_> =
            planned::<C::Fq, InResidues>().iter().map(|formula| formula.name).collect();
        names.extend(planned::<C::Fq, InDoubles>().iter().map(|formula| formula.name));
        names.extend(planned::<C::Fr, InDoubles>().iter().map(|formula| formula.name));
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
        let in_doubles = planned::<P, InDoubles>().clone();
        let in_residues = planned::<P, InResidues>().clone();
        assert!(in_doubles.len() + in_residues.len() > 0);
        in_doubles.iter().for_each(doubles::check::<P>);
        if !in_residues.is_empty() {
            residues::check(&in_residues);
        }
    });
}

/// The model must be right where the processor has AVX2 too, or no such machine would notice its faults.
pub fn the_model_runs_plans_exactly<C: Curve>() {
    exact_in::<C::Fq>(Mode::Avx2Model, &|| {
        use_group::<G1Config<C>>();
        use_pairings::<C>();
    });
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
    let (p, q): (Vec<G1<C>>, Vec<G2<C>>) = (known_points(2).0, known_points(2).0);
    let miller = |count: usize, prepare: fn(G2<C>) -> G2Prepared<C>| {
        miller_product::<C>(
            &mut p[..count].iter().copied(),
            &mut q[..count].iter().copied().map(prepare),
        )
    };
    miller(2, G2Prepared::from);
    let [live, stored] = [G2Prepared::from, G2Prepared::new].map(|prepare| miller(1, prepare));
    assert_eq!(final_exponentiation::<C>(&live), final_exponentiation::<C>(&stored));
    // The squares of 1 are those whose decompression would divide by zero.
    for f in [cyclotomic_element::<C>(&mut seeded_rng()), C::TargetField::ONE] {
        assert_eq!(cyclotomic_power::<C>(&f, &[(1 << 50) - 1]), f.pow([(1 << 50) - 1]));
    }
}

/// Whether a curve has no use for a formula on AVX2.
fn is_unused<C: Curve>(name: &str) -> bool {
    let (block, has_tate) = (C::G2Field::DEGREE, G1Config::<C>::TATE_TEST.is_some());
    let is_cubic = matches!(C::Loop::TWIST, Some((3, _)));
    [
        ("::twisted::", C::Loop::TWIST.is_none()),
        ("::untwisted::", C::Loop::TWIST.is_some()),
        ("::stored::", is_cubic || block == 1),
        ("::OverVertical<", !is_cubic),
        ("::TimesLine<", !is_cubic),
        // Only `foreign_loop` takes it, and only BW6-761 has a use for that.
        ("::value::Times<", true),
        // These are the parts of a step, which a plan takes whole.
        ("::value::Tangent<", true),
        ("::value::Chord<", true),
        ("::TimesLines<", true),
        ("::TwiceTimesLine<", true),
        ("::element::Invert<", !C::TargetField::HAS_INVERSE_FORMULA),
        ("::compressed::", !C::TargetField::COMPRESSES),
        ("::fft::", !has_long_transforms::<C>()),
        ("::tate::", !has_tate),
        ("::steps::Negate<", has_tate || G1Config::<C>::IS_WHOLE_CURVE),
        ("::steps::AddAffine<", block == 1),
    ]
    .iter()
    .any(|&(part, is_unused)| is_unused && name.contains(part))
}
