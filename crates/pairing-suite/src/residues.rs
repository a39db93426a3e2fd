//! Residues in both formats at the ends of their ranges, against plain integers and the 64-bit code.

use super::back_ends::in_mode;
use super::seeded_rng;
use ark_ff::{Field, PrimeField};
use ark_std::rand::{Rng, rngs::StdRng};
use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use pairing_core::Backend;
use pairing_core::internal::{Curve, PrimeBase};
use pairing_core::testing::arch::residues::program::{Addend, Last, Program, Slot, Stage, Sum};
use pairing_core::testing::arch::residues::{Dot, Format, Kernels, Memory, Words};
use pairing_core::testing::arch::state::forced::Mode;
use pairing_core::testing::exec::audit::{InResidues, Planned};
use pairing_core::testing::exec::residues::{Frobenius, PARTS, ResidueField};
use pairing_core::testing::field::ring::Flat;

const FORMATS: [Format; 2] = [Format::Doubles, Format::Integers];

/// The least and the greatest normal residue.
fn ends(kernels: &Kernels) -> [i64; 2] {
    let largest = kernels.largest() as i64;
    [if kernels.limits.is_signed { -largest } else { 0 }, largest]
}

/// The word, the prime and the stored factor of each residue.
fn lanes(kernels: &Kernels) -> Vec<(usize, i128, i128)> {
    let (basis, count) = (&kernels.basis, kernels.basis.count());
    let lane = |set: usize, i: usize| {
        (set * kernels.half + i, basis.primes[set][i].into(), basis.scales[set][i].into())
    };
    (0..2 * count).map(|i| lane(i / count, i % count)).collect()
}

/// Requires a normal residue that is congruent to `expected`.
fn assert_residue(kernels: &Kernels, word: u64, expected: i128, prime: i128, case: &str) {
    let (residue, [least, most]) = (kernels.format.integer(word), ends(kernels));
    assert!(kernels.format.word(residue) == word || residue == 0, "{case}: a fraction");
    assert!((least..=most).contains(&residue), "{case}: not normal");
    assert_eq!((i128::from(residue) - expected) % prime, 0, "{case}");
}

/// The heaviest sum that the limits allow, with all its terms of one sign.
fn check_heaviest_sums(kernels: &Kernels) {
    let (format, words, mut rng) = (kernels.format, 2 * kernels.half, seeded_rng());
    let count = kernels.limits.products.min(kernels.limits.terms - 1);
    let weight = (kernels.limits.terms - count) as i64;
    for (end, multiple) in ends(kernels).into_iter().flat_map(|end| [(end, weight), (end, -weight)])
    {
        // Their low bits vary, and with them the errors of rounding.
        let mut near = |end: i64| end - end.signum() * rng.gen_range(0..1 << 20);
        let [a, b]: [Vec<_>; 2] =
            [end, ends(kernels)[1]].map(|end| (0..words).map(|_| near(end)).collect());
        for products in [0, count] {
            let (mut memory, factors) = (Memory::default(), [0, words as Slot]);
            memory
                .words(2 * words)
                .iter_mut()
                .zip(a.iter().chain(&b))
                .for_each(|(word, &x)| *word = format.word(x));
            let stage = Stage {
                sums: vec![Sum {
                    target: 0,
                    addends: 1,
                    products: products as u16,
                    is_normal: true,
                }],
                addends: vec![Addend { source: factors[1], multiple: format.word(multiple) }],
                products: vec![factors; products as usize],
                reduced: Vec::new(),
            };
            kernels.run(&Program::new(vec![stage]), &mut memory);
            for (word, prime, _) in lanes(kernels) {
                let sum = (i128::from(a[word]) * i128::from(products) + i128::from(multiple))
                    * i128::from(b[word]);
                assert_residue(kernels, memory.words(0)[word], sum, prime, "a heavy sum");
            }
        }
    }
}

