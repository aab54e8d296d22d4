//! WintrCat's chessencryption: each move is the next few bits of a file.

use std::cmp::Reverse;

use super::{BOARD_LIMIT, EncodeError, Medium, Message, Scheme, decoded::as_text};
use crate::{
    board::Role,
    chess::{Move, Play},
    coding::bits,
    game::{Game, LONGEST_GAME, Outcome},
    model::english_v1,
};

type Order = fn(&Play) -> Vec<Move>;

fn by_uci(play: &Play) -> Vec<Move> {
    let mut moves = play.moves();
    moves.sort_by_cached_key(|&legal| play.uci(legal));
    moves
}

/// The order until January 2026, which is only read.
fn as_first_released(play: &Play) -> Vec<Move> {
    let (mut moves, is_check) = (play.moves(), play.is_check());
    moves.sort_by_key(|legal| {
        let group = match legal.role() {
            Role::King if legal.is_castling() => 2,
            Role::King if is_check => 0,
            Role::Pawn if legal.is_en_passant() => 6,
            Role::Pawn if legal.capture().is_some() => 3,
            Role::Pawn => 3 + legal.from().abs_diff(legal.to()) / 8,
            _ => 1,
        };
        (group, Reverse((legal.from(), legal.to(), legal.promotion())))
    });
    moves
}

/// Whether a draw could be claimed now, or by announcing a move. `seen` has every position so far.
fn can_claim_draw(play: &Play, seen: &[u64]) -> bool {
    let times = |play: &Play| {
        let key = play.repetition_key();
        seen.iter().filter(|&&other| other == key).count()
    };
    let is_fifty = |play: &Play| play.halfmove() >= 100 && !play.moves().is_empty();
    times(play) >= 3
        || is_fifty(play)
        || play
            .moves()
            .into_iter()
            .map(|legal| play.after(legal))
            .any(|next| times(&next) >= 2 || is_fifty(&next))
}

pub(super) fn write(bytes: &[u8]) -> Result<Vec<Game>, EncodeError> {
    let (all, mut games) = (bits::unpack(bytes), Vec::new());
    let mut rest = &all[..];
    while !rest.is_empty() || games.is_empty() {
        let (mut play, mut moves, mut seen) = (Play::start(), Vec::new(), Vec::new());
        loop {
            seen.push(play.repetition_key());
            let options = by_uci(&play);
            if rest.is_empty()
                || options.len() <= 1
                || play.is_insufficient_material()
                || can_claim_draw(&play, &seen)
            {
                break;
            } else if games.len() == BOARD_LIMIT || moves.len() == LONGEST_GAME {
                return Err(EncodeError::TooLong(Medium::Games));
            }
            let index;
            (index, rest) = rest.split_at(rest.len().min(options.len().ilog2() as usize));
            let played =
                options[index.iter().fold(0, |number, &bit| number << 1 | usize::from(bit))];
            play.play(played);
            moves.push(played);
        }
        let outcome =
            if play.is_checkmate() { Outcome::Win(!play.turn()) } else { Outcome::Unknown };
        games.push(Game::of_moves(Play::start(), &moves, outcome));
    }
    Ok(games)
}

/// A way to end the file at some move.
struct Ending {
    /// The bytes before the last.
    length: usize,
    last: u8,
    games: usize,
    /// Whether no move follows.
    is_final: bool,
}

/// The bits for as long as the moves fit the scheme, and each move at which the file could end.
fn endings(games: &[Game], order: Order) -> (Vec<u8>, Vec<Ending>) {
    let (mut all, mut endings) = (Vec::new(), Vec::new());
    let mut moves_left: usize = games.iter().map(|game| game.main_plies().count()).sum();
    'games: for (game, count) in games.iter().zip(1..) {
        let mut play = Play::start();
        for played in game.moves_from_the_start() {
            let options = order(&play);
            let (width, wanted) = (options.len().ilog2() as usize, 8 - all.len() % 8);
            let index = options.iter().position(|&option| option == played).unwrap_or(usize::MAX);
            moves_left -= 1;
            if wanted <= width && index >> wanted == 0 {
                let high = all[all.len() / 8 * 8..]
                    .iter()
                    .fold(0, |number, &bit| number << 1 | usize::from(bit));
                endings.push(Ending {
                    length: all.len() / 8,
                    last: (high << wanted | index) as u8,
                    games: count,
                    is_final: moves_left == 0,
                });
            }
            if width == 0 || index >> width != 0 {
                break 'games;
            }
            all.extend((0..width).rev().map(|place| index >> place & 1 == 1));
            play.play(played);
        }
    }
    (bits::pack(&all), endings)
}

pub(super) fn bytes(game: &Game) -> Vec<u8> {
    endings(std::slice::from_ref(game), by_uci).0
}

fn read_in(games: &[Game], order: Order) -> Option<Message> {
    let (all, endings) = endings(games, order);
    let bytes = |ending: &Ending| [&all[..ending.length], &[ending.last]].concat();
    let message = |ending: &Ending| Message {
        has_open_end: !ending.is_final,
        ..Message::unchecked(bytes(ending), Scheme::ChessEncryption, (0..ending.games).collect())
    };
    let whole = endings.iter().find(|ending| ending.is_final).map(message);
    if whole.as_ref().is_some_and(|whole| whole.file.is_none()) {
        return whole;
    }
    // Further moves add bytes, some of which are printable. A byte is kept if text has it often enough.
    let is_text = |ending: &&Ending| as_text(&bytes(ending)).is_some();
    let worth = |ending: &&Ending| {
        (ending.length as i64 + 1) * 11 * 256
            - i64::from(english_v1::surprise(as_text(&bytes(ending)).unwrap_or_default()))
    };
    let played_on = endings.iter().rev().filter(is_text).take(12).max_by_key(worth).map(message);
    // A file may start with text, and then the moves fit far beyond it.
    let is_file = |whole: &Message| {
        played_on.as_ref().is_none_or(|text| whole.bytes().len() > text.bytes().len() + 8)
    };
    whole.filter(is_file).or(played_on)
}

pub(super) fn read(games: &[Game]) -> Vec<Message> {
    let (mut messages, mut first) = (Vec::new(), 0);
    while first < games.len() {
        let readings = [by_uci as Order, as_first_released]
            .into_iter()
            .filter_map(|order| read_in(&games[first..], order));
        let Some(mut best) = readings.rev().max_by_key(|reading| {
            (
                !reading.may_be_chance,
                !reading.has_open_end,
                reading.file.is_none(),
                reading.bytes().len(),
            )
        }) else {
            first += 1;
            continue;
        };
        best.places.iter_mut().for_each(|place| *place += first);
        first += best.places.len();
        messages.push(best);
    }
    messages
}
