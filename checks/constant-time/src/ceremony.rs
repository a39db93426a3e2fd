//! A contribution to each phase of a ceremony, from the generator's bytes to those of the new file.
//!
//! Each shows one verdict: that the generator gave no secret of 0 or 1.

use crate::generator::SecretRng;
use crate::harness::{Outcome, expect, shows_only};
use crate::memcheck::secret_bytes;
use ark_std::rand::{SeedableRng, rngs::StdRng};
use bls12_381::{Bls12_381, Fr};
use pairing_ceremony::{Contribution, Contributor, Error, Key, Powers, R1cs, SILENT};
use std::io::Cursor;

/// Its lists are long enough for `mul_each_ct` to share its inversions, and short ones come too.
const POWER: u32 = 4;
const TEXT: &[u8] = b"dice";

type Step<'a> = &'a dyn Fn(Contributor<'_>, &mut Vec<u8>) -> Result<Contribution, Error>;

pub fn both_phases() -> Outcome {
    let powers = |bytes: &[u8]| Powers::<Bls12_381>::new("tau", Cursor::new(bytes.to_vec()));
    let mut first = Vec::new();
    Powers::<Bls12_381>::start(POWER, &mut first, SILENT)?;
    let tau =
        contributed("phase 1", &|who, output| powers(&first)?.contribute(who, output, SILENT))?;

    // The first variable is in no constraint, and so is the identity in `l_query`.
    let sum: Vec<_> = (2..=16).map(|variable| (Fr::from(1), variable)).collect();
    let system = R1cs::from_rows(0, 16, [[&[][..], &[], &sum]])?;
    Key::start(&system, &mut powers(&tau)?, &mut first, SILENT)?;
    let key = || Key::<Bls12_381>::new("key", Cursor::new(first.clone()));
    contributed("phase 2", &|who, output| key()?.contribute(who, output, SILENT)).map(drop)
}

/// The step's file. With secret bytes it must be what it is with the same bytes in public.
fn contributed(name: &str, step: Step<'_>) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let (mut expected, public) = (Vec::new(), &mut StdRng::seed_from_u64(SecretRng::SEED));
    step(Contributor::from_generator("", public).with_text(TEXT), &mut expected)?;
    shows_only(1, name, &|| {
        let (mut file, secret) = (Vec::new(), &mut SecretRng::new());
        step(Contributor::from_generator("", secret).with_text(secret_bytes(TEXT)), &mut file)?;
        // The last 16 points depend on the secrets in either phase, but most of a key does not.
        let tail = expected.len().saturating_sub(16 * 96);
        expect(file.get_mut(tail..).ok_or("the file is too short")?, &expected[tail..])
    })?;
    Ok(expected)
}
