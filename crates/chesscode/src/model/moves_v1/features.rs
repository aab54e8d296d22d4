//! What the model sees of one move.

use super::{
    exchange::{KING, Men, VALUES, reach},
    situation::{Rows, Situation, grade, union, worth},
    weights::layout,
};
use crate::chess::{Move, Play, file_mask};

/// The rows of a move, besides that of the opening book.
pub const MOVE_FEATURES: usize = 32;

/// In king's steps. From a move that was never made it is the greatest.
fn distance(a: u8, b: u8) -> usize {
    if b > 63 { 7 } else { usize::from((a % 8).abs_diff(b % 8).max((a / 8).abs_diff(b / 8))) }
}

/// One bit for each set that meets `squares`, the first highest.
fn meets<const N: usize>(sets: [u64; N], squares: u64) -> usize {
    sets.iter().fold(0, |bits, set| bits << 1 | usize::from(set & squares != 0))
}

fn count(set: u64) -> usize {
    set.count_ones() as usize
}

/// Which of their pawns, minor pieces and other men attack a square.
fn attacked_by(theirs: &[u64; 6], square: u8) -> usize {
    meets([theirs[0], theirs[1] | theirs[2], union(&theirs[3..])], 1 << square)
}

/// 2 if a pawn of ours defends a square, 1 if another man does, or else 0.
fn defence(ours: &[u64; 6], square: u8) -> usize {
    meets([ours[0], union(ours)], 1 << square).min(2)
}

/// 0 for none, 1 and 2 for a pawn and a piece of ours, 3 and 4 for theirs, 5 off the board.
fn neighbour(men: &Men, square: u8, right: i8, up: i8) -> usize {
    let (file, rank) = ((square % 8) as i8 + right, (square / 8) as i8 + up);
    if !(0..8).contains(&file) || !(0..8).contains(&rank) {
        return 5;
    }
    let there = (rank * 8 + file) as u8;
    men.role_on(there).map_or(0, |role| 1 + role.min(1) + 2 * meets([men.sides[1]], 1 << there))
}

/// The men after a move, with its two squares as the mover sees them.
fn made(situation: &Situation, played: Move) -> (Men, u8, u8) {
    let [from, rook, to] = [played.from(), played.to(), played.target()]
        .map(|square| square ^ situation.mover.pick(0, 56));
    let mut men = situation.men;
    men.remove(from);
    if played.is_castling() {
        men.remove(rook);
        men.put(3, if to == 6 { 5 } else { 3 });
    } else if played.is_en_passant() {
        men.remove(to - 8);
    }
    men.put(played.promotion().unwrap_or(played.role()) as usize, to);
    (men, from, to)
}

/// Moves are of one kind if they agree in castling, promotion and en passant, and in who takes what at what gain.
pub(crate) type Kind = [u16; 2];

pub(crate) fn kind(rows: &[u16; MOVE_FEATURES]) -> Kind {
    [rows[4], rows[5]]
}

