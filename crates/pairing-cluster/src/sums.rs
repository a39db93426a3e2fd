//! The three sums of a proof, over the ranks' shares of a key.

use crate::{Cluster, ShardedKey};
use ark_relations::gr1cs::ConstraintSynthesizer;
use ark_std::rand::{CryptoRng, RngCore};
use pairing_core::batch::{Bases, Integer, SumError};
use pairing_core::progress::{Report, Step};
use pairing_core::{G1Config, G2Config, Group, PairingEngine, Projective};
use pairing_groth16::{KeyBases, Proof, Reduction};
use std::cell::Cell;
use zeroize::Zeroizing;

/// The first rank runs the prover, and tells the others of each sum by its number.
pub struct Sums<'a, E: PairingEngine> {
    key: &'a ShardedKey<'a, E>,
    /// This rank's integers for `a_query`, which serve `b_g2_query` too.
    of_variables: Cell<Integers<G1Config<E::Curve>>>,
}

type Integers<G> = Zeroizing<Vec<Integer<G>>>;

const A: u8 = 0;
const L_AND_H: u8 = 1;
const B: u8 = 2;

impl<'a, E: PairingEngine> Sums<'a, E> {
    pub fn new(key: &'a ShardedKey<'a, E>) -> Self {
        Self { key, of_variables: Cell::default() }
    }

    /// The first rank's part. However the proof ends, it then lets the others go.
    pub fn lead(
        &self,
        circuit: impl ConstraintSynthesizer<E::ScalarField>,
        rng: &mut (impl RngCore + CryptoRng),
    ) -> Result<Proof<E>, pairing_groth16::Error> {
        let ShardedKey { cluster, own, lengths, .. } = self.key;
        let in_g1 = |list: u8, count: usize| Announced {
            cluster,
            list,
            count,
            sum: Box::new(move |integers, report| self.in_g1(list, integers, report)),
        };
        let key = KeyBases {
            vk: &own.vk,
            reduction: Reduction::Powers,
            a: &in_g1(A, lengths.a_query),
            b: &Announced::<G2Config<E::Curve>> {
                cluster,
                list: B,
                count: lengths.b_g2_query,
                sum: Box::new(|_, report| self.in_g2(report)),
            },
            l_and_h: &in_g1(L_AND_H, lengths.l_query + lengths.h_query),
            l_length: lengths.l_query,
            progress: &cluster.progress,
        };
        let proof = key.prove(circuit, rng);
        cluster.transport.broadcast(Some(None::<u8>));
        proof
    }

    /// The part of every other rank.
    pub fn follow(&self) {
        let Cluster { transport, progress, .. } = self.key.cluster;
        while let Some(list) = transport.broadcast::<Option<u8>>(None) {
            match list {
                B => _ = Step::G2.run(progress, |report| self.in_g2(report)),
                _ => _ = Step::G1.run(progress, |report| self.in_g1(list, &[], report)),
            }
        }
    }

    /// Only the first rank has the integers, one for each point, and gets the sum.
    fn in_g1(
        &self,
        list: u8,
        integers: &[Integer<G1Config<E::Curve>>],
        report: Report<'_>,
    ) -> E::G1 {
        let ShardedKey { cluster: Cluster { transport, .. }, own, lengths, .. } = self.key;
        let (points, first_length) = match list {
            A => ([&own.a_query[..], &[]], lengths.a_query),
            _ => ([&own.l_query[..], &own.h_query], lengths.l_query),
        };
        let own_integers = transport.scatter(|rank| {
            let parts = <[_; 2]>::from(integers.split_at(first_length));
            let [first, second] = parts.map(|part| &part[transport.share(rank, part.len())]);
            (first.len() + second.len(), first.iter().chain(second).copied())
        });
        let sum = transport.sum(&points, &own_integers, report);
        if list == A {
            self.of_variables.set(own_integers);
        }
        sum
    }

    fn in_g2(&self, report: Report<'_>) -> E::G2 {
        let ShardedKey { cluster, own, .. } = self.key;
        cluster.transport.sum(&&own.b_g2_query[..], &self.of_variables.take(), report)
    }
}

type Sum<'a, G> = dyn Fn(&[Integer<G>], Report<'_>) -> Projective<G> + 'a;

/// A list as the first rank's prover sees it.
struct Announced<'a, G: Group> {
    cluster: &'a Cluster,
    list: u8,
    count: usize,
    sum: Box<Sum<'a, G>>,
}

impl<G: Group> Bases<G> for Announced<'_, G> {
    fn count(&self) -> usize {
        self.count
    }

    fn sum_of_integers(
        &self,
        integers: &[Integer<G>],
        report: Report<'_>,
    ) -> Result<Projective<G>, SumError> {
        self.cluster.transport.broadcast(Some(Some(self.list)));
        Ok((self.sum)(integers, report))
    }
}
