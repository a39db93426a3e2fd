//! Printed by `tools/regenerate bw13-310`, from `tools/lattices.gp`.

use pairing_core::internal::{BasisVector, Int, Lattice, Lattices};

pub(crate) const LATTICES: Lattices = Lattices { g1: G1, g2: G2, gt: GT };

const G1: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int([0x82bd285bbeafb701, 0x2e4f3451c7b8931, 0x2b, 0x0, 0x0, 0x0, 0x0, 0x0])), (1, Int::new(-6580930310870846010898697214218629200))], multiplier: &[0x8929816845daccc1, 0x30407150ddf6713d, 0x9c80383693214ecf, 0x5f3b12cd632ceb7], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(6580930310870846010898697214218629200)), (1, Int([0xa06162f7697a2751, 0x7d8642f630e781a, 0x2b, 0x0, 0x0, 0x0, 0x0, 0x0]))], multiplier: &[0xf73155c8138c21e6, 0x70510339b32bab7d, 0xfdffd3d7fc277aaf, 0xaf4f68aead98], offset: 9223372036854775808 },
    ],
    fraction_limbs: 6,
    part_bits: 133,
    halves: [&[0x35d8000000000000, 0x166ce64b6a232b1d, 0xbaea], &[0xd988b17bb4bd13a9, 0x796d8079e1a9449, 0xd31eeed02bf73bc6, 0x66fe7447359c320c, 0x39d]],
};

