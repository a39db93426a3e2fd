//! Tests of [`pairing_core::hashing`]. `tools/hash-vectors` writes their known answers.

use super::back_ends::{on_all_back_ends, on_native_back_ends};
use super::vectors::{self, Value, list};
use ark_ec::AffineRepr;
use ark_ec::hashing::HashToCurve;
use ark_ff::{FftField, Field};
use ark_serialize::Valid;
use pairing_core::hashing;
use pairing_core::hashing::{Encoder, Error, FieldHasher, Hasher, Map, Sha256, Sha384, Sha512};
use pairing_core::testing::curve::Curve;
use pairing_core::testing::field::ConstantTime;
use pairing_core::testing::field::TowerField;
use pairing_core::testing::field::ring::Flat;
use pairing_core::testing::group::{Affine, G1Config, G2Config, Group, Projective};
use pairing_core::testing::pairing::{Engine, PairingEngine};
use pairing_core::testing::{apply_map, apply_map_ct};

const MAPS: [Map; 6] =
    [Map::SwiftEc, Map::Koshelev, Map::Svdw, Map::Elligator2, Map::FouqueTibouchi, Map::Sswu];

fn bytes(value: &Value) -> &[u8] {
    value.as_str().expect("a string").as_bytes()
}

fn pair<F: TowerField>(value: &Value) -> [F; 2] {
    [vectors::element(&value[0]), vectors::element(&value[1])]
}

/// Each map of the group with its known answers. The oracle must name the same suites, the
/// default first.
fn suites<G: Group>(group: &Value) -> Vec<(Map, &Value)> {
    let ours = MAPS.into_iter().filter_map(|map| Some((map, Hasher::<G>::suite_id(map).ok()?)));
    let mut ours: Vec<_> = ours.collect();
    ours.sort_by_key(|(map, _)| *map != Map::default_for::<G>());
    let (maps, ids): (Vec<_>, Vec<_>) = ours.into_iter().unzip();
    let theirs = list(&group["suites"]);
    assert_eq!(ids, theirs.iter().map(|suite| suite["suite"].clone()).collect::<Vec<_>>());
    maps.into_iter().zip(theirs).collect()
}

pub fn suites_match_the_oracle<C: Curve>() {
    fn check<G: Group>(group: &Value) {
        for (map, suite) in suites::<G>(group) {
            for row in list(&suite["hashes"]) {
                let (domain, message) = (bytes(&row["domain"]), bytes(&row["message"]));
                let (elements, by_hash) = if G::Curve::SECURITY_BITS == 128 {
                    let fields = FieldHasher::<Sha256, 128>::try_new(domain).unwrap();
                    (fields.hash(message), Hasher::<G>::with_hash::<Sha256>(domain, map))
                } else {
                    let fields = FieldHasher::<Sha384, 192>::try_new(domain).unwrap();
                    (fields.hash(message), Hasher::<G>::with_hash::<Sha384>(domain, map))
                };
                assert_eq!(elements, Ok(pair::<G::BaseField>(&row["u"])));
                let (hasher, expected) = (by_hash.unwrap(), vectors::point(&row["point"]));
                assert_eq!(hasher.hash(message), expected, "{map:?}");
                assert_eq!(hasher.hash_ct(message), expected, "{map:?}");
            }
            let hasher = Hasher::<G>::with_map(bytes(&suite["hashes"][0]["domain"]), map).unwrap();
            let sum: Projective<G> = (0..24).map(|i| hasher.hash(i.to_string().as_bytes())).sum();
            assert_eq!(sum, vectors::point::<G>(&suite["sum_of_24"]), "{map:?}");
        }
    }
    let known = vectors::read(C::NAME, "hashing");
    check::<G1Config<C>>(&known["g1"]);
    check::<G2Config<C>>(&known["g2"]);
}

