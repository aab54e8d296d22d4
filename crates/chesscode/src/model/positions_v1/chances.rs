//! The chance that the next man stands on a square, for all squares at once.
//!
//! Each lane of a vector is a square as the side sees it. A feature's values come from sets of squares.

use std::hint::black_box;

use fearless_simd::{i16x32, i32x16, mask8x64, prelude::*, u8x16, u8x64, u16x32};

use super::{
    Network, Placement,
    inputs::NEIGHBOURS,
    network::{SUREST, chance},
    setting::{BORDER, MARGIN},
    tables::{BIAS, ByValue, Tables},
};
use crate::{
    board::{Color, Man, Role},
    chess::{LIGHT_SQUARES, attacks},
    model::{
        lanes::{self, DIAGONALS, JUMPS, LINES, Sets, Step, ends},
        vectors::Layer,
    },
};

/// The logit of each square as the side sees it, from the lowest that there is.
pub(crate) struct Chances([u16; 64]);

impl Chances {
    /// Out of [`CERTAIN`](super::CERTAIN), for a square as the side sees it.
    #[inline(always)]
    pub fn on(&self, seen: u8) -> u32 {
        chance(self.0[usize::from(seen % 64)])
    }
}

/// For each square, the sum of the numbers of the sets that have it.
#[inline(always)]
fn values<S: Simd, const N: usize>(simd: S, sets: [(u64, u8); N]) -> u8x64<S> {
    let mut sums = u8x64::splat(simd, 0);
    for (set, number) in sets {
        sums = mask8x64::from_bitmask(simd, set).select(sums + number, sums);
    }
    sums
}

/// The sums of the single weights. Two squares share a lane, which saves widening each weight.
struct Singles<S: Simd> {
    /// The even square's sum, and 256 times the odd one's.
    both: u16x32<S>,
    odd: u16x32<S>,
    count: i16,
}

impl<S: Simd> Singles<S> {
    #[inline(always)]
    fn add(&mut self, weights: u8x64<S>) {
        let pairs: u16x32<S> = weights.bitcast();
        *self = Singles {
            both: self.both + pairs,
            odd: self.odd + (pairs >> 8),
            count: self.count + 1,
        };
    }

