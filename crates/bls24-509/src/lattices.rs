//! Printed by `tools/regenerate bls24-509`, from `tools/lattices.gp`.

use pairing_core::internal::{BasisVector, Int, Lattice, Lattices};

pub(crate) const LATTICES: Lattices = Lattices { g1: G1, g2: G2, gt: G2 };

const G1: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int([0x865009f8417fe000, 0x5ce962fda007979c, 0x7fffc187fe8230, 0x1000, 0x0, 0x0, 0x0, 0x0])), (1, Int::new(-1))], multiplier: &[0xc65b73a0788f4832, 0x81f2131e37947569, 0x17140a3c44a75442, 0xfd7650aef91abb7a, 0xfffff80004277], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(1)), (1, Int([0x865009f8417fe001, 0x5ce962fda007979c, 0x7fffc187fe8230, 0x1000, 0x0, 0x0, 0x0, 0x0]))], multiplier: &[0x8eff6c5229aae997, 0xfffff00008], offset: 9223372036854775808 },
    ],
    fraction_limbs: 8,
    part_bits: 204,
    halves: [&[0xfb2217d002000000, 0x2fbd8a24871b99e2, 0x83bfbe37c9412acd, 0x64f0c9db9276a45c, 0xdadb79f5e8f0464a, 0xfffc387fc8e70cae, 0x800007], &[0x396c349c24bff001, 0x8defc5c7de3aff94, 0x7bf7c50568196b2, 0xc9e193b724ed50b9, 0xb5b6f3ebd1e08c94, 0xfff870ff91ce195d, 0x100000f]],
};

const G2: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int::new(2251800082118657)), (1, Int::new(1))], multiplier: &[0xa0a2890216a73867, 0xc24be9603aeb732, 0x2a9c852817c5a702, 0x9044a817e52c22d5, 0x423a8be4d281889f, 0x2179cfbc2c9ffd47, 0xffc000207bff7f10, 0x1fff], offset: 9223372036854775808 },
        BasisVector { entries: &[(1, Int::new(-2251800082118657)), (2, Int::new(-1))], multiplier: &[0x23c1eb94c86807f6, 0xe6e0090b2d3f0e57, 0x87aeafe3aedbbbaf, 0xe2d15a98e93d7536, 0x27cd9560610e3020, 0x82effcf860cbe, 0x3fffff0], offset: 9223372036854775808 },
        BasisVector { entries: &[(2, Int::new(2251800082118657)), (3, Int::new(1))], multiplier: &[0x30e9dead17d6ae0a, 0x7fe5229761e1a33e, 0xdd20acebc3161e78, 0x16533d3e1692509f, 0x8bcff3d9833bb06d, 0x7ffffd0001], offset: 9223372036854775808 },
        BasisVector { entries: &[(3, Int::new(-2251800082118657)), (4, Int::new(-1))], multiplier: &[0x375c074e4ee45e9b, 0x81f2121e37a47561, 0x17140a3c44a75442, 0xfd7650aef91abb7a, 0xfffff80004277], offset: 9223372036854775808 },
        BasisVector { entries: &[(4, Int::new(2251800082118657)), (5, Int::new(1))], multiplier: &[0xe38c631c0e6790a0, 0x95f6190c4053fb17, 0xdf2148d5c2cbfcc1, 0xffffec000a76bf85, 0x1], offset: 9223372036854775808 },
        BasisVector { entries: &[(5, Int::new(-2251800082118657)), (6, Int::new(-1))], multiplier: &[0x259167d631171cc5, 0xe892bd1dadb1cd0e, 0xfd000194cfea92a5, 0x3fff], offset: 9223372036854775808 },
        BasisVector { entries: &[(6, Int::new(2251800082118657)), (7, Int::new(1))], multiplier: &[0x2f03f41e63090c7, 0x3b78fc6b70ffad, 0x7ffff90], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(1)), (4, Int::new(-1)), (7, Int::new(-2251800082118657))], multiplier: &[0x8eff6c5229aae997, 0xfffff00008], offset: 9223372036854775808 },
    ],
    fraction_limbs: 8,
    part_bits: 51,
    halves: [&[0x294b9ea217ff000, 0x6416d64b353858fb, 0x4fe075f24534387b, 0xd75facbfc2cef6ed, 0x954bfad211359de0, 0x100000dfff], &[0x40ded6b6443fe001, 0xc24911ee8c57beac, 0xd3e0340ad274a460, 0x3c50769b5545a349, 0x702774c7fa25e42b, 0xfffc388fc8e7ecae, 0x800007]],
};
