//! A circuit's first key, and the steps on the lists of a later one.

use super::sums::{checking_sum, combinations};
use super::{Anchors, Domain, Encoding, FirstPhase, G1, G2, Probe, Reader, Secrets, Series};
use super::{Span, Writer, have_one_ratio};
use crate::{Cheat, Error, ProvingKey};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::Field;
use pairing_core::progress::{Callback, Step};
use pairing_core::{Affine, Group, PairingEngine};
use pairing_groth16::{Row, VerifyingKey};

/// What a circuit's key takes from phase 1. It is in memory, and not yet checked.
pub struct Start<E: PairingEngine> {
    anchors: Anchors<E>,
    domain: Domain<E::ScalarField>,
    stored: Option<[Span; 4]>,
    /// The Lagrange bases in G1: plain, times alpha and times beta.
    g1: [Vec<E::G1Affine>; 3],
    g2: Vec<E::G2Affine>,
    /// `tau^i (tau^n - 1)` for `i < n - 1`, on a domain of `n` points.
    quotient: Vec<E::G1Affine>,
}

/// What the check of a [`Start`] has proved right, for the check of a key's points H.
pub struct CheckedStart<E: PairingEngine> {
    /// The probe's sum of the first key's `h_query`.
    pub quotient_sum: E::G1,
    /// `tau^(n - 1)`, on a domain of `n` points.
    pub last_power: E::G1Affine,
}

const IN_G1: [Series; 3] = [Series::TauG1, Series::Alpha, Series::Beta];

impl<E: PairingEngine> Start<E> {
    /// Reads the Lagrange bases of a domain from where they are `stored`, or else computes them.
    ///
    /// # Errors
    /// If the powers are too few, or cannot be read.
    pub fn read<F: Encoding>(
        powers: &mut FirstPhase<'_, E, F>,
        domain: Domain<E::ScalarField>,
        stored: Option<[Span; 4]>,
        progress: Callback<'_>,
    ) -> Result<Self, Error> {
        powers.require_size(domain.size)?;
        let list = powers.prefix(Series::TauG1, 2 * domain.size - 1);
        let all = powers.reader.points::<G1<E>>(list, progress)?;
        let differences = all[domain.size..].iter().zip(&all).map(|(high, low)| *high - low);
        let quotient = E::G1::normalize_batch(&differences.collect::<Vec<_>>());
        drop(all);
        let mut in_g1 = |i: usize| powers.basis::<G1<E>>(IN_G1[i], domain, stored, progress);
        let g1 = [in_g1(0)?, in_g1(1)?, in_g1(2)?];
        let g2 = powers.basis::<G2<E>>(Series::TauG2, domain, stored, progress)?;
        Ok(Self { anchors: powers.anchors, domain, stored, g1, g2, quotient })
    }

    /// Checks all that was read against the anchors.
    ///
    /// # Errors
    /// If a point is wrong.
    pub fn check<F: Encoding>(
        &self,
        powers: &mut FirstPhase<'_, E, F>,
        probe: &Probe<E>,
        progress: Callback<'_>,
    ) -> Result<CheckedStart<E>, Error> {
        powers.check_plain_basis(&self.g1[0], (self.domain, self.stored), probe, progress)?;
        let in_g1 =
            self.g1.each_ref().map(|list| checking_sum(list, &mut probe.short_weights(), progress));
        let in_g2 = checking_sum(&self.g2, &mut probe.short_weights(), progress);
        if let Some(series) = self.anchors.odd_one_out(in_g1, in_g2) {
            powers.reader.require(false, powers.wrong_basis(series, self.stored))?;
        }

        // The check of the first basis took this point as its end.
        let list = powers.lists[Series::TauG1 as usize];
        let last_power = powers.reader.point(list, self.domain.size - 1)?;
        let quotient = &self.quotient;
        let total = checking_sum(quotient, &mut probe.powers(), progress);
        if let (Some(&first), Some(&last)) = (quotient.first(), quotient.last()) {
            let next_power = (first + E::G1Affine::generator()).into_affine();
            let pairs =
                [[last_power, next_power], probe.shifted(total, first, &[(quotient.len(), last)])];
            let holds = pairs.into_iter().all(|pair| self.anchors.differ_by_tau(pair));
            powers.reader.require(holds, Cheat::WrongPower(list.name))?;
        }
        Ok(CheckedStart { quotient_sum: total, last_power })
    }

