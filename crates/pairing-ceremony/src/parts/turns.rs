//! A phase's transcript: who multiplied each secret, with a proof that they knew the factor.

use super::secrets::random_scalars;
use super::{Secrets, have_one_ratio};
use crate::{Beacon, Cause, Cheat, Contribution, Contributor, Phase, Place};
use ark_ec::AffineRepr;
use pairing_core::batch::read::{Within, test_points};
use pairing_core::progress::{Callback, Step, fraction};
use pairing_core::{Affine, PairingEngine, threads::map_chunks};
use zeroize::Zeroizing;

/// What a contribution publishes of one secret.
#[derive(Clone, Copy, Debug)]
pub struct Share<E: PairingEngine> {
    /// The generator of G1, times this secret of every contribution so far.
    pub product: E::G1Affine,
    /// The same in G2. Alpha has none, and a format may keep only the last.
    pub product_g2: Option<E::G2Affine>,
    /// A point, and its multiple by the secret.
    pub proof: [E::G1Affine; 2],
    /// The [challenge](Rules::challenge) times the secret, which only one who knows that can give.
    pub response: E::G2Affine,
}

/// One contribution, with its points.
#[derive(Clone, Debug)]
pub struct Turn<E: PairingEngine> {
    /// Its name, its beacon and its hash.
    pub contribution: Contribution,
    /// One for each of its phase's [secrets](Phase::secrets).
    pub shares: Vec<Share<E>>,
}

/// The hashes of a format, for one transcript.
pub trait Rules<E: PairingEngine>: Sync {
    /// A point of the subgroup whose logarithm nobody knows, from a hash of `proof`, of the secret's
    /// index, and of all that came before the turn of this index. That may be the next turn.
    fn challenge(
        &self,
        turn: (usize, &Contribution),
        secret: usize,
        proof: [E::G1Affine; 2],
    ) -> E::G2Affine;

    /// So many secrets from the digest of a beacon, each with the first point of its proof.
    fn of_beacon(&self, digest: [u8; 32], count: usize) -> Vec<(E::ScalarField, E::G1Affine)>;
}

/// The turns of a phase, whose points are known to lie on their curves.
#[derive(Clone, Debug)]
pub struct Transcript<E: PairingEngine> {
    /// The phase.
    pub phase: Phase,
    /// From the first.
    pub turns: Vec<Turn<E>>,
}

impl Phase {
    /// The name of each secret, and whether its product is also kept in G2.
    pub fn secrets(self) -> &'static [(&'static str, bool)] {
        match self {
            Self::First => &[("tau", true), ("alpha", false), ("beta", true)],
            Self::Second => &[("delta", true)],
        }
    }
}

impl<E: PairingEngine> Transcript<E> {
    /// The contributions, from the first.
    pub fn contributions(&self) -> Vec<Contribution> {
        self.turns.iter().map(|turn| turn.contribution.clone()).collect()
    }

    /// The product of all contributions to the secret of this index, in both groups. It is the generator
    /// where the transcript has none.
    pub fn product(&self, secret: usize) -> (E::G1Affine, E::G2Affine) {
        let last = self.turns.last().map(|turn| &turn.shares[secret]);
        let in_g2 = last.and_then(|share| share.product_g2);
        (
            last.map_or(Affine::generator(), |share| share.product),
            in_g2.unwrap_or(Affine::generator()),
        )
    }

    /// Requires a contribution that is no beacon.
    ///
    /// # Errors
    /// [`Cause::Unfinished`], if there is none.
    pub fn require_finished(&self) -> Result<(), Cause> {
        let is_private = |turn: &Turn<E>| turn.contribution.beacon.is_none();
        self.turns.iter().any(is_private).then_some(()).ok_or(Cause::Unfinished(self.phase))
    }

    /// Requires the last turn's points to lie in their subgroups, and not to be the identity.
    ///
    /// # Errors
    /// [`Cause::False`], if one does not.
    pub fn test_last(&self) -> Result<(), Cause> {
        let shares = self.turns.last().into_iter().flat_map(|turn| &turn.shares);
        let tested =
            shares.zip(self.phase.secrets()).try_for_each(|(share, name)| share.test(name.0));
        tested.map_err(|cheat| cheat.by(self.turns.len()))
    }

    fn beacons(&self) -> impl Iterator<Item = &Beacon> {
        self.turns.iter().filter_map(|turn| turn.contribution.beacon.as_ref())
    }

