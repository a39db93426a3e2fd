//! The pairing's configuration.

/// Declares `Config`, and implements the trait `$config` of arkworks' module `$family` for it.
///
/// For each digit of the Miller loop below the top, `additions` says whether it is not zero.
/// `last_lines` more lines follow the loop. The given items join the implementation.
#[macro_export]
macro_rules! engine {
    (
        $family:ident::{$config:ident, $engine:ident},
        additions: $additions:expr,
        last_lines: $last_lines:literal,
        $($item:tt)*
    ) => {
        /// The parameters of the pairing.
        pub struct Config;

        const _: () = {
            use crate::{Fq, Fq2Config, Fq6Config, Fq12, Fq12Config, fast, g1, g2};
            use $crate::ark_ec::pairing::{MillerLoopOutput, PairingOutput};
            use $crate::ark_ec::$family::{$config, $engine, G1Prepared, G2Prepared, TwistType};
            use $crate::pairing_core::internal::{TwistKind, TwistedCurve, foreign_loop};
            use $crate::{Mirror, miller};

            impl $config for Config {
                const X: &[u64] = &[fast::SEED.unsigned_abs() as u64];
                const X_IS_NEGATIVE: bool = fast::SEED < 0;
                const TWIST_TYPE: TwistType = match fast::Config::TWIST {
                    TwistKind::M => TwistType::M,
                    TwistKind::D => TwistType::D,
                };
                $($item)*

                type Fp = Fq;
                type Fp2Config = Fq2Config;
                type Fp6Config = Fq6Config;
                type Fp12Config = Fq12Config;
                type G1Config = g1::Config;
                type G2Config = g2::Config;

                /// # Panics
                /// If the lists differ in length, or if a prepared point has too few lines.
                fn multi_miller_loop(
                    a: impl IntoIterator<Item = impl Into<G1Prepared<Self>>>,
                    b: impl IntoIterator<Item = impl Into<G2Prepared<Self>>>,
                ) -> MillerLoopOutput<$engine<Self>> {
                    let (a, b) = (a.into_iter(), b.into_iter());
                    MillerLoopOutput(product(&mut a.map(Into::into), &mut b.map(Into::into)))
                }

                /// `None` for zero.
                fn final_exponentiation(
                    f: MillerLoopOutput<$engine<Self>>,
                ) -> Option<PairingOutput<$engine<Self>>> {
                    miller::final_exponentiation::<_, fast::Config>(f)
                }
            }

            // A negative seed would need its conjugation before the last lines.
            const _: () = assert!($last_lines == 0 || !Config::X_IS_NEGATIVE);

            /// It is not generic, so the loop is compiled here and not in each dependant.
            fn product(
                a: &mut dyn Iterator<Item = G1Prepared<Config>>,
                b: &mut dyn Iterator<Item = G2Prepared<Config>>,
            ) -> Fq12 {
                let f = miller::product(a, b, |(p, q)| p.is_zero() || q.is_zero(), chunk_product);
                Fq12::from_fast(&if Config::X_IS_NEGATIVE { f.conjugate() } else { f })
            }

            fn chunk_product(pairs: &[(G1Prepared<Config>, G2Prepared<Config>)]) -> fast::Fq12 {
                let lines = pairs.iter().map(|(p, q)| ([p.0.x, p.0.y], &q.ell_coeffs[..]));
                let mut lines = miller::Lines::<fast::Config, _>::new(lines);
                foreign_loop(pairs.len(), &mut |take| {
                    lines.walk($additions, take);
                    core::iter::repeat_n((), $last_lines).for_each(|()| lines.step(take));
                })
            }
        };
    };
}
