//! The bytes and the hashes of a transcript. Its last turn fixes every list, so no list is hashed.

use super::container::{Uncompressed, number, short_bytes, with_length};
use crate::parts::{Encoding, Rules, Secrets, Share, Transcript, Turn};
use crate::{Beacon, Cause, Contribution, Contributor, Phase, Place};
use ark_ec::AffineRepr;
use pairing_core::batch::read::{Input, Within};
use pairing_core::hashing::{hash_to_g2_ct, hash_to_scalar};
use pairing_core::progress::Callback;
use pairing_core::{Affine, Group, PairingEngine};
use sha2::{Digest, Sha512};

const CHALLENGE_TAG: &[u8] = b"PAIRING-CEREMONY-V01-CHALLENGE";
const BEACON_TAG: &[u8] = b"PAIRING-CEREMONY-V01-BEACON";

/// A transcript, in which each hash covers the one before it.
pub(super) struct Chain<E: PairingEngine> {
    /// The hash before the first contribution.
    origin: [u8; 64],
    pub transcript: Transcript<E>,
}

impl<E: PairingEngine> Chain<E> {
    /// The bytes of a transcript with no contribution.
    pub const EMPTY: [u8; 4] = [0; 4];

    /// `origin` is what the first contribution is bound to.
    pub fn read(input: &mut Input<'_>, phase: Phase, origin: &[u8]) -> Result<Self, Cause> {
        let transcript = Transcript { phase, turns: Vec::new() };
        let mut chain = Self { origin: Sha512::digest(origin).into(), transcript };
        for index in 0..number(input, "contributions")? as usize {
            let turn = read_turn(input, phase, Place::at("contributions", index))?;
            chain.transcript.turns.push(chain.sealed(turn));
        }
        Ok(chain)
    }

    /// The hash of so many turns.
    fn hash_of(&self, count: usize) -> [u8; 64] {
        count
            .checked_sub(1)
            .map_or(self.origin, |last| self.transcript.turns[last].contribution.hash)
    }

    pub fn hash(&self) -> [u8; 64] {
        self.hash_of(self.transcript.turns.len())
    }

    /// The next turn, with its hash.
    fn sealed(&self, mut turn: Turn<E>) -> Turn<E> {
        let hash = Sha512::new_with_prefix(self.hash()).chain_update(turn_bytes(&turn));
        turn.contribution.hash = hash.finalize().into();
        turn
    }

    pub fn next_turn(
        &self,
        contributor: Contributor<'_>,
        progress: Callback<'_>,
    ) -> Result<(Turn<E>, Secrets<E>), Cause> {
        let (turn, secrets) = self.transcript.next_turn(contributor, self, progress)?;
        Ok((self.sealed(turn), secrets))
    }

    pub fn check(&self, progress: Callback<'_>) -> Result<(), Cause> {
        self.transcript.check(self, progress)
    }

    /// Its bytes, with one more turn if there is any.
    pub fn bytes_with(&self, next: Option<&Turn<E>>) -> Vec<u8> {
        let turns: Vec<_> = self.transcript.turns.iter().chain(next).map(turn_bytes).collect();
        [&(turns.len() as u32).to_le_bytes()[..], &turns.concat()].concat()
    }
}

impl<E: PairingEngine> Rules<E> for Chain<E> {
    fn challenge(
        &self,
        (turn, contribution): (usize, &Contribution),
        secret: usize,
        [_, multiple]: [E::G1Affine; 2],
    ) -> E::G2Affine {
        let mut message = [&self.hash_of(turn)[..], &label(contribution), &[secret as u8]].concat();
        Uncompressed::append(&multiple, &mut message);
        hash_to_g2_ct::<E>(CHALLENGE_TAG, &message).expect("the tag is not empty")
    }

    fn of_beacon(&self, digest: [u8; 32], count: usize) -> Vec<(E::ScalarField, E::G1Affine)> {
        let secret = |index: usize| {
            let message = [&digest[..], &[count as u8, index as u8]].concat();
            hash_to_scalar::<E>(BEACON_TAG, &message).expect("the tag is not empty")
        };
        (0..count).map(|index| (secret(index), Affine::generator())).collect()
    }
}

/// The name and the beacon.
fn label(Contribution { name, beacon, .. }: &Contribution) -> Vec<u8> {
    let beacon = match beacon {
        Some(Beacon { value, exponent }) => [with_length(value), vec![*exponent]].concat(),
        None => vec![0],
    };
    [with_length(name.as_bytes()), beacon].concat()
}

fn turn_bytes<E: PairingEngine>(turn: &Turn<E>) -> Vec<u8> {
    let mut bytes = label(&turn.contribution);
    for share in &turn.shares {
        Uncompressed::append(&share.product, &mut bytes);
        if let Some(product) = &share.product_g2 {
            Uncompressed::append(product, &mut bytes);
        }
        Uncompressed::append(&share.proof[1], &mut bytes);
        Uncompressed::append(&share.response, &mut bytes);
    }
    bytes
}

fn read_turn<E: PairingEngine>(
    input: &mut Input<'_>,
    phase: Phase,
    place: Place,
) -> Result<Turn<E>, Cause> {
    fn point<G: Group>(input: &mut Input<'_>, place: Place) -> Result<Affine<G>, Cause> {
        Ok(input.point(&Uncompressed::format(), place, Within::Curve)?)
    }

    let name = short_bytes(input, place)?;
    place.require(str::from_utf8(&name).is_ok(), "its name is not UTF-8")?;
    let beacon = match short_bytes(input, place)? {
        value if value.is_empty() => None,
        value => Some(Beacon { value, exponent: u8::from_le_bytes(input.array(place)?) }),
    };
    let share = |&(_, is_in_g2): &(&str, bool)| {
        Ok(Share {
            product: point(input, place)?,
            product_g2: is_in_g2.then(|| point(input, place)).transpose()?,
            proof: [Affine::generator(), point(input, place)?],
            response: point(input, place)?,
        })
    };
    let shares = phase.secrets().iter().map(share).collect::<Result<_, Cause>>()?;
    let name = String::from_utf8_lossy(&name).into();
    Ok(Turn { contribution: Contribution { name, beacon, hash: [0; 64] }, shares })
}