/// A matrix of a reduction, on the digits that take each of its sums the furthest.
fn check_matrix(kernels: &Kernels, set: usize, dots: Vec<Dot>, last: Last) {
    let (format, half, count) = (kernels.format, kernels.half, kernels.basis.count());
    let (source, sets) = ((1 - set) * half, [dots]);
    let matrix = kernels.matrix((source, &vec![kernels.largest(); count]), (set, &sets), last);
    let matrix = matrix.expect("the basis was chosen for it");
    let of_dot = |dot: &Dot| dot.entries.iter().map(|&entry| entry < dot.modulus / 2).collect();
    let patterns = sets[0]
        .iter()
        .map(of_dot)
        .chain([vec![true; count], (0..count).map(|i| i % 2 == 0).collect()]);
    for (pattern, flip) in
        patterns.flat_map(|pattern: Vec<bool>| [(pattern.clone(), false), (pattern, true)])
    {
        let digits: Vec<_> =
            pattern.iter().map(|&is_high| ends(kernels)[usize::from(is_high != flip)]).collect();
        let (mut memory, replaced) = (Memory::default(), ends(kernels)[usize::from(flip)]);
        for (i, &digit) in digits.iter().enumerate() {
            let words = memory.words(2 * half);
            (words[source + i], words[set * half + i]) =
                (format.word(digit), format.word(replaced));
        }
        kernels.apply(&matrix, &[0], &mut memory);
        let multiple =
            (digits.iter().sum::<i64>() + (1 << (kernels.basis.width - 1))) >> kernels.basis.width;
        let x = if last == Last::Target { replaced } else { multiple };
        for (i, dot) in sets[0].iter().enumerate() {
            let terms =
                digits.iter().zip(&dot.entries).chain([(&x, &dot.last), (&1, &dot.constant)]);
            let sum = terms.map(|(&digit, &entry)| i128::from(digit) * i128::from(entry)).sum();
            assert_residue(
                kernels,
                memory.words(0)[set * half + i],
                sum,
                dot.modulus.into(),
                "a matrix",
            );
        }
    }
}

/// Values and their residues, by the Chinese remainder theorem.
struct Integers {
    field: &'static ResidueField,
    p: BigInt,
    /// The bound of a value at rest.
    rest: BigInt,
    lanes: Vec<(usize, i128, i128)>,
}

impl Integers {
    fn new(field: &'static ResidueField, p: BigUint) -> Self {
        let rest = (&p * field.rest / PARTS).into();
        Self { field, p: p.into(), rest, lanes: lanes(&field.kernels) }
    }

    /// The product of the primes of some lanes. And for each lane, the integer whose stored residue is
    /// 1 there and 0 in the others.
    fn units(lanes: &[(usize, i128, i128)]) -> (BigInt, Vec<BigInt>) {
        let product: BigInt = lanes.iter().map(|lane| lane.1).product();
        let unit = |&(_, prime, scale): &(usize, i128, i128)| {
            let cofactor = &product / prime;
            (&cofactor * scale).modinv(&prime.into()).expect("the primes differ") * cofactor
        };
        let units = lanes.iter().map(unit).collect();
        (product, units)
    }

    /// The words of `value`, with `forced` in those lanes that it is right for.
    fn words(&self, value: &BigInt, forced: i64) -> Vec<u64> {
        let (kernels, mut words) = (&self.field.kernels, vec![0; self.field.words]);
        for &(word, prime, scale) in &self.lanes {
            let stored = i128::try_from(value % prime).expect("a remainder") * scale;
            let least = if kernels.limits.is_signed { -prime / 2 } else { 0 };
            let residue = (stored - least).rem_euclid(prime) + least;
            let is_forced = (residue - i128::from(forced)) % prime == 0;
            words[word] = kernels.format.word(if is_forced { forced } else { residue as i64 });
        }
        words
    }

    /// For a run of lanes at each end of each set, some values near the bound that have an extreme
    /// residue in all of them. A run as long as a set would fix the value.
    fn extremes(&self, rng: &mut StdRng) -> Vec<Vec<(BigInt, Vec<u64>)>> {
        let count = self.lanes.len() / 2;
        let length = (self.rest.bits() as usize - 12) / self.field.kernels.basis.width as usize;
        assert!(2 * length >= count, "the runs cover every lane");
        let of_run = |first: usize| {
            let (product, units) = Self::units(&self.lanes[first..][..length]);
            let ones: BigInt = units.iter().sum();
            let value = |i: usize| {
                let (end, sign) =
                    (ends(&self.field.kernels)[i % 2], if i % 4 < 2 { 1i64 } else { -1 });
                let steps = (&self.rest - &ones * end * sign).div_floor(&product)
                    - rng.gen_range(0..1000u32);
                let value = &ones * end + steps * &product * sign;
                let words = self.words(&value, end);
                (value, words)
            };
            (0..8).map(value).collect()
        };
        [0, count - length, count, 2 * count - length].map(of_run).into()
    }

