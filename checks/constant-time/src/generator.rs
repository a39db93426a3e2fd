//! A generator whose every byte memcheck tracks as a secret.

use crate::memcheck::{secret, secret_bytes};
use ark_std::rand::{self, CryptoRng, RngCore, SeedableRng, rngs::StdRng};

pub struct SecretRng(StdRng);

impl SecretRng {
    pub const SEED: u64 = 1;

    pub fn new() -> Self {
        Self(StdRng::seed_from_u64(Self::SEED))
    }
}

impl CryptoRng for SecretRng {}

impl RngCore for SecretRng {
    fn next_u32(&mut self) -> u32 {
        secret(self.0.next_u32())
    }

    fn next_u64(&mut self) -> u64 {
        secret(self.0.next_u64())
    }

    fn fill_bytes(&mut self, bytes: &mut [u8]) {
        self.0.fill_bytes(bytes);
        bytes.copy_from_slice(&secret_bytes(bytes));
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), rand::Error> {
        self.fill_bytes(bytes);
        Ok(())
    }
}
