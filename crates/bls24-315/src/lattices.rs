//! Printed by `tools/regenerate bls24-315`, from `tools/lattices.gp`.

use pairing_core::internal::{BasisVector, Int, Lattice, Lattices};

pub(crate) const LATTICES: Lattices = Lattices { g1: G1, g2: G2, gt: G2 };

const G1: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int::new(107247507156927711247412808612996710400)), (1, Int::new(-1))], multiplier: &[0xf0bcdd81f127c0fa, 0xc15551530756b092, 0x2c41307681d0b1c6, 0x3], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(1)), (1, Int::new(107247507156927711247412808612996710401))], multiplier: &[0x112d9c096cde7b49, 0xa], offset: 9223372036854775808 },
    ],
    fraction_limbs: 5,
    part_bits: 126,
    halves: [&[0xfdc0480000000000, 0x3c0ab149d2581a2c, 0x92fe3f64e7c93d4c, 0xcb6f561254ed095], &[0xaa8aafe80600001, 0xa06cf1c0457a8bdf, 0x25fc7ec9cf927a98, 0x196deac24a9da12b]],
};

const G2: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int::new(3218079743)), (1, Int::new(1))], multiplier: &[0x193a611efd25a586, 0x626f2620b6170def, 0xb120a2a59590e7c1, 0x1eab55898b4743dd, 0x155aac007], offset: 9223372036854775808 },
        BasisVector { entries: &[(1, Int::new(-3218079743)), (2, Int::new(-1))], multiplier: &[0x8c8863bc76cc0ed2, 0x18ec8d6d5524e34b, 0xb9126e9adefbd5f6, 0xc80055769133dba1, 0x1], offset: 9223372036854775808 },
        BasisVector { entries: &[(2, Int::new(3218079743)), (3, Int::new(1))], multiplier: &[0x3d0ee50fa6088dde, 0x449a52d286aad5b5, 0x9ee2fdbd39eb0b38, 0x26098981c], offset: 9223372036854775808 },
        BasisVector { entries: &[(3, Int::new(-3218079743)), (4, Int::new(-1))], multiplier: &[0xdf8f4178844945b1, 0xc15551530756b088, 0x2c41307681d0b1c6, 0x3], offset: 9223372036854775808 },
        BasisVector { entries: &[(4, Int::new(3218079743)), (5, Int::new(1))], multiplier: &[0xedaee705949f8340, 0x850da89d2fcfebe5, 0x43c109a1f], offset: 9223372036854775808 },
        BasisVector { entries: &[(5, Int::new(-3218079743)), (6, Int::new(-1))], multiplier: &[0xd5666d0ef283bbb4, 0xa6d52d7cef14e2b0, 0x5], offset: 9223372036854775808 },
        BasisVector { entries: &[(6, Int::new(3218079743)), (7, Int::new(1))], multiplier: &[0xbeb4d6b67316754f, 0x78afefc6f], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(1)), (4, Int::new(-1)), (7, Int::new(-3218079743))], multiplier: &[0x112d9c096cde7b49, 0xa], offset: 9223372036854775808 },
    ],
    fraction_limbs: 5,
    part_bits: 31,
    halves: [&[0x37df040a7d5ffffc, 0xf574597c7013c475, 0xd51e5db43109ec56, 0x10f82fe2], &[0x44c76708fdbffffd, 0x59d699f2e3363627, 0x681c9d1918d329a3, 0xcb6f56136470078]],
};
