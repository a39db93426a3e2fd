//! Printed by `tools/regenerate bls12-446`, from `tools/lattices.gp`.

use pairing_core::internal::{BasisVector, Int, Lattice, Lattices};

pub(crate) const LATTICES: Lattices = Lattices { g1: G1, g2: G2, gt: G2 };

const G1: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int([0x408000400040000, 0x7208101018021411, 0x240618, 0x0, 0x0, 0x0, 0x0, 0x0])), (1, Int::new(-1))], multiplier: &[0x2d38abc9777e0700, 0x97ce5c19d9fade2b, 0xc46c24743a8c394b, 0x71b3dbed0f4], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(1)), (1, Int([0x408000400040001, 0x7208101018021411, 0x240618, 0x0, 0x0, 0x0, 0x0, 0x0]))], multiplier: &[0x8491f42ed44bced4, 0x328046], offset: 9223372036854775808 },
    ],
    fraction_limbs: 6,
    part_bits: 149,
    halves: [&[0x10000800000000, 0x4d8d06c60641028, 0x68264c66624e2552, 0x3ccad9a4cac187d2, 0x288db829cf9], &[0x8224001200020001, 0x42b5a8e0ccc92a58, 0xd04c98ccc4ae4db0, 0x7995b34995830fa4, 0x511b70539f2]],
};

const G2: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int::new(28343567510342708887553)), (1, Int::new(1))], multiplier: &[0x2fbab1868ab3e5ce, 0xcd86fb55282cc3da, 0x2bc25ea5f055ebab, 0x26a3382bc08c3ea5, 0x2aa70e6aad99b2], offset: 9223372036854775808 },
        BasisVector { entries: &[(1, Int::new(-28343567510342708887553)), (2, Int::new(-1))], multiplier: &[0xa8a6b79aa332382b, 0x97ce5c19d9c85de4, 0xc46c24743a8c394b, 0x71b3dbed0f4], offset: 9223372036854775808 },
        BasisVector { entries: &[(2, Int::new(28343567510342708887553)), (3, Int::new(1))], multiplier: &[0xdbec9c7481894a2e, 0x3c2549a660225340, 0x12f1b4d09], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(1)), (2, Int::new(-1)), (3, Int::new(-28343567510342708887553))], multiplier: &[0x8491f42ed44bced4, 0x328046], offset: 9223372036854775808 },
    ],
    fraction_limbs: 6,
    part_bits: 74,
    halves: [&[0x8208000400020000, 0xa2383413241a0e10, 0x59552090428d5c30, 0x6c1b6f2a], &[0x41c000e00040001, 0xe0150c87907f2841, 0xc17b6cf6a4ed848e, 0x3ccad9a536dcf6fc, 0x288db829cf9]],
};
