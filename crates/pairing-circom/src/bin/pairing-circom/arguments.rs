//! The command line, which is that of snarkjs.

use clap::error::ErrorKind;
use clap::{Args, Parser, Subcommand, value_parser};
use pairing_circom::{Beacon, Curve, HIGHEST_POWER};
use std::ffi::OsString;
use std::path::PathBuf;

/// Proves and verifies circom's circuits under snarkjs's Groth16 keys, and runs their ceremonies, on BN254 and BLS12-381.
///
/// BN254, which circom calls bn128, has only 100 to 103 bits of security. It is here for exchange with
/// systems that need it.
#[derive(Parser)]
#[command(version, after_help = format!("{}\n\n{EXIT_CODES}", summary()))]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Has no effect, and is taken because snarkjs takes it
    #[arg(short, long, global = true)]
    verbose: bool,
}

const EXIT_CODES: &str = "It exits 0 for success, 1 for an invalid proof or a false witness or transcript, and 2 for input that it cannot use.";

#[derive(Subcommand)]
pub enum Command {
    /// Runs phase 1 of a ceremony
    #[command(subcommand)]
    Powersoftau(Powersoftau),
    /// Starts a key, proves and verifies
    #[command(subcommand)]
    Groth16(Groth16),
    /// Runs phase 2 of a ceremony, and reads its key
    #[command(subcommand)]
    Zkey(Zkey),
    /// Reads a circuit
    #[command(subcommand)]
    R1cs(R1cs),
    /// Reads a witness
    #[command(subcommand)]
    Wtns(Wtns),
}

#[derive(Args)]
pub struct Force {
    /// Lets an output replace an earlier file, though never an input
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct TurnFiles {
    pub old: PathBuf,
    pub new: PathBuf,
    /// What the transcript calls the contribution, in up to 64 characters
    #[arg(short, long, default_value = "", hide_default_value = true)]
    pub name: String,
    #[command(flatten)]
    pub force: Force,
}

#[derive(Args)]
pub struct PrivateTurn {
    #[command(flatten)]
    pub files: TurnFiles,
    /// A text to mix into the system's randomness
    #[arg(short, long, default_value = "", hide_default_value = true)]
    pub entropy: OsString,
}

#[derive(Args)]
pub struct BeaconTurn {
    #[command(flatten)]
    pub files: TurnFiles,
    /// The public value, as up to 255 bytes in hexadecimal
    #[arg(value_parser = hexadecimal)]
    pub value: Box<[u8]>,
    /// From 10 to 32. The value is hashed 2^EXPONENT times, by every verifier too
    #[arg(value_parser = value_parser!(u8).range(10..=i64::from(Beacon::HIGHEST_EXPONENT)))]
    pub exponent: u8,
}

fn hexadecimal(text: &str) -> Result<Box<[u8]>, &'static str> {
    let (pairs, rest) = text.strip_prefix("0x").unwrap_or(text).as_bytes().as_chunks();
    let digit = |digit: u8| char::from(digit).to_digit(16);
    let bytes = pairs.iter().map(|&[high, low]| Some((digit(high)? << 4 | digit(low)?) as u8));
    bytes
        .collect::<Option<_>>()
        .filter(|_| rest.is_empty())
        .ok_or("it must be pairs of hexadecimal digits")
}

fn curve(name: &str) -> Result<Curve, &'static str> {
    Curve::of_name(name).ok_or("snarkjs has only bn128 and bls12381")
}

#[derive(Subcommand)]
pub enum Powersoftau {
    /// Writes the first file
    New {
        /// bn128 or bls12381
        #[arg(value_parser = curve)]
        curve: Curve,
        /// From 1 to 28. A circuit's constraints and public signals must number less than 2^POWER
        #[arg(value_parser = value_parser!(u32).range(1..=i64::from(HIGHEST_POWER)))]
        power: u32,
        /// [default: powersOfTau{POWER}_0000.ptau]
        output: Option<PathBuf>,
        #[command(flatten)]
        force: Force,
    },
    /// Adds a contribution, with secrets from the operating system
    Contribute(PrivateTurn),
    /// Adds a beacon, whose secrets are public
    Beacon(BeaconTurn),
    /// Writes a file for each lower power: NAME_01.ptau, NAME_02.ptau and so on
    Truncate {
        powers: PathBuf,
        #[command(flatten)]
        force: Force,
    },
    /// Adds what a key needs
    #[command(subcommand)]
    Prepare(Prepare),
    /// Verifies the transcript and every point, and lists the contributions
    Verify { powers: PathBuf },
}

#[derive(Subcommand)]
pub enum Prepare {
    /// Adds the Lagrange bases
    Phase2 {
        old: PathBuf,
        new: PathBuf,
        #[command(flatten)]
        force: Force,
    },
}

#[derive(Subcommand)]
pub enum Groth16 {
    /// Writes a circuit's first key, which then needs a contribution
    Setup {
        #[arg(default_value = "circuit.r1cs")]
        circuit: PathBuf,
        #[arg(default_value = "powersoftau.ptau")]
        powers: PathBuf,
        #[arg(default_value = "circuit_0000.zkey")]
        key: PathBuf,
        #[command(flatten)]
        force: Force,
    },
    /// Makes a proof, and writes it and its public inputs
    Prove {
        #[arg(default_value = "circuit_final.zkey")]
        key: PathBuf,
        #[arg(default_value = "witness.wtns")]
        witness: PathBuf,
        #[arg(default_value = "proof.json")]
        proof: PathBuf,
        #[arg(default_value = "public.json")]
        public: PathBuf,
    },
    /// Verifies a proof of some public inputs
    Verify {
        #[arg(default_value = "verification_key.json")]
        key: PathBuf,
        #[arg(default_value = "public.json")]
        public: PathBuf,
        #[arg(default_value = "proof.json")]
        proof: PathBuf,
    },
}

