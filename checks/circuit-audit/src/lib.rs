//! Judges circuits of pairing-gadgets from their matrices alone: which variables the constraints force,
//! and which guard refuses a cheating witness.

mod elimination;
mod sections;

use ark_bls12_377::Fq;
use ark_relations::gr1cs::{
    ConstraintSystem, ConstraintSystemRef, R1CS_PREDICATE_LABEL, SynthesisError, SynthesisMode,
};
use ark_serialize::CanonicalSerialize;
use elimination::{Row, Solution};
use sections::Section;
use sha2::{Digest, Sha256};
use std::collections::BTreeSet;
use std::ops::Range;

/// The name of the sections that hold the prover's free choices.
pub const HINT: &str = "hint";
/// Stands for the name of a constraint that is in no section.
pub const UNNAMED: &str = "unnamed";

/// A circuit's constraints and an assignment. Variables are numbered: 1, the inputs, the witness.
#[derive(Clone)]
pub struct Circuit {
    /// The value of each variable. A test changes them to cheat.
    pub values: Vec<Fq>,
    instances: usize,
    constraints: Vec<[Row; 3]>,
    sections: Vec<Section>,
}

/// Runs `build` as a prover does, and then as a set-up does, which must give the same matrices.
pub fn record(build: impl Fn(ConstraintSystemRef<Fq>) -> Result<(), SynthesisError>) -> Circuit {
    let (prover, set_up) = (ConstraintSystem::new_ref(), ConstraintSystem::new_ref());
    set_up.set_mode(SynthesisMode::Setup);
    let sections = sections::record(&prover, || build(prover.clone()).unwrap());
    build(set_up.clone()).unwrap();
    let constraints = constraints_of(&prover);
    assert!(constraints == constraints_of(&set_up), "the constraints depend on the witness");
    let values = [prover.instance_assignment().unwrap(), prover.witness_assignment().unwrap()];
    Circuit { instances: values[0].len(), values: values.concat(), constraints, sections }
}

fn constraints_of(cs: &ConstraintSystemRef<Fq>) -> Vec<[Row; 3]> {
    cs.finalize();
    let matrices = cs.to_matrices().unwrap().remove(R1CS_PREDICATE_LABEL).unwrap();
    let [a, b, c] = matrices.try_into().unwrap();
    let sorted = |mut row: Row| {
        row.sort_by_key(|&(_, variable)| variable);
        row
    };
    a.into_iter().zip(b).zip(c).map(|((a, b), c)| [a, b, c].map(sorted)).collect()
}

/// The witness that a test allocates for itself, like the gadgets' own hints.
pub fn hint<T>(allocate: impl FnOnce() -> T) -> T {
    tracing::info_span!(HINT).in_scope(allocate)
}

impl Circuit {
    /// The number of constraints.
    pub fn size(&self) -> usize {
        self.constraints.len()
    }

    /// The public inputs.
    pub fn inputs(&self) -> &[Fq] {
        &self.values[1..self.instances]
    }

    /// The SHA-256 of the matrices.
    pub fn digest(&self) -> String {
        let mut bytes = Vec::new();
        (self.instances, &self.constraints).serialize_uncompressed(&mut bytes).unwrap();
        format!("{:x}", Sha256::digest(bytes))
    }

    /// The variables of each section of this name, in order. Sections with none are left out.
    pub fn variables(&self, name: &str) -> Vec<Range<usize>> {
        let named = self.sections.iter().filter(|section| section.name == name);
        let shifted =
            |range: &Range<usize>| self.instances + range.start..self.instances + range.end;
        named.map(|section| shifted(&section.witnesses)).filter(|range| !range.is_empty()).collect()
    }

    /// Changes the variables of the section of this name and index.
    pub fn set(&mut self, name: &str, index: usize, values: &[Fq]) {
        let range = self.variables(name).swap_remove(index);
        self.values[range].copy_from_slice(values);
    }

    /// The name of each constraint's innermost section.
    fn names(&self) -> Vec<&'static str> {
        let mut names = vec![UNNAMED; self.size()];
        self.sections
            .iter()
            .for_each(|section| names[section.constraints.clone()].fill(section.name));
        names
    }

    fn names_of(&self, constraints: impl IntoIterator<Item = usize>) -> Vec<&'static str> {
        let names = self.names();
        let found: BTreeSet<&str> = constraints.into_iter().map(|index| names[index]).collect();
        found.into_iter().collect()
    }

    /// The sections that have constraints, in alphabetical order.
    pub fn guards(&self) -> Vec<&'static str> {
        self.names_of(0..self.size())
    }

    /// The sections in which a constraint fails, in alphabetical order.
    pub fn failing(&self) -> Vec<&'static str> {
        let value =
            |row: &Row| row.iter().map(|&(k, variable)| k * self.values[variable]).sum::<Fq>();
        let fails = |[a, b, c]: &[Row; 3]| value(a) * value(b) != value(c);
        self.names_of((0..self.size()).filter(|&index| fails(&self.constraints[index])))
    }

    /// Solves for all but the inputs and the variables of the `given` sections.
    fn solve(&self, given: &[&str], without: Option<&str>) -> Solution {
        let mut values = vec![None; self.values.len()];
        let ranges = given.iter().flat_map(|name| self.variables(name));
        ranges.flatten().chain(0..self.instances).for_each(|i| values[i] = Some(self.values[i]));
        let names = self.names();
        let used = (0..self.size()).filter(|&index| Some(names[index]) != without).collect();
        Solution::new(&self.constraints, used, values)
    }

    /// Asserts that the system is satisfied, and that its inputs and hints force every other variable.
    /// Returns the sections with a constraint that forces nothing, and so can only refuse.
    #[track_caller]
    pub fn assert_forced(&self) -> Vec<&'static str> {
        self.assert_forced_but_for(&[])
    }

    /// As [`assert_forced`](Self::assert_forced), where the variables of some more sections may be free.
    #[track_caller]
    pub fn assert_forced_but_for(&self, sections: &[&str]) -> Vec<&'static str> {
        assert_eq!(self.failing(), [""; 0]);
        let solution = self.solve(&[&[HINT], sections].concat(), None);
        let differs = |&i: &usize| solution.values[i] != Some(self.values[i]);
        let free: Vec<usize> = (0..self.values.len()).filter(differs).collect();
        assert!(free.is_empty(), "{} variables are not forced, from {}", free.len(), free[0]);
        self.names_of(solution.implied)
    }

    /// Completes a cheat as if `guard` were not there. The inputs, the hints and the guard's own
    /// variables stay, and the other constraints give the rest. What they leave free keeps its value.
    pub fn complete_without(&mut self, guard: &str) {
        let solution = self.solve(&[HINT, guard], Some(guard));
        self.values
            .iter_mut()
            .zip(solution.values)
            .for_each(|(old, new)| *old = new.unwrap_or(*old));
    }

    /// Asserts that the assignment breaks `guard`, and satisfies the circuit with that guard taken out.
    #[track_caller]
    pub fn assert_only_breaks(&self, guard: &str) {
        assert_eq!(self.failing(), [guard]);
    }

    /// Also asserts that no other assignment with these inputs and hints gets past the guard.
    #[track_caller]
    pub fn assert_refused_by(&self, guard: &str) {
        self.assert_only_breaks(guard);
        assert_eq!(self.names_of(self.solve(&[HINT], None).contradicted), [guard]);
    }
}
