//! Bits, ranks of subsets, the arithmetic coder and text input. Nothing here knows chess.

pub(crate) mod arithmetic;
pub(crate) mod bits;
pub(crate) mod hex;
pub(crate) mod lines;
pub(crate) mod subsets;

/// The most boards, or games, that one message may take.
pub const BOARD_LIMIT: usize = 64;

/// The most bytes in one position's text, or in one query.
pub const TEXT_LIMIT: usize = 64 * 1024;

/// Serialises a type as it prints, and checks it by parsing.
#[cfg(feature = "serde")]
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.to_string())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
#[cfg(feature = "serde")]
pub(crate) use serde_as_text;
