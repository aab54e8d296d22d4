//! From a text to boards or games.

use super::{
    BOARD_LIMIT, EncodeError, Key, Medium, Reader, Scheme,
    boards::detect,
    carrier::Carrier,
    chess_steg, chessencryption, classic,
    frames::Format,
    game_v2,
    key::{Random, random_bits},
    registry::{DENSE, carriers},
};
use crate::{
    board::Document,
    game::Game,
    model::{Models, text::Code},
    notation::text::fen,
};

/// How a text is to be hidden. Start from [`Writer::default`].
#[derive(Clone, Copy, Debug)]
pub struct Writer<'a> {
    /// Without one, a text that classic holds exactly gets classic, and any other dense.
    pub scheme: Option<Scheme>,
    /// With one, each writing of a text gives other boards or games.
    pub key: Option<&'a Key>,
    /// Spreads the text over exactly so many boards, all of which are needed to read it.
    pub boards: Option<usize>,
    /// How many positions or games that would do are passed over. Only natural and game have several.
    pub skip: usize,
    /// The game scheme needs the model of moves, and a text in another language than English its table.
    pub models: Models,
}

/// How much of a board a text takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Capacity {
    /// The bits of the compressed text.
    pub used: usize,
    /// The bits that one board holds.
    pub room: usize,
}

/// The boards or games that hold a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs)]
pub enum Hidden {
    Boards(Vec<Document>),
    Games(Vec<Game>),
}

/// A text that has been hidden.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Encoded {
    /// The scheme that was named or chosen.
    pub scheme: Scheme,
    /// Its boards or games.
    pub hidden: Hidden,
    /// In a scheme that compresses the text onto boards.
    pub capacity: Option<Capacity>,
}

impl Encoded {
    /// A classic board.
    pub fn classic(board: Document) -> Encoded {
        Encoded { scheme: Scheme::Classic, hidden: Hidden::Boards(vec![board]), capacity: None }
    }

    /// Whether it is a lone board, which may pass for a message in a second scheme.
    pub fn may_have_a_rival(&self) -> bool {
        matches!(&self.hidden, Hidden::Boards(boards) if boards.len() == 1)
    }

    /// Each board or game as text. Only a natural board has more to say than its pieces.
    pub fn texts(&self, game: fn(&Game) -> String) -> Vec<String> {
        let board =
            |board: &Document| match (self.scheme == Scheme::Natural).then(|| fen::write(board)) {
                Some(Ok(fen)) => fen.text,
                _ => board.diagram.to_string(),
            };
        match &self.hidden {
            Hidden::Boards(boards) => boards.iter().map(board).collect(),
            Hidden::Games(games) => games.iter().map(game).collect(),
        }
    }
}

impl Default for Writer<'_> {
    /// Chooses the scheme itself, with no key and with the models that are built in.
    fn default() -> Self {
        Writer::with_models(Models::embedded())
    }
}