    /// Reads values from their words, and requires them at rest in both sets.
    fn reader(&self) -> impl Fn(&[u64], &str) -> BigInt {
        let second = &self.lanes[self.lanes.len() / 2..];
        let (kernels, (product, units)) = (&self.field.kernels, Self::units(second));
        move |words, case| {
            let terms = second
                .iter()
                .zip(&units)
                .map(|(lane, unit)| unit * kernels.format.integer(words[lane.0]));
            let value = (terms.sum::<BigInt>() + &self.rest).mod_floor(&product) - &self.rest;
            assert!(value <= self.rest, "{case}: too large");
            for &(word, prime, scale) in &self.lanes {
                let stored = i128::try_from(&value % prime).expect("a remainder") * scale;
                assert_residue(kernels, words[word], stored, prime, case);
            }
            value
        }
    }

    /// The map from a value to the element that it stands for.
    fn elements<P: PrimeField>(&self) -> impl Fn(&BigInt) -> P {
        let over_m = P::ONE / P::from(self.field.kernels.basis.products[0].clone());
        move |value| P::from(value.mod_floor(&self.p).into_parts().1) * over_m
    }
}

fn check_kernels(p: &BigUint, kernels: &Kernels) {
    let passes_fermat =
        |m: u64, base: u8| BigUint::from(base).modpow(&(m - 1).into(), &m.into()) == 1u8.into();
    assert!(
        kernels
            .basis
            .primes
            .iter()
            .flatten()
            .all(|&m| passes_fermat(m, 29) && passes_fermat(m, 31))
    );
    check_heaviest_sums(kernels);
    check_matrix(kernels, 1, kernels.basis.to_second(p, kernels.limits.is_signed), Last::Target);
    check_matrix(kernels, 0, kernels.basis.to_first(), Last::Multiple);
}

pub fn kernels_are_exact_at_their_limits<C: Curve>() {
    for field in FORMATS.map(ResidueField::of::<C::Fq>) {
        check_kernels(&C::Fq::MODULUS.into(), &field.kernels);
    }
}

/// The shortest and the longest modulus for each count of primes, as far as a curve may have them. These
/// are no primes, and the residues do not need that.
pub fn any_size_of_modulus_has_a_basis() {
    let longest = (6..24).step_by(2).map(|count| 49 * count - 11);
    for bits in longest.flat_map(|bits| [bits, bits + 1]).chain([217, 1152]) {
        let p = BigUint::from(3u8).modpow(&1000u16.into(), &(BigUint::from(1u8) << bits))
            | BigUint::from(1u8) << (bits - 1);
        for field in FORMATS.map(|format| ResidueField::new(&p, format)) {
            check_kernels(&p, &field.kernels);
            let (limbs, mut value) = ((&p - 1u8).to_u64_digits(), Words::zeros(field.words));
            let mut left = vec![0; limbs.len()];
            field.enter(&[&limbs], &mut value, &mut Memory::default());
            field.leave(&value, &mut left);
            assert_eq!(left, limbs, "{bits} bits");
        }
    }
}

pub fn elements_enter_and_leave<C: Curve>() {
    enter_and_leave::<C::Fq>();
}

