//! Contributing to a key, and verifying its ceremony.

use super::circuit_hash::circuit_hash;
use super::layout::{
    A, B_IN_G1, B_IN_G2, COEFFICIENTS, CONTRIBUTIONS, H, HEADER, IC, L, PROTOCOL, Places,
};
use super::setup::Shape;
use super::transcript::History;
use super::{ZkeyFile, factors};
use crate::ceremony::point;
use crate::numbers::{Montgomery, words};
use crate::ptau::domain;
use crate::sections;
use crate::{
    Cause, Cheat, Contribution, Contributor, Error, Output, Place, PtauFile, R1csFile,
    SnarkjsEngine,
};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{AdditiveGroup, Field, Zero};
use pairing_ceremony::parts::{
    Anchors, CheckedStart, Domain, Encoding, G1, Probe, Reader, Span, have_one_ratio,
};
use pairing_core::progress::Callback;

impl ZkeyFile {
    /// The transcript, which must end with the header's delta.
    fn history<E: SnarkjsEngine>(&mut self) -> Result<(History<E>, Places), Error> {
        self.sections.named(|sections| {
            self.layout.curve.require::<E::ScalarField>()?;
            let (places, mut history) =
                (self.layout.places::<E>(sections)?, History::<E>::read(sections)?);
            let names = ["vk_delta_1", "vk_delta_2"].map(Place::of);
            let delta = sections.read(HEADER, |input| {
                input.skip(
                    Place::of(HEADER.1),
                    places.before_delta.end - places.before_delta.start,
                )?;
                Ok((point(input, names[0])?, point(input, names[1])?))
            })?;
            let turns = &mut history.transcript.turns;
            let count = turns.len();
            if let Some(last) = turns.last_mut() {
                last.shares[0].product_g2 = Some(delta.1);
            }
            match history.transcript.product(0) {
                own if own == delta => Ok((history, places)),
                (own, _) => {
                    Err(Cause::from(Cheat::Unlisted(names[usize::from(own == delta.0)]).by(count)))
                }
            }
        })
    }

