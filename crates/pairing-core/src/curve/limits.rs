//! The curves that this crate cannot compute on, refused at compile time.

use super::operator::LARGEST_ORDER;
use super::{Curve, MillerLoop, Psi};
use crate::field::ring::{Flat, SmallConstant};
use crate::formulas::target_field::TwistKind;
use ark_ff::PrimeField;

#[derive(Clone, Copy)]
struct Outline {
    modulus_bits: u32,
    scalar_bits: u32,
    a_is_zero: bool,
    degree: usize,
    g2_degree: usize,
    twist: Option<(usize, TwistKind)>,
    top_non_residue: SmallConstant,
    psi_order: usize,
}

impl Outline {
    const fn refusal(self) -> Option<&'static str> {
        let Self { modulus_bits, scalar_bits, a_is_zero, degree, g2_degree, .. } = self;
        let has_generator_on_top = matches!(self.top_non_residue, SmallConstant(0, 1));
        Some(match self.twist {
            _ if modulus_bits < 217 || modulus_bits > 1152 => "p must have 217 to 1152 bits",
            _ if (modulus_bits - 1) % 64 < 24 => "the top limb of p must have 25 bits or more",
            // Half of a scalar must fit an `Int`, and two limbs hold the batch check's bits.
            _ if scalar_bits < 128 || scalar_bits > 960 => "r must have 128 to 960 bits",
            _ if self.psi_order > LARGEST_ORDER => "the order of psi must be at most 57",
            Some((4, TwistKind::D)) => "a quartic twist must be of type M",
            Some((3, TwistKind::M)) => "a cubic twist must be of type D",
            Some((d, _)) if a_is_zero == (d == 4) => {
                "a cubic or sextic twist needs a = 0, and a quartic twist b = 0"
            }
            Some((d, _)) if d * g2_degree != degree || !has_generator_on_top => {
                "the top of the tower must adjoin w, with w^d in the field of G2"
            }
            None if !a_is_zero || !matches!(degree, 13 | 19) => {
                "a curve with no twist must have a = 0 and degree 13 or 19"
            }
            _ => return None,
        })
    }
}

/// # Panics
/// With the cause, if this crate does not take `C`. Every curve crate calls it in a constant.
pub const fn assert_supported<C: Curve>() {
    let outline = Outline {
        modulus_bits: C::Fq::MODULUS_BIT_SIZE,
        scalar_bits: C::Fr::MODULUS_BIT_SIZE,
        a_is_zero: C::G1.small_a.0 == 0,
        degree: C::TargetField::DEGREE,
        g2_degree: C::G2Field::DEGREE,
        twist: C::Loop::TWIST,
        top_non_residue: C::TOP_NON_RESIDUE,
        psi_order: C::Loop::ORDER,
    };
    if let Some(cause) = outline.refusal() {
        panic!("{}", cause);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BLS12_381: Outline = Outline {
        modulus_bits: 381,
        scalar_bits: 255,
        a_is_zero: true,
        degree: 12,
        g2_degree: 2,
        twist: Some((6, TwistKind::M)),
        top_non_residue: SmallConstant(0, 1),
        psi_order: 12,
    };

    #[test]
    fn each_refusal_names_its_cause() {
        assert_eq!(BLS12_381.refusal(), None);
        assert_eq!(Outline { modulus_bits: 409, ..BLS12_381 }.refusal(), None);
        for (outline, cause) in [
            (Outline { modulus_bits: 128, ..BLS12_381 }, "217 to 1152"),
            (Outline { modulus_bits: 1216, ..BLS12_381 }, "217 to 1152"),
            (Outline { modulus_bits: 408, ..BLS12_381 }, "top limb"),
            (Outline { modulus_bits: 461, ..BLS12_381 }, "top limb"),
            (Outline { scalar_bits: 1024, ..BLS12_381 }, "128 to 960"),
            (Outline { psi_order: 60, ..BLS12_381 }, "order of psi"),
            (Outline { twist: Some((4, TwistKind::D)), ..BLS12_381 }, "type M"),
            (Outline { twist: Some((3, TwistKind::M)), ..BLS12_381 }, "type D"),
            (Outline { a_is_zero: false, ..BLS12_381 }, "sextic twist needs"),
            (Outline { twist: Some((4, TwistKind::M)), ..BLS12_381 }, "quartic twist b = 0"),
            (Outline { g2_degree: 4, ..BLS12_381 }, "top of the tower"),
            (Outline { top_non_residue: SmallConstant(1, 1), ..BLS12_381 }, "top of the tower"),
            (Outline { twist: None, degree: 7, ..BLS12_381 }, "13 or 19"),
        ] {
            assert!(outline.refusal().is_some_and(|text| text.contains(cause)), "{cause}");
        }
    }
}
