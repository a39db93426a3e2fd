//! Printed by `tools/regenerate bw19-286`, from `tools/lattices.gp`.

use pairing_core::internal::{BasisVector, Int, Lattice, Lattices};

pub(crate) const LATTICES: Lattices = Lattices { g1: G1, g2: G2, gt: GT };

const G1: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int([0xe4275b1cd8ae9c61, 0x57d14d2791752f5e, 0x2, 0x0, 0x0, 0x0, 0x0, 0x0])), (1, Int::new(-5498581547579677245002233837600310880))], multiplier: &[0x795f1b97343bc11e, 0x9698477fa4b66c3a, 0xb0dd2f1c6aa543fc, 0x6d413594eb389d4a], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(5498581547579677245002233837600310880)), (1, Int([0x99cf59f9bc29a2c1, 0x5bf44a27d750ead7, 0x2, 0x0, 0x0, 0x0, 0x0, 0x0]))], multiplier: &[0x836fad6c683fd1a9, 0xf2afd776ec91009f, 0xb40f8ad7dda975f1, 0xbf91e6b7f79ee2], offset: 9223372036854775808 },
    ],
    fraction_limbs: 6,
    part_bits: 129,
    halves: [&[0xaea643617ccd9069, 0xf6e5506b20f79bdf, 0xbc7b6c4c52d636bb, 0xc393bf54e3a7988c, 0x2], &[0x6a0cfaa83b881ad9, 0xcc07ec89d585fcb, 0xab]],
};

