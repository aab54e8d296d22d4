//! What the model sees of a move, for eight moves at once.

use fearless_simd::prelude::*;

use super::{
    men::{KING, reach},
    sequels::{Sequels, reach_from},
    situation::{Situation, WORTH, union},
    weights::layout,
};
use crate::{
    chess::{Move, Play},
    model::lanes::{
        LANES, Numbers, Sets, Step, count, filled, flag, grade, is_empty, meets, sideways, stepped,
    },
};

/// The rows of a move, besides that of the opening book.
pub const MOVE_FEATURES: usize = 32;

/// For each feature, the row that it has in each move.
pub(crate) type MoveRows = [[u16; LANES]; MOVE_FEATURES];

/// Each feature takes the next block of rows.
struct Rows {
    rows: MoveRows,
    length: usize,
    next: i16,
}

impl Rows {
    /// Adds a feature with several parts, each given as `(value, number of values)`. A greater value counts as the last.
    #[inline(always)]
    fn add<S: Simd, const P: usize>(&mut self, parts: [(Numbers<S>, i16); P]) {
        let (mut row, mut rows) = (Numbers::splat(parts[0].0.simd, 0), 1);
        for (value, count) in parts {
            (row, rows) = (row * count + value.min(count - 1), rows * count);
        }
        self.rows[self.length] = bytemuck::cast((row + self.next).to_array());
        self.length += 1;
        self.next += rows;
    }
}

/// In king's steps. From a move that was never made, whose squares are 64, it is the greatest.
#[inline(always)]
fn distance<S: Simd>(a: Numbers<S>, b: Numbers<S>) -> Numbers<S> {
    ((a & 7) - (b & 7)).abs().max(((a >> 3) - (b >> 3)).abs()).max((b >> 6) * 7)
}

#[inline(always)]
fn worth<S: Simd>(gain: Numbers<S>) -> Numbers<S> {
    grade(gain, WORTH)
}

/// After the move: 0 for none, 1 and 2 for a pawn and a piece of ours, 3 and 4 for theirs, 5 off the board.
#[inline(always)]
fn neighbour<S: Simd>(sequels: &Sequels<S>, step: Step) -> Numbers<S> {
    let ([ours, theirs], there) = (sequels.sides, stepped(sequels.to_set, step));
    meets([theirs, ours], there) * 2 - meets([sequels.roles[0]], there) + flag(is_empty(there)) * 5
}

/// The same, but off the board there is none.
#[inline(always)]
fn on_board<S: Simd>(neighbour: Numbers<S>) -> Numbers<S> {
    neighbour - flag(neighbour.simd_eq(5)) * 5
}

#[inline(always)]
fn file_of<S: Simd>(square: Sets<S>) -> Sets<S> {
    filled(filled(square, 1), -1)
}

/// Moves are of one kind if they agree in castling, promotion and en passant, and in who takes what at what gain.
pub(crate) type Kind = [u16; 2];

pub(crate) fn kind(rows: &MoveRows, lane: usize) -> Kind {
    [rows[4][lane], rows[5][lane]]
}

