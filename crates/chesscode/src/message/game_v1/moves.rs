//! From bits to a game's moves and back: the arithmetic coder, run the other way round.

use crate::{
    chess::Play,
    coding::{arithmetic::Channel, bits},
    game::{Game, Outcome},
    message::frame_v1::hash,
    model::moves_v1::{Predictor, Weights},
};

/// A game that goes on longer than this after its message is given up, or called a draw.
const EXTRA_PLIES: usize = 3;
/// A short message's game may go on to this many plies, to find an end.
const SHORTEST_DRAW: usize = 40;
/// In pawns: how far behind a side must be to resign.
const HOPELESS: i32 = 2;
/// In pawns: so far behind, real players seldom play on.
const LOST: i32 = 5;
const DRAW_FLAWS: usize = 40;

/// The bits that a reader is given: the block, the middle of its interval, and then noise for the
/// moves after the message.
fn extended(block: &[bool]) -> Vec<bool> {
    let noise = (0..8).flat_map(|round| {
        hash("chesscode game moves 1", &[&bits::pack(block)[..], &[round]].concat())
    });
    [block, &[true, false, false], &bits::unpack(&noise.collect::<Vec<_>>())].concat()
}

/// The game that carries a block, unless the rules end it too soon or it finds no plausible end.
/// With it comes a count of its flaws: its length, playing on when lost, and being a draw, as few real games are.
pub(super) fn play(block: &[bool], weights: Weights) -> Option<(Game, usize)> {
    let mut lost_plies = 0;
    let mut channel = Channel::reader(&extended(block));
    let (mut predictor, mut seen, mut last_ply) =
        (Predictor::new(weights, Play::start()), Vec::new(), None);
    let outcome = loop {
        let (play, plies) = (predictor.play(), predictor.history().len());
        seen.push(play.repetition_key());
        lost_plies += usize::from(predictor.lead().abs() >= LOST);
        // A site would end the game here, whatever follows.
        let is_drawn = seen.iter().filter(|&key| Some(key) == seen.last()).count() >= 3
            || play.halfmove() >= 100
            || play.is_insufficient_material();
        if channel.settled() >= block.len() {
            let is_over =
                plies >= *last_ply.get_or_insert((plies + EXTRA_PLIES).max(SHORTEST_DRAW));
            match predictor.lead() {
                _ if play.is_checkmate() => break Outcome::Win(!play.turn()),
                _ if is_drawn || predictor.moves().is_empty() => break Outcome::Draw,
                lead if lead <= -HOPELESS && plies >= 20 => break Outcome::Win(!play.turn()),
                -1..=1 if is_over => break Outcome::Draw,
                _ if is_over => return None,
                _ => {}
            }
        } else if is_drawn || predictor.moves().is_empty() {
            return None;
        }
        let place = channel.choose(&predictor.spread_weights(), 0);
        predictor.advance(predictor.moves()[place]);
    };
    // Rounding can leave the bits a hair outside every move's share.
    let mut code = channel.finish();
    code.resize(block.len(), false);
    let flaws = predictor.history().len() * 4
        + lost_plies * 2
        + DRAW_FLAWS * usize::from(outcome == Outcome::Draw);
    (code == block).then(|| (Game::of_moves(Play::start(), predictor.history(), outcome), flaws))
}

/// The bits that a game's moves settle, up to `most`.
pub(crate) fn bits(game: &Game, most: usize, weights: Weights) -> Vec<bool> {
    let (mut channel, mut predictor) = (Channel::writer(), Predictor::new(weights, Play::start()));
    for played in game.moves_from_the_start() {
        let Some(place) = predictor
            .moves()
            .iter()
            .position(|&legal| legal == played)
            .filter(|_| channel.settled() < most)
        else {
            break;
        };
        channel.choose(&predictor.spread_weights(), place);
        predictor.advance(played);
    }
    let length = channel.settled().min(most);
    let mut code = channel.finish();
    code.resize(length, false);
    code
}
