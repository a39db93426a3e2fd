//! The file of phase 2.

use super::container::{self, Container, Uncompressed, number, preamble};
use super::transcript::Chain;
use super::{Powers, domain_of};
use crate::parts::{CheckedStart, G1, G2, KeyLists, Probe, Reader, Start};
use crate::{
    Cause, Cheat, Contribution, Contributor, Error, Output, Phase, Place, ProvingKey, R1cs,
};
use ark_ff::{BigInteger, PrimeField};
use pairing_core::PairingEngine;
use pairing_core::progress::{Callback, Step};
use pairing_groth16::Row;
use sha2::{Digest, Sha512};
use std::fmt;
use std::io::{Read, Seek};
use std::path::Path;

/// A file of phase 2, whose transcript has been read: one circuit's Groth16 key in the making.
///
/// No prover reads this file. [`proving_key`](Self::proving_key) gives the key once it is verified.
/// Each step also fails if a file is damaged, or as its [`Output`] does.
pub struct Key<E: PairingEngine> {
    file: Container,
    origin: Origin,
    chain: Chain<E>,
    lists: KeyLists,
}

/// What a key was started from.
#[derive(Clone, Copy)]
struct Origin {
    /// The hash of the last contribution to phase 1.
    powers: [u8; 64],
    circuit: [u8; 64],
    /// The public inputs, the private values and the points of `h_query`.
    counts: [u32; 3],
}

impl Origin {
    fn bytes<E: PairingEngine>(&self) -> Vec<u8> {
        let counts = self.counts.map(u32::to_le_bytes);
        [&preamble::<E>(Phase::Second)[..], &self.powers, &self.circuit, counts.as_flattened()]
            .concat()
    }
}

/// A circuit and a phase 1, before any work on their points.
struct Plan<'a, E: PairingEngine> {
    system: &'a R1cs<E::ScalarField>,
    rows: Vec<[Row<E::ScalarField>; 3]>,
    origin: Origin,
    powers: &'a mut Powers<E>,
}

impl<'a, E: PairingEngine> Plan<'a, E> {
    fn new(
        system: &'a R1cs<E::ScalarField>,
        powers: &'a mut Powers<E>,
        progress: Callback<'_>,
    ) -> Result<Self, Error> {
        let size = powers.named(domain_of(system))?.size;
        powers.lists().require_size(size)?;
        let rows = Step::Synthesis.run(progress, |_| system.rows());
        let rows = powers.named(rows.map_err(Cause::from))?;
        let counts =
            [system.input_count(), system.private_count(), size - 1].map(|count| count as u32);
        let origin = Origin { powers: powers.chain.hash(), circuit: hash_of_rows(&rows), counts };
        Ok(Self { system, rows, origin, powers })
    }

    /// The key before any contribution. Phase 1's transcript and the points that it takes are verified.
    fn first_key(
        self,
        probe: &Probe<E>,
        progress: Callback<'_>,
    ) -> Result<(ProvingKey<E>, CheckedStart<E>), Error> {
        let Self { system, rows, powers, .. } = self;
        powers.named(powers.chain.check(progress))?;
        let domain = powers.named(domain_of(system))?;
        let (stored, lists) = (powers.stored(domain), &mut powers.lists());
        let start = Start::read(lists, domain, stored, progress)?;
        let checked = start.check(lists, probe, progress)?;
        Ok((
            start.first_key(&rows, [system.input_count(), system.private_count()], progress),
            checked,
        ))
    }
}

fn hash_of_rows<F: PrimeField>(rows: &[[Row<F>; 3]]) -> [u8; 64] {
    let mut hash = Sha512::new();
    for side in rows.as_flattened() {
        hash.update((side.len() as u32).to_le_bytes());
        for (coefficient, variable) in side {
            hash.update((*variable as u32).to_le_bytes());
            hash.update(coefficient.into_bigint().to_bytes_le());
        }
    }
    hash.finalize().into()
}

