//! A game, kept in the order in which PGN writes it.

use std::iter::successors;

use super::Outcome;
use crate::{
    board::{Color, Document, Mark, Size, Square},
    chess::{Move, Play, Position},
};

/// The most plies in a main line.
pub(crate) const LONGEST_GAME: usize = 4096;
/// The most variations in each other.
pub(crate) const DEEPEST_VARIATION: usize = 64;
/// The tags that every PGN has before its result, with what they say when nothing is known.
pub(crate) const ROSTER: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
];

/// One move of one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ply {
    /// The move in SAN, or `--` for a null move.
    pub san: String,
    /// The number of the move.
    pub number: u32,
    /// Who made it.
    pub color: Color,
    /// The node that it was made from.
    pub parent: usize,
    /// How many variations it stands in: 0 in the main line.
    pub depth: usize,
    /// `None` for a null move.
    pub(crate) played: Option<Move>,
}

impl Ply {
    /// Its number as PGN writes it: `12.` for White and `12...` for Black.
    pub fn label(&self) -> String {
        format!("{}{}", self.number, self.color.pick(".", "..."))
    }
}

/// A piece of a game's movetext.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    /// The move that leads to this node.
    Move(usize),
    /// A comment, without its braces.
    Comment(String),
    /// A numeric annotation glyph, such as 1 for `!`.
    Glyph(u8),
    /// A variation begins, in place of the last move.
    Open,
    /// It ends.
    Close,
}

impl Token {
    /// Whether it is said of the move before it.
    pub(super) fn is_note(&self) -> bool {
        matches!(self, Token::Comment(_) | Token::Glyph(_))
    }
}

/// A start and the moves from it. It parses from PGN, and prints as PGN.
///
/// Its positions are numbered, and called nodes: the start is 0, and the n-th move in the order of
/// the text, variations included, leads to node n.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) tags: Vec<(String, String)>,
    /// It need be legal only if there are moves.
    pub(crate) start: Position,
    pub(crate) plies: Vec<Ply>,
    pub(crate) tokens: Vec<Token>,
    pub(crate) outcome: Outcome,
}

impl Game {
    pub(crate) fn new(start: Position) -> Game {
        Game {
            tags: Vec::new(),
            start,
            plies: Vec::new(),
            tokens: Vec::new(),
            outcome: Outcome::Unknown,
        }
    }

    /// A game of these moves, which must be legal.
    pub(crate) fn of_moves(mut play: Play, moves: &[Move], outcome: Outcome) -> Game {
        let mut game = Game { outcome, ..Game::new(play.position()) };
        for (parent, &played) in moves.iter().enumerate() {
            game.push(&play, Some(played), parent, 0);
            play.play(played);
        }
        game
    }

    /// A game without moves that starts at a position, if that is of orthodox men on 8×8 squares.
    pub fn at(start: &Document) -> Option<Game> {
        Position::try_from(start).ok().map(Game::new)
    }

    /// Adds a move from `play`, the position at `parent`, and returns its node.
    pub(crate) fn push(
        &mut self,
        play: &Play,
        played: Option<Move>,
        parent: usize,
        depth: usize,
    ) -> usize {
        let san = played.map_or_else(|| "--".to_owned(), |played| play.san(played));
        self.plies.push(Ply {
            san,
            number: play.fullmove(),
            color: play.turn(),
            parent,
            depth,
            played,
        });
        self.tokens.push(Token::Move(self.plies.len()));
        self.plies.len()
    }

    /// The value of a tag, such as `White`. The start and the result have functions of their own.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags
            .iter()
            .find(|(other, _)| other.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }

    /// The players, or else the event, for a list of games.
    pub fn title(&self) -> Option<String> {
        match (self.tag("White"), self.tag("Black")) {
            (None, None) => self.tag("ChapterName").or(self.tag("Event")).map(str::to_owned),
            (white, black) => Some(format!("{} – {}", white.unwrap_or("?"), black.unwrap_or("?"))),
        }
    }

    /// How it ended.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Whether it starts at a position of its own, which PGN gives in a `FEN` tag.
    pub fn is_set_up(&self) -> bool {
        self.start != Play::start().position()
    }

    /// Every move. The one that leads to node n is at place n − 1.
    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// The movetext.
    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    pub(super) fn ply(&self, node: usize) -> Option<&Ply> {
        self.plies.get(node.checked_sub(1)?)
    }

    /// The nodes of the main line, from the start to the end.
    pub fn main_line(&self) -> impl Iterator<Item = usize> {
        std::iter::once(0).chain(
            self.plies.iter().zip(1..).filter(|(ply, _)| ply.depth == 0).map(|(_, node)| node),
        )
    }

