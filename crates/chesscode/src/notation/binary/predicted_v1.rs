//! The `predicted` code, version 1: the model of real positions under an arithmetic coder.
//!
//! A first byte of FF is the escape: Lichess's code without counters follows. It is used for
//! what the model does not cover, and wherever it is shorter.

use super::{
    fields::{Input, Label, Output, fault_at, require_same},
    lichess,
};
use crate::{
    chess::{Board, Position, packed},
    coding::arithmetic::{Channel, Code},
    model::positions_v1::{
        self, CERTAIN, Fact, Network, Oracle, Placement, Question, Topic, Weights,
    },
    model::vectors::{Simd, widest},
    notation::{Detail, ReadError, WriteError},
};

const ESCAPE: u8 = 0xff;

struct Coder {
    channel: Channel,
    network: Network,
    /// For the inspector: the total cost so far, each time that something was settled.
    costs: Option<Vec<(Topic, u32)>>,
}

impl Coder {
    fn new(mut channel: Channel, weights: Weights) -> Coder {
        // Leaves out every code that would start with the escape.
        channel.flag([ESCAPE.into(), 1], false);
        Coder { channel, network: Network::new(weights), costs: None }
    }

    fn run(&mut self, subject: &Position) -> Option<Position> {
        widest!(simd => positions_v1::ask_all(simd, self, subject))
    }
}

impl Oracle for Coder {
    fn toss(&mut self, truth: bool) -> bool {
        self.channel.flag([1, 1], truth)
    }

    #[inline(always)]
    fn answer(&mut self, simd: impl Simd, question: &Question, truth: bool) -> bool {
        let yes = self.network.probability(simd, question);
        self.channel.flag_out_of(CERTAIN.into(), yes, truth)
    }

    #[inline(always)]
    fn find(
        &mut self,
        simd: impl Simd,
        placement: &Placement,
        squares: impl Iterator<Item = u8>,
        truth: u64,
    ) -> Option<u8> {
        let chances = self.network.chances(simd, placement);
        self.channel
            .first_yes(squares.map(|square| (square, chances.on(square), truth >> square & 1 == 1)))
    }

    #[inline(always)]
    fn learn(&mut self, simd: impl Simd, fact: Fact) {
        self.network.learn(simd, fact);
    }

    #[inline(always)]
    fn settled(&mut self, topic: Topic) {
        if let Some(costs) = &mut self.costs {
            costs.push((topic, self.channel.cost()));
        }
    }
}

/// Whether the escape would be no shorter.
fn is_short(code: &Code, position: &Position) -> bool {
    code.bytes.len() <= 1 + packed::board_length(position)
}

pub(crate) fn write(position: &Position, out: &mut Output) -> Result<(), WriteError> {
    let weights = out.models.positions.ok_or(WriteError::ModelMissing)?;
    let position = position.without_counters().with_legal_en_passant();
    if positions_v1::covers(&position) {
        let mut coder = Coder {
            costs: out.is_labelled().then(Vec::new),
            ..Coder::new(Channel::writer(), weights)
        };
        coder.run(&position);
        let code = coder.channel.into_code();
        if is_short(&code, &position) {
            for (byte, first) in code.bytes.iter().zip((0..).step_by(8)) {
                let width = (code.bits - first).min(8) as u32;
                out.put_unlabelled((byte >> (8 - width)).into(), width);
            }
            label(&position, &coder.costs.unwrap_or_default(), out);
            return Ok(());
        }
    }
    out.put(ESCAPE.into(), 8, Label::Other("escape to the Lichess code", 0));
    lichess::write(&position, out)
}

/// Shares the bits out by cost. The borders are only approximate: no bit belongs to one answer alone.
fn label(position: &Position, costs: &[(Topic, u32)], out: &mut Output) {
    let (length, total) = (out.len(), costs.last().map_or(1, |&(_, total)| total as usize));
    let border = |cost: u32| (cost as usize * length + total / 2) / total;
    let mut before = 0;
    for &(topic, after) in costs {
        let label = match topic {
            Topic::Turn => Label::Detail(Detail::Turn, 0),
            Topic::Material => Label::Other("material", position.board.occupied()),
            Topic::Man(man, square) => Label::Man(man, square),
            Topic::Castling => Label::Detail(Detail::Castling, position.castling),
            Topic::EnPassant => {
                Label::Detail(Detail::EnPassant, position.en_passant.map_or(0, |s| 1 << s))
            }
        };
        out.label_share(after.saturating_sub(before), border(before)..border(after), label);
        before = after.max(before);
    }
}

pub(crate) fn read(input: &mut Input) -> Result<Position, ReadError> {
    let weights = input
        .models
        .positions
        .ok_or_else(|| ReadError::Unrecognised(WriteError::ModelMissing.to_string()))?;
    let position = match input.bytes {
        [] => return Err(ReadError::Empty),
        [ESCAPE, rest @ ..] => {
            lichess::read_bytes(rest, &mut Vec::new()).map_err(|error| match error {
                ReadError::Bytes { offset, cause } => fault_at(offset + 1, cause),
                other => other,
            })?
        }
        bytes => {
            let mut coder = Coder::new(Channel::reader_of_bytes(bytes.to_vec()), weights);
            let position = coder
                .run(&Board::EMPTY.into())
                .ok_or_else(|| fault_at(0, "these bytes describe no position"))?;
            let code = coder.channel.into_code();
            if is_short(&code, &position) && !Detail::IdleEnPassant.matters_in(&position) {
                return require_same(bytes, &code.bytes).map(|()| position);
            }
            position
        }
    };
    let mut rewritten = Output::plain(input.models);
    write(&position, &mut rewritten).map_err(|error| fault_at(0, error.to_string()))?;
    require_same(input.bytes, &rewritten.into_parts().0)?;
    Ok(position)
}
