//! Printed by `tools/regenerate bls24-505-snark`, from `tools/lattices.gp`.

use pairing_core::internal::{BasisVector, Int, Lattice, Lattices};

pub(crate) const LATTICES: Lattices = Lattices { g1: G1, g2: G2, gt: G2 };

const G1: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int([0xffe8402000000000, 0x4e3008d383c6017f, 0xbc56f6e14d3ad578, 0x4da, 0x0, 0x0, 0x0, 0x0])), (1, Int::new(-1))], multiplier: &[0x6049aad9d184063, 0xc4dc48c06c154ac9, 0xa0c4ae3707934719, 0x626e01393afa6ed1, 0x34bc3a820cafe8], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(1)), (1, Int([0xffe8402000000001, 0x4e3008d383c6017f, 0xbc56f6e14d3ad578, 0x4da, 0x0, 0x0, 0x0, 0x0]))], multiplier: &[0x4895e5d7a5850f5e, 0xadd022ad189], offset: 9223372036854775808 },
    ],
    fraction_limbs: 8,
    part_bits: 202,
    halves: [&[0x0, 0xd520311a05080200, 0xf9ac9ec9d62c0d1, 0x6c892411987e2309, 0x5a5dcfa260f0d601, 0x331ad238ae1b38e, 0xbc864], &[0xfff4201000000001, 0xd158669dcbf304bf, 0x7d610f49e162ec5f, 0xd912482330fc487f, 0xb4bb9f44c1e1ac02, 0x6635a4715c3671c, 0x1790c8]],
};

const G2: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int::new(1671223314481151)), (1, Int::new(1))], multiplier: &[0xe1340363fa34c923, 0xcd6e83eaccac5402, 0x1064479c3cdffe8, 0x8842bfcd2e60d6c9, 0x538fb16010bc44f5, 0xbf435d3a90acd85d, 0xde791631ff70d12d, 0x2b1d], offset: 9223372036854775808 },
        BasisVector { entries: &[(1, Int::new(-1671223314481151)), (2, Int::new(-1))], multiplier: &[0xe43e2d3705ce4ecd, 0x70f151573dd8f4bd, 0xa6456573879d7495, 0xbaea74e1a9d1f2d1, 0x379252122debf44b, 0xd63a0ee87a0c87ba, 0x7430c38], offset: 9223372036854775808 },
        BasisVector { entries: &[(2, Int::new(1671223314481151)), (3, Int::new(1))], multiplier: &[0x79048c84a83d9412, 0x1bba6cdffc564e0a, 0x98ca19d681010eab, 0xb7bb32c98946dc70, 0x43d98cef91c7147c, 0x1391bf58257], offset: 9223372036854775808 },
        BasisVector { entries: &[(3, Int::new(-1671223314481151)), (4, Int::new(-1))], multiplier: &[0xbd6eb4d5f7933104, 0xc4dc3de369ea793f, 0xa0c4ae3707934719, 0x626e01393afa6ed1, 0x34bc3a820cafe8], offset: 9223372036854775808 },
        BasisVector { entries: &[(4, Int::new(1671223314481151)), (5, Int::new(1))], multiplier: &[0xcbffab4485c50d80, 0x512987d73cd43554, 0xfea418ed05ae7358, 0xe1c4faa523e41b81, 0x8], offset: 9223372036854775808 },
        BasisVector { entries: &[(5, Int::new(-1671223314481151)), (6, Int::new(-1))], multiplier: &[0xaf8d35aa1e44f4d5, 0xe719d1e1b5643113, 0x61666e550faf229c, 0x17ef5], offset: 9223372036854775808 },
        BasisVector { entries: &[(6, Int::new(1671223314481151)), (7, Int::new(1))], multiplier: &[0x96843c86250370df, 0x2ac887d2bdd6667f, 0x407fe5f6], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(1)), (4, Int::new(-1)), (7, Int::new(-1671223314481151))], multiplier: &[0x4895e5d7a5850f5e, 0xadd022ad189], offset: 9223372036854775808 },
    ],
    fraction_limbs: 8,
    part_bits: 50,
    halves: [&[0x531f8ffffffffc, 0x53dbb624ee63f900, 0x6075ff5b4e9c0023, 0xf7261491c3ccb915, 0x2c458ba15bb8cb79, 0x1fc08bd37], &[0x473f9ffffffffd, 0x5013eba8b54efbc0, 0xce3c44b8929c2bb1, 0x63af38a35c4ade8b, 0x86a35b43bca9a17b, 0x331ad2586ea70c5, 0xbc864]],
};
