//! The sections of a key, the counts that size them, and its few single points.

use super::transcript::History;
use crate::curves::{root_of_unity, unknown_primes};
use crate::error::inconsistent;
use crate::numbers::{Montgomery, prime, word};
use crate::sections::{Format, Section, Sections};
use crate::{Cause, Curve, Kind, Place, SnarkjsEngine, VerifyingKey, forgeable};
use pairing_ceremony::parts::{G1, KeyLists, Span};
use pairing_core::batch::read::{Input, List, Within};
use pairing_core::{Affine, Group, PrimeBase, fft::Domain};
use pairing_groth16::{ProvingKey, Reduction};
use std::ops::Range;

pub(super) const PROTOCOL: Section = Section(1, "protocol");
pub(super) const HEADER: Section = Section(2, "header");
pub(super) const IC: Section = Section(3, "IC");
pub(super) const COEFFICIENTS: Section = Section(4, "coefficients");
pub(super) const A: Section = Section(5, "points A");
pub(super) const B_IN_G1: Section = Section(6, "points B1");
pub(super) const B_IN_G2: Section = Section(7, "points B2");
/// Arkworks' `l_query`.
pub(super) const L: Section = Section(8, "points C");
pub(super) const H: Section = Section(9, "points H");
pub(super) const CONTRIBUTIONS: Section = Section(10, "contributions");
pub(super) const FORMAT: Format = Format {
    kind: Kind::Zkey,
    latest_version: 2,
    sections: &[PROTOCOL, HEADER, IC, COEFFICIENTS, A, B_IN_G1, B_IN_G2, L, H, CONTRIBUTIONS],
};

/// The counts of a key. Its lists are known to have these lengths, so the file's size bounds them.
pub(super) struct Layout {
    pub curve: Curve,
    pub public: usize,
    pub private: usize,
    /// The points of the FFT's domain.
    pub domain_size: usize,
    /// The bytes of the header before its points.
    counts_size: usize,
}

/// Where a key's points lie in its file.
pub(super) struct Places {
    pub lists: KeyLists,
    pub gamma: Span,
    /// The bytes of the header that no contribution changes.
    pub before_delta: Range<u64>,
}

impl Layout {
    pub fn read(sections: &mut Sections) -> Result<Self, Cause> {
        sections.read(PROTOCOL, |input| match word(input, Place::of(PROTOCOL.1))? {
            1 => Ok(()),
            2 => Err(Cause::Protocol("PLONK")),
            10 => Err(Cause::Protocol("fflonk")),
            _ => Err(Cause::Protocol("an unknown proof system")),
        })?;
        let (layout, g1_size) = sections.read(HEADER, Self::of_header)?;
        for list in [IC, A, B_IN_G1, L, H] {
            sections.require_list(list, layout.length(list), g1_size)?;
        }
        sections.require_list(B_IN_G2, layout.length(B_IN_G2), 2 * g1_size)?;
        Ok(layout)
    }

    /// The counts, and the bytes of a point of G1.
    fn of_header(input: &mut Input<'_>) -> Result<(Self, usize), Cause> {
        let (q, r) = (prime(input, "q")?, prime(input, "r")?);
        let curve = Curve::of_prime(&r)?;
        if curve != Curve::of_base_prime(&q)? {
            return Err(unknown_primes());
        }
        let (wires, public) =
            (word(input, Place::of("nVars"))?, word(input, Place::of("nPublic"))?);
        Place::of("nPublic").require(public < wires, "there are more public signals than wires")?;
        let domain_size = word(input, Place::of("domainSize"))?;
        Place::of("domainSize").require(domain_size.is_power_of_two(), "it is no power of 2")?;
        // Three points of G1 follow, and three of G2, which are twice as large.
        let g1_size = 2 * q.len();
        input.skip(Place::of(HEADER.1), 9 * g1_size as u64)?;
        let counts_size = q.len() + r.len() + 5 * size_of::<u32>();
        Ok((Self { curve, public, private: wires - 1 - public, domain_size, counts_size }, g1_size))
    }

