//! Public inputs, as people type or paste them.

use ark_ff::PrimeField;
use bw6_761::Fr;

/// Reads decimal numbers, quoted or not, between spaces, lines, commas or semicolons, and within
/// brackets or not. A JSON parser would round a long number that has no quotes.
pub fn parse(text: &str) -> Result<Vec<Fr>, String> {
    let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}';
    let text = text.trim_matches(is_blank);
    let list = match text.strip_prefix('[') {
        Some(rest) => rest.strip_suffix(']').ok_or("the list of inputs does not end with ]")?,
        None => text,
    };
    let words = list.split(|c| is_blank(c) || c == ',' || c == ';').filter(|word| !word.is_empty());
    let numbered = |(word, position)| {
        scalar(word).map_err(|cause| format!("input {position} ({}) {cause}", shortened(word)))
    };
    words.zip(1..).map(numbered).collect()
}

fn scalar(word: &str) -> Result<Fr, &'static str> {
    let unquoted = |quote| word.strip_prefix(quote)?.strip_suffix(quote);
    let digits = unquoted('"').or(unquoted('\'')).unwrap_or(word);
    if digits.starts_with("0x") || digits.starts_with("0X") {
        return Err("is hexadecimal, and must be decimal");
    }
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err("must have only the digits 0 to 9");
    }
    // Arkworks' parser of scalars would reduce a number that is too large.
    digits.parse().ok().and_then(Fr::from_bigint).ok_or("is not below r, the order of the groups")
}

fn shortened(word: &str) -> String {
    const SHOWN: usize = 20;

    word.char_indices().nth(SHOWN).map_or(word.into(), |(end, _)| format!("{}…", &word[..end]))
}
