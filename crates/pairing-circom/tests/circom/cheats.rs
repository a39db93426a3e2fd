//! False and damaged transcripts in snarkjs's files. Each check has a message of its own, which shows that
//! it is the one that refuses.

use crate::{Folder, Sections};
use ark_ec::CurveGroup;
use ark_ff::{BigInt, Field, PrimeField};
use bn254::{Fq, Fr, G1Affine};
use pairing_core::{Affine, Group, PrimeBase};

const G1: usize = 64;
const G2: usize = 128;
/// The position and the size of the first record, which is private. The second is the beacon.
const IN_PTAU: (usize, usize) = (4, 9 * G1 + 5 * G2 + 216 + 64 + 8 + 5);
const IN_ZKEY: (usize, usize) = (68, 3 * G1 + G2 + 64 + 8 + 5);
/// The position of the first point in a key's header.
const HEADER_POINTS: usize = 84;

impl Folder {
    /// Runs a command on `edited`, which is a copy of a file with one change.
    #[track_caller]
    fn expect_edited(
        &self,
        (name, arguments): (&str, &str),
        edit: impl FnOnce(&mut Sections),
        code: i32,
        text: &str,
    ) {
        self.write("edited", self.read(name));
        self.edit("edited", edit);
        self.expect(arguments, code, text);
    }
}

const PTAU: (&str, &str) = ("powers.ptau", "ptv edited");
const ZKEY: (&str, &str) = ("2.zkey", "zkv cubic.r1cs powers.ptau edited");

fn bytes_of<G: Group>(point: Affine<G>) -> Vec<u8> {
    let coefficients = [point.x, point.y]
        .into_iter()
        .flat_map(|c| c.to_base_prime_field_elements().collect::<Vec<_>>());
    coefficients.flat_map(|c| c.limbs().to_vec()).flat_map(u64::to_le_bytes).collect()
}

/// Puts another point of the subgroup at a position.
fn replace(id: u32, position: usize, size: usize) -> impl Fn(&mut Sections) {
    fn other<G: Group>() -> Vec<u8> {
        bytes_of(
            (<Affine<G> as ark_ec::AffineRepr>::generator() * G::ScalarField::from(9u8))
                .into_affine(),
        )
    }
    let bytes = if size == G1 { other::<bn254::G1Config>() } else { other::<bn254::G2Config>() };
    move |sections| sections.overwrite(id, position, &bytes)
}

fn stray<G: Group>(id: u32, position: usize) -> impl Fn(&mut Sections) {
    let point = (2u8..).find_map(|x| Affine::<G>::get_point_from_x_unchecked(x.into(), true));
    move |sections| sections.overwrite(id, position, &bytes_of(point.unwrap()))
}

#[test]
fn one_wrong_point_of_a_ptau() {
    let folder = Folder::of("bn128");
    let powers = [
        (2, "tauG1", 31, G1),
        (3, "tauG2", 16, G2),
        (4, "alphaTauG1", 16, G1),
        (5, "betaTauG1", 16, G1),
    ];
    for (id, name, length, size) in powers {
        for index in [2, length / 2, length - 1] {
            let text = format!("edited: contribution 2 is false: {name} has a wrong power");
            folder.expect_edited(PTAU, replace(id, index * size, size), 1, &text);
        }
        // Every size has a basis, and the longest of `tauG1` has a check of its own.
        for index in [0, length, 2 * length - 2] {
            let text =
                format!("l{}{} is not the Lagrange basis", name[..1].to_uppercase(), &name[1..]);
            folder.expect_edited(PTAU, replace(id + 10, index * size, size), 1, &text);
        }
    }
    folder.expect_edited(PTAU, replace(2, 0, G1), 1, "tauG1 has a wrong power");
    folder.expect_edited(PTAU, replace(6, 0, G2), 1, "betaG2 is not the point that its transcript");
    let setup = ("powers.ptau", "g16s cubic.r1cs edited");
    folder.expect_edited(setup, replace(4, 0, G1), 1, "alphaTauG1[0] is not the point");
    let key = ("powers.ptau", "zkv cubic.r1cs edited 2.zkey");
    folder.expect_edited(
        key,
        replace(14, 9 * G1, G1),
        1,
        "edited: contribution 2 is false: lAlphaTauG1",
    );
    folder.expect_edited(key, replace(7, IN_PTAU.0, G1), 1, "edited: contribution 1 is false");
}

