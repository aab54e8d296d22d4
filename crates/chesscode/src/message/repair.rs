//! The search for a slip that explains a failed check.

use super::{
    DecodeError, Reader, Scheme,
    boards::{orthodox, scheme_for},
    carrier::Carrier,
    classic,
    frames::{Format, Frame, Part},
    likeness,
    registry::carriers,
    slip::{Fix, Mend},
    tabletop_v1::slips,
};
use crate::{
    board::{Document, Mark, MarkColor, Role, Transform},
    chess::{Board, Colors},
    wording::list,
};

/// With more unreadable boards than this, the passphrase or the scheme is wrong, not a piece.
const MOST_SLIPS: usize = 3;
/// Fixes tried in one step of a search, which then takes some milliseconds.
const STEP: usize = 100;
/// Each of so many fixes is tried with a thousand second ones.
const PAIRS_STEP: usize = 20;
/// A part passes a check by chance far more often than a whole text does. It is believed only
/// if no more than so many boards before it are missing.
const MOST_SKIPPED: usize = 2;

/// What repaired boards would give.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Mended {
    /// A whole message.
    Text(String),
    /// They pass their checks, and this is why they cannot be read yet.
    Unread(DecodeError),
}

/// A guess at what the boards were meant to be. It is an offer, never a reading: with thousands of
/// slips to try, a board that holds no message sometimes has one by chance.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Repair {
    /// What the boards would then give.
    pub outcome: Mended,
    /// The scheme of that reading.
    pub scheme: Scheme,
    /// What to do, such as `move the white knight on c3 to c4`.
    pub advice: String,
    /// All the boards, corrected.
    pub boards: Vec<Document>,
    /// An arrow or ring for each slip, with the place of its board in the list.
    pub marks: Vec<(usize, Mark)>,
}

/// Some boards' fixes, and what results.
struct Candidate {
    scheme: Scheme,
    format: Format,
    outcome: Mended,
    fixes: Vec<(usize, Mend)>,
}

/// The search in one scheme.
struct Attempt {
    carrier: &'static dyn Carrier,
    /// The frames of the boards that pass.
    good: Vec<Frame>,
    untried: Vec<(usize, Mend)>,
    /// In tabletop, the fixes to which a second is still to be added.
    unpaired: Vec<(usize, Mend)>,
    passing: Vec<(usize, Mend, Frame)>,
}

/// The search for turned boards and single slips: a piece moved, two swapped, one missing, extra or wrong.
/// A board may have both, and in tabletop two slips.
/// It goes in short steps, so that it can be given up. Classic has no check, so for it only turns are tried.
pub struct RepairSearch {
    documents: Vec<Document>,
    views: Vec<Board>,
    /// The boards that have pieces and pass no check. No other is ever changed.
    failed: Vec<usize>,
    attempts: Vec<Attempt>,
    tries_classic: bool,
}

/// Every slip, from each side that the board may have been set up from. A natural board shows its
/// sides, as its men are nearest home the right way up.
fn slips(board: &Board, scheme: Scheme) -> Vec<Mend> {
    let mut sides: Vec<_> = [None].into_iter().chain(Transform::TURNS.map(Some)).collect();
    let mut fixes = Fix::all(board);
    if scheme == Scheme::Natural {
        let advance = |&turn: &_| -> u32 {
            let turned = Mend::turn(turn).apply(board);
            turned
                .men()
                .map(|(square, man)| u32::from(man.color.pick(square, 63 - square) / 8))
                .sum()
        };
        sides = vec![None, sides.into_iter().min_by_key(advance).flatten()];
        sides.dedup();
    } else if scheme == Scheme::Tabletop {
        (sides, fixes) = (vec![None], slips::single(board));
    }
    let with = |turn| fixes.iter().map(move |&fix| Mend { fixes: [Some(fix), None], turn });
    sides.into_iter().flat_map(with).collect()
}

