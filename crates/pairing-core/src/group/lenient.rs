//! Reading the uncompressed points of arkworks 0.3, inside a value of any type.
//!
//! A derived decoder hands its fields nothing but the reader. So the reader respells each point on
//! its way to the strict decoder, which fetches a whole point in one call.

use super::{Affine, G1Config, G2Config, Group};
use crate::curve::Curve;
use ark_ec::short_weierstrass::SWFlags;
use ark_ff::{Field, One, Zero};
use ark_serialize::{
    CanonicalDeserialize, CanonicalDeserializeWithFlags, CanonicalSerialize, Compress, Read,
    SerializationError, Validate,
};
use ark_std::io;
use core::marker::PhantomData;

/// Serves each curve crate's function of this name.
pub fn deserialize_lenient<C: Curve, T: CanonicalDeserialize>(
    reader: impl Read,
    validate: Validate,
) -> Result<T, SerializationError> {
    T::deserialize_with_mode(Respelling(reader, PhantomData::<C>), Compress::No, validate)
}

struct Respelling<R, C>(R, PhantomData<C>);

impl<R: Read, C: Curve> Read for Respelling<R, C> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.0.read(bytes)
    }

    fn read_exact(&mut self, bytes: &mut [u8]) -> io::Result<()> {
        self.0.read_exact(bytes)?;
        respell::<G1Config<C>>(bytes).or_else(|| respell::<G2Config<C>>(bytes));
        Ok(())
    }
}

/// Gives `bytes` today's spelling if they hold a point of the curve of `G`, with either sign flag,
/// or the identity as (0, 1) with its flag. Leaves any others as they are.
fn respell<G: Group>(bytes: &mut [u8]) -> Option<()> {
    if bytes.len() != G::serialized_size(Compress::No) {
        return None;
    }
    let mut rest = &*bytes;
    let x = G::BaseField::deserialize_uncompressed(&mut rest).ok()?;
    let (y, flags) = G::BaseField::deserialize_with_flags::<_, SWFlags>(rest).ok()?;
    let point = match flags.is_infinity() {
        true => (x.is_zero() && y.is_one()).then(Affine::<G>::identity),
        false => (y.square() == Affine::<G>::y_squared(&x)).then(|| Affine::new_unchecked(x, y)),
    };
    point?.serialize_uncompressed(bytes).ok()
}
