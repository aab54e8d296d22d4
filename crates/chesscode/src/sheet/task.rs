//! One diagram of a worksheet, with its answer.

use std::ops::RangeInclusive;

use super::stated;
use crate::{
    board::{Color, Document},
    chess::{Play, Position},
    game::{Game, Ply, Token},
    render::Surface,
};

/// From the middle of a game, the key has this many plies.
const PLIES_AHEAD: usize = 6;

/// One diagram of a worksheet. What could give the answer away is kept for the key.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Task {
    /// What the pupil sees, with its caption and its marks.
    pub board: Document,
    /// The answer, in SAN with move numbers. It may be any text, or nothing.
    pub solution: String,
    /// Where it is from, which only the key says.
    pub source: String,
    /// Its variant's lines, river and palaces.
    pub surface: Surface,
}

fn numbered(ply: &Ply, needs_number: bool) -> String {
    if needs_number || ply.color == Color::White {
        format!("{} {}", ply.label(), ply.san)
    } else {
        ply.san.clone()
    }
}

fn line<'a>(plies: impl Iterator<Item = &'a Ply>) -> String {
    plies.enumerate().map(|(place, ply)| numbered(ply, place == 0)).collect::<Vec<_>>().join(" ")
}

/// All moves, with variations and the marks of good and bad moves, but without comments.
fn tree(game: &Game) -> String {
    let (mut text, mut needs_number) = (String::new(), true);
    for token in game.tokens() {
        match token {
            Token::Move(node) => {
                text += &format!(
                    " {}",
                    numbered(&game.plies()[node - 1], std::mem::take(&mut needs_number))
                )
            }
            Token::Glyph(number @ 1..=6) => {
                text += ["!", "?", "!!", "??", "!?", "?!"][usize::from(number - 1)]
            }
            Token::Open | Token::Close => {
                text += if *token == Token::Open { " (" } else { ")" };
                needs_number = true;
            }
            _ => {}
        }
    }
    text.replace("( ", "(").trim().to_owned()
}

/// Moves of an EPD operation in SAN. If one is not legal, the words stay as they were written.
fn in_san(board: &Document, words: &str) -> String {
    let played = Position::try_from(board).ok().as_ref().and_then(Play::new).and_then(|start| {
        let mut play = start.clone();
        let step = |word: &str| {
            play.find(word.trim_end_matches(['!', '?'])).inspect(|&legal| play.play(legal))
        };
        let moves: Vec<_> = words.split_whitespace().map(step).collect::<Option<_>>()?;
        Some(line(Game::of_moves(start, &moves, Default::default()).plies().iter()))
    });
    played.unwrap_or_else(|| words.to_owned())
}

impl Task {
    /// A position. The answer is in its EPD operations `pv`, `bm`, `am` and `dm`, if it has them.
    pub fn at(mut board: Document) -> Task {
        let operations = std::mem::take(&mut board.operations);
        let operands = |opcode: &str| {
            let found = operations.iter().find(|operation| operation.opcode == opcode);
            found
                .map(|operation| operation.operands.trim_matches('"'))
                .filter(|text| !text.is_empty())
        };
        let each = |moves: &str| {
            moves
                .split([' ', ','])
                .filter(|one| !one.is_empty())
                .map(|one| in_san(&board, one))
                .collect::<Vec<_>>()
                .join(" or ")
        };
        let parts = [
            operands("pv").map(|moves| in_san(&board, moves)).or(operands("bm").map(each)),
            operands("am").map(|moves| format!("not {}", each(moves))),
            operands("dm").map(|moves| format!("mate in {moves}")),
        ];
        let solution = parts.into_iter().flatten().collect::<Vec<_>>().join("; ");
        let mate = operands("dm").map(|moves| format!("Mate in {moves}"));
        let stated = mate.or_else(|| {
            ["c0", "c1", "id"].into_iter().filter_map(operands).find_map(stated::in_text)
        });
        let source = operands("id").unwrap_or_default().to_owned();
        Task { solution, source, board, surface: Surface::default() }.stating(stated)
    }

    /// Unless it has a caption, what is to be done becomes that. A problem shows its own stipulation.
    fn stating(mut self, stated: Option<String>) -> Task {
        if let Some(stated) =
            stated.filter(|_| self.board.caption.is_empty() && self.board.problem.is_none())
        {
            self.board.caption = stated.chars().take(Document::LONGEST_CAPTION).collect();
        }
        self
    }

    /// With the title and the task among some tags.
    pub(crate) fn described(mut self, tags: &[(String, String)]) -> Task {
        if let Some((_, title)) = tags.iter().find(|(name, _)| name == "Event") {
            self.source.clone_from(title);
        }
        self.stating(stated::in_tags(tags))
    }

