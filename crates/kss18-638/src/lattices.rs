//! Printed by `tools/regenerate kss18-638`, from `tools/lattices.gp`.

use pairing_core::internal::{BasisVector, Int, Lattice, Lattices};

pub(crate) const LATTICES: Lattices = Lattices { g1: G1, g2: G2, gt: G2 };

const G1: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int([0xaba96c0000000001, 0x11bf1452d81c0776, 0xe4c5d42f3112157a, 0x17bf15946634, 0x0, 0x0, 0x0, 0x0])), (1, Int([0xee16640000000000, 0xbd90cb2cc80179a7, 0x77d4846e45f37a64, 0x13ff3a97ea4, 0x0, 0x0, 0x0, 0x0]))], multiplier: &[0x9ba565551fc9f68d, 0x8e041a46b1bcb883, 0xd25a7a47e798a5f6, 0x7619bfa36f2ee580, 0xb0c8857169a3e6e7, 0xabfc7], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int([0xee16640000000000, 0xbd90cb2cc80179a7, 0x77d4846e45f37a64, 0x13ff3a97ea4, 0x0, 0x0, 0x0, 0x0])), (1, Int([0xbd93080000000001, 0x542e4926101a8dce, 0x6cf14fc0eb1e9b15, 0x167f21eae790, 0x0, 0x0, 0x0, 0x0]).negated())], multiplier: &[0x26a80f4340fad690, 0x24558fa7cc700f67, 0xd2cc233ce23325aa, 0xf856c38914662931, 0x6d607930f7a58cd3, 0x98e0], offset: 9223372036854775808 },
    ],
    fraction_limbs: 9,
    part_bits: 236,
    halves: [&[0xb49e3bfffffffff7, 0x858342604a564aa2, 0x77769897294572cb, 0xbdc42175e93c7fe5, 0xc4930bd36ad59c0d, 0x2e574d47d360eb90, 0x84d460a80d1cfa05, 0x10be356], &[0x693c75fffffffff8, 0x986a14091a99545, 0x35cbe90e2f276414, 0x7b8919438e8556f9, 0x892617a6d5ab381b, 0x5cae9a8fa6c1d721, 0x9a8c1501a39f40a, 0x217c6ad]],
};

const G2: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int::new(1)), (2, Int::new(1435597095942163676512256)), (3, Int::new(2))], multiplier: &[0xe0092fc9fb9e3941, 0x22ac7d72cfba0a55, 0x966119e711992d51, 0xc2b61c48a331498e, 0x6b03c987bd2c669f, 0x4c703], offset: 9223372036854775808 },
        BasisVector { entries: &[(1, Int::new(1)), (3, Int::new(1435597095942163676512256)), (4, Int::new(2))], multiplier: &[0xed7ed217932ebf18, 0x8d82b5a07a632f05, 0x9ecc9e4c9f3f391c, 0x78ef83f84ba8e7ac, 0xf26a9f4b282daf9f, 0xe93a1f7679e3c8b7, 0x3bb60361162f013a, 0xd7944cad0a35], offset: 9223372036854775808 },
        BasisVector { entries: &[(2, Int::new(-1)), (4, Int::new(-1435597095942163676512256)), (5, Int::new(-2))], multiplier: &[0xb68c872557fedb11, 0x4f88ac6d9cf834a4, 0x30006d89cb6b9417, 0xb0c4532e5d15d6b1, 0xa0b94e0cb40db4a2, 0xcc60d5be57dfea85, 0x16b14dd66], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(2)), (3, Int::new(-3)), (5, Int::new(-1435597095942163676512256))], multiplier: &[0xddce1ac59215dea6, 0xb5abce69f1015716, 0x1dfcb0306affbc52, 0xd9b1d1ad65fecdf9, 0x22e25df4d63bc023, 0x2fc62], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(1435597095942163676512256)), (1, Int::new(2)), (3, Int::new(-1435597095942163676512256)), (4, Int::new(-3))], multiplier: &[0x2825f99db237fe4c, 0x1e8f921667d916e7, 0x17e129fd45928c0c, 0xf9ac8f5d83723489, 0xf26a9f4b282daf9f, 0xe93a1f7679e3c8b7, 0x3bb60361162f013a, 0xd7944cad0a35], offset: 9223372036854775808 },
        BasisVector { entries: &[(1, Int::new(-1435597095942163676512256)), (2, Int::new(-2)), (4, Int::new(1435597095942163676512256)), (5, Int::new(3))], multiplier: &[0xea194e9121e5c168, 0x398ea9a845de54d7, 0xc8021fbf669a725e, 0x9267cc58ba0c209, 0x7115f5130e148ef4, 0x3291409d83cfdfc8, 0x2209f4c1a], offset: 9223372036854775808 },
    ],
    fraction_limbs: 9,
    part_bits: 81,
    halves: [&[0xeec31de0cdb82009, 0x52df841a58dcb4b6, 0x4800ecda17a65521, 0x2f06b6cc2806e62b, 0x16ceb113a96c0c80, 0xe5c43621d8d100da, 0x84d460a80d1d4a35, 0x10be356], &[0x3a24e3e0cdb82009, 0xcedc253a11896a14, 0x89ab9c6311c463d8, 0x7141befe82be0f17, 0x523ba5403e967072, 0xb76ce8da05701549, 0x5030]],
};
