//! What MPI grants, and how it fails. Through MPI's profiling interface, the two functions here stand
//! in for the library's, so that a test can have it grant less or refuse a message.
#![expect(unsafe_code, reason = "MPI's profiling interface is in C")]

use crate::*;
use mpi::traits::{AsRaw, Communicator};
use mpi::{Threading, ffi};
use std::ffi::{c_char, c_int, c_void};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static GRANTS_NO_THREADS: AtomicBool = AtomicBool::new(false);
static FAILS_A_SEND: AtomicBool = AtomicBool::new(false);

#[unsafe(no_mangle)]
unsafe extern "C" fn MPI_Init_thread(
    argc: *mut c_int,
    argv: *mut *mut *mut c_char,
    wanted: c_int,
    granted: *mut c_int,
) -> c_int {
    // SAFETY: the pointers are the caller's, and the static is a constant of MPI.
    unsafe {
        let level = if GRANTS_NO_THREADS.load(Relaxed) { ffi::RSMPI_THREAD_SINGLE } else { wanted };
        ffi::PMPI_Init_thread(argc, argv, level, granted)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn MPI_Send(
    buffer: *const c_void,
    count: c_int,
    kind: ffi::MPI_Datatype,
    peer: c_int,
    tag: c_int,
    communicator: ffi::MPI_Comm,
) -> c_int {
    const INVALID_TAG: c_int = -7;

    // SAFETY: the arguments are the caller's, and MPI checks the tag.
    let send = |tag| unsafe { ffi::PMPI_Send(buffer, count, kind, peer, tag, communicator) };
    if FAILS_A_SEND.swap(false, Relaxed) {
        // The message still follows, so a job that overlooks the failure ends well and does not hang.
        println!("the send fails");
        send(INVALID_TAG);
    }
    send(tag)
}

#[test]
fn a_rank_without_threads_fails_the_join_on_all() {
    let test = |_: &Path| {
        GRANTS_NO_THREADS.store(env::var("OMPI_COMM_WORLD_RANK").unwrap() == "1", Relaxed);
        assert_names(Cluster::join(), "MPI does not grant MPI_THREAD_FUNNELED");
    };
    assert_passed(2, &launch(&[2], |_| (), test).0[0]);
}

#[test]
fn a_failed_transfer_ends_the_job_under_any_error_handler() {
    let test = |_: &Path| {
        let (universe, _) = mpi::initialize_with_threading(Threading::Funneled).unwrap();
        let world = universe.world();
        // SAFETY: MPI is running, and the handler is one of its constants.
        unsafe { ffi::MPI_Comm_set_errhandler(world.as_raw(), ffi::RSMPI_ERRORS_RETURN) };
        let cluster = Cluster::on(&world);
        FAILS_A_SEND.store(world.rank() == 1, Relaxed);
        drop(cluster);
    };
    assert_ended(&launch(&[2], |_| (), test).0[0], &["the send fails"]);
}
