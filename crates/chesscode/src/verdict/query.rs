//! The one way to read a message.

use super::{Carriers, Verdict};
use crate::{
    board::Document,
    game::Game,
    message::{self, DecodeError, Key, Medium, Reader, RepairSearch, Scheme, classic},
    model::Models,
};

const MOST_GUESSES: usize = 3;

/// What the reader knows.
#[derive(Clone, Copy)]
pub struct Query<'a> {
    /// Without one, all are tried.
    pub scheme: Option<Scheme>,
    /// The key of a passphrase.
    pub key: Option<&'a Key>,
    /// See [`Carriers::need_moves`].
    pub models: Models,
}

impl<'a> Query<'a> {
    /// Its key and its models.
    pub fn reader(self) -> Reader<'a> {
        Reader { key: self.key, models: self.models }
    }

    /// Reads boards and games as a solver gets them: in any order, with decoys, and perhaps with several messages.
    pub fn read(self, carriers: &Carriers) -> Verdict {
        let verdict = self.read_once(carriers);
        if self.key.is_none() || !verdict.messages.is_empty() || verdict.is_incomplete() {
            return verdict;
        }
        match (Query { key: None, ..self }).read_once(carriers).messages {
            messages if messages.is_empty() => verdict,
            messages => {
                Verdict { messages, is_plain: true, problem: verdict.problem, ..Verdict::default() }
            }
        }
    }

    /// Whether what has just come is a part of a long message, and what was there before lacks one.
    pub fn joins(self, before: &Carriers, new: &Carriers) -> bool {
        matches!(self.read(new).problem, Some(DecodeError::Missing { .. }))
            && before.games.is_empty() == new.games.is_empty()
            && self.read(before).is_incomplete()
    }

    /// Adds the offers of a whole [`RepairSearch`], which may take a second.
    pub fn search(self, carriers: &Carriers, verdict: &mut Verdict) {
        if std::mem::take(&mut verdict.can_search) {
            verdict.offers = RepairSearch::new(&carriers.documents(), self.scheme, self.reader())
                .finish(self.reader());
        }
    }

    fn read_once(self, carriers: &Carriers) -> Verdict {
        let mut boards = carriers.documents();
        if carriers.games.is_empty() {
            return self.in_boards(&boards);
        }
        let in_games = self.in_games(&carriers.games);
        // Someone may have played their way to a message's board. Classic would find text in real endings.
        if in_games.messages.is_empty() && self.scheme.is_none() {
            let ends = carriers.games.iter().map(|game| game.position(game.end()));
            boards.extend(ends.filter(|end| {
                message::decode_with(std::slice::from_ref(end), Scheme::Natural, self.reader())
                    .is_ok()
            }));
        }
        if boards.is_empty() {
            return in_games;
        }
        let in_boards = self.in_boards(&boards);
        match (in_games.messages.is_empty(), in_boards.messages.is_empty()) {
            (true, true) => {
                Verdict { problem: in_games.problem, guesses: in_games.guesses, ..in_boards }
            }
            (false, true) => in_games,
            (_, false) => {
                Verdict { messages: [in_games.messages, in_boards.messages].concat(), ..in_boards }
            }
        }
    }

    fn in_boards(self, boards: &[Document]) -> Verdict {
        let problem = match message::find_in_boards(boards, self.scheme, self.reader()) {
            Ok((messages, further)) => {
                let problem = further.map(|error| DecodeError::Further(error.into()));
                return Verdict { messages, problem, ..Verdict::default() };
            }
            Err(problem) => problem,
        };
        let original = match (&problem, boards) {
            (DecodeError::NoMessage { classic_cause: Some(_), .. }, [board]) => {
                classic::decode(board).ok()
            }
            _ => None,
        };
        let can_search = RepairSearch::new(boards, self.scheme, self.reader()).is_needed();
        // Classic can only have been turned, which takes no time to try.
        let turns = || {
            RepairSearch::new(boards, Some(Scheme::Classic), self.reader()).finish(self.reader())
        };
        Verdict {
            as_original: original.map(|message| message.text).filter(|text| !text.is_empty()),
            offers: if can_search && self.scheme.is_none() { turns() } else { Vec::new() },
            can_search,
            ..problem.into()
        }
    }

    /// Schemes without a check find a few characters in most games. Those are guesses, unless the scheme was named.
    fn in_games(self, games: &[Game]) -> Verdict {
        let found = match message::find_in_games(games, self.scheme, self.reader()) {
            Ok(found) => found,
            Err(problem) => return problem.into(),
        };
        let takes_any = self.scheme.is_some() && found.iter().all(|message| message.may_be_chance);
        let (messages, mut guesses): (Vec<_>, Vec<_>) =
            found.into_iter().partition(|message| takes_any || !message.may_be_chance);
        if !messages.is_empty() {
            return Verdict { messages, ..Verdict::default() };
        }
        guesses.retain(message::Message::is_worth_offering);
        guesses.truncate(MOST_GUESSES);
        Verdict {
            guesses,
            ..DecodeError::NoMessage { medium: Medium::Games, classic_cause: None }.into()
        }
    }
}