fn enter_and_leave<P: PrimeBase>() {
    let (p, mut rng): (BigUint, _) = (P::MODULUS.into(), seeded_rng());
    // As limbs: every digit at its largest, the largest number, and the smallest.
    let limbs = [(BigUint::from(1u8) << (p.bits() - 1)) - 1u8, &p - 1u8, 1u8.into(), 0u8.into()];
    let mut elements: Vec<_> = limbs.map(|limbs| P::from(limbs) / P::RADIX).into();
    elements.extend((0..7).map(|_| P::rand(&mut rng)));
    for field in FORMATS.map(ResidueField::of::<P>) {
        let (integers, mut values) =
            (Integers::new(field, p.clone()), Words::zeros(elements.len() * field.words));
        let (read, element) = (integers.reader(), integers.elements::<P>());
        field.enter(
            &elements.iter().map(P::limbs).collect::<Vec<_>>(),
            &mut values,
            &mut Memory::default(),
        );
        let entered = values.chunks(field.words).map(|words| element(&read(words, "entering")));
        assert_eq!(entered.collect::<Vec<_>>(), elements);

        // A multiple of `p` is where the estimate of the quotient falls short.
        let most = i64::try_from(&integers.rest / &integers.p).expect("a bound is small");
        let multiples =
            (1 - most..most).flat_map(|k| [-1i8, 0, 1].map(|offset| &integers.p * k + offset));
        let multiples = multiples.map(|value| (value.clone(), integers.words(&value, 0)));
        for (value, words) in integers.extremes(&mut rng).concat().into_iter().chain(multiples) {
            let mut left = P::ONE;
            field.leave(&words, left.limbs_mut());
            assert_eq!(left, element(&value));
        }
    }
}

pub fn frobenius_maps_are_exact_on_the_largest_values<C: Curve>() {
    let degree = C::TargetField::DEGREE;
    for format in FORMATS {
        let (field, mut rng) = (ResidueField::of::<C::Fq>(format), seeded_rng());
        let integers = Integers::new(field, C::Fq::MODULUS.into());
        let (read, element, extremes) =
            (integers.reader(), integers.elements::<C::Fq>(), integers.extremes(&mut rng));
        for (power, values) in (1..degree).zip(extremes.iter().cycle()) {
            let chosen: Vec<_> = (0..degree).map(|_| &values[rng.gen_range(0..8)]).collect();
            let expected = C::TargetField::from_fn(|i| element(&chosen[i].0)).frobenius_map(power);
            let mut words: Vec<_> = chosen.iter().flat_map(|x| x.1.clone()).collect();
            Frobenius::of::<C::TargetField>(power, format)
                .apply(&mut Memory::default(), &mut words);
            let case = format!("power {power} in {format:?}");
            let results = words.chunks(field.words).map(|words| element(&read(words, &case)));
            assert!(results.eq(expected.coefficients().copied()), "{case}");
        }
    }
}

/// Runs the plans of these formulas on the largest values and residues that their proof allows.
pub(crate) fn check<P: PrimeBase>(formulas: &[Planned<P, InResidues>]) {
    for format in FORMATS {
        let (field, mut rng) = (ResidueField::of::<P>(format), seeded_rng());
        let integers = Integers::new(field, P::MODULUS.into());
        let (read, element, extremes) =
            (integers.reader(), integers.elements::<P>(), integers.extremes(&mut rng));
        for (index, Planned { name, degrees, plan, serial }) in formulas.iter().enumerate() {
            for (run, values) in extremes.iter().enumerate() {
                // Half of the runs take only the greatest residues, of positive values.
                let is_aligned = (index + run) % 2 == 0;
                let mut choose = |_| {
                    &values
                        [if is_aligned { 1 + 4 * rng.gen_range(0..2) } else { rng.gen_range(0..8) }]
                };
                let chosen = degrees.map(|degree| (0..degree).map(&mut choose).collect::<Vec<_>>());
                let mut expected =
                    chosen.each_ref().map(|values| values.iter().map(|x| element(&x.0)).collect());
                in_mode(Mode::Native(Backend::Portable), || serial(&mut expected));
                let [mut shared, mut own, operand]: [Vec<u64>; 3] =
                    chosen.map(|values| values.iter().flat_map(|x| x.1.clone()).collect());
                plan(format).run(&mut Memory::default(), [&mut shared, &mut own], &operand);
                let case = format!("{name} in {format:?}, run {run}");
                for (words, expected) in [shared, own].iter().zip(expected) {
                    let results =
                        words.chunks(field.words).map(|words| element(&read(words, &case)));
                    assert!(results.eq(expected), "{case}");
                }
            }
        }
    }
}
