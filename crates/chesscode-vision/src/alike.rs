//! Makes the squares of one board agree. In a diagram each man has one drawing, so squares that
//! look alike hold the same man, and squares that do not hold different ones. That settles most
//! doubts about a piece set which the network has never seen.

use crate::sighting::SquareOdds;

/// The numbers by which the network describes a drawing, whatever its name. Their length is 1.
pub(crate) const LOOK: usize = 23;
pub(crate) type Look = [f32; LOOK];

/// The namings of all groups that are kept while each further group is added.
const BEAM: usize = 200;
/// The most that it costs, in nats, to give two different drawings one name. It stays finite,
/// since an arrow or a shadow also makes a drawing differ.
const CLASH: f32 = 14.0;
/// The network is too sure of itself on strange art.
const TEMPER: f32 = 0.6;
/// A square's own odds keep this share, so that one which was outvoted is doubtful.
const OWN_SHARE: f32 = 0.25;

/// Squares that look alike.
struct Group {
    squares: Vec<usize>,
    /// The sums of their log probabilities and of their looks.
    evidence: [f32; 13],
    look: Look,
}

impl Group {
    /// The log odds that both show one drawing. They are stricter than the trainer's, whose boards
    /// are far more worn than most.
    fn sameness(&self, other: &Group) -> f32 {
        let product: f32 = self.look.iter().zip(other.look).map(|(a, b)| a * b).sum();
        (product / (self.squares.len() * other.squares.len()) as f32 - 0.8) * 40.0
    }

    /// Squares that look alike err alike, so more of them add little.
    fn odds(&self) -> [f32; 13] {
        let count = self.squares.len() as f32;
        self.evidence.map(|sum| sum / count * (1.0 + count.ln() * 0.3) * TEMPER)
    }

    /// The sameness, less what one name for both would cost.
    fn attraction(&self, other: &Group) -> f32 {
        let top = |odds: [f32; 13]| odds.into_iter().fold(f32::MIN, f32::max);
        let (ours, theirs) = (self.odds(), other.odds());
        let together = top(std::array::from_fn(|class| ours[class] + theirs[class]));
        self.sameness(other) - (top(ours) + top(theirs) - together)
    }
}

fn groups(squares: &[SquareOdds], looks: &[Look]) -> Vec<Group> {
    let men = (0..squares.len()).filter(|&at| squares[at].men[0] < 0.5);
    let mut groups: Vec<Group> = men
        .map(|at| Group {
            squares: vec![at],
            evidence: squares[at].men.map(|odds| odds.max(1e-9).ln()),
            look: looks[at],
        })
        .collect();
    loop {
        let pairs = (0..groups.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let closest = pairs
            .map(|(a, b)| (groups[a].attraction(&groups[b]), a, b))
            .max_by(|one, other| one.0.total_cmp(&other.0));
        let Some((_, a, b)) = closest.filter(|&(attraction, ..)| attraction > 0.0) else {
            return groups;
        };
        let Group { squares, evidence, look } = groups.swap_remove(b);
        groups[a].squares.extend(squares);
        groups[a].evidence.iter_mut().zip(evidence).for_each(|(sum, one)| *sum += one);
        groups[a].look.iter_mut().zip(look).for_each(|(sum, one)| *sum += one);
    }
}

/// The likeliest ways to name all groups, each with its log odds.
fn namings(groups: &[Group]) -> Vec<(f32, Vec<u8>)> {
    let mut beam = vec![(0.0, Vec::new())];
    for (index, group) in groups.iter().enumerate() {
        let clashes: Vec<f32> = groups[..index]
            .iter()
            .map(|other| (-group.sameness(other)).clamp(0.0, CLASH))
            .collect();
        let mut longer = Vec::new();
        for (from, (score, names)) in beam.iter().enumerate() {
            let mut costs = [0.0f32; 13];
            for (&name, &clash) in names.iter().zip(&clashes).filter(|(name, _)| **name > 0) {
                costs[usize::from(name)] = costs[usize::from(name)].max(clash);
            }
            let options = group.odds().into_iter().zip(costs).zip(0..);
            longer.extend(options.map(|((odds, cost), name)| (score + odds - cost, from, name)));
        }
        longer.sort_by(|a, b| b.0.total_cmp(&a.0));
        let extended = |&(score, from, name): &(f32, usize, u8)| {
            (score, [&beam[from].1[..], &[name]].concat())
        };
        beam = longer.iter().take(BEAM).map(extended).collect();
    }
    beam
}

pub(crate) fn agree(squares: &mut [SquareOdds], looks: &[Look]) {
    let groups = groups(squares, looks);
    let namings = namings(&groups);
    let weights: Vec<f32> = namings.iter().map(|(score, _)| (score - namings[0].0).exp()).collect();
    let total: f32 = weights.iter().sum();
    for (index, group) in groups.iter().enumerate() {
        let mut shared = [0.0; 13];
        for ((_, names), weight) in namings.iter().zip(&weights) {
            shared[usize::from(names[index])] += weight / total;
        }
        for &at in &group.squares {
            for (own, shared) in squares[at].men.iter_mut().zip(shared) {
                *own = *own * OWN_SHARE + shared * (1.0 - OWN_SHARE);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const QUEEN: usize = 5;
    const KING: usize = 6;

    /// Each square has the number of its drawing, and the probability of a queen against a king.
    fn named(board: &[(usize, f32)]) -> Vec<usize> {
        let one = |&(drawing, queen): &(usize, f32)| {
            let (mut men, mut look) = ([0.0; 13], [0.0; LOOK]);
            (men[QUEEN], men[KING], look[drawing]) = (queen, 1.0 - queen, 1.0);
            (SquareOdds { men, strange: 0.0 }, look)
        };
        let (mut squares, looks): (Vec<_>, Vec<_>) = board.iter().map(one).unzip();
        agree(&mut squares, &looks);
        squares.iter().map(SquareOdds::likeliest).collect()
    }

    #[test]
    fn one_drawing_gets_one_name() {
        assert_eq!(named(&[(0, 0.99), (0, 0.99), (0, 0.4)]), [QUEEN; 3]);
    }

    #[test]
    fn two_drawings_get_two_names() {
        assert_eq!(named(&[(0, 0.999), (1, 0.7), (1, 0.8)]), [QUEEN, KING, KING]);
    }
}
