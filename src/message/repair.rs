//! The search for a slip that explains a failed check.

use super::{
    Key, Scheme, classic,
    frame::{Carrier, Frame},
    orthodox,
    slip::Fix,
};
use crate::{
    board::{Document, Mark, MarkColor, symmetry::Transform},
    chess::Board,
    phrase::list,
};

/// With more unreadable boards than this, the passphrase or the scheme is wrong, not a piece.
const MOST_SLIPS: usize = 3;

/// A guess at what the boards were meant to be. It is an offer, never a reading: with thousands of
/// slips to try, a board that holds no message sometimes has one by chance.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// What the boards would then say.
    pub text: String,
    /// The scheme of that reading.
    pub scheme: Scheme,
    /// What to do, such as `move the white knight on c3 to c4`.
    pub advice: String,
    /// All the boards, corrected.
    pub boards: Vec<Document>,
    /// An arrow or ring for each slip, with the place of its board in the list.
    pub marks: Vec<(usize, Mark)>,
}

/// Some boards' fixes, and the frames that all the boards then give.
type Trial = (Vec<(usize, Fix)>, Vec<Option<Frame>>);

/// Some boards' fixes, and the text that results.
struct Offer {
    scheme: Scheme,
    text: String,
    fixes: Vec<(usize, Fix)>,
}

/// Searches for turned boards and single slips: a piece moved, two swapped, one missing, extra or
/// wrong. The likeliest offer comes first. Call this only when there is no clean reading.
///
/// Classic has no check, so for it only turns are tried. Without a scheme, all are.
pub fn repairs(boards: &[Document], scheme: Option<Scheme>, key: Option<&Key>) -> Vec<Repair> {
    let Ok(views) = orthodox(boards) else { return Vec::new() };
    let schemes =
        Scheme::ALL.into_iter().filter(|&other| scheme.is_none_or(|named| named == other));
    let mut offers: Vec<Offer> = schemes
        .flat_map(|scheme| match (scheme.carrier(), &views[..], key) {
            (Some(carrier), _, _) => checked_offers(carrier, &views, key),
            (None, [board], None) => classic_offers(board),
            (None, ..) => Vec::new(),
        })
        .collect();
    offers.sort_by_key(|offer| {
        let slips: u32 = offer.fixes.iter().map(|(_, fix)| u32::from(fix.unlikeliness())).sum();
        (offer.scheme == Scheme::Classic, slips)
    });
    offers.into_iter().map(|offer| offer.into_repair(boards, &views)).collect()
}

fn classic_offers(board: &Board) -> Vec<Offer> {
    let offer =
        |(turn, text)| Offer { scheme: Scheme::Classic, text, fixes: vec![(0, Fix::Turn(turn))] };
    classic::turned_readings(board).into_iter().map(offer).collect()
}

fn checked_offers(carrier: &Carrier, boards: &[Board], key: Option<&Key>) -> Vec<Offer> {
    let frames: Vec<Option<Frame>> = boards.iter().map(|board| carrier.frame(board, key)).collect();
    let failed: Vec<usize> = (0..boards.len()).filter(|&place| frames[place].is_none()).collect();
    let fixed = |trials: Vec<Trial>, place: usize, fixes: Vec<Fix>| {
        let passes = |fix: Fix| Some((fix, carrier.frame(&fix.apply(&boards[place]), key)?));
        let mut longer = Vec::new();
        for (fix, frame) in fixes.into_iter().filter(|_| !trials.is_empty()).filter_map(passes) {
            for (mut fixes, mut frames) in trials.clone() {
                fixes.push((place, fix));
                frames[place] = Some(frame);
                longer.push((fixes, frames));
            }
        }
        longer
    };
    let start = vec![(Vec::new(), frames.clone())];
    let all_fixes = |place: usize| Fix::all(&boards[place]);
    let trials = match failed.len() {
        // A slip can pass one board's check by chance, and show only when the boards are joined.
        0 => (0..boards.len())
            .flat_map(|place| fixed(start.clone(), place, all_fixes(place)))
            .collect(),
        1..=MOST_SLIPS => {
            failed.iter().fold(start, |trials, &place| fixed(trials, place, all_fixes(place)))
        }
        _ => failed.iter().fold(start, |trials, &place| {
            fixed(trials, place, Transform::TURNS.map(Fix::Turn).to_vec())
        }),
    };
    let offer = |(fixes, frames): Trial| {
        let text = carrier.assemble(&frames.into_iter().collect::<Option<Vec<_>>>()?).ok()?;
        Some(Offer { scheme: carrier.scheme, text, fixes })
    };
    trials.into_iter().filter_map(offer).collect()
}

impl Offer {
    fn into_repair(self, documents: &[Document], views: &[Board]) -> Repair {
        let (mut boards, mut marks, mut advice) = (documents.to_vec(), Vec::new(), Vec::new());
        for (place, fix) in self.fixes {
            match fix {
                Fix::Turn(turn) => boards[place] = boards[place].transformed(turn),
                _ => boards[place].diagram = fix.apply(&views[place]).to_diagram(),
            }
            boards[place].drop_impossible_rights();
            marks.extend(
                fix.squares().map(|(from, to)| (place, Mark { from, to, color: MarkColor::Blue })),
            );
            let on =
                if boards.len() > 1 { format!(" (board {})", place + 1) } else { String::new() };
            advice.push(fix.describe(&views[place]) + &on);
        }
        Repair { text: self.text, scheme: self.scheme, advice: list(advice), boards, marks }
    }
}
