//! Problemists draw their fairy pieces as orthodox ones turned, a different one for each kind on a diagram.

use crate::board::{Figure, Kind, Language, Piece, Rotation, UPSIDE_DOWN};

/// The English codes of the pieces that usually lie on their side, after the letter of their picture.
const SIDEWAYS: [(char, &[&str]); 4] = [
    ('Q', &["LI", "LE", "L"]),
    ('R', &["RL", "PA"]),
    ('B', &["BL", "VA"]),
    ('N', &["MA", "CA", "Z", "GI"]),
];

/// An orthodox letter, and the steps of 45° by which it is turned.
type Picture = (char, u8);

/// The pictures that a kind would like, the best first, and how much its wish counts.
fn wishes(kind: &Kind) -> Option<(u8, Vec<Picture>)> {
    let (code, title) = (kind.code(Language::English)?, kind.problem_title()?);
    if let Some(&(_, letter)) = UPSIDE_DOWN.iter().find(|(other, _)| *other == code) {
        return Some((0, vec![(letter, 4)]));
    }
    let usual = SIDEWAYS
        .iter()
        .find(|(_, codes)| codes.contains(&code.as_str()))
        .map(|&(letter, _)| letter);
    if usual.is_none() && kind.entry().is_some() {
        return None;
    }
    let named = [("rook", 'R'), ("bishop", 'B'), ("pawn", 'P'), ("night", 'N')]
        .into_iter()
        .find(|(word, _)| title.contains(word));
    let letters = || usual.or(named.map(|(_, letter)| letter)).into_iter().chain("QRBNKP".chars());
    let turned = |turns: &'static [u8]| {
        letters().flat_map(move |letter| turns.iter().map(move |&steps| (letter, steps)))
    };
    let pictures = turned(&[6, 2]).chain([('K', 4), ('P', 4)]).chain(turned(&[1, 3, 5, 7]));
    Some((if usual.is_some() { 1 } else { 2 }, pictures.collect()))
}

/// The picture that stands in for each kind of a diagram.
pub(super) struct StandIns(Vec<(Kind, Picture)>);

impl StandIns {
    /// Only the kinds that are `wanted` get one.
    pub fn of(pieces: &[&Piece], wanted: &dyn Fn(&Kind) -> bool) -> StandIns {
        let (mut taken, mut needy) = (Vec::new(), Vec::new());
        for Figure { kind, rotation, .. } in
            pieces.iter().filter(|piece| piece.man().is_none()).flat_map(|piece| piece.figures())
        {
            if let Kind::Id(letter, None) = kind {
                taken.push((letter, (rotation.degrees() / 45) as u8));
            }
            if wanted(&kind) && needy.iter().all(|(other, _)| *other != kind) {
                needy.extend(wishes(&kind).map(|wishes| (kind, wishes)));
            }
        }
        let mut given = Vec::new();
        for round in 0..3 {
            for (kind, (_, pictures)) in needy.iter().filter(|(_, (weight, _))| *weight == round) {
                // A queen upside down is a grasshopper, whoever turned it.
                let free = pictures.iter().find(|picture| round == 0 || !taken.contains(picture));
                taken.extend(free.copied());
                given.extend(free.map(|&picture| (kind.clone(), picture)));
            }
        }
        StandIns(given)
    }

    /// The piece as it is drawn.
    pub fn picture(&self, piece: &Piece) -> Piece {
        if piece.man().is_some() {
            return piece.with_attributes([]);
        }
        let drawn = |figure: Figure| match self.0.iter().find(|(kind, _)| *kind == figure.kind) {
            Some(&(_, (letter, steps))) => {
                let rotation = Rotation::steps(steps + (figure.rotation.degrees() / 45) as u8);
                Figure { kind: Kind::id(letter, None), rotation, ..figure }
            }
            None => figure,
        };
        let (front, partner) = piece.parts();
        piece
            .with_parts(drawn(front), partner.map(|(join, second)| (join, drawn(second))))
            .with_attributes([])
    }
}
