//! Set-ups and proofs under a user's own reduction from R1CS to a QAP.
//!
//! The reduction computes its polynomials, and the multiples and sums are ours. Ark-groth16's default
//! reduction is never called: it takes this crate's own steps, which give the same results.

use crate::domain::Domain;
use crate::r1cs::{WITH_VALUES, synthesize};
use crate::scalars::{Layout, MsmScalars};
use crate::setup::{Columns, KeyScalars, Trapdoor};
use crate::{Error, R1cs, Witness, domain};
use ark_groth16::r1cs_to_qap::{LibsnarkReduction, R1CSToQAP};
use ark_poly::EvaluationDomain;
use ark_relations::gr1cs::{
    ConstraintSynthesizer, ConstraintSystem, ConstraintSystemRef, Matrix, SynthesisMode,
};
use ark_std::rand::RngCore;
use pairing_core::PairingEngine;
use pairing_core::PrimeBase;
use pairing_core::progress::SILENT;
use std::any::type_name;
use zeroize::Zeroizing;

/// `TypeId` would need a `'static` bound, which code for ark-groth16 does not give.
fn is_default<Qap: R1CSToQAP>() -> bool {
    type_name::<Qap>() == type_name::<LibsnarkReduction>()
}

/// A system as a reduction takes it, with its linear combinations expanded.
fn expanded<F: PrimeBase>(mut cs: ConstraintSystem<F>) -> ConstraintSystemRef<F> {
    cs.finalize();
    ConstraintSystemRef::new(cs)
}

/// The scalars of a circuit's key. `rng` gives the secret point.
pub(crate) fn key_scalars<E: PairingEngine, Qap: R1CSToQAP>(
    circuit: impl ConstraintSynthesizer<E::ScalarField>,
    trapdoor: &Trapdoor<E>,
    mut rng: &mut dyn RngCore,
) -> Result<KeyScalars<E>, Error> {
    let cs = synthesize(circuit, SynthesisMode::Setup)?;
    let system = R1cs::new(&cs)?;
    if is_default::<Qap>() {
        drop(cs);
        return KeyScalars::of_system(&system, trapdoor, rng, SILENT);
    }
    let t = domain::with_points(system.points())?.sample_element_outside_domain(&mut rng);
    let t = Zeroizing::new(t);
    let (a, b, c, vanishing, _, points) =
        Qap::instance_map_with_evaluation::<_, Domain<_>>(expanded(cs), &*t)?;
    let columns: Columns<_> = [a, b, c].map(Zeroizing::new);
    if points == 0 || columns.iter().any(|column| column.len() != system.variables) {
        return Err(Error::InvalidArgument(
            "the reduction must give a domain, and three values for each variable",
        ));
    }
    let of_h =
        Qap::h_query_scalars::<_, Domain<_>>(points - 1, *t, vanishing, trapdoor.over_delta());
    let of_h = Zeroizing::new(of_h?);
    Ok(KeyScalars::of_columns(trapdoor, system.instances, &columns, &mut of_h.iter().copied()))
}

/// Runs a circuit for a proof.
pub(crate) fn msm_scalars<F: PrimeBase, Qap: R1CSToQAP>(
    circuit: impl ConstraintSynthesizer<F>,
    layout: &Layout<F>,
) -> Result<MsmScalars<F>, Error> {
    if is_default::<Qap>() {
        return MsmScalars::of_circuit(circuit, None, layout, SILENT);
    }
    let cs = synthesize(circuit, WITH_VALUES)?;
    let system = R1cs::new(&cs)?;
    layout.check_variables(system.instances, system.variables)?;
    let mut variables = system.values_of(&cs)?;
    variables.truncate(system.variables);
    drop(system);
    Ok(MsmScalars::of_lists(variables, Qap::witness_map::<F, Domain<F>>(expanded(cs))?, layout))
}

/// A proof's scalars from arkworks' matrices, where `values` starts with so many `instances`.
pub(crate) fn scalars_of_matrices<F: PrimeBase, Qap: R1CSToQAP>(
    matrices: &[Matrix<F>],
    instances: usize,
    constraints: usize,
    values: &[F],
    layout: &Layout<F>,
) -> Result<MsmScalars<F>, Error> {
    let (Some([one, inputs @ ..]), Some(private)) =
        (values.get(..instances), values.get(instances..))
    else {
        return Err(Error::InvalidArgument("the inputs must be among the values, and count the 1"));
    };
    if *one != F::ONE {
        return Err(Error::InvalidArgument("the first value must be the constant 1"));
    }
    layout.check_variables(instances, values.len())?;
    if !is_default::<Qap>() {
        // It may leave a matrix unread, as circom's does C, so only the proof can be checked.
        let h = Qap::witness_map_from_matrices::<F, Domain<F>>(
            matrices,
            instances,
            constraints,
            values,
        )?;
        return Ok(MsmScalars::of_lists(values.to_vec(), h, layout));
    }
    let sides = [0, 1, 2].map(|side| matrices.get(side)?.get(..constraints));
    let [Some(a), Some(b), Some(c)] = sides else {
        return Err(Error::InvalidArgument("three matrices must have a row for each constraint"));
    };
    let rows = (0..constraints).map(|row| [&a[row], &b[row], &c[row]]);
    let system = R1cs::from_rows(inputs.len(), private.len(), rows)?;
    MsmScalars::of_witness(&system, &Witness::new(inputs.into(), private.into()), layout, SILENT)
}
