//! BLAKE2b-512 (RFC 7693). A `.ptau` stores the state of an unfinished hash, which no crate exposes.

use super::Hash;

const BLOCK: usize = 128;

/// The first words of the fractions of the square roots of 2, 3, 5, ..., 19.
const IV: [u64; 8] = [
    0x6a09_e667_f3bc_c908,
    0xbb67_ae85_84ca_a73b,
    0x3c6e_f372_fe94_f82b,
    0xa54f_f53a_5f1d_36f1,
    0x510e_527f_ade6_82d1,
    0x9b05_688c_2b3e_6c1f,
    0x1f83_d9ab_fb41_bd6b,
    0x5be0_cd19_137e_2179,
];

/// The order of the message's words in each round, as hexadecimal digits.
const SIGMA: [u64; 10] = [
    0x0123_4567_89ab_cdef,
    0xea48_9fd6_1c02_b753,
    0xb8c0_52fd_ae36_7194,
    0x7931_dcbe_265a_40f8,
    0x9057_24af_e1bc_683d,
    0x2c6a_0b83_4d75_fe19,
    0xc51f_ed4a_0763_928b,
    0xdb7e_c139_50f4_862a,
    0x6fe9_b308_c2d7_14a5,
    0xa284_7615_fb9e_3cd0,
];

#[derive(Clone)]
pub(crate) struct Blake2b {
    /// The last block waits here until more bytes come, since it is compressed with a flag.
    block: [u8; BLOCK],
    words: [u64; 8],
    compressed: u64,
    waiting: usize,
}

impl Blake2b {
    /// The bytes of a state: the block, the words and the two counts.
    pub const STATE_SIZE: usize = 216;

    pub fn new() -> Self {
        let mut words = IV;
        // A digest of 64 bytes, with no key and no tree.
        words[0] ^= 0x0101_0040;
        Self { block: [0; BLOCK], words, compressed: 0, waiting: 0 }
    }

    pub fn with(mut self, bytes: &[u8]) -> Self {
        self.update(bytes);
        self
    }

    pub fn update(&mut self, mut bytes: &[u8]) {
        while !bytes.is_empty() {
            if self.waiting == BLOCK {
                self.compress(false);
            }
            let count = bytes.len().min(BLOCK - self.waiting);
            self.block[self.waiting..][..count].copy_from_slice(&bytes[..count]);
            self.waiting += count;
            bytes = &bytes[count..];
        }
    }

    pub fn finish(mut self) -> Hash {
        self.block[self.waiting..].fill(0);
        self.compress(true);
        std::array::from_fn(|i| self.words[i / 8].to_le_bytes()[i % 8])
    }

    pub fn state(&self) -> Vec<u8> {
        let words = self.words.into_iter().chain([self.compressed, self.waiting as u64, 0]);
        self.block.into_iter().chain(words.flat_map(u64::to_le_bytes)).collect()
    }

    /// `None` if more bytes are said to wait than a block holds.
    pub fn of_state(state: &[u8; Self::STATE_SIZE]) -> Option<Self> {
        let word = |i: usize| u64::from_le_bytes(state[BLOCK..].as_chunks().0[i]);
        let waiting = usize::try_from(word(9)).ok().filter(|&waiting| waiting <= BLOCK)?;
        let block = std::array::from_fn(|i| state[i]);
        Some(Self { block, words: std::array::from_fn(word), compressed: word(8), waiting })
    }

    fn compress(&mut self, is_last: bool) {
        self.compressed = self.compressed.wrapping_add(std::mem::take(&mut self.waiting) as u64);
        let message = std::array::from_fn(|i| u64::from_le_bytes(self.block.as_chunks().0[i]));
        let mut v = std::array::from_fn(|i| if i < 8 { self.words[i] } else { IV[i - 8] });
        v[12] ^= self.compressed;
        v[14] ^= if is_last { u64::MAX } else { 0 };
        // Spelled out, so that every index is a constant.
        macro_rules! rounds {
            ($($round:literal)*) => { $(round(&mut v, &message, SIGMA[$round]);)* };
        }
        rounds!(0 1 2 3 4 5 6 7 8 9 0 1);
        self.words = std::array::from_fn(|i| self.words[i] ^ v[i] ^ v[i + 8]);
    }
}

#[inline(always)]
fn round(v: &mut [u64; 16], message: &[u64; 16], order: u64) {
    macro_rules! mix {
        ($($step:literal: $a:literal $b:literal $c:literal $d:literal,)*) => {$(
            for (shift, [first, second]) in [(60 - 8 * $step, [32, 24]), (56 - 8 * $step, [16, 63])] {
                v[$a] = v[$a].wrapping_add(message[(order >> shift) as usize & 15]).wrapping_add(v[$b]);
                v[$d] = (v[$d] ^ v[$a]).rotate_right(first);
                v[$c] = v[$c].wrapping_add(v[$d]);
                v[$b] = (v[$b] ^ v[$c]).rotate_right(second);
            }
        )*};
    }
    mix! {
        0: 0 4 8 12, 1: 1 5 9 13, 2: 2 6 10 14, 3: 3 7 11 15,
        4: 0 5 10 15, 5: 1 6 11 12, 6: 2 7 8 13, 7: 3 4 9 14,
    }
}

#[cfg(test)]
mod tests {
    use super::Blake2b;
    use blake2::{Blake2b512, Digest};

    #[test]
    fn a_stored_state_goes_on_to_the_hash_of_the_crate_blake2() {
        let message: Vec<_> = (0..400u32).map(|i| (i * i) as u8).collect();
        for end in [0, 1, 127, 128, 129, 256, 400] {
            for cut in 0..=end {
                let state = Blake2b::new().with(&message[..cut]).state().try_into().unwrap();
                let hash = Blake2b::of_state(&state).unwrap().with(&message[cut..end]).finish();
                assert_eq!(hash[..], Blake2b512::digest(&message[..end])[..]);
            }
        }
    }
}