const G2: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int::new(2224)), (1, Int::new(-1))], multiplier: &[0xb6c82145d138fd37, 0xa798d8ee68ad30b2, 0xce45fc51093568f, 0x6374075ded952e0b, 0x917f14424d5a3e9e, 0x1d77b654b82c33], offset: 9223372036854775808 },
        BasisVector { entries: &[(1, Int::new(2224)), (2, Int::new(-1))], multiplier: &[0xb459cd3eeefc8fc9, 0x9aaa5449def7b8e0, 0x4e9fdf5a37d5b4df, 0xaec74dd0f68d88e2, 0xceaf22e305ca4901, 0x364574a3659], offset: 9223372036854775808 },
        BasisVector { entries: &[(2, Int::new(2224)), (3, Int::new(-1))], multiplier: &[0x3eb325f6796e630e, 0x9c804e8a9f8653c4, 0x1dbbb2a1ff559f0b, 0xc542295bd5c04b3a, 0x138bd1db7f6d540f, 0x63f3f271], offset: 9223372036854775808 },
        BasisVector { entries: &[(3, Int::new(2224)), (4, Int::new(-1))], multiplier: &[0x5957a28e54bafedf, 0xdaa9052b049ab7df, 0x156c66a4377b51ae, 0xfc4a463c03343af8, 0xd04177615951d28, 0xb8160], offset: 9223372036854775808 },
        BasisVector { entries: &[(4, Int::new(2224)), (5, Int::new(-1))], multiplier: &[0x5431941867adc56d, 0xfa57cddcc6a288b5, 0x382eaaddc58cd519, 0x5d1ee1df910993d3, 0x936e8874e0d88e0, 0x153], offset: 9223372036854775808 },
        BasisVector { entries: &[(5, Int::new(2224)), (6, Int::new(-1))], multiplier: &[0x64110eea5ee5420b, 0x2fd81d1b5f5b69f, 0x2e69eb966e3f41f0, 0xc6f2c6c71f426bec, 0x270695f99d633aa6], offset: 9223372036854775808 },
        BasisVector { entries: &[(6, Int::new(2224)), (7, Int::new(-1))], multiplier: &[0x9766fc8f5c8bbd5c, 0x867283ecc6cd2f83, 0x5447a50e39d57042, 0x5b06533281bd9cd3, 0x47dfed896b88b], offset: 9223372036854775808 },
        BasisVector { entries: &[(7, Int::new(2224)), (8, Int::new(-1))], multiplier: &[0x211d18a000a92548, 0xc1ac09e3ffee4c37, 0xe112e8f001a33431, 0xe785df93b4c71b59, 0x845fa30f81], offset: 9223372036854775808 },
        BasisVector { entries: &[(8, Int::new(2224)), (9, Int::new(-1))], multiplier: &[0xf974282f09357c72, 0x811f8077024d5834, 0x2249caecc510c397, 0x5a76bc883d341e49, 0xf3cbc35], offset: 9223372036854775808 },
        BasisVector { entries: &[(9, Int::new(2224)), (10, Int::new(-1))], multiplier: &[0xff2e835cdc29793e, 0x6baf13cf272e6046, 0x1726f08d3a903cdd, 0x67c0be79279fe888, 0x1c101], offset: 9223372036854775808 },
        BasisVector { entries: &[(10, Int::new(2224)), (11, Int::new(-1))], multiplier: &[0x1bfaffb50b6c5311, 0x700c6943c195f044, 0xfb67f5bf9a62d3d3, 0xaf2033a76bdfba00, 0x33], offset: 9223372036854775808 },
        BasisVector { entries: &[(11, Int::new(2224)), (12, Int::new(-1))], multiplier: &[0x91f82ba0324eaadb, 0xbfef6e172acac5bf, 0x9e80645e96f9d41f, 0x5f301dd6d84211e], offset: 9223372036854775808 },
        BasisVector { entries: &[(12, Int::new(2224)), (13, Int::new(-1))], multiplier: &[0xf73155c8138c21e6, 0x70510339b32bab7d, 0xfdffd3d7fc277aaf, 0xaf4f68aead98], offset: 9223372036854775808 },
        BasisVector { entries: &[(13, Int::new(2224)), (14, Int::new(-1))], multiplier: &[0x73cb6af94c70c0ef, 0x50f8ab65aa8e2d8b, 0x76e7d3c759526f5d, 0x142df9a1eb], offset: 9223372036854775808 },
        BasisVector { entries: &[(14, Int::new(2224)), (15, Int::new(-1))], multiplier: &[0xec9bc292ed8baa77, 0xbf3b101fcb8b46cd, 0xbf047a7476b7676a, 0x252a505], offset: 9223372036854775808 },
        BasisVector { entries: &[(15, Int::new(2224)), (16, Int::new(-1))], multiplier: &[0xd053b5f6eb580415, 0x9a19ae00d72812af, 0xc3e26b55ec413bc9, 0x4472], offset: 9223372036854775808 },
        BasisVector { entries: &[(16, Int::new(2224)), (17, Int::new(-1))], multiplier: &[0xbbd5ad8ca864c24d, 0x522427ca5c2eddef, 0xe10249f2922d9cb0, 0x7], offset: 9223372036854775808 },
        BasisVector { entries: &[(17, Int::new(2224)), (18, Int::new(-1))], multiplier: &[0x2282e6bf6d02e98b, 0x5112adfe3a9683a9, 0xe82c7703fab9bd], offset: 9223372036854775808 },
        BasisVector { entries: &[(18, Int::new(2224)), (19, Int::new(-1))], multiplier: &[0xc868a63604b990e4, 0x844b9e4df29a2665, 0x1ab99b83387c], offset: 9223372036854775808 },
        BasisVector { entries: &[(19, Int::new(2224)), (20, Int::new(-1))], multiplier: &[0x556294556f32453e, 0x15b324548635b5a8, 0x31385edf4], offset: 9223372036854775808 },
        BasisVector { entries: &[(20, Int::new(2224)), (21, Int::new(-1))], multiplier: &[0x70da8fd4773af277, 0x1c189d4d06590cbc, 0x5aa670], offset: 9223372036854775808 },
        BasisVector { entries: &[(21, Int::new(2224)), (22, Int::new(-1))], multiplier: &[0xf4fda368ca5ea7ea, 0x3ea19b4dde345df0, 0xa6f], offset: 9223372036854775808 },
        BasisVector { entries: &[(22, Int::new(2224)), (23, Int::new(-1))], multiplier: &[0x9372c2f380174b5b, 0x337b3cf640370b8d, 0x1], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(1)), (1, Int::new(-1)), (3, Int::new(1)), (4, Int::new(-1)), (6, Int::new(1)), (7, Int::new(-1)), (9, Int::new(1)), (10, Int::new(-1)), (12, Int::new(1)), (14, Int::new(-1)), (15, Int::new(1)), (17, Int::new(-1)), (18, Int::new(1)), (20, Int::new(-1)), (21, Int::new(1)), (23, Int::new(2223))], multiplier: &[0x155ef17660e82c23, 0x2368d29f68ef6c], offset: 9223372036854775808 },
    ],
    fraction_limbs: 6,
    part_bits: 11,
    halves: [&[0x94f323f3b3d13ad0, 0xbdffbea3c81e90ac, 0x6e10b9977c9f9a2, 0xfc608164582bc692, 0x39c], &[0x38a3d56f688e4e79, 0xaf29b05ffc15f9d9, 0xd9fffa69a3c07a7e, 0x635ef5ab8dc7f89e, 0x73a]],
};

