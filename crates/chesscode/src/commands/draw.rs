//! What a text asks to have drawn: a query as it stands, or anything that `convert` reads.

use super::{Content, Moment, Remarks};
use crate::{
    board::{Document, Letters},
    import,
    link::{ImageQuery, Link, QueryError, Subject},
    render::Style,
};

/// A style with the keys of a query laid over it.
pub fn restyled(style: &Style, keys: &str) -> Result<Style, QueryError> {
    let old = ImageQuery::new(Subject::Board(Document::default()), style.clone());
    Ok(format!("{old}&{}", keys.trim_start_matches('?')).parse::<ImageQuery>()?.style)
}

pub struct Drawing<'a> {
    text: &'a str,
    is_query: bool,
    has_games: bool,
    letters: &'a Letters,
    /// A link's own, or the default.
    pub style: Style,
}

impl<'a> Drawing<'a> {
    pub fn new(text: &'a str, letters: &'a Letters) -> Drawing<'a> {
        let is_query = (import::names_a_diagram(text)
            || text.contains("fen=") && text.parse::<ImageQuery>().is_ok())
            && !import::is_list(text)
            || text.contains('=') && !text.contains(['/', ' ', '%']);
        let linked = text.parse::<Link>().ok().filter(|_| is_query);
        let has_games = linked.as_ref().is_some_and(|link| !link.games.is_empty());
        Drawing {
            text,
            is_query,
            has_games,
            letters,
            style: linked.map(|link| link.style).unwrap_or_default(),
        }
    }

    /// The query, if the text is one. A link with a game is none for whoever wants the moves.
    pub fn query(&self, wants_moves: bool) -> Option<Result<ImageQuery, QueryError>> {
        let read = |query: ImageQuery| match query.subject {
            Subject::Board(document) if !self.letters.is_empty() => {
                Subject::Board(document.with_letters(self.letters))
            }
            subject => subject,
        };
        (self.is_query && !(self.has_games && wants_moves))
            .then(|| Ok(ImageQuery::new(read(self.text.parse()?), self.style.clone())))
    }

    /// The one image that the text asks for, or `None` after reporting why there is none.
    pub fn still(&self, at: Option<Moment>, remarks: &mut dyn Remarks) -> Option<ImageQuery> {
        if let Some(query) = self.query(at.is_some()) {
            return query.map_err(|error| remarks.failure(None, &error)).ok();
        }
        let document = self.content(remarks)?.positions(at, None, remarks)?.into_iter().next()?;
        Some(ImageQuery::new(Subject::Board(document), self.style.clone()))
    }

    /// The first position or game of the text, or `None` after reporting that there is none.
    pub fn content(&self, remarks: &mut dyn Remarks) -> Option<Content> {
        let contents: Vec<_> = import::all(self.text)
            .into_iter()
            .filter_map(|record| {
                Content::of(record.entry.with_letters(self.letters), None, remarks)
            })
            .collect();
        match contents.len() {
            0 => remarks.failure(None, &"the input has no position"),
            1 => {}
            count => remarks.say(
                "warning",
                None,
                &format!("drew the first of {count} positions or games"),
            ),
        }
        contents.into_iter().next()
    }
}
