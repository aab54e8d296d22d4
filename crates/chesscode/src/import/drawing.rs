//! What a text asks to have drawn: a query as it stands, or any position or game.

use super::{Content, Item, ItemError, Record, content};
use crate::{
    board::Letters,
    game::Moment,
    link::{ImageQuery, Subject},
    model::Models,
    notation::{Note, ReadError},
    render::Style,
};

/// The first position or game of a text, with its style.
#[derive(Debug)]
pub struct Drawing {
    /// What a link shows.
    linked: Option<Subject>,
    /// The position or game.
    pub item: Item,
    /// A link's own, or the default.
    pub style: Style,
    /// The records of the text, without their items: for their notes and faults.
    pub records: Vec<Record>,
}

impl Drawing {
    /// Reads a text, in which the letters of boards have these meanings.
    ///
    /// # Errors
    ///
    /// If it has no position.
    pub fn read(text: &str, letters: &Letters) -> Result<Drawing, ReadError> {
        let (content, mut linked, mut style) =
            (content::text(text, Models::NONE)?, None, Style::default());
        if let Content::Link(link) = &content {
            let board = &link.boards[0];
            let board =
                if letters.is_empty() { board.clone() } else { board.with_letters(letters) };
            linked = Some(link.piece.clone().map_or(Subject::Board(board), Subject::Piece));
            style.clone_from(&link.style);
        }
        let records = content.into_records().into_iter().map(|record| record.with_letters(letters));
        Ok(Drawing { linked, style, ..Drawing::of(records.collect())? })
    }

    /// That of some records.
    ///
    /// # Errors
    ///
    /// If they have no position.
    pub fn of(mut records: Vec<Record>) -> Result<Drawing, ReadError> {
        let mut items: Vec<_> =
            records.iter_mut().filter_map(|record| record.item.take()).collect();
        if items.is_empty() {
            let cause = records.into_iter().find_map(|record| Some(record.fault?.cause));
            return Err(cause.unwrap_or_else(|| {
                ReadError::Unrecognised("the input has no position".to_owned())
            }));
        } else if items.len() > 1 {
            records[0].notes.push(Note::Warning(format!(
                "drew the first of {} positions or games",
                items.len()
            )));
        }
        Ok(Drawing { linked: None, item: items.swap_remove(0), style: Style::default(), records })
    }

    /// The one image at a moment. Without one, a link shows the position that it was made at.
    ///
    /// # Errors
    ///
    /// If the game ends before that moment.
    pub fn still(self, at: Option<Moment>) -> Result<ImageQuery, ItemError> {
        let subject = match self
            .linked
            .filter(|_| at.is_none() || matches!(self.item, Item::Position(_)))
        {
            Some(subject) => subject,
            None => Subject::Board(self.item.positions(at)?.into_iter().next().unwrap_or_default()),
        };
        Ok(ImageQuery::new(subject, self.style))
    }
}
