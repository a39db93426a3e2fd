//! What each curve's crate exports.

use crate::{Auto, Plain, same, towers::extension};
use ark_ec::{AffineRepr, pairing::Pairing};
use ark_ff::{Fp, MontBackend};
use pairing_core::{Affine, Cubic, Engine, Polynomial, Projective, Quadratic};
use std::fmt::Debug;

/// The crate, its engine, the limbs of `Fq` and `Fr`, the field of G2, and the tower from its top.
macro_rules! curve {
    ($name:ident::$engine:ident, $q:literal, $r:literal, $g2:ident, $top:ident = $shape:ty $(, $level:ident = $level_shape:ty)*) => {
        const _: () = {
            use curves::$name::{
                self as this, $engine, $top, $($level,)* Config, Fq, FqConfig, Fr, FrConfig, G1Affine,
                G1Config, G1Projective, G2Affine, G2Config, G2Prepared, G2Projective,
            };

            extension!($top);
            $(extension!($level);)*
            implements!([] $top: ark_ff::CyclotomicMultSubgroup);
            implements!([] Config: Auto + Plain);
            implements!([] $engine: Auto + this::PairingEngine<Curve = Config>);
            implements!([] $engine: Pairing<BaseField = Fq, ScalarField = Fr, TargetField = $top>);
            implements!([] G2Affine: AffineRepr<BaseField = $g2>);
            implements!([] (FqConfig, FrConfig, G1Config, G2Config, G2Prepared): Auto);
            implements!([] (G1Affine, G1Projective, G2Affine, G2Projective): Auto);
            implements!([] (this::gt::Compressed<$engine>, this::batch::FixedBase<G2Config>): Auto);
            implements!([] (this::verifier::Accumulator<$engine>, this::verifier::Equation<$engine>): Auto);
            implements!([] (this::hashing::Hasher<G1Config>, this::hashing::Hasher<G2Config>): Auto + Clone + Debug);

            fn types(top: $top) {
                same::<Fq, Fp<MontBackend<FqConfig, $q>, $q>>();
                same::<Fr, Fp<MontBackend<FrConfig, $r>, $r>>();
                same::<$engine, Engine<Config>>();
                same::<G1Config, pairing_core::G1Config<Config>>();
                same::<G2Config, pairing_core::G2Config<Config>>();
                same::<(G1Affine, G1Projective), (Affine<G1Config>, Projective<G1Config>)>();
                same::<(G2Affine, G2Projective), (Affine<G2Config>, Projective<G2Config>)>();
                same::<G2Prepared, pairing_core::G2Prepared<Config>>();
                same::<this::Backend, pairing_core::Backend>();
                same::<this::UnsupportedBackend, pairing_core::UnsupportedBackend>();
                let _: $shape = top;
                $(let _: $level_shape = $level::default();)*
                let _: Config = Config;
                let _: Result<(), this::UnsupportedBackend> = this::set_backend(this::backend());
                let _ = this::secret::mul_ct::<G1Config>;
                same::<this::StockEngine, pairing_core::StockEngine<Config>>();
                let _: Result<G1Affine, ark_serialize::SerializationError> =
                    this::deserialize_lenient(&[0u8][..], ark_serialize::Validate::Yes);
            }
        };
    };
}

macro_rules! degree_24 {
    ($name:ident::$engine:ident, $r:literal) => {
        curve!($name::$engine, 8, $r, Fq4, Fq24 = Cubic<Fq8, Config>,
            Fq8 = Quadratic<Fq4, _>, Fq4 = Quadratic<Fq2, _>, Fq2 = Quadratic<Fq, _>);
    };
}

macro_rules! degree_18 {
    ($name:ident::$engine:ident, $q:literal, $r:literal) => {
        curve!($name::$engine, $q, $r, Fq3, Fq18 = Quadratic<Fq9, Config>,
            Fq9 = Cubic<Fq3, _>, Fq3 = Cubic<Fq, _>);
    };
}

macro_rules! degree_16 {
    ($name:ident::$engine:ident, $r:literal) => {
        curve!($name::$engine, 12, $r, Fq4, Fq16 = Quadratic<Fq8, Config>,
            Fq8 = Quadratic<Fq4, _>, Fq4 = Quadratic<Fq2, _>, Fq2 = Quadratic<Fq, _>);
    };
}

