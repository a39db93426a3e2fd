//! Printed by `tools/regenerate fm16-765`, from `tools/lattices.gp`.

use pairing_core::internal::{BasisVector, Int, Lattice, Lattices};

pub(crate) const LATTICES: Lattices = Lattices { g1: G1, g2: G2, gt: G2 };

const G1: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int([0x0, 0x1000000000000000, 0xc4f008e12bc48fe0, 0x0, 0x0, 0x0, 0x0, 0x0])), (1, Int::new(-1))], multiplier: &[0x442479c0f4639787, 0xa52666f73373577e, 0x4cbe97b5d9d56be2, 0x4cc6807904254e4e, 0x1], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(1)), (1, Int([0x0, 0x1000000000000000, 0xc4f008e12bc48fe0, 0x0, 0x0, 0x0, 0x0, 0x0]))], multiplier: &[0xb0937724de6c6a2a, 0x1], offset: 9223372036854775808 },
    ],
    fraction_limbs: 7,
    part_bits: 191,
    halves: [&[0x0, 0xf800000000000000, 0x9d87fb8f6a1db80f, 0x7fffffffffffff, 0x8e4e440f02aa4afe, 0x4bc03754b8c2f2d3], &[0x1, 0xf800000000000000, 0x9d87fb8f6a1db80f, 0xffffffffffffff, 0x1c9c881e055495fc, 0x97806ea97185e5a7]],
};

const G2: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int::new(263610060242944)), (1, Int::new(-1))], multiplier: &[0x108c60e00811661f, 0x6070fbc29c8ec181, 0xd39d52b1142f795c, 0x85712c57ffd104a2, 0xfdcee301652b4d0e, 0x63eaf84d6e16319a, 0x11159], offset: 9223372036854775808 },
        BasisVector { entries: &[(1, Int::new(263610060242944)), (2, Int::new(-1))], multiplier: &[0xef991cd6d62e121b, 0x86049c158948753d, 0xc6ff51393e39585c, 0xb2760a140de65df4, 0xc5f55e58a2c396be, 0x123dfc651], offset: 9223372036854775808 },
        BasisVector { entries: &[(2, Int::new(263610060242944)), (3, Int::new(-1))], multiplier: &[0xbf5aaaf5301061c5, 0xdeea2c104b18b1c0, 0x8cb4381c098135ea, 0x72287b86a4f3da9c, 0x137a78d3495de], offset: 9223372036854775808 },
        BasisVector { entries: &[(3, Int::new(263610060242944)), (4, Int::new(-1))], multiplier: &[0x442479c0f4639787, 0xa52666f73373577e, 0x4cbe97b5d9d56be2, 0x4cc6807904254e4e, 0x1], offset: 9223372036854775808 },
        BasisVector { entries: &[(4, Int::new(263610060242944)), (5, Int::new(-1))], multiplier: &[0x1f2ba95db5963206, 0xae7bdf87dbd2d98c, 0xe1e5eb6367f5f59a, 0x16353], offset: 9223372036854775808 },
        BasisVector { entries: &[(5, Int::new(263610060242944)), (6, Int::new(-1))], multiplier: &[0x84a045f36a0dca3b, 0x4ca0f97b90cdf925, 0x17b6886bf], offset: 9223372036854775808 },
        BasisVector { entries: &[(6, Int::new(263610060242944)), (7, Int::new(-1))], multiplier: &[0x77a3752c4e8bbc0a, 0x1951ef31e82e0], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(1)), (7, Int::new(263610060242944))], multiplier: &[0xb0937724de6c6a2a, 0x1], offset: 9223372036854775808 },
    ],
    fraction_limbs: 7,
    part_bits: 47,
    halves: [&[0xdfff881fc0000000, 0x991b9a177fbb801f, 0xa5b7cc19661d4eeb, 0xaf6c376a3440af6e, 0x1fe8d20115b06820, 0x4bc03754b8c2a1f1], &[0xdfff881fc0000001, 0x991b9a177fbb801f, 0xa5b7cc19661d4eeb, 0xafec376a3440af6e, 0xae371610185ab31e, 0x97806ea9718594c4]],
};
