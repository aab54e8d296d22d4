//! The records of a file in another notation.

use crate::{
    board::Document,
    chess::Position,
    game::Moment,
    import::{Batch, Item, ItemError, Record},
    model::Models,
    notation::{
        Advice, AnyNotation, Detail, Extra, GameNotation, GamePart, Notation, Note,
        text::popeye::{ProblemFile, ProblemText},
    },
    wording::list,
};

#[derive(Debug)]
enum Part {
    /// One line or more, each with its line break.
    Lines(String),
    /// What stands before it depends on the problem before.
    Problem(ProblemText),
}

/// What has been written for some records, and waits for its turn in the [`Output`].
#[derive(Debug, Default)]
pub struct Converted(Vec<Part>);

impl Converted {
    fn add_line(&mut self, line: &str) {
        match self.0.last_mut() {
            Some(Part::Lines(text)) => text.extend([line, "\n"]),
            _ => self.0.push(Part::Lines(format!("{line}\n"))),
        }
    }
}

/// Puts what has been converted in a row.
#[derive(Debug, Default)]
pub struct Output(ProblemFile);

impl Output {
    /// The next lines, each with its line break.
    pub fn text(&mut self, converted: Converted) -> String {
        let text = |part| match part {
            Part::Lines(text) => text,
            Part::Problem(problem) => self.0.add(&problem) + "\n",
        };
        converted.0.into_iter().map(text).collect()
    }

    /// What follows the last record.
    pub fn finish(self) -> String {
        self.0.finish().map_or(String::new(), |end| format!("{end}\n"))
    }
}

fn note_losses(lost: &[Extra], code: &str, notes: &mut Vec<Note>) {
    let parts =
        list(lost.iter().filter(|&&extra| extra != Extra::Problem).map(|extra| extra.name()));
    if !parts.is_empty() {
        notes.push(Note::Warning(format!("dropped the {parts}, for which {code} has no room")));
    }
    notes.extend(lost.contains(&Extra::Problem).then_some(Note::Advice(Advice::ProblemDropped)));
}

/// What to write for each record.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Conversion {
    /// Without one, positions are written as FEN and games as PGN.
    pub to: Option<AnyNotation>,
    /// Which positions of a game are meant.
    pub at: Option<Moment>,
    pub models: Models,
}

impl Conversion {
    fn position(
        &self,
        document: &Document,
        notation: Notation,
        notes: &mut Vec<Note>,
    ) -> Result<Part, ItemError> {
        let part = match notation {
            Notation::POPEYE => Part::Problem(ProblemText::of(document)?),
            _ => Part::Lines(notation.write_with(document, self.models)?.text.replace('\n', " / ")),
        };
        note_losses(&notation.loses(document), notation.id(), notes);
        Ok(part)
    }

    fn game(
        &self,
        item: Item,
        notation: GameNotation,
        notes: &mut Vec<Note>,
    ) -> Result<Part, ItemError> {
        item.board()
            .into_iter()
            .for_each(|board| note_losses(&Notation::FEN.loses(board), notation.id(), notes));
        let game = item.into_game()?;
        let loss = Note::Warning(format!(
            "{notation} has no room for the position that the game starts from"
        ));
        if notation.drops().contains(&GamePart::Start) && game.is_set_up() && !notes.contains(&loss)
        {
            notes.push(loss);
        }
        let gap = if notation == GameNotation::Pgn { "\n" } else { "" };
        Ok(Part::Lines(notation.write_with(&game, self.models)?.text + gap))
    }

    fn parts(
        &self,
        to: AnyNotation,
        item: Item,
        notes: &mut Vec<Note>,
    ) -> Result<Vec<Part>, ItemError> {
        if let (AnyNotation::Game(notation), None) = (to, self.at) {
            return Ok(vec![self.game(item, notation, notes)?]);
        }
        let positions = item.positions(self.at)?;
        let part = |document| match to {
            AnyNotation::Position(notation) => self.position(&document, notation, notes),
            AnyNotation::Game(notation) => self.game(Item::Position(document), notation, notes),
        };
        positions.into_iter().map(part).collect()
    }

    /// Takes a record's item and writes it, and adds to its notes what that loses. A record that has failed
    /// gives an empty line, so that the others keep their places.
    ///
    /// # Errors
    ///
    /// If the notation cannot hold the item, which gives an empty line too.
    pub fn record(&self, record: &mut Record, converted: &mut Converted) -> Result<(), ItemError> {
        let to = self.to.unwrap_or_else(|| self.usual(record));
        // Popeye is told of lost castling rights, which a piece list knows nothing of.
        if let (Some(Item::Position(board)), AnyNotation::Position(Notation::POPEYE)) =
            (&mut record.item, to)
            && board.problem.is_none()
            && record.notation.is_some_and(|notation| notation.drops().contains(&Detail::Castling))
        {
            board.castling = board.diagram.rooks_at_home();
        }
        let parts = record.item.take().map(|item| self.parts(to, item, &mut record.notes));
        if parts.as_ref().map_or(record.fault.is_some(), Result::is_err) {
            converted.add_line("");
        }
        for part in parts.transpose()?.into_iter().flatten() {
            match part {
                Part::Lines(text) => converted.add_line(&text),
                problem => converted.0.push(problem),
            }
        }
        Ok(())
    }

    /// The notation that suits a record when none is named: FEN, PGN, or that of a board which FEN cannot hold.
    fn usual(&self, record: &Record) -> AnyNotation {
        let fits = |board: &Document| {
            Position::try_from(board).is_ok() && Notation::FEN.loses(board).is_empty()
        };
        match &record.item {
            Some(Item::Game(_)) if self.at.is_none() => AnyNotation::Game(GameNotation::Pgn),
            Some(item) if !item.board().is_none_or(fits) => {
                AnyNotation::Position(record.notation.unwrap_or(Notation::VARIANT))
            }
            _ => AnyNotation::Position(Notation::FEN),
        }
    }

    /// The same for many. A faultless FEN takes a short way, and `each` hears only of the other records.
    pub fn batch(
        &self,
        batch: Batch,
        mut each: impl FnMut(Record, Result<(), ItemError>),
    ) -> Converted {
        let mut converted = Converted::default();
        let short_way =
            |position: &_| match (self.to.unwrap_or(AnyNotation::Position(Notation::FEN)), self.at)
            {
                (AnyNotation::Position(notation), None) => {
                    notation.write_position(position, self.models)?.ok()
                }
                _ => None,
            };
        batch.read(short_way, |outcome| match outcome {
            Ok(written) => converted.add_line(&written.text),
            Err(mut record) => {
                let outcome = self.record(&mut record, &mut converted);
                each(record, outcome);
            }
        });
        converted
    }
}