/// The rows of one to eight moves.
#[inline(always)]
pub(crate) fn move_rows<S: Simd>(
    simd: S,
    situation: &Situation,
    play: &Play,
    moves: &[Move],
) -> MoveRows {
    // What is the same for every move.
    macro_rules! number {
        ($value:expr) => {
            Numbers::splat(simd, $value as i16)
        };
    }
    macro_rules! set {
        ($value:expr) => {
            Sets::splat(simd, $value)
        };
    }
    let (before, [last, own, _, own_before]) = (&situation.men, &situation.earlier);
    let [(threat_before, victims_before), (exposure_before, exposed_before)] = situation.threats;
    let (threat_before, exposure_before) = (number!(threat_before), number!(exposure_before));
    let (exposed_before, phase) = (set!(exposed_before), number!(situation.phase));
    let ([our_reach, their_reach], [our_zone, their_zone]) = (&situation.reach, situation.zones);
    let (last_to, own_to, their_king) =
        (number!(last.to), number!(own.to), number!(before.king(1)));
    let last_square = set!(1u64.checked_shl(last.to.into()).unwrap_or(0));
    let last_reach =
        set!(if last.to < 64 { reach(1, last.role, last.to, before.occupied()) } else { 0 });
    let mut roles_before = [set!(0); 6];
    for (sets, &men) in roles_before.iter_mut().zip(&before.roles) {
        *sets = set!(men);
    }

    let sequels = Sequels::of(simd, situation, play, moves);
    let Sequels { from, to, from_set, to_set, role, taken, roles, sides, balance, replies, .. } =
        sequels;
    let ([ours, theirs], [(threat, victims), (exposure, exposed)]) =
        (sequels.reach, sequels.threats);
    let (all_ours, all_theirs, empty) = (ours.all(), theirs.all(), !(sides[0] | sides[1]));
    let left = reach_from(&roles_before, from_set, set!(!before.occupied()));
    let targets = reach_from(&roles, to_set, empty);
    let beyond = reach_from(&roles, to_set, empty | targets & sides[1]) & !targets;
    let fresh = targets & !left;
    let (sign, is_at_risk) = (grade(balance, [0, 1]), sequels.risk.min(1));
    let (their_pawns, their_minors) = (roles[0] & sides[1], (roles[1] | roles[2]) & sides[1]);
    let (their_rooks, their_queens) = (roles[3] & sides[1], roles[4] & sides[1]);
    let their_kings = roles[KING] & sides[1];
    // 1 for a direct check, 2 for a discovered one, 3 for mate.
    let check = replies
        .simd_eq(1)
        .select(number!(3), (number!(2) - meets([targets], their_kings)) * replies.min(1));
    let ahead = filled((sideways(to_set) | to_set) << 8, 1);
    let pawns = [set!(before.of(0, 0)) & !from_set, set!(before.of(1, 0))];
    let free = !sides[0] & !theirs.pawns;
    const MOBILITY: [i16; 5] = [1, 3, 5, 7, 10];

    let first = (layout::POSITION_ROWS + layout::BOOK_ROWS) as i16;
    let mut rows = Rows { rows: [[0; LANES]; MOVE_FEATURES], length: 0, next: first };
    let by_role = (role, 6);
    rows.add([by_role, (to, 64)]);
    rows.add([by_role, (from, 64)]);
    rows.add([by_role, ((to >> 3) - (from >> 3) + 7, 15)]);
    rows.add([by_role, ((distance(from, to) - 1).max(0), 7), (phase, 4)]);
    rows.add([(sequels.kind, 6), (phase, 4)]);
    rows.add([by_role, (sequels.taken_role, 6), (grade(balance, [-4, -1, 0, 1, 2, 4]), 7)]);
    rows.add([by_role, (check, 4), (sign, 3)]);
    rows.add([(replies, 7), (sign, 3), (worth(threat), 5)]);
    rows.add([(worth(exposure), 5), (worth(exposure_before), 5), (worth(taken), 5)]);
    rows.add([
        (grade(balance - exposure - threat_before, [-8, -5, -3, -2, -1, 0]), 7),
        (grade(balance.min(taken - exposure) + exposure_before, [-3, -1, 0, 1, 2, 4, 7]), 8),
    ]);
    rows.add([
        (worth(threat), 5),
        (worth(threat_before), 5),
        (sign, 3),
        (count(victims & !victims_before), 3),
    ]);
    rows.add([
        by_role,
        (worth(sequels.danger), 5),
        (meets([last_reach], from_set), 2),
        (is_at_risk, 2),
    ]);
    rows.add([by_role, (flag(to.simd_eq(last_to)), 2), (number!(last.is_capture), 2), (sign, 3)]);
    rows.add([
        by_role,
        (flag(from.simd_eq(own_to)), 2),
        (flag(to.simd_eq(number!(own.from))), 2),
        (flag(from.simd_eq(number!(own_before.to))), 2),
        (phase >> 1, 2),
    ]);
    rows.add([by_role, (distance(to, last_to), 6), (meets([last_reach], to_set), 2)]);
    rows.add([
        (distance(from, own_to), 6),
        (distance(to, own_to), 6),
        (flag(to.simd_eq(number!(own_before.from)) | to.simd_eq(number!(last.from))), 2),
    ]);
    rows.add([
        by_role,
        (distance(to, their_king), 8),
        (grade(distance(to, their_king) - distance(from, their_king), [-1, 0, 1]), 4),
    ]);
    rows.add([
        by_role,
        (distance(to, sequels.our_king), 5),
        (distance(from, number!(before.king(0))), 5),
    ]);
    rows.add([by_role, (meets([their_pawns, their_minors, their_rooks, their_queens], fresh), 16)]);
    rows.add([
        by_role,
        (meets([last_square], fresh), 2),
        (count(fresh & sides[1] & !all_theirs), 3),
        (is_at_risk, 2),
    ]);
    // Which of their pawns, minor pieces and other men attack a square, and whether a pawn of ours defends it or another man.
    rows.add([
        by_role,
        (
            meets(
                [theirs.pawns, theirs.minors, theirs.rooks | theirs.queens | theirs.king],
                to_set,
            ),
            8,
        ),
        (meets([ours.pawns, all_ours], to_set), 3),
    ]);
    let attackers =
        [set!(their_reach[0]), set!(union(&their_reach[1..3])), set!(union(&their_reach[3..]))];
    rows.add([
        by_role,
        (meets(attackers, from_set), 8),
        (meets([set!(our_reach[0]), set!(union(our_reach))], from_set), 3),
    ]);
    let in_need = [exposed_before, sides[0] & all_theirs, sides[0] & !union(our_reach)];
    rows.add([by_role, (meets(in_need, fresh & !from_set), 8)]);
    rows.add([
        (count(exposed_before), 3),
        (count(exposed), 3),
        (count(exposed & !exposed_before), 3),
        (meets([last_reach & !left], exposed_before), 2),
    ]);
    rows.add([
        by_role,
        (grade(count(targets & free), MOBILITY), 6),
        (grade(count(left & free), MOBILITY), 6),
    ]);
    rows.add([
        ((meets([their_pawns], ahead) + 1) * flag(role.simd_eq(0)), 3),
        (to >> 3, 8),
        (phase, 4),
    ]);
    rows.add([by_role, (meets(pawns, file_of(to_set)), 4), (meets(pawns, file_of(from_set)), 4)]);
    rows.add([by_role, (meets([their_kings, their_queens, their_rooks], beyond), 8)]);
    let guarded = theirs.pawns | theirs.minors | theirs.rooks | theirs.queens;
    rows.add([
        (count(all_ours & their_zone), 5),
        (count(fresh & their_zone), 3),
        (count(all_ours & their_zone & !guarded & targets), 3),
        (meets([ours.queens], set!(their_zone)), 2),
    ]);
    rows.add([
        (number!((our_zone & union(their_reach)).count_ones()), 5),
        (count(ours.king & all_theirs), 5),
        (meets([all_theirs & our_zone], fresh), 2),
    ]);
    rows.add([(role, 2), (neighbour(&sequels, (0, 1)), 6), (neighbour(&sequels, (0, -1)), 6)]);
    rows.add([
        (role, 2),
        (on_board(neighbour(&sequels, (-1, 1)).max(neighbour(&sequels, (1, 1)))), 5),
        (on_board(neighbour(&sequels, (-1, 0))), 5),
        (on_board(neighbour(&sequels, (1, 0))), 5),
    ]);
    debug_assert_eq!(rows.next as usize, layout::ROWS);
    rows.rows
}
