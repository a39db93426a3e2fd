//! Plans on limbs in doubles, run on the largest limbs that their proof allows, against the 64-bit code.

use super::back_ends::in_mode;
use super::seeded_rng;
use ark_std::rand::Rng;
use num_bigint::{BigInt, BigUint};
use pairing_core::Backend;
use pairing_core::internal::PrimeBase;
use pairing_core::testing::arch::doubles::{LANES, Row};
use pairing_core::testing::arch::state::forced::Mode;
use pairing_core::testing::exec::audit::{InDoubles, Planned};
use pairing_core::testing::exec::doubles::LaneField;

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

pub(crate) fn check<P: PrimeBase>(
    &Planned { name, degrees, plan, serial }: &Planned<P, InDoubles>,
) {
    let (field, limbs, mut rng) = (LaneField::of::<P>(), P::DOUBLES.limbs, seeded_rng());
    let bound = |row: usize| field.rest()[usize::from((row + 1).is_multiple_of(limbs))];
    let unscale = P::ONE / P::from(BigUint::from(1u8) << (limbs * P::DOUBLES.width as usize));
    let elements = |arguments: &[Vec<Row>; 3], job: usize| -> [Vec<P>; 3] {
        core::array::from_fn(|argument| {
            arguments[argument]
                .chunks(limbs)
                .map(|vector| residue::<P>(vector, job) * unscale)
                .collect()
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
                let rows = vec![Row::default(); degree * limbs];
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
            let mut expected: Vec<_> = (0..LANES).map(|job| elements(&arguments, job)).collect();
            in_mode(Mode::Native(Backend::Portable), || expected.iter_mut().for_each(serial));
            field.run(plan(), &mut Vec::new(), arguments.each_ref().map(Vec::as_slice));
            let case = format!("{name}, signs {pattern}, {live} lanes");
            assert!((0..LANES).map(|job| elements(&arguments, job)).eq(expected), "{case}");
            let is_at_rest =
                |(j, row): (usize, &Row)| row.get().iter().all(|x| x.abs() <= bound(j));
            assert!(arguments.iter().flatten().enumerate().all(is_at_rest), "{case}");
        }
    }
}
