//! Back ends, engines and prepared points.

use crate::{Auto, Plain, same};
use ark_ec::{CurveConfig, pairing::Pairing};
use ark_ff::CyclotomicMultSubgroup;
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize};
use pairing_core::{Affine, Backend, Engine, G1Config, G2Config, G2Prepared, Group};
use pairing_core::{PairingEngine, Projective, UnsupportedBackend, backend, set_backend};
use std::fmt::{Debug, Display};
use std::{error::Error, hash::Hash};

implements!([] Backend: Auto + Copy + Debug + Display + Ord + Hash);
implements!([] UnsupportedBackend: Auto + Copy + Eq + Error);

// A cast shows the discriminants.
const _: () = assert!(
    Backend::Portable as u8 == 0 && Backend::MulxAdx as u8 == 1 && Backend::Avx512Ifma as u8 == 2
);

fn back_ends() -> impl Iterator<Item = Backend> + Auto {
    let _: fn() -> Backend = backend;
    let _: fn(Backend) -> Result<(), UnsupportedBackend> = set_backend;
    Backend::available()
}

type P<E> = G1Config<<E as PairingEngine>::Curve>;
type Q<E> = G2Config<<E as PairingEngine>::Curve>;
type Prepared<E> = G2Prepared<<E as PairingEngine>::Curve>;

implements!([E: PairingEngine] Engine<E::Curve>: Plain + PairingEngine<Curve = E::Curve>);
implements!([E: PairingEngine] E::TargetField: CyclotomicMultSubgroup);
implements!([E: PairingEngine] P<E>: Plain + Group + CurveConfig<ScalarField = E::ScalarField, BaseField = E::BaseField>);
implements!([E: PairingEngine] Q<E>: Plain + Group + CurveConfig<ScalarField = E::ScalarField>);
implements!([E: PairingEngine] Prepared<E>:
    Clone + Default + Debug + Eq + CanonicalSerialize + CanonicalDeserialize
    + From<Affine<Q<E>>> + for<'a> From<&'a Affine<Q<E>>>
    + From<Projective<Q<E>>> + for<'a> From<&'a Projective<Q<E>>>
    + for<'a> From<&'a Prepared<E>>
);

fn engine<E: PairingEngine>(point: impl Into<Affine<Q<E>>>) {
    same::<<E as Pairing>::G1, Projective<P<E>>>();
    same::<E::G1Affine, Affine<P<E>>>();
    same::<E::G1Prepared, Affine<P<E>>>();
    same::<E::G2, Projective<Q<E>>>();
    same::<E::G2Affine, Affine<Q<E>>>();
    same::<E::G2Prepared, Prepared<E>>();
    let _: Prepared<E> = Prepared::<E>::new(point);
    let _: fn(&Prepared<E>) -> &Affine<Q<E>> = Prepared::<E>::point;
}
