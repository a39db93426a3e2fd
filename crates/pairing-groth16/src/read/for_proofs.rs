//! Reading a key for a prover that projects its sums, and so needs no subgroup test of the long lists.

use super::{Lists, Stream, UNUSED_IN_PROOFS, Within, naming_formats};
use crate::progress::Callback;
use crate::{Error, ProvingKey};
use ark_ff::Field;
use ark_serialize::Compress;
use pairing_core::internal::Curve;
use pairing_core::{Affine, Group, PairingEngine};
use std::io::Read;

/// A key without `b_g1_query`, whose other long lists may stray from their subgroups.
pub(crate) fn read_for_proofs<E: PairingEngine>(
    reader: &mut dyn Read,
    compress: Compress,
    progress: Callback<'_>,
) -> Result<ProvingKey<E>, Error> {
    naming_formats::<E::Curve, _>(reader, |reader| {
        Stream { reader, compress, progress }.key(&mut SummedPoints)
    })
}

struct SummedPoints;

impl Lists for SummedPoints {
    fn read<G: Group>(
        &mut self,
        stream: &mut Stream<'_>,
        field: &'static str,
    ) -> Result<Vec<Affine<G>>, Error> {
        // Over the target field the curve has `r^2` points of order `r`, so no multiple projects.
        let is_untwisted = G::BaseField::extension_degree()
            == <G::Curve as Curve>::TargetField::extension_degree();
        let within = if is_untwisted { Within::Subgroup } else { Within::Curve };
        let count = stream.length(field)?;
        let points = stream.step(field, 0..count, within, 0, &mut |_| Ok(()))?;
        Ok(if field == UNUSED_IN_PROOFS { Vec::new() } else { points })
    }
}
