//! A one-to-one match between some numbers and some likely boards.
//!
//! The numbers start as one interval. Each choice (the material, then each man's square) splits it
//! by the model's weights. A board stands for a number if its choices leave exactly that number.

use std::{
    cell::{OnceCell, RefCell},
    cmp::Reverse,
    collections::HashMap,
    iter,
    sync::LazyLock,
};

use super::{
    PACKING,
    materials::{self, MATERIALS},
    plausible::{looks_like_a_game, side_reach},
};
use crate::{
    board::{Color, Man, Role},
    chess::{Board, LIGHT_SQUARES, attacks},
    coding::bits::members,
    model::positions_v1::{
        CERTAIN, Fact, Material, Network, PLACING_ORDER, Placement, Setting, value,
    },
    model::vectors::widest,
};

/// Chances count in 2^-24, and a square rarer than this is never chosen.
const RAREST: u64 = 1 << 15;

/// What is known at the start: a writer has the number, a reader the board.
#[derive(Clone, Copy)]
enum Known<'a> {
    Number(u128),
    Board(&'a Board),
}

struct Interval {
    low: u128,
    size: u128,
}

/// Shares out a size by some weights. What rounding leaves goes to the largest remainders, so a spent
/// interval picks the likeliest.
fn split(size: u128, weights: &[u32]) -> Vec<u128> {
    let total: u128 = weights.iter().copied().map(u128::from).sum();
    let shares: Vec<u128> = weights.iter().map(|&weight| size * u128::from(weight)).collect();
    let mut sizes: Vec<u128> = shares.iter().map(|share| share / total).collect();
    let mut order: Vec<usize> = (0..weights.len()).collect();
    order.sort_by_key(|&option| Reverse(shares[option] - sizes[option] * total));
    let left_over = size - sizes.iter().sum::<u128>();
    order.into_iter().take(left_over as usize).for_each(|option| sizes[option] += 1);
    sizes
}

/// Where the numbers of each material start, and where the last end.
static STARTS: LazyLock<Vec<u128>> = LazyLock::new(|| {
    let ends = split(1 << PACKING.bits(), &MATERIALS.weights).into_iter().scan(0, |end, size| {
        *end += size;
        Some(*end)
    });
    iter::once(0).chain(ends).collect()
});
static PLACES: LazyLock<HashMap<Material, usize>> =
    LazyLock::new(|| MATERIALS.options.iter().copied().zip(0..).collect());

impl Interval {
    fn option_with(&self, number: u128, sizes: &[u128]) -> Option<usize> {
        let mut end = self.low;
        sizes.iter().position(|size| {
            end += size;
            number < end
        })
    }

    /// One option's share, unless that is nothing.
    fn part(&self, option: usize, sizes: &[u128]) -> Option<Interval> {
        (sizes[option] > 0).then(|| Interval {
            low: self.low + sizes[..option].iter().sum::<u128>(),
            size: sizes[option],
        })
    }
}

/// The squares where a man would at once break one of the tests of [`looks_like_a_game`].
fn forbidden(board: &Board, man: Man) -> u64 {
    let (enemy, occupied) = (!man.color, board.occupied());
    let is_dearer = |role: &Role| value(*role) > value(man.role) || *role == Role::King;
    let dearer = Role::ALL
        .into_iter()
        .filter(is_dearer)
        .fold(0, |set, role| set | board.set_of(role.of(enemy)));
    let attacking =
        members(dearer).fold(0, |set, square| set | attacks(man.role.of(enemy), square, occupied));
    let attacked = side_reach(board, enemy, |role| value(role) < value(man.role));
    let own = match (man.role, board.set_of(man)) {
        (Role::Bishop, 0) => 0,
        (Role::Bishop, first) if first & LIGHT_SQUARES != 0 => LIGHT_SQUARES,
        (Role::Bishop, _) => !LIGHT_SQUARES,
        (Role::Queen, _) => {
            side_reach(board, enemy, |_| true) & !side_reach(board, man.color, |_| true)
        }
        _ => 0,
    };
    attacking | attacked | own
}

/// The squares that the next man may take, with their weights.
fn options(board: &Board, material: &Material, network: &Network, man: Man) -> (Vec<u8>, Vec<u32>) {
    let (setting, forbidden) = (Setting::of(board), forbidden(board, man));
    let placement = Placement::new(&setting, material, Color::White, man);
    let chances = widest!(simd => network.chances(simd, &placement));
    let (mut squares, mut weights, mut unplaced) = (Vec::new(), Vec::new(), 1u64 << 24);
    for square in placement.candidates() {
        if unplaced < RAREST {
            break;
        }
        let chance = unplaced * u64::from(chances.on(placement.seen(square))) / u64::from(CERTAIN);
        unplaced -= chance;
        if chance >= RAREST && forbidden >> square & 1 == 0 {
            squares.push(square);
            weights.push(chance as u32);
        }
    }
    (squares, weights)
}

