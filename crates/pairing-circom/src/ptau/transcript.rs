//! The contributions of a `.ptau`, and the hashes that chain them.
//!
//! Each contribution answers a *challenge* with a *response*, which is its contributor's hash:
//!
//! ```text
//! response       = BLAKE2b(challenge, its compressed lists, its proofs)
//! next challenge = BLAKE2b(response, its uncompressed lists)
//! ```

use super::layout::CONTRIBUTIONS;
use crate::ceremony::stream::{self, Stream};
use crate::ceremony::{Blake2b, Hash, hashed, label, point};
use crate::error::inconsistent;
use crate::numbers::{Montgomery, word};
use crate::sections::Sections;
use crate::{Cause, Contribution, Curve, Phase, Place, SnarkjsEngine};
use ark_ec::AffineRepr;
use pairing_ceremony::parts::{
    Encoding, G1, G2, Reader, Rules, Series, Share, Span, Transcript, Turn,
};
use pairing_core::batch::read::{Input, Within};
use pairing_core::progress::{Callback, Step, fraction};
use pairing_core::{Affine, Group};

pub(super) struct History<E: SnarkjsEngine> {
    pub transcript: Transcript<E>,
    /// The challenge that each turn left for the next.
    pub challenges: Vec<Hash>,
}

impl<E: SnarkjsEngine> History<E> {
    pub fn read(sections: &mut Sections) -> Result<Self, Cause> {
        sections.read(CONTRIBUTIONS, |input| {
            let count = word(input, Place::of(CONTRIBUTIONS.1))?;
            let records =
                (0..count).map(|index| read_record(input, Place::at(CONTRIBUTIONS.1, index)));
            let (turns, challenges) = records.collect::<Result<_, _>>()?;
            Ok(Self { transcript: Transcript { phase: Phase::First, turns }, challenges })
        })
    }

    pub fn check(&self, ceremony_power: u32, progress: Callback<'_>) -> Result<(), Cause> {
        self.transcript.require_finished()?;
        let first = first_challenge::<E>(ceremony_power, progress);
        let before = |turn: usize| turn.checked_sub(1).map_or(first, |last| self.challenges[last]);
        Ok(self.transcript.check(&Answering(&before), progress)?)
    }
}

/// The rules, from the challenge that each turn answers.
pub(super) struct Answering<'a>(pub &'a (dyn Fn(usize) -> Hash + Sync));

impl<E: SnarkjsEngine> Rules<E> for Answering<'_> {
    fn challenge(
        &self,
        (turn, _): (usize, &Contribution),
        secret: usize,
        proof: [E::G1Affine; 2],
    ) -> E::G2Affine {
        let hash = Blake2b::new().with(&[secret as u8]).with(&self.0(turn)).with_points(&proof);
        Stream::new(&hash.finish()).point()
    }

    fn of_beacon(&self, digest: [u8; 32], count: usize) -> Vec<(E::ScalarField, E::G1Affine)> {
        stream::of_beacon::<E>(digest, count)
    }
}

fn read_record<E: SnarkjsEngine>(
    input: &mut Input<'_>,
    place: Place,
) -> Result<(Turn<E>, Hash), Cause> {
    let tau = (point(input, place)?, Some(point(input, place)?));
    let alpha = (point(input, place)?, None);
    let beta = (point(input, place)?, Some(point(input, place)?));
    let mut proof = || Ok::<_, Cause>([point(input, place)?, point(input, place)?]);
    let halves = [(tau, proof()?), (alpha, proof()?), (beta, proof()?)];
    let share = |((product, product_g2), proof)| {
        Ok(Share { product, product_g2, proof, response: point(input, place)? })
    };
    let shares = halves.into_iter().map(share).collect::<Result<Vec<_>, Cause>>()?;
    let state = Blake2b::of_state(&input.array(place)?)
        .ok_or_else(|| inconsistent(place, "its unfinished hash is damaged"))?;
    let challenge = input.array(place)?;
    let contribution = label::read(input, place, response(state, &shares))?;
    Ok((Turn { contribution, shares }, challenge))
}