    /// The moves of a game as a key has them.
    pub fn solution_of(game: &Game) -> String {
        tree(game)
    }

    /// The line that follows a node of a game, to its end.
    pub(crate) fn moves_from(game: &Game, node: usize) -> String {
        let ahead = std::iter::successors(game.next(node), |&node| game.next(node));
        line(ahead.map(|node| &game.plies()[node - 1]))
    }

    /// With all the moves of a game that starts at its position.
    pub(crate) fn solved_by(self, game: &Game) -> Task {
        let stated = stated::in_game(game, 0);
        Task { solution: tree(game), ..self }.stating(stated)
    }

    /// The position at a node of a game. The answer is the rest of a game that starts at a position
    /// of its own, and the next three moves of any other.
    pub fn in_game(game: &Game, node: usize) -> Task {
        let ahead = std::iter::successors(game.next(node), |&node| game.next(node))
            .map(|node| &game.plies()[node - 1]);
        let solution = match (game.is_set_up(), node) {
            (true, 0) => tree(game),
            (true, _) => Task::moves_from(game, node),
            (false, _) => line(ahead.take(PLIES_AHEAD)),
        };
        let source = game.tag("PuzzleId").map(|id| format!("Lichess puzzle {id}")).or(game.title());
        // A study's arrows usually show its solution.
        let board = Document { marks: Vec::new(), last_move: None, ..game.position(node) };
        Task { board, solution, source: source.unwrap_or_default(), surface: Surface::default() }
            .stating(stated::in_game(game, node))
    }
}

/// Which puzzles of a file are wanted. The default takes all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Selection {
    /// A word of the `Themes` tag, in any letter case and with or without spaces.
    pub theme: String,
    /// The `Rating` tag.
    pub rating: Option<RangeInclusive<u32>>,
    /// Counted from 1, among those that have the theme and the rating.
    pub numbers: Option<RangeInclusive<u32>>,
}

impl Selection {
    /// Reads `5`, `5-12`, `5-` or `-12`.
    ///
    /// # Errors
    ///
    /// If it is none of these, or runs backwards.
    pub fn range(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
        let (low, high) = text.split_once(['-', '–']).unwrap_or((text, text));
        let end = |text: &str, open: u32| {
            if text.trim().is_empty() { Some(open) } else { text.trim().parse().ok() }
        };
        let range = end(low, 0).zip(end(high, u32::MAX)).map(|(low, high)| low..=high);
        range.filter(|range| !range.is_empty()).ok_or("expected a number, or a range such as 5-12")
    }

    /// Whether a record with these tags has the theme and the rating.
    pub(crate) fn admits(&self, themes: Option<&str>, rating: Option<&str>) -> bool {
        let theme = self.theme.replace([' ', '-'], "");
        let has_theme =
            |themes: &str| themes.split([' ', ',']).any(|one| one.eq_ignore_ascii_case(&theme));
        let rating = rating.and_then(|rating| {
            rating
                .trim_end_matches(".0")
                .replace(|c: char| ",.".contains(c) || c.is_whitespace(), "")
                .parse()
                .ok()
        });
        (theme.is_empty() || themes.is_some_and(has_theme))
            && self
                .rating
                .as_ref()
                .is_none_or(|range| rating.is_some_and(|rating| range.contains(&rating)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::Notation;

    #[test]
    fn the_answer_moves_from_the_operations_to_the_key() {
        let task = |epd: &str| {
            Task::at(
                Notation::EPD
                    .read(&format!("6k1/5ppp/8/8/8/8/r4PPP/1R4K1 {epd}"))
                    .unwrap()
                    .document,
            )
        };
        let mate = task("w - - bm b1b8; id \"Rb8 mates\"; dm 1;");
        assert_eq!((&mate.solution[..], &mate.source[..]), ("1. Rb8#; mate in 1", "Rb8 mates"));
        assert!(mate.board.operations.is_empty() && mate.board.caption == "Mate in 1");
        assert_eq!(task("b - - bm h6 g6; am Rxf2;").solution, "1... h6 or 1... g6; not 1... Rxf2");
    }

    #[test]
    fn a_study_gives_its_variations_and_not_its_arrows() {
        let pgn = "[FEN \"7k/8/5K2/8/8/8/8/R7 b - - 0 9\"]\n{ [%cal Gh8h7] } 9... Kh7! (9... Kg8 10. Rh1) 10. Rg1 { wait } Kh6 *";
        let game: Game = pgn.parse().unwrap();
        let task = Task::in_game(&game, 0);
        assert_eq!(task.solution, "9... Kh7! (9... Kg8 10. Rh1) 10. Rg1 Kh6");
        assert_eq!((task.board.marks.len(), game.position(0).marks.len()), (0, 1));
    }
}
