//! Boards that came from pictures: which squares are in doubt, and where each board was seen.

use std::sync::Arc;

use chesscode::{
    board::{Document, Square, Transform},
    picture::{
        Basis, Scan,
        vision::{Extent, Grid, Sighting},
    },
};

use super::{Boards, Work};

/// A grid to start from, where none was found.
const INSET: Grid = Grid { corners: [[0.1, 0.1], [0.9, 0.1], [0.9, 0.9], [0.1, 0.9]] };

/// One board in one picture, or a picture without any.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// The number that its picture was given when it was opened.
    pub picture: usize,
    pub read: Option<(Sighting, Scan)>,
    /// Its place among the work's boards, if it has been taken.
    pub place: Option<usize>,
}

impl Finding {
    pub fn grid(&self) -> Grid {
        self.read.as_ref().map_or(INSET, |(sighting, _)| sighting.grid)
    }
}

/// What is known of where the work's boards came from. Undo restores it with them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// Each with the place of its board.
    pub doubts: Vec<(usize, Square)>,
    pub findings: Arc<Vec<Finding>>,
}

fn turned(square: Square) -> Square {
    Square::new(7 - square.file, 7 - square.rank)
}

impl Review {
    /// Follows a change by hand. A square that the user has set is no longer in doubt.
    pub fn follow(&mut self, old: &Work, new: &Work) {
        let (old, new) = (old.boards.all(), new.boards.all());
        let size = |board: &Document| board.diagram.size();
        if old.iter().zip(new).any(|(old, new)| size(old) != size(new)) {
            *self = Review::default();
        }
        self.doubts.retain(|&(place, square)| {
            let [old, new] = [old, new].map(|boards| Some(boards.get(place)?.diagram.get(square)));
            old == new
        });
    }

    /// Follows the removal of a board.
    pub fn remove(&mut self, gone: usize) {
        let moved = |place: usize| (place != gone).then(|| place - usize::from(place > gone));
        self.doubts = self
            .doubts
            .iter()
            .filter_map(|&(place, square)| Some((moved(place)?, square)))
            .collect();
        for finding in Arc::make_mut(&mut self.findings) {
            finding.place = finding.place.and_then(moved);
        }
    }

    pub fn doubts_on(&self, place: usize) -> Vec<Square> {
        self.doubts.iter().filter(|doubt| doubt.0 == place).map(|doubt| doubt.1).collect()
    }

    /// The finding that goes with the board in view. A picture that still needs its grid comes first.
    pub fn shown(&self, work: &Work) -> Option<usize> {
        let unread = self.findings.iter().position(|finding| finding.read.is_none());
        let in_view = |finding: &Finding| finding.place == Some(work.boards.place());
        unread.or_else(|| self.findings.iter().position(in_view))
    }

    /// Puts a finding on the board at a place, or on a new one if that is past the end, and shows it.
    pub fn put(&mut self, index: usize, place: usize, work: &mut Work) {
        let findings = Arc::make_mut(&mut self.findings);
        let Some((_, scan)) = findings[index].read.clone() else { return };
        // Whoever shows a position from Black's side means it to be Black's move.
        work.boards.put(place, Document { turn: scan.view, ..scan.document() });
        let place = work.boards.place();
        findings.iter_mut().for_each(|other| _ = other.place.take_if(|other| *other == place));
        findings[index].place = Some(place);
        let men = scan.diagram.pieces().map(|(square, _)| square);
        let more =
            men.filter(|square| scan.extent != Extent::Whole && !scan.doubts.contains(square));
        self.doubts.retain(|doubt| doubt.0 != place);
        self.doubts.extend(scan.doubts.iter().copied().chain(more).map(|square| (place, square)));
        (work.style, work.games) = (work.style.chequered(), None);
        work.style.view = scan.view.into();
    }

    /// Puts a finding beside the boards that are there.
    pub fn add(&mut self, index: usize, work: &mut Work) {
        let Some((_, scan)) = &self.findings[index].read else { return };
        self.put(index, work.boards.place_for(&scan.diagram), work);
    }

    /// Puts in a new reading of a board that is in the work. What the user has mended or added stays.
    pub fn read_again(&mut self, index: usize, read: (Sighting, Scan), work: &mut Work) {
        let new_view = read.1.view;
        let finding = &mut Arc::make_mut(&mut self.findings)[index];
        let (Some((_, old)), Some(place)) = (finding.read.replace(read), finding.place) else {
            return;
        };
        let (mended, doubts) = (work.boards.all()[place].clone(), self.doubts_on(place));
        self.put(index, place, work);
        let is_settled = |&square: &Square| {
            mended.diagram.get(square) != old.diagram.get(square)
                || old.doubts.contains(&square) && !doubts.contains(&square)
        };
        let board = work.boards.current_mut();
        for square in mended.diagram.size().squares().filter(is_settled) {
            let now = if new_view == old.view { square } else { turned(square) };
            board.diagram.set(now, mended.diagram.get(square).clone());
            self.doubts.retain(|&doubt| doubt != (place, now));
        }
        if new_view == old.view {
            *board = Document {
                diagram: board.diagram.clone(),
                castling: board.castling.clone(),
                ..mended
            };
        } else {
            board.caption = mended.caption;
        }
        board.drop_impossible_rights();
    }

