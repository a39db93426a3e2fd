//! A circuit's first key. It has the bytes that snarkjs writes, with the sections in the same order.

use super::circuit_hash::circuit_hash;
use super::layout::{A, B_IN_G1, B_IN_G2, COEFFICIENTS, CONTRIBUTIONS, H, HEADER, IC, L, PROTOCOL};
use super::{ZkeyFile, factors};
use crate::curves::modulus;
use crate::numbers::{Montgomery, words};
use crate::ptau::{Prepared, domain};
use crate::sections::{self, Section};
use crate::{Constraint, Error, Output, PtauFile, R1csFile, SnarkjsEngine};
use pairing_ceremony::parts::{Encoding, G1, Start, Writer};
use pairing_core::batch::read::Within;
use pairing_core::progress::Callback;
use pairing_core::{Affine, Group};

/// The counts of a circuit's key.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Shape {
    pub public: usize,
    pub private: usize,
    /// The domain has `2^bits` points, and at least two.
    pub bits: u32,
}

impl Shape {
    pub fn of(circuit: &R1csFile) -> Self {
        let header = circuit.header();
        let public = header.outputs + header.public_inputs;
        let bits = header.constraints.saturating_add(public).max(1).ilog2() + 1;
        Self { public, private: header.wires - 1 - public, bits }
    }

    pub fn start<E: SnarkjsEngine>(
        self,
        ptau: &mut Prepared<'_, E>,
        progress: Callback<'_>,
    ) -> Result<Start<E>, Error> {
        let domain = domain(self.bits).expect("a prepared file has the domain");
        Ok(Start::read(&mut ptau.powers, domain, Some(ptau.bases), progress)?)
    }
}

impl ZkeyFile {
    /// Writes a circuit's first key, and returns its circuit hash. Anyone can forge under that key until it
    /// has had a contribution. It does not verify phase 1, as [`verify`](Self::verify) does.
    ///
    /// # Errors
    /// If the `.ptau` is too small, is not prepared or has no contribution but beacons, if a file is
    /// damaged or not on the curve `E`, or as the [`Output`] does.
    pub fn setup<'a, E: SnarkjsEngine>(
        circuit: &mut R1csFile,
        ptau: &mut PtauFile,
        output: impl Into<Output<'a>>,
        progress: Callback<'_>,
    ) -> Result<[u8; 64], Error> {
        let inputs = [circuit.name().to_owned(), ptau.name().to_owned()];
        output.into().write(&[&inputs[0], &inputs[1]], |writer| {
            circuit.require_field::<E::ScalarField>()?;
            let shape @ Shape { public, private, bits } = Shape::of(circuit);
            let ptau = &mut ptau.prepared::<E>(bits)?;
            let rows: Vec<Constraint<_>> = circuit.constraints(progress)?;
            let key = shape.start(ptau, progress)?.first_key(&rows, [public, private], progress);

            sections::write_start(writer, b"zkey", 10)?;
            PROTOCOL.write(writer, &words([1]))?;
            let primes = [modulus::<E::BaseField>(), modulus::<E::ScalarField>()];
            let mut header = primes.map(|prime| [words([prime.len()]), prime].concat()).concat();
            header.extend(words([1 + public + private, public, 1 << bits]));
            [key.vk.alpha_g1, key.beta_g1]
                .iter()
                .for_each(|point| Montgomery::append(point, &mut header));
            [key.vk.beta_g2, key.vk.gamma_g2]
                .iter()
                .for_each(|point| Montgomery::append(point, &mut header));
            Montgomery::append(&key.delta_g1, &mut header);
            Montgomery::append(&key.vk.delta_g2, &mut header);
            HEADER.write(writer, &header)?;
            COEFFICIENTS.write(writer, &factors::bytes(&rows, public))?;
            write_list(writer, IC, &key.vk.gamma_abc_g1)?;

            // The points H are the odd half of the basis on a domain twice as large.
            H.begin(writer, Montgomery::size_of::<G1<E>>(1 << bits))?;
            let (reader, basis) = (&mut ptau.powers.reader, ptau.double_basis);
            reader.blocks::<G1<E>>(
                basis,
                Within::Subgroup,
                progress,
                &mut |first, points, report| {
                    report(1.0);
                    writer.points(
                        &points.into_iter().skip(1 - first % 2).step_by(2).collect::<Vec<_>>(),
                    )
                },
            )?;

            for (section, list) in
                [(L, &key.l_query), (A, &key.a_query), (B_IN_G1, &key.b_g1_query)]
            {
                write_list(writer, section, list)?;
            }
            write_list(writer, B_IN_G2, &key.b_g2_query)?;
            let hash = circuit_hash(&key, ptau)?;
            CONTRIBUTIONS.write(writer, &[hash.into(), words([0])].concat()).map(|()| hash)
        })
    }
}

fn write_list<G: Group>(
    writer: &mut Writer<'_, Montgomery>,
    section: Section,
    list: &[Affine<G>],
) -> Result<(), Error> {
    section.begin(writer, Montgomery::size_of::<G>(list.len()))?;
    Ok(writer.points(list)?)
}
