//! What each scheme made of boards or games, for solvers who go on by hand.

use std::fmt;

use super::{Carriers, Query};
use crate::{
    chess::Board,
    message::{self, DecodeError, Medium, Message, Scheme, classic},
    wording::excerpt,
};

/// How one scheme fared.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Trial {
    /// The scheme.
    pub scheme: Scheme,
    /// What it read, or why it read nothing.
    pub outcome: Result<Message, DecodeError>,
    /// The bytes that it takes from each board or game before any check, where it takes any.
    pub raw: Vec<Vec<u8>>,
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.outcome {
            Ok(Message { file: Some(file), .. }) => {
                write!(f, "it gives {} bytes that are no text", file.len())
            }
            Ok(Message { text, .. }) if self.scheme.has_check() => {
                write!(f, "it reads “{}”", excerpt(text))
            }
            Ok(Message { text, .. }) => {
                write!(f, "it gives “{}”, which may be chance", excerpt(text))
            }
            Err(DecodeError::NoMessage { .. }) if !self.scheme.has_check() => {
                f.write_str("the moves spell no text")
            }
            Err(DecodeError::CheckFails { .. }) if self.raw.is_empty() => {
                f.write_str("it never sets out these pieces in this way")
            }
            Err(why) => why.fmt(f),
        }
    }
}

impl Query<'_> {
    /// Tries each scheme by itself.
    pub fn trials(self, carriers: &Carriers) -> Vec<Trial> {
        let (boards, games) = (carriers.documents(), &carriers.games);
        let trial = |scheme: Scheme| {
            let outcome = match (scheme.medium(), &boards[..]) {
                (Medium::Games, _) if !games.is_empty() => {
                    let found = message::find_in_games(games, Some(scheme), self.reader());
                    found.map(|mut found| found.remove(0))
                }
                (Medium::Games, _) | (_, []) => Err(DecodeError::OtherMedium(scheme)),
                (_, [board]) if scheme == Scheme::Classic => classic::decode_clean(board),
                (_, boards) => message::decode_with(boards, scheme, self.reader()),
            };
            let in_boards = carriers.boards.iter().filter_map(|diagram| {
                message::bytes_of_board(&Board::try_from(diagram).ok()?, scheme)
            });
            let in_games = games.iter().map(|game| message::bytes_of_game(game, scheme));
            let raw = in_boards.chain(in_games).filter(|bytes| !bytes.is_empty()).collect();
            Trial { scheme, outcome, raw }
        };
        Scheme::all().map(trial).collect()
    }
}

impl Carriers {
    /// For each orthodox board, a byte a rank from the top, with a bit for each piece from the a-file.
    pub fn occupied_squares(&self) -> Vec<Vec<u8>> {
        let boards = self.boards.iter().filter_map(|diagram| Board::try_from(diagram).ok());
        boards.map(|board| board.occupied().to_be_bytes().map(u8::reverse_bits).to_vec()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Models, import};

    fn trials(text: &str) -> (Vec<Trial>, Carriers) {
        let mut carriers = Carriers::default();
        for record in import::text(text, Models::NONE).unwrap().into_records() {
            carriers.add(record.item.unwrap(), None, None).unwrap();
        }
        (Query { scheme: None, key: None, models: Models::embedded() }.trials(&carriers), carriers)
    }

    #[test]
    fn each_scheme_says_why_it_fails_and_gives_its_bytes() {
        let (tried, carriers) = trials("7n/8/Q5r1/2B5/pK3r1k/8/5n2/7p");
        let [classic, dense, _, _, game, ..] = &tried[..] else { panic!("{tried:?}") };
        assert!(classic.to_string().contains("white queen (a6)"));
        assert!(dense.to_string().contains("check fails") && dense.raw.len() == 1);
        assert_eq!(game.outcome, Err(DecodeError::OtherMedium(Scheme::Game)));
        assert_eq!(carriers.occupied_squares(), [[0x01, 0, 0x82, 0x20, 0xc5, 0, 0x04, 0x01]]);

        let (tried, _) = trials("1. g3 h5 2. Na3 d6 3. Rb1 Nc6 4. e4 Na5 5. f4 1-0");
        assert_eq!(tried[5].to_string(), "it gives “Hello”, which may be chance");
        assert_eq!(tried[5].raw, [b"Hello\x01"]);
    }
}