pub fn exceptional_inputs_match_the_oracle<C: Curve>() {
    fn check<G: Group>(group: &Value) {
        for (map, suite) in suites::<G>(group) {
            for row in list(&suite["exceptional"]) {
                let point = apply_map::<G>(map, &pair(&row["u"]));
                assert_eq!(point, vectors::point::<G>(&row["point"]), "{map:?} at {}", row["u"]);
                assert_eq!(
                    apply_map_ct::<G>(map, &pair(&row["u"])),
                    point,
                    "{map:?} at {}",
                    row["u"]
                );
                assert!(point.clear_cofactor().check().is_ok(), "{map:?} at {}", row["u"]);
            }
        }
    }
    let known = vectors::read(C::NAME, "hashing");
    check::<G1Config<C>>(&known["g1"]);
    check::<G2Config<C>>(&known["g2"]);
}

/// The oracle's answers are sums of two images, before and after clearing.
pub fn images_of_one_element_match_the_oracle<C: Curve>() {
    fn check<G: Group>(group: &Value) {
        for (map, suite) in suites::<G>(group) {
            if matches!(map, Map::SwiftEc | Map::Koshelev) {
                let refusal = Some(Error::NeedsTwoElements(map));
                assert_eq!(map.to_curve::<G>(&Field::ONE).err(), refusal);
                assert_eq!(map.to_group::<G>(&Field::ONE).err(), refusal);
                assert_eq!(Encoder::<G>::with_map(b"tag", map).err(), refusal);
                continue;
            }
            for row in list(&suite["exceptional"]) {
                let [p, q] = pair(&row["u"]).map(|u| map.to_curve::<G>(&u).unwrap());
                assert_eq!(p + q, vectors::point::<G>(&row["point"]), "{map:?} at {}", row["u"]);
            }
            let row = &suite["hashes"][0];
            let [p, q] = pair(&row["u"]).map(|u| map.to_group::<G>(&u).unwrap());
            assert_eq!(p + q, vectors::point::<G>(&row["point"]), "{map:?}");

            let [element] = match G::Curve::SECURITY_BITS {
                128 => FieldHasher::<Sha256, 128>::try_new(b"tag").unwrap().hash(b"abc").unwrap(),
                _ => FieldHasher::<Sha384, 192>::try_new(b"tag").unwrap().hash(b"abc").unwrap(),
            };
            let encoder = Encoder::<G>::with_map(b"tag", map).unwrap();
            let encoded = [encoder.encode(b"abc"), encoder.encode_ct(b"abc")];
            assert_eq!(encoded, [map.to_group(&element).unwrap(); 2], "{map:?}");
            let id = suite["suite"].as_str().unwrap().replace("_RO_", "_NU_");
            assert_eq!(Encoder::<G>::suite_id(map), Ok(id));
        }
    }
    let known = vectors::read(C::NAME, "hashing");
    check::<G1Config<C>>(&known["g1"]);
    check::<G2Config<C>>(&known["g2"]);
}

pub fn default_suites_match_on_every_back_end<C: Curve>()
where
    Engine<C>: PairingEngine<Curve = C>,
{
    type Hash<G> = fn(&[u8], &[u8]) -> Result<Affine<G>, Error>;
    fn check<G: Group>(group: &Value, hash: Hash<G>) {
        let row = &group["suites"][0]["hashes"][0];
        let (domain, message) = (bytes(&row["domain"]), bytes(&row["message"]));
        let expected = vectors::point::<G>(&row["point"]);
        on_all_back_ends(|mode| assert_eq!(hash(domain, message), Ok(expected), "{mode:?}"));
        let hasher = <Hasher<G> as HashToCurve<_>>::new(domain).unwrap();
        assert_eq!(HashToCurve::hash(&hasher, message).unwrap(), expected);

        let other = Hasher::<G>::with_hash::<Sha512>(domain, Map::default_for::<G>()).unwrap();
        assert_ne!(other.hash(message), expected);
        assert!(other.hash(message).check().is_ok());
    }
    let known = vectors::read(C::NAME, "hashing");
    check(&known["g1"], hashing::hash_to_g1::<Engine<C>>);
    check(&known["g2"], hashing::hash_to_g2::<Engine<C>>);
    let row = &known["scalar"];
    let scalar =
        hashing::hash_to_scalar::<Engine<C>>(bytes(&row["domain"]), bytes(&row["message"]));
    assert_eq!(scalar, Ok(vectors::scalar(&row["value"])));
}