/// `state` is the hash of the response before its proofs.
pub(super) fn record<E: SnarkjsEngine>(
    turn: &Turn<E>,
    state: &Blake2b,
    challenge: Hash,
) -> Vec<u8> {
    let mut bytes = Vec::new();
    for share in &turn.shares {
        Montgomery::append(&share.product, &mut bytes);
        share.product_g2.iter().for_each(|product| Montgomery::append(product, &mut bytes));
    }
    let proofs = turn.shares.iter().flat_map(|share| &share.proof);
    proofs.for_each(|point| Montgomery::append(point, &mut bytes));
    turn.shares.iter().for_each(|share| Montgomery::append(&share.response, &mut bytes));
    [bytes, state.state(), challenge.into(), label::bytes(&turn.contribution)].concat()
}

pub(super) fn response<E: SnarkjsEngine>(state: Blake2b, shares: &[Share<E>]) -> Hash {
    let state = shares.iter().fold(state, |state, share| state.with_points(&share.proof));
    shares.iter().fold(state, |state, share| state.with_points(&[share.response])).finish()
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Compressed,
    Uncompressed,
}

/// The state after `start`, the four series and beta in G2. It tests no point.
pub(super) fn hash_lists<E: SnarkjsEngine>(
    reader: &mut Reader<'_, Montgomery>,
    (start, form): (Hash, Form),
    ([tau_g1, tau_g2, alphas, betas], beta): ([Span; 4], Span),
    progress: Callback<'_>,
) -> Result<Blake2b, pairing_ceremony::Error> {
    fn add<G: Group>(
        (reader, state, form): &mut (&mut Reader<'_, Montgomery>, Blake2b, Form),
        list: Span,
        progress: Callback<'_>,
    ) -> Result<(), pairing_ceremony::Error> {
        let form =
            if *form == Form::Compressed { hashed::compressed } else { hashed::uncompressed };
        reader.blocks::<G>(list, Within::Plane, progress, &mut |_, points, report| {
            state.update_as(&points, form);
            report(1.0);
            Ok(())
        })
    }

    let mut pass = (reader, Blake2b::new().with(&start), form);
    add::<G1<E>>(&mut pass, tau_g1, progress)?;
    add::<G2<E>>(&mut pass, tau_g2, progress)?;
    add::<G1<E>>(&mut pass, alphas, progress)?;
    add::<G1<E>>(&mut pass, betas, progress)?;
    add::<G2<E>>(&mut pass, beta, progress)?;
    Ok(pass.1)
}

/// The first challenge on BN254 at the power 28, which would take a hash of 96 GiB. The public files
/// are cut from such a ceremony, the Perpetual Powers of Tau, whose first attestation gives this value.
const OF_PERPETUAL_POWERS: [u128; 4] = [
    0x93da9192_0d5a54a8_a0fde55c_d9dc3a10,
    0xc4f3eef7_68b62c09_48741370_864254b4,
    0xc1920f3f_29d4ebc0_ef3acecf_2e2db63a,
    0x755713d7_7e1ed773_47a56fbc_317c7a93,
];

/// The challenge that a new file gives, as if after an empty response.
pub(super) fn first_challenge<E: SnarkjsEngine>(power: u32, progress: Callback<'_>) -> Hash {
    if power == 28 && Curve::Bn254.require::<E::ScalarField>().is_ok() {
        return std::array::from_fn(|i| OF_PERPETUAL_POWERS[i / 16].to_be_bytes()[i % 16]);
    }
    hash_of_new_file::<E>(power, progress)
}

fn hash_of_new_file<E: SnarkjsEngine>(power: u32, progress: Callback<'_>) -> Hash {
    const TOGETHER: usize = 1024;

    let [mut g1, mut g2] = [Vec::new(), Vec::new()];
    hashed::uncompressed::<G1<E>>(&Affine::generator(), &mut g1);
    hashed::uncompressed::<G2<E>>(&Affine::generator(), &mut g2);
    let mut state = Blake2b::new().with(&Blake2b::new().finish());
    Step::Reading("first challenge").run(progress, |report| {
        for series in Series::ALL {
            let (point, length) =
                (if series == Series::TauG2 { &g2 } else { &g1 }, series.length(power));
            let run = point.repeat(TOGETHER.min(length));
            for first in (0..length).step_by(TOGETHER) {
                let count = TOGETHER.min(length - first);
                state.update(&run[..count * point.len()]);
                report(fraction(count, 5 << power));
            }
        }
    });
    state.with(&g2).finish()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::SILENT;
    use bn254::Bn254;

    #[test]
    #[ignore = "it hashes 96 GiB"]
    fn the_published_first_challenge_is_that_of_a_new_file() {
        assert_eq!(first_challenge::<Bn254>(28, SILENT), hash_of_new_file::<Bn254>(28, SILENT));
    }
}
