//! What every curve crate exports, written once.

use crate::curve::Curve;
use crate::field::PrimeBase;
use crate::group::{Affine, G1Config, G2Config, Group};
use crate::{cyclotomic, group, pairing};
use ark_ec::AffineRepr;
use core::hint::black_box;

/// Names a curve's points and engine, and compiles its heavy entry points in its own crate.
#[macro_export]
#[doc(hidden)]
macro_rules! curve_exports {
    ($(#[$meta:meta])* $engine:ident = $config:ty) => {
        pub use $crate::{Backend, PairingEngine, UnsupportedBackend, backend, batch, fft, gt, hashing, secret, set_backend, verifier};

        $(#[$meta])*
        pub type $engine = $crate::Engine<$config>;
        /// The pairing on arkworks' stock points, `short_weierstrass::Affine<G1Config>` and its
        /// kin, for code that names those types.
        pub type StockEngine = $crate::StockEngine<$config>;
        /// The configuration of G1, which arkworks' stock point types accept too.
        pub type G1Config = $crate::G1Config<$config>;
        /// The configuration of G2, which arkworks' stock point types accept too.
        pub type G2Config = $crate::G2Config<$config>;
        /// A point of G1 in affine coordinates.
        pub type G1Affine = $crate::Affine<G1Config>;
        /// A point of G1 in Jacobian coordinates.
        pub type G1Projective = $crate::Projective<G1Config>;
        /// A point of G2 in affine coordinates.
        pub type G2Affine = $crate::Affine<G2Config>;
        /// A point of G2 in Jacobian coordinates.
        pub type G2Projective = $crate::Projective<G2Config>;
        /// A point of G2 that keeps the lines of its Miller loop.
        pub type G2Prepared = $crate::G2Prepared<$config>;

        const _: () = $crate::internal::assert_supported::<$config>();

        #[doc(hidden)]
        #[inline(never)]
        pub fn compile_entry_points() {
            $crate::internal::name_entry_points::<$config>();
        }
    };
}

/// Gives a curve `deserialize_lenient`. A new curve needs it only if arkworks 0.3 wrote files on it.
#[macro_export]
#[doc(hidden)]
macro_rules! lenient_export {
    ($config:ty) => {
        /// Reads an uncompressed point, key or proof that arkworks 0.3 or any later version wrote.
        ///
        /// Beyond what `deserialize_with_mode` takes, it takes a point of the curve whatever its
        /// sign flag says, and the identity as `(0, 1)` with its flag. A value then has several
        /// encodings, so use it for old files and not for messages.
        ///
        /// # Errors
        /// On any other input that `deserialize_with_mode` refuses.
        pub fn deserialize_lenient<T: $crate::internal::ark_serialize::CanonicalDeserialize>(
            reader: impl $crate::internal::ark_serialize::Read,
            validate: $crate::internal::ark_serialize::Validate,
        ) -> Result<T, $crate::internal::ark_serialize::SerializationError> {
            $crate::internal::deserialize_lenient::<$config, T>(reader, validate)
        }
    };
}

/// Names the heavy generic functions. They are never inlined, so dependent crates link to the
/// copies that this makes in the curve's crate, and compile none of their own.
pub fn name_entry_points<C: Curve>() {
    fn of_group<G: Group>() {
        black_box([
            group::mul_exact::<G> as *const (),
            group::mul_in_subgroup::<G> as _,
            group::is_in_subgroup::<G> as _,
            Affine::<G>::clear_cofactor as _,
            Affine::<G>::get_ys_from_x_unchecked as _,
        ]);
    }
    of_group::<G1Config<C>>();
    of_group::<G2Config<C>>();
    crate::gt::name_entry_points::<C>();
    crate::hashing::name_entry_points::<C>();
    if cfg!(feature = "testing") {
        // Tests compile `batch` and `secret` themselves, unoptimised. Their MSMs and FFTs need
        // optimised kernels.
        black_box([C::Fq::DOUBLES, C::Fr::DOUBLES]);
    } else {
        crate::batch::name_entry_points::<C>();
        crate::secret::name_entry_points::<C>();
    }
    black_box([
        pairing::miller_product::<C> as *const (),
        pairing::final_exponentiation::<C> as _,
        cyclotomic::cyclotomic_power::<C> as _,
    ]);
}
