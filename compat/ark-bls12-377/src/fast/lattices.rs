//! Printed by `tools/regenerate bls12-377`, from `tools/lattices.gp`.

use pairing_core::internal::{BasisVector, Int, Lattice, Lattices};

pub(crate) const LATTICES: Lattices = Lattices { g1: G1, g2: G2, gt: G2 };

const G1: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int::new(91893752504881257701523279626832445440)), (1, Int::new(-1))], multiplier: &[0x3366fc876f25c6b5, 0x7f72ed32af90182c, 0xb3f7aa969fd37160, 0x3], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(1)), (1, Int::new(91893752504881257701523279626832445441))], multiplier: &[0xb65247b102cb27b9, 0xd], offset: 9223372036854775808 },
    ],
    fraction_limbs: 5,
    part_bits: 126,
    halves: [&[0x0, 0x8a442f9920000000, 0x305a268f2e1bd800, 0x955b2af4d1652ab], &[0x8508c00000000001, 0x37196b1888000000, 0x60b44d1e5c37b001, 0x12ab655e9a2ca556]],
};

const G2: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int::new(9586122913090633729)), (1, Int::new(-1))], multiplier: &[0x6aa368887d66a923, 0x2979759b442f60d0, 0xf63abaff9084ce15, 0xeca0125755aed064, 0x1], offset: 9223372036854775808 },
        BasisVector { entries: &[(1, Int::new(9586122913090633729)), (2, Int::new(-1))], multiplier: &[0x7d14b4d66c5a9efc, 0x7f72ed32af90181e, 0xb3f7aa969fd37160, 0x3], offset: 9223372036854775808 },
        BasisVector { entries: &[(2, Int::new(9586122913090633729)), (3, Int::new(-1))], multiplier: &[0x8ca92bff12f226ff, 0x2030ba8ee9c06422, 0x7], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(1)), (2, Int::new(-1)), (3, Int::new(9586122913090633729))], multiplier: &[0xb65247b102cb27b9, 0xd], offset: 9223372036854775808 },
    ],
    fraction_limbs: 5,
    part_bits: 63,
    halves: [&[0x7af73fffffffffff, 0xcf664765afffffff, 0x4ebdc37a90b0ba00, 0x12ab655e9a2ca556], &[0xf5ee7fffffffffff, 0x22910be647fffffe, 0x1e639ceb6294e200, 0x955b2af4d1652ab]],
};
