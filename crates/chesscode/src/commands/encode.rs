//! A text as the lines of its boards or games.

use super::{Remarks, Supply};
use crate::{
    board::Document,
    game::Game,
    message::{self, EncodeError, Key, Medium, Scheme},
    model::Models,
    notation::Notation,
    wording::printable,
};

pub struct Encoding {
    pub scheme: Scheme,
    pub key: Option<Key>,
    /// How many positions or games to pass over.
    pub skip: usize,
    /// How a game is written.
    pub game_text: fn(&Game) -> String,
    pub supply: Supply,
}

impl Encoding {
    /// Says so if a reader who names no scheme would be shown something else first.
    fn warn_of_rival(&self, boards: &[Document], line: Option<u64>, remarks: &mut dyn Remarks) {
        let likeliest = message::detect(boards, self.key.as_ref())
            .ok()
            .and_then(|readings| readings.into_iter().next());
        if let Some(rival) = likeliest.filter(|reading| reading.scheme != self.scheme) {
            let (text, scheme) = (printable(&rival.text), self.scheme);
            remarks.say("warning", line, &format!("a reader who does not name the scheme gets the {} reading \"{text}\" first; change a character, or tell them it is {scheme}", rival.scheme));
        }
    }

    /// The boards or games of a text, each as it is printed.
    pub fn written(
        &self,
        text: &str,
        line: Option<u64>,
        remarks: &mut dyn Remarks,
    ) -> Result<Vec<String>, EncodeError> {
        let (scheme, key) = (self.scheme, self.key.as_ref());
        if scheme.medium() == Medium::Games {
            let models = if scheme == Scheme::Game { (self.supply)() } else { Models::NONE };
            return Ok(message::encode_games(text, scheme, key, self.skip, models)?
                .iter()
                .map(self.game_text)
                .collect());
        }
        let boards = message::encode_alternative(text, scheme, key, self.skip)?;
        self.warn_of_rival(&boards, line, remarks);
        let notation = if scheme == Scheme::Natural { Notation::FEN } else { Notation::FAIRY };
        Ok(boards
            .iter()
            .filter_map(|board| Some(notation.write_with(board, Models::NONE).ok()?.text))
            .collect())
    }
}