const G2: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int::new(145)), (1, Int::new(-1))], multiplier: &[0xef33c39d8beb1a29, 0x1bedcc194aa26647, 0xf01c3f8f01c3f8f0, 0xf8f01c3f8f01c3f8, 0xc3f8f01c3f8f01c3, 0x1c3f8f01c3f8f01], offset: 9223372036854775808 },
        BasisVector { entries: &[(1, Int::new(145)), (2, Int::new(-1))], multiplier: &[0xd2e38b6a9a1f58c6, 0x8f84d5f889be0ef2, 0x216f6c2287f4fe2f, 0xe134fa4a1a5f886, 0xff96052fdd20c3fc, 0x31df710159fe1], offset: 9223372036854775808 },
        BasisVector { entries: &[(2, Int::new(145)), (3, Int::new(-1))], multiplier: &[0x410355b4d164d9c5, 0x659fd00a8aa908ee, 0xf92b240e5cbe9996, 0x416bd4694d0834e9, 0xd59fee616efcb1e7, 0x580d2351d59], offset: 9223372036854775808 },
        BasisVector { entries: &[(3, Int::new(145)), (4, Int::new(-1))], multiplier: &[0xea5aa0e56a0d57b1, 0xa2cf1ebf52a718a8, 0xc3ece078277b229a, 0x2e5ac8f7e60c6a4b, 0xb0426d572eab3b7d, 0x9b74c4896], offset: 9223372036854775808 },
        BasisVector { entries: &[(4, Int::new(145)), (5, Int::new(-1))], multiplier: &[0xe0fac3ac6bfc45c7, 0x50e3f651f57e883b, 0x159e8d4b0d2f21d, 0xc0c2d53f80b42b1b, 0xb1c46e3755111210, 0x11275e12], offset: 9223372036854775808 },
        BasisVector { entries: &[(5, Int::new(145)), (6, Int::new(-1))], multiplier: &[0xf53165fbe47f176e, 0x554d7d48f391a521, 0xf1e29b34aab5899d, 0xe18cd1cd3cea4a72, 0xf4de0b5a6c488101, 0x1e4908], offset: 9223372036854775808 },
        BasisVector { entries: &[(6, Int::new(145)), (7, Int::new(-1))], multiplier: &[0x61453535dd342ee, 0x590c25ea65b048d, 0x8d24df868ae33cfa, 0xae938254650df973, 0x1defe04c8a75062f, 0x3578], offset: 9223372036854775808 },
        BasisVector { entries: &[(7, Int::new(145)), (8, Int::new(-1))], multiplier: &[0xc3282ed5c9793947, 0x5192517d6e206f60, 0xac3a843098cad60c, 0x3d3b4784feee70f2, 0x669b411b02b86bbd, 0x5e], offset: 9223372036854775808 },
        BasisVector { entries: &[(8, Int::new(145)), (9, Int::new(-1))], multiplier: &[0x2f3fd5f359aa535f, 0xfecc0b27b4d79de6, 0xc1a110cd22993bbc, 0x6186968fec926ab5, 0xa6aa8f74b5ddf626], offset: 9223372036854775808 },
        BasisVector { entries: &[(9, Int::new(145)), (10, Int::new(-1))], multiplier: &[0x54299c7bea1bf221, 0x70aa596ac777bfa5, 0xc1c6d9464518022d, 0xaa2988fbb22ee9c8, 0x126408c47dffc66], offset: 9223372036854775808 },
        BasisVector { entries: &[(10, Int::new(145)), (11, Int::new(-1))], multiplier: &[0x481bf89bcdf8d79d, 0x19d049b43eafa3de, 0xa1ff9b1933ad2faf, 0xa1d5e9fe346dc91d, 0x20781d9a780db], offset: 9223372036854775808 },
        BasisVector { entries: &[(11, Int::new(145)), (12, Int::new(-1))], multiplier: &[0x86ad36ae185f49df, 0x92b748e4feaab372, 0x75a430bd158ae79c, 0x83c3aea26a4ae8ab, 0x39532ef8001], offset: 9223372036854775808 },
        BasisVector { entries: &[(12, Int::new(145)), (13, Int::new(-1))], multiplier: &[0xee5d90cae298c7b1, 0xb84e6633968adc0a, 0xa88913c1bed30df4, 0x7c7eb38588ad898c, 0x65354a18b], offset: 9223372036854775808 },
        BasisVector { entries: &[(13, Int::new(145)), (14, Int::new(-1))], multiplier: &[0x503c1bd69c7c59f9, 0x996cc8e8d46aeaaf, 0x640801e6da7982be, 0x674232ac2d149e14, 0xb2af4c1], offset: 9223372036854775808 },
        BasisVector { entries: &[(14, Int::new(145)), (15, Int::new(-1))], multiplier: &[0x390cc5ee0f340ebe, 0x4261da8b50e9c91f, 0x5733415656406589, 0x4755338ca9ccf133, 0x13b789], offset: 9223372036854775808 },
        BasisVector { entries: &[(15, Int::new(145)), (16, Int::new(-1))], multiplier: &[0xe178b5173e572863, 0x6689d66eff46707e, 0x752021fed474f7df, 0x8323e5df6cde1a61, 0x22cf], offset: 9223372036854775808 },
        BasisVector { entries: &[(16, Int::new(145)), (17, Int::new(-1))], multiplier: &[0x4c9d663d89b2a142, 0xd6a774f04d31f2c5, 0x307a0ad3da9fb406, 0x756db5ab07d018e6, 0x3d], offset: 9223372036854775808 },
        BasisVector { entries: &[(17, Int::new(145)), (18, Int::new(-1))], multiplier: &[0xf5ef6e2acbfbef74, 0xa3e87008b8256b9a, 0xfccda4448cfbce0a, 0x6c81a3ae3340fe67], offset: 9223372036854775808 },
        BasisVector { entries: &[(18, Int::new(145)), (19, Int::new(-1))], multiplier: &[0x836fad6c683fd1a9, 0xf2afd776ec91009f, 0xb40f8ad7dda975f1, 0xbf91e6b7f79ee2], offset: 9223372036854775808 },
        BasisVector { entries: &[(19, Int::new(145)), (20, Int::new(-1))], multiplier: &[0x25fb79404e66d712, 0x648aec4cbcc6bcea, 0x6b2c3ec02a22b6a9, 0x15238527b8746], offset: 9223372036854775808 },
        BasisVector { entries: &[(20, Int::new(145)), (21, Int::new(-1))], multiplier: &[0x19e32808db05b7a6, 0xd6a3eee900d1bacd, 0x71bb7330fe866b30, 0x255221d19a6], offset: 9223372036854775808 },
        BasisVector { entries: &[(21, Int::new(145)), (22, Int::new(-1))], multiplier: &[0x83af26c2aef94409, 0x6e9f7ac4635b75b1, 0x4057cd982c20b4d2, 0x41e3fc262], offset: 9223372036854775808 },
        BasisVector { entries: &[(22, Int::new(145)), (23, Int::new(-1))], multiplier: &[0x7f8615eea414717, 0x6729b4edef07b15d, 0x7817d010ca9b718, 0x7454b7e], offset: 9223372036854775808 },
        BasisVector { entries: &[(23, Int::new(145)), (24, Int::new(-1))], multiplier: &[0x95443d0e5cfadd7f, 0xfbbbfae30d8642aa, 0xf1ed78ead22f12ea, 0xcd625], offset: 9223372036854775808 },
        BasisVector { entries: &[(24, Int::new(145)), (25, Int::new(-1))], multiplier: &[0x5bed9d31f2f5a8ee, 0x69950d633e5e7865, 0xc05825e8e6f77f3f, 0x16a9], offset: 9223372036854775808 },
        BasisVector { entries: &[(25, Int::new(145)), (26, Int::new(-1))], multiplier: &[0xd47efd8d95faa1d3, 0x9a5401db9bcbaf9d, 0x3178f44b2250468, 0x28], offset: 9223372036854775808 },
        BasisVector { entries: &[(26, Int::new(145)), (27, Int::new(-1))], multiplier: &[0x8341a2c48889628a, 0x3659671d3042c1c5, 0x46a45b07892c64aa], offset: 9223372036854775808 },
        BasisVector { entries: &[(27, Int::new(145)), (28, Int::new(-1))], multiplier: &[0xe90b9c218cdc28f7, 0x781c513945abb000, 0x7cb83dd856d106], offset: 9223372036854775808 },
        BasisVector { entries: &[(28, Int::new(145)), (29, Int::new(-1))], multiplier: &[0xb7749aad4087b299, 0xf0f04e3e30264289, 0xdc31dc6a879e], offset: 9223372036854775808 },
        BasisVector { entries: &[(29, Int::new(145)), (30, Int::new(-1))], multiplier: &[0xad6db3bdb08de389, 0xe3f79c9b38589159, 0x184c1f6243e], offset: 9223372036854775808 },
        BasisVector { entries: &[(30, Int::new(145)), (31, Int::new(-1))], multiplier: &[0x9ba74780d749a735, 0xa1494aeaa5c63c0, 0x2ae5bbd29], offset: 9223372036854775808 },
        BasisVector { entries: &[(31, Int::new(145)), (32, Int::new(-1))], multiplier: &[0x6e891935daa4b378, 0xe04a4b2d57af6c62, 0x4bbc70a], offset: 9223372036854775808 },
        BasisVector { entries: &[(32, Int::new(145)), (33, Int::new(-1))], multiplier: &[0xe8f405d3d1657b60, 0x1ddbfe541723b20, 0x85b6a], offset: 9223372036854775808 },
        BasisVector { entries: &[(33, Int::new(145)), (34, Int::new(-1))], multiplier: &[0x305e0dcead244c72, 0x2bd4d803ebbf6f84, 0xec1], offset: 9223372036854775808 },
        BasisVector { entries: &[(34, Int::new(145)), (35, Int::new(-1))], multiplier: &[0x11fd1e1be87a122e, 0xca93128a249b4da, 0x1a], offset: 9223372036854775808 },
        BasisVector { entries: &[(0, Int::new(1)), (1, Int::new(-1)), (3, Int::new(1)), (4, Int::new(-1)), (6, Int::new(1)), (7, Int::new(-1)), (9, Int::new(1)), (10, Int::new(-1)), (12, Int::new(1)), (13, Int::new(-1)), (15, Int::new(1)), (16, Int::new(-1)), (18, Int::new(1)), (20, Int::new(-1)), (21, Int::new(1)), (23, Int::new(-1)), (24, Int::new(1)), (26, Int::new(-1)), (27, Int::new(1)), (29, Int::new(-1)), (30, Int::new(1)), (32, Int::new(-1)), (33, Int::new(1)), (35, Int::new(144))], multiplier: &[0x83ae33c3bfd62e59, 0x2e4f65acba041141], offset: 9223372036854775808 },
    ],
    fraction_limbs: 6,
    part_bits: 7,
    halves: [&[0x43fd0a67b9671fdf, 0xe483ca84ed18605f, 0xae7bdbe40b3c4c0c, 0x8234d84240e69bc5, 0x5], &[0xff63c1ae7821aa4f, 0xfa5ef8e26979244a, 0xf2006f97b86615fb, 0xbea118ed5d3f0338, 0x2]],
};

