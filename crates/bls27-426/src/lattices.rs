//! Printed by `tools/regenerate bls27-426`, from `tools/lattices.gp`.

use pairing_core::internal::{BasisVector, Int, Lattice, Lattices};

pub(crate) const LATTICES: Lattices = Lattices { g1: G1, g2: G2, gt: GT };

const G1: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int([0x87caad9c55a26404, 0xb85fe612d2638a47, 0x588f3868627856d8, 0x0, 0x0, 0x0, 0x0, 0x0])), (1, Int([0x87caad9c55a26403, 0xb85fe612d2638a47, 0x588f3868627856d8, 0x0, 0x0, 0x0, 0x0, 0x0]).negated())], multiplier: &[0x420d4a48fa4be374, 0x58bf4829bbfccb13, 0x25ca54bb52689643, 0xed5931da992b93a5, 0x1], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int([0x87caad9c55a26403, 0xb85fe612d2638a47, 0x588f3868627856d8, 0x0, 0x0, 0x0, 0x0, 0x0])), (1, Int([0xf955b38ab44c807, 0x70bfcc25a4c7148f, 0xb11e70d0c4f0adb1, 0x0, 0x0, 0x0, 0x0, 0x0]))], multiplier: &[0x3c7e65bb9f07c9a1, 0xac5fa414ddfe6588, 0x92e52a5da9344b21, 0xf6ac98ed4c95c9d2], offset: 9223372036854775808 },
    ],
    fraction_limbs: 7,
    part_bits: 192,
    halves: [&[0x4bb0046a80739605, 0x148fd91c3b954f6b, 0x84d6d49c93b48245], &[0x612cf741634b018, 0x8bd53749baa74ec8, 0x31eecc8d5b0dca52, 0x81d98c698edc936f, 0x3bc877aecb10de83, 0x2df42a5bbf1dddb0]],
};

