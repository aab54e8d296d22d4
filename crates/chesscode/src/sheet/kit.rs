//! The printed kit of a puzzle.

use super::{
    Paper,
    flow::{BODY, Flow, HEADING, MARGIN, SMALL, TITLE},
    keys,
};
use crate::{
    board::{Color, Document, Language},
    game::{Game, MoveLetters},
    message::Scheme,
    notation::text::pieces,
    puzzle::{Method, Proof},
    render::{Image, Style, Themes},
};

/// A part of a [`Kit`]. Each starts on a page of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum KitPart {
    /// The title, the story, the boards or games, and a QR code of the player's link.
    Handout,
    /// The letter card, or the key to a classic message.
    Key,
    /// The hints, to be cut apart.
    Hints,
    /// For the game master: the answer, and where the pieces go.
    Answer,
}

impl KitPart {
    /// Every part, in the order of printing.
    pub const ALL: &[KitPart] = &[KitPart::Handout, KitPart::Key, KitPart::Hints, KitPart::Answer];
}

/// A puzzle on paper.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Kit {
    /// Its stages. Each has a handout of its own.
    pub stages: Vec<Proof>,
    /// The address of the player's page, or nothing.
    pub address: String,
    /// What is printed.
    pub parts: Vec<KitPart>,
    /// On what.
    pub paper: Paper,
    /// How moves are printed.
    pub move_letters: MoveLetters,
}

/// One stage of a kit.
#[derive(Clone, Copy)]
struct Leaf<'a> {
    kit: &'a Kit,
    proof: &'a Proof,
    place: usize,
}

fn hint_cards(flow: &mut Flow, leaf: Leaf) {
    for (hint, number) in leaf.proof.puzzle.brief.given_hints().zip(1..) {
        let (width, lines) = (flow.width(), BODY.lines(hint, flow.width() - 36));
        let height = (lines.len() as u32 * BODY.leading() + 60).max(110);
        flow.keep_together(height);
        let top = flow.y;
        flow.stroke(&format!("M{MARGIN} {top}h{width}v{height}h-{width}z"), "5 4");
        flow.text_at(
            &leaf.named(&format!("Hint {number}")),
            [MARGIN + 18, top + 16],
            width,
            HEADING,
        );
        flow.lines_at(&lines, [MARGIN + 18, top + 40], width, BODY);
        flow.y += height + 14;
    }
}