const GT: Lattice = Lattice {
    basis: &[
        BasisVector { entries: &[(0, Int::new(21025)), (1, Int::new(145)), (2, Int::new(1))], multiplier: &[0x9304ea2170b2ca0d, 0x5455fac2cc25973b, 0x4487ba315f4bdc55, 0xe11fb172d0d5799, 0xff96052fdd20c3fc, 0x31df710159fe1], offset: -128099321672916862 },
        BasisVector { entries: &[(1, Int::new(-21025)), (2, Int::new(-145)), (3, Int::new(-1))], multiplier: &[0x66fecef51fcbb0d8, 0xca2abc57476fc5d8, 0x645762ce86e1503f, 0x416d26a19f83bc30, 0xd59fee616efcb1e7, 0x580d2351d59], offset: 18574837302813868694 },
        BasisVector { entries: &[(2, Int::new(-21025)), (3, Int::new(-145)), (4, Int::new(-1))], multiplier: &[0x1e0317e164258ffb, 0xfd61375ecdbf0b8d, 0x63aac1bf1d78ff90, 0x152384b363bc8], offset: 18574392566170059861 },
        BasisVector { entries: &[(3, Int::new(21025)), (4, Int::new(145)), (5, Int::new(1))], multiplier: &[0x25bb0d5dc09a9134, 0xf09d0f222b3188a7, 0xa4403129b4812888, 0xc0c183072e2bcdae, 0xb1c46e3755111210, 0x11275e12], offset: -127651559899553233 },
        BasisVector { entries: &[(4, Int::new(-21025)), (5, Int::new(-145)), (6, Int::new(-1))], multiplier: &[0x1b2cdf3c32e5ee81, 0xb9d86995b058620c, 0x5d0ed9f4d4d84046, 0xe18e24058f65d1b9, 0xf4de0b5a6c488101, 0x1e4908], offset: 18574395633607106385 },
        BasisVector { entries: &[(5, Int::new(-21025)), (6, Int::new(-145)), (7, Int::new(-1))], multiplier: &[0x517c7bb2b86c353f, 0xca36ea7120fb0d4c, 0x6814af7b77fdb240, 0x15238527b871e], offset: 18574395633461225326 },
        BasisVector { entries: &[(6, Int::new(21025)), (7, Int::new(145)), (8, Int::new(1))], multiplier: &[0x19eb12d0f288ffaa, 0xb6adfe138116f0b1, 0xfa69ea68e57bbab8, 0x3d39f54cac72e9ab, 0x669b411b02b86bbd, 0x5e], offset: -127651559752679881 },
        BasisVector { entries: &[(7, Int::new(-21025)), (8, Int::new(-145)), (9, Int::new(-1))], multiplier: &[0x553b4f33a8112a72, 0x6356f774719e5ad0, 0x2ccd4f8d4cbbf266, 0x6187e8c83f0df1fc, 0xa6aa8f74b5ddf626], offset: 18574395633462231496 },
        BasisVector { entries: &[(8, Int::new(-21025)), (9, Int::new(-145)), (10, Int::new(-1))], multiplier: &[0x6e86de930ddf2479, 0x739a9e0e8ca07a60, 0x6b2b628e4db82f0a, 0x15238527b8746], offset: 18574395633462231449 },
        BasisVector { entries: &[(9, Int::new(21025)), (10, Int::new(145)), (11, Int::new(1))], multiplier: &[0x74b2cb9dcf041d01, 0xd14dc0cc4990559a, 0x36d35ad4479454c6, 0xa1d497c5e1f241d7, 0x20781d9a780db], offset: -127651559752679833 },
        BasisVector { entries: &[(10, Int::new(-21025)), (11, Int::new(-145)), (12, Int::new(-1))], multiplier: &[0xaca8afee66c620f2, 0xf7423531bb71705c, 0xe0d06f7d3fad9e45, 0x83c500dabcc66ff1, 0x39532ef8001], offset: 18574395633462231449 },
        BasisVector { entries: &[(11, Int::new(-21025)), (12, Int::new(-145)), (13, Int::new(-1))], multiplier: &[0xb772600a73c2239a, 0x8440a11f65175087, 0x6b2c3ec02566ef9e, 0x15238527b8746], offset: 18574395633462231449 },
        BasisVector { entries: &[(12, Int::new(21025)), (13, Int::new(145)), (14, Int::new(1))], multiplier: &[0x414c9cc27cb00785, 0x33041cb6d631f2a4, 0xf8dbc326b04e70ab, 0x6740e073da9916cd, 0xb2af4c1], offset: -127651559752679833 },
        BasisVector { entries: &[(13, Int::new(-21025)), (14, Int::new(-145)), (15, Int::new(-1))], multiplier: &[0x5f083f2e5d9ae5d1, 0xa6ecc6d80db08609, 0xc25f801680631c32, 0x475685c4fc487879, 0x13b789], offset: 18574395633462231449 },
        BasisVector { entries: &[(14, Int::new(-21025)), (15, Int::new(-145)), (16, Int::new(-1))], multiplier: &[0x13fe5b2465ecc4e4, 0x57e1bb241a7d0810, 0x6b2c3ec02a22b68f, 0x15238527b8746], offset: 18574395633462231449 },
        BasisVector { entries: &[(15, Int::new(21025)), (16, Int::new(145)), (17, Int::new(1))], multiplier: &[0xa2f3b9397b759bd6, 0x43cd22f6d6672499, 0xc54dcc13b07cfd5d, 0x756c6372b554919f, 0x3d], offset: -127651559752679833 },
        BasisVector { entries: &[(0, Int::new(1)), (1, Int::new(1)), (2, Int::new(1)), (3, Int::new(1)), (4, Int::new(1)), (5, Int::new(1)), (6, Int::new(1)), (7, Int::new(1)), (8, Int::new(1)), (9, Int::new(1)), (10, Int::new(1)), (11, Int::new(1)), (12, Int::new(1)), (13, Int::new(1)), (14, Int::new(1)), (15, Int::new(1)), (16, Int::new(-21024)), (17, Int::new(-144))], multiplier: &[0x1beae76b1a62c687, 0x8735c5574ec2885, 0x67f9e304b71e84b4, 0x6c82f5e685bc85ae], offset: 18573518261568119223 },
        BasisVector { entries: &[(0, Int::new(144)), (1, Int::new(145)), (2, Int::new(145)), (3, Int::new(145)), (4, Int::new(145)), (5, Int::new(145)), (6, Int::new(145)), (7, Int::new(145)), (8, Int::new(145)), (9, Int::new(145)), (10, Int::new(145)), (11, Int::new(145)), (12, Int::new(145)), (13, Int::new(145)), (14, Int::new(145)), (15, Int::new(145)), (16, Int::new(145)), (17, Int::new(-20880))], multiplier: &[0x25fb79404e66d712, 0x648aec4cbcc6bcea, 0x6b2c3ec02a22b6a9, 0x15238527b8746], offset: 18446305387762495503 },
    ],
    fraction_limbs: 6,
    part_bits: 15,
    halves: [&[0xd0ce56cf99f52f21, 0x18229d8b2e3261d0, 0xbc7b6c4c52d63612, 0xc393bf54e3a7988c, 0x2], &[0x8c350e1658afb991, 0x2dfdcbe8aa9325bc, 0x1]],
};
