//! Whole ceremonies, honest and not. Expected keys come from ark-groth16, and the places of a file's
//! fields from the manual.

mod arithmetic;
mod cheats;
mod files;
mod keys;

use ark_ff::{BigInteger, PrimeField};
use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystemRef, SynthesisError, Variable};
use ark_relations::lc;
use bls12_377::{Bls12_377, Fr};
use pairing_ceremony::{Beacon, Contributor, Key, Powers, R1cs, SILENT};
use pairing_core::PairingEngine;
use rand::{CryptoRng, RngCore};
use std::io::Cursor;
use std::sync::LazyLock;

type E = Bls12_377;

/// So small that every list has several blocks.
const BLOCK: usize = 5;

/// So many steps of `x -> (x + k) (2x - 1)` from the private 3, with the last `x` public. Each factor is
/// a combination of an earlier one, and one more variable is in no constraint.
#[derive(Clone, Copy)]
struct Steps(usize, u64);

impl<F: PrimeField> ConstraintSynthesizer<F> for Steps {
    fn generate_constraints(self, cs: ConstraintSystemRef<F>) -> Result<(), SynthesisError> {
        let (k, mut value) = (F::from(self.1), F::from(3u8));
        let mut x = cs.new_witness_variable(|| Ok(value))?;
        let _unused = cs.new_witness_variable(|| Ok(F::ZERO))?;
        for step in 1..=self.0 {
            value = (value + k) * (value.double() - F::ONE);
            let sum = cs.new_lc(|| lc!() + x + (k, Variable::One))?;
            let odd = lc!() + (F::from(2u8), sum) - (k.double() + F::ONE, Variable::One);
            x = match step == self.0 {
                true => cs.new_input_variable(|| Ok(value))?,
                false => cs.new_witness_variable(|| Ok(value))?,
            };
            cs.enforce_r1cs_constraint(|| sum.into(), || odd, || x.into())?;
        }
        Ok(())
    }
}

/// A generator that gives a contributor these very secrets.
struct Chosen(Vec<u8>);

impl Chosen {
    fn new<F: PrimeField>(secrets: &[F]) -> Self {
        let wide = |secret: &F| {
            let bytes = secret.into_bigint().to_bytes_be();
            [vec![0; 128 - bytes.len()], bytes].concat()
        };
        Self(secrets.iter().flat_map(wide).collect())
    }
}

impl CryptoRng for Chosen {}

impl RngCore for Chosen {
    fn next_u32(&mut self) -> u32 {
        unreachable!("a contributor draws bytes")
    }

    fn next_u64(&mut self) -> u64 {
        unreachable!("a contributor draws bytes")
    }

    fn fill_bytes(&mut self, bytes: &mut [u8]) {
        bytes.copy_from_slice(self.0.drain(..bytes.len()).as_slice());
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), rand::Error> {
        self.fill_bytes(bytes);
        Ok(())
    }
}

fn written<T>(step: impl FnOnce(&mut Vec<u8>) -> Result<T, pairing_ceremony::Error>) -> Vec<u8> {
    let mut bytes = Vec::new();
    step(&mut bytes).unwrap();
    bytes
}

fn powers<E: PairingEngine>(bytes: &[u8]) -> Powers<E> {
    Powers::new("tau", Cursor::new(bytes.to_vec())).unwrap().with_block(BLOCK)
}

fn key<E: PairingEngine>(bytes: &[u8]) -> Key<E> {
    Key::new("key", Cursor::new(bytes.to_vec())).unwrap().with_block(BLOCK)
}

fn next_powers(bytes: &[u8], contributor: Contributor<'_>) -> Vec<u8> {
    written(|output| powers::<E>(bytes).contribute(contributor, output, SILENT))
}

fn next_key(bytes: &[u8], contributor: Contributor<'_>) -> Vec<u8> {
    written(|output| key::<E>(bytes).contribute(contributor, output, SILENT))
}

fn first_key(system: &R1cs<Fr>, tau: &[u8]) -> Vec<u8> {
    written(|output| Key::<E>::start(system, &mut powers(tau), output, SILENT))
}

fn beacon() -> Contributor<'static> {
    Contributor::beacon("C", Beacon { value: vec![7], exponent: 3 })
}

/// The contributors `A` and `B` and a beacon in each phase. The files are listed from the first.
struct Honest {
    system: R1cs<Fr>,
    powers: Vec<Vec<u8>>,
    prepared: Vec<u8>,
    keys: Vec<Vec<u8>>,
}

const CIRCUIT: Steps = Steps(6, 1234);
const POWER: u32 = 3;

static HONEST: LazyLock<Honest> = LazyLock::new(|| {
    let ceremony = |first: Vec<u8>, next: fn(&[u8], Contributor<'_>) -> Vec<u8>| {
        let mut files = vec![first];
        for contributor in
            [Contributor::new("A"), Contributor::new("B").with_text("dice"), beacon()]
        {
            files.push(next(&files[files.len() - 1], contributor));
        }
        files
    };
    let system = R1cs::from_circuit(CIRCUIT).unwrap();
    let all = ceremony(written(|output| Powers::<E>::start(POWER, output, SILENT)), next_powers);
    let prepared = written(|output| powers::<E>(&all[3]).prepare(1 << POWER, output, SILENT));
    Honest {
        keys: ceremony(first_key(&system, &prepared), next_key),
        system,
        powers: all,
        prepared,
    }
});
