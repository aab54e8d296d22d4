//! How the built-in pieces move.

use super::{Document, Kind, Language, Letters, Square, Suffix};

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

impl Document {
    /// The moves of the piece on a square as a Betza string, if they are known.
    pub fn own_moves(&self, square: Square) -> Option<String> {
        let (front, partner) = self.diagram.get(square).piece()?.parts();
        let is_played =
            |id: &str| id.parse::<Letters>().is_ok_and(|letters| self.letters.follow(&letters));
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
}
