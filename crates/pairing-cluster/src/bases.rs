//! The sharded MSM.

use crate::files::kind;
use crate::{Cluster, Error};
use ark_ec::VariableBaseMSM;
use ark_ff::PrimeField;
use ark_serialize::Compress;
use pairing_core::internal::Curve;
use pairing_core::{Affine, Group, Projective};
use pairing_groth16::internal::read_list_share;
use std::{fmt, path::Path};

/// A list of points of G1 or G2, of which this rank keeps its own range.
pub struct ShardedBases<'c, G: Group> {
    cluster: &'c Cluster,
    own: Vec<Affine<G>>,
    count: usize,
    fingerprint: String,
}

fn group_name<G: Group>() -> &'static str {
    if G::IS_G1 { "G1" } else { "G2" }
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
        let what = format!("points of {}, {}", group_name::<G>(), kind::<G::Curve>(compress));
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
        let (cluster, transport, bases) = (self.cluster, &self.cluster.transport, self.count);
        cluster.begin(format!(
            "sums {bases} points of {} on {} from a file of {}",
            group_name::<G>(),
            G::Curve::NAME,
            self.fingerprint
        ))?;
        let too_many = Error::TooManyScalars { scalars: scalars.len(), bases };
        cluster.on_first(|| (scalars.len() <= bases).then_some(()).ok_or(too_many))?;
        let integers = transport.scatter(|rank| {
            let share = transport.share(rank, bases);
            let scalars = scalars.iter().skip(share.start).take(share.len());
            (scalars.len(), scalars.map(|scalar| scalar.into_bigint()))
        });
        let sums = transport.gather(&Projective::msm_bigint(&self.own, &integers));
        Ok(transport.broadcast(Some(sums.iter().sum())))
    }
}

#[cfg(feature = "gnark")]
impl<'c, C: Curve> ShardedBases<'c, pairing_core::G1Config<C>> {
    /// [`load`](Self::load) for the points in G1 of gnark's KZG reference string, in any of its three
    /// forms.
    ///
    /// # Errors
    /// The same.
    pub fn load_gnark_srs<E: pairing_gnark::GnarkEngine<Curve = C>>(
        cluster: &'c Cluster,
        path: impl AsRef<Path>,
    ) -> Result<Self, Error> {
        use pairing_groth16::{Step, internal::run_step};

        let what = format!("gnark's SRS on {}", C::NAME);
        let ((own, count), fingerprint) = cluster.read(&what, path.as_ref(), |file, share| {
            run_step(Step::Reading("bases"), &cluster.progress, |report| {
                let before = std::cell::Cell::new(0.0);
                let progress = |done: f64| report(done - before.replace(done));
                pairing_gnark::kzg::SrsReader::new()
                    .with_progress(&progress)
                    .read_share::<E>(file, share)
            })
        })?;
        Ok(Self { cluster, own, count, fingerprint })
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
