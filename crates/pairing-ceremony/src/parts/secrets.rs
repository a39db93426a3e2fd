//! The only code that touches a contribution's secrets. It is constant-time, and wipes what it frees.

use super::{Encoding, Reader, Share, Span, Writer};
use crate::{Cause, Contributor, Error};
use ark_ff::{AdditiveGroup, Field};
use pairing_core::batch::read::Within;
use pairing_core::progress::{Callback, fraction};
use pairing_core::secret::scalar_from_wide_bytes_ct;
use pairing_core::secret::subtle::Choice;
use pairing_core::secret::{eq_ct, invert_scalar_ct, mul_ct, mul_each_ct, mul_scalars_ct};
use pairing_core::{Group, PairingEngine, threads::update_chunks};
use rand::{RngCore, rngs::OsRng};
use sha2::{Digest, Sha512};
use zeroize::{Zeroize, Zeroizing};

/// The secrets of one contribution, which are wiped when it is dropped.
pub struct Secrets<E: PairingEngine>(pub(super) Zeroizing<Vec<E::ScalarField>>);

/// The scalars `first, first ratio, first ratio^2, ...`.
pub(super) struct Progression<E: PairingEngine>(Zeroizing<[E::ScalarField; 2]>);

/// Uniform scalars. Their time shows only whether the generator is so broken that one is 0 or 1.
pub(super) fn random_scalars<E: PairingEngine>(
    count: usize,
    contributor: &mut Contributor<'_>,
) -> Result<Zeroizing<Vec<E::ScalarField>>, Cause> {
    // That is over 200 bits more than any scalar has.
    const WIDE: usize = 128;

    let mut bytes = Zeroizing::new(vec![0; count * WIDE]);
    match &mut contributor.generator {
        Some(generator) => generator.try_fill_bytes(&mut bytes),
        None => OsRng.try_fill_bytes(&mut bytes),
    }
    .map_err(|error| Cause::Randomness(error.to_string()))?;
    if !contributor.text.is_empty() {
        // Uniform bytes stay uniform under any mask, and so they enter no hash, whose state nothing wipes.
        for (index, bytes) in (0u8..).zip(bytes.chunks_mut(Sha512::output_size())) {
            let mut mask =
                Sha512::new_with_prefix([index]).chain_update(&contributor.text).finalize();
            bytes.iter_mut().zip(&mask).for_each(|(byte, mask)| *byte ^= mask);
            mask[..].zeroize();
        }
    }
    let scalars = bytes.chunks(WIDE).map(scalar_from_wide_bytes_ct::<E>);
    let scalars = Zeroizing::new(scalars.collect::<Vec<_>>());
    let is_trivial = |k| eq_ct(k, &E::ScalarField::ZERO) | eq_ct(k, &E::ScalarField::ONE);
    if scalars.iter().fold(Choice::from(0), |any, k| any | is_trivial(k)).into() {
        return Err(Cause::Randomness("it gave a secret of 0 or 1".into()));
    }
    Ok(scalars)
}

impl<E: PairingEngine> Secrets<E> {
    /// The share of one secret. The products `before` it, the base and the challenge must all lie in
    /// their subgroups.
    pub(super) fn share(
        &self,
        index: usize,
        before: (E::G1Affine, Option<E::G2Affine>),
        base: E::G1Affine,
        challenge: impl FnOnce([E::G1Affine; 2]) -> E::G2Affine,
    ) -> Share<E> {
        let secret = &self.0[index];
        let multiple = mul_ct(&base, secret);
        Share {
            product: mul_ct(&before.0, secret),
            product_g2: before.1.map(|point| mul_ct(&point, secret)),
            proof: [base, multiple],
            response: mul_ct(&challenge([base, multiple]), secret),
        }
    }

    /// The powers of the first secret, tau, times the secret of this index if there is one.
    pub(super) fn powers(&self, factor: Option<usize>) -> Progression<E> {
        let first = factor.map_or(E::ScalarField::ONE, |index| self.0[index]);
        Progression(Zeroizing::new([first, self.0[0]]))
    }

    /// The inverse of the first secret, delta, again and again.
    pub(super) fn inverses(&self) -> Progression<E> {
        Progression(Zeroizing::new([invert_scalar_ct::<E>(&self.0[0]), E::ScalarField::ONE]))
    }
}

impl<E: PairingEngine> Progression<E> {
    /// So many scalars, from a public index on.
    fn scalars(&self, start: usize, count: usize) -> Zeroizing<Vec<E::ScalarField>> {
        let ([first, ratio], times) = (&*self.0, mul_scalars_ct::<E>);
        let mut scalar = Zeroizing::new(E::ScalarField::ONE);
        for bit in (0..usize::BITS - start.leading_zeros()).rev() {
            *scalar = times(&scalar, &scalar);
            if start >> bit & 1 == 1 {
                *scalar = times(&scalar, ratio);
            }
        }
        *scalar = times(&scalar, first);
        // The capacity is final, so that no copy is left behind by a reallocation.
        let mut scalars = Zeroizing::new(Vec::with_capacity(count));
        for _ in 0..count {
            scalars.push(*scalar);
            *scalar = times(&scalar, ratio);
        }
        scalars
    }

    /// Writes each point of a list times its scalar. A block is tested for its subgroup first, since the
    /// multiple of a point of small order would tell the scalar modulo that order.
    pub(super) fn apply<F: Encoding, G: Group<ScalarField = E::ScalarField>>(
        &self,
        reader: &mut Reader<'_, F>,
        span: Span,
        writer: &mut Writer<'_, F>,
        progress: Callback<'_>,
    ) -> Result<(), Error> {
        const SHARE: usize = 256;

        reader.blocks::<G>(span, Within::Subgroup, progress, &mut |first, mut points, report| {
            let count = points.len();
            update_chunks(&mut points, SHARE, &|task, points| {
                mul_each_ct(points, &self.scalars(first + task * SHARE, points.len()));
                report(fraction(points.len(), count));
            });
            writer.points(&points)
        })
    }
}
