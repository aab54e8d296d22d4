//! Lets the check of a message settle doubtful squares and the view.

use chesscode_vision::{Extent, Sighting};

use super::{Basis, Scan, odds, real::Costs};
use crate::{
    board::{Color, Document},
    chess::Board,
    message::{self, Passing, Reader, Scheme, classic},
    model::english_v1,
};

/// The likeliest boards that are put to each check, both views counted. Each try is a chance for
/// wrong text: docs/pictures.md has the sum.
const TRIES: [(Scheme, usize); 3] =
    [(Scheme::Tabletop, 16), (Scheme::Dense, 16), (Scheme::Natural, 3)];
/// In nats. Boards that are less likely than this are not tried.
const DEAREST: f32 = 7.0;
/// In 256ths of a bit a character. English takes about half of it, and a random board's text twice.
const ENGLISH: u32 = 4 * 256;

/// The cost of the view that the picture does not suggest.
fn cost_of_turning(basis: Basis) -> f32 {
    match basis {
        Basis::Assumed => 1.0,
        Basis::Men => 5.0,
        _ => f32::INFINITY,
    }
}

/// The likeliest boards, each with its view.
fn trials(sighting: &Sighting, scan: &Scan) -> Vec<(Color, Board)> {
    let views = [(0.0, scan.view), (cost_of_turning(scan.basis), !scan.view)];
    let mut trials =
        views.map(|(cost, view)| (cost, view, odds::likeliest(sighting, view))).to_vec();
    for (place, square) in (0..64).zip(&sighting.squares) {
        let others = (0..13).filter(|&class| class != square.likeliest());
        let changes: Vec<_> = others.map(|class| (odds::cost(square, class), class)).collect();
        for (cost, view, board) in trials.clone() {
            for &(more, class) in changes.iter().filter(|(more, _)| cost + more <= DEAREST) {
                let (mut board, at) = (board, odds::across(place, view));
                board.take(at);
                odds::man(class).into_iter().for_each(|man| board.put(at, man));
                trials.push((cost + more, view, board));
            }
        }
        trials.sort_by(|a, b| a.0.total_cmp(&b.0));
        trials.truncate(TRIES[0].1);
    }
    let affordable = trials.into_iter().filter(|(cost, ..)| *cost <= DEAREST);
    affordable.map(|(_, view, board)| (view, board)).collect()
}

/// The likeliest board that passes a check.
fn checked(sighting: &Sighting, scan: &Scan, reader: Reader) -> Option<(Scan, Passing)> {
    trials(sighting, scan).into_iter().enumerate().find_map(|(tried, (view, board))| {
        let mut schemes = TRIES.iter().filter(|(_, most)| tried < *most);
        let passing = schemes.find_map(|&(scheme, _)| message::passing(&board, scheme, reader))?;
        let basis = if view != scan.view || scan.basis == Basis::Assumed {
            Basis::Message
        } else {
            scan.basis
        };
        let (diagram, doubts) = (board.to_diagram(), Vec::new());
        Some((
            Scan { diagram, view, basis, doubts, extent: Extent::Whole, is_checked: true },
            passing,
        ))
    })
}

/// Classic has no check, so only words can show which way up it is.
fn turned_to_english(sighting: &Sighting, scan: Scan) -> Scan {
    let is_english = |scan: &Scan| {
        classic::decode_clean(&scan.diagram.clone().into()).is_ok_and(|message| {
            let (text, length) = (message.text.to_lowercase(), message.text.len() as u32);
            length >= 8 && english_v1::surprise(&text) < ENGLISH * length
        })
    };
    let mut views = Color::ALL.iter().map(|&view| Scan::of(sighting, Some(view)));
    match views.find(is_english).filter(|_| scan.basis == Basis::Assumed) {
        Some(english) => Scan { basis: Basis::Message, ..english },
        None => scan,
    }
}

