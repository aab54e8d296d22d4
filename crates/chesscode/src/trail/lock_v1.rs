//! What guards a stage: a random key, wrapped under each right answer. Unwrapping it is the only check.

use aes_gcm::{Aes256Gcm, KeyInit, aead::Aead};
use argon2::{Algorithm, Argon2, Params, Version};
use unicode_normalization::UnicodeNormalization;

use crate::puzzle::normal_v1;

/// About half a second on a phone.
const MEMORY_KIB: u32 = 32 * 1024;
const PASSES: u32 = 3;
const WRAP_BYTES: usize = 48;

pub(super) type Secret = [u8; 32];

/// Each key enciphers one text, so the nonce can be fixed.
pub(super) fn close(key: &Secret, text: &[u8]) -> Vec<u8> {
    Aes256Gcm::new(key.into()).encrypt(&[0; 12].into(), text).expect("the text is under 64 GiB")
}

pub(super) fn open(key: &Secret, sealed: &[u8]) -> Option<Vec<u8>> {
    Aes256Gcm::new(key.into()).decrypt(&[0; 12].into(), sealed).ok()
}

pub(super) fn derive(answer: &str, passphrase: &str, salt: &[u8; 16]) -> Secret {
    let (mut key, passphrase) = ([0; 32], passphrase.nfc().collect::<String>());
    let params =
        Params::new(MEMORY_KIB, PASSES, 1, Some(key.len())).expect("the parameters are in range");
    Argon2::new(Algorithm::Argon2id, Version::V0x13, params)
        .hash_password_into(
            format!("{}\n{passphrase}", normal_v1(answer)).as_bytes(),
            salt,
            &mut key,
        )
        .expect("the answer is under 4 GiB");
    key
}

pub(super) struct Lock {
    pub salt: [u8; 16],
    wraps: Vec<u8>,
    /// What the player sees on success, and all later stages.
    sealed: Vec<u8>,
}

impl Lock {
    /// There is none if the system has no random numbers.
    pub fn new(answers: &[String], passphrase: &str, content: &[u8]) -> Option<Lock> {
        let (mut salt, mut key) = ([0; 16], [0; 32]);
        getrandom::fill(&mut salt).and(getrandom::fill(&mut key)).ok()?;
        let mut wraps: Vec<_> =
            answers.iter().map(|answer| close(&derive(answer, passphrase, &salt), &key)).collect();
        wraps.sort();
        wraps.dedup();
        Some(Lock { salt, wraps: wraps.concat(), sealed: close(&key, content) })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        [&self.salt[..], &[(self.wraps.len() / WRAP_BYTES) as u8], &self.wraps, &self.sealed]
            .concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Lock> {
        let (&salt, rest) = bytes.split_first_chunk()?;
        let (&count, rest) = rest.split_first()?;
        let (wraps, sealed) = rest.split_at_checked(usize::from(count) * WRAP_BYTES)?;
        Some(Lock { salt, wraps: wraps.to_vec(), sealed: sealed.to_vec() })
    }

    /// The key, if this is a right answer.
    pub fn key(&self, guess: &str, passphrase: &str) -> Option<Secret> {
        let derived = derive(guess, passphrase, &self.salt);
        self.wraps.chunks(WRAP_BYTES).find_map(|wrap| open(&derived, wrap)?.try_into().ok())
    }

    pub fn content(&self, key: &Secret) -> Option<Vec<u8>> {
        open(key, &self.sealed)
    }
}
