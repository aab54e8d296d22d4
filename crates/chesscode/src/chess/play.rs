//! Legal moves, and playing them, by way of shakmaty.

use shakmaty::{
    CastlingMode, Chess, EnPassantMode, Position as _, PositionError,
    san::{San, SanError, SanPlus},
    uci::UciMove,
    zobrist::Zobrist64,
};

use super::{Position, attacks::their_color};
use crate::board::{Color, Role};

#[inline(always)]
fn our_role(role: shakmaty::Role) -> Role {
    Role::ALL[role as usize - 1]
}

/// A legal move of some position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move(shakmaty::Move);

impl Move {
    #[inline(always)]
    pub fn from(self) -> u8 {
        self.0.from().unwrap_or(self.0.to()).into()
    }

    /// In castling, the rook's square.
    #[inline(always)]
    pub fn to(self) -> u8 {
        self.0.to().into()
    }

    /// Where the man that moves ends up. In castling that is the king.
    #[inline(always)]
    pub fn target(self) -> u8 {
        match self.0 {
            shakmaty::Move::Castle { .. } => {
                self.from() & 56 | if self.to() > self.from() { 6 } else { 2 }
            }
            _ => self.to(),
        }
    }

    #[inline(always)]
    pub fn role(self) -> Role {
        our_role(self.0.role())
    }

    #[inline(always)]
    pub fn capture(self) -> Option<Role> {
        self.0.capture().map(our_role)
    }

    #[inline(always)]
    pub fn promotion(self) -> Option<Role> {
        self.0.promotion().map(our_role)
    }

    pub fn is_castling(self) -> bool {
        self.0.is_castle()
    }

    pub fn is_en_passant(self) -> bool {
        self.0.is_en_passant()
    }
}

/// Why a word names no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NoMove {
    #[error("is no legal move")]
    Illegal,
    #[error("is ambiguous, since two pieces can make it")]
    Ambiguous,
}

/// A position from which moves can be made.
#[derive(Clone, Debug)]
pub(crate) struct Play(Chess);

impl Play {
    pub fn start() -> Play {
        Play(Chess::new())
    }

    /// Composed positions may have odd material or an odd check, and are still playable.
    pub fn new(position: &Position) -> Option<Play> {
        let setup = position.to_setup();
        let mode = CastlingMode::detect(&setup);
        let lenient = setup
            .position(mode)
            .or_else(PositionError::ignore_too_much_material)
            .or_else(PositionError::ignore_impossible_check);
        lenient.ok().map(Play)
    }

    /// The position, with an en passant square only where the capture is legal.
    pub fn position(&self) -> Position {
        Position::from_setup(&self.0.to_setup(EnPassantMode::Legal))
    }

    /// The position, with an en passant square after every double step.
    pub fn position_as_engines_give_it(&self) -> Position {
        Position::from_setup(&self.0.to_setup(EnPassantMode::Always))
    }

    pub fn turn(&self) -> Color {
        Color::from_bit(self.0.turn().is_black())
    }

    pub fn fullmove(&self) -> u32 {
        self.0.fullmoves().get()
    }

    pub fn halfmove(&self) -> u32 {
        self.0.halfmoves()
    }

    pub fn is_chess960(&self) -> bool {
        self.0.castles().mode() == CastlingMode::Chess960
    }

    pub fn is_check(&self) -> bool {
        self.0.is_check()
    }

    pub fn is_checkmate(&self) -> bool {
        self.0.is_checkmate()
    }

    pub fn is_insufficient_material(&self) -> bool {
        self.0.is_insufficient_material()
    }

    /// The same for positions that count as a repetition.
    pub fn repetition_key(&self) -> u64 {
        self.0.zobrist_hash::<Zobrist64>(EnPassantMode::Legal).0
    }

    /// The legal moves by origin, then by [`Move::to`], then by the role promoted to. Formats rest
    /// on this order, which is ours and no library's.
    pub fn moves(&self) -> Vec<Move> {
        let legal = self.0.legal_moves();
        let key = |played: Move| {
            let promotion = played.promotion().map_or(0, |role| role as i16);
            i16::from(played.from()) << 9 | i16::from(played.to()) << 3 | promotion
        };
        let mut keys = vec![i16::MAX; legal.len().next_multiple_of(16)];
        keys.iter_mut().zip(&legal).for_each(|(place, &played)| *place = key(Move(played)));
        // To count the smaller keys takes no branch, which makes it faster than a sort.
        let mut moves: Vec<Move> = legal.iter().copied().map(Move).collect();
        for (&played, &own) in legal.iter().zip(&keys) {
            let place: u16 = keys.iter().map(|&other| u16::from(other < own)).sum();
            moves[usize::from(place)] = Move(played);
        }
        moves
    }

    pub fn move_count(&self) -> usize {
        self.0.legal_moves().len()
    }

    /// The squares of each role's men.
    pub fn roles(&self) -> [u64; 6] {
        shakmaty::Role::ALL.map(|role| self.0.board().by_role(role).0)
    }

    pub fn men_of(&self, color: Color) -> u64 {
        self.0.board().by_color(their_color(color)).0
    }

    pub fn may_castle(&self, color: Color) -> bool {
        self.0.castles().has_color(their_color(color))
    }

    pub fn play(&mut self, legal: Move) {
        self.0.play_unchecked(legal.0);
    }

    pub fn after(&self, legal: Move) -> Play {
        let mut after = self.clone();
        after.play(legal);
        after
    }

    /// The position after a null move, which a side in check cannot make.
    pub fn after_pass(&self) -> Option<Play> {
        let mut position = self.position();
        position.fullmove = position.fullmove.saturating_add(position.turn as u32);
        Play::new(&Position {
            turn: !position.turn,
            en_passant: None,
            halfmove: position.halfmove.saturating_add(1),
            ..position
        })
    }

    pub fn find_uci(&self, text: &str) -> Option<Move> {
        text.parse::<UciMove>().ok()?.to_move(&self.0).ok().map(Move)
    }

    /// The legal move that UCI or SAN names. A capture need not be marked as one, but a pawn's needs its file.
    pub fn try_find(&self, text: &str) -> Result<Move, NoMove> {
        if let Some(found) = self.find_uci(text) {
            return Ok(found);
        }
        let mut san = text.parse::<SanPlus>().or(Err(NoMove::Illegal))?.san;
        let mut found = san.to_move(&self.0);
        if let (Err(SanError::IllegalSan), San::Normal { capture, role, file, .. }) =
            (&found, &mut san)
            && (*role != shakmaty::Role::Pawn || file.is_some())
        {
            *capture = true;
            found = san.to_move(&self.0);
        }
        found.map(Move).map_err(|why| {
            if why == SanError::AmbiguousSan { NoMove::Ambiguous } else { NoMove::Illegal }
        })
    }

    pub fn find(&self, text: &str) -> Option<Move> {
        self.try_find(text).ok()
    }

    /// With `+` or `#`.
    pub fn san(&self, legal: Move) -> String {
        SanPlus::from_move(self.0.clone(), legal.0).to_string()
    }

    /// In Chess960, castling is the king's move to its rook.
    pub fn uci(&self, legal: Move) -> String {
        legal.0.to_uci(self.0.castles().mode()).to_string()
    }
}