    /// The last node of the main line.
    pub fn end(&self) -> usize {
        self.main_line().last().unwrap_or(0)
    }

    /// The node before this one.
    pub fn previous(&self, node: usize) -> Option<usize> {
        self.ply(node).map(|ply| ply.parent)
    }

    /// The node after this one, in its own line.
    pub fn next(&self, node: usize) -> Option<usize> {
        Some(node + 1 + self.plies.get(node..)?.iter().position(|ply| ply.parent == node)?)
    }

    /// The position at a node, with the move that led there and the marks of its comments. A node that the game lacks gives the start.
    pub fn position(&self, node: usize) -> Document {
        let last = self.ply(node).zip(self.play_at(node));
        let document =
            last.map_or_else(|| self.start.to_document(), |(ply, play)| shown(ply, &play));
        Document { marks: self.marks(node), ..document }
    }

    /// The position at a node, if moves can be made from the start.
    pub(super) fn play_at(&self, node: usize) -> Option<Play> {
        let path: Vec<&Ply> = successors(self.ply(node), |ply| self.ply(ply.parent)).collect();
        let last = self.replay(path.into_iter().rev()).last();
        last.map(|(_, play)| play).or_else(|| Play::new(&self.start))
    }

    /// The comments that follow a node's move, or for the start those before the first.
    pub(crate) fn comments(&self, node: usize) -> impl Iterator<Item = &str> {
        self.tokens[self.notes_of(node)].iter().filter_map(|token| {
            if let Token::Comment(text) = token { Some(&text[..]) } else { None }
        })
    }

    /// The nodes at which a comment asks for a diagram, with `[#]`.
    pub(crate) fn diagram_nodes(&self) -> Vec<usize> {
        let (mut nodes, mut outer, mut node) = (Vec::new(), Vec::new(), 0);
        for token in &self.tokens {
            match token {
                Token::Move(next) => node = *next,
                Token::Open => {
                    outer.push(node);
                    node = self.previous(node).unwrap_or(0);
                }
                Token::Close => node = outer.pop().unwrap_or(node),
                Token::Comment(text) if text.contains("[#]") => nodes.push(node),
                _ => {}
            }
        }
        nodes.dedup();
        nodes
    }

    /// The rings and arrows that the comments on a node ask for, with `[%csl …]` and `[%cal …]`.
    fn marks(&self, node: usize) -> Vec<Mark> {
        let commands = self.comments(node).flat_map(|text| text.split("[%").skip(1));
        let lists = commands.filter_map(|command| {
            Some(command.strip_prefix("csl").or(command.strip_prefix("cal"))?.split_once(']')?.0)
        });
        let items = lists.flat_map(|list| list.split([',', ' ']));
        items
            .filter_map(|item| Mark::parse(item, Size::ORTHODOX))
            .take(Document::MOST_MARKS)
            .collect()
    }

    /// The positions of the main line, from the start to the end.
    pub fn positions(&self) -> impl Iterator<Item = Document> {
        let later = self.replay(self.main_plies()).map(|(ply, play)| shown(ply, &play));
        let has_comments = self.tokens.iter().any(|token| matches!(token, Token::Comment(_)));
        let marked = move |(document, node)| {
            if has_comments { Document { marks: self.marks(node), ..document } } else { document }
        };
        std::iter::once(self.start.to_document()).chain(later).zip(self.main_line()).map(marked)
    }

    pub(crate) fn main_plies(&self) -> impl Iterator<Item = &Ply> {
        self.plies.iter().filter(|ply| ply.depth == 0)
    }

    /// The moves of the main line up to any null move.
    pub(crate) fn main_moves(&self) -> impl Iterator<Item = Move> {
        self.main_plies().map_while(|ply| ply.played)
    }

    /// The same if the game starts where every message does, and otherwise none.
    pub(crate) fn moves_from_the_start(&self) -> impl Iterator<Item = Move> {
        self.main_moves().take(if self.is_set_up() { 0 } else { usize::MAX })
    }

    /// Each of a run of moves from the start, with the position after it.
    pub(crate) fn replay<'a>(
        &self,
        plies: impl Iterator<Item = &'a Ply>,
    ) -> impl Iterator<Item = (&'a Ply, Play)> {
        plies.scan(Play::new(&self.start), |play, ply| {
            let before = play.as_ref()?;
            *play =
                ply.played.map_or_else(|| before.after_pass(), |played| Some(before.after(played)));
            Some((ply, play.clone()?))
        })
    }
}

fn shown(ply: &Ply, after: &Play) -> Document {
    let last_move =
        ply.played.map(|played| [played.from(), played.target()].map(Square::from_number));
    Document { last_move, ..after.position().to_document() }
}