degree_24!(bls24_509::Bls24_509, 7);
degree_24!(bls24_509_snark::Bls24_509Snark, 7);
degree_24!(bls24_505_snark::Bls24_505Snark, 7);
degree_18!(sg18_638::Sg18_638, 10, 6);
degree_18!(sg18_704::Sg18_704, 11, 7);
degree_18!(kss18_638::Kss18_638, 10, 8);
degree_18!(fm18_768::Fm18_768, 12, 6);
degree_16!(afg16_766::Afg16_766, 6);
degree_16!(kss16_766::Kss16_766, 10);
degree_16!(fm16_765::Fm16_765, 6);
curve!(bls12_1150::Bls12_1150, 18, 12, Fq2, Fq12 = Quadratic<Fq6, Config>, Fq6 = Cubic<Fq2, _>, Fq2 = Quadratic<Fq, _>);
curve!(bls27_426::Bls27_426, 7, 6, Fq9, Fq27 = Cubic<Fq9, Config>, Fq9 = Cubic<Fq3, _>, Fq3 = Cubic<Fq, _>);
curve!(bw6_761::BW6_761, 12, 6, Fq, Fq6 = Quadratic<Fq3, Config>, Fq3 = Cubic<Fq, _>);
curve!(bw13_310::Bw13_310, 5, 5, Fq13, Fq13 = Polynomial<Fq, Config, 13>);
curve!(bw19_286::Bw19_286, 5, 5, Fq19, Fq19 = Polynomial<Fq, Config, 19>);

/// A curve that replaces one of arkworks', with that crate's fields and paths.
macro_rules! bls12 {
    ($name:ident::$engine:ident, $theirs:ident) => {
        curve!($name::$engine, 6, 4, Fq2, Fq12 = Quadratic<Fq6, this::Fq12Config>,
            Fq6 = Cubic<Fq2, this::Fq6Config>, Fq2 = Quadratic<Fq, this::Fq2Config>);

        fn $name() {
            use curves::$name::{self as this, fq, fq2, fq6, fq12, fr, g1, g2};
            same::<(this::Fq, this::Fr), ($theirs::Fq, $theirs::Fr)>();
            same::<(fq::Fq, fq::FqConfig), (this::Fq, this::FqConfig)>();
            same::<(fr::Fr, fr::FrConfig), (this::Fr, this::FrConfig)>();
            same::<(fq2::Fq2, fq2::Fq2Config), (this::Fq2, this::Fq2Config)>();
            same::<(fq6::Fq6, fq6::Fq6Config), (this::Fq6, this::Fq6Config)>();
            same::<(fq12::Fq12, fq12::Fq12Config), (this::Fq12, this::Config)>();
            same::<(g1::Config, g2::Config), (this::G1Config, this::G2Config)>();
            same::<(g1::G1Affine, g1::G1Projective), (this::G1Affine, this::G1Projective)>();
            same::<(g2::G2Affine, g2::G2Projective), (this::G2Affine, this::G2Projective)>();
            const _: [this::Fq; 2] = [g1::G1_GENERATOR_X, g1::G1_GENERATOR_Y];
            const _: [this::Fq2; 2] = [g2::G2_GENERATOR_X, g2::G2_GENERATOR_Y];
            const _: [this::Fq; 2] = [g2::G2_GENERATOR_X_C0, g2::G2_GENERATOR_X_C1];
            const _: [this::Fq; 2] = [g2::G2_GENERATOR_Y_C0, g2::G2_GENERATOR_Y_C1];
        }
    };
}

bls12!(bls12_377::Bls12_377, ark_bls12_377);
bls12!(bls12_381::Bls12_381, ark_bls12_381);

/// The paths of ark-bw6-761.
fn bw6_761() {
    use curves::bw6_761::{self as this, fq, fq3, fq6, fr, g1, g2};
    same::<this::Fr, ark_bls12_377::Fq>();
    same::<this::Fq3, Cubic<this::Fq, this::Fq3Config>>();
    same::<this::Fq6Config, this::Config>();
    same::<(fq::Fq, fq::FqConfig), (this::Fq, this::FqConfig)>();
    same::<(fr::Fr, fr::FrConfig), (this::Fr, this::FrConfig)>();
    same::<(fq3::Fq3, fq3::Fq3Config), (this::Fq3, this::Fq3Config)>();
    same::<(fq6::Fq6, fq6::Fq6Config), (this::Fq6, this::Fq6Config)>();
    same::<(g1::Config, g2::Config), (this::G1Config, this::G2Config)>();
    same::<(g1::G1Affine, g1::G1Projective), (this::G1Affine, this::G1Projective)>();
    same::<(g2::G2Affine, g2::G2Projective), (this::G2Affine, this::G2Projective)>();
    const _: [this::Fq; 4] =
        [g1::G1_GENERATOR_X, g1::G1_GENERATOR_Y, g2::G2_GENERATOR_X, g2::G2_GENERATOR_Y];
}
