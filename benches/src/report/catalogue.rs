//! The curves and operations in the order of the tables, and the peers' costs.

pub struct Curve {
    pub name: &'static str,
    /// The fastest other implementation.
    pub peer: Option<&'static str>,
}

const fn curve(name: &'static str, peer: Option<&'static str>) -> Curve {
    Curve { name, peer }
}

const RELIC: Option<&str> = Some("RELIC");

pub static CURVES: [Curve; 13] = [
    curve("BLS24-509", RELIC),
    curve("BLS24-509-SNARK", None),
    curve("BLS24-505-SNARK", None),
    curve("SG18-638", RELIC),
    curve("KSS18-638", RELIC),
    curve("FM18-768", RELIC),
    curve("AFG16-766", RELIC),
    curve("KSS16-766", RELIC),
    curve("FM16-765", RELIC),
    curve("BLS12-1150", RELIC),
    curve("BW6-761", Some("gnark-crypto")),
    curve("BW13-310", Some("Dai's RELIC fork")),
    curve("BW19-286", None),
];

impl Curve {
    /// The name of its crate, which is its subject in the results.
    pub fn id(&self) -> String {
        self.name.to_lowercase()
    }

    /// In yardsticks.
    pub fn peer_cost(&self, operation: &Operation) -> Option<f64> {
        let lines = include_str!("../../peers.tsv").lines().filter(|line| !line.starts_with('#'));
        let mut rows = lines.map(|line| line.split('\t').collect::<Vec<_>>());
        let column = rows.next()?.iter().position(|name| name.eq_ignore_ascii_case(self.name))?;
        let cell = rows.find(|row| row[0] == operation.id)?[column];
        (cell != "-").then(|| cell.parse().expect("peers.tsv holds numbers"))
    }
}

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

pub static OPERATIONS: [Operation; 36] = [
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
    operation("gt_exp", "GT power"),
    operation("gt_exp_ct", "GT power, constant time"),
    operation("gt_member", "GT membership"),
    operation("gt_sqr", "GT square"),
    operation("g1_msm14", "G1 MSM, 2^14"),
    operation("g1_check14", "G1 batch_check, 2^14"),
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