/// Reads boards, from one picture or from several. Without a `view`, each one's is found out.
///
/// Where a board holds a dense or natural message, its check chooses among the likeliest few
/// readings. The parts of a long message count only once all of them are there. On a real board,
/// tabletop's check chooses among very many.
pub fn scan(sightings: &[Sighting], view: Option<Color>, reader: Reader) -> Vec<Scan> {
    let (mut scans, mut parts) = (Vec::new(), Vec::new());
    for (place, sighting) in sightings.iter().enumerate() {
        if let Some(colors) = &sighting.colors {
            scans.push(Costs::of(colors).scan_photo(sighting.extent, reader.key).seen_from(view));
            continue;
        }
        let by_looks = Scan::of(sighting, view);
        scans.push(match checked(sighting, &by_looks, reader) {
            Some((scan, Passing::Whole)) => scan,
            Some((part, Passing::Part)) => {
                // A board of one message that comes alone may still be turned, but stays in doubt.
                let alone = Scan { basis: part.basis, ..Scan::of(sighting, Some(part.view)) };
                let scan = if alone.diagram == part.diagram { alone } else { by_looks };
                parts.push((place, part));
                scan
            }
            None => turned_to_english(sighting, by_looks),
        });
    }
    let boards: Vec<Document> = parts.iter().map(|(_, part)| part.diagram.clone().into()).collect();
    let messages =
        message::find_in_boards(&boards, None, reader).map_or(Vec::new(), |found| found.0);
    for index in
        messages.iter().filter(|found| found.places.len() > 1).flat_map(|found| &found.places)
    {
        scans[parts[*index].0] = parts[*index].1.clone();
    }
    scans
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Diagram, Role};

    fn seen(document: &Document, view: Color) -> Sighting {
        odds::sighting_of(&Board::try_from(&document.diagram).unwrap(), view)
    }

    /// Makes the first man the second likeliest content of its square.
    fn smudged(mut sighting: Sighting) -> Sighting {
        let square = sighting.squares.iter_mut().find(|square| square.likeliest() > 0).unwrap();
        (square.men[square.likeliest()], square.men[0]) = (0.3, 0.7);
        sighting
    }

    #[test]
    fn the_check_mends_a_square_and_finds_the_view() {
        // Natural's short check has tries for one of the two, and not for both at once.
        type Wear = fn(Sighting) -> Sighting;
        let cases: [(_, _, Wear); 3] = [
            (Scheme::Dense, Color::Black, smudged),
            (Scheme::Natural, Color::White, smudged),
            (Scheme::Natural, Color::Black, |clean| clean),
        ];
        for (scheme, view, wear) in cases {
            let board = &message::encode("Meet me", scheme, None).unwrap()[0];
            let read = &scan(&[wear(seen(board, view))], None, Reader::new(None))[0];
            assert_eq!((&read.diagram, read.view, read.doubt()), (&board.diagram, view, None));
        }
    }

    #[test]
    fn a_part_is_vouched_for_only_by_its_whole_message() {
        let boards =
            message::encode(&"Too long for one board. ".repeat(3), Scheme::Dense, None).unwrap();
        let sightings: Vec<_> =
            boards.iter().map(|board| smudged(seen(board, Color::White))).collect();
        let all = scan(&sightings, None, Reader::new(None));
        assert!(boards.len() > 1 && all.iter().zip(&boards).all(|(a, b)| a.diagram == b.diagram));
        assert!(scan(&sightings[..1], None, Reader::new(None))[0].doubt().is_some());
    }

    #[test]
    fn classic_words_and_a_game_show_the_view_and_a_random_board_does_not() {
        let words = classic::encode("MEET ME AT THE TOWER").unwrap();
        let mut random = Diagram::default();
        for (name, role) in [("c7", Role::King), ("f8", Role::Rook), ("a6", Role::Pawn)] {
            random.set(name.parse().unwrap(), role.of(Color::White).into());
        }
        for (board, shown, expected) in [
            (words, Color::Black, (Color::Black, Basis::Message)),
            (Document::start(), Color::Black, (Color::Black, Basis::Men)),
            (random.into(), Color::White, (Color::White, Basis::Assumed)),
        ] {
            let read = &scan(&[seen(&board, shown)], None, Reader::new(None))[0];
            assert_eq!((&read.diagram, (read.view, read.basis)), (&board.diagram, expected));
        }
    }
}
