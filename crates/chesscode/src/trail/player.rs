//! Playing a trail, or the puzzle of a link that has `puzzle=1`.

use std::collections::VecDeque;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};

use super::{
    Stage,
    lock_v1::{self, Lock},
    prove::carriers,
    sealed_v1::{self, read_block},
};
use crate::{
    link::Link,
    message::{DecodeError, Reader},
    puzzle::{Proof, is_answer},
    verdict::Query,
};

/// In the progress, a stage that has no key.
const PASSED: &str = "1";

/// What stands in a player's way, other than a wrong answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Obstacle {
    #[error("this puzzle’s link is damaged or was cut short; ask for all of it")]
    Damaged,
    #[error("this puzzle was made by a newer version; reload the page to update")]
    Newer,
    #[error("this puzzle needs its passphrase first")]
    Locked,
    #[error("that passphrase does not open this puzzle")]
    WrongPassphrase,
    #[error("{0}")]
    Unreadable(DecodeError),
}

/// Somebody's way through a trail.
pub struct Player<'a> {
    /// The stages that are solved, and then the one in hand, if any is left.
    pub stages: Vec<Stage>,
    /// A word for each stage that is solved. It gives no answer away, and [`Player::new`] goes on from it.
    pub progress: Vec<String>,
    ahead: VecDeque<Stage>,
    lock: Option<Lock>,
    /// A link that has its answer in its boards or in its brief.
    unsealed: Option<Link>,
    reader: Reader<'a>,
}

impl<'a> Player<'a> {
    /// Opens what follows the `#` of a link. The reader has the player's passphrase.
    ///
    /// # Errors
    ///
    /// If the link is damaged or of a later version.
    pub fn new(
        fragment: &str,
        progress: &[String],
        reader: Reader<'a>,
    ) -> Result<Player<'a>, Obstacle> {
        let (stages, ahead) = Default::default();
        let mut player =
            Player { stages, progress: Vec::new(), ahead, lock: None, unsealed: None, reader };
        match sealed_v1::find(fragment) {
            Some(sealed) => player.enter(&sealed_v1::unpack(sealed)?).ok_or(Obstacle::Damaged)?,
            None => player.enter_unsealed(fragment.parse().or(Err(Obstacle::Damaged))?),
        }
        player.stages.extend(player.ahead.pop_front());
        progress.iter().try_for_each(|word| player.pass(word));
        Ok(player)
    }

    fn enter(&mut self, block: &[u8]) -> Option<()> {
        let (stages, lock) = read_block(block)?;
        (self.ahead, self.lock) = (stages.into(), lock);
        Some(())
    }

    fn enter_unsealed(&mut self, link: Link) {
        let (brief, board) = (&link.brief, &link.boards[0]);
        let grid =
            brief.card().and_then(|card| card.grid(&board.diagram, link.style.view_of(board)).ok());
        let (is_secret, can_reveal) = (brief.is_locked, !brief.forbids_reveal);
        let proof = Proof {
            puzzle: link.clone(),
            message: None,
            grid,
            answers: Vec::new(),
            is_secret,
            can_skip: false,
        };
        self.unsealed = Some(link);
        let mut stage = Stage::of(&proof, 1);
        // A link that does not say so may still need a passphrase.
        stage.needs_passphrase |=
            self.unsealed_answers() == Err(Obstacle::Locked) || self.reader.key.is_some();
        stage.reveal = if can_reveal { PASSED.to_owned() } else { String::new() };
        self.ahead.push_back(stage);
    }

    /// The texts that count as the answer, the likeliest first. There is at least one.
    fn unsealed_answers(&self) -> Result<Vec<String>, Obstacle> {
        let (link, Reader { key, models }) =
            (self.unsealed.as_ref().ok_or(Obstacle::Damaged)?, self.reader);
        let brief = &link.brief;
        if let Some(card) = brief.card() {
            return Ok(vec![card.text.clone()]);
        } else if brief.is_locked && key.is_none() {
            return Err(Obstacle::Locked);
        }
        let verdict = Query { scheme: None, key, models }.read(&carriers(link));
        if let Some(lack @ DecodeError::TableMissing(_)) = verdict.problem {
            return Err(Obstacle::Unreadable(lack));
        }
        let guesses = verdict.guesses.iter().filter(|_| brief.scheme.is_some());
        let meant = verdict.messages.iter().chain(guesses).filter(|reading| {
            reading.file.is_none() && brief.scheme.is_none_or(|scheme| scheme == reading.scheme)
        });
        let texts: Vec<String> = meant.map(|reading| reading.text.clone()).collect();
        match texts.is_empty() || verdict.is_plain && brief.is_locked {
            false => Ok(texts),
            true if key.is_some() => Err(Obstacle::WrongPassphrase),
            true => Err(Obstacle::Locked),
        }
    }

    fn in_hand(&self) -> Option<&Stage> {
        self.stages.get(self.progress.len())
    }

    /// Goes past the stage in hand, if this is its word.
    fn pass(&mut self, word: &str) -> Option<()> {
        if self.in_hand()?.moves.is_empty() && self.unsealed.is_none() {
            let content =
                self.lock.as_ref()?.content(&BASE64.decode(word).ok()?.try_into().ok()?)?;
            let (success, next) = sealed_v1::split(&content)?;
            if !next.is_empty() {
                self.enter(next)?;
            }
            self.stages.last_mut()?.success = String::from_utf8_lossy(success).into_owned();
        }
        self.progress.push(word.to_owned());
        self.stages.extend(self.ahead.pop_front());
        Some(())
    }

    fn passphrase(&self) -> Result<&'a str, Obstacle> {
        match self.in_hand().is_some_and(|stage| stage.needs_passphrase) {
            true => self.reader.key.map(|key| key.passphrase()).ok_or(Obstacle::Locked),
            false => Ok(""),
        }
    }

    /// Goes on if a guess is right, and says whether it is. An exercise's answer is its moves.
    ///
    /// # Errors
    ///
    /// If the passphrase is needed, or the link turns out to be damaged.
    pub fn answer(&mut self, guess: &str) -> Result<bool, Obstacle> {
        let Some(stage) = self.in_hand() else { return Ok(false) };
        let word = match &self.lock {
            _ if !stage.moves.is_empty() => (guess == stage.moves).then(|| PASSED.to_owned()),
            Some(lock) => lock.key(guess, self.passphrase()?).map(|key| BASE64.encode(key)),
            None => self
                .unsealed_answers()?
                .iter()
                .any(|answer| is_answer(guess, answer))
                .then(|| PASSED.to_owned()),
        };
        word.map_or(Ok(false), |word| self.pass(&word).map(|()| true).ok_or(Obstacle::Damaged))
    }

    /// The answer of the stage in hand, or nothing if the maker keeps it.
    ///
    /// # Errors
    ///
    /// If it needs the passphrase.
    pub fn reveal(&self) -> Result<String, Obstacle> {
        let Some(stage) = self.in_hand().filter(|stage| stage.can_reveal()) else {
            return Ok(String::new());
        };
        match &self.lock {
            _ if self.unsealed.is_some() => Ok(self.unsealed_answers()?.swap_remove(0)),
            Some(lock) if stage.needs_passphrase => {
                let key = lock_v1::derive("", self.passphrase()?, &lock.salt);
                let text = BASE64
                    .decode(&stage.reveal)
                    .ok()
                    .and_then(|sealed| lock_v1::open(&key, &sealed));
                text.and_then(|text| String::from_utf8(text).ok()).ok_or(Obstacle::WrongPassphrase)
            }
            _ => Ok(stage.reveal.clone()),
        }
    }
}
