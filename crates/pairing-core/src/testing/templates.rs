//! Arkworks' own test templates, at few iterations.

/// The calling crate depends on `ark-algebra-test-templates` and on the crates that it names.
#[macro_export]
#[doc(hidden)]
#[allow(clippy::crate_in_macro_def, reason = "`Config` is declared in the caller")]
macro_rules! template_tests {
    ($config:ty) => {
        type Config = $config;

        #[allow(clippy::all, reason = "the templates' code is arkworks'")]
        mod templates {
            use ark_algebra_test_templates::{test_field, test_group, test_pairing};
            use $crate::internal::Curve;

            type Fq = <super::Config as Curve>::Fq;
            type Fr = <super::Config as Curve>::Fr;
            type Gt = <super::Config as Curve>::Gt;
            type G1 = $crate::Projective<$crate::G1Config<super::Config>>;
            type G2 = $crate::Projective<$crate::G2Config<super::Config>>;

            test_field!(10; fq; Fq; mont_prime_field);
            test_field!(10; fr; Fr; mont_prime_field);
            test_field!(1; gt; Gt);
            test_group!(2; g1; G1);
            test_group!(1; g2; G2);
            test_pairing!(pairing; $crate::Engine<crate::Config>);
        }
    };
}