const GT: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int::new(4946176)), (1, Int::new(2224)), (2, Int::new(1))], multiplier: &[0x53f29fb2b5002462, 0x8a7698c468de4487, 0x18b3911e67cbde17, 0xaec74dbcc64141f1, 0xceaf22e305ca4901, 0x364574a3659], offset: -8298130486743979 },
        BasisVector { entries: &[(1, Int::new(-4946176)), (2, Int::new(-2224)), (3, Int::new(-1))], multiplier: &[0xb27e90efc5df23fe, 0xed78f9f04a14814f, 0x94a3866958a80e68, 0xc542297003b9ed25, 0x138bd1db7f6d540f, 0x63f3f271], offset: 18455040337770562734 },
        BasisVector { entries: &[(2, Int::new(-4946176)), (3, Int::new(-2224)), (4, Int::new(-1))], multiplier: &[0xb7f5bd6ca40bfea1, 0xfed4839b4e5f4f9b, 0x95e589d4c724d2ac, 0x142df9a1e3], offset: 18455042201680144034 },
        BasisVector { entries: &[(3, Int::new(4946176)), (4, Int::new(2224)), (5, Int::new(1))], multiplier: &[0xbde3425fae3a1af2, 0x584c7478e17dd780, 0xc05eaa9f683fabff, 0x5d1ee1cb630ff1e7, 0x936e8874e0d88e0, 0x153], offset: -8298127132880925 },
        BasisVector { entries: &[(4, Int::new(-4946176)), (5, Int::new(-2224)), (6, Int::new(-1))], multiplier: &[0xd7dc79e3ab5602fb, 0x53f62d376083e42a, 0xa551bf5dc791b14d, 0xc6f2c6db4d3c0dd7, 0x270695f99d633aa6], offset: 18455042200842432371 },
        BasisVector { entries: &[(5, Int::new(-4946176)), (6, Int::new(-2224)), (7, Int::new(-1))], multiplier: &[0x1e68d6a3dd3e7bb0, 0x3b458711245877e3, 0x76e7d3c445cc8169, 0x142df9a1eb], offset: 18455042200842432540 },
        BasisVector { entries: &[(6, Int::new(4946176)), (7, Int::new(2224)), (8, Int::new(1))], multiplier: &[0x3c771dd23cfd71e1, 0x549ac1314f0711ef, 0x6a2b1528a7f61e64, 0xe785df7f86cd796e, 0x845fa30f81], offset: -8298127132880924 },
        BasisVector { entries: &[(7, Int::new(-4946176)), (8, Int::new(-2224)), (9, Int::new(-1))], multiplier: &[0x6d3f932855a63d62, 0xd2182bdcacdb85c0, 0x99319eb41e6332f4, 0x5a76bc9c6b2dc034, 0xf3cbc35], offset: 18455042200842432540 },
        BasisVector { entries: &[(8, Int::new(-4946176)), (9, Int::new(-2224)), (10, Int::new(-1))], multiplier: &[0xe058a805cc597594, 0x1d7d6e6f6a5721fd, 0x76e7d3c759526f5c, 0x142df9a1eb], offset: 18455042200842432540 },
        BasisVector { entries: &[(9, Int::new(4946176)), (10, Int::new(2224)), (11, Int::new(1))], multiplier: &[0x92d0a3455e1365fd, 0x1ef0550b779ed34c, 0x848021f841106476, 0xaf2033933de61815, 0x33], offset: -8298127132880924 },
        BasisVector { entries: &[(0, Int::new(1)), (1, Int::new(1)), (2, Int::new(1)), (3, Int::new(1)), (4, Int::new(1)), (5, Int::new(1)), (6, Int::new(1)), (7, Int::new(1)), (8, Int::new(1)), (9, Int::new(1)), (10, Int::new(-4946175)), (11, Int::new(-2223))], multiplier: &[0x5c396997ebf6bcb, 0x10e8197cd558f34b, 0x15683825f04c437d, 0x5f301f19b7dc30a], offset: 18455038471346338242 },
        BasisVector { entries: &[(0, Int::new(2223)), (1, Int::new(2224)), (2, Int::new(2224)), (3, Int::new(2224)), (4, Int::new(2224)), (5, Int::new(2224)), (6, Int::new(2224)), (7, Int::new(2224)), (8, Int::new(2224)), (9, Int::new(2224)), (10, Int::new(2224)), (11, Int::new(-4943952))], multiplier: &[0x73cb6af94c70c0ef, 0x50f8ab65aa8e2d8b, 0x76e7d3c759526f5d, 0x142df9a1eb], offset: 18446744073709551616 },
    ],
    fraction_limbs: 6,
    part_bits: 23,
    halves: [&[0x8448800000000000, 0x83ec7b09eee58a7e, 0x15], &[0x27f9317bb4bd13a9, 0x75166cc622dcf3ab, 0xd31eeed02bf680f1, 0x66fe7447359c320c, 0x39d]],
};
