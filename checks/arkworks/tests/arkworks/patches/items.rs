//! The public items of ark-bls12-381, ark-bls12-377 and ark-bn254, under each of their paths.

use crate::{Transcript, assert_alike, record};
use ark_ec::hashing::curve_maps::{swu::SWUConfig, wb::WBConfig};
use ark_ec::short_weierstrass::SWCurveConfig;
use ark_ec::twisted_edwards::{MontCurveConfig, TECurveConfig};
use ark_ec::{CurveConfig, bls12, bn};

/// Records what each type stands for. The private modules in its name are left out.
macro_rules! types {
    ($t:ident: $($type:ty),* $(,)?) => {
        $($t.push((stringify!($type), without_private_modules(std::any::type_name::<$type>())));)*
    };
}

fn without_private_modules(name: &str) -> String {
    name.replace("::fields::", "::").replace("::curves::", "::").replace("::curve::", "::")
}

/// What the three crates have in common, and then the given statements.
macro_rules! items {
    ($curve:ident, $t:ident => $($more:tt)*) => {{
        use $curve::*;
        let mut $t = Transcript::new();
        types!($t:
            Config, Fq, FqConfig, Fr, FrConfig, Fq2, Fq2Config, Fq6, Fq6Config, Fq12, Fq12Config,
            fq::Fq, fq::FqConfig, fr::Fr, fr::FrConfig, fq2::Fq2, fq2::Fq2Config, fq6::Fq6,
            fq6::Fq6Config, fq12::Fq12, fq12::Fq12Config, G1Affine, G1Projective, G2Affine,
            G2Projective, g1::Config, g1::G1Affine, g2::Config, g2::G2Affine,
        );
        record!($t, "{:?}":
            g1::G1_GENERATOR_X, g1::G1_GENERATOR_Y, g2::G2_GENERATOR_X, g2::G2_GENERATOR_Y,
            g2::G2_GENERATOR_X_C0, g2::G2_GENERATOR_X_C1, g2::G2_GENERATOR_Y_C0, g2::G2_GENERATOR_Y_C1,
        );
        $($more)*
        $t
    }};
}

macro_rules! assert_same_items {
    ($patch:ident, $theirs:ident, $($more:tt)*) => {
        assert_alike(&items!($patch, $($more)*), &items!($theirs, $($more)*))
    };
}

fn isogeny<P: WBConfig>(t: &mut Transcript) {
    let map = P::ISOGENY_MAP;
    record!(t, "{:?}":
        map.x_map_numerator, map.x_map_denominator, map.y_map_numerator, map.y_map_denominator,
        P::IsogenousCurve::COEFF_A, P::IsogenousCurve::COEFF_B, P::IsogenousCurve::GENERATOR,
        P::IsogenousCurve::ZETA, P::IsogenousCurve::COFACTOR, P::IsogenousCurve::COFACTOR_INV,
    );
}

fn bls12_config<C: bls12::Bls12Config<G1Config: WBConfig, G2Config: WBConfig>>(t: &mut Transcript) {
    record!(t, "{:?}": C::X, C::X_IS_NEGATIVE, matches!(C::TWIST_TYPE, bls12::TwistType::M));
    isogeny::<C::G1Config>(t);
    isogeny::<C::G2Config>(t);
}

fn edwards_form<P: TECurveConfig>(t: &mut Transcript) {
    record!(t, "{:?}":
        P::COEFF_A, P::COEFF_D, P::GENERATOR, P::mul_by_a(P::COEFF_D),
        <P::MontCurveConfig as MontCurveConfig>::COEFF_A, P::MontCurveConfig::COEFF_B,
    );
}

fn bn_config<C: bn::BnConfig>(t: &mut Transcript) {
    record!(t, "{:?}":
        C::X, C::X_IS_NEGATIVE, matches!(C::TWIST_TYPE, bn::TwistType::M), C::ATE_LOOP_COUNT,
        C::TWIST_MUL_BY_Q_X, C::TWIST_MUL_BY_Q_Y,
    );
}

#[test]
fn of_381_bits() {
    assert_same_items!(patch_bls12_381, ark_bls12_381, t =>
        types!(t: Bls12_381, g1::G1Projective, g2::G2Projective);
        record!(t, "{:?}":
            FQ_ONE, FQ_ZERO, fq::FQ_ONE, fq::FQ_ZERO, g1::BETA, g1::endomorphism(&g1::Config::GENERATOR),
        );
        bls12_config::<Config>(&mut t);
    );
}

#[test]
fn of_377_bits() {
    assert_same_items!(patch_bls12_377, ark_bls12_377, t =>
        types!(t:
            Bls12_377, g1::G1Projective, g2::G2Projective, g1::G1SWAffine, G1TEAffine, G1TEProjective,
            g1::G1TEAffine, g1::G1TEProjective, constraints::FqVar, constraints::Fq2Var,
            constraints::Fq6Var, constraints::Fq12Var, constraints::G1Var, constraints::G2Var,
            constraints::G1TEAffineVar, constraints::G1PreparedVar, constraints::G2PreparedVar,
            constraints::PairingVar,
        );
        record!(t, "{:?}": g1::TE_GENERATOR_X, g1::TE_GENERATOR_Y);
        bls12_config::<Config>(&mut t);
        edwards_form::<g1::Config>(&mut t);
    );
}

#[test]
fn of_254_bits() {
    assert_same_items!(patch_bn254, ark_bn254, t =>
        types!(t: Bn254, constraints::FBaseVar, constraints::GVar);
        bn_config::<Config>(&mut t);
    );
}