#[derive(Subcommand)]
pub enum Zkey {
    /// Adds a contribution, with a secret from the operating system
    Contribute(PrivateTurn),
    /// Adds a beacon, whose secret is public
    Beacon(BeaconTurn),
    /// Verifies the key against its circuit and phase 1, and lists the contributions
    Verify {
        #[arg(default_value = "circuit.r1cs")]
        circuit: PathBuf,
        #[arg(default_value = "powersoftau.ptau")]
        powers: PathBuf,
        #[arg(default_value = "circuit_final.zkey")]
        key: PathBuf,
    },
    /// Writes a part of the key
    #[command(subcommand)]
    Export(Export),
}

#[derive(Subcommand)]
pub enum Export {
    /// Writes the verification key as JSON
    Verificationkey {
        #[arg(default_value = "circuit_final.zkey")]
        key: PathBuf,
        // Snarkjs writes this name, although its help gives another.
        #[arg(default_value = "circuit_vk.json")]
        output: PathBuf,
    },
}

#[derive(Subcommand)]
pub enum R1cs {
    /// Prints the curve and the counts
    Info {
        #[arg(default_value = "circuit.r1cs")]
        circuit: PathBuf,
    },
}

#[derive(Subcommand)]
pub enum Wtns {
    /// Tests a witness, and names the first constraint that fails
    Check {
        #[arg(default_value = "circuit.r1cs")]
        circuit: PathBuf,
        #[arg(default_value = "witness.wtns")]
        witness: PathBuf,
    },
}

/// The words of each command, and then snarkjs's other names for it.
const NAMES: [&[&str]; 15] = [
    &["powersoftau new", "ptn"],
    &["powersoftau contribute", "ptc"],
    &["powersoftau beacon", "ptb"],
    &["powersoftau truncate", "ptt"],
    &["powersoftau prepare phase2", "pt2"],
    &["powersoftau verify", "ptv"],
    &["groth16 setup", "g16s", "zkn", "zkey new"],
    &["zkey contribute", "zkc"],
    &["zkey beacon", "zkb"],
    &["zkey verify", "zkv", "zkvr", "zkey verify r1cs"],
    &["groth16 prove", "g16p", "zpw", "zksnark proof", "proof"],
    &["groth16 verify", "g16v", "verify"],
    &["zkey export verificationkey", "zkev"],
    &["r1cs info", "ri", "info"],
    &["wtns check", "wchk"],
];

fn summary() -> String {
    let lines = NAMES.map(|names| format!("\n  {} ({})", names[0], names[1]));
    format!("Of snarkjs's commands, it has these, with their short forms:{}", lines.concat())
}

impl Arguments {
    /// Parses the process's arguments. Clap itself answers a call for help or a wrong option.
    ///
    /// # Errors
    /// With the list of commands, if the words are those of none.
    pub fn of_process() -> Result<Self, String> {
        let arguments = in_full_words(std::env::args_os().map(in_long_form).collect());
        // Clap would take `init` for the name of a circuit.
        let is_from_init = arguments.windows(3).any(|words| words == ["zkey", "verify", "init"]);
        match Self::try_parse_from(arguments) {
            Ok(parsed) if !is_from_init => Ok(parsed),
            Err(error) if !is_from_init && error.kind() != ErrorKind::InvalidSubcommand => {
                error.exit()
            }
            _ => Err(format!(
                "pairing-circom lacks this command, so run snarkjs for it.\n{}",
                summary()
            )),
        }
    }
}

/// Snarkjs takes any number of dashes before either name of an option. Clap would read `-name=One` as
/// the name `ame=One`.
fn in_long_form(argument: OsString) -> OsString {
    let option = argument.to_str().filter(|text| text.starts_with('-'));
    let Some(option) = option.map(|text| text.trim_start_matches('-')) else { return argument };
    let (name, value) = option.split_at(option.find('=').unwrap_or(option.len()));
    let long =
        ["name", "entropy", "verbose"].into_iter().find(|long| [long, &long[..1]].contains(&name));
    long.map_or(argument.clone(), |long| format!("--{long}{value}").into())
}

/// Replaces a short form, or words in another case, by the words that clap knows.
fn in_full_words(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let is_option = |argument: &&OsString| argument.as_encoded_bytes().starts_with(b"-");
    let start = 1 + arguments.iter().skip(1).take_while(is_option).count();
    let span = |name: &str| start..start + name.split(' ').count();
    let is_given = |(_, name): &(&str, &str)| {
        let given = arguments.get(span(name)).unwrap_or_default();
        given.join(" ".as_ref()).eq_ignore_ascii_case(name)
    };
    let names = NAMES.iter().flat_map(|names| names.iter().map(|&name| (names[0], name)));
    if let Some((words, name)) = names.filter(is_given).max_by_key(|(_, name)| name.len()) {
        arguments.splice(span(name), words.split(' ').map(OsString::from));
    }
    arguments
}
