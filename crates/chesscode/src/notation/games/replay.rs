//! Plays the moves of a game's text, in one alphabet.
//!
//! A move that cannot be played ends its line of play, and is reported.

use super::{
    alphabet::Alphabet,
    spellings,
    tidy::{Tidied, Word},
};
use crate::{
    board::Color,
    chess::{Move, NoMove, Play},
    coding::lines::LineFault,
    game::{DEEPEST_VARIATION, Game, LONGEST_GAME, Outcome, Token},
    notation::{Note, ReadError},
    wording::excerpt,
};

/// A game that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameReading {
    /// The game, up to any fault.
    pub game: Game,
    /// The repairs made and the doubts raised.
    pub notes: Vec<Note>,
    /// Why the game stops before its text does.
    pub fault: Option<LineFault>,
    /// How many variations do.
    pub(super) cuts: usize,
}

/// A line of play that is being read: the main line, or a variation.
struct Branch {
    node: usize,
    /// `None` once a move could not be played.
    play: Option<Play>,
    /// The position before the last move, where a variation starts.
    before: Option<Play>,
    /// Whether its opening parenthesis has been kept.
    is_kept: bool,
}

struct Builder<'a> {
    tidied: &'a Tidied,
    alphabet: &'a Alphabet,
    reading: GameReading,
    branches: Vec<Branch>,
    length: usize,
    /// By how much the main line's numbers are ahead of the position's.
    lead: Option<i64>,
}

