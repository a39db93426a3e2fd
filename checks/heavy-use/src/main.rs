//! Holds long inputs and many threads to their limits of memory, and small work off rayon's pool.
//! BW13-310 has the largest points for their input, and BW6-761 the longest Miller loop.

use ark_ec::pairing::PairingOutput;
use ark_ec::{AffineRepr, CurveGroup, PrimeGroup, VariableBaseMSM};
use ark_ff::{Field, PrimeField, UniformRand, Zero};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize, Valid};
use ark_std::rand::{SeedableRng, rngs::StdRng};
use bw6_761::BW6_761;
use bw13_310::Bw13_310;
use pairing_core::verifier::{Accumulator, Equation};
use pairing_core::{Backend, PairingEngine, gt, hashing, set_backend};
use rayon::ThreadPoolBuilder;
use std::process::ExitCode;

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

const KIB: usize = 1 << 10;
const MIB: usize = 1 << 20;

fn main() -> ExitCode {
    if !cfg!(feature = "parallel") {
        eprintln!("build with `--features parallel`");
        return ExitCode::FAILURE;
    }
    // This comes first, since the plans that it compiles are most of its memory.
    for backend in Backend::available().filter(|&backend| backend >= Backend::Avx2) {
        set_backend(backend).expect("the back end is available");
        let two_threads = ThreadPoolBuilder::new().num_threads(2).build().expect("threads start");
        two_threads.install(first_long_product::<Bw13_310>);
    }
    pairing_core::use_lanes_at_once();
    for backend in Backend::available() {
        set_backend(backend).expect("the back end is available");
        small_work::<BW6_761>();
        small_work::<Bw13_310>();
    }
    ThreadPoolBuilder::new().num_threads(64).build_global().expect("small work started the pool");

    points_paired_once::<BW6_761>();
    long_integers();
    // Portable code keeps its points in the same form as the assembly.
    for backend in Backend::available().skip(usize::from(Backend::available().count() > 1)) {
        set_backend(backend).expect("the back end is available");
        let one_thread = ThreadPoolBuilder::new().num_threads(1).build().expect("a thread starts");
        one_thread.install(|| batches::<bw13_310::G2Projective>("BW13-310 G2", 2730));
        batches::<bw13_310::G2Projective>("BW13-310 G2", 2730);
        batches::<bw6_761::G1Projective>("BW6-761 G1", 1 << 15);
    }
    ExitCode::SUCCESS
}

fn rng() -> StdRng {
    StdRng::seed_from_u64(1)
}

/// Runs `work`, which may take at most `limit` bytes beyond those in use before.
#[track_caller]
fn within<R>(limit: usize, name: &str, work: impl FnOnce() -> R) -> R {
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    let result = work();
    let bytes = HEAP.peak_usage().saturating_sub(before);
    println!("{name}: {} of {} KiB", bytes / KIB, limit / KIB);
    assert!(bytes <= limit, "{name} takes too much memory");
    result
}

/// The first multiples of the generator.
fn multiples<G: CurveGroup>(count: usize) -> Vec<G::Affine> {
    let multiples = std::iter::successors(Some(G::generator()), |p| Some(*p + G::generator()));
    G::normalize_batch(&multiples.take(count).collect::<Vec<_>>())
}

fn bytes(value: &impl CanonicalSerialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.serialize_uncompressed(&mut bytes).expect("a vector takes any bytes");
    bytes
}

/// What a signer or the verifier of one proof does.
fn small_work<E: PairingEngine>() {
    let k = E::ScalarField::rand(&mut rng());
    let p = hashing::hash_to_g1::<E>(b"tag", b"message").expect("the tag is not empty");
    let q = multiples::<E::G2>(3);
    let read = Vec::<E::G2Affine>::deserialize_uncompressed(&bytes(&q)[..]);
    assert_eq!(read.expect("the points are valid"), q);
    assert_eq!(E::G1::msm(&[p; 2], &[k; 2]), Ok(p * (k + k)));
    let value = E::pairing(p, q[0]);
    assert!(value.check().is_ok());
    assert_eq!(E::pairing(p * k, q[0]), gt::pow(&value, &k));
    assert!(E::multi_pairing([p, p, -p], &q).is_zero());
    let equation = Equation::<E>::new().scaled_pair(k, p, q[0]).equals(value * k);
    assert_eq!(Accumulator::from_iter([equation]).verify(&mut rng()), Ok(()));
}

