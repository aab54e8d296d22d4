//! Which models are at hand.

use miniz_oxide::{MZ_ADLER32_INIT, mz_adler32_oxide};

use super::{
    languages_v1::{self, LANGUAGES, Language},
    moves_v1, positions_v1,
};

/// The trained tables that some codes need.
///
/// Functions without a `Models` argument use [`Models::embedded`]. A program that would rather
/// fetch a table when it is needed starts from [`Models::NONE`] and passes its models in; the
/// linker then leaves the embedded copies out.
#[derive(Clone, Copy, Debug)]
pub struct Models {
    pub(crate) positions: Option<positions_v1::Weights>,
    pub(crate) moves: Option<moves_v1::Weights>,
    languages: fn(&str) -> Option<Vec<u8>>,
}

/// Bytes that are not the model: a download that was cut short, or another file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the model’s file is damaged")]
pub struct ModelError;

/// A wrong table would misread every code without a sign.
fn verified(bytes: Vec<u8>, checksum: u32) -> Result<Vec<u8>, ModelError> {
    if mz_adler32_oxide(MZ_ADLER32_INIT, &bytes) == checksum { Ok(bytes) } else { Err(ModelError) }
}

impl Models {
    /// No model. Codes that need one are refused.
    pub const NONE: Models = Models { positions: None, moves: None, languages: |_| None };

    /// The copies inside the program.
    pub fn embedded() -> Models {
        Models {
            positions: Some(positions_v1::Weights::embedded()),
            moves: Some(moves_v1::Weights::embedded()),
            languages: languages_v1::embedded,
        }
    }

    /// Adds the copy of the model of positions that is inside the program.
    pub fn with_embedded_positions(self) -> Models {
        Models { positions: Some(positions_v1::Weights::embedded()), ..self }
    }

    /// Adds the model of positions from the file `positions-1.bin`, whose bytes are never freed.
    ///
    /// # Errors
    ///
    /// If the bytes are not exactly that file.
    pub fn with_positions(mut self, bytes: Vec<u8>) -> Result<Models, ModelError> {
        let file = verified(bytes, positions_v1::Weights::CHECKSUM)?.leak();
        self.positions = Some(positions_v1::Weights::of(file).ok_or(ModelError)?);
        Ok(self)
    }

    /// Adds the model of moves from the file `moves-1.bin`, whose bytes are never freed.
    ///
    /// # Errors
    ///
    /// If the bytes are not exactly that file.
    pub fn with_moves(mut self, bytes: Vec<u8>) -> Result<Models, ModelError> {
        self.moves = Some(moves_v1::Weights(verified(bytes, moves_v1::Weights::CHECKSUM)?.leak()));
        Ok(self)
    }

    /// Adds the tables of other languages than English. When a text needs one, `load` is asked for the
    /// bytes of a file in `assets/models/`, such as `de-1.txt`. A table that has loaded is kept for good.
    pub fn with_languages(self, load: fn(&str) -> Option<Vec<u8>>) -> Models {
        Models { languages: load, ..self }
    }

    /// Whether these bytes are the file of this name: a language's, or `moves-1.bin`.
    pub fn is_file(name: &str, bytes: &[u8]) -> bool {
        let languages = LANGUAGES.iter().map(|language| (language.file, language.checksum));
        let mut files = languages.chain([("moves-1.bin", moves_v1::Weights::CHECKSUM)]);
        files.any(|file| file == (name, mz_adler32_oxide(MZ_ADLER32_INIT, bytes)))
    }

    pub(crate) fn has_positions(self) -> bool {
        self.positions.is_some()
    }

    pub(super) fn table_of(self, language: &Language) -> Option<String> {
        String::from_utf8(verified((self.languages)(language.file)?, language.checksum).ok()?).ok()
    }
}
