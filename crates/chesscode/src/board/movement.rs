//! Movement diagrams: where one piece of a board can go.

use super::{
    Betza, Cell, Document, Kind, Language, Letters, Piece, Square, Suffix,
    betza::{Ray, Step, Way},
};

/// Pieces by name, with their moves.
const OWN_MOVES: &str = "king=K queen=Q rook=R bishop=B knight=N pawn=fmWfcF archbishop=BN chancellor=RN amazon=QN \
    ferz=F wazir=W dabbaba=D camel=C zebra=Z elephant=A alibaba=AD tiger=FsbW lion=KNAD ox=BvR hawk=BN man=K \
    silvergeneral=FfW goldgeneral=WfF wildebeest=NC wazirknight=WN ferzknight=FN dragonking=RF dragonhorse=BW \
    wizard=FC champion=WAD cannon=mRcpR nightrider=NN dabbabarider=DD dragon=NfmWfcF \
    shogilance=fR shogiknight=fN tokin=WfF promotedlance=WfF promotedknight=WfF promotedsilver=WfF";
/// The same by Popeye's English codes.
const PROBLEM_MOVES: &str = "G=gQ RH=gR BH=gB NH=gNN KH=gK2 LI=pQ RL=pR BL=pB NL=pNN LE=mQcpQ PA=mRcpR VA=mBcpB NA=mNNcpNN \
    MA=nN GI=(1,4) AN=(3,4) SQ=NAD BI=CZ OK=NZ CR=CC ZR=ZZ EK=K ET=QNN WA=RNN DR=NfmWfcF BP=fmFfcW 15=(1,5) 16=(1,6) 24=(2,4) \
    25=(2,5) 35=(3,5) 36=(3,6) 37=(3,7) BU=(0,5)(3,4) RF=(1,7)(5,5)";
/// Variants in which a picture stands for a piece with other moves.
const VARIANT_MOVES: [(&str, &str); 3] =
    [("xiangqi", XIANGQI), ("xiangqi-wxf", XIANGQI), ("shogi", "pawn=fW")];
const XIANGQI: &str = "king=W knight=nN elephant=nA pawn=fW";

fn look_up(table: &'static str, name: &str) -> Option<&'static str> {
    table.split(' ').find_map(|item| item.strip_prefix(name)?.strip_prefix('='))
}

impl Kind {
    /// Its moves as a Betza string, if they are known. A suffix adds what the fen2 syntax means by it.
    pub fn betza(&self) -> Option<String> {
        let listed = look_up(OWN_MOVES, &self.root())
            .or_else(|| look_up(PROBLEM_MOVES, &self.code(Language::English)?));
        listed.map(str::to_owned).or_else(|| {
            let (suffix, base) = (self.suffix()?, self.with_suffix(None).betza()?);
            Some(match suffix {
                Suffix::Plus => base + " W",
                Suffix::Cross => base + " F",
                Suffix::Star => base + " K",
                Suffix::Knight => base + " N",
                Suffix::Rider if base.len() == 1 => base + "0",
                Suffix::Hop if base.len() == 1 => format!("m{base}0cp{base}0"),
                _ => return None,
            })
        })
    }
}

/// Asks for the moves of the piece on a square to be drawn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Movement {
    /// Where the piece stands. Nothing is drawn while that is empty.
    pub square: Square,
    /// A [`Betza`] string, or nothing for the piece's own moves.
    pub betza: String,
}

/// A square that a piece can go to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Target {
    /// The square.
    pub square: Square,
    /// Whether it may go there without capturing.
    pub moves: bool,
    /// Whether it captures there. On an empty square: whether it would.
    pub captures: bool,
    /// Whether only with its first move.
    pub is_initial: bool,
}

/// What a [`Movement`] comes to on a board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reach {
    /// Each square once.
    pub targets: Vec<Target>,
    /// The far end of each line that it rides along.
    pub rays: Vec<Square>,
    /// Whether it has moves over a hurdle, none of which shows.
    pub lacks_hurdle: bool,
}

impl Reach {
    fn add(&mut self, new: Target) {
        match self.targets.iter_mut().find(|old| old.square == new.square) {
            Some(old) => {
                old.moves |= new.moves;
                old.captures |= new.captures;
                old.is_initial &= new.is_initial;
            }
            None => self.targets.push(new),
        }
    }
}