const G2: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int::new(2653163)), (1, Int::new(1))], multiplier: &[0xe8a604bda8b07c6b, 0xcbcef637c78c4913, 0x86e6b53a835ab886, 0xba50429ba6d94935, 0x87ce1b905bc28852, 0x4a37eccc16d7896d, 0x652cf688282], offset: 9223372036854775808 },
        BasisVector { entries: &[(1, Int::new(-2653163)), (2, Int::new(-1))], multiplier: &[0x8c0eb4f482bca01d, 0xc5464604377155f4, 0x9a08ebc91da8b4aa, 0x30873499228f8c83, 0x7218737f265c3edf, 0x6d1be4ab2b5897e3, 0x27fc82], offset: 9223372036854775808 },
        BasisVector { entries: &[(2, Int::new(2653163)), (3, Int::new(1))], multiplier: &[0xcde8a4cecd29e05c, 0x8a0d76deba7fb10d, 0x492fe91d445f0f7, 0x8ba0aba3a6825dbf, 0xc607cc3ebece390a, 0xfcda55d608153070], offset: 9223372036854775808 },
        BasisVector { entries: &[(3, Int::new(-2653163)), (4, Int::new(-1))], multiplier: &[0x37008077d418fa3f, 0x1d14864ace60468e, 0xe1ec53b5d831b64d, 0xac57230b862a3ae2, 0x952d33f08394bcc3, 0x63ee8ce47c1], offset: 9223372036854775808 },
        BasisVector { entries: &[(4, Int::new(2653163)), (5, Int::new(1))], multiplier: &[0x950b987a38612f3a, 0x73d3029a6c69448b, 0x3a876edac8a72cc, 0xa3efa055594528a1, 0xd2be054e0bbdc9e8, 0x277eaa], offset: 9223372036854775808 },
        BasisVector { entries: &[(5, Int::new(-2653163)), (6, Int::new(-1))], multiplier: &[0x55ca0fdd89c0905, 0x9253278990c4e5ee, 0x1654fdf0d0f6306e, 0x1bc9d437ad39911e, 0xf9be9333ad374fc4], offset: 9223372036854775808 },
        BasisVector { entries: &[(6, Int::new(2653163)), (7, Int::new(1))], multiplier: &[0xe566a0d272785f8e, 0xab5a45c5f97f880e, 0x6d40f09a5961f7a6, 0x3f92e1250260a6c2, 0x62b40d56a61], offset: 9223372036854775808 },
        BasisVector { entries: &[(7, Int::new(-2653163)), (8, Int::new(-1))], multiplier: &[0x982c3fa7aa799cf5, 0xd2e45590e0beb374, 0x925b5472305d14ac, 0x42fe5d08ce5f64af, 0x27025f], offset: 9223372036854775808 },
        BasisVector { entries: &[(8, Int::new(2653163)), (9, Int::new(1))], multiplier: &[0x2a2e9001887139b2, 0xac5fa414ddfe6589, 0x92e52a5da9344b21, 0xf6ac98ed4c95c9d2], offset: 9223372036854775808 },
        BasisVector { entries: &[(9, Int::new(-2653163)), (10, Int::new(-1))], multiplier: &[0x68bcc7f665039985, 0x6a729f440b2e6208, 0x3cdbc0c9daec0e96, 0x617d6b8cf55], offset: 9223372036854775808 },
        BasisVector { entries: &[(10, Int::new(2653163)), (11, Int::new(1))], multiplier: &[0x45c9248386d6050d, 0x888663557bee64b9, 0xdf78485de7b4db43, 0x26879a], offset: 9223372036854775808 },
        BasisVector { entries: &[(11, Int::new(-2653163)), (12, Int::new(-1))], multiplier: &[0xa2ca9cb6642c8132, 0xe400ac3a9a6ef5cc, 0xf3a448395c4f1aa1], offset: 9223372036854775808 },
        BasisVector { entries: &[(12, Int::new(2653163)), (13, Int::new(1))], multiplier: &[0x4b046a903cba6d43, 0x91a44e699950d364, 0x604a9b5c7e2], offset: 9223372036854775808 },
        BasisVector { entries: &[(13, Int::new(-2653163)), (14, Int::new(-1))], multiplier: &[0x5c9a4dc017fe1412, 0xd919b2c10fb7471f, 0x260e58], offset: 9223372036854775808 },
        BasisVector { entries: &[(14, Int::new(2653163)), (15, Int::new(1))], multiplier: &[0x51beb79b99940007, 0xf0a582af36b73203], offset: 9223372036854775808 },
        BasisVector { entries: &[(15, Int::new(-2653163)), (16, Int::new(-1))], multiplier: &[0x1c7435889f902be0, 0x5f1b90c09ff], offset: 9223372036854775808 },
        BasisVector { entries: &[(16, Int::new(2653163)), (17, Int::new(1))], multiplier: &[0x6ff2ddcc6f3c5037, 0x259694], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(1)), (9, Int::new(1)), (17, Int::new(-2653163))], multiplier: &[0xedb02a45e9697010], offset: 9223372036854775808 },
    ],
    fraction_limbs: 7,
    part_bits: 21,
    halves: [&[0x49e1d8b0331061fd, 0xc3cdecfde322f047, 0xaf1c36cb6987bc3a, 0x2d6146148134d458, 0xf398d7abad695f48, 0x367c33731a3], &[0x444a3b9c8d17c10, 0x3b134b2b6234efa4, 0x5c342ebc30e10448, 0xaf3ad27e101167c7, 0x2f614f5a787a3dcb, 0x2df42dc382550f54]],
};

