//! A BBS credential with selective disclosure, on any curve. The equations are those of the IRTF's
//! draft "The BBS Signature Scheme"; the bytes are this example's own.
//!
//! An issuer with the key `x` signs the attributes `m_i` as `A = B / (x + e)`, for
//! `B = P + [domain]Q + sum [m_i]H_i`. The holder shows that it has such a signature, and discloses
//! only some attributes. Showing takes no pairing and nothing outside G1, which suits BW13-310.
//!
//! The key, the signature and the hidden attributes are secret. The number of attributes, their
//! lengths and the positions of the disclosed ones are not.

use crate::{Error, SecretBytes, decode, decode_nonzero, decode_secret, framed};
use crate::{random_scalar, require, require_length, size, tag};
use ark_ec::pairing::PairingOutput;
use ark_ec::{AffineRepr, CurveGroup, VariableBaseMSM};
use ark_ff::{Field, Zero};
use ark_std::rand::{CryptoRng, Rng};
use pairing_core::PairingEngine;
use pairing_core::hashing::{hash_to_g1, hash_to_scalar_ct};
use pairing_core::secret::{add_ct, encode_ct, eq_ct, msm_ct, mul_ct, multi_pairing_ct, neg_ct};
use pairing_core::secret::{add_scalars_ct, invert_scalar_ct, mul_scalars_ct, sub_scalars_ct};
use zeroize::Zeroizing;

type Scalars<E> = Zeroizing<Vec<<E as ark_ec::pairing::Pairing>::ScalarField>>;

/// The bases `P` and `Q` come before those of the attributes.
const FIRST_ATTRIBUTE: usize = 2;

fn hash<E: PairingEngine>(purpose: &str, parts: &[&[u8]]) -> E::ScalarField {
    hash_to_scalar_ct::<E>(&tag::<E>(purpose), &framed(parts)).expect("the tag is not empty")
}

fn attribute<E: PairingEngine>(value: &[u8]) -> E::ScalarField {
    hash::<E>("BBS-ATTRIBUTE", &[value])
}

/// Ties a signature to its key and its number of attributes.
fn domain<E: PairingEngine>(key: &E::G2Affine, count: usize) -> E::ScalarField {
    hash::<E>("BBS-DOMAIN", &[&encode_ct(key), &(count as u64).to_be_bytes()])
}

/// `P`, `Q` and the `H_i`, between which nobody knows a logarithm.
fn bases<E: PairingEngine>(count: usize) -> Vec<E::G1Affine> {
    let tag = tag::<E>("BBS-BASE");
    let base = |i: usize| hash_to_g1::<E>(&tag, &(i as u64).to_be_bytes());
    (0..FIRST_ATTRIBUTE + count).map(|i| base(i).expect("the tag is not empty")).collect()
}

/// The multiples of the bases in `B`.
fn weights<E: PairingEngine>(key: &E::G2Affine, attributes: &[&[u8]]) -> Scalars<E> {
    let fixed = [E::ScalarField::ONE, domain::<E>(key, attributes.len())];
    Zeroizing::new(fixed.into_iter().chain(attributes.iter().map(|a| attribute::<E>(a))).collect())
}

/// The indices of the bases whose attributes stay hidden.
fn hidden(count: usize, disclosed: &[usize]) -> Result<impl Iterator<Item = usize>, Error> {
    if !disclosed.is_sorted_by(|a, b| a < b) || disclosed.last().is_some_and(|&last| last >= count)
    {
        return Err(Error::Positions);
    }
    Ok((0..count).filter(|i| disclosed.binary_search(i).is_err()).map(|i| FIRST_ATTRIBUTE + i))
}

/// `points` are those that the presentation sends, then `T1` and `T2`.
fn challenge<E: PairingEngine>(
    domain: &E::ScalarField,
    disclosed: impl Iterator<Item = (usize, E::ScalarField)>,
    points: &[E::G1Affine; 5],
    nonce: &[u8],
) -> E::ScalarField {
    let item = |(i, m): (usize, _)| [&(i as u64).to_be_bytes()[..], &encode_ct(&m)].concat();
    let disclosed: Vec<_> = disclosed.flat_map(item).collect();
    let points = points.map(|point| encode_ct(&point).to_vec()).concat();
    hash::<E>("BBS-CHALLENGE", &[&encode_ct(domain), &disclosed, &points, nonce])
}