    /// Makes these findings the only boards, and shows the first.
    pub fn take(&mut self, indices: &[usize], work: &mut Work) {
        // What the user has mended stays with its finding.
        for index in 0..self.findings.len() {
            let Some(place) = Arc::make_mut(&mut self.findings)[index].place.take() else {
                continue;
            };
            let doubts = self.doubts_on(place);
            if let Some(((_, scan), board)) = Arc::make_mut(&mut self.findings)[index]
                .read
                .as_mut()
                .zip(work.boards.all().get(place))
            {
                (scan.diagram, scan.doubts) = (board.diagram.clone(), doubts);
            }
        }
        self.doubts.clear();
        work.boards = Boards::default();
        indices.iter().enumerate().for_each(|(place, &index)| self.put(index, place, work));
        work.boards.select(0);
    }

    /// Takes the other side to be at the bottom. What the user has mended stays.
    pub fn turn(&mut self, index: usize, work: &mut Work) {
        let Finding { read: Some((_, scan)), place: Some(place), .. } =
            &mut Arc::make_mut(&mut self.findings)[index]
        else {
            return;
        };
        (scan.view, scan.basis, scan.is_checked) = (!scan.view, Basis::Chosen, false);
        scan.diagram =
            Document::from(scan.diagram.clone()).transformed(Transform::TurnAround).diagram;
        let own =
            self.doubts.iter_mut().filter(|doubt| doubt.0 == *place).map(|doubt| &mut doubt.1);
        for square in own.chain(&mut scan.doubts) {
            *square = turned(*square);
        }
        *work.boards.current_mut() = work.boards.current().transformed(Transform::TurnAround);
        (work.style.view, work.boards.current_mut().turn) = (scan.view.into(), scan.view);
    }
}

#[cfg(test)]
mod tests {
    use chesscode::{board::Cell, picture::vision::SquareOdds};

    use super::*;

    /// A doubtful white king at the top left.
    fn taken() -> (Review, Work) {
        let mut squares = vec![SquareOdds { men: [0.0; 13], strange: 0.0 }; 64];
        squares.iter_mut().for_each(|square| square.men[0] = 1.0);
        (squares[0].men[0], squares[0].men[6]) = (0.4, 0.6);
        let sighting = Sighting {
            grid: INSET,
            extent: Extent::Whole,
            squares,
            white_below: 0.0,
            colors: None,
        };
        let read = Some((sighting.clone(), Scan::of(&sighting, None)));
        let findings = Arc::new(vec![Finding { picture: 0, read, place: None }]);
        let (mut review, mut work) = (Review { findings, ..Review::default() }, Work::default());
        review.take(&[0], &mut work);
        (review, work)
    }

    #[test]
    fn a_doubt_turns_with_its_square_and_ends_when_that_is_set() {
        let (mut review, mut work) = taken();
        review.turn(0, &mut work);
        let h1: Square = "h1".parse().unwrap();
        assert_eq!(review.doubts_on(0), [h1]);
        assert_eq!(work.boards.current().diagram.to_string(), "8/8/8/8/8/8/8/7K");
        let mut mended = work.clone();
        mended.boards.current_mut().diagram.set(h1, Cell::Empty);
        review.follow(&work, &mended);
        assert_eq!((review.doubts_on(0), review.shown(&mended)), (vec![], Some(0)));
        review.take(&[0], &mut mended);
        assert_eq!(
            (review.doubts_on(0), mended.boards.current().diagram.pieces().count()),
            (vec![], 0)
        );
    }

    #[test]
    fn a_new_grid_keeps_what_was_mended_and_a_removal_the_other_doubts() {
        let (mut review, mut work) = taken();
        let (read, d4) = (review.findings[0].read.clone().unwrap(), "d4".parse().unwrap());
        work.boards.current_mut().diagram.set(d4, Cell::Piece("bqueen".parse().unwrap()));
        review.read_again(0, read, &mut work);
        assert_eq!(work.boards.current().diagram.to_string(), "K7/8/8/8/3q4/8/8/8");

        review.put(0, 1, &mut work);
        review.remove(0);
        assert_eq!(
            (review.doubts, review.findings[0].place),
            (vec![(0, "a8".parse().unwrap())], Some(0))
        );
    }
}