impl RepairSearch {
    /// Starts a search. Every later call needs the same reader.
    pub fn new(boards: &[Document], scheme: Option<Scheme>, reader: Reader) -> RepairSearch {
        let (views, scheme) = (orthodox(boards).unwrap_or_default(), scheme_for(boards, scheme));
        let frames: Vec<(_, Vec<_>)> = carriers(scheme)
            .map(|carrier| {
                (carrier, views.iter().map(|board| carrier.frame(board, reader)).collect())
            })
            .collect();
        let fails = |&place: &usize| {
            views[place].occupied() != 0 && frames.iter().all(|(_, frames)| frames[place].is_none())
        };
        let failed: Vec<usize> = (0..views.len()).filter(fails).collect();
        let is_chess = |place: usize| likeness::is_plainly_chess(&views[place]);
        let untried = |carrier: &dyn Carrier| {
            // The pieces of the other schemes are scattered, and no slip makes them look like a game.
            let is_natural = carrier.scheme() == Scheme::Natural;
            let searched =
                || failed.iter().copied().filter(|&place| is_natural || !is_chess(place));
            let is_only_turned = |place: usize| {
                let passes =
                    |turn: &Mend| carrier.frame(&turn.apply(&views[place]), reader).is_some();
                Mend::turns().iter().any(passes)
            };
            let has_few_slips = failed.len() <= MOST_SLIPS
                || failed.iter().filter(|&&place| !is_only_turned(place)).nth(MOST_SLIPS).is_none();
            let mends = |place: usize| {
                let mut mends = Mend::turns().to_vec();
                if has_few_slips && (failed.len() <= MOST_SLIPS || !is_only_turned(place)) {
                    mends.extend(slips(&views[place], carrier.scheme()));
                }
                mends.into_iter().map(move |mend| (place, mend))
            };
            searched().flat_map(mends).collect()
        };
        let mut attempts: Vec<Attempt> = frames
            .into_iter()
            .map(|(carrier, frames)| Attempt {
                carrier,
                good: frames.into_iter().flatten().collect(),
                untried: untried(carrier),
                unpaired: Vec::new(),
                passing: Vec::new(),
            })
            .collect();
        // Boards that pass show which scheme it is.
        let most = attempts.iter().map(|attempt| attempt.good.len()).max().unwrap_or(0);
        attempts.retain(|attempt| attempt.good.len() == most);
        let tries_classic = views.len() == 1
            && failed.len() == 1
            && !is_chess(0)
            && reader.key.is_none()
            && scheme.is_none_or(|scheme| scheme == Scheme::Classic);
        RepairSearch { documents: boards.to_vec(), views, failed, attempts, tries_classic }
    }

    /// Whether any board has pieces and fails its check, without which there is nothing to search for.
    pub(crate) fn is_needed(&self) -> bool {
        !self.failed.is_empty()
    }

    /// Searches a little further, and returns whether there is more to do.
    pub fn step(&mut self, reader: Reader) -> bool {
        if let Some(attempt) = self.attempts.iter_mut().find(|one| !one.untried.is_empty()) {
            let mends: Vec<_> = attempt.untried.drain(..STEP.min(attempt.untried.len())).collect();
            let is_tabletop = attempt.carrier.scheme() == Scheme::Tabletop;
            attempt.unpaired.extend(mends.iter().filter(|_| is_tabletop));
            attempt.try_all(mends, &self.views, reader);
            return true;
        }
        let Some(attempt) = self.attempts.iter_mut().find(|one| !one.unpaired.is_empty()) else {
            return false;
        };
        let mut pairs = Vec::new();
        for (place, mend) in attempt.unpaired.drain(..PAIRS_STEP.min(attempt.unpaired.len())) {
            let is_open = attempt.passing.iter().all(|found| found.0 != place);
            for first in mend.fixes().filter(|_| is_open) {
                let both = |second| (place, Mend { fixes: [Some(first), Some(second)], ..mend });
                pairs.extend(
                    slips::second(&self.views[place], first, reader.key).into_iter().map(both),
                );
            }
        }
        // Several pairs give the same colours.
        pairs.sort_by_key(|(place, mend)| (*place, mend.unlikeliness()));
        pairs.dedup_by_key(|(place, _)| *place);
        attempt.try_all(pairs, &self.views, reader);
        true
    }