    /// Those of the first four ranks, and of the others.
    #[inline(always)]
    fn sums(self) -> (i16x32<S>, i16x32<S>) {
        let (low, high) = (self.both - (self.odd << 8)).interleave(self.odd);
        let (low, high): (i16x32<S>, i16x32<S>) = (low.bitcast(), high.bitcast());
        (low - BIAS * self.count, high - BIAS * self.count)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn look_up<const N: usize>(&mut self, table: &ByValue<N>, values: u8x64<S>) {
        let (simd, mut weights) = (values.simd, u8x64::splat(values.simd, 0));
        let places = if N > 1 { values & 15 } else { values };
        for (high, part) in (0..).zip(table) {
            let part = u8x64::block_splat(u8x16::load_array_ref(simd, part));
            let found = part.swizzle_dyn_within_blocks(places);
            weights = values.simd_ge(high * 16).select(found, weights);
        }
        self.add(weights);
    }
}

#[inline(always)]
fn everywhere_if(is_so: bool) -> u64 {
    u64::from(is_so).wrapping_neg()
}

/// The squares from which a step ends in a set.
#[inline(always)]
const fn before(set: u64, step: Step) -> u64 {
    let places = step.0 + 8 * step.1;
    if places > 0 { (set & ends(step)) >> places } else { (set & ends(step)) << -places }
}

/// For each neighbour, where those of all squares begin in what a side sees, and the squares that have one.
const AROUND: [(usize, u64); 8] = {
    let (mut around, mut place) = ([(0, 0); 8], 0);
    while place < 8 {
        let step = NEIGHBOURS[place];
        around[place] = ((MARGIN as i8 + step.0 + 8 * step.1) as usize, before(u64::MAX, step));
        place += 1;
    }
    around
};

/// For each square, how many `free` ones are reached by taking one of these steps up to `range` times.
#[inline(always)]
fn mobility<S: Simd, const N: usize>(
    simd: S,
    steps: [Step; N],
    range: usize,
    free: u64,
    empty: u64,
) -> u8x64<S> {
    let mut counts = u8x64::splat(simd, 0);
    for step in steps {
        let mut origins = before(free, step);
        for _ in 0..range {
            counts = mask8x64::from_bitmask(simd, origins).select(counts + 1, counts);
            origins = before(origins & empty, step);
        }
    }
    counts
}

/// For each of some sets, the squares from which a man of this role attacks it.
#[inline(always)]
fn origins<S: Simd>(role: Role, sets: Sets<S>, empty: u64) -> [u64; 8] {
    let empty = Sets::splat(sets.simd, empty);
    match role {
        Role::Pawn => lanes::sideways(sets) >> 8,
        Role::Knight => lanes::by_jumps(sets),
        Role::Bishop => lanes::along_diagonals(sets, empty),
        Role::Rook => lanes::along_lines(sets, empty),
        Role::Queen => lanes::along_diagonals(sets, empty) | lanes::along_lines(sets, empty),
        Role::King => lanes::by_steps(sets),
    }
    .to_array()
}

/// A side's pawns, minor pieces, rooks, queens and king.
#[inline(always)]
fn groups(side: Color, of: impl Fn(Man) -> u64) -> [u64; 5] {
    let of = |role: Role| of(role.of(side));
    [
        of(Role::Pawn),
        of(Role::Knight) | of(Role::Bishop),
        of(Role::Rook),
        of(Role::Queen),
        of(Role::King),
    ]
}

#[inline(always)]
fn union(sets: &[u64]) -> u64 {
    sets.iter().fold(0, |all, set| all | set)
}

/// The files that have any of these men, and the squares on them that have none ahead.
#[inline(always)]
fn files_and_front(men: u64) -> (u64, u64) {
    let down = [8, 16, 32].into_iter().fold(men, |set, step| set | set >> step);
    let up = [8, 16, 32].into_iter().fold(men, |set, step| set | set << step);
    (down | up, up & !down)
}

#[inline(always)]
fn singles<S: Simd>(simd: S, placement: &Placement, tables: &Tables) -> Singles<S> {
    let Placement { setting, man, left, to_move, phase } = *placement;
    let (board, us, them) = (&setting.board, man.color, !man.color);
    let seen = |set: u64| us.pick(set, set.swap_bytes());
    let (men_of, reach_of) =
        (|man| seen(board.set_of(man)), |man: Man| seen(setting.reach[man.index()]));
    let men = [groups(us, men_of), groups(them, men_of)];
    let reach = [groups(us, reach_of), groups(them, reach_of)];
    let (twins, empty, free) = (men_of(man), !seen(board.occupied()), !union(&men[0]));
    let ((our_files, our_front), (their_files, their_front)) =
        (files_and_front(men[0][0]), files_and_front(men[1][0]));
    let mut sums = Singles { both: u16x32::splat(simd, 0), odd: u16x32::splat(simd, 0), count: 0 };

    sums.add(u8x64::load_array_ref(simd, &tables.squares[usize::from(left > 1)]));
    let (usual, is_second) = match man.role {
        Role::Pawn => (&tables.usual[left - 1], our_files),
        _ => (&tables.usual[phase], everywhere_if(men[0][4].trailing_zeros() % 8 >= 5)),
    };
    let (first, second) =
        (u8x64::load_array_ref(simd, &usual[0]), u8x64::load_array_ref(simd, &usual[1]));
    sums.add(mask8x64::from_bitmask(simd, is_second).select(second, first));

    let [pawns, minors, rooks, queens, king] = reach[1];
    let attacked = [
        (pawns, 24),
        (minors, 12),
        (rooks, 6),
        (queens | king, 3),
        (reach[0][0], 1),
        (union(&reach[0]), 1),
    ];
    sums.look_up(&tables.attacked[to_move], values(simd, attacked));
    let mut on_twin = 0;
    for (side, table) in [(1, &tables.attacking[to_move]), (0, &tables.defending)] {
        let [a, b, c, d, e] = men[side];
        let [a, b, c, d, e, twin, ..] =
            origins(man.role, Sets::load_array(simd, [a, b, c, d, e, twins, 0, 0]), empty);
        sums.look_up(table, values(simd, [(a, 16), (b, 8), (c, 4), (d, 2), (e, 1)]));
        on_twin = twin;
    }

    let (mut shields, mut is_checked) = (0, [0; 2]);
    for side in 0..2 {
        let (king, sliders) = (men[side][4], union(&reach[1 - side][1..4]));
        let square = king.trailing_zeros() as usize;
        let ranks = if king == 0 {
            &tables.kings[side][8][..]
        } else {
            &tables.kings[side][square % 8][56 - square / 8 * 8..]
        };
        sums.add(u8x64::from_slice(simd, &ranks[..64]));
        if king & sliders != 0 {
            shields |= attacks(Role::Queen.of(us), square as u8, !empty) & sliders;
        }
        is_checked[side] = everywhere_if(king & union(&reach[1 - side]) != 0);
    }
    for (table, &(first, inside)) in tables.neighbours.iter().zip(&AROUND) {
        let there = u8x64::from_slice(simd, &setting.seen[us as usize][first..first + 64]);
        let is_inside = mask8x64::from_bitmask(simd, inside);
        sums.look_up(table, is_inside.select(there, u8x64::splat(simd, BORDER)));
    }

    const RANKS: [(u64, u8); 3] =
        [(0xff00_ff00_ff00_ff00, 1), (0xffff_0000_ffff_0000, 2), (u64::MAX << 32, 4)];
    let pawns =
        values(simd, [(our_files, 24), (our_front, 24), (their_files, 8), (their_front, 8)]);
    sums.look_up(&tables.pawns, pawns + values(simd, RANKS));
    let moves = match man.role {
        Role::Pawn => mobility(simd, [(-1, 1), (1, 1)], 1, free, empty),
        Role::Knight => mobility(simd, JUMPS, 1, free, empty),
        Role::King => mobility(simd, NEIGHBOURS, 1, free, empty),
        Role::Bishop => mobility(simd, DIAGONALS, 7, free, empty),
        Role::Rook => mobility(simd, LINES, 7, free, empty),
        Role::Queen => mobility(simd, NEIGHBOURS, 7, free, empty),
    };
    sums.look_up(&tables.mobility[phase], moves.min(15));
    let shades = everywhere_if(twins & LIGHT_SQUARES != 0) & LIGHT_SQUARES
        | everywhere_if(twins & !LIGHT_SQUARES != 0) & !LIGHT_SQUARES;
    sums.look_up(
        &tables.twins,
        values(simd, [(everywhere_if(twins != 0), 4), (on_twin, 2), (shades, 1)]),
    );
    sums.look_up(
        &tables.checks[to_move],
        values(simd, [(is_checked[0], 4), (is_checked[1], 2), (shields, 1)]),
    );
    sums
}

/// As [`Network::probability`] has it, from the hidden layer's part for 32 squares and their single weights.
#[inline(always)]
fn logits<S: Simd>(low: i32x16<S>, high: i32x16<S>, singles: i16x32<S>) -> [i16; 32] {
    let hidden = ((low + 16) >> 5).saturating_narrow((high + 16) >> 5);
    (hidden.saturating_add(singles + singles).max(-SUREST).min(SUREST) + SUREST).to_array()
}

impl Network {
    #[inline(always)]
    pub fn chances<S: Simd>(&self, simd: S, placement: &Placement) -> Chances {
        let (side, tables) =
            (placement.man.color, Tables::of(self.weights, placement.man.role as usize));
        // Reading the pairs back from memory is quicker than picking them out of registers.
        let pairs: [i32; 24] =
            bytemuck::cast(Layer::load(simd, &self.sums[side as usize]).rectified().sums());
        let mut hidden = [i32x16::splat(simd, 0); 4];
        for (&pair, weights) in black_box(&pairs).iter().zip(&tables.output) {
            let pair: i16x32<S> = i32x16::splat(simd, pair).bitcast();
            for block in 0..4 {
                hidden[block] +=
                    pair.pairwise_dot_product(i16x32::load_array_ref(simd, &weights[block]));
            }
        }
        let (low, high) = singles(simd, placement, tables).sums();
        let logits = [logits(hidden[0], hidden[1], low), logits(hidden[2], hidden[3], high)];
        Chances(bytemuck::cast(logits))
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};
    use proptest::prelude::*;

