//! No block that a set-up or a contribution frees holds a word of its secrets, or of a value that follows from them.
#![allow(unsafe_code, reason = "only an allocator sees freed memory")]

use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{Field, PrimeField, UniformRand};
use ark_poly::{EvaluationDomain, GeneralEvaluationDomain};
use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystemRef, SynthesisError};
use ark_snark::SNARK;
use ark_std::rand::{RngCore, SeedableRng, rngs::StdRng};
use bls12_377::{Bls12_377, Fr, G1Affine, G1Projective, G2Projective};
use pairing_ceremony::{Contributor, Key, Powers, R1cs, SILENT};
use pairing_suite::seeded_rng;
use std::alloc::{GlobalAlloc, Layout, System};
use std::io::Cursor;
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
        for i in 0..if block.cast::<u64>().is_aligned() { layout.size() / 8 } else { 0 } {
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

const POWER: u32 = 4;

fn contributors_rng() -> StdRng {
    StdRng::seed_from_u64(7)
}

/// The random bytes of a contribution to each phase, and the scalars that follow from them.
fn secrets_of_contributions() -> ([u8; 512], Vec<Fr>) {
    let mut bytes = [0; 512];
    contributors_rng().fill_bytes(&mut bytes);
    let [tau, alpha, beta, delta] =
        [0, 1, 2, 3].map(|i| Fr::from_be_bytes_mod_order(&bytes[128 * i..][..128]));
    let mut secrets = vec![alpha, beta, delta, delta.inverse().unwrap()];
    secrets.extend(
        (1..2 << POWER).flat_map(|i| [Fr::ONE, alpha, beta].map(|first| first * tau.pow([i]))),
    );
    (bytes, secrets)
}

/// A ceremony with those two contributions, and its key.
fn found_after_ceremony() -> (pairing_groth16::ProvingKey<Bls12_377>, usize) {
    let (rng, [mut first, mut second]) = (&mut contributors_rng(), [Vec::new(), Vec::new()]);
    let rows = (1..15).map(|bit| [[(Fr::ONE, bit)]; 3]);
    let system = R1cs::from_rows(0, 14, rows).unwrap();
    let open = |bytes: &[u8]| Powers::<Bls12_377>::new("", Cursor::new(bytes.to_vec())).unwrap();
    let open_key = |bytes: &[u8]| Key::<Bls12_377>::new("", Cursor::new(bytes.to_vec())).unwrap();
    FOUND.store(0, Relaxed);
    Powers::<Bls12_377>::start(POWER, &mut first, SILENT).unwrap();
    open(&first).contribute(Contributor::from_generator("", rng), &mut first, SILENT).unwrap();
    Key::start(&system, &mut open(&first), &mut second, SILENT).unwrap();
    open_key(&second)
        .contribute(Contributor::from_generator("", rng), &mut second, SILENT)
        .unwrap();
    (
        open_key(&second).proving_key(&system, &mut open(&first), SILENT).unwrap(),
        FOUND.load(Relaxed),
    )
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
    let (random_bytes, of_ceremony) = secrets_of_contributions();
    secrets.extend(&of_ceremony);
    // In Montgomery's form, and as integers.
    let mut words: Vec<_> = secrets.iter().flat_map(|x| [x.0.0[0], x.into_bigint().0[0]]).collect();
    words.extend(random_bytes.as_chunks().0.iter().map(|&word| u64::from_ne_bytes(word)));
    words.sort_unstable();
    SECRET_WORDS.set(words).unwrap();

    let (key, found) = found_after::<pairing_groth16::Groth16<Bls12_377>>();
    assert_eq!(key.alpha_g1, (g1 * alpha).into_affine(), "these are the set-up's secrets");
    assert_eq!(found, 0);
    let (_, found) = found_after::<ark_groth16::Groth16<Bls12_377>>();
    assert!(found > CONSTRAINTS, "the search finds what ark-groth16 leaves");

    let (key, found) = found_after_ceremony();
    let expected = [0, 1, 2].map(|i| G1Affine::generator() * of_ceremony[i]);
    assert_eq!([key.vk.alpha_g1, key.beta_g1, key.delta_g1], expected, "these are its secrets");
    assert_eq!(found, 0);
    drop(std::hint::black_box(random_bytes.to_vec()));
    assert_eq!(FOUND.load(Relaxed), random_bytes.len() / 8, "the search reaches bytes too");
}