impl Document {
    /// The most movements that a document shows.
    pub const MOST_MOVEMENTS: usize = 16;

    /// The moves of the piece on a square as a Betza string, if they are known.
    pub fn own_moves(&self, square: Square) -> Option<String> {
        let (front, partner) = self.diagram.get(square).piece()?.parts();
        let is_played =
            |id: &str| id.parse::<Letters>().is_ok_and(|letters| letters == self.letters);
        let variant =
            VARIANT_MOVES.iter().find(|(id, _)| is_played(id)).map_or("", |(_, moves)| moves);
        let kind = front.problem_kind()?;
        // A pawn's own rank, from 0.
        let rank = front.color.pick(square.rank, self.diagram.size().ranks() - 1 - square.rank);
        let own = match look_up(variant, &kind.root()) {
            Some("fW") if variant == XIANGQI && rank > 4 => "fsW".to_owned(),
            Some(moves) => moves.to_owned(),
            None if kind == Kind::id('P', None) && rank == 1 => "fmWfcFifmnD".to_owned(),
            None => kind.betza()?,
        };
        Some(match partner {
            Some((_, second)) => format!("{own} {}", second.problem_kind()?.betza()?),
            None => own,
        })
    }

    /// Where the piece of a movement can go. Other pieces block it; checks and zones do not count.
    /// There is none without a piece, or without moves that can be read.
    pub fn reach(&self, movement: &Movement) -> Option<Reach> {
        let (from, mut reach) = (movement.square, Reach::default());
        let piece = self.diagram.get(from).piece()?;
        let text = Some(movement.betza.clone())
            .filter(|text| !text.is_empty())
            .or_else(|| self.own_moves(from))?;
        let (mut hops, mut has_hopped) = (false, false);
        for ray in text.parse::<Betza>().ok()?.0 {
            let sign = piece.color().pick(1, -1);
            let targets =
                self.ride(from, piece, Ray { step: (ray.step.0 * sign, ray.step.1 * sign), ..ray });
            let needs_hurdle = !matches!(ray.way, Way::Plain | Way::Lame);
            hops |= needs_hurdle;
            has_hopped |= needs_hurdle && !targets.is_empty();
            reach.rays.extend(targets.last().filter(|_| ray.range > 1).map(|last| last.square));
            targets.into_iter().for_each(|target| reach.add(target));
        }
        Some(Reach { lacks_hurdle: hops && !has_hopped, ..reach })
    }

    /// Whether anything stands on the way of one leap, which goes straight first and then diagonally.
    fn is_obstructed(&self, from: Square, (right, up): Step) -> bool {
        let long = right.abs().max(up.abs());
        (1..long).any(|done| {
            let part = |side: i32| (side.abs() - (long - done)).max(0) * side.signum();
            let passed = self
                .diagram
                .size()
                .square(i32::from(from.file) + part(right), i32::from(from.rank) + part(up));
            passed.is_some_and(|square| *self.diagram.get(square) != Cell::Empty)
        })
    }

    fn ride(&self, from: Square, piece: &Piece, ray: Ray) -> Vec<Target> {
        let (mut at, mut targets) = (from, Vec::new());
        let mut needs_hurdle = matches!(ray.way, Way::Cannon | Way::Grasshopper);
        for _ in 0..ray.range {
            let next = self
                .diagram
                .size()
                .square(i32::from(at.file) + ray.step.0, i32::from(at.rank) + ray.step.1);
            let is_barred = |square: Square| {
                *self.diagram.get(square) == Cell::Hole
                    || matches!(ray.way, Way::Lame | Way::Jumping)
                        && self.is_obstructed(at, ray.step) == (ray.way == Way::Lame)
            };
            let Some(square) = next.filter(|&square| !is_barred(square)) else { break };
            let other = self.diagram.get(square).piece();
            at = square;
            if needs_hurdle {
                needs_hurdle = other.is_none();
                continue;
            }
            let is_foe = |other: &Piece| {
                other.is_neutral() || piece.is_neutral() || other.color() != piece.color()
            };
            let (moves, captures) =
                (ray.moves && other.is_none(), ray.captures && other.is_none_or(is_foe));
            targets.extend((moves || captures).then_some(Target {
                square,
                moves,
                captures,
                is_initial: ray.is_initial,
            }));
            if other.is_some() || ray.way == Way::Grasshopper {
                break;
            }
        }
        targets
    }
}