    use super::*;
    use crate::{
        chess::Board,
        model::positions_v1::{Fact, Setting, Weights},
    };

    fn compare<S: Simd>(simd: S, board: &Board, turn: Color, man: Man, left: u32) {
        let (mut network, setting) = (Network::new(Weights::embedded()), Setting::of(board));
        board.men().for_each(|(square, man)| network.learn(simd, Fact::man(man, square)));
        let mut material = [0; 12];
        Man::all().for_each(|man| material[man.index()] = board.count(man));
        material[man.index()] += left;
        let placement = Placement::new(&setting, &material, turn, man);
        let chances = network.chances(simd, &placement);
        for square in placement.candidates() {
            let defined = network.probability(simd, &placement.question(square));
            assert_eq!(
                chances.on(placement.seen(square)),
                defined,
                "{man} on {square} of {board:?}"
            );
        }
    }

    proptest! {
        #[test]
        fn every_width_gives_the_chances_that_the_features_define(
            men in prop::collection::vec((0..64u8, 0..12usize), 0..40),
            (next, left, is_black) in (0..12usize, 1..=8u32, any::<bool>()),
        ) {
            let (mut board, all) = (Board::EMPTY, Vec::from_iter(Man::all()));
            for (square, man) in men.into_iter().map(|(square, man)| (square, all[man])) {
                if board.get(square).is_none() && (man.role != Role::King || board.count(man) == 0) {
                    board.put(square, man);
                }
            }
            for level in [Level::new(), Level::baseline()] {
                dispatch!(level, simd => compare(simd, &board, Color::from_bit(is_black), all[next], left));
            }
        }
    }
}
