//! Proves that it knows two factors of a number, and does not show them.

use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystemRef, SynthesisError};
use ark_serialize::{CanonicalSerialize, Compress};
use bls12_377::{Bls12_377, Fr};
use pairing_groth16::{Groth16, Prover};
use rand::rngs::OsRng;
use std::{error::Error, path::Path};

struct Factors(Fr, Fr);

impl ConstraintSynthesizer<Fr> for Factors {
    fn generate_constraints(self, cs: ConstraintSystemRef<Fr>) -> Result<(), SynthesisError> {
        let product = cs.new_input_variable(|| Ok(self.0 * self.1))?;
        let a = cs.new_witness_variable(|| Ok(self.0))?;
        let b = cs.new_witness_variable(|| Ok(self.1))?;
        cs.enforce_r1cs_constraint(|| a.into(), || b.into(), || product.into())
    }
}

/// The file gets its name only when it is whole.
fn store(name: &str, value: &impl CanonicalSerialize) -> Result<(), Box<dyn Error>> {
    let file = tempfile::NamedTempFile::new_in(".")?;
    value.serialize_compressed(&file)?;
    file.as_file().sync_all()?;
    file.persist(name)?;
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    // Nobody can make the same keys again, so make them once. A set-up ignores the values.
    if !Path::new("proving.key").exists() && !Path::new("verifying.key").exists() {
        let (key, vk) = Groth16::<Bls12_377>::setup(Factors(0.into(), 0.into()), &mut OsRng)?;
        store("proving.key", &key)?;
        store("verifying.key", &vk)?;
    }
    let prover = Prover::<Bls12_377>::open("proving.key", Compress::Yes)?;
    store("proof.bin", &prover.prove(Factors(7.into(), 13.into()), &mut OsRng)?)
}
