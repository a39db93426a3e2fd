//! The sharded MSM.

use crate::files::kind;
use crate::{Cluster, Error};
use ark_ff::PrimeField;
use ark_serialize::Compress;
use pairing_core::batch::{Bases, Integer, SumError};
use pairing_core::{Affine, Group, Projective, progress::Report};
use pairing_groth16::shares::read_list_share;
use std::{fmt, path::Path};

/// A list of points of G1 or G2, of which this rank keeps its own range.
pub struct ShardedBases<'c, G: Group> {
    cluster: &'c Cluster,
    own: Vec<Affine<G>>,
    count: usize,
    fingerprint: String,
}

impl<'c, G: Group> ShardedBases<'c, G> {
    /// Reads and validates this rank's range of the list with which a file of ark-serialize starts:
    /// a `Vec` of points, or the powers in G1 of ark-poly-commit's KZG parameters.
    ///
    /// # Errors
    /// If the list is cut or damaged, if the ranks have different curves, or if their files differ in
    /// any byte.
    pub fn load(
        cluster: &'c Cluster,
        path: impl AsRef<Path>,
        compress: Compress,
    ) -> Result<Self, Error> {
        let what = format!("points of {}, {}", G::NAME, kind(G::CURVE_NAME, compress));
        let ((own, count), fingerprint) = cluster.read(&what, path.as_ref(), |file, share| {
            read_list_share(file, compress, share, &cluster.progress)
        })?;
        Ok(Self { cluster, own, count, fingerprint })
    }

    /// The number of points, over all ranks.
    pub fn len(&self) -> usize {
        self.count
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// The sum of the first points, each times its scalar. The scalars are those of the first rank,
    /// so the others may pass none. Variable-time.
    ///
    /// # Errors
    /// If there are more scalars than points, or if the ranks call this on different lists.
    pub fn msm(&self, scalars: &[G::ScalarField]) -> Result<Projective<G>, Error> {
        self.sum_by(scalars.len(), &|i| scalars[i].into_bigint(), &|_| ())
    }

    fn sum_by(
        &self,
        scalars: usize,
        integer: &dyn Fn(usize) -> Integer<G>,
        report: Report<'_>,
    ) -> Result<Projective<G>, Error> {
        let (cluster, transport, bases) = (self.cluster, &self.cluster.transport, self.count);
        cluster.begin(format!(
            "sums {bases} points of {} on {} from a file of {}",
            G::NAME,
            G::CURVE_NAME,
            self.fingerprint
        ))?;
        let too_many = Error::TooManyScalars { scalars, bases };
        cluster.on_first(|| (scalars <= bases).then_some(()).ok_or(too_many))?;
        let integers = transport.scatter(|rank| {
            let share = transport.share(rank, bases);
            let share = share.start..share.end.min(scalars);
            (share.len(), share.map(integer))
        });
        Ok(transport.broadcast(Some(transport.sum(&&self.own[..], &integers, report))))
    }
}

/// Each sum is a call that every rank makes, on the scalars of the first. A [`SumError::Device`] holds
/// this crate's [`Error`].
impl<G: Group> Bases<G> for ShardedBases<'_, G> {
    fn count(&self) -> usize {
        self.count
    }

    fn sum_of_integers(
        &self,
        integers: &[Integer<G>],
        report: Report<'_>,
    ) -> Result<Projective<G>, SumError> {
        self.sum_by(integers.len(), &|i| integers[i], report)
            .map_err(|error| SumError::Device(error.into()))
    }

    fn sum(&self, scalars: &[G::ScalarField]) -> Result<Projective<G>, SumError> {
        self.msm(scalars).map_err(|error| SumError::Device(error.into()))
    }
}

#[cfg(feature = "gnark")]
impl<'c, G: Group> ShardedBases<'c, G> {
    /// [`load`](Self::load) for the points in G1 of gnark's KZG reference string, in any of its three
    /// forms.
    ///
    /// # Errors
    /// As [`load`](Self::load).
    pub fn load_gnark_srs<E: pairing_gnark::GnarkEngine>(
        cluster: &'c Cluster,
        path: impl AsRef<Path>,
    ) -> Result<Self, Error>
    where
        // This says that `G` is the engine's G1.
        Vec<E::G1Affine>: IntoIterator<Item = Affine<G>>,
    {
        let what = format!("gnark's SRS on {}", E::NAME);
        let ((own, count), fingerprint) = cluster.read(&what, path.as_ref(), |file, share| {
            pairing_gnark::kzg::SrsReader::new().read_share::<E>(file, share, &cluster.progress)
        })?;
        Ok(Self { cluster, own: own.into_iter().collect(), count, fingerprint })
    }
}

impl<G: Group> fmt::Debug for ShardedBases<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ShardedBases")
            .field("len", &self.count)
            .field("own", &self.own.len())
            .finish()
    }
}
