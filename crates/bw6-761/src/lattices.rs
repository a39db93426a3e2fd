//! Printed by `tools/regenerate bw6-761`, from `tools/lattices.gp`.

use pairing_core::internal::{BasisVector, Int, Lattice, Lattices};

pub(crate) const LATTICES: Lattices = Lattices { g1: G1, g2: G2, gt: GT };

const G1: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int([0xd3a7bfffffffffff, 0x2e16ba885fffffff, 0xbf9b117dd04a400, 0x0, 0x0, 0x0, 0x0, 0x0])), (1, Int([0x58b0800000000001, 0x2e16ba8860000000, 0xbf9b117dd04a400, 0x0, 0x0, 0x0, 0x0, 0x0]).negated())], multiplier: &[0x8f8b1cce151c05b8, 0x2289a5d86c78aa7a, 0x85f6e7602b7a9d8c, 0x4061751dd380c860, 0xe], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int([0x58b0800000000001, 0x2e16ba8860000000, 0xbf9b117dd04a400, 0x0, 0x0, 0x0, 0x0, 0x0])), (1, Int([0x2c58400000000000, 0x5c2d7510c0000000, 0x17f3622fba094800, 0x0, 0x0, 0x0, 0x0, 0x0]))], multiplier: &[0xf8f71da1792d92e6, 0xa5ba6bfab7176f0a, 0x42fb73b015bd4eed, 0x2030ba8ee9c06430, 0x7], offset: 9223372036854775808 },
    ],
    fraction_limbs: 7,
    part_bits: 189,
    halves: [&[0x4284600000000000, 0xf47a515de8000000, 0x3bfcd88bee8251ff, 0xe955823466c86e39, 0xc1612e3d7e16cdc4, 0x1ae3a4617c510ea], &[0x0, 0xe8f4a2bbd0000000, 0xac832774117dadff, 0x5c44153ae64de471, 0x5e43ab5d47c62927, 0xd71d230be28875]],
};

const G2: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int([0x2c58400000000000, 0x5c2d7510c0000000, 0x17f3622fba094800, 0x0, 0x0, 0x0, 0x0, 0x0])), (1, Int([0x58b0800000000001, 0x2e16ba8860000000, 0xbf9b117dd04a400, 0x0, 0x0, 0x0, 0x0, 0x0]).negated())], multiplier: &[0x9693ff2c9bee72d1, 0x7ccf39ddb5613b6f, 0x42fb73b015bd4e9e, 0x2030ba8ee9c06430, 0x7], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int([0x58b0800000000001, 0x2e16ba8860000000, 0xbf9b117dd04a400, 0x0, 0x0, 0x0, 0x0, 0x0])), (1, Int([0xd3a7bfffffffffff, 0x2e16ba885fffffff, 0xbf9b117dd04a400, 0x0, 0x0, 0x0, 0x0, 0x0]))], multiplier: &[0xf8f71da1792d92e6, 0xa5ba6bfab7176f0a, 0x42fb73b015bd4eed, 0x2030ba8ee9c06430, 0x7], offset: 9223372036854775808 },
    ],
    fraction_limbs: 7,
    part_bits: 189,
    halves: [&[0xffffffffffffffff, 0xe8f4a2bbcfffffff, 0xac832774117dadff, 0x5c44153ae64de471, 0x5e43ab5d47c62927, 0xd71d230be28875], &[0x4284600000000000, 0xf47a515de8000000, 0x3bfcd88bee8251ff, 0xe955823466c86e39, 0xc1612e3d7e16cdc4, 0x1ae3a4617c510ea]],
};

const GT: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int::new(9586122913090633730)), (1, Int([0xffffffffffffffff, 0x8a442f991fffffff, 0x23ed1347970dec00, 0x0, 0x0, 0x0, 0x0, 0x0]))], multiplier: &[0xd82b68cfda188835, 0x42c15b4661300881, 0x42fb73b015bd4ed3, 0x2030ba8ee9c06430, 0x7], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int([0xffffffffffffffff, 0x8a442f991fffffff, 0x23ed1347970dec00, 0x0, 0x0, 0x0, 0x0, 0x0])), (1, Int([0x8508c00000000001, 0x8a442f9920000000, 0x23ed1347970dec00, 0x0, 0x0, 0x0, 0x0, 0x0]).negated())], multiplier: &[0xb75fb3fe3b037d83, 0xdfc84a920b48a1f8, 0x42fb73b015bd4eb8, 0x2030ba8ee9c06430, 0x7], offset: 9223372036854775808 },
    ],
    fraction_limbs: 7,
    part_bits: 190,
    halves: [&[0xffffffffffffffff, 0xe8f4a2bbcfffffff, 0xac832774117dadff, 0x5c44153ae64de471, 0x5e43ab5d47c62927, 0xd71d230be28875], &[0x4284600000000000, 0xf47a515de8000000, 0x3bfcd88bee8251ff, 0xe955823466c86e39, 0xc1612e3d7e16cdc4, 0x1ae3a4617c510ea]],
};