    pub fn wires(&self) -> usize {
        1 + self.public + self.private
    }

    /// The points of a list.
    pub fn length(&self, Section(id, _): Section) -> usize {
        match id {
            _ if id == IC.0 => 1 + self.public,
            _ if id == L.0 => self.private,
            _ if id == H.0 => self.domain_size,
            _ => self.wires(),
        }
    }

    /// The key without its long lists. Every point is in its subgroup, and the key is not forgeable.
    pub fn short_fields<E: SnarkjsEngine>(
        &self,
        sections: &mut Sections,
    ) -> Result<ProvingKey<E>, Cause> {
        self.curve.require::<E::ScalarField>()?;
        let list = List::whole(IC.1, self.length(IC), Within::Subgroup);
        let gamma_abc_g1 =
            sections.read(IC, |input| Ok(input.list(&Montgomery, list, &|_| ())?))?;
        let key = sections.read(HEADER, |input| {
            input.skip(Place::of(HEADER.1), self.counts_size as u64)?;
            let (alpha_g1, beta_g1) = (point(input, "vk_alpha_1")?, point(input, "vk_beta_1")?);
            let (beta_g2, gamma_g2) = (point(input, "vk_beta_2")?, point(input, "vk_gamma_2")?);
            let (delta_g1, delta_g2) = (point(input, "vk_delta_1")?, point(input, "vk_delta_2")?);
            Ok(ProvingKey {
                vk: VerifyingKey { alpha_g1, beta_g2, gamma_g2, delta_g2, gamma_abc_g1 },
                beta_g1,
                delta_g1,
                a_query: Vec::new(),
                b_g1_query: Vec::new(),
                b_g2_query: Vec::new(),
                h_query: Vec::new(),
                l_query: Vec::new(),
            })
        })?;
        forgeable::check(&key.vk)?;
        // A key from another tool may list no contribution at all.
        if sections.has(CONTRIBUTIONS) {
            let History::<E> { transcript, .. } = History::read(sections)?;
            if !transcript.turns.is_empty() {
                transcript.require_finished()?;
            }
        }
        Ok(key)
    }

    pub fn places<E: SnarkjsEngine>(&self, sections: &Sections) -> Result<Places, Cause> {
        let (start, g1_size) = (sections.range(HEADER)?.start, Montgomery::point_size::<G1<E>>());
        // Offsets count points of G1, and one of G2 is as large as two.
        let offset = |points: usize| start + (self.counts_size + points * g1_size) as u64;
        let point = |name, points| Span { name, start: offset(points), length: 1 };
        let list = |section, size| sections.list(section, self.length(section), size);
        let lists = KeyLists {
            alpha_g1: point("vk_alpha_1", 0),
            beta_g1: point("vk_beta_1", 1),
            beta_g2: point("vk_beta_2", 2),
            gamma_abc_g1: list(IC, g1_size)?,
            a_query: list(A, g1_size)?,
            b_g1_query: list(B_IN_G1, g1_size)?,
            b_g2_query: list(B_IN_G2, 2 * g1_size)?,
            l_query: list(L, g1_size)?,
            h_query: list(H, g1_size)?,
        };
        Ok(Places { lists, gamma: point("vk_gamma_2", 4), before_delta: start..offset(6) })
    }

    /// The points H stand for the odd powers of a root of unity of twice the domain's order.
    pub fn reduction<F: PrimeBase>(&self) -> Result<Reduction<F>, Cause> {
        let shift = root_of_unity::<F>(self.domain_size.ilog2() + 1).ok_or_else(|| {
            inconsistent(Place::of("domainSize"), "it is beyond the curve's FFT limit")
        })?;
        let coset = Domain::with_root(shift.square()).and_then(|domain| domain.with_shift(shift));
        Ok(Reduction::Lagrange(coset.map_err(pairing_groth16::Error::Reduction)?))
    }
}

fn point<G: Group>(input: &mut Input<'_>, field: &'static str) -> Result<Affine<G>, Cause> {
    Ok(input.point(&Montgomery, Place::of(field), Within::Subgroup)?)
}
