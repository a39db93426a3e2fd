//! Printed by `tools/regenerate bn254`, from `tools/lattices.gp`.

use pairing_core::internal::{BasisVector, Int, Lattice, Lattices};

pub(crate) const LATTICES: Lattices = Lattices { g1: G1, g2: G2, gt: G2 };

const G1: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int::new(147946756881789319010696353538189108491)), (1, Int::new(9931322734385697763))], multiplier: &[0xa5e38cfb5eaa26d9, 0x7a7bd9d4391eb18d, 0x4ccef014a773d2cf, 0x2], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(9931322734385697763)), (1, Int::new(-147946756881789319000765030803803410728))], multiplier: &[0x6eb9c714773a6ef2, 0xd91d232ec7e0b3d7, 0x2], offset: 9223372036854775808 },
    ],
    fraction_limbs: 5,
    part_bits: 126,
    halves: [&[0x7e5600609331b792, 0xfa35c7c432f29b3d, 0x5e6dd9e7e0acccb0, 0x30644e72e131a029], &[0xdc6505969b31b792, 0x661bd39ff615e2f4, 0x8245b70c9fec2082, 0x183227397098d014]],
};

const G2: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int::new(4965661367192848882)), (1, Int::new(4965661367192848881)), (2, Int::new(4965661367192848881)), (3, Int::new(-9931322734385697762))], multiplier: &[0xc6fa1fdf181eeb2e, 0xc88ce3c1c9b8a83e, 0xab6994f747caaeff, 0x3d00631561b2572a, 0x1], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(9931322734385697762)), (1, Int::new(4965661367192848882)), (2, Int::new(-4965661367192848881)), (3, Int::new(4965661367192848881))], multiplier: &[0x7d1fff2e5ce18e26, 0x46f4bda995d51bb1, 0x8e5da66fc7184ae, 0x9e80318ab0d92b93], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(4965661367192848881)), (1, Int::new(-9931322734385697762)), (2, Int::new(-9931322734385697763)), (3, Int::new(4965661367192848881))], multiplier: &[0x23038c29bb8bb4ff, 0xc170977dcef3cd3f, 0x55b4ca7ba3e5577d, 0x9e80318ab0d92b95], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(4965661367192848881)), (1, Int::new(-4965661367192848881)), (2, Int::new(4965661367192848881)), (3, Int::new(9931322734385697763))], multiplier: &[0x353ccca0e558c73b, 0x2dff291532e42728, 0x55b4ca7ba3e5577f, 0x9e80318ab0d92b95], offset: 9223372036854775808 },
    ],
    fraction_limbs: 5,
    part_bits: 64,
    halves: [&[0xfbc59d4d90d7aeb1, 0xf016352cca6a62f0, 0x8fecfa788269c386, 0x183227397098d015], &[0x59d4a28398d7aeb1, 0x5bfc41088d8daaa8, 0xb3c4d79d41a91758]],
};