    /// The next turn, whose hash is left to the format, and its secrets.
    ///
    /// # Errors
    /// If the name or the beacon is beyond its limit, if the generator is broken, or as
    /// [`test_last`](Self::test_last).
    pub fn next_turn(
        &self,
        mut contributor: Contributor<'_>,
        rules: &dyn Rules<E>,
        progress: Callback<'_>,
    ) -> Result<(Turn<E>, Secrets<E>), Cause> {
        if contributor.name.encode_utf16().count() > 64 {
            return Err(Cause::Limit("a contributor's name may have at most 64 characters"));
        }
        self.test_last()?;
        let count = self.phase.secrets().len();
        let (secrets, bases) = if let Some(beacon) = &contributor.beacon {
            Beacon::check_limits(self.beacons().chain([beacon]))?;
            let (secrets, bases) =
                rules.of_beacon(beacon.digest(progress), count).into_iter().unzip();
            (Zeroizing::new(secrets), bases)
        } else {
            (random_scalars::<E>(count, &mut contributor)?, vec![Affine::generator(); count])
        };
        let (secrets, Contributor { name, beacon, .. }) = (Secrets(secrets), contributor);
        let contribution = Contribution { name, beacon, hash: [0; 64] };
        let share = |(index, &(_, is_in_g2)): (usize, &(&str, bool))| {
            let (g1, g2) = self.product(index);
            let challenge =
                |proof| rules.challenge((self.turns.len(), &contribution), index, proof);
            secrets.share(index, (g1, is_in_g2.then_some(g2)), bases[index], challenge)
        };
        let shares = self.phase.secrets().iter().enumerate().map(share).collect();
        Ok((Turn { contribution, shares }, secrets))
    }

    /// Verifies every turn, exactly. The lists that go with them are not its concern.
    ///
    /// # Errors
    /// For the first turn that is false, if a beacon is beyond its limit, or as
    /// [`require_finished`](Self::require_finished).
    pub fn check(&self, rules: &dyn Rules<E>, progress: Callback<'_>) -> Result<(), Cause> {
        Beacon::check_limits(self.beacons())?;
        let indices: Vec<_> = (0..self.turns.len()).collect();
        Step::Checking.run(progress, |report| {
            // Every point is tested before any is paired, since a turn's check takes the one before.
            let all = |check: &(dyn Fn(usize, usize) -> Result<(), Cheat> + Sync)| {
                let of_turn = |turn: &[usize]| {
                    report(fraction(1, 2 * indices.len()));
                    let checked =
                        (0..self.phase.secrets().len()).try_for_each(|i| check(turn[0], i));
                    checked.map_err(|cheat| cheat.by(turn[0] + 1))
                };
                map_chunks(&indices, 1, &of_turn).into_iter().collect::<Result<(), _>>()
            };
            all(&|turn, secret| {
                self.turns[turn].shares[secret].test(self.phase.secrets()[secret].0)
            })?;
            all(&|turn, secret| self.check_share(turn, secret, rules))
        })?;
        self.require_finished()?;
        for (secret, &(name, _)) in self.phase.secrets().iter().enumerate() {
            if self.product(secret).0.x() == E::G1Affine::generator().x() {
                return Err(Cheat::Guessable(name).by(self.turns.len()));
            }
        }
        // Beacons come last, as they may take minutes.
        for (number, Turn { contribution, shares }) in (1..).zip(&self.turns) {
            let Some(beacon) = &contribution.beacon else { continue };
            let secrets = rules.of_beacon(beacon.digest(progress), shares.len());
            let is_own = |(share, (secret, base)): (&Share<E>, (E::ScalarField, E::G1Affine))| {
                share.proof == [base, (base * secret).into()]
            };
            if !shares.iter().zip(secrets).all(is_own) {
                return Err(Cheat::OtherBeacon.by(number));
            }
        }
        Ok(())
    }

    fn check_share(&self, turn: usize, secret: usize, rules: &dyn Rules<E>) -> Result<(), Cheat> {
        let (name, Turn { contribution, shares }) =
            (self.phase.secrets()[secret].0, &self.turns[turn]);
        let Share { product, product_g2, proof, response } = shares[secret];
        let (g1, g2) = (E::G1Affine::generator(), E::G2Affine::generator());
        let before =
            turn.checked_sub(1).map_or(g1, |before| self.turns[before].shares[secret].product);
        let ratio = [rules.challenge((turn, contribution), secret, proof), response];
        Cheat::Unproven(name).unless(have_one_ratio::<E>(proof, ratio))?;
        Cheat::Unlinked(name).unless(have_one_ratio::<E>([before, product], ratio))?;
        let agrees = |in_g2| have_one_ratio::<E>([g1, product], [g2, in_g2]);
        Cheat::GroupsDiffer(name).unless(product_g2.is_none_or(agrees))
    }
}

impl<E: PairingEngine> Share<E> {
    fn test(&self, name: &'static str) -> Result<(), Cheat> {
        let g1 = [self.product, self.proof[0], self.proof[1]];
        let g2 = [self.response, self.product_g2.unwrap_or(Affine::generator())];
        let tested = test_points(&g1, Within::Subgroup).and(test_points(&g2, Within::Subgroup));
        Cheat::OutsideSubgroup(Place::of(name)).unless(tested.is_ok())?;
        Cheat::Zero(name).unless(!g1.iter().any(Affine::is_zero) && !g2.iter().any(Affine::is_zero))
    }
}