#[test]
fn a_point_outside_its_subgroup() {
    let (folder, in_g2) = (Folder::of("bn128"), stray::<bn254::G2Config>);
    for step in ["ptv edited", "ptc edited out", "pt2 edited out"] {
        let text = "contribution 2 is false: tauG2[15] is outside its subgroup";
        folder.expect_edited(("powers.ptau", step), in_g2(3, 15 * G2), 1, text);
    }
    folder.expect_edited(PTAU, in_g2(7, IN_PTAU.0 + G1), 1, "1 is false: tau is outside");
    let delta = in_g2(2, HEADER_POINTS + 3 * G1 + 2 * G2);
    folder.expect_edited(("2.zkey", "zkc edited out"), delta, 1, "2 is false: delta is outside");

    let (folder, in_g1) = (Folder::of("bls12381"), stray::<bls12_381::G1Config>);
    folder.expect_edited(("1.ptau", "ptc edited out"), in_g1(5, 96), 1, "betaTauG1[1] is outside");
    for step in [ZKEY.1, "zkc edited out"] {
        folder.expect_edited(("2.zkey", step), in_g1(8, 96), 1, "points C[1] is outside");
        folder.expect_edited(("2.zkey", step), in_g1(9, 0), 1, "points H[0] is outside");
    }
}

#[test]
fn a_false_contribution() {
    let folder = Folder::of("bn128");
    for (file, id, (start, size), secret) in
        [(PTAU, 7, IN_PTAU, "tau"), (ZKEY, 10, IN_ZKEY, "delta")]
    {
        let with_records = |order: &'static [usize]| {
            move |sections: &mut Sections| {
                let all = sections.get(id).split_off(start);
                sections.overwrite(id, start - 4, &[order.len() as u8]);
                order
                    .iter()
                    .for_each(|&i| sections.get(id).extend([&all[..size], &all[size..]][i]));
            }
        };
        let unproven = |number: u8| {
            format!("contribution {number} is false: its proof of knowledge of {secret}")
        };
        folder.expect_edited(file, with_records(&[0, 0, 1]), 1, &unproven(2));
        folder.expect_edited(file, with_records(&[1, 0, 1]), 1, &unproven(1));
        folder.expect_edited(
            file,
            with_records(&[0]),
            1,
            "is not the point that its transcript ends with",
        );
        // The last bytes are the beacon's exponent, the tag and the length of its value, and that.
        let from_end = |offset: usize, byte: u8| {
            move |sections: &mut Sections| {
                *sections.get(id).iter_mut().nth_back(offset).unwrap() = byte
            }
        };
        folder.expect_edited(
            file,
            from_end(0, 0),
            1,
            "2 is false: its secrets are not those of its beacon",
        );
        folder.expect_edited(file, from_end(5, 63), 2, "at most 2^32 iterations");
        folder.expect_edited(
            file,
            from_end(3, 4),
            2,
            "contributions[1]: its name or its beacon is damaged",
        );
        folder.expect_edited(
            file,
            |sections| sections.overwrite(id, start - 1, &[255]),
            2,
            "cut short",
        );
    }
    let zeroed = |sections: &mut Sections| sections.overwrite(7, IN_PTAU.0, &[0; G1]);
    folder.expect_edited(PTAU, zeroed, 1, "contribution 1 is false: its secret tau is zero");
    let response = replace(10, IN_ZKEY.0 + IN_ZKEY.1 + 3 * G1, G2);
    folder.expect_edited(ZKEY, response, 1, "contribution 2 is false: its proof of knowledge");

    // In the last record, the unfinished hash and then the next challenge.
    let state = IN_PTAU.0 + IN_PTAU.1 + 9 * G1 + 5 * G2;
    for position in [state + 128, state + 216] {
        folder.expect_edited(
            PTAU,
            |sections| sections.get(7)[position] ^= 1,
            1,
            "the hash of the points",
        );
    }
    folder.expect_edited(
        PTAU,
        |sections| sections.get(7)[state + 201] = 1,
        2,
        "unfinished hash is damaged",
    );
}

