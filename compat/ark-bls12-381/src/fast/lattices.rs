//! Printed by `tools/regenerate bls12-381`, from `tools/lattices.gp`.

use pairing_core::internal::{BasisVector, Int, Lattice, Lattices};

pub(crate) const LATTICES: Lattices = Lattices { g1: G1, g2: G2, gt: G2 };

const G1: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int([0xffffffff, 0xac45a4010001a402, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0])), (1, Int::new(-1))], multiplier: &[0x389f49a7268bf7a3, 0x63f6e522f6cfee30, 0x7c6becf1e01faadd, 0x1], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(1)), (1, Int([0x100000000, 0xac45a4010001a402, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0]))], multiplier: &[0x355094edfede377c, 0x2], offset: 9223372036854775808 },
    ],
    fraction_limbs: 5,
    part_bits: 127,
    halves: [&[0xfffffffe80000001, 0xfd9ad2027ffd89fd, 0x3339d80809a1d804, 0x73eda753299d7d48], &[0x7fffffff00000001, 0x53bc0000fffe5bfe, 0x199cec0404d0ec02, 0x39f6d3a994cebea4]],
};

const G2: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int::new(15132376222941642752)), (1, Int::new(1))], multiplier: &[0xf77cf78a2942e441, 0x92078a5e8573b29c, 0x33cfcc0d3e76ec28, 0x381204ca56cd56b5, 0x1], offset: 9223372036854775808 },
        BasisVector { entries: &[(1, Int::new(-15132376222941642752)), (2, Int::new(-1))], multiplier: &[0x34eb4b927adc027, 0x63f6e522f6cfee2e, 0x7c6becf1e01faadd, 0x1], offset: 9223372036854775808 },
        BasisVector { entries: &[(2, Int::new(15132376222941642752)), (3, Int::new(1))], multiplier: &[0xb2ef66a238a975bf, 0xcfbe4f7bd0027db2, 0x1], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(1)), (2, Int::new(-1)), (3, Int::new(-15132376222941642752))], multiplier: &[0x355094edfede377c, 0x2], offset: 9223372036854775808 },
    ],
    fraction_limbs: 5,
    part_bits: 63,
    halves: [&[0xe900ffff00008000, 0xc9bd80023affdbfe, 0x6045d26b3fd26e6a, 0x39f6d3a994cebea4], &[0x6900ffff80008000, 0x1fdeae00bb00adff, 0x46a8e6673b018268]],
};
