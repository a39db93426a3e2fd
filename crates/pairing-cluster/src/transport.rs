//! Lists of any length between the first rank and the others. MPI counts in 32 bits, so a list goes
//! as its length and then as messages of a limited size. Their buffers are wiped.

use ark_ff::BigInteger;
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize};
use mpi::topology::SimpleCommunicator;
use mpi::traits::{Communicator, Destination, Equivalence, Source};
use pairing_core::batch::{Bases, Integer};
use pairing_core::{Group, Projective, progress::Report};
use std::ops::Range;
use zeroize::{Zeroize, Zeroizing};

pub const FIRST: usize = 0;

pub struct Transport {
    pub world: SimpleCommunicator,
    /// The most bytes in a message that this rank sends.
    pub message_limit: usize,
}

impl Transport {
    pub fn rank(&self) -> usize {
        self.world.rank() as usize
    }

    pub fn ranks(&self) -> usize {
        self.world.size() as usize
    }

    /// The positions that belong to a rank, in a list of this length.
    pub fn share(&self, rank: usize, length: usize) -> Range<usize> {
        let boundary =
            |rank: usize| (length as u128 * rank as u128 / self.ranks() as u128) as usize;
        boundary(rank)..boundary(rank + 1)
    }

    fn send<T: Equivalence + Zeroize>(
        &self,
        rank: usize,
        length: usize,
        mut items: impl Iterator<Item = T>,
    ) {
        let (peer, most) =
            (self.world.process_at_rank(rank as i32), self.message_limit / size_of::<T>());
        peer.send(&[length as u64, most as u64][..]);
        let mut message = Zeroizing::new(Vec::with_capacity(most.min(length)));
        for _ in 0..length.div_ceil(most) {
            message.clear();
            message.extend(items.by_ref().take(most));
            peer.send(&message[..]);
        }
    }

    /// The length of the next list from a rank, and what moves its items to their places.
    fn receive<T: Equivalence + Zeroize + Copy + Default>(
        &self,
        rank: usize,
    ) -> (usize, impl FnOnce(&mut dyn Iterator<Item = &mut T>)) {
        let (peer, mut header) = (self.world.process_at_rank(rank as i32), [0u64; 2]);
        peer.receive_into(&mut header[..]);
        let [length, most] = header.map(|count| count as usize);
        (length, move |places: &mut dyn Iterator<Item = &mut T>| {
            let mut buffer = Zeroizing::new(vec![T::default(); most.min(length)]);
            for start in (0..length).step_by(most) {
                let message = &mut buffer[..most.min(length - start)];
                peer.receive_into(message);
                message.iter().zip(&mut *places).for_each(|(item, place)| *place = *item);
            }
        })
    }

    fn send_bytes(&self, rank: usize, bytes: &[u8]) {
        self.send(rank, bytes.len(), bytes.iter().copied());
    }

    fn receive_bytes(&self, rank: usize) -> Vec<u8> {
        let (length, fill) = self.receive(rank);
        let mut bytes = vec![0; length];
        fill(&mut bytes.iter_mut());
        bytes
    }

    /// Gives each rank the integers that `of_rank` lists for it, after their number. Only the first
    /// rank calls that.
    pub fn scatter<B: BigInteger, I: Iterator<Item = B>>(
        &self,
        of_rank: impl Fn(usize) -> (usize, I),
    ) -> Zeroizing<Vec<B>> {
        if self.rank() != FIRST {
            let (limbs, fill) = self.receive::<u64>(FIRST);
            let mut integers = Zeroizing::new(vec![B::default(); limbs / B::NUM_LIMBS]);
            fill(&mut integers.iter_mut().flat_map(|integer| integer.as_mut()));
            return integers;
        }
        for rank in 1..self.ranks() {
            let (count, integers) = of_rank(rank);
            let limbs =
                integers.flat_map(|integer| (0..B::NUM_LIMBS).map(move |i| integer.as_ref()[i]));
            self.send(rank, count * B::NUM_LIMBS, limbs);
        }
        let (count, integers) = of_rank(FIRST);
        let mut own = Zeroizing::new(Vec::with_capacity(count));
        own.extend(integers);
        own
    }

    /// Hands the bytes of each rank in turn to `take`, on the first rank.
    pub fn gather_bytes(&self, own: Vec<u8>, mut take: impl FnMut(Vec<u8>)) {
        if self.rank() != FIRST {
            return self.send_bytes(FIRST, &own);
        }
        take(own);
        (1..self.ranks()).for_each(|rank| take(self.receive_bytes(rank)));
    }

    /// Every rank's value on the first, and none on the others.
    pub fn gather<T: CanonicalSerialize + CanonicalDeserialize>(&self, own: &T) -> Vec<T> {
        let mut all = Vec::new();
        self.gather_bytes(encode(own), |bytes| all.push(decode(&bytes)));
        all
    }

    /// The total, on the first rank, of each rank's sum over its `own` points.
    pub fn sum<G: Group>(
        &self,
        own: &dyn Bases<G>,
        integers: &[Integer<G>],
        report: Report<'_>,
    ) -> Projective<G> {
        let sum = own
            .sum_of_integers(integers, report)
            .expect("a rank gets no more integers than points");
        self.gather(&sum).iter().sum()
    }

    /// The value of the first rank, which alone has one.
    pub fn broadcast<T: CanonicalSerialize + CanonicalDeserialize>(&self, value: Option<T>) -> T {
        if self.rank() != FIRST {
            return decode(&self.receive_bytes(FIRST));
        }
        let value = value.expect("the first rank has the value");
        let bytes = encode(&value);
        (1..self.ranks()).for_each(|rank| self.send_bytes(rank, &bytes));
        value
    }

    /// Every rank's value, on every rank.
    pub fn exchange<T: CanonicalSerialize + CanonicalDeserialize>(&self, own: &T) -> Vec<T> {
        self.broadcast(Some(self.gather(own)))
    }
}

fn encode(value: &impl CanonicalSerialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.serialize_uncompressed(&mut bytes).expect("a vector takes any length");
    bytes
}

fn decode<T: CanonicalDeserialize>(bytes: &[u8]) -> T {
    T::deserialize_uncompressed_unchecked(bytes).expect("the ranks have agreed on the call")
}
