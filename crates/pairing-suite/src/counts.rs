//! Field operations, counted and pinned, so that a slowdown shows without a clock.

use super::back_ends::in_mode;
use super::samples::known_points;
use super::vectors::{self, Value};
use ark_ff::{Field, PrimeField};
use ark_serialize::Valid;
use pairing_core::testing::arch::scalar::counting::take_counts;
use pairing_core::testing::arch::state::forced::Mode;
use pairing_core::testing::curve::Curve;
use pairing_core::testing::cyclotomic::{gt_power, is_in_gt};
use pairing_core::testing::group::{G1Config, G2Config};
use pairing_core::testing::pairing::{G2Prepared, final_exponentiation, miller_product};

/// `tests/counts.json` has products, reductions and additions for each operation, and under
/// `published` the products that the curve's paper counts.
pub fn operation_counts_are_pinned<C: Curve>() {
    let (p, q) = (known_points::<G1Config<C>>(8).0, known_points::<G2Config<C>>(8).0);
    let k = C::Fr::from(3u8).pow(C::Fr::MODULUS_MINUS_ONE_DIV_TWO.as_ref().split_at(2).0);
    let miller = |pairs: usize| {
        miller_product::<C>(&mut p[..pairs].iter().copied(), &mut q[..pairs].iter().map(Into::into))
    };
    let (f, prepared) = (miller(1), G2Prepared::<C>::new(q[0]));
    let e = final_exponentiation::<C>(&f).expect("a Miller value is not zero");
    let operations: [(&str, &dyn Fn()); 12] = [
        ("miller", &|| _ = miller(1)),
        ("miller_8", &|| _ = miller(8)),
        ("miller_prepared", &|| {
            miller_product::<C>(&mut p[..1].iter().copied(), &mut [prepared.clone()].into_iter());
        }),
        ("final_exp", &|| _ = final_exponentiation::<C>(&f)),
        ("g1_mul", &|| _ = p[0] * k),
        ("g2_mul", &|| _ = q[0] * k),
        ("gt_exp", &|| _ = gt_power::<C>(&e, &k)),
        ("g1_member", &|| _ = p[0].check()),
        ("g2_member", &|| _ = q[0].check()),
        ("gt_member", &|| _ = is_in_gt::<C>(&e)),
        ("g1_clear", &|| _ = ark_ec::AffineRepr::clear_cofactor(&p[0])),
        ("g2_clear", &|| _ = ark_ec::AffineRepr::clear_cofactor(&q[0])),
    ];
    let mut counted = Value::Null;
    for (name, operation) in operations {
        let counts = in_mode(Mode::Counting, || {
            // The first run derives the tables.
            operation();
            take_counts();
            operation();
            take_counts()
        });
        counted["counted"][name] = [counts.products, counts.reductions, counts.additions].into();
    }
    let pinned = vectors::read_or_create(C::NAME, "counts", &counted);
    assert!(pinned["counted"] == counted["counted"], "tests/counts.json is not {counted}");
    for (name, published) in pinned["published"].as_object().into_iter().flatten() {
        let ours = counted["counted"][name][0].as_u64();
        let (Some(ours), Some(published)) = (ours, published.as_u64()) else {
            panic!("the published {name} is not an operation with a count");
        };
        assert!(ours <= published, "{name} exceeds its paper's count");
    }
}
