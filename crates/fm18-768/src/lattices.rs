//! Printed by `tools/regenerate fm18-768`, from `tools/lattices.gp`.

use pairing_core::internal::{BasisVector, Int, Lattice, Lattices};

pub(crate) const LATTICES: Lattices = Lattices { g1: G1, g2: G2, gt: G2 };

const G1: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int([0xbf27fcf93fd00000, 0x30d803021b6cf933, 0xfffffff93fd0000c, 0x0, 0x0, 0x0, 0x0, 0x0])), (1, Int::new(1))], multiplier: &[0x63b01762837ed35c, 0x2228ed533a5e97d6, 0x61b0068cf23e459f, 0x6c0300021, 0x1], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(1)), (1, Int([0xbf27fcf93fcfffff, 0x30d803021b6cf933, 0xfffffff93fd0000c, 0x0, 0x0, 0x0, 0x0, 0x0]).negated())], multiplier: &[0xd80600070, 0x1], offset: 9223372036854775808 },
    ],
    fraction_limbs: 7,
    part_bits: 191,
    halves: [&[0x5944048000000000, 0xb3e609568402bcd7, 0x8f2650fa329473e7, 0x446c463973da045b, 0xfa1c072fcf71bcaf, 0x7ffffff93fd00022], &[0xdf93fe7c9fe80000, 0x186c01810db67c99, 0x7ffffffc9fe80006]],
};

const G2: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int::new(1)), (2, Int::new(-18446744064044826623))], multiplier: &[0xd80600070, 0x1], offset: 9223372036854775808 },
        BasisVector { entries: &[(1, Int::new(-1)), (3, Int::new(18446744064044826623))], multiplier: &[0xe52a0a7834b435f4, 0xc2da9d4c31a5e39c, 0xd3aa3960530c19a6, 0xe4b121ce963fde0b, 0x1048010fe51306e9, 0x240100006, 0x1], offset: 9223372036854775808 },
        BasisVector { entries: &[(2, Int::new(1)), (4, Int::new(-18446744064044826623))], multiplier: &[0xf43810d24f19f567, 0xb40500050, 0x1], offset: 9223372036854775808 },
        BasisVector { entries: &[(3, Int::new(1)), (5, Int::new(-18446744064044826623))], multiplier: &[0x63b01762837ed35c, 0x2228ed533a5e97d6, 0x61b0068cf23e459f, 0x6c0300021, 0x1], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(18446744064044826623)), (3, Int::new(-18446744064044826623)), (4, Int::new(1))], multiplier: &[0x5cb9810d1c199d4d, 0x65aaa85d15e26f59, 0xd3aa3969534c19dd, 0xe4b121ce963fde0c, 0x1048010fe51306e9, 0x240100006, 0x1], offset: 9223372036854775808 },
        BasisVector { entries: &[(1, Int::new(18446744064044826623)), (4, Int::new(-18446744064044826623)), (5, Int::new(1))], multiplier: &[0x85c70d73087bea37, 0x28feae836b6dcbe6, 0x369da63be15219ad, 0x30d8033b142c1bc0, 0x480200011, 0x1], offset: 9223372036854775808 },
    ],
    fraction_limbs: 7,
    part_bits: 64,
    halves: [&[0xf024008360180000, 0x9e78b6d3d081f5e0, 0xb716c30ecc4b477b, 0xd16804d487a0de53, 0x7ffffffa5fd80017], &[0x69d40686c0300001, 0x39f2bea946ce361e, 0xc63d140c5ef7bb5d, 0x15d44b0dfb7ae2ae, 0x7a1c072a2f49bcc7, 0x7ffffff93fd00023]],
};
