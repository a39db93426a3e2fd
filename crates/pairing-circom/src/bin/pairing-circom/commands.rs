//! Proving, verifying and describing. Each finds its curve in its first file.

use crate::outputs::Output;
use crate::progress::with_bar;
use crate::{Result, Verdict, about, against};
use bls12_381::Bls12_381;
use bn254::Bn254;
use pairing_circom::{
    Cause, Curve, Error, Groth16, JsonFile, R1csFile, SnarkjsEngine, WtnsFile, ZkeyFile, json,
};
use pairing_core::PrimeBase;
use pairing_groth16::Error::{InvalidProof, Unproven, Unsatisfied};
use std::path::Path;

/// Calls a generic function on the pairing of a key's curve.
macro_rules! on_pairing {
    ($curve:expr, $function:ident $arguments:tt) => {
        match $curve {
            Curve::Bn254 => $function::<Bn254> $arguments,
            Curve::Bls12_381 => $function::<Bls12_381> $arguments,
            other => Err(format!("snarkjs has no keys on {other}").into()),
        }
    };
}

/// Calls a generic function on the field of a circuit.
macro_rules! on_field {
    ($curve:expr, $function:ident $arguments:tt) => {
        match $curve {
            Curve::Bn254 => $function::<bn254::Fr> $arguments,
            Curve::Bls12_381 => $function::<bls12_381::Fr> $arguments,
            Curve::Bls12_377 => $function::<bls12_377::Fr> $arguments,
            other => Err(format!("the command lacks {other}").into()),
        }
    };
}

pub fn prove(key: &Path, witness: &Path, proof: &Path, public: &Path) -> Result<Verdict> {
    fn on<E: SnarkjsEngine>(
        (key_name, mut key): (&Path, ZkeyFile),
        (witness_name, mut witness): (&Path, WtnsFile),
        [proof_file, public_file]: [Output<'_>; 2],
    ) -> Result<Verdict> {
        match with_bar(|progress| key.prove::<E>(&mut witness, &mut rand::rngs::OsRng, progress)) {
            Ok((proof, inputs)) => {
                proof_file.write_with(
                    &json::proof(&proof),
                    &public_file,
                    &json::public_inputs(&inputs),
                )?;
                Ok(Verdict::Done(String::new()))
            }
            Err(Error { cause: Cause::Groth16(Unproven), .. }) => Ok(Verdict::False(format!(
                "{witness}: the witness is false, or is of another circuit than {key}. A .zkey cannot \
                 tell which, so run `pairing-circom wtns check CIRCUIT.r1cs {witness}` with the key's \
                 circuit. If that passes, the key is damaged.",
                witness = witness_name.display(),
                key = key_name.display(),
            ))),
            Err(error) => Err(against(key_name)(error).into()),
        }
    }

    let (key, witness) = ((key, ZkeyFile::open(key)?), (witness, WtnsFile::open(witness)?));
    on_pairing!(key.1.curve(), on(key, witness, Output::pair(proof, public)?))
}

pub fn verify(key: &Path, public: &Path, proof: &Path) -> Result<Verdict> {
    fn on<E: SnarkjsEngine>(
        key_file: &JsonFile,
        [key_name, public, proof]: [&Path; 3],
    ) -> Result<Verdict> {
        let key = key_file.verifying_key::<E>()?;
        // The proof comes first because it names its curve, which explains an input that is too large.
        let parsed = JsonFile::open(proof)?.proof().map_err(against(key_name))?;
        let inputs = JsonFile::open(public)?.public_inputs(&key).map_err(against(key_name))?;
        match Groth16::check_proof(&key, &inputs, &parsed) {
            Ok(()) => Ok(Verdict::Done("OK! The proof is valid.\n".into())),
            Err(InvalidProof) => Ok(Verdict::False(format!(
                "{}: Invalid proof of the inputs {} under the key {}",
                proof.display(),
                public.display(),
                key_name.display(),
            ))),
            Err(other) => Err(about(key_name, other)),
        }
    }

    let key_file = JsonFile::open(key)?;
    on_pairing!(key_file.key_curve()?, on(&key_file, [key, public, proof]))
}

pub fn export_key(key: &Path, output: &Path) -> Result<Verdict> {
    fn text<E: SnarkjsEngine>(key: &mut ZkeyFile) -> Result<String> {
        Ok(json::verifying_key(&key.verifying_key::<E>()?))
    }

    let mut key = ZkeyFile::open(key)?;
    Output::new(output)?.write(&on_pairing!(key.curve(), text(&mut key))?)?;
    Ok(Verdict::Done(format!("Wrote {}\n", output.display())))
}

/// The lines have snarkjs's labels, for scripts that search them.
pub fn describe(circuit: &Path) -> Result<Verdict> {
    fn read<F: PrimeBase>(circuit: &mut R1csFile) -> Result<()> {
        Ok(with_bar(|progress| circuit.system::<F>(progress).map(drop))?)
    }

    let mut circuit = R1csFile::open(circuit)?;
    let header = circuit.header();
    // The counts of a damaged file would mislead.
    on_field!(header.curve, read(&mut circuit))?;
    Ok(Verdict::Done(format!(
        "Curve: {}\n# of Wires: {}\n# of Constraints: {}\n# of Private Inputs: {}\n\
         # of Public Inputs: {}\n# of Labels: {}\n# of Outputs: {}\n",
        header.curve,
        header.wires,
        header.constraints,
        header.private_inputs,
        header.public_inputs,
        header.labels,
        header.outputs,
    )))
}

pub fn check_witness(circuit: &Path, witness: &Path) -> Result<Verdict> {
    fn on<F: PrimeBase>(
        circuit_file: &mut R1csFile,
        [circuit, witness]: [&Path; 2],
    ) -> Result<Verdict> {
        let mut witness_file = WtnsFile::open(witness)?;
        let system = with_bar(|progress| circuit_file.system::<F>(progress))?;
        match system.check(&witness_file.witness(&system).map_err(against(circuit))?) {
            Ok(()) => Ok(Verdict::Done("The witness is correct.\n".into())),
            Err(Unsatisfied { constraint, .. }) => Ok(Verdict::False(format!(
                "{}: the witness does not satisfy constraint {constraint} of {}, counted from 0",
                witness.display(),
                circuit.display(),
            ))),
            Err(other) => Err(about(witness, other)),
        }
    }

    let mut circuit_file = R1csFile::open(circuit)?;
    on_field!(circuit_file.header().curve, on(&mut circuit_file, [circuit, witness]))
}