    /// Adds a contribution or a beacon.
    ///
    /// # Errors
    /// If a point that the secret would touch is outside its subgroup, if the name or the beacon is beyond
    /// its limit, if the system has no random bytes, if the file is damaged or not on the curve `E`, or
    /// as the [`Output`] does. It verifies no more than that.
    pub fn contribute<'a, E: SnarkjsEngine>(
        &mut self,
        contributor: Contributor<'_>,
        output: impl Into<Output<'a>>,
        progress: Callback<'_>,
    ) -> Result<Contribution, Error> {
        let ((history, places), name) = (self.history::<E>()?, self.sections.name.clone());
        let earlier = self.sections.bytes_after(CONTRIBUTIONS, History::<E>::HEAD_SIZE)?;
        let count = history.transcript.turns.len();
        output.into().write(&[&name], |writer| {
            let next = history.transcript.next_turn(contributor, &history, progress);
            let (mut turn, secrets) = next.map_err(|cause| cause.in_file(&name))?;
            sections::write_start(writer, b"zkey", 10)?;
            self.sections.copy(PROTOCOL, writer, progress)?;
            let mut header = self.sections.lists(count).bytes(places.before_delta.clone())?;
            Montgomery::append(&turn.shares[0].product, &mut header);
            Montgomery::append(
                &turn.shares[0].product_g2.expect("delta is kept in G2"),
                &mut header,
            );
            HEADER.write(writer, &header)?;
            for section in [IC, COEFFICIENTS, A, B_IN_G1, B_IN_G2] {
                self.sections.copy(section, writer, progress)?;
            }
            for (section, list) in [(L, places.lists.l_query), (H, places.lists.h_query)] {
                section.begin(writer, Montgomery::size_of::<G1<E>>(list.length))?;
                self.sections.lists(count).write_divided(list, &secrets, writer, progress)?;
            }
            let (hash, record) = (history.circuit_hash.into(), history.seal(&mut turn));
            CONTRIBUTIONS.write(writer, &[hash, words([count + 1]), earlier, record].concat())?;
            Ok(turn.contribution)
        })
    }

    /// Verifies the transcript and every point against the circuit and phase 1, and returns the
    /// contributions. Of phase 1 it verifies the transcript, and the points that the key takes.
    ///
    /// # Errors
    /// A [`Cause::Ceremony`] if either transcript is false, or has no contribution but beacons. Otherwise
    /// as [`setup`](Self::setup).
    pub fn verify<E: SnarkjsEngine>(
        &mut self,
        circuit: &mut R1csFile,
        ptau: &mut PtauFile,
        progress: Callback<'_>,
    ) -> Result<Vec<Contribution>, Error> {
        let ((history, places), shape) = (self.history::<E>()?, Shape::of(circuit));
        let name = self.sections.name.clone();
        let require =
            |holds, cheat: Cheat| if holds { Ok(()) } else { Err(cheat.by(0).in_file(&name)) };
        let rows = circuit.constraints::<E::ScalarField>(progress)?;
        let (public, private) = (self.layout.public, self.layout.private);
        let own_shape = Shape { public, private, bits: self.layout.domain_size.ilog2() };
        let has_factors =
            self.sections.bytes_after(COEFFICIENTS, 0)? == factors::bytes(&rows, shape.public);
        require(own_shape == shape && has_factors, Cheat::OtherCircuit)?;
        self.sections.named(|_| history.check(progress))?;
        ptau.check_transcript::<E>(progress)?;

        let ptau = &mut ptau.prepared::<E>(shape.bits)?;
        let (lists, anchors) = (places.lists, ptau.powers.anchors);
        let reader = &mut self.sections.lists(history.transcript.turns.len());
        let secrets = [reader.point(lists.alpha_g1, 0)?, reader.point(lists.beta_g1, 0)?];
        // If only one differs, a contribution changed it.
        require(secrets[0] == anchors.alpha || secrets[1] == anchors.beta.0, Cheat::OtherPowers)?;

        let probe = &Probe::random().map_err(|cause| reader.error(cause))?;
        let start = shape.start(ptau, progress)?;
        let checked = start.check(&mut ptau.powers, probe, progress)?;
        let first = start.first_key(&rows, [public, private], progress);
        require(circuit_hash(&first, ptau)? == history.circuit_hash, Cheat::OtherCircuitHash)?;
        let (_, delta) = history.transcript.product(0);
        reader.require_equal(places.gamma, &[first.vk.gamma_g2], progress)?;
        lists.check(reader, (&first, delta), probe, progress)?;

        let last = first.h_query[first.h_query.len() - 1];
        let odd_sum = sum_of_odd_basis::<E>(reader, lists.h_query, probe, progress)?;
        let holds = is_quotient(
            odd_sum,
            delta,
            (&checked, last, &anchors),
            probe.power(first.h_query.len()),
        );
        reader.require(holds, Cheat::Undivided(H.1))?;
        Ok(history.transcript.contributions())
    }
}

/// The probe's sum of `tau^i (tau^n - 1) / delta` for `i < n`, as the points H give it. On a domain of `2n`
/// points, `t^n - 1` is 0 at the even ones and -2 at the odd ones.
fn sum_of_odd_basis<E: SnarkjsEngine>(
    reader: &mut Reader<'_, Montgomery>,
    list: Span,
    probe: &Probe<E>,
    progress: Callback<'_>,
) -> Result<E::G1Affine, Error> {
    let shift = domain::<E::ScalarField>(list.length.ilog2() + 1).expect("the .ptau has it").root;
    let domain = Domain { size: list.length, root: shift.square() };
    let weights = &mut probe.values(domain, shift, -E::ScalarField::ONE.double());
    Ok(reader.weighted_sum::<G1<E>>(list, weights, progress)?.into_affine())
}

/// Whether `sum` is right, given the weight of its last term. No proof takes that term, but any point
/// over delta may let its maker forge. So it must be one of the three that snarkjs leaves there.
fn is_quotient<E: SnarkjsEngine>(
    sum: E::G1Affine,
    delta: E::G2Affine,
    (start, term_before, anchors): (&CheckedStart<E>, E::G1Affine, &Anchors<E>),
    weight: E::ScalarField,
) -> bool {
    let (one, others) = (E::G2Affine::generator(), start.quotient_sum);
    let is_sum = |whole: E::G1| have_one_ratio::<E>([sum, whole.into_affine()], [one, delta]);
    // The true term, from a `.ptau` that has `tau^(2n - 1)`.
    let g1 = [-sum.into_group(), others, term_before * weight];
    E::multi_pairing(g1, [delta, one, anchors.tau.1]).is_zero()
        // From one that lacks it.
        || is_sum(others - start.last_power * weight)
        // After a contribution in Bellman's format, which has no such term.
        || is_sum(others)
}