pub fn bad_parameters_are_refused<C: Curve>()
where
    Engine<C>: PairingEngine<Curve = C>,
{
    assert_eq!(hashing::hash_to_g1::<Engine<C>>(b"", b"abc"), Err(Error::EmptyDomain));
    assert_eq!(hashing::hash_to_g2::<Engine<C>>(b"", b"abc"), Err(Error::EmptyDomain));
    assert_eq!(hashing::hash_to_scalar::<Engine<C>>(b"", b"abc"), Err(Error::EmptyDomain));
    assert_eq!(hashing::hash_to_g1_ct::<Engine<C>>(b"", b"abc"), Err(Error::EmptyDomain));
    assert_eq!(hashing::hash_to_g2_ct::<Engine<C>>(b"", b"abc"), Err(Error::EmptyDomain));
    assert_eq!(hashing::hash_to_scalar_ct::<Engine<C>>(b"", b"abc"), Err(Error::EmptyDomain));
    let through_arkworks = <Hasher<G1Config<C>> as HashToCurve<_>>::new(b"").unwrap_err();
    assert!(format!("{through_arkworks}").contains("tag is empty"));

    let other_kind = if C::G1.a == 0.into() { Map::Koshelev } else { Map::SwiftEc };
    let unsupported = Hasher::<G1Config<C>>::with_map(b"tag", other_kind);
    assert_eq!(unsupported.unwrap_err(), Error::UnsupportedMap(other_kind));
    let unsupported = Encoder::<G1Config<C>>::with_map(b"tag", other_kind);
    assert_eq!(unsupported.unwrap_err(), Error::UnsupportedMap(other_kind));
    assert_eq!(Encoder::<G1Config<C>>::new(b"").unwrap_err(), Error::EmptyDomain);
    let weak = Hasher::<G1Config<C>>::with_hash::<sha2::Sha224>(b"tag", Map::Svdw);
    assert_eq!(weak.unwrap_err(), Error::WeakHash { bits: 224, required: 2 * C::SECURITY_BITS });
}

pub fn square_roots_exist_exactly_for_squares<C: Curve>() {
    fn check<F: TowerField>() {
        let rng = &mut super::seeded_rng();
        // Euler's criterion on the norm, which shares no code with the roots or the symbol.
        let is_square = |x: &F| !x.norm().legendre().is_qnr();
        let non_square = core::iter::repeat_with(|| F::rand(rng)).find(|x| !is_square(x)).unwrap();
        // Roots of unity of each order 2^i, and sparse elements, take the rare branches.
        let root = F::from_base_prime_field(F::Prime::TWO_ADIC_ROOT_OF_UNITY);
        let unity = core::iter::successors(Some(root), |x| (!x.is_one()).then(|| x.square()));
        let sparse = (0..F::DEGREE).flat_map(|i| [F::basis(i), -F::basis(i)]);
        let random: Vec<_> = (0..16).map(|_| F::rand(rng)).collect();
        for x in unity.chain(sparse).chain(random) {
            assert_eq!(x.square_root().map(|root| root.square()), is_square(&x).then_some(x));
            assert!(x.square().square_root().is_some_and(|root| root == x || root == -x));
            assert_eq!(x.square().root::<ConstantTime>(), x.square().square_root());
            assert_eq!((x.square() * non_square).square_root(), None);
        }
        assert_eq!([F::ZERO.square_root(), F::ZERO.root::<ConstantTime>()], [Some(F::ZERO); 2]);
    }
    on_native_back_ends(|_| check::<C::Fq>());
    if C::G2Field::DEGREE > 1 {
        check::<C::G2Field>();
    }
}
