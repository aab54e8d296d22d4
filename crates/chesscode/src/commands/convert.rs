//! One record in another notation.

use super::{Content, Moment, Remark, Remarks, Supply};
use crate::{
    board::Document,
    import::{Record, Unread},
    model::Models,
    notation::{
        Extra, GameNotation, GamePart, Notation, Note, ProblemFile, ProblemText, WriteError,
    },
    wording::list,
};

#[derive(Clone, Copy, Debug)]
pub enum AnyNotation {
    Position(Notation),
    Game(GameNotation),
}

/// What is written for a position or a game.
#[derive(Debug)]
pub enum Converted {
    /// One line or more, each with its line break.
    Lines(String),
    /// What stands before it depends on the problem before.
    Problem(ProblemText),
}

/// Puts what has been converted in a row.
#[derive(Debug, Default)]
pub struct Output(ProblemFile);

impl Output {
    pub fn text(&mut self, converted: Converted) -> String {
        match converted {
            Converted::Lines(text) => text,
            Converted::Problem(problem) => self.0.add(&problem) + "\n",
        }
    }

    /// What follows the last record.
    pub fn finish(self) -> String {
        self.0.finish().map_or(String::new(), |end| format!("{end}\n"))
    }
}

fn put(output: &mut Vec<Converted>, line: &str) {
    match output.last_mut() {
        Some(Converted::Lines(text)) => text.extend([line, "\n"]),
        _ => output.push(Converted::Lines(format!("{line}\n"))),
    }
}

fn warn_of_losses(lost: &[Extra], code: &str, line: Option<u64>, remarks: &mut dyn Remarks) {
    let parts: Vec<_> =
        lost.iter().filter(|&&extra| extra != Extra::Problem).map(|extra| extra.name()).collect();
    if !parts.is_empty() {
        remarks.take(Remark::Noted(
            line,
            Note::Warning(format!("dropped the {}, for which {code} has no room", list(parts))),
        ));
    }
    if lost.contains(&Extra::Problem) {
        remarks.say_once("only popeye has room for a problem’s stipulation and its other words");
    }
}

#[derive(Clone, Copy)]
pub struct Conversion {
    pub to: AnyNotation,
    pub at: Option<Moment>,
    /// For positions.
    pub models: Models,
    pub supply: Supply,
}

impl Conversion {
    fn position(
        &self,
        document: &Document,
        notation: Notation,
        line: Option<u64>,
        remarks: &mut dyn Remarks,
    ) -> Result<Converted, WriteError> {
        let written = match notation {
            Notation::POPEYE => Converted::Problem(ProblemText::of(document)?),
            _ => Converted::Lines(
                notation.write_with(document, self.models)?.text.replace('\n', " / "),
            ),
        };
        warn_of_losses(&notation.loses(document), notation.id(), line, remarks);
        Ok(written)
    }

    fn games(
        &self,
        content: Content,
        notation: GameNotation,
        line: Option<u64>,
        remarks: &mut dyn Remarks,
    ) -> Option<Result<Vec<Converted>, WriteError>> {
        if let Content::Position(document) = &content {
            warn_of_losses(&Notation::FEN.loses(document), notation.id(), line, remarks);
        }
        let contents = match self.at {
            None => vec![content],
            at => {
                content.positions(at, line, remarks)?.into_iter().map(Content::Position).collect()
            }
        };
        let games: Vec<_> = contents
            .into_iter()
            .map(|content| content.game(line, remarks))
            .collect::<Option<_>>()?;
        if notation.drops().contains(&GamePart::Start) && games.iter().any(|game| game.is_set_up())
        {
            remarks.say(
                "warning",
                line,
                &format!("{notation} has no room for the position that the game starts from"),
            );
        }
        let gap = if notation == GameNotation::Pgn { "\n" } else { "" };
        let models =
            if notation == GameNotation::Predicted { (self.supply)() } else { self.models };
        Some(
            games
                .iter()
                .map(|game| Ok(Converted::Lines(notation.write_with(game, models)?.text + gap)))
                .collect(),
        )
    }

    fn content(
        &self,
        content: Content,
        line: Option<u64>,
        remarks: &mut dyn Remarks,
    ) -> Option<Vec<Converted>> {
        let written = match self.to {
            AnyNotation::Position(notation) => {
                let positions = content.positions(self.at, line, remarks)?;
                positions
                    .iter()
                    .map(|document| self.position(document, notation, line, remarks))
                    .collect()
            }
            AnyNotation::Game(notation) => self.games(content, notation, line, remarks)?,
        };
        written.map_err(|error| remarks.failure(line, &error)).ok()
    }

    /// Adds what a record gives. One that failed gives an empty line, and a title nothing.
    pub fn record(
        &self,
        Record { line, entry }: Record,
        output: &mut Vec<Converted>,
        remarks: &mut dyn Remarks,
    ) {
        let Some(content) = Content::of(entry, Some(line), remarks) else { return };
        for converted in self
            .content(content, Some(line), remarks)
            .unwrap_or_else(|| vec![Converted::Lines(String::new())])
        {
            match converted {
                Converted::Lines(text) => put(output, &text),
                problem => output.push(problem),
            }
        }
    }

    /// The same for many, with a short way from a faultless FEN to the codes that hold no more than it does.
    pub fn unread(&self, unread: Unread, output: &mut Vec<Converted>, remarks: &mut dyn Remarks) {
        let short_way = |position: &_| match (self.to, self.at) {
            (AnyNotation::Position(notation), None) => {
                notation.write_position(position, self.models)?.ok()
            }
            _ => None,
        };
        unread.read(short_way, |item| match item {
            Ok(written) => put(output, &written.text),
            Err(record) => self.record(record, output, remarks),
        });
    }
}