/// The holder of the signing key.
pub struct Issuer<E: PairingEngine> {
    key: Zeroizing<E::ScalarField>,
    public: E::G2Affine,
}

impl<E: PairingEngine> Issuer<E> {
    /// Loads the output of [`new_secret_key`](crate::new_secret_key).
    ///
    /// # Errors
    /// Unless `bytes` are the encoding of a scalar other than zero.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let key = decode_secret::<E::ScalarField>("secret key", bytes)?;
        Ok(Self { public: mul_ct(&E::G2Affine::generator(), &key), key })
    }

    /// The bytes of the [`PublicKey`].
    pub fn public_key(&self) -> Vec<u8> {
        encode_ct(&self.public).to_vec()
    }

    /// The signature `(A, e)` on `attributes`, for their holder alone.
    pub fn issue(&self, attributes: &[&[u8]]) -> SecretBytes {
        let weights = weights::<E>(&self.public, attributes);
        let e = Zeroizing::new(hash::<E>("BBS-E", &[&encode_ct(&*self.key), &framed(attributes)]));
        let inverse = Zeroizing::new(invert_scalar_ct::<E>(&add_scalars_ct::<E>(&self.key, &e)));
        let a = Zeroizing::new(mul_ct(&msm_ct(&bases::<E>(attributes.len()), &weights), &inverse));
        Zeroizing::new([&encode_ct(&*a)[..], &encode_ct(&*e)].concat())
    }
}

/// A signature that its holder has verified, with its attributes. It is wiped when dropped.
pub struct Credential<E: PairingEngine> {
    a: Zeroizing<E::G1Affine>,
    b: Zeroizing<E::G1Affine>,
    e: Zeroizing<E::ScalarField>,
    bases: Vec<E::G1Affine>,
    weights: Scalars<E>,
}

impl<E: PairingEngine> Credential<E> {
    /// Loads the output of [`Issuer::issue`].
    ///
    /// # Errors
    /// Unless `signature` is that of `issuer` on `attributes`.
    pub fn from_bytes(
        issuer: &PublicKey<E>,
        attributes: &[&[u8]],
        signature: &[u8],
    ) -> Result<Self, Error> {
        require_length("signature", signature, size::<E::G1Affine>() + size::<E::ScalarField>())?;
        let (a, e) = signature.split_at(size::<E::G1Affine>());
        let a = decode_secret::<E::G1Affine>("signature", a)?;
        let e = decode_secret::<E::ScalarField>("signature", e)?;
        let (bases, weights) = (bases::<E>(attributes.len()), weights::<E>(&issuer.0, attributes));
        let b = Zeroizing::new(msm_ct(&bases, &weights));

        let g1 = Zeroizing::new([*a, add_ct(&mul_ct(&*a, &e), &neg_ct(&*b))]);
        let product = multi_pairing_ct::<E>(&*g1, &[issuer.0, E::G2Affine::generator()]);
        // Arkworks writes GT additively, so zero is its identity.
        require(eq_ct(&product, &PairingOutput::zero()), Error::Invalid("signature"))?;
        Ok(Self { a, b, e, bases, weights })
    }

