//! No block that a set-up frees holds a word of its trapdoor, or of a value that follows from it.
#![allow(unsafe_code, reason = "only an allocator sees freed memory")]

use ark_ec::CurveGroup;
use ark_ff::{Field, PrimeField, UniformRand};
use ark_poly::{EvaluationDomain, GeneralEvaluationDomain};
use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystemRef, SynthesisError};
use ark_snark::SNARK;
use bls12_377::{Bls12_377, Fr, G1Projective, G2Projective};
use pairing_suite::seeded_rng;
use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// In order.
static SECRET_WORDS: OnceLock<Vec<u64>> = OnceLock::new();
static FOUND: AtomicUsize = AtomicUsize::new(0);

#[global_allocator]
static HEAP: Searching = Searching;

struct Searching;

// SAFETY: every block comes from the system's allocator, and goes back to it.
unsafe impl GlobalAlloc for Searching {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's contract is the same. Zeros keep an earlier block's words out.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        for i in 0..if layout.align() < 8 { 0 } else { layout.size() / 8 } {
            // SAFETY: the word is aligned, and lies in a block that is still allocated.
            let word = unsafe { block.cast::<u64>().add(i).read_volatile() };
            if SECRET_WORDS.get().is_some_and(|words| words.binary_search(&word).is_ok()) {
                FOUND.fetch_add(1, Relaxed);
            }
        }
        // SAFETY: the caller's contract is the same.
        unsafe { System.dealloc(block, layout) }
    }
}

const CONSTRAINTS: usize = 100;

/// Each variable is a bit.
struct Bits;

impl ConstraintSynthesizer<Fr> for Bits {
    fn generate_constraints(self, cs: ConstraintSystemRef<Fr>) -> Result<(), SynthesisError> {
        (0..CONSTRAINTS).try_for_each(|_| {
            let bit = cs.new_witness_variable(|| Ok(Fr::ONE))?;
            cs.enforce_r1cs_constraint(|| bit.into(), || bit.into(), || bit.into())
        })
    }
}

fn found_after<S: SNARK<Fr>>() -> (S::VerifyingKey, usize) {
    FOUND.store(0, Relaxed);
    let (_, key) = S::circuit_specific_setup(Bits, &mut seeded_rng()).unwrap();
    (key, FOUND.load(Relaxed))
}

#[test]
fn no_freed_block_holds_a_secret() {
    let rng = &mut seeded_rng();
    let [alpha, beta, gamma, delta] = [(); 4].map(|()| Fr::rand(rng));
    let (g1, _) = (G1Projective::rand(rng), G2Projective::rand(rng));
    let domain = GeneralEvaluationDomain::<Fr>::new(CONSTRAINTS + 1).unwrap();
    let t = domain.sample_element_outside_domain(rng);

    let lagrange = domain.evaluate_all_lagrange_coefficients(t);
    let mut secrets =
        vec![alpha, beta, gamma, delta, t, gamma.inverse().unwrap(), delta.inverse().unwrap()];
    secrets.extend(lagrange.iter().flat_map(|&l| [l, l * (alpha + beta + Fr::ONE) / delta]));
    let z = domain.evaluate_vanishing_polynomial(t);
    secrets.extend((0..domain.size() as u64).map(|i| t.pow([i]) * z / delta));
    // In Montgomery's form, and as integers.
    let mut words: Vec<_> = secrets.iter().flat_map(|x| [x.0.0[0], x.into_bigint().0[0]]).collect();
    words.sort_unstable();
    SECRET_WORDS.set(words).unwrap();

    let (key, found) = found_after::<pairing_groth16::Groth16<Bls12_377>>();
    assert_eq!(key.alpha_g1, (g1 * alpha).into_affine(), "these are the set-up's secrets");
    assert_eq!(found, 0);
    let (_, found) = found_after::<ark_groth16::Groth16<Bls12_377>>();
    assert!(found > CONSTRAINTS, "the search finds what ark-groth16 leaves");
}