    /// The key before any contribution, when gamma and delta are 1 and anyone can forge under it.
    ///
    /// # Panics
    /// If a row names a variable beyond the counts, or if the domain has no point for each row, for each
    /// input and for the constant.
    pub fn first_key(
        self,
        rows: &[[Row<E::ScalarField>; 3]],
        [inputs, private]: [usize; 2],
        progress: Callback<'_>,
    ) -> ProvingKey<E> {
        let mut columns = [(); 3].map(|()| vec![Row::new(); 1 + inputs + private]);
        for (row, sides) in rows.iter().enumerate() {
            for (columns, side) in columns.iter_mut().zip(sides) {
                side.iter().for_each(|&(coefficient, variable)| {
                    columns[variable].push((coefficient, row))
                });
            }
        }
        // The constant and each input `x` add a constraint `x 0 = 0`.
        for (variable, column) in columns[0][..=inputs].iter_mut().enumerate() {
            column.push((E::ScalarField::ONE, rows.len() + variable));
        }

        let ([a, b, c], [plain, alpha, beta]) = (&columns, &self.g1);
        let mut gamma_abc_g1 = products(&[(a, beta), (b, alpha), (c, plain)], Step::G1, progress);
        let l_query = gamma_abc_g1.split_off(1 + inputs);
        let (Anchors { alpha: alpha_g1, beta: (beta_g1, beta_g2), .. }, one) =
            (self.anchors, Affine::generator());
        ProvingKey {
            vk: VerifyingKey { alpha_g1, beta_g2, gamma_g2: one, delta_g2: one, gamma_abc_g1 },
            beta_g1,
            delta_g1: Affine::generator(),
            a_query: products(&[(a, plain)], Step::G1, progress),
            b_g1_query: products(&[(b, plain)], Step::G1, progress),
            b_g2_query: products(&[(b, &self.g2)], Step::G2, progress),
            h_query: self.quotient,
            l_query,
        }
    }
}

/// A matrix by its columns, and a point for each of its rows.
type Factor<'a, G> = (&'a Vec<Row<<G as ark_ec::CurveConfig>::ScalarField>>, &'a Vec<Affine<G>>);

/// For each variable, the sum over its column of each matrix.
fn products<G: Group>(
    factors: &[Factor<'_, G>],
    step: Step,
    progress: Callback<'_>,
) -> Vec<Affine<G>> {
    step.run(progress, |report| {
        let terms = |variable: usize, add: &mut dyn FnMut(_, _)| {
            for (columns, basis) in factors {
                columns[variable]
                    .iter()
                    .for_each(|&(coefficient, row)| add(coefficient, basis[row]));
            }
        };
        combinations(factors[0].0.len(), &terms, report)
    })
}

/// Where a key's points lie in its file. A single point is a list of one.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the fields are those of ark-groth16's key")]
pub struct KeyLists {
    pub alpha_g1: Span,
    pub beta_g1: Span,
    pub beta_g2: Span,
    pub gamma_abc_g1: Span,
    pub a_query: Span,
    pub b_g1_query: Span,
    pub b_g2_query: Span,
    pub l_query: Span,
    pub h_query: Span,
}

impl KeyLists {
    /// Checks all but `h_query`, whose basis differs between formats, against the first key and delta.
    ///
    /// # Errors
    /// If a point is wrong or cannot be read.
    pub fn check<E: PairingEngine, F: Encoding>(
        &self,
        reader: &mut Reader<'_, F>,
        (first, delta): (&ProvingKey<E>, E::G2Affine),
        probe: &Probe<E>,
        progress: Callback<'_>,
    ) -> Result<(), Error> {
        reader.require_equal(self.alpha_g1, &[first.vk.alpha_g1], progress)?;
        reader.require_equal(self.beta_g1, &[first.beta_g1], progress)?;
        reader.require_equal(self.beta_g2, &[first.vk.beta_g2], progress)?;
        reader.require_equal(self.gamma_abc_g1, &first.vk.gamma_abc_g1, progress)?;
        reader.require_equal(self.a_query, &first.a_query, progress)?;
        reader.require_equal(self.b_g1_query, &first.b_g1_query, progress)?;
        reader.require_equal(self.b_g2_query, &first.b_g2_query, progress)?;
        reader.require(self.l_query.length == first.l_query.len(), Cheat::OtherCircuit)?;
        let before = checking_sum(&first.l_query, &mut probe.short_weights(), progress);
        reader.require_divided::<E>(
            self.l_query,
            &mut probe.short_weights(),
            (before, delta),
            progress,
        )
    }
}

impl<F: Encoding> Reader<'_, F> {
    /// Writes a list of a key as a contribution with this secret leaves it.
    pub fn write_divided<E: PairingEngine>(
        &mut self,
        list: Span,
        secrets: &Secrets<E>,
        writer: &mut Writer<'_, F>,
        progress: Callback<'_>,
    ) -> Result<(), Error> {
        secrets.inverses().apply::<F, G1<E>>(self, list, writer, progress)
    }

    /// Requires the weighted sum of a list to be the one `before` any contribution, over delta.
    pub(crate) fn require_divided<E: PairingEngine>(
        &mut self,
        list: Span,
        weights: &mut dyn Iterator<Item = E::ScalarField>,
        (before, delta): (E::G1, E::G2Affine),
        progress: Callback<'_>,
    ) -> Result<(), Error> {
        let after = self.weighted_sum::<G1<E>>(list, weights, progress)?;
        let holds =
            have_one_ratio::<E>([after.into(), before.into()], [Affine::generator(), delta]);
        self.require(holds, Cheat::Undivided(list.name))
    }
}
