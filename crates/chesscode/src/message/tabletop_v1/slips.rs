//! The slips that change where the colours stand, one at a time and two at once.

use super::{Odds, passes};
use crate::{
    board::{Color, Man, Role},
    chess::{Board, Colors},
    coding::bits::members,
    message::{Key, slip::Fix},
};

/// The squares that a fix changes.
fn touched(fix: Fix) -> u64 {
    match fix {
        Fix::Move(from, to) | Fix::Swap(from, to) => 1 << from | 1 << to,
        Fix::Add(square, _) | Fix::Remove(square) | Fix::Replace(square, _) => 1 << square,
    }
}

fn after(colors: Colors, fix: Fix) -> Colors {
    match fix {
        Fix::Move(from, to) | Fix::Swap(from, to) => {
            colors.with(from, colors.get(to)).with(to, colors.get(from))
        }
        Fix::Add(square, man) | Fix::Replace(square, man) => colors.with(square, Some(man.color)),
        Fix::Remove(square) => colors.with(square, None),
    }
}

/// Any man will do, so a missing one is the first that is left in the box.
pub(crate) fn single(board: &Board) -> Vec<Fix> {
    let spare = |color: Color| {
        let is_left = |man: &Man| man.color == color && board.count(*man) < man.role.in_a_set();
        Man::all().find(is_left).unwrap_or(Role::Pawn.of(color))
    };
    let (colors, spares) = (Colors::from(board), Color::ALL.map(spare));
    let empty = members(!board.occupied());
    let mut fixes = Vec::new();
    for (square, man) in board.men() {
        fixes.extend([Fix::Remove(square), Fix::Replace(square, spares[!man.color as usize])]);
        fixes.extend(empty.clone().map(|to| Fix::Move(square, to)));
        let others = members(colors.0[1]).filter(|_| man.color == Color::White);
        fixes.extend(others.map(|other| Fix::Swap(square, other)));
    }
    fixes.extend(empty.flat_map(|square| spares.map(|man| Fix::Add(square, man))));
    fixes
}

/// The fixes that make a board pass once it has had the first.
pub(crate) fn second(board: &Board, first: Fix, key: Option<&Key>) -> Vec<Fix> {
    let (fixed, before) = (first.apply(board), touched(first));
    let colors = Colors::from(&fixed);
    let mut fixes = single(&fixed);
    // Two that do not touch each other need be tried in one order only.
    fixes.retain(|&fix| {
        (touched(fix) & before != 0 || touched(fix) > before)
            && passes(after(colors, fix), Odds::Long, key)
    });
    fixes
}
