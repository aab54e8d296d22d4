//! The list of notations. Panels, the command, detection and the tests all go by it.

use super::{
    Detail, Notation, ReadError, Reading, WriteError, Written,
    binary::{
        compressed_fen,
        fields::{Input, WriteBits},
        gap, lichess, micro_fen, nibble, predicted_v1, prefix,
        tail::Indicator::{Absent, Present},
    },
    index::{feg, tablebase},
    text::{epd, fairy, fen, grid, latex},
};
use crate::{board::Document, chess::Position};

type ReadBits = fn(&mut Input) -> Result<Position, ReadError>;
type WriteText = fn(&Document) -> Result<Written, WriteError>;
type ReadText = fn(&str, &mut Reading) -> Result<(), ReadError>;

#[derive(Clone, Copy)]
pub(super) enum Codec {
    Binary { write: WriteBits, read: ReadBits },
    Text { write: WriteText, read: ReadText },
}

pub(super) struct Spec {
    pub notation: Notation,
    pub name: &'static str,
    pub summary: &'static str,
    pub drops: &'static [Detail],
    pub variant: Option<(Notation, &'static str)>,
    pub codec: Codec,
}

impl Spec {
    const fn new(
        notation: Notation,
        name: &'static str,
        summary: &'static str,
        codec: Codec,
    ) -> Spec {
        Spec { notation, name, summary, drops: &[], variant: None, codec }
    }

    const fn dropping(self, drops: &'static [Detail]) -> Spec {
        Spec { drops, ..self }
    }

    const fn with_switch(self, label: &'static str, variant: Notation) -> Spec {
        Spec { variant: Some((variant, label)), ..self }
    }
}

const fn binary(write: WriteBits, read: ReadBits) -> Codec {
    Codec::Binary { write, read }
}

const fn textual(write: WriteText, read: ReadText) -> Codec {
    Codec::Text { write, read }
}

const INDEX_DROPS: &[Detail] = &[Detail::IdleEnPassant, Detail::Halfmove, Detail::Fullmove];

const FEN: Spec =
    Spec::new(Notation::FEN, "FEN", "The standard text form.", textual(fen::write, fen::read));

const EPD: Spec = Spec::new(
    Notation::EPD,
    "EPD",
    "FEN's first four fields, then operations.",
    textual(epd::write, epd::read),
)
.dropping(Detail::COUNTERS)
.with_switch("Counters", Notation::EPD_COUNTERS);

const EPD_COUNTERS: Spec = Spec::new(
    Notation::EPD_COUNTERS,
    "EPD with counters",
    "FEN's first four fields, then operations, hmvc and fmvn among them.",
    textual(epd::write_with_counters, epd::read),
);

const GAP: Spec = Spec::new(
    Notation::GAP,
    "Piece + gap",
    "A byte a man, and never a zero byte.",
    binary(gap::write, gap::read),
)
.dropping(Detail::COUNTERS)
.with_switch("Counters", Notation::GAP_COUNTERS);

const GAP_COUNTERS: Spec = Spec::new(
    Notation::GAP_COUNTERS,
    "Piece + gap with counters",
    "A byte a man, and never a zero byte.",
    binary(gap::write_with_counters, gap::read),
);

const COMPRESSED_FEN: Spec = Spec::new(
    Notation::COMPRESSED_FEN,
    "Compressed FEN",
    "Five bits for each character of the FEN.",
    binary(
        |p, out| compressed_fen::write(p, out, Absent),
        |input| compressed_fen::read(input, Absent),
    ),
)
.with_switch("Check indicator", Notation::COMPRESSED_FEN_CHECK);

const COMPRESSED_FEN_CHECK: Spec = Spec::new(
    Notation::COMPRESSED_FEN_CHECK,
    "Compressed FEN with check indicator",
    "Five bits for each character of the FEN, and two for check or mate.",
    binary(
        |p, out| compressed_fen::write(p, out, Present),
        |input| compressed_fen::read(input, Present),
    ),
);

const MICRO_FEN: Spec = Spec::new(
    Notation::MICRO_FEN,
    "µFEN",
    "Four bits a square.",
    binary(|p, out| micro_fen::write(p, out, Absent), |input| micro_fen::read(input, Absent)),
)
.with_switch("Check indicator", Notation::MICRO_FEN_CHECK);

const MICRO_FEN_CHECK: Spec = Spec::new(
    Notation::MICRO_FEN_CHECK,
    "µFEN with check indicator",
    "Four bits a square, and two for check or mate.",
    binary(|p, out| micro_fen::write(p, out, Present), |input| micro_fen::read(input, Present)),
);

const PREFIX: Spec = Spec::new(
    Notation::PREFIX,
    "Prefix code",
    "One to six bits a square.",
    binary(prefix::write, prefix::read),
)
.dropping(&[Detail::IdleEnPassant, Detail::Fullmove]);

const NIBBLE: Spec = Spec::new(
    Notation::NIBBLE,
    "Nibble-256",
    "Always 32 bytes.",
    binary(nibble::write, nibble::read),
)
.dropping(Detail::COUNTERS);

const LICHESS: Spec = Spec::new(
    Notation::LICHESS,
    "Lichess binary",
    "Occupied squares, then four bits a man.",
    binary(lichess::write, lichess::read),
)
.dropping(&[Detail::IdleEnPassant]);

const PREDICTED: Spec = Spec::new(
    Notation::PREDICTED,
    "Predicted",
    "Spends bits only on what a model of real games finds surprising.",
    binary(predicted_v1::write, predicted_v1::read),
)
.dropping(INDEX_DROPS);

const FEG: Spec = Spec::new(
    Notation::FEG,
    "FEG index",
    "Two 32-bit words; the size leaves out material and turn.",
    textual(feg::write, feg::read),
)
.dropping(Detail::COUNTERS);

const TABLEBASE: Spec = Spec::new(
    Notation::TABLEBASE,
    "Tablebase index",
    "A place in the table of this material; the size is the index alone.",
    textual(tablebase::write, tablebase::read),
)
.dropping(INDEX_DROPS);

const TEXT: Spec = Spec::new(
    Notation::TEXT,
    "Text board",
    "Eight rows of letters.",
    textual(grid::write, grid::read),
)
.dropping(Detail::ALL_HELD);

const FAIRY: Spec = Spec::new(
    Notation::FAIRY,
    "Fairy FEN",
    "Any board and any piece, as for fen2.php.",
    textual(fairy::write, fairy::read),
)
.dropping(Detail::ALL_HELD);

const LATEX: Spec = Spec::new(
    Notation::LATEX,
    "LaTeX",
    "A command of the chessboard package, with marks and caption.",
    textual(latex::write, latex::read),
);

/// In the order of the ids.
const ALL: [&Spec; 18] = [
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
    &LATEX,
];

/// A table of its own, so that a program which reads only links does not link every codec.
pub(super) static DROPS: [&[Detail]; ALL.len()] = {
    let (mut drops, mut place): ([&[Detail]; ALL.len()], usize) = ([&[]; ALL.len()], 0);
    while place < ALL.len() {
        drops[place] = ALL[place].drops;
        place += 1;
    }
    drops
};

impl Notation {
    pub(super) fn spec(self) -> &'static Spec {
        static SPECS: [&Spec; ALL.len()] = ALL;
        let spec = SPECS[usize::from(self.0)];
        debug_assert_eq!(spec.notation, self);
        spec
    }
}