/// The bits that a man's square usually holds in a middlegame, in tenths.
fn usual_bits(role: Role) -> u32 {
    [17, 33, 33, 30, 40, 20][role as usize]
}

/// Real positions hold fewer bits than a board must, so chances are raised to a power under 1.
/// The more bits remain for the men that remain, the lower the power: from 8/8 down to 5/8.
fn flatten(weights: &mut [u32], interval: &Interval, board: &Board, material: &Material) {
    let usual: u32 = Man::all()
        .map(|man| (material[man.index()] - board.count(man)) * usual_bits(man.role))
        .sum();
    let percent = interval.size.ilog2() * 1000 / usual;
    for weight in weights.iter_mut().filter(|_| percent > 90) {
        let whole = u64::from(*weight);
        let (half, wide_half) = (root(whole), root(whole << 32));
        let (quarter, eighth) = (|| root(wide_half), || root(root(wide_half << 16)));
        *weight = match percent {
            ..=120 => (half * quarter() * eighth()) >> 16,
            121..=160 => (half * quarter()) >> 8,
            _ => (half * eighth()) >> 8,
        } as u32;
    }
}

/// As `isqrt`, and several times as fast. The numbers here are exact as floats, so it can only round up.
fn root(number: u64) -> u64 {
    let root = (number as f64).sqrt() as u64;
    root - u64::from(root * root > number)
}

/// The choice of one man's square.
struct Step {
    board: Board,
    network: Network,
    squares: Vec<u8>,
    weights: Vec<u32>,
    /// Not worked out for a board that has its man on none of the squares.
    sizes: OnceCell<Vec<u128>>,
}

impl Step {
    fn sizes(&self, interval: &Interval, material: &Material) -> &[u128] {
        self.sizes.get_or_init(|| {
            let mut weights = self.weights.clone();
            flatten(&mut weights, interval, &self.board, material);
            split(interval.size, &weights)
        })
    }
}

thread_local! {
    /// The material and the steps of the last walk. The search for a slip walks to thousands of boards
    /// that differ in one man, and so share the steps before it.
    static LAST_WALK: RefCell<(usize, Vec<Step>)> = RefCell::default();
}

fn walk(known: Known, place: usize) -> Option<(Board, u128)> {
    let (material, [low, high]) =
        (&MATERIALS.options[place], [place, place + 1].map(|place| STARTS[place]));
    let (mut interval, mut board, mut last) =
        (Interval { low, size: high - low }, Board::EMPTY, None);
    let men = PLACING_ORDER.iter().flat_map(|role| Color::ALL.map(|color| role.of(color)));
    let men = men.flat_map(|man| iter::repeat_n(man, material[man.index()] as usize));
    LAST_WALK.with_borrow_mut(|(last_place, steps)| {
        if std::mem::replace(last_place, place) != place {
            steps.clear();
        }
        for (count, man) in men.enumerate() {
            if steps.get(count).is_none_or(|step| step.board != board) {
                steps.truncate(count);
                let mut network = steps
                    .last()
                    .map_or_else(|| materials::network(material), |step| step.network.clone());
                last.into_iter().for_each(|fact| materials::learn(&mut network, fact));
                let (squares, weights) = options(&board, material, &network, man);
                steps.push(Step { board, network, squares, weights, sizes: OnceCell::new() });
            }
            let step = &steps[count];
            let option = match known {
                Known::Board(whole) => {
                    step.squares.iter().position(|&square| whole.get(square) == Some(man))?
                }
                Known::Number(number) => {
                    interval.option_with(number, step.sizes(&interval, material))?
                }
            };
            interval = interval.part(option, step.sizes(&interval, material))?;
            let square = step.squares[option];
            board.put(square, man);
            last = Some(Fact::man(man, square));
        }
        (interval.size == 1).then_some((board, interval.low))
    })
}

/// The board of a number of the packing, if it has one that looks like a game.
pub(super) fn board(number: u128) -> Option<Board> {
    let place = Some(STARTS.partition_point(|&start| start <= number) - 1)
        .filter(|&place| place < MATERIALS.options.len())?;
    walk(Known::Number(number), place).map(|(board, _)| board).filter(looks_like_a_game)
}

/// The number whose [`board`] this is.
pub(super) fn number(board: &Board) -> Option<u128> {
    let mut material = Material::default();
    Man::all().for_each(|man| material[man.index()] = board.count(man));
    let place = *PLACES.get(&material)?;
    let (walked, number) = looks_like_a_game(board).then(|| walk(Known::Board(board), place))??;
    (walked == *board).then_some(number)
}
