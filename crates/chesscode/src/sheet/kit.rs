//! The printed kit of a puzzle.

use qrcodegen::{QrCode, QrCodeEcc};

use super::{
    Paper,
    flow::{BODY, Flow, HEADING, MARGIN, SMALL, TITLE},
    keys,
};
use crate::{
    board::{Color, Document, Language},
    game::{Game, MoveLetters},
    link::Link,
    message::Scheme,
    notation::text::pieces,
    puzzle::Brief,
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
    /// The boards or games, their style and their brief.
    pub puzzle: Link,
    /// The message that they hold, if it is known. A letter card has its own answer.
    pub message: Option<(String, Scheme)>,
    /// The address of the player's page, or nothing.
    pub address: String,
    /// What is printed.
    pub parts: Vec<KitPart>,
    /// On what.
    pub paper: Paper,
    /// How moves are printed.
    pub move_letters: MoveLetters,
}

fn hint_cards(flow: &mut Flow, brief: &Brief) {
    for (hint, number) in brief.given_hints().zip(1..) {
        let (width, lines) = (flow.width(), BODY.lines(hint, flow.width() - 36));
        let height = (lines.len() as u32 * BODY.leading() + 60).max(110);
        flow.keep_together(height);
        let top = flow.y;
        flow.stroke(&format!("M{MARGIN} {top}h{width}v{height}h-{width}z"), "5 4");
        flow.text_at(&format!("Hint {number}"), [MARGIN + 18, top + 16], width, HEADING);
        flow.lines_at(&lines, [MARGIN + 18, top + 40], width, BODY);
        flow.y += height + 14;
    }
}

impl Kit {
    /// All parts, on A4.
    pub fn new(puzzle: Link) -> Kit {
        Kit {
            puzzle,
            message: None,
            address: String::new(),
            parts: KitPart::ALL.to_vec(),
            paper: Paper::A4,
            move_letters: MoveLetters::English,
        }
    }

    /// Whether it has anything for this part.
    pub fn has(&self, part: KitPart) -> bool {
        match part {
            KitPart::Key => {
                self.puzzle.brief.card.is_some()
                    || matches!(self.message, Some((_, Scheme::Classic)))
            }
            KitPart::Hints => self.puzzle.brief.given_hints().next().is_some(),
            _ => true,
        }
    }

    /// Whether the moves matter, and not only the position in view.
    fn is_game(&self) -> bool {
        self.puzzle.brief.card.is_none() && self.puzzle.games.iter().any(|game| !game.is_set_up())
    }

    fn moves(&self, game: &Game) -> String {
        self.move_letters.spell(&game.movetext().replace('\n', " "))
    }

    fn label(&self, noun: &str, place: usize) -> String {
        let count = if self.is_game() { self.puzzle.games.len() } else { self.puzzle.boards.len() };
        if count > 1 { format!("{noun} {}", place + 1) } else { String::new() }
    }

    fn boards(&self, flow: &mut Flow, style: &Style, below: u32) {
        let boards = &self.puzzle.boards;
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
    fn way_in(&self, has_code: bool) -> String {
        let studio = self.address.split(['?', '#']).next().unwrap_or_default();
        let place = if studio.is_empty() { String::new() } else { format!(", at {studio},") };
        let check = if has_code { "Scan the code to check your answer.\n" } else { "" };
        let reading = match &self.message {
            _ if self.puzzle.brief.card.is_some() => "You need the letter card.".to_owned(),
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
        let lock = if self.puzzle.brief.is_locked { " You need the passphrase." } else { "" };
        format!("{check}{reading}{lock}")
    }

    fn handout(&self, flow: &mut Flow, style: &Style) {
        let brief = &self.puzzle.brief;
        flow.paragraph(brief.heading(self.is_game()), TITLE);
        flow.paragraph(&brief.story, BODY);
        let code = QrCode::encode_text(&self.address, QrCodeEcc::Low);
        if code.is_err() {
            flow.omissions
                .push("the link is too long for a QR code, so the handout has none".to_owned());
        }
        let code = code.ok().filter(|_| !self.address.is_empty());
        // Half a millimetre a module is what phones read from an office print.
        let side = code.as_ref().map_or(0, |code| (code.size() as u32 * 3 / 2).max(90));
        if self.is_game() {
            for (place, game) in self.puzzle.games.iter().enumerate() {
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
        } else {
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

    fn answer(&self, flow: &mut Flow) {
        let brief = &self.puzzle.brief;
        flow.paragraph("For the game master", TITLE);
        flow.paragraph(brief.title.trim(), BODY.centred());
        flow.paragraph("Answer", HEADING);
        let lock =
            if brief.is_locked { " It needs the passphrase, which is not printed." } else { "" };
        let (answer, method) = match (&brief.card, &self.message) {
            (Some(card), _) => (card.text.clone(), "The letter card spells it.".to_owned()),
            (_, Some((text, Scheme::Classic))) => {
                (text.to_ascii_uppercase(), "It is in classic Chesscode.".to_owned())
            }
            (_, Some((text, scheme))) => {
                (text.clone(), format!("It is in the {scheme} scheme.{lock}"))
            }
            _ => (
                String::new(),
                "The answer is not known here. If there is a passphrase, enter it before printing."
                    .to_owned(),
            ),
        };
        flow.paragraph(&answer, TITLE);
        flow.paragraph(&method, BODY);
        for (hint, number) in brief.given_hints().zip(1..) {
            flow.paragraph(&format!("Hint {number}: {hint}"), BODY);
        }
        for (place, board) in self.puzzle.boards.iter().enumerate().filter(|_| !self.is_game()) {
            flow.keep_together(70);
            flow.paragraph(format!("Set-up {}", self.label("of board", place)).trim(), HEADING);
            flow.paragraph(
                &pieces::sides(&board.diagram, Language::English, Some("N")).join("\n"),
                BODY,
            );
        }
        for (place, game) in self.puzzle.games.iter().enumerate().filter(|_| self.is_game()) {
            flow.keep_together(70);
            flow.paragraph(format!("Moves {}", self.label("of game", place)).trim(), HEADING);
            flow.paragraph(&self.moves(game), BODY);
        }
    }

    /// Its pages, in black and white. Their notes say what had to be left out.
    pub fn pages(&self, themes: &Themes) -> Vec<Image> {
        let own = &self.puzzle.style;
        let view = self.puzzle.boards.first().map_or(Color::White, |board| own.view_of(board));
        let style = Style { coordinates: true, view: view.into(), ..own.for_print() };
        let mut flow = Flow::new(self.paper, themes);
        for &part in
            KitPart::ALL.iter().filter(|&part| self.parts.contains(part) && self.has(*part))
        {
            match (part, &self.puzzle.brief.card, self.puzzle.boards.first()) {
                (KitPart::Handout, ..) => self.handout(&mut flow, &style),
                (KitPart::Key, Some(card), Some(board)) => {
                    match card.letters(&board.diagram, view) {
                        Ok(letters) => keys::letter_card(&mut flow, card, &letters, view),
                        Err(error) => flow.omissions.push(error.to_string()),
                    }
                }
                (KitPart::Key, ..) => keys::classic_key(
                    &mut flow,
                    self.message.as_ref().map_or("", |(text, _)| text),
                    &style,
                ),
                (KitPart::Hints, ..) => hint_cards(&mut flow, &self.puzzle.brief),
                (KitPart::Answer, ..) => self.answer(&mut flow),
            }
            flow.turn_page();
        }
        flow.finish()
    }
}
