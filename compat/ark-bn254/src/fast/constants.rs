//! Printed by `compat/regenerate`.

use super::{Fq, Fq2, Fr};
use ark_ff::MontFp;
use pairing_core::internal::{GroupConstants, SmallConstant};

pub(crate) const G1: GroupConstants<Fq, Fr> = GroupConstants {
    a: MontFp!("0"),
    small_a: SmallConstant(0, 0),
    b: MontFp!("3"),
    generator: [MontFp!("1"), MontFp!("2")],
    cofactor: &[0x0000000000000001],
    cofactor_inverse: MontFp!("1"),
};

pub(crate) const G2: GroupConstants<Fq2, Fr> = GroupConstants {
    a: Fq2::new(MontFp!("0"), MontFp!("0")),
    small_a: SmallConstant(0, 0),
    b: Fq2::new(
        MontFp!("19485874751759354771024239261021720505790618469301721065564631296452457478373"),
        MontFp!("266929791119991161246907387137283842545076965332900288569378510910307636690"),
    ),
    generator: [
        Fq2::new(
            MontFp!(
                "10857046999023057135944570762232829481370756359578518086990519993285655852781"
            ),
            MontFp!(
                "11559732032986387107991004021392285783925812861821192530917403151452391805634"
            ),
        ),
        Fq2::new(
            MontFp!("8495653923123431417604973247489272438418190587263600148770280649306958101930"),
            MontFp!("4082367875863433681332203403145435568316851327593401208105741076214120093531"),
        ),
    ],
    cofactor: &[0x345f2299c0f9fa8d, 0x06ceecda572a2489, 0xb85045b68181585e, 0x30644e72e131a029],
    cofactor_inverse: MontFp!(
        "10944121435919637613327163357776759465618812564592884533313067514031822496649"
    ),
};

pub(crate) const BETA: Fq = MontFp!("2203960485148121921418603742825762020974279258880205651966");
