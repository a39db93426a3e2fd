//! Printed by `tools/regenerate sg18-704`, from `tools/lattices.gp`.

use pairing_core::internal::{BasisVector, Int, Lattice, Lattices};

pub(crate) const LATTICES: Lattices = Lattices { g1: G1, g2: G2, gt: G2 };

const G1: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int([0x0, 0xaffdc00000300000, 0xc01b0503f2800901, 0x50feb, 0x0, 0x0, 0x0, 0x0])), (1, Int([0x1, 0xaffdc00000300000, 0xc01b0503f2800901, 0x50feb, 0x0, 0x0, 0x0, 0x0]).negated())], multiplier: &[0xc2f9cd556012b76e, 0x981a7bde314d7782, 0x3127ac5ed555ebf7, 0x1b9c42887f8b11a9, 0x21b6c82b8b4b], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int([0x1, 0xaffdc00000300000, 0xc01b0503f2800901, 0x50feb, 0x0, 0x0, 0x0, 0x0])), (1, Int([0x1, 0x5ffb800000600000, 0x80360a07e5001203, 0xa1fd7, 0x0, 0x0, 0x0, 0x0]))], multiplier: &[0xd1db5874f194f81, 0xcc0d3def1a50f88c, 0x9893d62f6aaaf5fb, 0x8dce21443fc588d4, 0x10db6415c5a5], offset: 9223372036854775808 },
    ],
    fraction_limbs: 8,
    part_bits: 211,
    halves: [&[0x0, 0x87fca00000480000, 0xa028a285ebc00d82, 0xb5da081951ed9559, 0x13548c341dc62fcd, 0xdb850d1fa699e70e, 0x4ce098f002], &[0x0, 0x0, 0xd8000000000, 0xdaed040ca8f2febc, 0x9aa461a0ee317e6, 0x6dc2868fd34cf387, 0x26704c7801]],
};

const G2: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int::new(885425701139817431040)), (2, Int::new(1)), (3, Int::new(885425701139817431040))], multiplier: &[0x6f7b2aff2836d673, 0xf172d48b2a13baec, 0xd9a05b52e8b57187, 0x17417741541d1f19, 0x48f8aee03aa0ded5, 0x6f4b8f8299c1ecb6, 0x38e3da135b9511b], offset: 9223372036854775808 },
        BasisVector { entries: &[(1, Int::new(885425701139817431040)), (3, Int::new(1)), (4, Int::new(885425701139817431040))], multiplier: &[0xc2f9cd556012b76e, 0x981a7bde314d7782, 0x3127ac5ed555ebf7, 0x1b9c42887f8b11a9, 0x21b6c82b8b4b], offset: 9223372036854775808 },
        BasisVector { entries: &[(2, Int::new(-885425701139817431040)), (4, Int::new(-1)), (5, Int::new(-885425701139817431040))], multiplier: &[0x39530e1f18f8e082, 0xde41609380f6fc75, 0x2e99daae50ce9fe5, 0xffab157339361593, 0xaa8c70d9f683c9ab, 0x97b5ba7b41ff4], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(885425701139817431040)), (3, Int::new(-1770851402279634862080)), (5, Int::new(-1))], multiplier: &[0x8fae9a41e990617, 0x53ea668ce4bc54a0, 0xebba56ba9b715841, 0x8ba0bbcd9e000edd, 0x247c57701d506f6a, 0xb7a5c7c14ce0f65b, 0x1c71ed09adca88d], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(1)), (1, Int::new(885425701139817431040)), (3, Int::new(-1)), (4, Int::new(-1770851402279634862080))], multiplier: &[0xd1db5874f194f81, 0xcc0d3def1a50f88c, 0x9893d62f6aaaf5fb, 0x8dce21443fc588d4, 0x10db6415c5a5], offset: 9223372036854775808 },
        BasisVector { entries: &[(1, Int::new(-1)), (2, Int::new(-885425701139817431040)), (4, Int::new(1)), (5, Int::new(1770851402279634862080))], multiplier: &[0x8831fe585d464f5d, 0xd56e6a810e16fa0c, 0x2e99daaef0a496c7, 0xffab157339361593, 0xaa8c70d9f683c9ab, 0x97b5ba7b41ff4], offset: 9223372036854775808 },
    ],
    fraction_limbs: 8,
    part_bits: 71,
    halves: [&[0x5fffffe8000000, 0x87ef20000047ffb8, 0x3468719549c1bd82, 0x476735e08d9eb59d, 0x3e42b4ee31f50dec, 0xcd02a92e], &[0x5fffffe8000001, 0xfebc000008fffb8, 0xd491069b3581cb05, 0x225439ed36994c3a, 0x47ecfb0840d825d3, 0x6dc28690a04f9cb5, 0x26704c7801]],
};