impl<E: PairingEngine> Key<E> {
    /// Writes the first file of a circuit's phase 2. It verifies the transcript of phase 1, and the points
    /// that it takes from it.
    ///
    /// # Errors
    /// As [`Powers::verify`], if the powers are too few, or if the circuit can have no key.
    pub fn start<'a>(
        system: &R1cs<E::ScalarField>,
        powers: &mut Powers<E>,
        output: impl Into<Output<'a>>,
        progress: Callback<'_>,
    ) -> Result<(), Error> {
        output.into().write::<Uncompressed, _, _>(&[&powers.file.name.clone()], |writer| {
            let probe = powers.named(Probe::random())?;
            let plan = Plan::new(system, powers, progress)?;
            writer.bytes(&[&plan.origin.bytes::<E>()[..], &Chain::<E>::EMPTY].concat())?;
            let (key, _) = plan.first_key(&probe, progress)?;
            writer.points(&[key.vk.alpha_g1, key.beta_g1])?;
            writer.points(&[key.vk.beta_g2])?;
            for list in [&key.vk.gamma_abc_g1, &key.a_query, &key.b_g1_query] {
                writer.points(list)?;
            }
            writer.points(&key.b_g2_query)?;
            writer.points(&key.h_query)?;
            writer.points(&key.l_query)
        })
    }

    /// Opens a file, and reads its transcript. Nothing is verified yet.
    ///
    /// # Errors
    /// If it is no whole file of phase 2 on this curve.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::new(&path, container::open(path.as_ref())?)
    }

    /// [`open`](Self::open) for bytes from elsewhere, which errors call by `name`.
    ///
    /// # Errors
    /// As [`open`](Self::open).
    pub fn new(
        name: impl AsRef<Path>,
        bytes: impl Read + Seek + Send + 'static,
    ) -> Result<Self, Error> {
        let name = name.as_ref();
        Self::read(Container::new(name, Box::new(bytes))).map_err(|cause| cause.in_file(name))
    }

    fn read(mut file: Container) -> Result<Self, Cause> {
        let ((origin, chain), mut rest) = file.header::<E, _>(Phase::Second, |input| {
            let origin = Origin {
                powers: input.array(Place::of("phase 1"))?,
                circuit: input.array(Place::of("circuit"))?,
                counts: [
                    number(input, "inputs")?,
                    number(input, "private")?,
                    number(input, "h_query")?,
                ],
            };
            Ok((origin, Chain::read(input, Phase::Second, &origin.bytes::<E>())?))
        })?;
        let [inputs, private, quotient] = origin.counts.map(|count| count as usize);
        let instances = inputs.saturating_add(1);
        let variables = instances.saturating_add(private);
        let lists = KeyLists {
            alpha_g1: rest.list::<G1<E>>("alpha_g1", 1)?,
            beta_g1: rest.list::<G1<E>>("beta_g1", 1)?,
            beta_g2: rest.list::<G2<E>>("beta_g2", 1)?,
            gamma_abc_g1: rest.list::<G1<E>>("gamma_abc_g1", instances)?,
            a_query: rest.list::<G1<E>>("a_query", variables)?,
            b_g1_query: rest.list::<G1<E>>("b_g1_query", variables)?,
            b_g2_query: rest.list::<G2<E>>("b_g2_query", variables)?,
            h_query: rest.list::<G1<E>>("h_query", quotient)?,
            l_query: rest.list::<G1<E>>("l_query", private)?,
        };
        rest.require_end().map(|()| Self { file, origin, chain, lists })
    }

    /// Streams so many points at a time, and not 65,536. Fewer take less memory and more time.
    #[must_use]
    pub fn with_block(mut self, points: usize) -> Self {
        self.file.block = points;
        self
    }

    /// The contributions that the file lists, from the first. Only [`verify`](Self::verify) shows that
    /// they made it.
    pub fn contributions(&self) -> Vec<Contribution> {
        self.chain.transcript.contributions()
    }

    fn reader(&mut self) -> Reader<'_, Uncompressed> {
        self.file.reader(self.chain.transcript.turns.len())
    }

    fn named<T>(&self, result: Result<T, Cause>) -> Result<T, Error> {
        result.map_err(|cause| cause.in_file(&self.file.name))
    }

    /// Adds a contribution or a beacon.
    ///
    /// # Errors
    /// As [`Powers::contribute`].
    pub fn contribute<'a>(
        &mut self,
        contributor: Contributor<'_>,
        output: impl Into<Output<'a>>,
        progress: Callback<'_>,
    ) -> Result<Contribution, Error> {
        output.into().write(&[&self.file.name.clone()], |writer| {
            let (turn, secrets) = self.named(self.chain.next_turn(contributor, progress))?;
            writer
                .bytes(&[self.origin.bytes::<E>(), self.chain.bytes_with(Some(&turn))].concat())?;
            let (lists, reader) = (self.lists, &mut self.reader());
            let unchanged = lists.alpha_g1.start..lists.h_query.start;
            reader.copy_bytes("unchanged lists", unchanged, writer, progress)?;
            reader.write_divided(lists.h_query, &secrets, writer, progress)?;
            reader.write_divided(lists.l_query, &secrets, writer, progress)?;
            Ok(turn.contribution)
        })
    }

    /// Verifies the transcript and every point against the circuit and phase 1, and returns the
    /// contributions. Of phase 1 it verifies the transcript, and the points that the key takes.
    ///
    /// # Errors
    /// As [`Powers::verify`], for either file.
    pub fn verify(
        &mut self,
        system: &R1cs<E::ScalarField>,
        powers: &mut Powers<E>,
        progress: Callback<'_>,
    ) -> Result<Vec<Contribution>, Error> {
        self.checked_first_key(system, powers, progress).map(|_| self.contributions())
    }

    /// The finished key, which is verified first.
    ///
    /// # Errors
    /// As [`verify`](Self::verify).
    pub fn proving_key(
        &mut self,
        system: &R1cs<E::ScalarField>,
        powers: &mut Powers<E>,
        progress: Callback<'_>,
    ) -> Result<ProvingKey<E>, Error> {
        let mut key = self.checked_first_key(system, powers, progress)?;
        (key.delta_g1, key.vk.delta_g2) = self.chain.transcript.product(0);
        let (lists, reader) = (self.lists, &mut self.reader());
        key.h_query = reader.points(lists.h_query, progress)?;
        key.l_query = reader.points(lists.l_query, progress)?;
        Ok(key)
    }

    fn checked_first_key(
        &mut self,
        system: &R1cs<E::ScalarField>,
        powers: &mut Powers<E>,
        progress: Callback<'_>,
    ) -> Result<ProvingKey<E>, Error> {
        let (plan, own) = (Plan::new(system, powers, progress)?, self.origin);
        if (own.circuit, own.counts) != (plan.origin.circuit, plan.origin.counts) {
            return self.named(Err(Cheat::OtherCircuit.by(0)));
        } else if own.powers != plan.origin.powers {
            return self.named(Err(Cheat::OtherPowers.by(0)));
        }
        self.named(self.chain.check(progress))?;
        let probe = self.named(Probe::random())?;
        let (first, checked) = plan.first_key(&probe, progress)?;
        let (lists, (_, delta)) = (self.lists, self.chain.transcript.product(0));
        let reader = &mut self.reader();
        lists.check(reader, (&first, delta), &probe, progress)?;
        let sums = (checked.quotient_sum, delta);
        reader.require_divided::<E>(lists.h_query, &mut probe.powers(), sums, progress)?;
        Ok(first)
    }
}

impl<E: PairingEngine> fmt::Debug for Key<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Key").field(&self.file.name).finish()
    }
}