pub(crate) fn move_rows(situation: &Situation, play: &Play, played: Move) -> [u16; MOVE_FEATURES] {
    let Situation {
        men: before, earlier: [last, own, _, own_before], phase, threats, zones, ..
    } = *situation;
    let (after, from, to) = made(situation, played);
    let (role, arrives) =
        (played.role() as usize, played.promotion().unwrap_or(played.role()) as usize);
    let [ours, theirs] = [0, 1].map(|side| after.reach(side));
    let (all_ours, all_theirs) = (union(&ours), union(&theirs));
    let (left, targets) =
        (reach(0, role, from, before.occupied()), reach(0, arrives, to, after.occupied()));
    let fresh = targets & !left;

    let taken = played.capture().map_or(0, |role| VALUES[role as usize]);
    let risk = if all_theirs >> to & 1 == 1 {
        after.exchange(1, to, VALUES[arrives], after.occupied())
    } else {
        0
    };
    let balance = taken + VALUES[arrives] - VALUES[role] - risk;
    let sign = grade(balance, [0, 1]);
    let danger = if threats[1].1 >> from & 1 == 1 {
        before.exchange(1, from, VALUES[role], before.occupied())
    } else {
        0
    };
    let (threat, victims) = after.threats(0, all_ours);
    let (exposure, exposed) = after.threats(1, all_theirs & !(1 << to));

    let their_king = after.king(1);
    // 1 for a direct check, 2 for a discovered one, 3 for mate.
    let replies = (all_ours >> their_king & 1 == 1).then(|| play.after(played).moves().len());
    let check = replies
        .map_or(0, |replies| if replies == 0 { 3 } else { 2 - meets([targets], 1 << their_king) });
    let kind = match played.promotion() {
        Some(_) => 3 + usize::from(arrives != 4),
        None if played.is_castling() => 1 + usize::from(to != 6),
        None => 5 * usize::from(played.is_en_passant()),
    };
    let last_square = 1u64.checked_shl(last.to.into()).unwrap_or(0);
    let last_reach = if last.to < 64 { reach(1, last.role, last.to, before.occupied()) } else { 0 };
    let beyond = reach(0, arrives, to, after.occupied() & !(targets & after.sides[1])) & !targets;
    let ahead =
        (file_mask(to % 8) | file_mask((to % 8).max(1) - 1) | file_mask((to % 8).min(6) + 1))
            << 8
            << (to & 56);
    let pawns_on = |square: u8| {
        meets([before.of(0, 0) & !(1 << from), before.of(1, 0)], file_mask(square % 8))
    };
    let mobility = |squares: u64| {
        grade((squares & !after.sides[0] & !theirs[0]).count_ones() as i32, [1, 3, 5, 7, 10])
    };
    let their = |role| after.of(1, role);

    let mut rows = Rows::from(layout::POSITION_ROWS + layout::BOOK_ROWS);
    let by_role = (role, 6);
    rows.add([by_role, (to.into(), 64)]);
    rows.add([by_role, (from.into(), 64)]);
    rows.add([by_role, (usize::from(7 + to / 8 - from / 8), 15)]);
    rows.add([by_role, (distance(from, to) - usize::from(from != to), 7), (phase, 4)]);
    rows.add([(kind, 6), (phase, 4)]);
    rows.add([
        by_role,
        (played.capture().map_or(5, |role| role as usize), 6),
        (grade(balance, [-4, -1, 0, 1, 2, 4]), 7),
    ]);
    rows.add([by_role, (check, 4), (sign, 3)]);
    rows.add([(replies.map_or(0, |replies| 1 + replies), 7), (sign, 3), (worth(threat), 5)]);
    rows.add([(worth(exposure), 5), (worth(threats[1].0), 5), (worth(taken), 5)]);
    rows.add([
        (grade(balance - exposure - threats[0].0, [-8, -5, -3, -2, -1, 0]), 7),
        (grade(balance.min(taken - exposure) + threats[1].0, [-3, -1, 0, 1, 2, 4, 7]), 8),
    ]);
    rows.add([
        (worth(threat), 5),
        (worth(threats[0].0), 5),
        (sign, 3),
        (count(victims & !threats[0].1), 3),
    ]);
    rows.add([
        by_role,
        (worth(danger), 5),
        (meets([last_reach], 1 << from), 2),
        ((risk > 0).into(), 2),
    ]);
    rows.add([by_role, ((to == last.to).into(), 2), (last.is_capture.into(), 2), (sign, 3)]);
    rows.add([
        by_role,
        (
            meets(
                [(from == own.to).into(), (to == own.from).into(), (from == own_before.to).into()],
                1,
            ),
            8,
        ),
        (phase / 2, 2),
    ]);
    rows.add([by_role, (distance(to, last.to), 6), (meets([last_reach], 1 << to), 2)]);
    rows.add([
        (distance(from, own.to), 6),
        (distance(to, own.to), 6),
        ((to == own_before.from || to == last.from).into(), 2),
    ]);
    rows.add([
        by_role,
        (distance(to, their_king), 8),
        (grade(distance(to, their_king) as i32 - distance(from, their_king) as i32, [-1, 0, 1]), 4),
    ]);
    rows.add([by_role, (distance(to, after.king(0)), 5), (distance(from, before.king(0)), 5)]);
    rows.add([by_role, (meets([their(0), their(1) | their(2), their(3), their(4)], fresh), 16)]);
    rows.add([
        by_role,
        (meets([last_square], fresh), 2),
        (count(fresh & after.sides[1] & !all_theirs), 3),
        ((risk > 0).into(), 2),
    ]);
    rows.add([by_role, (attacked_by(&theirs, to), 8), (defence(&ours, to), 3)]);
    rows.add([
        by_role,
        (attacked_by(&situation.reach[1], from), 8),
        (defence(&situation.reach[0], from), 3),
    ]);
    rows.add([
        by_role,
        (
            meets(
                [
                    threats[1].1,
                    after.sides[0] & all_theirs,
                    after.sides[0] & !union(&situation.reach[0]),
                ],
                fresh & !(1 << from),
            ),
            8,
        ),
    ]);
    rows.add([
        (count(threats[1].1), 3),
        (count(exposed), 3),
        (count(exposed & !threats[1].1), 3),
        (meets([last_reach & !left], threats[1].1), 2),
    ]);
    rows.add([by_role, (mobility(targets), 6), (mobility(left), 6)]);
    rows.add([
        (if role == 0 { 1 + meets([their(0)], ahead) } else { 0 }, 3),
        (usize::from(to / 8), 8),
        (phase, 4),
    ]);
    rows.add([by_role, (pawns_on(to), 4), (pawns_on(from), 4)]);
    rows.add([by_role, (meets([their(KING), their(4), their(3)], beyond), 8)]);
    rows.add([
        (count(zones[1] & all_ours), 5),
        (count(zones[1] & fresh), 3),
        (count(zones[1] & all_ours & !union(&theirs[..KING]) & targets), 3),
        (meets([ours[4]], zones[1]), 2),
    ]);
    rows.add([
        (count(zones[0] & union(&situation.reach[1])), 5),
        (count(reach(0, KING, after.king(0), 0) & all_theirs), 5),
        (meets([zones[0] & all_theirs], fresh), 2),
    ]);
    rows.add([
        (role.min(1), 2),
        (neighbour(&after, to, 0, 1), 6),
        (neighbour(&after, to, 0, -1), 6),
    ]);
    rows.add([
        (role.min(1), 2),
        (neighbour(&after, to, -1, 1).max(neighbour(&after, to, 1, 1)) % 5, 5),
        (neighbour(&after, to, -1, 0) % 5, 5),
        (neighbour(&after, to, 1, 0) % 5, 5),
    ]);
    debug_assert_eq!(rows.next, layout::ROWS);
    rows.rows
}
