//! The `predicted-game` code, version 1: the start, the main line and the result, at the odds of the
//! model of moves.

use crate::{
    chess::{Move, Play, packed},
    coding::arithmetic::{Channel, Code},
    game::{Game, LONGEST_GAME, Outcome},
    model::{Models, moves_v1::Predictor},
    notation::{
        ReadError, WriteError,
        binary::{
            fields::{fault_at, require_same},
            lichess,
        },
    },
};

/// Weights for "the mover's side lost, won, a draw, unknown" when the game ends.
fn outcome_weights(predictor: &Predictor) -> [u32; 4] {
    match (predictor.moves().is_empty(), predictor.play().is_check(), predictor.lead()) {
        (true, true, _) => [189, 1, 1, 65],
        (true, false, _) => [1, 1, 189, 65],
        (false, _, ..=-2) => [156, 26, 10, 64],
        (false, _, -1..=1) => [104, 58, 30, 64],
        (false, _, 2..) => [60, 120, 12, 64],
    }
}

fn code_start(channel: &mut Channel, game: &Game) -> Option<Play> {
    if !channel.flag([255, 1], game.is_set_up()) {
        return Some(Play::start());
    }
    let bytes = packed::pack(&game.start.with_legal_en_passant())?;
    let length = channel.uniform(64, bytes.len());
    let bytes: Vec<u8> = (0..length)
        .map(|place| channel.uniform(256, bytes.get(place).copied().unwrap_or(0).into()) as u8)
        .collect();
    let start = Play::new(&lichess::read_bytes(&bytes, &mut Vec::new()).ok()?)?;
    // A reader's start must be spelt as a writer spells it.
    let is_as_written = game.is_set_up()
        || start.position() != game.start && packed::pack(&start.position())? == bytes;
    is_as_written.then_some(start)
}

/// Returns the start, the moves and the result that were coded. A reader passes any game.
fn code(channel: &mut Channel, game: &Game, models: Models) -> Option<(Play, Vec<Move>, Outcome)> {
    let start = code_start(channel, game)?;
    let (mut predictor, mut given, mut moves) =
        (Predictor::new(models.moves?, start.clone()), game.main_moves(), Vec::new());
    while !predictor.moves().is_empty() && moves.len() < LONGEST_GAME {
        let next = given.next();
        if channel.flag(predictor.end_weights(), next.is_none()) {
            break;
        }
        let place = predictor.moves().iter().position(|&legal| Some(legal) == next).unwrap_or(0);
        let played = predictor.moves()[channel.choose(&predictor.weights(), place)];
        predictor.advance(played);
        moves.push(played);
    }
    let mover = predictor.play().turn();
    let outcomes = [Outcome::Win(!mover), Outcome::Win(mover), Outcome::Draw, Outcome::Unknown];
    let place = outcomes.iter().position(|&outcome| outcome == game.outcome())?;
    Some((start, moves, outcomes[channel.choose(&outcome_weights(&predictor), place)]))
}

pub(super) fn write(game: &Game, models: Models) -> Result<Code, WriteError> {
    models.moves.ok_or(WriteError::ModelMissing)?;
    if game.main_plies().any(|ply| ply.played.is_none()) {
        return Err(WriteError::Unfit("the code has no room for a null move".to_owned()));
    }
    let mut channel = Channel::writer();
    code(&mut channel, game, models)
        .ok_or_else(|| WriteError::Unfit("the start is no legal position".to_owned()))?;
    Ok(channel.into_code())
}

pub(super) fn read(bytes: &[u8], models: Models) -> Result<Game, ReadError> {
    models.moves.ok_or_else(|| ReadError::Unrecognised(WriteError::ModelMissing.to_string()))?;
    let blank = Game::new(Play::start().position());
    let mut channel = Channel::reader_of_bytes(bytes.to_vec());
    let (start, moves, outcome) = code(&mut channel, &blank, models)
        .ok_or_else(|| fault_at(0, "these bytes describe no game"))?;
    require_same(bytes, &channel.into_code().bytes)?;
    Ok(Game::of_moves(start, &moves, outcome))
}
