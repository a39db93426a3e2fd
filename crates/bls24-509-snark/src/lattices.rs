//! Printed by `tools/regenerate bls24-509-snark`, from `tools/lattices.gp`.

use pairing_core::internal::{BasisVector, Int, Lattice, Lattices};

pub(crate) const LATTICES: Lattices = Lattices { g1: G1, g2: G2, gt: G2 };

const G1: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int([0x20478000000000, 0xbd5e0186bb7d1800, 0xe21179ba4446182a, 0x1090, 0x0, 0x0, 0x0, 0x0])), (1, Int::new(-1))], multiplier: &[0xcf92ae20a51606f3, 0x83a3bf9c7fd3b3b5, 0x60857447c6595bc4, 0xb153e4cc32cb6a6b, 0xf74110e2e90cf], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(1)), (1, Int([0x20478000000001, 0xbd5e0186bb7d1800, 0xe21179ba4446182a, 0x1090, 0x0, 0x0, 0x0, 0x0]))], multiplier: &[0xe8b5c6d785e9c28, 0xeece9f1f72], offset: 9223372036854775808 },
    ],
    fraction_limbs: 8,
    part_bits: 204,
    halves: [&[0x0, 0x70340208f9fc2000, 0x4e522abc2b649100, 0x643781f92d735bab, 0x807142ab4f7af271, 0xa5418b19eb857be6, 0x893720], &[0x1023c000000001, 0x3f1704d551b6cc00, 0xdad125578ec2e16, 0xc86f03f25ae6bf9f, 0xe285569ef5e4e2, 0x4a831633d70af7cd, 0x1126e41]],
};

const G2: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int::new(2271453584031745)), (1, Int::new(-1))], multiplier: &[0x12a54ed134ca47e1, 0xb6c326196ff65eac, 0x82048a83eeeb799b, 0x119c37679ab49255, 0x2a583a37c64ce6e, 0x1ec487e49453128a, 0x1e602135c7de478c, 0x1fb9], offset: 9223372036854775808 },
        BasisVector { entries: &[(1, Int::new(2271453584031745)), (2, Int::new(-1))], multiplier: &[0x43b88fc23083d351, 0xcdc8fcda6edb2b6a, 0x793d8e5d9f704244, 0xbb7a5d23fb76cd51, 0x3dc9fbb968040f88, 0x3295b2043c144046, 0x3ee5b38], offset: 9223372036854775808 },
        BasisVector { entries: &[(2, Int::new(2271453584031745)), (3, Int::new(-1))], multiplier: &[0x65ef3727dcc43552, 0xb19c0202a1a25cbe, 0xbbf1ea16cab74628, 0xf8bd28552688202f, 0x6e97f31f029e936, 0x7cb4c32252], offset: 9223372036854775808 },
        BasisVector { entries: &[(3, Int::new(2271453584031745)), (4, Int::new(-1))], multiplier: &[0xc10751b32cb76aca, 0x83a3beadb1349443, 0x60857447c6595bc4, 0xb153e4cc32cb6a6b, 0xf74110e2e90cf], offset: 9223372036854775808 },
        BasisVector { entries: &[(4, Int::new(2271453584031745)), (5, Int::new(-1))], multiplier: &[0x94e929b00acbe7bb, 0x88aee68d6a8a3295, 0x1dc4b5855b94e7a2, 0xea3ac6726a73ddff, 0x1], offset: 9223372036854775808 },
        BasisVector { entries: &[(5, Int::new(2271453584031745)), (6, Int::new(-1))], multiplier: &[0x9c23d7dcfcd07d40, 0x1bf743c7aaefbdea, 0x9cac3c77597bff15, 0x3cbf], offset: 9223372036854775808 },
        BasisVector { entries: &[(6, Int::new(2271453584031745)), (7, Int::new(-1))], multiplier: &[0x8af8bbf61ceedc70, 0x57e28c0dad1f072e, 0x78721a6], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(1)), (4, Int::new(-1)), (7, Int::new(2271453584031745))], multiplier: &[0xe8b5c6d785e9c28, 0xeece9f1f72], offset: 9223372036854775808 },
    ],
    fraction_limbs: 8,
    part_bits: 51,
    halves: [&[0xffaf4d3ffffffffd, 0xa4cf7e794482e7ff, 0x20cc7ed3c175e6b5, 0x651f7fae842c63d8, 0x582059bf5581358c, 0x4a831622d624e536, 0x1126e41], &[0xff9f297ffffffffd, 0xd5ec7bacecc83bff, 0x6171973a73ee499f, 0xe7fdb556b8ffe4, 0xd7af17140606431b, 0xa5418b08ea9f694f, 0x893720]],
};