    /// Searches to the end, and gives the offers, the likeliest first.
    pub fn finish(&mut self, reader: Reader) -> Vec<Repair> {
        while self.step(reader) {}
        let mut candidates: Vec<Candidate> = self
            .attempts
            .iter()
            .filter(|_| self.is_needed())
            .flat_map(|attempt| attempt.candidates(&self.failed, reader))
            .collect();
        if candidates.iter().any(|candidate| candidate.scheme == Scheme::Tabletop) {
            // Its check is so long that the others must be chance.
            candidates.retain(|candidate| candidate.scheme == Scheme::Tabletop);
        } else if candidates.iter().any(|candidate| matches!(candidate.outcome, Mended::Text(_))) {
            // Without the passphrase, the true repair gives no text, and one by chance may.
            candidates.retain(|candidate| {
                matches!(
                    candidate.outcome,
                    Mended::Text(_) | Mended::Unread(DecodeError::NeedsPassphrase)
                )
            });
        }
        for turn in Transform::TURNS.into_iter().filter(|_| self.tries_classic) {
            let text = classic::decode_clean(&self.documents[0].transformed(turn))
                .map(|message| message.text);
            candidates.extend(text.map(|text| Candidate {
                scheme: Scheme::Classic,
                format: Format::One,
                outcome: Mended::Text(text),
                fixes: vec![(0, Mend::turn(Some(turn)))],
            }));
        }
        candidates.sort_by_key(|candidate| {
            let slips: u32 =
                candidate.fixes.iter().map(|(_, fix)| u32::from(fix.unlikeliness())).sum();
            // A text that came by chance is plainly nonsense, but nothing gives away an unread one.
            let is_unread = matches!(candidate.outcome, Mended::Unread(_));
            let rarity = if candidate.format == Format::One { 0 } else { 3 };
            (is_unread, candidate.scheme == Scheme::Classic, slips + rarity)
        });
        candidates
            .into_iter()
            .map(|candidate| candidate.into_repair(&self.documents, &self.views))
            .collect()
    }
}

impl Attempt {
    fn try_all(&mut self, mends: Vec<(usize, Mend)>, views: &[Board], reader: Reader) {
        let passes = |(place, mend): (usize, Mend)| {
            Some((place, mend, self.carrier.frame(&mend.apply(&views[place]), reader)?))
        };
        self.passing.extend(mends.into_iter().filter_map(passes));
    }

    /// Every way to give each failed board one of the fixes that pass on it.
    fn candidates(&self, failed: &[usize], reader: Reader) -> Vec<Candidate> {
        let mut trials = vec![(Vec::new(), self.good.clone())];
        for &place in failed {
            let passing = self.passing.iter().filter(|found| found.0 == place);
            let longer = |(_, fix, frame): &(usize, Mend, Frame)| {
                let (fix, frame) = (*fix, vec![frame.clone()]);
                trials.iter().map(move |(fixes, frames)| {
                    ([&fixes[..], &[(place, fix)]].concat(), [&frames[..], &frame].concat())
                })
            };
            trials = passing.flat_map(longer).collect();
        }
        let is_believable = |frames: &[Frame]| {
            let is_early = |part: Part| !part.is_rare && part.index < frames.len() + MOST_SKIPPED;
            frames.iter().all(|frame| frame.part.is_some_and(is_early))
        };
        let candidate = |(fixes, frames): (Vec<(usize, Mend)>, Vec<Frame>)| {
            let is_far_fetched =
                fixes.iter().any(|(_, mend)| mend.turn.is_some() && mend.fixes[0].is_some());
            let outcome = match self.carrier.assemble(&frames, reader) {
                Ok(message) => Mended::Text(message.text),
                // With no text to judge by, too many of those would be chance.
                Err(_) if is_far_fetched => return None,
                Err(lack @ DecodeError::Missing { .. }) if is_believable(&frames) => {
                    Mended::Unread(lack)
                }
                Err(DecodeError::UnknownLanguage) => return None,
                Err(lack) => Mended::Unread(Some(lack).filter(DecodeError::is_unreadable_message)?),
            };
            Some(Candidate {
                scheme: self.carrier.scheme(),
                format: frames.first()?.format,
                outcome,
                fixes,
            })
        };
        trials.into_iter().filter_map(candidate).collect()
    }
}

impl Candidate {
    fn into_repair(self, documents: &[Document], views: &[Board]) -> Repair {
        let (mut boards, mut marks, mut advice) = (documents.to_vec(), Vec::new(), Vec::new());
        for (place, fix) in self.fixes {
            let (fixed, mut steps) = (fix.fixed(&views[place]), fix.describe(&views[place]));
            boards[place].diagram = fixed.to_diagram();
            if documents[place].diagram.has_unnamed() {
                boards[place].diagram = Colors::from(&fixed).to_diagram();
                steps = Role::DESCENDING
                    .iter()
                    .fold(steps, |steps, role| steps.replace(&role.to_string(), "man"));
            }
            let mark = |[from, to]: [_; 2]| (place, Mark::between(from, to, MarkColor::Blue));
            marks.extend(fix.fixes().map(Fix::squares).map(mark));
            if let Some(turn) = fix.turn {
                boards[place] = boards[place].transformed(turn);
            }
            boards[place].drop_impossible_rights();
            let on =
                if boards.len() > 1 { format!(" (board {})", place + 1) } else { String::new() };
            advice.push(steps + &on);
        }
        Repair { outcome: self.outcome, scheme: self.scheme, advice: list(advice), boards, marks }
    }
}
