//! The contributions of a `.zkey`, and the hashes that chain them.

use super::layout::CONTRIBUTIONS;
use crate::ceremony::stream::{self, Stream};
use crate::ceremony::{Blake2b, Hash, label, point};
use crate::numbers::{Montgomery, word};
use crate::sections::Sections;
use crate::{Cause, Cheat, Contribution, Phase, Place, SnarkjsEngine};
use pairing_ceremony::parts::{Encoding, Rules, Share, Transcript, Turn};
use pairing_core::progress::Callback;

pub(super) struct History<E: SnarkjsEngine> {
    /// The hash of the key before any contribution.
    pub circuit_hash: Hash,
    /// Its turns lack delta in G2, which only the key's header has.
    pub transcript: Transcript<E>,
    /// The hash of all that came before each turn, and before the next.
    states: Vec<Blake2b>,
    /// The hash from which each turn says that its challenge came.
    seeds: Vec<Hash>,
}

impl<E: SnarkjsEngine> History<E> {
    /// The bytes of the section before its first record.
    pub const HEAD_SIZE: usize = size_of::<Hash>() + size_of::<u32>();

    pub fn read(sections: &mut Sections) -> Result<Self, Cause> {
        sections.read(CONTRIBUTIONS, |input| {
            let circuit_hash: Hash = input.array(Place::of("csHash"))?;
            let (mut turns, mut seeds) = (Vec::new(), Vec::new());
            let mut states = vec![Blake2b::new().with(&circuit_hash)];
            for index in 0..word(input, Place::of(CONTRIBUTIONS.1))? {
                let place = Place::at(CONTRIBUTIONS.1, index);
                let (product, proof) =
                    (point(input, place)?, [point(input, place)?, point(input, place)?]);
                let share =
                    Share { product, product_g2: None, proof, response: point(input, place)? };
                let seed = input.array(place)?;
                let hash = with_share(Blake2b::new(), &share, &seed).finish();
                states.push(with_share(states[index].clone(), &share, &seed));
                seeds.push(seed);
                turns.push(Turn {
                    contribution: label::read(input, place, hash)?,
                    shares: vec![share],
                });
            }
            Ok(Self {
                circuit_hash,
                transcript: Transcript { phase: Phase::Second, turns },
                states,
                seeds,
            })
        })
    }

    fn seed(&self, turn: usize, proof: [E::G1Affine; 2]) -> Hash {
        self.states[turn].clone().with_points(&proof).finish()
    }

    pub fn check(&self, progress: Callback<'_>) -> Result<(), Cause> {
        for (index, (turn, seed)) in self.transcript.turns.iter().zip(&self.seeds).enumerate() {
            if *seed != self.seed(index, turn.shares[0].proof) {
                return Err(Cheat::Unproven("delta").by(index + 1).into());
            }
        }
        Ok(self.transcript.check(self, progress)?)
    }

    /// Gives the next turn its hash, and returns its record.
    pub fn seal(&self, turn: &mut Turn<E>) -> Vec<u8> {
        let (share, mut bytes) = (&turn.shares[0], Vec::new());
        let seed = self.seed(self.seeds.len(), share.proof);
        turn.contribution.hash = with_share(Blake2b::new(), share, &seed).finish();
        for point in [share.product, share.proof[0], share.proof[1]] {
            Montgomery::append(&point, &mut bytes);
        }
        Montgomery::append(&share.response, &mut bytes);
        [bytes, seed.into(), label::bytes(&turn.contribution)].concat()
    }
}

fn with_share<E: SnarkjsEngine>(state: Blake2b, share: &Share<E>, seed: &Hash) -> Blake2b {
    state
        .with_points(&[share.product])
        .with_points(&share.proof)
        .with_points(&[share.response])
        .with(seed)
}

impl<E: SnarkjsEngine> Rules<E> for History<E> {
    fn challenge(
        &self,
        (turn, _): (usize, &Contribution),
        _: usize,
        proof: [E::G1Affine; 2],
    ) -> E::G2Affine {
        Stream::new(&self.seed(turn, proof)).point()
    }

    fn of_beacon(&self, digest: [u8; 32], count: usize) -> Vec<(E::ScalarField, E::G1Affine)> {
        stream::of_beacon::<E>(digest, count)
    }
}