impl Writer<'_> {
    /// Like the default, for a program that loads the models itself.
    pub fn with_models(models: Models) -> Writer<'static> {
        Writer { scheme: None, key: None, boards: None, skip: 0, models }
    }

    /// Whether its settings go together.
    ///
    /// # Errors
    ///
    /// If the scheme takes no key, or no number of boards, or if that number is out of range.
    pub fn check(self) -> Result<(), EncodeError> {
        match (self.scheme, self.boards) {
            (Some(scheme), _) if self.key.is_some() && !scheme.has_check() => {
                Err(EncodeError::NoPassphrase(scheme))
            }
            (_, Some(count)) if !(1..=BOARD_LIMIT).contains(&count) => {
                Err(EncodeError::BoardCount(count))
            }
            (Some(scheme), Some(2..)) if !scheme.spreads() => Err(EncodeError::NoSpreading(scheme)),
            (Some(scheme), Some(_)) if scheme.medium() == Medium::Games => {
                Err(EncodeError::NoSpreading(scheme))
            }
            _ => Ok(()),
        }
    }

    /// Hides a text.
    ///
    /// # Errors
    ///
    /// If the [check](Writer::check) fails, the scheme cannot hold the text, or a model is missing.
    pub fn write(self, text: &str) -> Result<Encoded, EncodeError> {
        self.write_with(text, &mut random_bits)
    }

    pub(super) fn write_with(self, text: &str, random: Random) -> Result<Encoded, EncodeError> {
        self.check()?;
        let Some(scheme) = self.scheme else { return self.choose(text, random) };
        if let Some(carrier) = carriers(Some(scheme)).next() {
            return Ok(self.on_boards(carrier, text, carrier.oldest_format(), random)?.0);
        }
        let games = match scheme {
            Scheme::Classic => return classic::encode(text).map(Encoded::classic),
            Scheme::ChessSteg => chess_steg::write(text),
            Scheme::ChessEncryption => chessencryption::write(text.as_bytes()),
            _ => game_v2::write(text, self, random),
        };
        Ok(Encoded { scheme, hidden: Hidden::Games(games?), capacity: None })
    }

    fn seals(self) -> bool {
        self.key.is_some() || self.boards > Some(1)
    }

    /// Takes the first of classic, dense 1 and dense 2 that gives the text back to a reader who names no scheme.
    fn choose(self, text: &str, random: Random) -> Result<Encoded, EncodeError> {
        let comes_back = |encoded: &Encoded| match &encoded.hidden {
            Hidden::Boards(boards) if boards.len() == 1 => {
                detect(boards, Reader { key: None, models: self.models })
                    .is_ok_and(|readings| readings[0].text == text)
            }
            _ => true,
        };
        let classic = classic::encode_exactly(text).filter(|_| !self.seals());
        if let Some(classic) = classic.map(Encoded::classic).filter(comes_back) {
            return Ok(classic);
        }
        match self.on_boards(&DENSE, text, Format::One, random)? {
            (dense, Format::One) if !comes_back(&dense) => {
                Ok(self.on_boards(&DENSE, text, Format::Plain, random)?.0)
            }
            (dense, _) => Ok(dense),
        }
    }

    /// In the oldest format, from `oldest` on, that can do what is asked.
    fn on_boards(
        self,
        carrier: &dyn Carrier,
        text: &str,
        oldest: Format,
        random: Random,
    ) -> Result<(Encoded, Format), EncodeError> {
        let oldest = if self.seals() { Format::Sealed } else { oldest };
        let code = Code::of(text, carrier.room(oldest), self.models)
            .map_err(|why| EncodeError::of(why, Medium::Boards))?;
        let format = if matches!((&code, oldest), (Code::Language(_), Format::One)) {
            Format::Plain
        } else {
            oldest
        };
        let boards = carrier.write(text, &code, format, self, random)?;
        if let Some(asked) = self.boards.filter(|&asked| asked != boards.len()) {
            return Err(EncodeError::TooFewBoards { asked, needed: boards.len() });
        }
        let hidden =
            Hidden::Boards(boards.into_iter().map(|board| carrier.document(board)).collect());
        let capacity = Some(Capacity { used: code.bits().len(), room: carrier.room(format) });
        Ok((Encoded { scheme: carrier.scheme(), hidden, capacity }, format))
    }
}

/// Hides a text in one board, or in several if the scheme has a check and the text is long.
///
/// # Errors
///
/// If the scheme cannot hold the text, takes no key, or is one for games.
pub fn encode(text: &str, scheme: Scheme, key: Option<&Key>) -> Result<Vec<Document>, EncodeError> {
    let writer = Writer { scheme: Some(scheme), key, ..Writer::default() };
    match (scheme.medium() == Medium::Boards).then(|| writer.write(text)).transpose()? {
        Some(Encoded { hidden: Hidden::Boards(boards), .. }) => Ok(boards),
        _ => Err(EncodeError::OtherMedium(scheme)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{coding::bits, message::frame_v1::hash};

    #[test]
    fn version_2_and_tabletop_are_frozen() {
        let key = Key::derive("pässphrase");
        for line in [
            include_str!("../../tests/data/messages-2.tsv"),
            include_str!("../../tests/data/tabletop-1.tsv"),
        ]
        .into_iter()
        .flat_map(|table| table.lines().skip(1))
        {
            let row: Vec<&str> = line.split('\t').collect();
            let (scheme, key) = (row[0].parse().ok(), (row[1] == "yes").then_some(&key));
            let writer = Writer { scheme, key, boards: row[2].parse().ok(), ..Writer::default() };
            let mut fixed =
                (0u32..).flat_map(|count| bits::unpack(&hash("", &count.to_be_bytes())));
            let encoded =
                writer.write_with(row[3], &mut |count| Ok(fixed.by_ref().take(count).collect()));
            let written = encoded.unwrap().texts(Game::movetext);
            assert_eq!(written, row[4..], "{line}");
        }
    }
}