fn first_long_product<E: PairingEngine>() {
    const COUNT: usize = 2500;
    let (g, points) = (E::G1Affine::generator(), multiples::<E::G2>(COUNT));
    let prepared: Vec<E::G2Prepared> = points.iter().map(Into::into).collect();
    let name = format!("a first product of {COUNT} prepared pairs, {}", pairing_core::backend());
    let product =
        within(16 * MIB, &name, || E::multi_pairing(std::iter::repeat_n(g, COUNT), &prepared));
    assert_eq!(product, E::pairing(g, points.iter().sum::<E::G2>()));
}

fn points_paired_once<E: PairingEngine>() {
    const COUNT: usize = 10_000;
    const EQUATIONS: usize = 1000;
    let (g, points) = (E::G1Affine::generator(), multiples::<E::G2>(COUNT));
    let sum = E::pairing(g, points.iter().sum::<E::G2>());
    let prepared = Vec::<E::G2Prepared>::deserialize_uncompressed_unchecked(&bytes(&points)[..]);
    let prepared = prepared.expect("the points are well formed");
    let equation = |q: &_| Equation::<E>::new().pair(g, q).pair(-g, q);
    let equations: Vec<_> = points[..EQUATIONS].iter().map(equation).collect();

    let before = HEAP.current_usage();
    let product = within(16 * MIB, "a product of prepared points", || {
        E::multi_pairing(std::iter::repeat_n(g, COUNT), &prepared)
    });
    assert_eq!(product, sum);
    let batch: Accumulator<E> = equations.iter().cloned().collect();
    assert_eq!(batch.verify(&mut rng()), Ok(()));
    drop(batch);
    let kept = HEAP.current_usage().saturating_sub(before);
    println!("points paired once keep {} KiB", kept / KIB);
    assert!(kept <= MIB, "points that were paired once keep their lines");
}

fn long_integers() {
    fn integer<F: PrimeField>(bytes: usize) -> (Vec<u64>, F) {
        let mut rng = rng();
        let limbs: Vec<_> = (0..bytes / 8).map(|_| u64::rand(&mut rng)).collect();
        let base = F::from(1u128 << 64);
        let residue = limbs.iter().rfold(F::ZERO, |high, &limb| high * base + F::from(limb));
        (limbs, residue)
    }

    let (g, (k, residue)) =
        (bw13_310::G1Projective::generator(), integer::<bw13_310::Fr>(800 * KIB));
    assert_eq!(within(800 * KIB, "a long multiple", || g.mul_bigint(&k)), g * residue);

    let (f, (k, residue)) = (PairingOutput::<BW6_761>::generator(), integer(32 * KIB));
    let expected = gt::pow(&f, &residue);
    assert_eq!(within(64 * KIB, "a long power", || f.0.pow(&k)), expected.0);

    let (k, residue) = integer::<bw6_761::Fr>(800 * KIB);
    // This also compiles the plans, which are kept.
    assert_eq!(f * residue, gt::pow(&f, &residue));
    assert_eq!(within(256 * KIB, "a long power in GT", || f.mul_bigint(&k)), f * residue);
}

fn batches<G: CurveGroup>(name: &str, count: usize) {
    let (backend, threads) = (pairing_core::backend(), rayon::current_num_threads());
    let name = |call| format!("{call} of {count} in {name}, {backend}, pool of {threads}");
    let (bases, mut rng) = (multiples::<G>(count), rng());
    let scalars: Vec<_> = (0..count).map(|_| G::ScalarField::rand(&mut rng)).collect();
    let logarithm: G::ScalarField =
        scalars.iter().zip(1u64..).map(|(k, i)| *k * G::ScalarField::from(i)).sum();

    let sum = within(16 * MIB, &name("msm"), || G::msm(&bases, &scalars));
    assert_eq!(sum, Ok(G::generator() * logarithm));
    assert!(within(16 * MIB, &name("batch_check"), || bases.check()).is_ok());
    let limit = 16 * MIB + size_of_val(&bases[..]);
    let results = within(limit, &name("batch_mul"), || G::generator().batch_mul(&scalars));
    assert_eq!(results[count - 1].into_group(), G::generator() * scalars[count - 1]);
}
