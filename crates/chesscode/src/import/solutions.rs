//! Moves on the line under a position.

use std::io::{self, BufRead};

use super::{
    Exercise, Item, Record, Source,
    games::{self, Games},
    line_kinds,
    queue::Queue,
    rows::Rows,
};
use crate::{
    board::{Color, Document},
    chess::Position,
    coding::lines::Line,
    game::Game,
    notation::Note,
};

/// Fewer plies that begin well from the position above are a solution with a slip, even if a game could
/// open with them.
const SHORTEST_GAME: usize = 6;

#[derive(Debug, Default)]
pub(super) struct Solutions {
    /// Whether each line is a code in hex, which may look like a move.
    is_file_of_codes: bool,
    /// Whether the file has had one. Then it is worth waiting for the line under each position.
    pub have_been_seen: bool,
    /// The last position, if it was answered before the next line had come.
    unfinished: Option<Document>,
}

impl Solutions {
    pub fn of(source: Source) -> Solutions {
        let is_file_of_codes = matches!(source, Source::Positions(code) if code.is_binary());
        Solutions { is_file_of_codes, ..Solutions::default() }
    }

    /// Takes the next line that is not blank if it has moves, and says whether a blank one came first.
    fn next_moves<R: BufRead>(&self, queue: &mut Queue<R>) -> io::Result<Option<(Line, bool)>> {
        let mut has_gap = false;
        while !self.is_file_of_codes
            && (self.have_been_seen || queue.has_more())
            && let Some(line) = queue.next()?
        {
            if line_kinds::solution(&line.text).is_some() {
                return Ok(Some((line, has_gap)));
            } else if !line.text.trim_start().is_empty() {
                queue.put_back(line);
                break;
            }
            has_gap = true;
        }
        Ok(None)
    }

    /// Whether moves come after a line. The queue keeps them.
    pub fn may_follow_at_once<R: BufRead>(
        &self,
        line: &Line,
        queue: &mut Queue<R>,
    ) -> io::Result<bool> {
        let Some((moves, has_gap)) = self.next_moves(queue)? else { return Ok(false) };
        queue.put_back(moves);
        if has_gap {
            queue.put_back(Line { number: line.number, text: String::new(), flaw: None });
        }
        Ok(true)
    }

    pub fn remember(&mut self, record: &Record, is_unfinished: bool) {
        self.unfinished = match &record.item {
            Some(Item::Position(board)) if is_unfinished && !self.is_file_of_codes => {
                Some(board.clone())
            }
            _ => None,
        };
    }

    pub fn forget(&mut self) {
        self.unfinished = None;
    }

    /// Makes an exercise of a position and some moves. Moves that can only be a whole game get
    /// a record of their own.
    fn join<R: BufRead>(
        &mut self,
        board: Document,
        (mut line, has_gap): (Line, bool),
        rows: &Rows,
        games: &mut Games,
        queue: &mut Queue<R>,
    ) -> io::Result<(Record, Option<Record>)> {
        line.text = line_kinds::solution(&line.text).unwrap_or_default().trim().to_owned();
        let (number, text, mut exercise) = (line.number, line.text.clone(), Exercise::at(board));
        games.begin(line, false);
        let tidied = games.gather(queue)?.unwrap_or_default();
        let mut notes = exercise.solve(&tidied, &tidied.words(), &rows.letters);
        let start = Position::try_from(&exercise.board).ok();
        let begins_there = || {
            let played = start.and_then(|start| games::play(&tidied, start, &rows.letters).ok());
            played.is_some_and(|played| !played.game.plies().is_empty())
        };
        let is_apart = |game: Game| match game.plies().len() {
            ..2 => has_gap,
            2..SHORTEST_GAME => has_gap || !begins_there(),
            _ => true,
        };
        if exercise.game().is_none()
            && rows.source == Source::Auto
            && games::begins(&text)
            && games::whole(&tidied, &rows.letters).is_some_and(is_apart)
        {
            let mut game = games.record(&tidied, &rows.letters);
            game.notes.push(Note::Remark(
                "read the moves as a game of their own, and not from the position above".to_owned(),
            ));
            return Ok((Record::of(number, Item::Position(exercise.board)), Some(game)));
        }
        self.have_been_seen = true;
        let more = "more moves follow the solution, and are read as a game from the usual start";
        notes.extend(games.has_begun().then(|| Note::Warning(more.to_owned())));
        Ok((Record { notes, ..Record::of(number, Item::Exercise(Box::new(exercise))) }, None))
    }

    /// The record of a position, with the moves under it if there are any. They tell a bare board's turn.
    pub fn add_below<R: BufRead>(
        &mut self,
        (mut record, is_bare): (Record, bool),
        rows: &Rows,
        games: &mut Games,
        queue: &mut Queue<R>,
    ) -> io::Result<Vec<Record>> {
        let moves = if record.item.is_some() { self.next_moves(queue)? } else { None };
        record = if moves.is_some() {
            record.with_letters_beside_moves(&rows.letters)
        } else {
            record.with_letters(&rows.letters)
        };
        let (Some(moves), Some(Item::Position(board))) = (moves, &record.item) else {
            self.remember(&record, !queue.has_more());
            return Ok(vec![record]);
        };
        let mut board = board.clone();
        let number = line_kinds::solution(&moves.0.text)
            .unwrap_or_default()
            .trim_start()
            .trim_start_matches(|c: char| c.is_ascii_digit());
        if is_bare && (number.starts_with("..") || number.starts_with('…')) {
            board.turn = Color::Black;
        }
        let (joined, game) = self.join(board, moves, rows, games, queue)?;
        record.notes.extend(joined.notes);
        Ok([Record { item: joined.item, ..record }].into_iter().chain(game).collect())
    }

    /// The records of a line that has moves and came after the position above it was answered.
    pub fn add_late<R: BufRead>(
        &mut self,
        line: &Line,
        rows: &Rows,
        games: &mut Games,
        queue: &mut Queue<R>,
    ) -> io::Result<Option<Vec<Record>>> {
        let Some(board) =
            self.unfinished.take().filter(|_| line_kinds::solution(&line.text).is_some())
        else {
            return Ok(None);
        };
        let line = Line { text: line.text.clone(), ..*line };
        let (mut joined, game) = self.join(board, (line, false), rows, games, queue)?;
        joined.notes.push(Note::Warning(
            "these moves came after their position had been answered, so it is answered again"
                .to_owned(),
        ));
        Ok(Some(vec![game.unwrap_or(joined)]))
    }
}