impl Builder<'_> {
    /// Whether what comes next belongs to moves that were kept.
    fn is_live(&self) -> bool {
        self.reading.fault.is_none()
            && self
                .branches
                .last()
                .is_some_and(|branch| branch.play.is_some() || self.branches.len() == 1)
    }

    fn annotate(&mut self, token: Token) {
        if self.is_live() {
            self.reading.game.tokens.push(token);
        }
    }

    /// Whether a word is the result of a game that both sides lost, and no castling.
    fn is_double_forfeit(&self, word: &Word) -> bool {
        let is_last = self.tidied.moves.last().is_some_and(|last| std::ptr::eq(last, word))
            && self.branches.len() == 1
            && self.tidied.result.is_none();
        let is_stated = || {
            let mut tags = self.tidied.tags.all.iter();
            tags.any(|tag| {
                tag.name.eq_ignore_ascii_case("result") && spellings::plain(&tag.value) == "0-0"
            })
        };
        let lacks_its_number = self.tidied.has_numbers
            && self.branches[0].play.as_ref().is_some_and(|play| play.turn() == Color::White);
        word.text == "0-0"
            && is_last
            && word.number.value.is_none()
            && (lacks_its_number || is_stated())
    }

    /// The side that a move's number gives it to, if it is not that side's turn.
    fn wrong_side(&self, word: &Word, play: &Play) -> Option<Color> {
        let side = word.number.side.filter(|&side| side != play.turn())?;
        // Many write one dot before a move of Black's too. That is a fault only if White's might be meant.
        let is_in_step = self.length > 1 && word.number.value == Some(play.fullmove());
        let could_play = || {
            play.after_pass().is_some_and(|passed| self.alphabet.find(&passed, &word.text).is_ok())
        };
        (side == Color::Black || !is_in_step && could_play()).then_some(side)
    }

    /// The move of a word, or none for a null move, and the position after it.
    fn step(&self, word: &Word, play: &Play) -> Result<(Option<Move>, Play), String> {
        let named = |side: Color| {
            format!("move {}{} “{}”", play.fullmove(), side.pick(".", "..."), excerpt(&word.text))
        };
        if let Some(side) = self.wrong_side(word, play) {
            let [meant, mover] = [side, !side].map(|side| side.pick("white", "black"));
            return Err(format!(
                "{} is numbered as {meant}’s, but {mover} is to move",
                named(side)
            ));
        }
        let step = match spellings::is_null_move(&word.text) {
            true => play.after_pass().map(|after| (None, after)).ok_or(NoMove::Illegal),
            false => {
                self.alphabet.find(play, &word.text).map(|found| (Some(found), play.after(found)))
            }
        };
        step.map_err(|why| format!("{} {why}", named(play.turn())))
    }

    /// A number that is out of step shows that moves are missing, or that another line has been taken for this one.
    fn check_number(&mut self, word: &Word, play: &Play) {
        let Some(number) = word.number.value else { return };
        let lead = i64::from(number) - i64::from(play.fullmove());
        if let Some(old) =
            self.lead.replace(lead).filter(|&old| old != lead && self.reading.notes.len() < 5)
        {
            let (text, line, own) =
                (excerpt(&word.text), word.line, i64::from(play.fullmove()) + old);
            self.reading.notes.push(Note::Warning(format!(
                "“{text}” on line {line} has the number {number}, but was played as move {own}"
            )));
        }
    }

    fn cannot_play(&mut self, line: u64, cause: String) {
        if self.branches.len() == 1 {
            self.reading.fault = Some(LineFault { line, cause });
        } else {
            self.reading.cuts += 1;
            self.reading
                .notes
                .push(Note::Warning(format!("cut a variation short on line {line}: {cause}")));
        }
    }

    fn close_branch(&mut self) {
        if self.branches.len() > 1 && self.branches.pop().is_some_and(|branch| branch.is_kept) {
            // Other programs refuse a variation without a move.
            let tokens = &mut self.reading.game.tokens;
            match tokens
                .iter()
                .rposition(|token| matches!(token, Token::Open | Token::Close | Token::Move(_)))
            {
                Some(last) if tokens[last] == Token::Open => drop(tokens.remove(last)),
                _ => tokens.push(Token::Close),
            }
        }
    }

    fn play(&mut self, word: &Word) -> Result<(), &'static str> {
        let depth = self.branches.len() - 1;
        if self.is_double_forfeit(word) {
            self.reading.notes.push(Note::Repair("read the last 0-0 as the result".to_owned()));
            return Ok(());
        }
        self.length += usize::from(depth == 0);
        if self.length > LONGEST_GAME {
            return Err("the main line is over the limit of 4,096 plies");
        }
        let Some(play) = self.branches[depth].play.take() else {
            let text = excerpt(&word.text);
            self.cannot_play(
                word.line,
                format!("“{text}” cannot be played, since the start is no legal position"),
            );
            return Ok(());
        };
        match self.step(word, &play) {
            Ok((played, after)) => {
                if depth == 0 {
                    self.check_number(word, &play);
                }
                let branch = &mut self.branches[depth];
                branch.node = self.reading.game.push(&play, played, branch.node, depth);
                // A sign that books put before a variation belongs to its first move.
                if let [.., Token::Open, sign @ Token::Glyph(_), first] =
                    &mut self.reading.game.tokens[..]
                {
                    std::mem::swap(sign, first);
                }
                (branch.before, branch.play) = (Some(play), Some(after));
            }
            Err(cause) => self.cannot_play(word.line, cause),
        }
        Ok(())
    }

    fn open_branch(&mut self) -> Result<(), &'static str> {
        if self.branches.len() > DEEPEST_VARIATION {
            return Err("variations are over the limit of 64 deep");
        }
        let outer = &self.branches[self.branches.len() - 1];
        let play = outer.before.clone().filter(|_| self.is_live());
        let node = self.reading.game.previous(outer.node).unwrap_or(0);
        if play.is_some() {
            self.reading.game.tokens.push(Token::Open);
        } else if self.is_live() {
            self.reading
                .notes
                .push(Note::Warning("dropped a variation that follows no move".to_owned()));
        }
        self.branches.push(Branch { node, is_kept: play.is_some(), play, before: None });
        Ok(())
    }

    fn take(&mut self, token: &Token) -> Result<(), &'static str> {
        match token {
            Token::Move(place) if self.is_live() => self.play(&self.tidied.moves[*place])?,
            Token::Open => self.open_branch()?,
            Token::Close => self.close_branch(),
            Token::Glyph(glyph) => self.annotate(Token::Glyph(*glyph)),
            Token::Comment(text) if !text.trim().is_empty() => {
                self.annotate(Token::Comment(text.split_whitespace().collect::<Vec<_>>().join(" ")))
            }
            _ => {}
        }
        Ok(())
    }

    fn finish(mut self) -> GameReading {
        let (tagged, stated) = (self.reading.game.outcome, self.tidied.result.unwrap_or_default());
        if stated != Outcome::Unknown && stated != tagged {
            self.reading.game.outcome = stated;
            self.reading.notes.extend((tagged != Outcome::Unknown).then(|| {
                Note::Warning(format!(
                    "took the result {stated} after the moves, and not the tag’s {tagged}"
                ))
            }));
        }
        if self.branches.len() > 1 {
            self.reading.notes.push(Note::Warning(
                "a variation is not closed, so the moves after its start are part of it".to_owned(),
            ));
        }
        while self.branches.len() > 1 {
            self.close_branch();
        }
        self.reading
    }
}

/// Adds the moves to a game that has none.
pub(super) fn replay(
    game: Game,
    tidied: &Tidied,
    alphabet: &Alphabet,
) -> Result<GameReading, ReadError> {
    let main_line = Branch { node: 0, play: Play::new(&game.start), before: None, is_kept: true };
    let mut builder = Builder {
        tidied,
        alphabet,
        reading: GameReading { game, notes: Vec::new(), fault: None, cuts: 0 },
        branches: vec![main_line],
        length: 0,
        lead: None,
    };
    tidied
        .tokens
        .iter()
        .try_for_each(|token| builder.take(token))
        .map_err(|cause| ReadError::field("moves", cause))?;
    Ok(builder.finish())
}
