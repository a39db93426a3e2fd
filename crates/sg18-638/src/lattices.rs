//! Printed by `tools/regenerate sg18-638`, from `tools/lattices.gp`.

use pairing_core::internal::{BasisVector, Int, Lattice, Lattices};

pub(crate) const LATTICES: Lattices = Lattices { g1: G1, g2: G2, gt: G2 };

const G1: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int([0x3000000000000, 0x9000000482400000, 0x6090480c00024240, 0x0, 0x0, 0x0, 0x0, 0x0])), (1, Int([0x2ffffffffffff, 0x9000000482400000, 0x6090480c00024240, 0x0, 0x0, 0x0, 0x0, 0x0]).negated())], multiplier: &[0xcb1c09eeb119c0ff, 0x6047e59667b2876d, 0xbfb7f7277120d183, 0xc4746f8fe259bf65, 0x1], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int([0x2ffffffffffff, 0x9000000482400000, 0x6090480c00024240, 0x0, 0x0, 0x0, 0x0, 0x0])), (1, Int([0x5ffffffffffff, 0x2000000904800000, 0xc120901800048481, 0x0, 0x0, 0x0, 0x0, 0x0]))], multiplier: &[0xb9adc15fd3aed2dc, 0xb023f2cb33d943b5, 0xdfdbfb93b89068c1, 0xe23a37c7f12cdfb2], offset: 9223372036854775808 },
    ],
    fraction_limbs: 7,
    part_bits: 192,
    halves: [&[0x47fffffffffff, 0xd8000006c3600000, 0x90d86c1200036360], &[0x0, 0xd80000000, 0xd2aca80000289440, 0xcaa1f2b954380032, 0x572acaa101630254, 0x36a2cb0732acaf32]],
};

const G2: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int::new(9241386435364323328)), (2, Int::new(-1)), (3, Int::new(9241386435364323328))], multiplier: &[0x6fcd835a65a82912, 0xeebdd4be867d516, 0xd40fffccfca11c0d, 0xf27d10e7de8c2a47, 0xad53d62f82f2816c, 0x54aaffd56a9d5d50, 0x1], offset: 9223372036854775808 },
        BasisVector { entries: &[(1, Int::new(9241386435364323328)), (3, Int::new(-1)), (4, Int::new(9241386435364323328))], multiplier: &[0xcb1c09eeb119c0ff, 0x6047e59667b2876d, 0xbfb7f7277120d183, 0xc4746f8fe259bf65, 0x1], offset: 9223372036854775808 },
        BasisVector { entries: &[(2, Int::new(9241386435364323328)), (4, Int::new(-1)), (5, Int::new(9241386435364323328))], multiplier: &[0x12d31db3993c7d9e, 0x901de75f31cbd547, 0xc3530d82071d8f1, 0xbd49b1e0e2bba905, 0x5400ff55bfbad7e2, 0x1], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(9241386435364323328)), (3, Int::new(-18482772870728646656)), (5, Int::new(1))], multiplier: &[0x2085da249b5cbb2, 0xd62f5a50a46cc7e8, 0x83eacc81c566ef5, 0x793e8873ef461523, 0x56a9eb17c17940b6, 0xaa557feab54eaea8], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(-1)), (1, Int::new(9241386435364323328)), (3, Int::new(1)), (4, Int::new(-18482772870728646656))], multiplier: &[0xb9adc15fd3aed2dc, 0xb023f2cb33d943b5, 0xdfdbfb93b89068c1, 0xe23a37c7f12cdfb2], offset: 9223372036854775808 },
        BasisVector { entries: &[(1, Int::new(-1)), (2, Int::new(9241386435364323328)), (4, Int::new(1)), (5, Int::new(-18482772870728646656))], multiplier: &[0xc30f85a8dd105a5d, 0x63a7b3a5e12900dc, 0xc3530d82071d8f0, 0xbd49b1e0e2bba905, 0x5400ff55bfbad7e2, 0x1], offset: 9223372036854775808 },
    ],
    fraction_limbs: 7,
    part_bits: 64,
    halves: [&[0x4052800000018001, 0xa704f286b5d27ff3, 0xe1d629ed3c01ee3b, 0x65765d75a18c8c22, 0x414686bae0fe6432, 0x6d45960e65595e64], &[0x4057000000018001, 0x7f04f27ff9327ff3, 0xa001edff3bdcbd5c, 0x9ad46abc4d548bf0, 0xea1bbc19df9b61dd, 0x36a2cb0732acaf31]],
};
