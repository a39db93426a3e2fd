//! The back ends and operations, in the order of the tables.

/// The names of a back end. The report lists them itself, as it reads results from other processors.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct BackEnd {
    /// In options, filters and results.
    pub id: &'static str,
    /// As `Backend` displays it.
    pub name: &'static str,
    pub(crate) colour: &'static str,
}

/// The 64-bit assembly, which has one column on either architecture.
pub const ASSEMBLY: BackEnd = if cfg!(target_arch = "aarch64") {
    BackEnd { id: "aarch64", name: "AArch64", colour: "#c75d00" }
} else {
    BackEnd { id: "mulx", name: "MULX/ADX", colour: "#c75d00" }
};
pub const PORTABLE: BackEnd = BackEnd { id: "portable", name: "portable", colour: "#6b7280" };

/// Every back end, the fastest first.
pub const BACK_ENDS: [BackEnd; 4] = [
    BackEnd { id: "ifma", name: "AVX-512 IFMA", colour: "#6f42c1" },
    BackEnd { id: "avx2", name: "AVX2", colour: "#0b62a4" },
    ASSEMBLY,
    PORTABLE,
];

#[derive(Clone, Copy)]
pub struct Operation {
    pub id: &'static str,
    pub label: &'static str,
    /// The measured time is divided by this.
    pub per: f64,
}

const fn operation(id: &'static str, label: &'static str) -> Operation {
    Operation { id, label, per: 1.0 }
}

pub const PAIRING: Operation = operation("pairing", "Pairing");
pub const MULTI8: Operation = Operation { id: "multi8", label: "Product of 8, per pair", per: 8.0 };
pub const MSM: Operation = operation("g1_msm14", "G1 MSM, 2^14");
pub const BATCH_CHECK: Operation = operation("g1_check14", "G1 batch_check, 2^14");

pub static OPERATIONS: [Operation; 37] = [
    PAIRING,
    operation("miller", "Miller loop"),
    operation("final_exp", "Final exponentiation"),
    MULTI8,
    operation("pairing_fixed_q", "Pairing, prepared"),
    operation("miller_fixed_q", "Miller loop, prepared"),
    operation("g2_prepare", "Preparing a G2 point"),
    operation("g1_mul", "G1 multiple"),
    operation("g1_mul_gen", "G1 multiple, fixed base"),
    operation("g1_mul_ct", "G1 multiple, constant time"),
    operation("g1_hash", "Hash to G1"),
    operation("g1_member", "G1 membership"),
    operation("g2_mul", "G2 multiple"),
    operation("g2_mul_ct", "G2 multiple, constant time"),
    operation("g2_hash", "Hash to G2"),
    operation("g2_member", "G2 membership"),
    operation("gt_times", "GT element * scalar"),
    operation("gt_exp", "GT power by gt::pow"),
    operation("gt_exp_ct", "GT power, constant time"),
    operation("gt_member", "GT membership"),
    operation("gt_sqr", "GT square"),
    MSM,
    BATCH_CHECK,
    operation("g2_msm10", "G2 MSM, 2^10"),
    operation("g2_check10", "G2 batch_check, 2^10"),
    operation("fp_add", "Fp sum"),
    operation("fp_mul", "Fp product"),
    operation("fp_sqr", "Fp square"),
    operation("fp_inv", "Fp inverse"),
    operation("fp_sqrt", "Fp square root"),
    operation("twist_mul", "G2 field product"),
    operation("twist_sqr", "G2 field square"),
    operation("twist_inv", "G2 field inverse"),
    operation("fpk_mul", "Fp^k product"),
    operation("fpk_sqr", "Fp^k square"),
    operation("fpk_inv", "Fp^k inverse"),
    operation("fpk_frobenius", "Fp^k Frobenius"),
];

/// Each party's work in the two protocols of BW13-310's paper.
pub static PROTOCOLS: [Operation; 7] = [
    operation("uck_precompute", "Chen-Kudla: precomputation"),
    operation("uck_client", "Chen-Kudla: client"),
    operation("uck_client_ct", "Chen-Kudla: client, constant time"),
    operation("uck_server", "Chen-Kudla: server"),
    operation("bls_sign", "BLS: signing"),
    operation("bls_sign_ct", "BLS: signing, constant time"),
    operation("bls_verify", "BLS: verifying"),
];
