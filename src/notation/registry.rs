//! The list of notations. Panels, the command, detection and the tests all go by it.

use super::{
    ReadError, Reading, State, WriteError, Written, compressed_fen, epd, fairy, feg, fen,
    fields::{Input, Output},
    gap, lichess, micro_fen, nibble, predicted, prefix, tablebase,
    tail::Indicator::{Absent, Present},
    text,
};
use crate::{board::Document, chess::Position};

pub(super) type WriteBits = fn(&Position, &mut Output) -> Result<(), WriteError>;
type ReadBits = fn(&mut Input) -> Result<Position, ReadError>;
type WriteText = fn(&Document) -> Result<Written, WriteError>;
type ReadText = fn(&str, &mut Reading) -> Result<(), ReadError>;

#[derive(Clone, Copy)]
pub(super) enum Codec {
    Binary { write: WriteBits, read: ReadBits },
    Text { write: WriteText, read: ReadText },
}

pub(super) struct Spec {
    pub id: &'static str,
    pub name: &'static str,
    pub summary: &'static str,
    pub drops: &'static [State],
    pub variant: Option<(&'static Spec, &'static str)>,
    pub codec: Codec,
}

impl Spec {
    const fn new(
        id: &'static str,
        name: &'static str,
        summary: &'static str,
        codec: Codec,
    ) -> Spec {
        Spec { id, name, summary, drops: &[], variant: None, codec }
    }

    const fn dropping(self, drops: &'static [State]) -> Spec {
        Spec { drops, ..self }
    }

    const fn with_switch(self, label: &'static str, variant: &'static Spec) -> Spec {
        Spec { variant: Some((variant, label)), ..self }
    }
}

const fn binary(write: WriteBits, read: ReadBits) -> Codec {
    Codec::Binary { write, read }
}

const fn textual(write: WriteText, read: ReadText) -> Codec {
    Codec::Text { write, read }
}

const INDEX_DROPS: &[State] = &[State::IdleEnPassant, State::Halfmove, State::Fullmove];

pub(super) const FEN: Spec =
    Spec::new("fen", "FEN", "The standard text form.", textual(fen::write, fen::read));

const EPD: Spec = Spec::new(
    "epd",
    "EPD",
    "FEN's first four fields, then operations.",
    textual(epd::write, fen::read),
)
.dropping(State::COUNTERS)
.with_switch("Counters", &EPD_COUNTERS);

const EPD_COUNTERS: Spec = Spec::new(
    "epd-counters",
    "EPD with counters",
    "FEN's first four fields, then operations, hmvc and fmvn among them.",
    textual(epd::write_with_counters, fen::read),
);

const GAP: Spec = Spec::new(
    "gap",
    "Piece + gap",
    "A byte a man, and never a zero byte.",
    binary(gap::write, gap::read),
)
.dropping(State::COUNTERS)
.with_switch("Counters", &GAP_COUNTERS);

const GAP_COUNTERS: Spec = Spec::new(
    "gap-counters",
    "Piece + gap with counters",
    "A byte a man, and never a zero byte.",
    binary(gap::write_with_counters, gap::read),
);

const COMPRESSED_FEN: Spec = Spec::new(
    "compressed-fen",
    "Compressed FEN",
    "Five bits for each character of the FEN.",
    binary(
        |p, out| compressed_fen::write(p, out, Absent),
        |input| compressed_fen::read(input, Absent),
    ),
)
.with_switch("Check indicator", &COMPRESSED_FEN_CHECK);

const COMPRESSED_FEN_CHECK: Spec = Spec::new(
    "compressed-fen-check",
    "Compressed FEN with check indicator",
    "Five bits for each character of the FEN, and two for check or mate.",
    binary(
        |p, out| compressed_fen::write(p, out, Present),
        |input| compressed_fen::read(input, Present),
    ),
);

const MICRO_FEN: Spec = Spec::new(
    "micro-fen",
    "µFEN",
    "Four bits a square.",
    binary(|p, out| micro_fen::write(p, out, Absent), |input| micro_fen::read(input, Absent)),
)
.with_switch("Check indicator", &MICRO_FEN_CHECK);

const MICRO_FEN_CHECK: Spec = Spec::new(
    "micro-fen-check",
    "µFEN with check indicator",
    "Four bits a square, and two for check or mate.",
    binary(|p, out| micro_fen::write(p, out, Present), |input| micro_fen::read(input, Present)),
);

const PREFIX: Spec = Spec::new(
    "prefix",
    "Prefix code",
    "One to six bits a square.",
    binary(prefix::write, prefix::read),
)
.dropping(&[State::IdleEnPassant, State::Fullmove]);

const NIBBLE: Spec =
    Spec::new("nibble", "Nibble-256", "Always 32 bytes.", binary(nibble::write, nibble::read))
        .dropping(State::COUNTERS);

const LICHESS: Spec = Spec::new(
    "lichess",
    "Lichess binary",
    "Occupied squares, then four bits a man.",
    binary(lichess::write, lichess::read),
)
.dropping(&[State::IdleEnPassant]);

pub(super) const PREDICTED: Spec = Spec::new(
    "predicted",
    "Predicted",
    "Spends bits only on what a model of real games finds surprising.",
    binary(predicted::write, predicted::read),
)
.dropping(INDEX_DROPS);

pub(super) const FEG: Spec = Spec::new(
    "feg",
    "FEG index",
    "Two 32-bit words; the size leaves out material and turn.",
    textual(feg::write, feg::read),
)
.dropping(State::COUNTERS);

pub(super) const TABLEBASE: Spec = Spec::new(
    "tablebase",
    "Tablebase index",
    "A place in the table of this material; the size is the index alone.",
    textual(tablebase::write, tablebase::read),
)
.dropping(INDEX_DROPS);

pub(super) const TEXT: Spec =
    Spec::new("text", "Text board", "Eight rows of letters.", textual(text::write, text::read))
        .dropping(State::ALL_HELD);

pub(super) const FAIRY: Spec = Spec::new(
    "fairy",
    "Fairy FEN",
    "Any board and any piece, as for fen2.php.",
    textual(fairy::write, fairy::read),
)
.dropping(State::ALL_HELD);

pub(super) static ALL: [&Spec; 17] = [
    &FEN,
    &PREDICTED,
    &LICHESS,
    &PREFIX,
    &GAP,
    &GAP_COUNTERS,
    &COMPRESSED_FEN,
    &COMPRESSED_FEN_CHECK,
    &NIBBLE,
    &MICRO_FEN,
    &MICRO_FEN_CHECK,
    &EPD,
    &EPD_COUNTERS,
    &FEG,
    &TABLEBASE,
    &FAIRY,
    &TEXT,
];
