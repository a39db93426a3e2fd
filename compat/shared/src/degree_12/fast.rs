//! The fast curve behind a patch.
//!
//! The curve crates take `Fq` and `Fr` from the packages that these patches replace, so a patch that
//! depended on one would close a cycle. It declares the curve again, over its own fields.

/// Declares the fast towers and the curve `Config`, from the sibling modules `constants` and `lattices`.
/// The tower has `i^2 = beta`, `v^3 = xi + i` and `w^2 = v`.
#[macro_export]
macro_rules! fast_curve {
    (bls12 $name:literal, has_zcash_encoding: $zcash:literal, $($parameters:tt)*) => {
        use $crate::pairing_core::internal::families::bls;

        $crate::fast_curve! {
            $name, $($parameters)*
            Schedule::miller(U),

            const HAS_ZCASH_ENCODING: bool = $zcash;

            fn g1_relation<M: Module>(p: M) -> M {
                bls::g1_relation(p, U, 12)
            }

            fn g2_relation<M: Module>(q: M) -> M {
                bls::g2_relation(q, U)
            }

            /// Arkworks multiplies by `|u - 1|`.
            fn clear_g1<M: Module>(p: M) -> M {
                if SEED < 0 { bls::clear_g1(p, U) } else { -bls::clear_g1(p, U) }
            }

            fn clear_g2<M: Module>(q: M) -> M {
                bls::clear_g2(q, U, 12)
            }

            fn hard_part<G: Cyclotomic>(f: G) -> G {
                bls::hard_part(f, U)
            }
        }
    };
    (bn $name:literal, $($parameters:tt)*) => {
        use $crate::pairing_core::internal::families::bn;

        $crate::fast_curve! {
            $name, $($parameters)*
            Schedule::bn(U),

            fn g1_relation<M: Module>(p: M) -> M {
                bn::g1_relation(p, U)
            }

            fn g2_relation<M: Module>(q: M) -> M {
                bn::g2_relation(q, U)
            }

            fn clear_g1<M: Module>(p: M) -> M {
                p
            }

            fn clear_g2<M: Module>(q: M) -> M {
                bn::times_g2_cofactor(q, U)
            }

            fn hard_part<G: Cyclotomic>(f: G) -> G {
                bn::hard_part(f, U)
            }
        }
    };
    (
        $name:literal, seed: $seed:literal, beta: $beta:literal, xi: $xi:literal, b: $b:literal,
        twist: $twist:ident, $schedule:expr, $($chains:tt)*
    ) => {
        use crate::{Fq, Fr};
        use $crate::pairing_core::internal::{
            Curve, Cyclotomic, GroupConstants, Int, Lattices, Module, Root, Schedule, TwistKind,
            TwistedCurve, TwistedLoop, assert_supported,
        };
        use $crate::pairing_core::{Cubic, Quadratic};

        pub(crate) const SEED: i128 = $seed;
        pub(crate) const I_SQUARED: i64 = $beta;
        pub(crate) const XI: u64 = $xi;
        const U: Int = Int::new(SEED);

        pub type Fq2 = Quadratic<Fq, Root<{ $beta }, 0>>;
        pub type Fq12 = Quadratic<Cubic<Fq2, Root<$xi, 1>>, Config>;
        pub type G1Config = $crate::pairing_core::G1Config<Config>;
        pub type G2Config = $crate::pairing_core::G2Config<Config>;

        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct Config;

        const _: () = assert_supported::<Config>();

        impl Curve for Config {
            type Fq = Fq;
            type Fr = Fr;
            type G2Field = Fq2;
            type TargetField = Fq12;
            type Loop = TwistedLoop;
            type ZeroFlag = ();

            const NAME: &str = $name;
            const G1: GroupConstants<Fq, Fr> = constants::G1;
            const G2: GroupConstants<Fq2, Fr> = constants::G2;
            const BETA: Fq = constants::BETA;
            const LATTICES: Lattices = lattices::LATTICES;

            $($chains)*
        }

        impl TwistedCurve for Config {
            const TWIST: TwistKind = TwistKind::$twist;
            const B: i64 = $b;

            fn miller_loop() -> Schedule<Fq12> {
                $schedule
            }
        }
    };
}