    /// A proof that discloses the attributes at these rising positions, and that no other
    /// presentation can be linked to. The verifier's `nonce` keeps it from being replayed.
    ///
    /// # Errors
    /// If the positions do not rise, or pass the last attribute.
    pub fn present(
        &self,
        disclosed: &[usize],
        nonce: &[u8],
        rng: &mut (impl Rng + CryptoRng),
    ) -> Result<Vec<u8>, Error> {
        let hidden: Vec<_> = hidden(self.bases.len() - FIRST_ATTRIBUTE, disclosed)?.collect();
        let negated = |k: &E::ScalarField| sub_scalars_ct::<E>(&Zero::zero(), k);
        let [r1, r2] = [(); 2].map(|()| random_scalar::<E>(rng));
        let d = mul_ct(&*self.b, &r2);
        let a_bar = mul_ct(&*self.a, &mul_scalars_ct::<E>(&r1, &r2));
        let b_bar = msm_ct(&[d, a_bar], &[*r1, negated(&self.e)]);

        // A Schnorr proof that [e]A' - [r1]D = -B', and that -D / r2 and the hidden terms of B add
        // up to minus the disclosed ones.
        let blinding = [*self.e, negated(&r1), negated(&invert_scalar_ct::<E>(&r2))];
        let witness = blinding.into_iter().chain(hidden.iter().map(|&i| self.weights[i]));
        let witness: Scalars<E> = Zeroizing::new(witness.collect());
        let masks: Scalars<E> =
            Zeroizing::new(witness.iter().map(|_| *random_scalar::<E>(rng)).collect());
        let t2_bases: Vec<_> =
            [d].into_iter().chain(hidden.iter().map(|&i| self.bases[i])).collect();
        let (t1, t2) = (msm_ct(&[a_bar, d], &masks[..2]), msm_ct(&t2_bases, &masks[2..]));

        let shown = disclosed.iter().map(|&i| (i, self.weights[FIRST_ATTRIBUTE + i]));
        let c = challenge::<E>(&self.weights[1], shown, &[a_bar, b_bar, d, t1, t2], nonce);
        let respond = |(mask, w)| add_scalars_ct::<E>(mask, &mul_scalars_ct::<E>(&c, w));
        let scalars = [c].into_iter().chain(masks.iter().zip(witness.iter()).map(respond));
        let points = [a_bar, b_bar, d].map(|point| encode_ct(&point).to_vec());
        Ok(points.into_iter().chain(scalars.map(|k| encode_ct(&k).to_vec())).flatten().collect())
    }
}

/// An issuer's point of G2, other than the identity.
pub struct PublicKey<E: PairingEngine>(E::G2Affine);

impl<E: PairingEngine> PublicKey<E> {
    /// # Errors
    /// Unless `bytes` are the encoding of a point of G2 other than the identity.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        decode_nonzero("public key", bytes).map(Self)
    }

    /// Verifies a presentation of a credential with `count` attributes. All that it sees is public,
    /// so it takes the faster variable-time functions.
    ///
    /// # Errors
    /// Unless `presentation` was made for `nonce`, from this issuer's signature on attributes that
    /// have the `disclosed` values at those rising positions.
    pub fn verify(
        &self,
        count: usize,
        disclosed: &[(usize, &[u8])],
        nonce: &[u8],
        presentation: &[u8],
    ) -> Result<(), Error> {
        const WHAT: &str = "presentation";
        let positions: Vec<_> = disclosed.iter().map(|&(i, _)| i).collect();
        let hidden = hidden(count, &positions)?;
        let (point_size, scalar_size) = (size::<E::G1Affine>(), size::<E::ScalarField>());
        let responses = (count - disclosed.len()).saturating_mul(scalar_size);
        let expected = responses.saturating_add(3 * point_size + 4 * scalar_size);
        require_length(WHAT, presentation, expected)?;
        let (points, scalars) = presentation.split_at(3 * point_size);
        let point =
            |i| decode_nonzero::<E::G1Affine>(WHAT, &points[i * point_size..][..point_size]);
        let (a_bar, b_bar, d) = (point(0)?, point(1)?, point(2)?);
        let scalars = scalars.chunks(scalar_size).map(|bytes| decode(WHAT, bytes));
        let scalars: Vec<E::ScalarField> = scalars.collect::<Result<_, _>>()?;
        let (c, responses) = (scalars[0], &scalars[1..]);

        let domain = domain::<E>(&self.0, count);
        let shown: Vec<_> =
            disclosed.iter().map(|&(i, value)| (i, attribute::<E>(value))).collect();
        let mut weights = vec![c; FIRST_ATTRIBUTE + count];
        weights[1] *= domain;
        shown.iter().for_each(|(i, m)| weights[FIRST_ATTRIBUTE + i] *= m);
        hidden.zip(&responses[3..]).for_each(|(i, response)| weights[i] = *response);
        let t1 = b_bar * c + a_bar * responses[0] + d * responses[1];
        let t2 = E::G1::msm_unchecked(&bases::<E>(count), &weights) + d * responses[2];

        let points = [a_bar, b_bar, d, t1.into_affine(), t2.into_affine()];
        let is_proved = challenge::<E>(&domain, shown.into_iter(), &points, nonce) == c;
        let product = E::multi_pairing([a_bar, -b_bar], [self.0, E::G2Affine::generator()]);
        if is_proved && product.is_zero() { Ok(()) } else { Err(Error::Invalid(WHAT)) }
    }
}
