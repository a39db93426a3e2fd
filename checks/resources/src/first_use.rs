//! When a process compiles its plans. A clock would be noisy, so they are seen by their memory.

use super::{HEAP, KIB};
use ark_ec::{AffineRepr, pairing::Pairing};
use ark_serialize::Valid;
use pairing_core::{Backend, set_backend};

/// More than the dispatcher's counts take, and less than the plans of any Miller loop.
const SLACK: usize = KIB;

/// The back ends with lanes, from the one whose plans are cheapest.
fn with_lanes() -> Vec<Backend> {
    let mut backends: Vec<_> = Backend::available().filter(|&b| b >= Backend::Avx2).collect();
    backends.reverse();
    backends
}

/// The heap that `work` leaves in use on `backend`.
fn kept_on(backend: Backend, work: impl FnOnce()) -> usize {
    set_backend(backend).expect("the back end is available");
    let before = HEAP.current_usage();
    work();
    HEAP.current_usage().saturating_sub(before)
}

/// What a command that verifies one proof does must not pay for plans.
pub fn one_check_plans_nothing<E: Pairing>(name: &str) {
    let (g, h) = (E::G1Affine::generator(), E::G2Affine::generator());
    let check = || {
        assert!(g.check().is_ok() && h.check().is_ok());
        _ = E::multi_pairing([g; 4], [h; 4]);
    };
    // This derives the tables that every back end needs.
    kept_on(Backend::Portable, check);
    for backend in with_lanes() {
        let kept = kept_on(backend, check);
        assert!(kept <= SLACK, "{name}: the first check on {backend} keeps {kept} bytes");
    }
    println!("{name}: the first check compiles no plan");
}

/// Small tasks add up until they have paid for the lanes.
pub fn many_pairings_reach_the_lanes<E: Pairing>(name: &str) {
    const PAIRINGS: usize = 200;
    let (g, h) = (E::G1Affine::generator(), E::G2Affine::generator());
    for backend in with_lanes() {
        let kept = kept_on(backend, || (0..PAIRINGS).for_each(|_| _ = E::miller_loop(g, h)));
        assert!(kept > SLACK, "{name}: {PAIRINGS} pairings on {backend} keep only {kept} bytes");
    }
    println!("{name}: {PAIRINGS} pairings reach the lanes");
}
