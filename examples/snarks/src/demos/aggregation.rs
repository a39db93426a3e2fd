use super::{random_list, tampered};
use crate::aggregation::{Aggregation, Statement, digest};
use crate::progress::{Verdict, expect_accepted, expect_refused, step};
use crate::{Result, merkle::Tree};
use ark_ff::Field;
use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystemRef, SynthesisError};
use ark_std::rand::rngs::StdRng;
use bls12_377::{Bls12_377, Fr};
use bw6_761::BW6_761;
use pairing_groth16::{Groth16, Proof, Prover};

/// "I know a square root of the input."
struct Root(Fr);

impl ConstraintSynthesizer<Fr> for Root {
    fn generate_constraints(
        self,
        cs: ConstraintSystemRef<Fr>,
    ) -> std::result::Result<(), SynthesisError> {
        let root = cs.new_witness_variable(|| Ok(self.0))?;
        let square = cs.new_input_variable(|| Ok(self.0.square()))?;
        cs.enforce_r1cs_constraint(|| root.into(), || root.into(), || square.into())
    }
}

/// Makes `count` proofs on BLS12-377, in turn of a Merkle path with two inputs and of a square root
/// with one. Then one proof on BW6-761 shows that all are valid.
pub fn aggregation(count: usize, rng: &mut StdRng) -> Result<()> {
    let path = Tree::new(random_list(2, rng), 1)?.membership(0);
    let (path_key, path_vk) = Groth16::<Bls12_377>::setup(path.clone(), rng)?;
    let (root_key, root_vk) = Groth16::<Bls12_377>::setup(Root(Fr::ONE), rng)?;
    let keys = &[path_vk, root_vk];
    let mut proofs = Vec::new();
    for (key, root) in [0, 1].into_iter().cycle().zip(random_list::<Fr>(count, rng)) {
        let (inputs, proof) = match key {
            0 => (path.inputs(), Groth16::prove(&path_key, path.clone(), rng)?),
            _ => (vec![root.square()], Groth16::prove(&root_key, Root(root), rng)?),
        };
        proofs.push((Statement { key, inputs }, proof));
    }

    let (key, outer_key) = step("Making the outer keys", |progress| {
        let blank = Aggregation { keys, proofs: vec![Default::default(); count] };
        Ok(Groth16::<BW6_761>::setup_with_progress(blank, rng, progress)?)
    })?;
    let proof = step(&format!("Proving, with {} variables", key.a_query.len()), |progress| {
        let circuit = Aggregation { keys, proofs: proofs.clone() };
        Ok(Prover::new(&key).with_progress(progress).prove(circuit, rng)?)
    })?;

    // The verifier needs the statements, and no inner proof.
    let verify = |statements: &[Statement], proof: &Proof<BW6_761>| -> Result<Verdict> {
        let input = digest(keys, statements).ok_or("a statement fits no key")?;
        Ok(Groth16::check_proof(&outer_key, &[input], proof))
    };
    let mut statements: Vec<Statement> = proofs.iter().map(|proof| proof.0.clone()).collect();
    expect_accepted("the outer proof", verify(&statements, &proof)?)?;
    let forged = Proof { c: tampered(proof.c), ..proof };
    expect_refused("a tampered proof", verify(&statements, &forged)?)?;
    statements[0].inputs[1] += Fr::ONE;
    expect_refused("a wrong input", verify(&statements, &proof)?)?;
    statements[0] = Statement { key: 1, inputs: vec![statements[0].inputs[0]] };
    expect_refused("another key", verify(&statements, &proof)?)?;
    proofs[0].1.c = tampered(proofs[0].1.c);
    let outcome = Groth16::prove(&key, Aggregation { keys, proofs }, rng);
    expect_refused("a tampered inner proof", outcome.map(drop))
}
