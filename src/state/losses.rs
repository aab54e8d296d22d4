//! What a change takes away besides pieces, which the eye would miss.

use chesscode::{
    board::Document,
    wording::{counted, list},
};

use super::Work;

/// How many of each thing the boards have. A game keeps its own arrows and rings.
fn holdings(work: &Work) -> [(usize, &'static str); 6] {
    let is_in_game = work.games.is_some();
    let sum =
        |count: &dyn Fn(&Document) -> usize| work.boards.all().iter().map(count).sum::<usize>();
    let held = |board: &Document| {
        board.hands.iter().flat_map(|hands| hands.iter()).map(|(_, count)| usize::from(count)).sum()
    };
    [
        (
            sum(&|board| board.marks.iter().filter(|mark| !is_in_game || !mark.is_line()).count()),
            "mark",
        ),
        (sum(&|board| usize::from(!board.caption.is_empty())), "caption"),
        (sum(&|board| board.movements.len()), "movement diagram"),
        (sum(&|board| usize::from(board.problem.is_some())), "problem heading"),
        (sum(&|board| if is_in_game { board.operations.len() } else { 0 }), "EPD operation"),
        (if work.boards.current().hands.is_some() { sum(&held) } else { 0 }, "held piece"),
    ]
}

impl Work {
    /// A sentence on what it has that other work lacks, or nothing.
    pub fn losses(&self, new: &Work) -> String {
        match (self.others.len(), new.others.len()) {
            (old, now) if old == now + 1 && now > 0 || (old, now) == (1, 0) => {
                return "Undo brings back the stage.".to_owned();
            }
            (old, now) if old > now => {
                return format!("Undo brings back the trail of {} stages.", old + 1);
            }
            _ if self.stage != new.stage => return String::new(),
            _ => {}
        }
        let mut lost = Vec::new();
        if self.brief != Default::default() && new.brief == Default::default() {
            lost.push("the puzzle’s story and hints".to_owned());
        }
        let games = |work: &Work| work.games.as_ref().map_or(0, |games| games.all().len());
        match (games(self), self.boards.all().len()) {
            (1, _) if games(new) == 0 => lost.push("the game".to_owned()),
            (old, _) if old > games(new) => lost.push(format!("all {old} games")),
            (_, old) if old > new.boards.all().len() => lost.push(format!("all {old} boards")),
            _ => {}
        }
        // Pieces come and go in hands that are still there, and a first move takes the marks along.
        let is_seen = |noun: &str| {
            noun == "held piece" && new.boards.current().hands.is_some()
                || noun == "mark"
                    && games(self) == 0
                    && new.games.as_ref().is_some_and(|games| {
                        games.current().position(0).marks.len() == self.boards.current().marks.len()
                            && self.boards.all().len() == 1
                    })
        };
        for ((old, noun), (new, _)) in holdings(self).into_iter().zip(holdings(new)) {
            lost.extend((old > new && !is_seen(noun)).then(|| counted(old - new, noun)));
        }
        if lost.is_empty() { String::new() } else { format!("Undo brings back {}.", list(lost)) }
    }
}
