//! The code that a benchmark times.

use pairing_core::Backend;
use pairing_report::{ARKWORKS, BACK_ENDS, BLST};

/// The code that is timed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Implementation {
    /// These crates, on a back end.
    Here(Backend),
    /// Arkworks' own crates.
    Arkworks,
    /// The library blst.
    Blst,
}

impl Implementation {
    /// Its name in options, filters and results.
    pub(crate) fn id(self) -> &'static str {
        let backend = match self {
            Self::Here(backend) => backend,
            Self::Arkworks => return ARKWORKS,
            Self::Blst => return BLST,
        };
        let listed = BACK_ENDS.iter().find(|listed| listed.name == backend.to_string());
        listed.expect("the report lists every back end").id
    }

    /// Makes it the one that runs, at the speed of a process that has long been running.
    pub(crate) fn choose(self) {
        match self {
            Self::Here(backend) => {
                pairing_core::use_lanes_at_once();
                pairing_core::set_backend(backend)
                    .expect("the options hold only available back ends");
            }
            Self::Arkworks | Self::Blst => {}
        }
    }
}