const GT: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int::new(2653163)), (1, Int::new(1))], multiplier: &[0xe8a604bda8b07c6b, 0xcbcef637c78c4913, 0x86e6b53a835ab886, 0xba50429ba6d94935, 0x87ce1b905bc28852, 0x4a37eccc16d7896d, 0x652cf688282], offset: -13905476256134 },
        BasisVector { entries: &[(1, Int::new(-2653163)), (2, Int::new(-1))], multiplier: &[0x8c0eb4f482bca01d, 0xc5464604377155f4, 0x9a08ebc91da8b4aa, 0x30873499228f8c83, 0x7218737f265c3edf, 0x6d1be4ab2b5897e3, 0x27fc82], offset: 18446751026441128316 },
        BasisVector { entries: &[(2, Int::new(2653163)), (3, Int::new(1))], multiplier: &[0xcde8a4cecd29e05c, 0x8a0d76deba7fb10d, 0x492fe91d445f0f7, 0x8ba0aba3a6825dbf, 0xc607cc3ebece390a, 0xfcda55d608153070], offset: -6952734197250 },
        BasisVector { entries: &[(3, Int::new(-2653163)), (4, Int::new(-1))], multiplier: &[0x37008077d418fa3f, 0x1d14864ace60468e, 0xe1ec53b5d831b64d, 0xac57230b862a3ae2, 0x952d33f08394bcc3, 0x63ee8ce47c1], offset: 18446751026443748865 },
        BasisVector { entries: &[(4, Int::new(2653163)), (5, Int::new(1))], multiplier: &[0x950b987a38612f3a, 0x73d3029a6c69448b, 0x3a876edac8a72cc, 0xa3efa055594528a1, 0xd2be054e0bbdc9e8, 0x277eaa], offset: -6952734197249 },
        BasisVector { entries: &[(5, Int::new(-2653163)), (6, Int::new(-1))], multiplier: &[0x55ca0fdd89c0905, 0x9253278990c4e5ee, 0x1654fdf0d0f6306e, 0x1bc9d437ad39911e, 0xf9be9333ad374fc4], offset: 18446751026443748865 },
        BasisVector { entries: &[(6, Int::new(2653163)), (7, Int::new(1))], multiplier: &[0xe566a0d272785f8e, 0xab5a45c5f97f880e, 0x6d40f09a5961f7a6, 0x3f92e1250260a6c2, 0x62b40d56a61], offset: -6952734197249 },
        BasisVector { entries: &[(7, Int::new(-2653163)), (8, Int::new(-1))], multiplier: &[0x982c3fa7aa799cf5, 0xd2e45590e0beb374, 0x925b5472305d14ac, 0x42fe5d08ce5f64af, 0x27025f], offset: 18446751026443748865 },
        BasisVector { entries: &[(8, Int::new(2653163)), (9, Int::new(1))], multiplier: &[0x2a2e9001887139b2, 0xac5fa414ddfe6589, 0x92e52a5da9344b21, 0xf6ac98ed4c95c9d2], offset: -6952734197249 },
        BasisVector { entries: &[(9, Int::new(-2653163)), (10, Int::new(-1))], multiplier: &[0x68bcc7f665039985, 0x6a729f440b2e6208, 0x3cdbc0c9daec0e96, 0x617d6b8cf55], offset: 18446754502814778307 },
        BasisVector { entries: &[(10, Int::new(2653163)), (11, Int::new(1))], multiplier: &[0x45c9248386d6050d, 0x888663557bee64b9, 0xdf78485de7b4db43, 0x26879a], offset: -6952732886975 },
        BasisVector { entries: &[(11, Int::new(-2653163)), (12, Int::new(-1))], multiplier: &[0xa2ca9cb6642c8132, 0xe400ac3a9a6ef5cc, 0xf3a448395c4f1aa1], offset: 18446751026443748865 },
        BasisVector { entries: &[(12, Int::new(2653163)), (13, Int::new(1))], multiplier: &[0x4b046a903cba6d43, 0x91a44e699950d364, 0x604a9b5c7e2], offset: -6952734197249 },
        BasisVector { entries: &[(13, Int::new(-2653163)), (14, Int::new(-1))], multiplier: &[0x5c9a4dc017fe1412, 0xd919b2c10fb7471f, 0x260e58], offset: 18446751026443748865 },
        BasisVector { entries: &[(14, Int::new(2653163)), (15, Int::new(1))], multiplier: &[0x51beb79b99940007, 0xf0a582af36b73203], offset: -6952734197249 },
        BasisVector { entries: &[(15, Int::new(-2653163)), (16, Int::new(-1))], multiplier: &[0x1c7435889f902be0, 0x5f1b90c09ff], offset: 18446751026443748865 },
        BasisVector { entries: &[(16, Int::new(2653163)), (17, Int::new(1))], multiplier: &[0x6ff2ddcc6f3c5037, 0x259694], offset: -6952734197249 },
        BasisVector { entries: &[(0, Int::new(1)), (9, Int::new(1)), (17, Int::new(-2653163))], multiplier: &[0xedb02a45e9697010], offset: 18446751026443748865 },
    ],
    fraction_limbs: 7,
    part_bits: 22,
    halves: [&[0x49e1d8b0331061fd, 0xc3cdecfde322f047, 0xaf1c36cb6987bc3a, 0x2d6146148134d458, 0xf398d7abad695f48, 0x367c33731a3], &[0x444a3b9c8d17c10, 0x3b134b2b6234efa4, 0x5c342ebc30e10448, 0xaf3ad27e101167c7, 0x2f614f5a787a3dcb, 0x2df42dc382550f54]],
};
