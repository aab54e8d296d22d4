//! The order of the questions: turn, material, men, castling, en passant.

use super::{
    Fact, MATERIAL_ORDER, Material, Placement, Question,
    inputs::{layout::ROLE_FEATURES, most},
    value,
};
use crate::{
    board::{Color, Man, Role, Wing},
    chess::{Board, Position},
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
    fn answer(&mut self, question: &Question, truth: bool) -> bool;
    fn learn(&mut self, fact: Fact);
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

fn right_question(side: Color, row: usize, feature: usize) -> Question {
    let mut question = Question::new(side, RIGHT_ROWS + row, RIGHT_FEATURES);
    question.add([(feature, 8)]);
    question
}

/// Asks every question, and builds the position from the answers. The truths come from `subject`,
/// which the model must [cover](covers); a reader may pass any position. Some answers fit no position.
pub(crate) fn ask_all(oracle: &mut impl Oracle, subject: &Position) -> Option<Position> {
    let turn = Color::from_bit(oracle.toss(subject.turn == Color::Black));
    oracle.learn(Fact::turn(turn));
    oracle.settled(Topic::Turn);
    let material = ask_material(oracle, &subject.board);
    let board = ask_men(oracle, &subject.board, &material, turn)?;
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
            &right_question(color, wing as usize, feature),
            subject.castling >> rook & 1 == 1,
        ) {
            position.castling |= 1 << rook;
        }
    }
    oracle.settled(Topic::Castling);

    for square in (0..8).map(|file| position.passed_square(file)).collect::<Vec<_>>() {
        let truth = subject.en_passant == Some(square);
        if position.has_captor(square) && oracle.answer(&right_question(turn, 2, 4), truth) {
            position.en_passant = Some(square);
            break;
        }
    }
    oracle.settled(Topic::EnPassant);
    Some(position)
}

fn ask_material(oracle: &mut impl Oracle, subject: &Board) -> Material {
    let mut material: Material = [0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1];
    for man in MATERIAL_ORDER.iter().flat_map(|role| Color::ALL.map(|color| role.of(color))) {
        let mut count = 0;
        while count < most(man.role)
            && oracle.answer(&count_question(&material, man, count), subject.count(man) > count)
        {
            count += 1;
        }
        material[man.index()] = count;
        oracle.learn(Fact::count(man, count));
    }
    oracle.settled(Topic::Material);
    material
}

fn ask_men(
    oracle: &mut impl Oracle,
    subject: &Board,
    material: &Material,
    turn: Color,
) -> Option<Board> {
    let mut board = Board::EMPTY;
    for man in PLACING_ORDER.iter().flat_map(|role| Color::ALL.map(|color| role.of(color))) {
        for _ in 0..material[man.index()] {
            let placement = Placement::new(&board, material, turn, man);
            let (count, candidates) = placement.candidates();
            let (_, square) = candidates.enumerate().find(|&(passed, square)| {
                placement.is_forced(count - passed)
                    || oracle.answer(&placement.question(square), subject.get(square) == Some(man))
            })?;
            board.put(square, man);
            oracle.learn(Fact::man(man, square));
            oracle.settled(Topic::Man(man, square));
        }
    }
    Some(board)
}
