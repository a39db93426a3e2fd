//! The cluster's own communicator.

use mpi::ffi;
use mpi::topology::SimpleCommunicator;
use mpi::traits::{Communicator, FromRaw};

/// A duplicate on which a failed transfer ends the job. The crate `mpi` ignores MPI's return codes, so
/// under a handler that returns, which a duplicate inherits, a rank would sum what never arrived.
#[expect(unsafe_code, reason = "the crate `mpi` has no call that sets an error handler")]
pub fn duplicate_with_fatal_errors(communicator: &impl Communicator) -> SimpleCommunicator {
    let succeeded = |code| code == ffi::MPI_SUCCESS as std::ffi::c_int;
    // SAFETY: the two statics are constants of MPI, and `communicator` is alive. The duplicate is used
    // only once MPI has made it, and nothing else frees it.
    unsafe {
        let mut duplicate = ffi::RSMPI_COMM_NULL;
        if !succeeded(ffi::MPI_Comm_dup(communicator.as_raw(), &mut duplicate))
            || !succeeded(ffi::MPI_Comm_set_errhandler(duplicate, ffi::RSMPI_ERRORS_ARE_FATAL))
        {
            eprintln!("pairing-cluster: MPI could not duplicate the communicator");
            communicator.abort(1);
        }
        SimpleCommunicator::from_raw(duplicate)
    }
}
