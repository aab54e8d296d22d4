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
    text::{epd, fairy, fen, grid, latex, pieces, popeye, variant},
};
use crate::{
    board::{Document, Language},
    chess::Position,
};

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
    pub variants: &'static [(Notation, &'static str)],
    pub codec: Codec,
}

impl Spec {
    const fn new(
        notation: Notation,
        name: &'static str,
        summary: &'static str,
        codec: Codec,
    ) -> Spec {
        Spec { notation, name, summary, drops: &[], variants: &[], codec }
    }

    const fn dropping(self, drops: &'static [Detail]) -> Spec {
        Spec { drops, ..self }
    }

    const fn with_switches(self, variants: &'static [(Notation, &'static str)]) -> Spec {
        Spec { variants, ..self }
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
.with_switches(&[(Notation::EPD_COUNTERS, "Counters")]);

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
.with_switches(&[(Notation::GAP_COUNTERS, "Counters")]);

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
.with_switches(&[(Notation::COMPRESSED_FEN_CHECK, "Check indicator")]);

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
.with_switches(&[(Notation::MICRO_FEN_CHECK, "Check indicator")]);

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

const VARIANT: Spec = Spec::new(
    Notation::VARIANT,
    "Variant FEN",
    "Fairy-Stockfish’s: any size, the variant’s own letters, and the hands.",
    textual(variant::write, variant::read),
)
.with_switches(&[(Notation::CRAZYHOUSE, "Hands as a ninth rank")]);
const CRAZYHOUSE: Spec = Spec::new(
    Notation::CRAZYHOUSE,
    "Crazyhouse FEN",
    "Lichess’s, with the hands as a ninth rank.",
    textual(variant::write_crazyhouse, variant::read_crazyhouse),
);
const PIECES: Spec = Spec::new(
    Notation::PIECES,
    "Piece list",
    "Each side’s pieces with their squares. S is the knight.",
    textual(
        |document| pieces::write(document, Language::English),
        |text, reading| pieces::read(text, None, reading),
    ),
)
.dropping(Detail::ALL_HELD)
.with_switches(&[(Notation::PIECES_DE, "German"), (Notation::PIECES_FR, "French")]);
const PIECES_DE: Spec = Spec::new(
    Notation::PIECES_DE,
    "Piece list in German",
    "Each side’s pieces, with the letters K D T L S B.",
    textual(
        |document| pieces::write(document, Language::German),
        |text, reading| pieces::read(text, Some(Language::German), reading),
    ),
)
.dropping(Detail::ALL_HELD);
const PIECES_FR: Spec = Spec::new(
    Notation::PIECES_FR,
    "Piece list in French",
    "Each side’s pieces, with the letters R D T F C P.",
    textual(
        |document| pieces::write(document, Language::French),
        |text, reading| pieces::read(text, Some(Language::French), reading),
    ),
)
.dropping(Detail::ALL_HELD);
const POPEYE: Spec = Spec::new(
    Notation::POPEYE,
    "Popeye",
    "The input of the solving program, with the problem’s words.",
    textual(popeye::write, popeye::read),
)
.dropping(Detail::ALL_HELD);

/// In the order of the ids.
const ALL: [&Spec; 24] = [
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
    &VARIANT,
    &CRAZYHOUSE,
    &PIECES,
    &PIECES_DE,
    &PIECES_FR,
    &POPEYE,
];

/// The name and the drops of each. It is a table of its own, so that a program which only asks for
/// these does not link every codec.
pub(super) static FACTS: [(&str, &[Detail]); ALL.len()] = {
    let (mut facts, mut place): ([(&str, &[Detail]); ALL.len()], usize) =
        ([("", &[]); ALL.len()], 0);
    while place < ALL.len() {
        facts[place] = (ALL[place].name, ALL[place].drops);
        place += 1;
    }
    facts
};

impl Notation {
    pub(super) fn spec(self) -> &'static Spec {
        static SPECS: [&Spec; ALL.len()] = ALL;
        let spec = SPECS[usize::from(self.0)];
        debug_assert_eq!(spec.notation, self);
        spec
    }
}