impl Leaf<'_> {
    fn has(self, part: KitPart) -> bool {
        match part {
            KitPart::Key => {
                self.proof.grid.is_some()
                    || matches!(self.proof.message, Some((_, Scheme::Classic)))
            }
            KitPart::Hints => self.proof.puzzle.brief.given_hints().next().is_some(),
            _ => true,
        }
    }

    /// A heading, with the stage's number if there are several.
    fn named(self, heading: &str) -> String {
        if self.kit.stages.len() > 1 {
            format!("Stage {}: {heading}", self.place + 1)
        } else {
            heading.to_owned()
        }
    }

    /// Whether the moves matter, and not only the position in view.
    fn is_game(self) -> bool {
        !self.proof.puzzle.games.is_empty()
    }

    fn moves(self, game: &Game) -> String {
        self.kit.move_letters.spell(&game.movetext().replace('\n', " "))
    }

    fn label(self, noun: &str, place: usize) -> String {
        let count = if self.is_game() {
            self.proof.puzzle.games.len()
        } else {
            self.proof.puzzle.boards.len()
        };
        if count > 1 { format!("{noun} {}", place + 1) } else { String::new() }
    }

    fn boards(self, flow: &mut Flow, style: &Style, below: u32) {
        let boards = &self.proof.puzzle.boards;
        let columns = if boards.len() > 1 { 2 } else { 1 };
        let width = flow.width() / columns as u32;
        for (row, boards) in boards.chunks(columns).enumerate() {
            let words = |(place, board): (usize, &Document)| {
                let label = self.label("Board", row * columns + place);
                BODY.lines(format!("{label}\n{}", board.caption).trim(), width - 12)
            };
            let captions: Vec<_> = boards.iter().enumerate().map(words).collect();
            let words =
                captions.iter().map(Vec::len).max().unwrap_or(0) as u32 * BODY.leading() + 14;
            let side = if columns > 1 {
                width - 12
            } else {
                flow.room().saturating_sub(below + words).clamp(280, 440)
            };
            flow.keep_together(side + words);
            let (top, mut tallest) = (flow.y, 0);
            for ((board, lines), x) in
                boards.iter().zip(captions).zip((MARGIN..).step_by(width as usize))
            {
                let [.., tall] = flow.diagram(board, style, [x + 6, top], [width - 12, side]);
                flow.lines_at(&lines, [x, top + tall], width, BODY.centred());
                tallest = tallest.max(tall);
            }
            flow.y += tallest + words;
        }
    }

    /// What the player can do with a phone.
    fn way_in(self, has_code: bool) -> String {
        let studio = self.kit.address.split(['?', '#']).next().unwrap_or_default();
        let place = if studio.is_empty() { String::new() } else { format!(", at {studio},") };
        let check = if has_code { "Scan the code to check your answer.\n" } else { "" };
        let reading = match &self.proof.message {
            _ if self.proof.grid.is_some() => "You need the letter card.".to_owned(),
            None => String::new(),
            Some(_) if self.is_game() => format!(
                "Chesscode Studio{place} can read these moves: choose Read a board, and play them."
            ),
            Some(_) => {
                format!(
                    "Chesscode Studio{place} can read a photo of this page: choose Read a board."
                )
            }
        };
        let lock = if self.proof.puzzle.brief.is_locked { " You need the passphrase." } else { "" };
        format!("{check}{reading}{lock}")
    }

    fn handout(self, flow: &mut Flow, style: &Style) {
        let brief = &self.proof.puzzle.brief;
        flow.paragraph(&self.named(brief.heading(self.is_game())), TITLE);
        flow.paragraph(&brief.story, BODY);
        let (code, side) =
            flow.link_code(if self.place == 0 { &self.kit.address } else { "" }).unzip();
        let side = side.unwrap_or(0);
        if self.is_game() {
            for (place, game) in self.proof.puzzle.games.iter().enumerate() {
                flow.keep_together(300);
                flow.paragraph(&self.label("Game", place), HEADING);
                flow.y += flow.diagram(
                    &game.position(game.end()),
                    style,
                    [MARGIN, flow.y],
                    [flow.width(), 250],
                )[2] + 6;
                flow.paragraph(&self.moves(game), BODY);
            }
        } else if self
            .proof
            .puzzle
            .boards
            .iter()
            .any(|board| board.diagram.pieces().next().is_some())
        {
            self.boards(flow, style, side.max(90) + 12);
        }
        flow.keep_together(side.max(90) + 8);
        let (top, width) = (flow.y + 8, flow.width() - side - 18);
        flow.text_at("Your answer", [MARGIN, top], width, HEADING);
        flow.stroke(&format!("M{MARGIN} {}h{width}", top + 40), "none");
        flow.text_at(&self.way_in(code.is_some()), [MARGIN, top + 48], width, SMALL);
        if let Some(code) = code {
            flow.code(&code, [MARGIN + flow.width() - side, top], side);
        }
    }

    fn answer(self, flow: &mut Flow) {
        let Proof { puzzle, message, answers, .. } = self.proof;
        let brief = &puzzle.brief;
        flow.keep_together(130);
        flow.paragraph(&self.named(brief.heading(self.is_game())), BODY.centred());
        flow.paragraph("Answer", HEADING);
        let lock =
            if brief.is_locked { " It needs the passphrase, which is not printed." } else { "" };
        let method = match (&brief.method, message) {
            (Method::Card(_), _) => "It is solved with the letter card.".to_owned(),
            (_, Some((text, scheme))) if *text != answers[0] => {
                format!("The hidden text is “{text}”, in the {scheme} scheme.{lock}")
            }
            (_, Some((_, scheme))) => format!("It is in the {scheme} scheme.{lock}"),
            _ => String::new(),
        };
        let spelt =
            (brief.method == Method::Moves).then(|| self.kit.move_letters.spell(&answers[0]));
        flow.paragraph(&spelt.unwrap_or(answers.join(" or ")), TITLE);
        flow.paragraph(&method, BODY);
        if !brief.success.trim().is_empty() {
            flow.paragraph(&format!("On success: {}", brief.success), BODY);
        }
        for (hint, number) in brief.given_hints().zip(1..) {
            flow.paragraph(&format!("Hint {number}: {hint}"), BODY);
        }
        for (place, board) in puzzle.boards.iter().enumerate().filter(|_| !self.is_game()) {
            flow.keep_together(70);
            flow.paragraph(format!("Set-up {}", self.label("of board", place)).trim(), HEADING);
            flow.paragraph(
                &pieces::sides(&board.diagram, Language::English, Some("N")).join("\n"),
                BODY,
            );
        }
        for (place, game) in puzzle.games.iter().enumerate() {
            flow.keep_together(70);
            flow.paragraph(format!("Moves {}", self.label("of game", place)).trim(), HEADING);
            flow.paragraph(&self.moves(game), BODY);
        }
    }

    fn print(self, flow: &mut Flow, part: KitPart) {
        let (own, first) = (&self.proof.puzzle.style, self.proof.puzzle.boards.first());
        let view = first.map_or(Color::White, |board| own.view_of(board));
        let turn_marker = own.turn_marker || self.proof.puzzle.brief.method == Method::Moves;
        let style = Style { coordinates: true, view: view.into(), turn_marker, ..own.for_print() };
        match (part, &self.proof.grid, &self.proof.message) {
            (KitPart::Hints, ..) => return hint_cards(flow, self),
            (KitPart::Answer, ..) => return self.answer(flow),
            (KitPart::Handout, ..) => self.handout(flow, &style),
            (KitPart::Key, Some(grid), _) => {
                keys::letter_card(flow, &self.named("Letter card"), grid, view)
            }
            (KitPart::Key, None, message) => {
                keys::classic_key(flow, message.as_ref().map_or("", |(text, _)| text), &style)
            }
        }
        flow.turn_page();
    }
}

impl Kit {
    /// All parts, on A4.
    pub fn new(stages: Vec<Proof>) -> Kit {
        let (parts, move_letters) = (KitPart::ALL.to_vec(), MoveLetters::English);
        Kit { stages, address: String::new(), parts, paper: Paper::A4, move_letters }
    }

    fn leaves(&self, part: KitPart) -> impl Iterator<Item = Leaf<'_>> {
        let leaves =
            self.stages.iter().enumerate().map(|(place, proof)| Leaf { kit: self, proof, place });
        leaves.filter(move |leaf| leaf.has(part))
    }

    /// Whether it has anything for this part.
    pub fn has(&self, part: KitPart) -> bool {
        self.leaves(part).next().is_some()
    }

    /// Its pages, in black and white. Their notes say what had to be left out.
    pub fn pages(&self, themes: &Themes) -> Vec<Image> {
        let mut flow = Flow::new(self.paper, themes);
        for &part in
            KitPart::ALL.iter().filter(|&part| self.parts.contains(part) && self.has(*part))
        {
            if part == KitPart::Answer {
                flow.paragraph("For the game master", TITLE);
            }
            self.leaves(part).for_each(|leaf| leaf.print(&mut flow, part));
            flow.turn_page();
        }
        flow.finish()
    }
}
