//! Printed by `tools/regenerate afg16-766`, from `tools/lattices.gp`.

use pairing_core::internal::{BasisVector, Int, Lattice, Lattices};

pub(crate) const LATTICES: Lattices = Lattices { g1: G1, g2: G2, gt: G2 };

const G1: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int([0x7a7fffee00000100, 0x8001d72ffe860000, 0xffffb80007a7ffa1, 0x0, 0x0, 0x0, 0x0, 0x0])), (1, Int::new(-1))], multiplier: &[0x8c05f87093219354, 0x66bafe6f3ca64d7b, 0x36e1161d0da359, 0x48000c9801c2, 0x1], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(1)), (1, Int([0x7a7fffee00000100, 0x8001d72ffe860000, 0xffffb80007a7ffa1, 0x0, 0x0, 0x0, 0x0, 0x0]))], multiplier: &[0x90002d700a99, 0x1], offset: 9223372036854775808 },
    ],
    fraction_limbs: 7,
    part_bits: 191,
    halves: [&[0x42bfee0900007f80, 0x79b9645de9bd011c, 0xca23371b559f4f, 0x7146a03440d8c69a, 0x4039ba4ca67c9ff3, 0x7fffb80011c7fd7a], &[0xc2bfdc090000ff81, 0xb373b453d2bd0238, 0x8194226e3a7f3e6f, 0xe28d406881b18d34, 0x807374994cf93fe6, 0xffff7000238ffaf4]],
};

const G2: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int::new(1)), (3, Int::new(-281474674720772))], multiplier: &[0x90002d700a99, 0x1], offset: 9223372036854775808 },
        BasisVector { entries: &[(1, Int::new(-1)), (4, Int::new(281474674720772))], multiplier: &[0x72df1e5b0d382777, 0xdcdcdb27a17bc19, 0x5a0012e80314e86e, 0x10000], offset: 9223372036854775808 },
        BasisVector { entries: &[(2, Int::new(1)), (5, Int::new(-281474674720772))], multiplier: &[0x21045dbcb8bc29e2, 0x11fdb1c02d9489ec, 0x5be648f5a87446e4, 0xa5edcd730dd15730, 0x3c400597007c5c0, 0x100002400], offset: 9223372036854775808 },
        BasisVector { entries: &[(3, Int::new(1)), (6, Int::new(-281474674720772))], multiplier: &[0x769e14b6752dec1, 0x100007e002354], offset: 9223372036854775808 },
        BasisVector { entries: &[(4, Int::new(-1)), (7, Int::new(281474674720772))], multiplier: &[0x8c05f87093219354, 0x66bafe6f3ca64d7b, 0x36e1161d0da359, 0x48000c9801c2, 0x1], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(281474674720772)), (5, Int::new(1))], multiplier: &[0x68f71a6f18852bdc, 0x4eae765279bc91d5, 0x70a508d84a4d72a5, 0xd7eed99119c4d414, 0x8af01b6c01e76c61, 0x1200014000163801, 0x10000], offset: 9223372036854775808 },
        BasisVector { entries: &[(1, Int::new(281474674720772)), (6, Int::new(1))], multiplier: &[0xaf25094e4b92379b, 0x1a7c04eff0c682cb, 0x100006c00], offset: 9223372036854775808 },
        BasisVector { entries: &[(2, Int::new(-281474674720772)), (7, Int::new(-1))], multiplier: &[0xd913ee127a4a094d, 0x1623d4503b315d97, 0x1629f597296ca428, 0xe070176f724842, 0x100003600078c], offset: 9223372036854775808 },
    ],
    fraction_limbs: 7,
    part_bits: 47,
    halves: [&[0x8e36696f5f00a56a, 0xccb68bd0a27eab59, 0x5467de5e93f72de4, 0x8d56d768ce56828f, 0x139c7a524e7d610, 0x7fffb80011c87d7a], &[0xe367b6f5f00256a, 0x92fc3bdab97eaa3d, 0xd39ddf2774cd8ec4, 0x1c1037348d7dbbf4, 0xc1000d587e6b361d, 0x7fff]],
};
