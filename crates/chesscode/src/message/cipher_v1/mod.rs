//! Passphrases.

use std::{fmt, sync::LazyLock};

use aes::Aes256;
use argon2::{Algorithm, Argon2, Params, Version};
use fpe::ff1::{FF1, FlexibleNumeralString};
use num_bigint::BigUint;
use unicode_normalization::UnicodeNormalization;

/// A board has no room for a salt, so every message shares this one.
const SALT: &[u8] = b"chesscode key 1";
const MEMORY_KIB: u32 = 64 * 1024;
const PASSES: u32 = 3;

/// FF1 needs at least a million values.
pub(super) const SHORTEST_BLOCK: u64 = 20;

/// The cipher for one passphrase. Deriving it is slow on purpose, so keep it.
///
/// It hides the text but not its length, and the same text always gives the same board. Anyone
/// with a board can test guesses offline, so the passphrase must be long.
pub struct Key(FF1<Aes256>);

impl Key {
    /// Runs Argon2id over the passphrase in Unicode's composed form, so that every keyboard agrees.
    ///
    /// # Panics
    ///
    /// If the passphrase is 4 GiB or longer.
    pub fn derive(passphrase: &str) -> Key {
        let mut key = [0; 32];
        let params = Params::new(MEMORY_KIB, PASSES, 1, Some(key.len()))
            .expect("the parameters are in range");
        Argon2::new(Algorithm::Argon2id, Version::V0x13, params)
            .hash_password_into(passphrase.nfc().collect::<String>().as_bytes(), SALT, &mut key)
            .expect("the passphrase is under 4 GiB");
        Key::from_bytes(&key)
    }

    /// The key of all zeros, with which a scheme mixes its bits when there is no passphrase.
    pub(super) fn or_public(key: Option<&Key>) -> &Key {
        static PUBLIC: LazyLock<Key> = LazyLock::new(|| Key::from_bytes(&[0; 32]));
        key.unwrap_or(&PUBLIC)
    }

    fn from_bytes(key: &[u8; 32]) -> Key {
        Key(FF1::new(key, 2).expect("2 is a valid radix"))
    }

    /// FF1 over the low `bits` bits of a number, most significant first. Higher bits stay.
    pub(super) fn encrypt(&self, tweak: &str, value: &BigUint, bits: u64) -> BigUint {
        permute(value, bits, |digits| self.0.encrypt(tweak.as_bytes(), digits).ok())
    }

    pub(super) fn decrypt(&self, tweak: &str, value: &BigUint, bits: u64) -> BigUint {
        permute(value, bits, |digits| self.0.decrypt(tweak.as_bytes(), digits).ok())
    }
}

fn permute(
    value: &BigUint,
    bits: u64,
    cipher: impl FnOnce(&FlexibleNumeralString) -> Option<FlexibleNumeralString>,
) -> BigUint {
    let digits: Vec<u16> = (0..bits).rev().map(|place| value.bit(place).into()).collect();
    let digits: Vec<u16> = cipher(&digits.into()).expect("a block has 20 bits or more").into();
    let mut value = value.clone();
    (0..bits).rev().zip(digits).for_each(|(place, digit)| value.set_bit(place, digit == 1));
    value
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Key(..)")
    }
}
