//! Arkworks' own test templates, at few iterations.

/// The calling crate depends on the arkworks crates that they name.
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "`Config` is declared in the caller")]
macro_rules! template_tests {
    ($config:ty) => {
        type Config = $config;

        #[allow(clippy::all, reason = "the templates' code is arkworks'")]
        mod templates {
            use $crate::ark_algebra_test_templates;
            use ark_algebra_test_templates::{test_field, test_group, test_pairing};
            use $crate::pairing_core::internal::Curve;

            type Fq = <super::Config as Curve>::Fq;
            type Fr = <super::Config as Curve>::Fr;
            type Gt = <super::Config as Curve>::TargetField;
            type G1 = $crate::pairing_core::Projective<$crate::pairing_core::G1Config<super::Config>>;
            type G2 = $crate::pairing_core::Projective<$crate::pairing_core::G2Config<super::Config>>;

            test_field!(10; fq; Fq; mont_prime_field);
            test_field!(10; fr; Fr; mont_prime_field);
            test_field!(1; gt; Gt);
            test_group!(2; g1; G1; curve);
            test_group!(1; g2; G2; curve);
            test_pairing!(pairing; $crate::pairing_core::Engine<crate::Config>);
        }
    };
}