#[test]
fn a_changed_point_in_each_list_of_a_key() {
    let folder = Folder::of("bn128");
    let changed =
        |name: &str| format!("edited: contribution 2 is false: {name} is not what the circuit");
    let lists = [
        (3, "IC[1]", G1),
        (5, "points A[1]", G1),
        (6, "points B1[1]", G1),
        (7, "points B2[1]", G2),
        (8, "points C", G1),
        (9, "points H", G1),
    ];
    for (id, name, size) in lists {
        folder.expect_edited(ZKEY, replace(id, size, size), 1, &changed(name));
    }
    let mut position = HEADER_POINTS;
    let header = [
        (G1, changed("vk_alpha_1[0]")),
        (G1, changed("vk_beta_1[0]")),
        (G2, changed("vk_beta_2[0]")),
        (G2, changed("vk_gamma_2[0]")),
        (G1, "vk_delta_1 is not the point".into()),
        (G2, "its delta differs between G1 and G2".into()),
    ];
    for (size, text) in header {
        folder.expect_edited(ZKEY, replace(2, position, size), 1, &text);
        position += size;
    }
}

#[test]
fn a_key_of_another_circuit_or_another_phase_1() {
    let folder = Folder::of("bn128");
    folder.expect("zkv factors.r1cs powers.ptau 2.zkey", 1, "started for another circuit");
    folder.expect_edited(
        ZKEY,
        |sections| sections.get(4)[16] ^= 1,
        1,
        "started for another circuit",
    );
    folder.expect("zkv cubic.r1cs powers.ptau cubic.zkey", 1, "started from another phase 1");
    // The last coefficient is in the matrix C, which a key does not list.
    let last_coefficient =
        |sections: &mut Sections| *sections.get(2).iter_mut().nth_back(31).unwrap() ^= 2;
    let circuit = ("cubic.r1cs", "zkv edited powers.ptau 2.zkey");
    folder.expect_edited(circuit, last_coefficient, 1, "its circuit hash differs");
}

/// Snarkjs accepts both files. The key then has a point of the cheat's choice over delta.
#[test]
fn a_chosen_point_in_place_of_the_missing_power() {
    let folder = Folder::of("bn128");
    let root = Fr::from(5).pow(Fr::TRACE).pow([1 << (28 - 4)]);
    folder.edit("powers_03.ptau", |sections| {
        for (index, bytes) in (0..).zip(sections.get(12)[15 * G1..].chunks_mut(G1)) {
            let limbs = |at: usize| {
                std::array::from_fn(|i| u64::from_le_bytes(bytes[at..].as_chunks().0[i]))
            };
            let [x, y] = [0, 32].map(|at| Fq::new_unchecked(BigInt(limbs(at))));
            let chosen = G1Affine::new(1.into(), 2.into()) * root.pow([index]);
            bytes.copy_from_slice(&bytes_of((chosen + G1Affine::new(x, y)).into_affine()));
        }
    });
    folder.expect("ptv powers_03.ptau", 1, "lTauG1 is not the Lagrange basis");
    folder.expect("g16s cubic.r1cs powers_03.ptau first.zkey", 0, "");
    folder.expect("zkc first.zkey second.zkey", 0, "");
    folder.expect("zkv cubic.r1cs powers_03.ptau second.zkey", 1, "points H is not what");
}

#[test]
fn a_damaged_ptau_is_unreadable() {
    let folder = Folder::of("bn128");
    let header =
        |position: usize, byte: u8| move |sections: &mut Sections| sections.get(1)[position] = byte;
    folder.expect_edited(PTAU, header(4, 0), 2, "no curve of snarkjs");
    folder.expect_edited(PTAU, header(36, 3), 2, "tauG1: the section has");
    folder.expect_edited(PTAU, header(36, 64), 2, "from 1 to 28");
    folder.expect_edited(PTAU, header(40, 3), 2, "above that of the ceremony");
    folder.expect_edited(
        PTAU,
        |sections| drop(sections.0.pop()),
        2,
        "lBetaTauG1: the section is missing",
    );
    folder.expect_edited(
        PTAU,
        |sections| sections.get(4)[5 * G1] ^= 1,
        2,
        "alphaTauG1[5]: the point is not on",
    );
    // The public ceremony's power, whose first challenge this transcript does not answer.
    folder.expect_edited(PTAU, header(40, 28), 1, "contribution 1 is false: its proof");
    folder.write("cut", &folder.read("powers.ptau")[..5000]);
    folder.expect("ptv cut", 2, "cut short");
}
