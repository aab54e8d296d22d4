//! The order of the questions: turn, material, men, castling, en passant.

use super::{
    Fact, MATERIAL_ORDER, Material, Placement, Question, Setting,
    inputs::{layout::ROLE_FEATURES, most},
    value,
};
use crate::{
    board::{Color, Man, Role, Wing},
    chess::{Board, Position},
    coding::bits::members,
    model::vectors::Simd,
};

/// The order in which men are placed, White before Black within each role.
pub(crate) const PLACING_ORDER: [Role; 6] =
    [Role::King, Role::Pawn, Role::Rook, Role::Bishop, Role::Knight, Role::Queen];

const COUNT_ROWS: usize = 6 * 64;
const RIGHT_ROWS: usize = COUNT_ROWS + 20;
const COUNT_FEATURES: usize = 6 * ROLE_FEATURES;
const RIGHT_FEATURES: usize = COUNT_FEATURES + 20 * 48;

/// What a finished group of questions has settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Turn,
    Material,
    Man(Man, u8),
    Castling,
    EnPassant,
}

/// Whoever answers: a writer gives the truth that it is handed, a reader ignores it.
pub(crate) trait Oracle {
    /// Answers at even odds.
    fn toss(&mut self, truth: bool) -> bool;
    fn answer(&mut self, simd: impl Simd, question: &Question, truth: bool) -> bool;
    /// Asks of each square whether the man stands there, until it does. `truth` has the men of its type.
    /// All squares are as the side sees them.
    fn find(
        &mut self,
        simd: impl Simd,
        placement: &Placement,
        squares: impl Iterator<Item = u8>,
        truth: u64,
    ) -> Option<u8>;
    fn learn(&mut self, simd: impl Simd, fact: Fact);
    fn settled(&mut self, _subject: Topic) {}
}

/// The king and the corner rook of a right that orthodox chess allows, if both are at home.
fn home_rook(board: &Board, color: Color, wing: Wing) -> Option<u8> {
    let (rank, file) = (color.pick(0, 56), if wing == Wing::King { 7 } else { 0 });
    let at_home = board.get(rank + 4) == Some(Role::King.of(color))
        && board.get(rank + file) == Some(Role::Rook.of(color));
    at_home.then_some(rank + file)
}

/// Whether the questions can describe this position.
pub(crate) fn covers(position: &Position) -> bool {
    let board = &position.board;
    let rights = Wing::RIGHTS.iter().filter_map(|&(color, wing)| home_rook(board, color, wing));
    Man::all()
        .all(|man| (u32::from(man.role == Role::King)..=most(man.role)).contains(&board.count(man)))
        && board.by_role(Role::Pawn) & 0xff00_0000_0000_00ff == 0
        && position.castling & !rights.fold(0u64, |set, rook| set | 1 << rook) == 0
}

/// "Are there more than `count` of this man?" `material` has the counts settled so far, and 0 for the rest.
#[inline(always)]
pub(crate) fn count_question(material: &Material, man: Man, count: u32) -> Question {
    let row = [0, 8, 11, 14, 17, 0][man.role as usize] + count as usize;
    let worth = |color| -> i32 {
        MATERIAL_ORDER
            .iter()
            .map(|&role| value(role) * material[role.of(color).index()] as i32)
            .sum()
    };
    let lead = (worth(man.color) + value(man.role) * count as i32 - worth(!man.color)).clamp(-9, 9);
    let mut question = Question::new(man.color, COUNT_ROWS + row, COUNT_FEATURES + row * 48);
    question.add([(man.color.pick(9, material[man.role.of(Color::White).index()] as usize), 10)]);
    question.add([((lead + 9) as usize, 19), (man.color as usize, 2)]);
    question
}

#[inline(always)]
fn right_question(side: Color, row: usize, feature: usize) -> Question {
    let mut question = Question::new(side, RIGHT_ROWS + row, RIGHT_FEATURES);
    question.add([(feature, 8)]);
    question
}

/// Asks every question, and builds the position from the answers. The truths come from `subject`,
/// which the model must [cover](covers); a reader may pass any position. Some answers fit no position.
#[inline(always)]
pub(crate) fn ask_all(
    simd: impl Simd,
    oracle: &mut impl Oracle,
    subject: &Position,
) -> Option<Position> {
    let turn = Color::from_bit(oracle.toss(subject.turn == Color::Black));
    oracle.learn(simd, Fact::turn(turn));
    oracle.settled(Topic::Turn);
    let material = ask_material(simd, oracle, &subject.board);
    let board = ask_men(simd, oracle, &subject.board, &material, turn)?;
    let mut position = Position { turn, ..board.into() };

    for (color, wing) in Wing::RIGHTS {
        let Some(rook) = home_rook(&board, color, wing) else { continue };
        // The queen's wing depends on the king's: a king that has moved loses both.
        let feature = match (wing, home_rook(&board, color, Wing::King)) {
            (Wing::King, _) => 0,
            (Wing::Queen, None) => 1,
            (Wing::Queen, Some(other)) => 2 + (position.castling >> other & 1) as usize,
        };
        if oracle.answer(
            simd,
            &right_question(color, wing as usize, feature),
            subject.castling >> rook & 1 == 1,
        ) {
            position.castling |= 1 << rook;
        }
    }
    oracle.settled(Topic::Castling);

    // Only a pawn on the fourth rank of the side that has moved can have made a double step.
    let stepped = board.set_of(Role::Pawn.of(!turn)) >> turn.pick(32, 24) & 0xff;
    for file in members(stepped) {
        let square = position.passed_square(file);
        let truth = subject.en_passant == Some(square);
        if position.has_captor(square) && oracle.answer(simd, &right_question(turn, 2, 4), truth) {
            position.en_passant = Some(square);
            break;
        }
    }
    oracle.settled(Topic::EnPassant);
    Some(position)
}

#[inline(always)]
fn ask_material(simd: impl Simd, oracle: &mut impl Oracle, subject: &Board) -> Material {
    let mut material: Material = [0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1];
    for man in MATERIAL_ORDER.iter().flat_map(|role| Color::ALL.map(|color| role.of(color))) {
        let mut count = 0;
        while count < most(man.role)
            && oracle.answer(
                simd,
                &count_question(&material, man, count),
                subject.count(man) > count,
            )
        {
            count += 1;
        }
        material[man.index()] = count;
        oracle.learn(simd, Fact::count(man, count));
    }
    oracle.settled(Topic::Material);
    material
}

#[inline(always)]
fn ask_men(
    simd: impl Simd,
    oracle: &mut impl Oracle,
    subject: &Board,
    material: &Material,
    turn: Color,
) -> Option<Board> {
    let mut setting = Setting::EMPTY;
    for man in PLACING_ORDER.iter().flat_map(|role| Color::ALL.map(|color| role.of(color))) {
        for _ in 0..material[man.index()] {
            let placement = Placement::new(&setting, material, turn, man);
            let (asked, forced) = placement.questions();
            let truth = man.color.pick(subject.set_of(man), subject.set_of(man).swap_bytes());
            let square = placement.seen(oracle.find(simd, &placement, asked, truth).or(forced)?);
            setting.put(square, man);
            oracle.learn(simd, Fact::man(man, square));
            oracle.settled(Topic::Man(man, square));
        }
    }
    Some(setting.board)
}
